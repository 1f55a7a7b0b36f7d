#include "ui/sheets/sheets.hpp"

#include "core/figures/figure_edits.hpp"
#include "core/figures/page.hpp"
#include "ui/sheets/sheet_controls.hpp"
#include "ui/theme/style.hpp"
#include "ui/widgets/wiring.hpp"

namespace chaoslab::ui {
namespace {

Sheet sceneBesideChart(const View& view) {
    Sheet sheet{{SceneSpec{view.sceneFigure}}};
    if (!view.charts.empty()) {
        sheet.panels.emplace_back(view.charts.front());
    }
    return sheet;
}

} // namespace

Sheets::Sheets(Lab& lab, SheetPlots::Lookup openStudies, QObject* parent)
    : QObject(parent), lab_(lab), openStudies_(std::move(openStudies)) {}

QString Sheets::nameOf(std::size_t index) const {
    const QString title =
        plainText(toQString(lab_.scenario().sheets.at(index).figure.title.value_or(""))).left(60);
    return title.isEmpty() ? tr("Sheet %1").arg(index + 1) : tr("Sheet %1: %2").arg(index + 1).arg(title);
}

bool Sheets::mayShow(const Sheet& sheet) const {
    return lab_.scenario().handout.hidden.empty() ||
           std::ranges::none_of(sheet.panels,
                                [](const SheetPanel& panel) { return std::holds_alternative<Study>(panel); });
}

void Sheets::fillMenu(QMenu& menu) {
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    const std::vector<Sheet>& sheets = lab_.scenario().sheets;
    addItem(menu, "new-sheet", tr("&New sheet…"), {}, [this] {
        startNew();
    })->setEnabled(sheets.size() < mostSheets);
    if (sheets.empty()) {
        return;
    }
    menu.addSeparator();
    auto* removals = new QMenu(tr("&Remove"), &menu);
    for (std::size_t i = 0; i < sheets.size(); ++i) {
        const QString name = nameOf(i).replace('&', "&&");
        menu.addAction(name + "…", this, [this, i] { emit chosen(i); })->setEnabled(mayShow(sheets[i]));
        removals->addAction(name, this, [this, i] {
            Scenario next = lab_.scenario();
            next.sheets.erase(next.sheets.begin() + std::ptrdiff_t(i));
            lab_.setScenario(std::move(next), tr("Remove the sheet"));
        });
    }
    menu.addSeparator();
    menu.addMenu(removals);
}

/// With the studies that are open, if there are any, and otherwise with the scene and the first chart.
void Sheets::startNew() {
    Scenario next = lab_.scenario();
    Sheet sheet = sceneBesideChart(next.view);
    if (!next.studies.empty() && next.handout.hidden.empty()) {
        sheet.panels.assign(next.studies.begin(), next.studies.end());
    }
    for (SheetPanel& panel : sheet.panels) {
        figureOf(panel).page = {};
    }
    sheet.time = lab_.player().time();
    next.sheets.push_back(sheet);
    lab_.setScenario(std::move(next), tr("Add a sheet"));
    emit chosen(lab_.scenario().sheets.size() - 1);
}

void Sheets::add(const SheetPanel& panel) {
    const std::size_t last = std::max<std::size_t>(lab_.scenario().sheets.size(), 1) - 1;
    try {
        SheetControls::addPanel(lab_, last, panel);
        emit remarked(tr("This is now panel %1 of sheet %2. File → Sheets opens it.")
                          .arg(panelLetter(lab_.scenario().sheets[last].panels.size() - 1))
                          .arg(last + 1));
    } catch (const InputError& error) {
        emit remarked(QString::fromUtf8(error.what()));
    }
}

ExportSource Sheets::sourceOf(std::size_t index, const std::shared_ptr<SheetPlots>& plots) {
    Lab& lab = lab_;
    const auto sheet = [&lab, index] {
        return index < lab.scenario().sheets.size() ? lab.scenario().sheets[index] : Sheet{{SceneSpec()}};
    };
    const auto subjects = [&lab, sheet, plots] {
        return subjectsOf(sheet(), plots->plotsOf(sheet()), lab.recording(), lab.appearance().angles);
    };
    const auto holds = [sheet](PanelIndex panel) { return panel && *panel < sheet().panels.size(); };
    ExportSource source{.name = nameOf(index),
                        .shownSize = {960, 540},
                        .moves = sheet().showsRun(),
                        .pictured = {.sheet = index},
                        .isSheet = true};
    source.figure = [sheet, plots](const Appearance& appearance) {
        return std::make_unique<SheetFigure>(sheet(), plots->plotsOf(sheet()), appearance);
    };
    source.access = {
        [sheet, holds](PanelIndex panel) {
            const Sheet present = sheet();
            return holds(panel) ? figureOf(present.panels[*panel]) : present.figure;
        },
        [&lab, index, subjects, holds](PanelIndex panel, const FigureSpec& spec) {
            lab.changeSheet(index, FigureAccess::stepName(), [&](Sheet& each) {
                if (holds(panel)) {
                    each = withPanelFigure(each, *panel, spec, subjects());
                } else if (!panel) {
                    each.figure = spec;
                }
            });
        },
        [subjects, holds](PanelIndex panel) { return holds(panel) ? subjects()[*panel] : FigureSubject(); },
        [sheet] { return sheet().panels.size(); }};
    source.controls = [&lab, index] { return new SheetControls(lab, index); };
    source.progress = [sheet, plots] { return plots->advance(sheet()); };
    return source;
}

std::vector<ExportSource> Sheets::sources() {
    std::vector<ExportSource> all;
    const auto plots = std::make_shared<SheetPlots>(*lab_.scenario().run.system, openStudies_);
    for (std::size_t i = 0; i < lab_.scenario().sheets.size(); ++i) {
        if (mayShow(lab_.scenario().sheets[i])) {
            all.push_back(sourceOf(i, plots));
        }
    }
    if (Sheet film = sceneBesideChart(lab_.scenario().view); film.panels.size() > 1) {
        film.figure.letters = false;
        all.push_back({.name = tr("Scene beside the first chart"),
                       .figure =
                           [film](const Appearance& appearance) {
                               return std::make_unique<SheetFigure>(film, SheetPlotList(), appearance);
                           },
                       .shownSize = {800, 360},
                       .isSheet = true,
                       .stands = false});
    }
    return all;
}

} // namespace chaoslab::ui
