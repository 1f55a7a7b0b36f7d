#pragma once

#include "core/model/system.hpp"

#include <mutex>

namespace chaoslab {

/// Where a section cuts, and the two channels that place a point on it.
struct SectionPlane {
    std::size_t channel = 0;
    double value = 0;
    Crossing direction = Crossing::Up;
    std::array<std::size_t, 2> axes{};

    /// A family is spread over these, so that the choice of columns does not change its orbits.
    std::array<std::size_t, 2> usualAxes{};
};

/// Starts for the orbits of one energy, in a system that has `StudyAids::energySurface`.
class OrbitFamily {
public:
    /// Throws InputError if the system cannot have this energy.
    OrbitFamily(const System& system, Values values, double energy, SectionPlane plane);

    /// The start of orbit `number`. Each begins where the earlier ones have left the widest gap in the
    /// section, so islands get orbits of their own. It depends on nothing but its number, whichever thread
    /// asks.
    Values spread(std::size_t number, Cancellation cancellation);

    /// A start on the plane at this point of the plot, if the energy allows one.
    [[nodiscard]] std::optional<Values> through(Point point) const;

private:
    struct Candidate {
        Values start;
        Point place;
        double gap = infinity; ///< to the nearest point of the orbits so far, as a share of the plot
    };

    [[nodiscard]] Values evenStart(std::size_t number) const;
    [[nodiscard]] std::vector<Point> scout(const Values& start, std::size_t crossings, double duration,
                                           Cancellation cancellation) const;
    [[nodiscard]] bool crossesAsAsked(const Values& start) const;
    void findCandidates(Cancellation cancellation);
    void chooseNext(Cancellation cancellation);

    const System& system_;
    Values values_;
    Description description_;
    double energy_;
    SectionPlane plane_;

    std::mutex planning_; ///< guards all that follows
    std::vector<Candidate> candidates_;
    Range across_, upwards_;
    std::vector<Values> chosen_;
};

} // namespace chaoslab
