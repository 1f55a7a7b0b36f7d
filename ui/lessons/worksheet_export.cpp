#include "ui/lessons/worksheet_export.hpp"

#include "core/io/files.hpp"
#include "ui/lab/lab.hpp"
#include "ui/lab/preferences.hpp"
#include "ui/tasks/progress_dialog.hpp"
#include "ui/theme/style.hpp"
#include "ui/widgets/file_choice.hpp"
#include "ui/widgets/prompt.hpp"
#include "ui/widgets/wiring.hpp"

#include <QDir>

namespace chaoslab::ui {

WorksheetExport::WorksheetExport(Lab& lab, QWidget* window, QMenu& menu)
    : QObject(window), lab_(lab), window_(window) {
    QAction* sheet = addItem(menu, "worksheet", tr("&Print a worksheet…"), {},
                             [this] { write(Worksheet::Kind::ForStudents); });
    QAction* key = addItem(menu, "answer-key", tr("Print the answer &key…"), {},
                           [this] { write(Worksheet::Kind::AnswerKey); });
    const auto enable = [this, sheet, key] {
        for (QAction* action : {sheet, key}) {
            action->setEnabled(lab_.scenario().lesson && !runner_.isRunning());
        }
        key->setVisible(lab_.scenario().handout.student.empty());
    };
    connectAndCall(&lab, &Lab::scenarioChanged, this, enable);
    connect(&menu, &QMenu::aboutToShow, this, enable);
    connect(&runner_, &TaskRunner::failed, this, &WorksheetExport::reportFailure);
}

void WorksheetExport::write(Worksheet::Kind kind) {
    const bool key = kind == Worksheet::Kind::AnswerKey;
    const QDir folder = lastExportFolder();
    const QString path = chooseFileToSave(
        window_, key ? tr("Answer key") : tr("Worksheet"), tr("PDF files (*.pdf)"),
        folder.absoluteFilePath((key ? tr("answer-key") : tr("worksheet")) + ".pdf"), ".pdf");
    if (path.isEmpty()) {
        return;
    }
    const QFileInfo file(path);
    userSettings().setValue("exportFolder", file.absolutePath());
    runner_.compute([lesson = lab_.scenario(),
                     kind](const TaskContext& context) { return Worksheet(lesson, kind, context); },
                    [this, file](const Worksheet& worksheet) {
                        const QLocale::Country country = QLocale::system().territory();
                        try {
                            writeFile(file.filePath(), worksheet.pdf(country == QLocale::UnitedStates ||
                                                                             country == QLocale::Canada
                                                                         ? QPageSize::Letter
                                                                         : QPageSize::A4));
                            emit finished(tr("Wrote %1.").arg(file.fileName()));
                        } catch (const std::exception& failure) {
                            reportFailure(toQString(causeOf(failure)));
                        }
                    });
    showProgress(runner_, tr("Exporting"), tr("Writing %1…").arg(file.fileName()), window_);
}

void WorksheetExport::reportFailure(const QString& cause) {
    auto* prompt = new Prompt(window_, QMessageBox::Warning, tr("The PDF was not written: %1").arg(cause));
    prompt->setAttribute(Qt::WA_DeleteOnClose);
    prompt->open();
}

} // namespace chaoslab::ui
