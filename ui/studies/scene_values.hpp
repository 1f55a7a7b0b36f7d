#pragma once

#include "core/run/run.hpp"

#include <QLabel>

// A study's values, and those of the scene beside it.

namespace chaoslab::ui {

class Lab;

/// The parameters on display, with the run's starting values. Once the run has been edited those no longer
/// lead to the orbit on display, so a study of one orbit gets the state on display instead. A periodic orbit
/// is always sought from the state on display.
Study withSceneValues(const Lab& lab, Study study);

/// The time from which the scene shows a sweep's case: the end of the transient, or 0 if the way there is
/// what the sweep measures.
double transientToSkip(const System& system, const Study& study);

/// A line that shows while the scene's values or its clock are not those of a study, and says how they
/// differ.
class StudyMismatch : public QLabel {
    Q_OBJECT

public:
    StudyMismatch(Lab& lab, const Study& study);

    void setStudy(const Study& study);

    /// While the scene runs a case of the study, its start is the study's own.
    void setRunningACase(bool running);

    /// Does nothing while its page is hidden.
    void refresh();

private:
    void takeValues();
    [[nodiscard]] std::vector<const Key*> keysUnlike(const Values& scene) const;
    [[nodiscard]] QString difference();

    Lab& lab_;
    const System& system_;
    Study study_;
    Description own_;
    std::optional<Edit> takenAfter_; ///< the edit with which the study's orbit began
    bool runningACase_ = false;
};

} // namespace chaoslab::ui
