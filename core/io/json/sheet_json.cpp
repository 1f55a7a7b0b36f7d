#include "core/io/json/sheet_json.hpp"

#include "core/io/json/figure_json.hpp"
#include "core/io/json/json_text.hpp"
#include "core/io/json/view_json.hpp"
#include "core/text/lists.hpp"

namespace chaoslab {
namespace {

SheetPanel readSheetPanel(const JsonField& field, const Run& main, const StoredMeasurements& stored,
                          Warnings* warnings) {
    field.allowOnly({"scene", "chart", "study"});
    if (field.members().size() != 1) {
        throw field.error(Text::tr("a panel is one scene, one chart or one study"));
    }
    if (const auto chart = field.find("chart")) {
        return readChart(*chart, main.describe());
    }
    if (const auto study = field.find("study")) {
        return readStudy(*study, main, stored, warnings);
    }
    const JsonField scene = field.require("scene");
    scene.allowOnly({"figure"});
    SceneSpec spec;
    scene.read("figure", spec.figure, readFigure);
    return spec;
}

QJsonObject sheetPanelToJson(const SheetPanel& panel, const Run& main, StoredMeasurements& stored) {
    if (const auto* chart = std::get_if<ChartSpec>(&panel)) {
        return {{"chart", chartToJson(*chart, main.describe())}};
    }
    if (const auto* study = std::get_if<Study>(&panel)) {
        return {{"study", studyToJson(*main.system, *study, stored)}};
    }
    return {{"scene", QJsonObject{{"figure", figureToJson(figureOf(panel))}}}};
}

} // namespace

std::vector<Sheet> readSheets(const JsonField& field, const Run& main, const StoredMeasurements& stored,
                              Warnings* warnings) {
    const std::vector<JsonField> items = field.items();
    if (items.size() > mostSheets) {
        throw field.error(Text::tr("there may be at most %1 sheets").arg(double{mostSheets}));
    }
    return transformed(items, [&](const JsonField& item) {
        item.allowOnly({"panels", "columns", "time", "figure"});
        const JsonField list = item.require("panels");
        const std::vector<JsonField> panels = list.items();
        if (panels.empty() || panels.size() > mostSheetPanels) {
            throw list.error(Text::tr("a sheet has from 1 to %1 panels").arg(double{mostSheetPanels}));
        }
        Sheet sheet{transformed(
            panels, [&](const JsonField& panel) { return readSheetPanel(panel, main, stored, warnings); })};
        if (const auto columns = item.find("columns")) {
            const double count = columns->number(Unit::None, {1, mostSheetPanels});
            if (count != std::floor(count)) {
                throw columns->error(Text::tr("expected a whole number"));
            }
            sheet.columns = static_cast<int>(count);
        }
        item.readNumber("time", sheet.time, Unit::Second, {0, longestRun});
        item.read("figure", sheet.figure, readFigure);
        return sheet;
    });
}

QJsonArray sheetsToJson(const Run& main, std::span<const Sheet> sheets, StoredMeasurements& stored) {
    return listJson(sheets, [&](const Sheet& sheet) {
        return QJsonObject{{"panels", listJson(sheet.panels,
                                               [&](const SheetPanel& panel) {
                                                   return sheetPanelToJson(panel, main, stored);
                                               })},
                           {"columns", sheet.columns > 0 ? sheet.columns : leftOut},
                           {"time", sheet.time},
                           {"figure", figureToJson(sheet.figure)}};
    });
}

} // namespace chaoslab
