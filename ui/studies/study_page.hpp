#pragma once

#include "core/studies/study_job.hpp"
#include "ui/studies/study_view.hpp"

#include <QElapsedTimer>

class QLabel;
class QMenu;
class QProgressBar;
class QPushButton;

namespace chaoslab {

/// One study of the document: its computation, its plot, and a line that says how it goes. It computes
/// nothing until it is first shown.
class StudyPage : public QWidget {
    Q_OBJECT

public:
    StudyPage(Lab& lab, Study study, QMenu* exports);

    [[nodiscard]] const Study& study() const { return study_; }
    void setStudy(const Study& study);

    [[nodiscard]] StudyView& view() const { return *view_; }
    [[nodiscard]] bool isComputing() const { return poll_.isActive(); }

    /// Null until the study is complete.
    [[nodiscard]] std::shared_ptr<const StudyJob> result() const { return complete_ ? job_ : nullptr; }

    void cancel();

    /// A plain page has nothing under a complete plot but its warnings.
    void setPlain(bool plain);

signals:
    /// Asks the document for one step: the study as it is to be, and the values that the scene is to run.
    void changeRequested(const chaoslab::Study& study, const QString& name,
                         const std::optional<chaoslab::Values>& values);
    void ended();

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// What an `earlier` job has found may be taken over.
    void start(const StudyJob* earlier = nullptr);
    void poll();
    void conclude();
    void showFoot();
    void advise();
    void say(const QString& text, const char* role = "quiet");
    void runCase(const StudyPick& pick);
    void recompute(const StudyRegion& region);
    void goBack();

    Lab& lab_;
    const System& system_;
    Study study_;
    std::optional<Study> unzoomed_;
    std::shared_ptr<StudyJob> job_;
    Values markedValues_;
    bool changingInPlace_ = false;
    bool cancelled_ = false;
    bool complete_ = false;
    bool plain_ = false;
    double shownProgress_ = -1; ///< a new picture waits until the job is past this
    QElapsedTimer sinceStart_;
    QTimer poll_;
    StudyView* view_;
    QWidget* foot_;
    QLabel* status_;
    QProgressBar* progress_;
    QPushButton* stopOrStart_;
};

} // namespace chaoslab
