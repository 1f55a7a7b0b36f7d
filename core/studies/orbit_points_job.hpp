#pragma once

#include "core/studies/crossings.hpp"
#include "core/studies/job_pool.hpp"

namespace chaoslab {

/// A study that collects chosen moments of some orbits, a task for each orbit. It keeps the state at each,
/// so that the scene can start from any of them.
class OrbitPointsJob : public PooledJob {
public:
    [[nodiscard]] Warnings warnings() const override;

protected:
    /// `kept` are the channels to be read back with `valueAt`.
    OrbitPointsJob(const System& system, const Study& study, Values values, std::size_t orbits,
                   std::vector<std::size_t> kept);

    [[nodiscard]] std::size_t taskCount() const final { return orbits_.size(); }

    /// The study's time, for a task's orbit.
    [[nodiscard]] ChannelWatch watchOf(Task& task, std::size_t channel) const;

    /// Returns whether the orbit has room for more.
    bool keep(std::size_t orbit, const OrbitPoint& point);

    /// Before any task runs. Takes over an orbit of a job with the same columns, unless it may have been cut
    /// short by the limit of either job. Needs the other's `lockResults`.
    bool adopt(std::size_t orbit, const OrbitPointsJob& other, std::size_t itsOrbit);

    // These need `lockResults`.
    [[nodiscard]] std::size_t countOf(std::size_t orbit) const { return orbits_[orbit].size() / width_; }
    [[nodiscard]] double timeAt(std::size_t orbit, std::size_t index) const;
    [[nodiscard]] double valueAt(std::size_t orbit, std::size_t index, std::size_t column) const;
    [[nodiscard]] Values startAt(std::size_t orbit, std::size_t index) const;

    /// The start at the plotted point nearest to `point`, among the traces numbered from `first` up to
    /// `end`. Trace n must show orbit n, point for point.
    [[nodiscard]] Values startNearest(const StudyPlot& plot, Point point, std::size_t first,
                                      std::size_t end) const;

    [[nodiscard]] const System& system() const { return system_; }
    [[nodiscard]] const Study& study() const { return study_; }
    [[nodiscard]] const Values& values() const { return values_; }
    [[nodiscard]] const Description& description() const { return description_; }

private:
    const System& system_;
    Study study_;
    Values values_;
    Description description_;
    std::vector<std::size_t> kept_;
    std::vector<std::size_t> state_;
    std::size_t width_;
    std::size_t mostInAnOrbit_;
    std::vector<std::vector<double>> orbits_; ///< rows of the time, the kept channels and the state
};

} // namespace chaoslab
