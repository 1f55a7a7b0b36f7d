#include "ui/sheets/sheet_controls.hpp"

#include "core/studies/study_kinds.hpp"
#include "ui/charts/chart_figure.hpp"
#include "ui/plot/figure_words.hpp"
#include "ui/studies/study_names.hpp"
#include "ui/theme/style.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/number_field.hpp"
#include "ui/widgets/wiring.hpp"

#include <QComboBox>
#include <QFormLayout>
#include <QListWidget>
#include <QPushButton>

namespace chaoslab::ui {
namespace {

QString nameOfPanel(const SheetPanel& panel, const Lab& lab) {
    if (const auto* chart = std::get_if<ChartSpec>(&panel)) {
        return chartTitle(*chart, lab.description()).simplified();
    }
    const auto* study = std::get_if<Study>(&panel);
    return study ? toQString(titleOf(*lab.scenario().run.system, *study)) : SheetControls::tr("Scene");
}

QPushButton* textButton(const QString& text, const QString& purpose) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    button->setAccessibleName(purpose);
    button->setToolTip(purpose);
    return button;
}

} // namespace

SheetControls::SheetControls(Lab& lab, std::size_t sheet)
    : lab_(lab), index_(sheet), panels_(new QListWidget), columns_(new QComboBox),
      time_(new NumberField({.id = "t",
                             .label = Text::tr("Time"),
                             .unit = lab.description().timeUnit,
                             .limits = {0, longestRun}})),
      add_(textButton(tr("Add"), tr("Add a panel"))),
      remove_(textButton(tr("Remove"), tr("Remove the panel"))),
      earlier_(textButton("↑", tr("Move the panel up"))), later_(textButton("↓", tr("Move the panel down"))) {
    panels_->setAccessibleName(tr("Panels"));
    panels_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    panels_->setFixedHeight(5 * fontMetrics().lineSpacing() + 12);
    panels_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    add_->setProperty("opensMenu", true);
    add_->setMenu(filledOnShow(new QMenu(add_), [this](QMenu& menu) { fillAddMenu(menu); }));
    columns_->setAccessibleName(tr("Columns"));
    columns_->addItem(tr("Automatic"));
    for (std::size_t count = 1; count <= mostSheetPanels; ++count) {
        columns_->addItem(QString::number(count));
    }
    auto* buttons =
        addBox<QHBoxLayout>(nullptr, {.spacing = 4, .widgets = {add_, remove_, earlier_, later_}});
    buttons->addStretch();
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setVerticalSpacing(6);
    form->addRow(panels_);
    form->addRow(buttons);
    form->addRow(tr("Columns"), columns_);
    form->addRow(tr("Time"), time_);
    timeLabel_ = form->labelForField(time_);

    connect(columns_, &QComboBox::activated, this,
            [this](int count) { change([count](Sheet& each) { each.columns = count; }); });
    connect(time_, &NumberField::edited, this, [this] {
        if (const std::optional<double> time = time_->value()) {
            lab_.continueGesture(time_);
            change([time](Sheet& each) { each.time = *time; });
        }
    });
    connect(remove_, &QPushButton::clicked, this, [this] {
        change([row = panels_->currentRow()](Sheet& each) { each.panels.erase(each.panels.begin() + row); });
    });
    connect(earlier_, &QPushButton::clicked, this, [this] { moveChosen(-1); });
    connect(later_, &QPushButton::clicked, this, [this] { moveChosen(1); });
    connect(panels_, &QListWidget::currentRowChanged, this, &SheetControls::showSheet, Qt::QueuedConnection);
    connectAndCall(&lab, &Lab::scenarioChanged, this, [this] { showSheet(); });
}

void SheetControls::addPanel(Lab& lab, std::size_t sheet, const SheetPanel& panel) {
    Scenario next = lab.scenario();
    Sheet& grown = sheet < next.sheets.size() ? next.sheets[sheet] : next.sheets.emplace_back();
    if (grown.panels.size() >= mostSheetPanels) {
        throw InputError(Text::tr("a sheet has from 1 to %1 panels").arg(double{mostSheetPanels}));
    }
    if (!std::holds_alternative<Study>(panel)) {
        grown.time = lab.player().time();
    }
    figureOf(grown.panels.emplace_back(panel)).page = {};
    lab.setScenario(std::move(next), tr("Add a panel"));
}

void SheetControls::change(const std::function<void(Sheet&)>& edit) {
    lab_.changeSheet(index_, tr("Edit the sheet"), edit);
}

void SheetControls::fillAddMenu(QMenu& menu) {
    const auto offer = [&](QString name, const SheetPanel& panel) {
        menu.addAction(name.replace('&', "&&"), this, [this, panel] { addPanel(lab_, index_, panel); });
    };
    const Scenario& scenario = lab_.scenario();
    offer(tr("Scene"), SceneSpec{scenario.view.sceneFigure});
    for (const ChartSpec& chart : scenario.view.charts) {
        offer(nameOfPanel(chart, lab_), chart);
    }
    menu.addSeparator();
    const std::vector<std::string> names =
        studyNames(*scenario.run.system, scenario.studies, lab_.appearance().angles);
    for (std::size_t i = 0; i < names.size() && scenario.handout.hidden.empty(); ++i) {
        offer(toQString(names[i]), scenario.studies[i]);
    }
}

void SheetControls::moveChosen(int by) {
    const int row = panels_->currentRow();
    change([&](Sheet& each) { std::iter_swap(each.panels.begin() + row, each.panels.begin() + row + by); });
    panels_->setCurrentRow(row + by);
}

void SheetControls::showSheet() {
    if (index_ >= lab_.scenario().sheets.size()) {
        return;
    }
    const std::vector<SheetPanel>& panels = sheet().panels;
    const int count = int(panels.size()), row = std::clamp(panels_->currentRow(), 0, count - 1);
    const QSignalBlocker quiet(panels_);
    panels_->clear();
    for (std::size_t i = 0; i < panels.size(); ++i) {
        panels_->addItem(panelLetter(i) + ' ' + nameOfPanel(panels[i], lab_));
    }
    panels_->setCurrentRow(row);
    add_->setEnabled(panels.size() < mostSheetPanels);
    remove_->setEnabled(count > 1);
    earlier_->setEnabled(row > 0);
    later_->setEnabled(row + 1 < count);
    columns_->setCurrentIndex(sheet().columns);
    const bool timed = sheet().showsRun();
    time_->setVisible(timed);
    timeLabel_->setVisible(timed);
    if (time_->value() != sheet().time) {
        time_->setValue(sheet().time);
    }
    if (timed && lab_.player().time() != sheet().time) {
        lab_.player().seek(sheet().time);
    }
}

} // namespace chaoslab::ui
