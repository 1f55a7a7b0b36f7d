#pragma once

#include "core/fit/fit.hpp"
#include "ui/export/export_source.hpp"
#include "ui/lab/lab.hpp"
#include "ui/tasks/task_runner.hpp"

#include <QDialog>

class QLabel;
class QMenu;
class QProgressBar;

namespace chaoslab::ui {

class FitChoices;

/// Fits the values that the user ticks to the document's measurement, and applies them as one undo step. It
/// stays open beside the window, and follows the document.
class FitDialog : public QDialog {
    Q_OBJECT

public:
    FitDialog(Lab& lab, QWidget* window);

    /// Stops a fit too.
    void reject() override;

signals:
    void exportRequested(const chaoslab::ui::ExportSource& figure);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Applied {
        Values before;
        Run run;
        Shared<Measurement> measurement;
        FitResult result;
    };

    void layOut();
    void followDocument();
    void showKeys();
    void showChannels();
    void showState();
    void startOrCancel();
    void exportFigure();
    void apply(const FitResult& result);

    /// The last fit, while the document is as that left it.
    [[nodiscard]] const Applied* currentFit() const;

    Lab& lab_;
    FitChoices* keys_;
    FitChoices* channels_;
    QLabel* source_;
    QLabel* remarks_;
    QProgressBar* progress_;
    QPushButton* fitButton_;
    QPushButton* copyButton_;
    QPushButton* figureButton_;

    // What the running fit began from.
    Run begunRun_;
    Values begunValues_;
    Shared<Measurement> begunMeasurement_;

    std::optional<Applied> applied_;
    QString notice_; ///< why the last fit came to nothing
    TaskRunner runner_;
};

/// Adds the entry that opens the dialog. It is enabled while the document has a measurement.
void addFitAction(QMenu& menu, Lab& lab, QWidget* window,
                  const std::function<void(const ExportSource&)>& exportFigure);

} // namespace chaoslab::ui
