#include "core/io/json/figure_json.hpp"

#include "core/figures/figure_text.hpp"
#include "core/figures/page.hpp"
#include "core/io/json/json_text.hpp"
#include "core/model/study.hpp"
#include "core/text/lists.hpp"

namespace chaoslab {
namespace {

std::string readFigureWords(const JsonField& field) {
    const std::string text = field.scalar();
    return readingFrom(field.path(), [&] { return figureWords(text); });
}

template <class Enum>
Enum readNamed(const JsonField& field, const std::vector<std::string>& names) {
    return static_cast<Enum>(field.oneOf(names));
}

template <class Enum>
QJsonValue namedToJson(std::optional<Enum> value, const std::vector<std::string>& names) {
    return value ? QJsonValue(names[static_cast<std::size_t>(*value)].c_str()) : leftOut;
}

template <class Enum>
QJsonValue unlessFirst(Enum value, const std::vector<std::string>& names) {
    return namedToJson(value == Enum{} ? std::nullopt : std::optional(value), names);
}

QJsonValue textIfSet(const std::optional<std::string>& text) {
    return text ? QJsonValue(QString::fromStdString(*text)) : leftOut;
}

QJsonValue listUnlessEmpty(const auto& items, auto toJson) {
    return items.empty() ? leftOut : QJsonValue(listJson(items, toJson));
}

auto readMarks(const JsonField& field, auto readOne) {
    const std::vector<JsonField> items = field.items();
    if (items.size() > mostFigureMarks) {
        throw field.error(Text::tr("a figure has at most %1 each of lines, notes and names in its legend")
                              .arg(double{mostFigureMarks}));
    }
    return transformed(items, readOne);
}

AxisSpec readAxisSpec(const JsonField& field) {
    field.allowOnly({"label", "range", "log", "ticks"});
    AxisSpec axis;
    field.read("label", axis.label, readFigureWords);
    field.read("range", axis.range, readRange);
    field.read("log", axis.logarithmic, &JsonField::boolean);
    field.read("ticks", axis.ticks, readNamed<TickChoice>, tickChoiceNames);
    return axis;
}

QJsonValue axisToJson(const AxisSpec& axis) {
    if (axis == AxisSpec()) {
        return leftOut;
    }
    return QJsonObject{{"label", textIfSet(axis.label)},
                       {"range", axis.range ? QJsonArray{axis.range->low, axis.range->high} : leftOut},
                       {"log", axis.logarithmic ? *axis.logarithmic : leftOut},
                       {"ticks", unlessFirst(axis.ticks, tickChoiceNames)}};
}

LegendName readLegendName(const JsonField& field) {
    field.allowOnly({"of", "text"});
    return {readFigureWords(field.require("of")), readFigureWords(field.require("text"))};
}

QJsonObject legendNameToJson(const LegendName& name) {
    return {{"of", textIfSet(name.of)}, {"text", textIfSet(name.text)}};
}

TheoryLine readTheoryLine(const JsonField& field) {
    field.allowOnly({"kind", "formula", "label"});
    TheoryLine line{.formula = readFigureWords(field.require("formula"))};
    field.read("kind", line.kind, readNamed<TheoryKind>, theoryKindNames);
    field.read("label", line.label, readFigureWords);
    return line;
}

QJsonObject theoryLineToJson(const TheoryLine& line) {
    return {{"kind", unlessFirst(line.kind, theoryKindNames)},
            {"formula", textIfSet(line.formula)},
            {"label", line.label.empty() ? leftOut : textIfSet(line.label)}};
}

FigureNote readFigureNote(const JsonField& field) {
    field.allowOnly({"at", "text", "tip", "panel"});
    FigureNote note{readPoint(field.require("at"))};
    field.read("text", note.text, readFigureWords);
    field.read("tip", note.tip, readPoint);
    if (const auto panel = field.find("panel")) {
        note.panel = static_cast<std::size_t>(panel->number(Unit::None, {1, 1000})) - 1;
    }
    return note;
}

QJsonObject figureNoteToJson(const FigureNote& note) {
    return {{"at", pointToJson(note.at)},
            {"text", textIfSet(note.text)},
            {"tip", note.tip ? pointToJson(*note.tip) : leftOut},
            {"panel", note.panel > 0 ? static_cast<int>(note.panel + 1) : leftOut}};
}

PageSize readPageSize(const JsonField& field) {
    const std::string text = field.string();
    return readingFrom(field.path(), [&] { return parsePageSize(text); });
}

} // namespace

Range readRange(const JsonField& field) {
    const std::vector<JsonField> ends = field.items();
    if (ends.size() == 2) {
        const Range range{ends[0].number(Unit::None, StudyRegion::bounds),
                          ends[1].number(Unit::None, StudyRegion::bounds)};
        if (range.length() > 0) {
            return range;
        }
    }
    throw field.error(Text::tr("expected two numbers, the lower one first"));
}

Point readPoint(const JsonField& field) {
    field.allowOnly({"x", "y"});
    return {field.require("x").number(Unit::None, StudyRegion::bounds),
            field.require("y").number(Unit::None, StudyRegion::bounds)};
}

QJsonObject pointToJson(Point point) {
    return {{"x", point.x}, {"y", point.y}};
}

FigureSpec readFigure(const JsonField& field) {
    field.allowOnly({"size", "dpi", "font_size", "theme", "angles", "title", "x", "y", "z", "legend",
                     "legend_names", "theory", "notes", "hide", "caption", "symbols", "letters"});
    FigureSpec figure;
    field.read("size", figure.page.size, readPageSize);
    field.readNumber("dpi", figure.page.dpi, Unit::None, dpiRange);
    field.readNumber("font_size", figure.page.fontSize, Unit::None, fontSizeRange);
    field.read("theme", figure.page.theme, readNamed<PageTheme>, pageThemeNames);
    field.read("angles", figure.page.angles, readNamed<AngleUnit>, angleUnitNames);
    field.read("title", figure.title, readFigureWords);
    for (std::size_t i = 0; i < axisNames.size(); ++i) {
        field.read(axisNames[i].c_str(), figure.axes[i], readAxisSpec);
    }
    field.read("legend", figure.legend, readNamed<LegendPlace>, legendPlaceNames);
    if (const auto names = field.find("legend_names")) {
        figure.legendNames = readMarks(*names, readLegendName);
    }
    if (const auto theory = field.find("theory")) {
        figure.theory = readMarks(*theory, readTheoryLine);
    }
    if (const auto notes = field.find("notes")) {
        figure.notes = readMarks(*notes, readFigureNote);
    }
    if (const auto hidden = field.find("hide")) {
        for (const JsonField& item : hidden->items()) {
            figure.setShown(readNamed<FigureExtra>(item, figureExtraNames), false);
        }
    }
    field.read("caption", figure.caption, &JsonField::boolean);
    field.read("symbols", figure.symbols, &JsonField::boolean);
    field.read("letters", figure.letters, &JsonField::boolean);
    return figure;
}

QJsonValue figureToJson(const FigureSpec& figure) {
    if (figure == FigureSpec()) {
        return leftOut;
    }
    const Page& page = figure.page;
    const auto extraToJson = [](FigureExtra extra) {
        return namedToJson(std::optional(extra), figureExtraNames);
    };
    return QJsonObject{{"size", page.size ? textIfSet(pageSizeText(*page.size)) : leftOut},
                       {"dpi", page.dpi ? *page.dpi : leftOut},
                       {"font_size", page.fontSize ? *page.fontSize : leftOut},
                       {"theme", namedToJson(page.theme, pageThemeNames)},
                       {"angles", namedToJson(page.angles, angleUnitNames)},
                       {"title", textIfSet(figure.title)},
                       {"x", axisToJson(figure.axes[0])},
                       {"y", axisToJson(figure.axes[1])},
                       {"z", axisToJson(figure.axes[2])},
                       {"legend", unlessFirst(figure.legend, legendPlaceNames)},
                       {"legend_names", listUnlessEmpty(figure.legendNames, legendNameToJson)},
                       {"theory", listUnlessEmpty(figure.theory, theoryLineToJson)},
                       {"notes", listUnlessEmpty(figure.notes, figureNoteToJson)},
                       {"hide", listUnlessEmpty(figure.hidden, extraToJson)},
                       {"caption", figure.caption ? true : leftOut},
                       {"symbols", figure.symbols ? true : leftOut},
                       {"letters", figure.letters ? *figure.letters : leftOut}};
}

} // namespace chaoslab
