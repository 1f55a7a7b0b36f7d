#include "ui/charts/chart_panels.hpp"

#include "core/io/json/view_json.hpp"
#include "ui/charts/chart_editor.hpp"
#include "ui/charts/chart_figure.hpp"
#include "ui/charts/measurement_charts.hpp"
#include "ui/figures/figure_editor.hpp"
#include "ui/forms/formula_dialog.hpp"
#include "ui/widgets/wiring.hpp"

#include <QApplication>
#include <QMainWindow>

namespace chaoslab::ui {
namespace {

QString chartPanelName(std::size_t index) {
    return "chart" + QString::number(index);
}

} // namespace

ChartPanels::ChartPanels(Lab& lab, QWidget* window) : QObject(window), lab_(lab), window_(window) {
    matchScenario();
    connect(&lab, &Lab::scenarioChanged, this, &ChartPanels::matchScenario);
    qApp->installEventFilter(this);
}

void ChartPanels::matchScenario() {
    const std::vector<ChartSpec>& charts = lab_.scenario().view.charts;
    while (panels_.size() > charts.size()) {
        discard(panels_.size() - 1);
    }
    for (std::size_t i = 0; i < panels_.size(); ++i) {
        panels_[i]->setSpec(charts[i]);
    }
    while (panels_.size() < charts.size()) {
        appendPanel();
    }
}

void ChartPanels::appendPanel() {
    auto* panel = new ChartPanel(lab_, lab_.scenario().view.charts[panels_.size()], window_);
    panel->setObjectName(chartPanelName(panels_.size()));
    panels_.push_back(panel);
    panel->editor().setAccess(FigureAccess::ofChart(lab_, [this, panel] { return indexOf(panel); }));
    fillPanelMenu(panel->menu(), panel);
    connect(panel, &Panel::dismissed, this, [this, panel] { remove(panel); });
    connect(&panel->view(), &ChartView::cameraWanted, this, [this, panel](const Camera& camera) {
        ChartSpec spec = panel->view().chart().spec();
        spec.camera = camera;
        replace(panel, spec, tr("Turn or zoom the chart"));
    });
    connect(&panel->view(), &ChartView::trajectoryWanted, this, [this, panel](Point through) {
        ChartSpec spec = panel->view().chart().spec();
        if (through.length() < 1e50) {
            spec.through.erase(spec.through.begin(),
                               spec.through.begin() + (spec.through.size() == mostTrajectories ? 1 : 0));
            spec.through.push_back(through);
            replace(panel, spec, tr("Add a trajectory"));
        }
    });
    emit panelAdded(panel);
}

/// The panels after it keep their charts and their places, and take the names before theirs.
void ChartPanels::discard(std::size_t index) {
    ChartPanel* panel = panels_[index];
    panels_.erase(panels_.begin() + static_cast<std::ptrdiff_t>(index));
    for (std::size_t i = index; i < panels_.size(); ++i) {
        panels_[i]->setObjectName(chartPanelName(i));
    }
    // It may be in the midst of an event of its own, so it goes later; but it leaves the layout now.
    panel->disconnect(this);
    panel->view().disconnect(this);
    panel->setObjectName({});
    panel->hide();
    if (auto* mainWindow = qobject_cast<QMainWindow*>(window_)) {
        mainWindow->removeDockWidget(panel);
    }
    panel->deleteLater();
}

void ChartPanels::fillPanelMenu(QMenu& menu, ChartPanel* panel) {
    ChartView* view = &panel->view();
    menu.addAction(tr("&Edit chart…"), this, [this, panel] {
        const ChartSpec original = panel->view().chart().spec();
        openEditor(original,
                   [this, panel, original](const ChartSpec& spec) { replaceEdited(panel, original, spec); });
    });
    QMenu* figure = menu.addMenu(tr("La&bels, axes and theory"));
    QAction* reset = menu.addAction(tr("&Reset the zoom"), view, &ChartView::resetZoom);
    const auto edit = [this, panel](const std::function<void(ChartSpec&)>& change) {
        return [this, panel, change] {
            ChartSpec spec = panel->view().chart().spec();
            change(spec);
            replace(panel, spec, tr("Edit the chart"));
        };
    };
    QAction* equilibria = addCheckable(menu, tr("E&quilibria"), true,
                                       edit([](ChartSpec& spec) { spec.equilibria = !spec.equilibria; }));
    QAction* portrait = addCheckable(menu, tr("&Phase portrait"), false,
                                     edit([](ChartSpec& spec) { spec.portrait = !spec.portrait; }));
    QAction* clear = menu.addAction(tr("Remove the &trajectories"), this,
                                    edit([](ChartSpec& spec) { spec.through.clear(); }));
    menu.addSeparator();
    menu.addAction(tr("E&xport picture…"), this, [this, panel] { emit exportRequested(indexOf(panel)); });
    menu.addAction(tr("&Copy picture"), this, [this, panel] { emit copyRequested(indexOf(panel)); });
    menu.addAction(tr("Add to the s&heet"), this,
                   [this, view] { emit sheetRequested(view->chart().spec()); });
    menu.addSeparator();
    QAction* floating = addCheckable(menu, tr("&Float"), false, [panel] {
        panel->setFloating(!panel->isFloating());
        if (panel->isFloating()) {
            panel->move(panel->pos() + QPoint(-120, 40)); // so that it is seen to leave its dock
        }
    });
    menu.addAction(tr("C&lose"), panel, &QWidget::close);
    connect(&menu, &QMenu::aboutToShow, this, [=, this] {
        const ChartSpec& spec = view->chart().spec();
        panel->editor().fillMenu(*figure, false);
        const bool ofPhase = isPhaseChart(spec, lab_.description());
        equilibria->setVisible(ofPhase && !spec.portrait);
        equilibria->setChecked(spec.equilibria);
        portrait->setVisible(spec.portrait || (ofPhase && !spec.spatial()));
        portrait->setChecked(spec.portrait);
        clear->setVisible(spec.portrait && !spec.through.empty());
        reset->setEnabled(view->isZoomed());
        floating->setChecked(panel->isFloating());
    });
}

void ChartPanels::fillAddMenu(QMenu& menu) {
    menu.clear();
    if (panels_.size() >= mostCharts) {
        menu.addAction(tr("Close a chart first: %1 is the most").arg(mostCharts))->setEnabled(false);
        return;
    }
    std::vector<ChartSpec> ready = lab_.description().charts;
    if (const Shared<Measurement>& measurement = lab_.scenario().measurement) {
        std::ranges::copy(residualCharts(lab_.description(), *measurement), std::back_inserter(ready));
    }
    for (const ChartSpec& spec : ready) {
        menu.addAction(chartTitle(spec, lab_.description()).replace('&', "&&"), this,
                       [this, spec] { add(spec); });
    }
    menu.addAction(Chart::tr("Phase portrait"), this, &ChartPanels::addPortrait);
    menu.addSeparator();
    menu.addAction(FormulaDialog::invitation(), this, &ChartPanels::addFormula);
    menu.addAction(tr("&Other channels…"), this, [this] {
        const ChartSpec first{.series = againstTime({lab_.description().channels.front().id})};
        openEditor(first, [this](const ChartSpec& spec) { add(spec); });
    });
}

void ChartPanels::addPortrait() {
    try {
        if (!lab_.scenario().handout.hidden.empty()) {
            throw InputError(Text::tr("A portrait would give away the hidden values. Reveal those first."));
        }
        const bool stepwise = lab_.description().stepwise;
        add({.series = {portraitSeries(*lab_.scenario().run.system, lab_.presentValues())},
             .stroke = stepwise ? Stroke::Dots : Stroke::Lines,
             .span = lab_.description().charts.front().span / 2,
             .portrait = true});
    } catch (const InputError& error) {
        emit lab_.remarked(QString::fromUtf8(error.what()));
    }
}

/// A new formula gets a chart against time.
void ChartPanels::addFormula() {
    const auto chartIt = [](Scenario& scenario, const std::string& id) {
        scenario.view.charts.push_back({.series = againstTime({id})});
    };
    connect(FormulaDialog::openFor(lab_, window_, chartIt), &FormulaDialog::applied, this,
            [this](const std::string& id) {
                if (!id.empty()) {
                    emit chartAddedByUser(panels_.back());
                }
            });
}

void ChartPanels::add(const ChartSpec& spec) {
    if (lab_.scenario().view.charts.size() < mostCharts) {
        lab_.changeView(tr("Add a chart"), [&](View& view) { view.charts.push_back(spec); });
        emit chartAddedByUser(panels_.back());
    }
}

void ChartPanels::openEditor(const ChartSpec& spec, const std::function<void(const ChartSpec&)>& use) {
    auto* editor = new ChartEditor(lab_, spec, window_);
    editor->setAttribute(Qt::WA_DeleteOnClose);
    connect(editor, &QDialog::accepted, this, [editor, use] { use(editor->spec()); });
    editor->open();
}

void ChartPanels::replace(const ChartPanel* panel, const ChartSpec& spec, const QString& stepName) {
    const std::vector<ChartSpec>& charts = lab_.scenario().view.charts;
    if (const std::size_t index = indexOf(panel); index < charts.size() && charts[index] != spec) {
        lab_.changeView(stepName, [&](View& view) { view.charts[index] = spec; });
    }
}

/// A formula that was removed in the editor takes its charts along, and the panels then show other ones.
void ChartPanels::replaceEdited(const ChartPanel* panel, const ChartSpec& original, const ChartSpec& spec) {
    const std::vector<ChartSpec>& charts = lab_.scenario().view.charts;
    std::size_t index = indexOf(panel);
    if (index >= charts.size() || charts[index] != original) {
        index = static_cast<std::size_t>(std::ranges::find(charts, original) - charts.begin());
    }
    index < charts.size() ? replace(panels_[index], spec, tr("Edit the chart")) : add(spec);
}

void ChartPanels::remove(ChartPanel* panel) {
    if (quitting_ || (panel->isFloating() && !window_->isVisible())) {
        return;
    }
    const std::size_t index = indexOf(panel);
    discard(index);
    lab_.changeView(tr("Close the chart"), [index](View& view) {
        view.charts.erase(view.charts.begin() + static_cast<std::ptrdiff_t>(index));
    });
}

std::size_t ChartPanels::indexOf(const ChartPanel* panel) const {
    return static_cast<std::size_t>(std::ranges::find(panels_, panel) - panels_.begin());
}

/// Quitting closes every window, floating panels among them, and may yet be called off.
bool ChartPanels::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Quit) {
        quitting_ = true;
        QTimer::singleShot(0, this, [this] {
            quitting_ = false;
            for (ChartPanel* panel : panels_) {
                if (panel->isFloating() && window_->isVisible()) {
                    panel->show();
                }
            }
        });
    }
    return false;
}

} // namespace chaoslab::ui
