#pragma once

#include "core/studies/study_job.hpp"
#include "ui/export/export_source.hpp"
#include "ui/lab/lab.hpp"
#include "ui/studies/study_view.hpp"

#include <QElapsedTimer>

class QLabel;
class QMenu;
class QProgressBar;
class QPushButton;

namespace chaoslab::ui {

class FigureEditor;
class OfferBar;
class StudyMismatch;

/// One study of the document: its computation, its plot, and a line that says how it goes. It computes
/// nothing until it is first shown.
class StudyPage : public QWidget {
    Q_OBJECT

public:
    StudyPage(Lab& lab, Study study, QMenu* exports);

    [[nodiscard]] const Study& study() const { return study_; }
    void setStudy(const Study& study);

    [[nodiscard]] StudyView& view() const { return *view_; }

    [[nodiscard]] FigureEditor& editor() const { return *editor_; }

    /// The plot as it now stands, for a picture.
    [[nodiscard]] ExportSource source();

    /// Also while it waits for a core.
    [[nodiscard]] bool isComputing() const { return poll_.isActive() || postponed_; }

    /// Null until the study is complete.
    [[nodiscard]] std::shared_ptr<StudyJob> completeJob() const { return complete_ ? job_ : nullptr; }

    void cancel();

    // For the queue, while it is computing.

    /// With none it pauses.
    void setThreads(unsigned threads);

    /// Gives up its threads and its work so far, and begins again when it is next given some.
    void postpone();

    /// In milliseconds, up to the last change of its threads.
    [[nodiscard]] qint64 timeWorked() const { return timeWorked_; }

    /// A plain page has no advice under a complete plot.
    void setPlain(bool plain);

signals:
    /// Asks the document for one step: the study as it is to be, and the case that the scene is to run.
    void changeRequested(const chaoslab::Study& study, const QString& name,
                         const std::optional<chaoslab::ui::StudyCase>& toRun);

    /// Asks for another study beside this one.
    void studyRequested(const chaoslab::Study& study);
    void started();
    void ended();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// What an `earlier` job has found may be taken over.
    void start(const StudyJob* earlier = nullptr);
    void launch(const StudyJob* earlier = nullptr);
    [[nodiscard]] FigureAccess figureAccess();
    void poll();
    void showOutcome();
    void showFoot();
    [[nodiscard]] QString hint() const;
    void refreshHint();
    void say(const QString& text, const char* role = "quiet");
    void runCase(const StudyPick& pick);

    /// Returns whether the scene runs it, which a locked value may prevent.
    bool play(const Study& next, const QString& name, const Values& values);
    void setMark(std::optional<StudyPick> mark);
    void showZoom();
    void zoomTo(const StudyRegion& region);
    void goBack();

    Lab& lab_;
    const System& system_;
    Study study_;
    std::shared_ptr<StudyJob> job_;
    Values markedValues_;
    bool changingInPlace_ = false;
    bool postponed_ = false;
    bool complete_ = false;
    bool plain_ = false;
    double shownProgress_ = -1; ///< a new picture waits until the job is past this
    unsigned threads_ = 0;
    qint64 timeWorked_ = 0;
    QElapsedTimer sinceResumed_;
    double progressWhenResumed_ = 0;
    QTimer poll_;
    StudyView* view_;
    FigureEditor* editor_;
    OfferBar* offers_;
    StudyMismatch* mismatch_;
    QWidget* foot_;
    QLabel* status_;
    QProgressBar* progress_;
    QPushButton* stopOrStart_;
    QPushButton* findOrbit_;
};

} // namespace chaoslab::ui
