#pragma once

#include "core/studies/sweep/links.hpp"
#include "core/studies/sweep/sweep_grid.hpp"

namespace chaoslab {

/// The runs of a sweep, and the values of each. A cell has one run, or one for each start on its energy
/// surface. They are numbered cell by cell.
class SweepCases {
public:
    /// Throws InputError if the keys, the links or the starts make no sense, or a cell holds an invalid
    /// value.
    SweepCases(const System& system, const Study& study);

    [[nodiscard]] const SweepGrid& grid() const { return grid_; }
    [[nodiscard]] std::size_t starts() const { return starts_; }
    [[nodiscard]] std::size_t size() const { return grid_.size() * starts_; }

    /// Those of the grid's axes, and then the linked ones.
    [[nodiscard]] const std::vector<Key>& keys() const { return keys_; }
    [[nodiscard]] bool varies(std::string_view key) const {
        return std::ranges::count(keys_, key, &Key::id) > 0;
    }
    [[nodiscard]] bool startsByEnergy() const { return startsByEnergy_; }

    /// Whether every run has the same parameters.
    [[nodiscard]] bool differOnlyInStart() const;

    /// The first run in each of `SweepGrid::spreadCells`.
    [[nodiscard]] std::vector<std::size_t> spreadRuns(std::size_t most) const;

    /// `values` with the keys as they are in this run. Throws InputError if they are invalid.
    [[nodiscard]] Values at(std::size_t run, Values values) const;

    /// `values` with the axes' keys at any point of a map, and the links applied.
    [[nodiscard]] Values atPoint(Point point, Values values) const;

private:
    /// Applies the links and checks the result. Takes the energy out of the values, and returns it.
    std::optional<double> follow(Values& values) const;

    void readLinks(const SweepStudy& sweep, const Description& description, const Values& values);
    void readStarts(const SweepStudy& sweep, const Description& description);
    void checkCells(const Values& values) const;

    const System& system_;
    std::vector<Key> keys_;
    SweepGrid grid_;
    std::vector<Link> links_;
    std::size_t starts_ = 1;
    bool startsByEnergy_ = false;
};

} // namespace chaoslab
