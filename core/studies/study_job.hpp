#pragma once

#include "core/model/system.hpp"
#include "core/studies/study_plot.hpp"

#include <chrono>
#include <functional>

namespace chaoslab {

struct StudyColumn {
    std::string name;
    Unit unit = Unit::None;
};

enum class ResultForm : std::uint8_t { Figure, Table };

/// What a study has found at one moment, with all that it must not be read without.
struct StudyResult {
    SystemPointer system;
    Study study;
    bool complete = false;
    std::string failure; ///< why it ended early; empty if it did not
    Warnings caveats;    ///< for a table, also those that a figure tells among its findings
    StudyPlot plot;      ///< with the caveats, and what is missing; empty for a table
};

/// A run that a study has found worth watching, such as a periodic orbit or a normal mode.
struct StudyOffer {
    std::string label;

    /// `size` is from 0 to 1. It has a meaning only if there is a `sizeText`.
    std::function<Values(double size)> values;
    std::function<std::string(double size, AngleUnit angles)> sizeText;
};

class StudyJob;

/// Checks the study and starts it. No `threads` means one for each core. What an `earlier` job has found may
/// be taken over.
std::unique_ptr<StudyJob> startStudy(const System& system, const Study& study,
                                     std::optional<unsigned> threads = {}, const StudyJob* earlier = nullptr);

/// A study being computed in the background. Its numbers do not depend on how many threads there are.
/// One thread owns it. Destroying it cancels it, within a fifth of a second.
class StudyJob {
public:
    virtual ~StudyJob() = default;

    [[nodiscard]] StudyResult result(ResultForm form = ResultForm::Figure);

    /// From 0 to 1.
    [[nodiscard]] virtual double progress() const = 0;

    /// Whether it has ended: complete, cancelled or failed.
    virtual bool waitFor(std::chrono::milliseconds patience) = 0;

    /// Whether all its work is done.
    [[nodiscard]] virtual bool isComplete() const = 0;

    /// How many threads it may compute on from now on. With none it pauses, and loses nothing; a thread that
    /// is in the middle of an orbit sleeps there, and the others end.
    virtual void setThreads(unsigned threads) = 0;

    /// What has been found so far stays.
    virtual void cancel() = 0;

    /// Why it ended early, such as a run that diverged; empty if it did not.
    [[nodiscard]] virtual std::string failure() const = 0;

    /// All that its table must not be read without.
    [[nodiscard]] virtual Warnings warnings() const = 0;

    /// The warnings, but for the mere properties of the result, which the plot tells among its findings.
    [[nodiscard]] virtual Warnings caveats() const { return warnings(); }

    /// What was asked for and has no place in the table, such as the slope of a fitted line.
    [[nodiscard]] virtual std::vector<std::string> conclusions() const { return {}; }

    /// False if a complete search found nothing that converged. Its warnings then say why.
    [[nodiscard]] virtual bool hasConverged() const { return true; }

    /// They hold for as long as the job does.
    [[nodiscard]] virtual std::vector<StudyOffer> offers() const { return {}; }

    /// What has been found so far, coarse at first.
    [[nodiscard]] virtual StudyPlot plot() const = 0;

    /// The values with which the scene runs the case at a point of the plot, the study's own method and step
    /// among them. `trace` is the one that the point belongs to, if any.
    [[nodiscard]] virtual Values caseAt(Point point, std::optional<std::size_t> trace) const = 0;

    /// The same, for a plot that has panels.
    [[nodiscard]] virtual Values caseInPanel(std::size_t /*panel*/, Point point,
                                             std::optional<std::size_t> trace) const {
        return caseAt(point, trace);
    }

    // The table of a complete study.
    [[nodiscard]] virtual std::vector<StudyColumn> columns() const = 0;
    virtual void forEachRow(const std::function<void(std::span<const double>)>& take) const = 0;

    /// If there are any, the column holds text: each of its cells is an index into these, or `missing`.
    [[nodiscard]] virtual std::vector<std::string> textsOf(std::size_t /*column*/) const { return {}; }

private:
    friend std::unique_ptr<StudyJob> startStudy(const System&, const Study&, std::optional<unsigned>,
                                                const StudyJob*);

    StudyResult inputs_; ///< only the system and the study are set
};

/// Throws InputError, before any work, if the study makes no sense for the system or holds an invalid value.
void checkStudy(const System& system, const Study& study);

} // namespace chaoslab
