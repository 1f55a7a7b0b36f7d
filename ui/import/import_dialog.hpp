#pragma once

#include "ui/import/import_proposal.hpp"

#include <QDialog>
#include <QThread>

class QCheckBox;
class QLabel;

namespace chaoslab::ui {

class ColumnTable;
class ConventionsForm;
class Lab;
class PreviewPlot;

/// The preview of a measured table. Accepting it puts the measurement in the document, as one undo step.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `remarks` are the reader's.
    ImportDialog(Lab& lab, MeasuredTable table, Warnings remarks, QWidget* window);
    ~ImportDialog() override;

    /// Whether what it shows follows from the present choices.
    [[nodiscard]] bool isSettled() const { return !thread_; }

    void accept() override;
    void done(int result) override;

private:
    void layOut();
    [[nodiscard]] QString summary() const;

    /// Works out the proposal again, on another thread: a large table takes too long for this one.
    void review();
    void showProposal();

    Lab& lab_;
    const MeasuredTable table_;
    const Warnings remarks_;
    bool wasPlaying_;

    ColumnTable* columns_;
    ConventionsForm* conventions_;
    PreviewPlot* plot_;
    QCheckBox* takeStart_;
    QCheckBox* takeLengths_;
    QLabel* fault_;
    QLabel* notes_;
    QPushButton* import_ = nullptr;

    ImportProposal proposal_; ///< the thread's, while there is one
    std::unique_ptr<QThread> thread_;
    bool stale_ = false;
    bool acceptWhenSettled_ = false;
};

} // namespace chaoslab::ui
