#pragma once

#include "core/tasks/background_task.hpp"
#include "ui/lab/lab.hpp"
#include "ui/widgets/number_field.hpp"

#include <QDialog>

class QComboBox;
class QDialogButtonBox;
class QFormLayout;
class QHBoxLayout;

namespace chaoslab::ui {

/// What the export dialogs share: a form that is checked as it changes, and the way from Save to a file.
/// The run is paused while one is open.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// Runs in the background, and returns what to tell the user.
    using Work = std::function<QString(const TaskContext&)>;

    /// Asks for a file, and closes once there is one.
    void accept() override;

    /// Takes from the lab all that the export needs, so that the work may outlive the dialog. Throws Error.
    virtual Work work(const QString& path) = 0;

signals:
    /// The user has named a file and agreed to everything that will be overwritten.
    void fileChosen(const QString& path);

protected:
    /// Thrown by `summary` while there is nothing wrong, but something is still being computed.
    struct Unready : Error {
        using Error::Error;
    };

    ExportDialog(Lab& lab, const QString& title, QWidget* window);

    /// What will be written, in a line; asked only while every field holds a number. Throws Error if the
    /// choices do not go together.
    virtual QString summary() = 0;

    /// The ending of the file, without the dot.
    [[nodiscard]] virtual QString suffix() const = 0;

    /// Changes to the format with that ending, if there is one to be had.
    virtual void adoptSuffix(const QString& /*wanted*/) {}

    /// Every file that an export to `path` writes.
    [[nodiscard]] virtual QStringList filesWritten(const QString& path) const { return {path}; }

    /// Shows the summary or the problem, and enables Save or not.
    void review();

    /// Says at once, in the place of the summary, why the window is about to stand still.
    void announce(const QString& text);

    /// Stands in the place of the summary until the next review.
    void say(const QString& text);

    /// Another that acts on the choices, and so is enabled when Save is.
    QPushButton* addButton(const QString& text);
    void callCancel(const QString& text);

    NumberField* addNumber(Key key, const QString& suffix = {});
    QComboBox* addChoice(const QString& label, const QStringList& choices);

    /// In the order of the enumerators of AngleUnit, set to the one on display.
    QComboBox* addAnglesChoice();

    /// In the order of the enumerators of Dialect, set to the one that suits the locale.
    QComboBox* addDialectChoice();

    /// The first and the last time of an export. Of a long run, the last `longest` seconds are proposed.
    std::pair<NumberField*, NumberField*> addTimeRange(double longest = infinity);

    [[nodiscard]] QFormLayout& form() const { return *form_; }
    void addBesideForm(QWidget* widget);
    [[nodiscard]] Lab& lab() const { return lab_; }

    /// What to tell the user once `path` is written.
    static QString savedMessage(const QStringList& paths, const Warnings& warnings = {});

private:
    void confirmOverwriting(const QString& typed);
    [[nodiscard]] QString suggestedName() const;

    Lab& lab_;
    std::vector<const NumberField*> numbers_;
    QHBoxLayout* body_;
    QFormLayout* form_;
    QLabel* summary_;
    QDialogButtonBox* buttons_;
    QPushButton* save_;
};

} // namespace chaoslab::ui
