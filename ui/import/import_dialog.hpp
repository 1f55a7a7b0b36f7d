#pragma once

#include "ui/import/import_proposal.hpp"
#include "ui/tasks/task_runner.hpp"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QScrollArea;

namespace chaoslab::ui {

class ColumnTable;
class ConventionsForm;
class Lab;
class PreviewPlot;

/// The preview of a measured file. Accepting it puts the measurement in the document, as one undo step.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(Lab& lab, ReadFile read, QWidget* window);
    ~ImportDialog() override;

    /// Whether what it shows follows from the present choices.
    [[nodiscard]] bool isSettled() const { return !runner_.isRunning(); }

    void accept() override;

private:
    void layOut();

    [[nodiscard]] const RecordedRun& chosenRun() const;

    /// Also offers the channels that the system has now.
    void showColumns(const ColumnMap& map);
    void followFormulas();
    void followRun();
    [[nodiscard]] QString summary() const;

    /// Works out the proposal again, in the background, because a large table takes long.
    void review();
    void showProposal(ImportProposal proposal);
    [[nodiscard]] QStringList notes() const;

    Lab& lab_;
    const ReadFile read_;

    QLabel* heading_;
    QComboBox* runs_;
    ColumnTable* columns_;
    ConventionsForm* conventions_;
    PreviewPlot* plot_;
    QLabel* pose_;
    QCheckBox* takeStart_;
    QCheckBox* takeLengths_;
    QLabel* fault_;
    QLabel* notes_;
    QScrollArea* notesArea_;
    QPushButton* import_ = nullptr;

    ImportProposal proposal_;
    bool acceptWhenSettled_ = false;
    TaskRunner runner_;
};

} // namespace chaoslab::ui
