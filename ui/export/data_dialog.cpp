#include "ui/export/data_dialog.hpp"

#include "core/io/files.hpp"
#include "core/io/scenario_file.hpp"
#include "ui/forms/formula_dialog.hpp"
#include "ui/theme/style.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace chaoslab::ui {

DataDialog::DataDialog(Lab& lab, QWidget* window)
    : ExportDialog(lab, tr("Export data"), window),
      withScenario_(new QCheckBox(tr("Also save the scenario beside it"))), columns_(new QListWidget) {
    std::tie(from_, to_) = addTimeRange();
    every_ = addNumber({.label = Text::tr("Interval"),
                        .unit = lab.description().timeUnit,
                        .standard = usualRowInterval(lab.description(), *to_->value()),
                        .limits = positive});

    angles_ = addAnglesChoice();
    dialect_ = addDialectChoice();

    withScenario_->setToolTip(plainTooltip(tr("A .chaoslab file of the same name, which reopens this run")));
    form().addRow(QString(), withScenario_);
    addBesideForm(makeColumnChooser());
    review();
}

/// Those that are listed already keep their ticks.
void DataDialog::listColumns() {
    QHash<QString, Qt::CheckState> ticks;
    while (const std::unique_ptr<QListWidgetItem> item{columns_->takeItem(0)}) {
        ticks[item->data(Qt::UserRole).toString()] = item->checkState();
    }
    for (const Channel& channel : lab().description().channels) {
        const QString id = toQString(channel.id);
        auto* item = new QListWidgetItem(tr("%1 (%2)").arg(toQString(channel.label), id));
        item->setData(Qt::UserRole, id);
        item->setCheckState(ticks.value(id, channel.diagnostic ? Qt::Unchecked : Qt::Checked));
        columns_->addItem(item);
    }
}

void DataDialog::addFormula() {
    connect(FormulaDialog::openFor(lab(), this), &FormulaDialog::applied, this, [this] {
        listColumns();
        columns_->scrollToBottom();
        review();
    });
}

QWidget* DataDialog::makeColumnChooser() {
    columns_->setAccessibleName(tr("Columns"));
    columns_->setMinimumSize(350, 280);
    columns_->setSpacing(2);
    listColumns();
    connect(columns_, &QListWidget::itemChanged, this, &DataDialog::review);

    auto* head = new QHBoxLayout;
    head->addWidget(new QLabel(tr("Columns, after the time")), 1);
    const auto addButton = [&](const QString& text, Qt::CheckState state) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, state] {
            for (int row = 0; row < columns_->count(); ++row) {
                columns_->item(row)->setCheckState(state);
            }
        });
        head->addWidget(button);
    };
    addButton(tr("&All"), Qt::Checked);
    addButton(tr("&None"), Qt::Unchecked);

    auto* chooser = new QWidget;
    auto* column = new QVBoxLayout(chooser);
    column->setContentsMargins({});
    column->addLayout(head);
    column->addWidget(columns_);
    auto* formula = new QPushButton(FormulaDialog::invitation());
    formula->setAutoDefault(false);
    connect(formula, &QPushButton::clicked, this, &DataDialog::addFormula);
    column->addWidget(formula, 0, Qt::AlignLeft);
    return chooser;
}

TableOptions DataDialog::options() const {
    TableOptions chosen{.from = *from_->value(),
                        .to = *to_->value(),
                        .every = *every_->value(),
                        .angles = static_cast<AngleUnit>(angles_->currentIndex()),
                        .dialect = static_cast<Dialect>(dialect_->currentIndex())};
    for (int row = 0; row < columns_->count(); ++row) {
        if (const QListWidgetItem* item = columns_->item(row); item->checkState() == Qt::Checked) {
            chosen.columns.push_back(item->data(Qt::UserRole).toString().toStdString());
        }
    }
    if (chosen.columns.empty()) {
        throw InputError(Text::tr("no column is ticked"));
    }
    return chosen;
}

QString DataDialog::summary() {
    return tr("Rows: %L1").arg(TrajectoryTable(lab().scenario().run, options()).rowCount());
}

QStringList DataDialog::filesWritten(const QString& path) const {
    const QFileInfo table(path);
    return withScenario_->isChecked()
               ? QStringList{path, table.dir().filePath(table.completeBaseName() + ".chaoslab")}
               : QStringList{path};
}

ExportDialog::Work DataDialog::work(const QString& path) {
    const QStringList paths = filesWritten(path);
    Scenario scenario = lab().scenarioOnDisplay();
    if (scenario.lesson && paths.size() > 1 &&
        QFileInfo(paths.back()) == QFileInfo(lab().document().origin().path)) {
        throw InputError(Text::tr(
            "the scenario beside the table would take the place of the open lesson; choose another name"));
    }
    scenario.lesson = {};              // it is the run on display that the table comes from
    scenario.duration = *to_->value(); // so that `chaoslab run` on it ends where the table does
    return [scenario, paths, table = TrajectoryTable(scenario.run, options())](const TaskContext& context) {
        // Neither file appears unless both could be written.
        std::vector<OutputFile> files(paths.begin(), paths.end());
        if (files.size() > 1) {
            files.back().write(scenarioToJson(scenario));
        }
        const Warnings warnings = table.write([&](std::string_view rows) { files.front().write(rows); },
                                              context.cancellation, context.progress);
        context.cancellation.check();
        std::ranges::for_each(files, &OutputFile::commit);
        return savedMessage(paths, warnings);
    };
}

} // namespace chaoslab::ui
