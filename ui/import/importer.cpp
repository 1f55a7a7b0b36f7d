#include "ui/import/importer.hpp"

#include "core/io/sources.hpp"
#include "ui/charts/measurement_charts.hpp"
#include "ui/import/import_dialog.hpp"
#include "ui/lab/lab.hpp"
#include "ui/lab/preferences.hpp"
#include "ui/tasks/progress_dialog.hpp"
#include "ui/widgets/prompt.hpp"
#include "ui/widgets/wiring.hpp"

#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>

namespace chaoslab::ui {
namespace {

QString offeredFile(const QMimeData& offer) {
    const QList<QUrl> urls = offer.urls();
    return urls.size() == 1 ? urls.front().toLocalFile() : QString();
}

bool offersTable(const QMimeData& offer) {
    return offer.hasUrls() ? namesAMeasuredFile(offeredFile(offer)) : offer.hasText();
}

} // namespace

Importer::Importer(Lab& lab, QWidget* window, QMenu& menu) : QObject(window), lab_(lab), window_(window) {
    window->installEventFilter(this);
    connect(&reader_, &TaskRunner::failed, this, &Importer::reportFailure);
    addItem(menu, "import", tr("&Import a measurement…"), Qt::CTRL | Qt::Key_I,
            [this] { chooseAndImport(); });
    addItem(menu, "paste-table", tr("&Paste a table"), QKeySequence::Paste, [this] {
        const QMimeData* copied = QGuiApplication::clipboard()->mimeData();
        const QMimeData nothing;
        importOffer(copied ? *copied : nothing);
    });
    QAction* remove = addItem(menu, "remove-measurement", tr("&Remove the measurement"), {},
                              [this] { removeMeasurement(); });
    connectAndCall(&lab_, &Lab::scenarioChanged, remove,
                   [this, remove] { remove->setEnabled(bool(lab_.scenario().measurement)); });
}

bool Importer::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop) {
        return false;
    }
    auto& drag = static_cast<QDropEvent&>(*event);
    if (!offersTable(*drag.mimeData())) {
        return false;
    }
    drag.setDropAction(Qt::CopyAction);
    drag.accept();
    if (event->type() == QEvent::Drop) {
        importOffer(*drag.mimeData());
    }
    return true;
}

void Importer::importOffer(const QMimeData& offer) {
    if (const QString path = offeredFile(offer); !path.isEmpty()) {
        importFile(path);
        return;
    }
    start(tr("Pasted table"), [text = offer.text(),
                               name = tr("Pasted table").toStdString()](const TaskContext& context) {
        if (text.size() > mostMeasuredMegabytes << 20) {
            throw InputError(Text::tr("%1 is larger than the limit of %2 MB")
                                 .arg(name, std::to_string(mostMeasuredMegabytes)));
        }
        MeasuredFile pasted = readingFrom(name, [&] { return parseMeasuredFile(text.toUtf8(), context); });
        pasted.name = name;
        return pasted;
    });
}

void Importer::importFile(const QString& path) {
    userSettings().setValue("importFolder", QFileInfo(path).absolutePath());
    start(QFileInfo(path).fileName(),
          [path](const TaskContext& context) { return readMeasuredFile(path, context); });
}

void Importer::chooseAndImport() {
    auto* chooser =
        new QFileDialog(window_, tr("Import a measurement"), userSettings().value("importFolder").toString(),
                        tr("Measurements (%1);;All files (*)").arg("*." + measuredFileEndings().join(" *.")));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(QFileDialog::ExistingFile);
    connect(chooser, &QFileDialog::fileSelected, this, &Importer::importFile);
    chooser->open();
}

void Importer::start(const QString& name, const Read& read) {
    const auto work = [read, model = lab_.scenario().run](const TaskContext& context) {
        ReadFile found{share(read(context)), {}, model};
        found.runs = share(readingFrom(found.file->name, [&] { return recordedRuns(*found.file, &model); }));
        return found;
    };
    reader_.compute(work, [this](const ReadFile& found) {
        if (found.model.system != lab_.scenario().run.system) { // whose channels were guessed
            reportFailure(tr("Another system was opened while the file was read."));
            return;
        }
        auto* dialog = new ImportDialog(lab_, found, window_);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
    showProgress(reader_, tr("Importing"), tr("Reading %1…").arg(name), window_);
}

void Importer::reportFailure(const QString& cause) {
    auto* prompt = new Prompt(window_, QMessageBox::Warning, tr("Nothing was imported.") + "\n\n" + cause);
    prompt->setAttribute(Qt::WA_DeleteOnClose);
    prompt->open();
}

void Importer::removeMeasurement() {
    Scenario scenario = lab_.scenario();
    scenario.measurement = {};
    lab_.setScenario(withMeasurementCharts(std::move(scenario)), tr("Remove the measurement"));
}

} // namespace chaoslab::ui
