#include "ui/export/exporter.hpp"

#include "core/text/errors.hpp"
#include "ui/export/data_dialog.hpp"
#include "ui/export/figure_dialog.hpp"
#include "ui/export/still_image.hpp"
#include "ui/tasks/progress_dialog.hpp"
#include "ui/theme/style.hpp"
#include "ui/widgets/prompt.hpp"
#include "ui/widgets/typing.hpp"

#include <QFileInfo>
#include <QPushButton>

namespace chaoslab::ui {

Exporter::Exporter(Lab& lab, QWidget* window, std::function<std::vector<ExportSource>()> sources)
    : QObject(window), lab_(lab), window_(window), sources_(std::move(sources)) {}

void Exporter::exportData() {
    present(new DataDialog(lab_, window_));
}

void Exporter::exportPicture(std::size_t source) {
    std::vector<ExportSource> still = sources();
    std::erase_if(still, [](const ExportSource& each) { return !each.stands; });
    present(new FigureDialog(lab_, FigureDialog::Kind::Picture, std::move(still), source, window_));
}

void Exporter::exportSheet(std::size_t sheet) {
    const std::vector<ExportSource> all = sources();
    const auto found =
        std::ranges::find(all, sheet, [](const ExportSource& each) { return each.pictured.sheet; });
    exportPicture(found == all.end() ? 0 : std::size_t(found - all.begin()));
}

void Exporter::exportFigure(const ExportSource& source) {
    present(new FigureDialog(lab_, FigureDialog::Kind::Picture, {source}, 0, window_));
}

void Exporter::recordAnimation(std::size_t source) {
    std::vector<ExportSource> moving = sources();
    std::erase_if(moving, [](const ExportSource& each) { return !each.moves; });
    present(new FigureDialog(lab_, FigureDialog::Kind::Animation, std::move(moving), source, window_));
}

void Exporter::copyPicture(std::size_t source) {
    finishTyping();
    try {
        const ExportSource chosen = sources().at(source);
        // On the page that it was last exported on, if that was paper.
        Page page = chosen.access.spec ? chosen.access.spec({}).page : Page();
        page.size =
            page.size.value_or(PageSize{2.0 * chosen.shownSize.width(), 2.0 * chosen.shownSize.height()});
        copyFigure(chosen, styleOf(page, lab_.appearance(), chosen, FigureFormat::Png),
                   lab_.scenarioOnDisplay(), lab_.recording());
        emit finished(tr("Copied to the clipboard: %1.").arg(chosen.name));
    } catch (const std::exception& failure) {
        reportFailure(toQString(causeOf(failure)));
    }
}

void Exporter::present(ExportDialog* dialog) {
    connect(dialog, &ExportDialog::fileChosen, this,
            [this, dialog](const QString& path) { start(*dialog, path); });
    connect(dialog, &QDialog::finished, dialog, &QObject::deleteLater);
    connect(this, &QObject::destroyed, dialog, [dialog] { delete dialog; });
    dialog->open();
}

void Exporter::start(ExportDialog& dialog, const QString& path) {
    const QString name = QFileInfo(path).fileName();
    try {
        if (writing_.contains(path)) { // it does not exist yet, so nobody has asked about replacing it
            throw InputError(Text::tr("%1 is still being written").arg(name.toStdString()));
        }
        ExportDialog::Work work = dialog.work(path);
        auto* runner = new TaskRunner(TaskKind::Export, this);
        writing_.append(path);
        connect(runner, &TaskRunner::ended, this, [this, runner, path] {
            runner->deleteLater();
            writing_.removeOne(path);
        });
        connect(runner, &TaskRunner::failed, this, &Exporter::reportFailure);
        connect(runner, &TaskRunner::cancelled, this, [this, name] {
            closeWhenWritten_ = false;
            emit finished(tr("Cancelled: %1 was not written.").arg(name));
        });
        runner->compute(std::move(work), [this](const QString& message) {
            emit finished(message);
            if (!isWriting() && std::exchange(closeWhenWritten_, false)) {
                QTimer::singleShot(0, window_, &QWidget::close);
            }
        });
        showProgress(*runner, tr("Exporting"), tr("Writing %1…").arg(name), window_);
    } catch (const std::exception& failure) {
        reportFailure(toQString(causeOf(failure)));
    }
}

bool Exporter::mayClose() {
    closeWhenWritten_ = false;
    if (!isWriting()) {
        return true;
    }
    Prompt prompt(window_, QMessageBox::Warning,
                  tr("Still being written: %1. Do you want to wait for it before closing?")
                      .arg(QFileInfo(writing_.front()).fileName()),
                  QMessageBox::Cancel);
    QPushButton* wait = prompt.addButton(tr("&Wait, then close"), QMessageBox::AcceptRole);
    const QPushButton* abandon = prompt.addButton(tr("&Abandon it"), QMessageBox::DestructiveRole);
    prompt.setDefaultButton(wait);
    prompt.exec();
    const bool waits = prompt.clickedButton() == wait;
    closeWhenWritten_ = waits && !writing_.isEmpty(); // it may have ended meanwhile
    return prompt.clickedButton() == abandon || (waits && writing_.isEmpty());
}

void Exporter::reportFailure(const QString& cause) {
    closeWhenWritten_ = false; // the user must see this
    auto* box = new Prompt(window_, QMessageBox::Warning, tr("Nothing was exported: %1").arg(cause));
    box->setWindowTitle(tr("Export failed"));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

std::vector<ExportSource> Exporter::sources() const {
    std::vector<ExportSource> all = sources_();
    for (ExportSource& source : all) {
        if (source.shownSize.isEmpty()) { // a dock that has never been shown
            source.shownSize = {640, 400};
        }
    }
    return all;
}

} // namespace chaoslab::ui
