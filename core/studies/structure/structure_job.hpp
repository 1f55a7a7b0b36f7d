#pragma once

#include "core/studies/job_pool.hpp"
#include "core/studies/structure/dynamics.hpp"

namespace chaoslab::structure {

/// All that a study of structure has found.
struct Outcome {
    StudyPlot plot; ///< without its title
    std::vector<std::vector<double>> rows;
    Warnings caveats;
    std::vector<std::string> conclusions;
    std::vector<StudyOffer> offers;
    bool converged = true;

    /// The values with which the scene runs what is at a point. Throws InputError.
    std::function<Values(Point point, std::optional<std::size_t> trace)> caseAt;
};

/// A study that is one task, and hands over its outcome whole.
class StructureJob : public PooledJob {
public:
    /// The state space is that of `values`.
    StructureJob(const System& system, const Study& study, const Values& values);
    StructureJob(const System& system, const Study& study) : StructureJob(system, study, study.values) {}

    [[nodiscard]] Warnings warnings() const final { return read(&Outcome::caveats); }
    [[nodiscard]] std::vector<std::string> conclusions() const final { return read(&Outcome::conclusions); }
    [[nodiscard]] bool hasConverged() const final { return read(&Outcome::converged); }
    [[nodiscard]] std::vector<StudyOffer> offers() const final { return read(&Outcome::offers); }
    [[nodiscard]] StudyPlot plot() const final;
    [[nodiscard]] Values caseAt(Point point, std::optional<std::size_t> trace) const final;
    void forEachRow(const std::function<void(std::span<const double>)>& take) const final;

protected:
    [[nodiscard]] std::size_t taskCount() const final { return 1; }
    void publish(Outcome outcome);

    const Study study_;
    const StateSpace space_;
    const Values values_; ///< the study's, with the solver that suits its cases

private:
    template <class Part>
    [[nodiscard]] Part read(Part Outcome::*part) const {
        const auto lock = lockResults();
        return outcome_.*part;
    }

    Outcome outcome_;
};

} // namespace chaoslab::structure
