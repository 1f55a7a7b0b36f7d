#include "app/figure_flags.hpp"

#include "app/terminal.hpp"
#include "core/figures/figure_text.hpp"
#include "core/figures/page.hpp"
#include "core/text/lists.hpp"
#include "core/text/suggestion.hpp"
#include "ui/theme/style.hpp"
#include "ui/type/mixed_text.hpp"

namespace chaoslab {
namespace {

std::string checkedWords(const std::string& text) {
    ui::checkMathematics(ui::toQString(figureWords(text)));
    return text;
}

/// Reads the flags of a figure into a specification.
class FigureFlagReader {
public:
    FigureFlagReader(const Invocation& invocation, FigureSpec& spec, const FigureSubject& subject,
                     AngleUnit angles)
        : invocation_(invocation), spec_(spec), subject_(subject), angles_(angles) {}

    void readLog() {
        ifGiven("log", [&](const std::string& text) { takeLog(lowerCase(trimmed(text))); });
    }

    void readWords() {
        ifGiven("title", [&](const std::string& text) { spec_.title = checkedWords(text); });
        for (std::size_t i = 0; i < axisNames.size(); ++i) {
            ifGiven(axisNames[i] + "-label",
                    [&](const std::string& text) { spec_.axes[i].label = checkedWords(text); });
            readChoice(axisNames[i] + "-ticks", tickChoiceNames, spec_.axes[i].ticks);
        }
        readLog();
        readChoice("legend", legendPlaceNames, spec_.legend);
        forEach(
            "legend-entry", [&] { spec_.legendNames.clear(); },
            [&](const std::string& text) {
                const std::size_t colon = text.find(':');
                if (colon == 0 || colon == std::string::npos) {
                    throw notLike("N:TEXT", text);
                }
                spec_.legendNames.push_back(
                    {figureWords(text.substr(0, colon)), checkedWords(text.substr(colon + 1))});
            });
        if (invocation_.given("hide")) {
            spec_.hidden.clear();
        }
        for (const QString& item : invocation_.items("hide")) {
            const auto place = std::ranges::find(figureExtraNames, lowerCase(trimmed(item.toStdString())));
            if (place == figureExtraNames.end()) {
                throw unknownName(Text::tr("a figure has no part %1"), item.toStdString(), figureExtraNames)
                    .within("--hide");
            }
            spec_.setShown(static_cast<FigureExtra>(place - figureExtraNames.begin()), false);
        }
        readChoice("caption", offAndOn_, spec_.caption);
        readChoice("symbols", offAndOn_, spec_.symbols);
        if (invocation_.given("letters")) {
            spec_.letters = invocation_.choice("letters", offAndOn_) == 1;
        }
    }

    /// Without axes, it only checks their form.
    void readPlaces() {
        for (std::size_t i = 0; i < axisNames.size(); ++i) {
            ifGiven(axisNames[i] + "-range",
                    [&](const std::string& text) { spec_.axes[i].range = rangeIn(text, i); });
        }
        for (std::size_t i = 0; i < theoryKindNames.size(); ++i) {
            const auto kind = static_cast<TheoryKind>(i);
            const std::size_t axis = kind == TheoryKind::VerticalLine ? 0 : 1;
            const auto clear = [&] {
                std::erase_if(spec_.theory, [kind](const TheoryLine& line) { return line.kind == kind; });
            };
            forEach(theoryKindNames[i], clear, [&](const std::string& text) {
                const TheoryLine line = parseTheoryLine(kind, text, unitOf(axis), anglesOn(axis));
                checkedWords(line.label);
                checkFigure({.theory = {line}}, subject_);
                spec_.theory.push_back(line);
            });
        }
        for (const bool arrow : {false, true}) {
            const auto clear = [&] {
                std::erase_if(spec_.notes,
                              [arrow](const FigureNote& note) { return note.tip.has_value() == arrow; });
            };
            forEach(arrow ? "arrow" : "note", clear,
                    [&](const std::string& text) { spec_.notes.push_back(noteIn(text, arrow)); });
        }
    }

private:
    static InputError notLike(const char* form, const std::string& text) {
        return InputError(Text::tr("expected %1, but got %2").arg(form, inQuotes(text)));
    }

    void ifGiven(const std::string& flag, const std::function<void(const std::string&)>& read) const {
        if (invocation_.given(flag.c_str())) {
            invocation_.read(flag.c_str(), read);
        }
    }

    /// An empty value only clears what was saved.
    void forEach(const std::string& flag, const std::function<void()>& clear,
                 const std::function<void(const std::string&)>& read) const {
        if (invocation_.given(flag.c_str())) {
            clear();
        }
        for (const QString& text : invocation_.texts(flag.c_str())) {
            if (!text.trimmed().isEmpty()) {
                readingFrom("--" + flag, [&] { read(text.toStdString()); });
            }
        }
    }

    template <class Choice>
    void readChoice(const std::string& flag, const std::vector<std::string>& names, Choice& choice) const {
        if (invocation_.given(flag.c_str())) {
            choice = static_cast<Choice>(invocation_.choice(flag.c_str(), names));
        }
    }

    /// "xy", "x,no-y" or "none".
    void takeLog(const std::string& text) {
        for (const std::string& item :
             text == "none" ? std::vector<std::string>{subject_.axes.size() > 2 ? "no-xyz" : "no-xy"}
                            : splitAt(',', text.empty() ? "?" : text)) {
            const bool off = trimmed(item).starts_with("no-");
            const std::string_view letters = trimmed(item).substr(off ? 3 : 0);
            if (letters.empty() || letters.find_first_not_of("xyz") != std::string::npos) {
                throw notLike("x, y, xy, z, no-y, none", text);
            }
            for (const char letter : letters) {
                spec_.axes[static_cast<std::size_t>(letter - 'x')].logarithmic = !off;
            }
        }
    }

    [[nodiscard]] Unit unitOf(std::size_t axis) const {
        return axis < subject_.axes.size() ? subject_.axes[axis].unit : Unit::None;
    }
    [[nodiscard]] AngleUnit anglesOn(std::size_t axis) const {
        return spec_.axes[axis].ticks == TickChoice::Pi ? AngleUnit::Radians : angles_;
    }

    [[nodiscard]] double coordinate(const QString& text, std::size_t axis, double unknown = 0) const {
        return axis < subject_.axes.size() ? parseCoordinate(text.toStdString(), unitOf(axis), anglesOn(axis))
                                           : unknown;
    }

    [[nodiscard]] std::optional<Range> rangeIn(const std::string& text, std::size_t axis) const {
        const QStringList ends = ui::toQString(text).split(':');
        if (trimmed(text).empty()) {
            return std::nullopt;
        }
        if (ends.size() != 2) {
            throw notLike("FROM:TO", text);
        }
        const Range range{coordinate(ends[0], axis), coordinate(ends[1], axis, 1)};
        if (axis < subject_.axes.size()) {
            AxisSpec chosen = spec_.axes[axis];
            chosen.range = range;
            checkAxis(chosen, subject_.axes[axis]);
        }
        return range;
    }

    [[nodiscard]] FigureNote noteIn(const std::string& text, bool arrow) const {
        const QStringList parts = ui::toQString(text).split(':');
        const qsizetype numbers = arrow ? 4 : 2;
        if (parts.size() < (arrow ? 4 : 3)) {
            throw notLike(arrow ? "X:Y:X:Y[:TEXT]" : "X:Y:TEXT", text);
        }
        const auto pointFrom = [&](qsizetype first) {
            return Point{coordinate(parts[first], 0), coordinate(parts[first + 1], 1)};
        };
        return {pointFrom(0), checkedWords(parts.sliced(numbers).join(':').toStdString()),
                arrow ? std::optional(pointFrom(2)) : std::nullopt};
    }

    const std::vector<std::string> offAndOn_{"off", "on"};
    const Invocation& invocation_;
    FigureSpec& spec_;
    const FigureSubject& subject_;
    AngleUnit angles_;
};

} // namespace

std::vector<Flag> figureFlags() {
    std::vector<Flag> flags{
        {"size", "WxH",
         Text::tr("In pixels, or with cm, mm, in or pt; or %1 (default: 1280x720)")
             .arg(joined(idsOf(readySizes()), ", "))},
        {"dpi", "N",
         Text::tr("Of a size that is a length, and of dense layers in SVG and PDF (default: 300)")},
        {"font-size", "POINTS",
         Text::tr("The size of the type, as printed (default: 9 for a column or two)")},
        {"theme", "THEME", Text::tr("A picture's colours: %1").arg(joined(pageThemeNames, ", "))},
        {"title", "TEXT", Text::tr("With $…$ for mathematics; empty for none")}};
    const std::array axes{Text::tr("the horizontal axis"), Text::tr("the vertical axis"),
                          Text::tr("a map's colours or a third axis")};
    for (std::size_t i = 0; i < axes.size(); ++i) {
        flags.insert(flags.end(),
                     {{axisNames[i] + "-label", "TEXT", Text::tr("The label of %1").arg(axes[i])},
                      {axisNames[i] + "-range", "FROM:TO", Text::tr("Its range, in the unit that it shows")},
                      {axisNames[i] + "-ticks", joined(tickChoiceNames, "|"), Text::tr("Its ticks")}});
    }
    flags.insert(
        flags.end(),
        {{"log", "x|y|xy|z|none", Text::tr("The axes that have a log scale; no-y gives one an even scale")},
         {"legend", "PLACE", Text::tr("Where the legend goes: %1").arg(joined(legendPlaceNames, ", "))},
         repeatable(
             {"legend-entry", "N:TEXT", Text::tr("Other words for the legend's Nth entry; may be repeated")}),
         repeatable(
             {"curve", "FORMULA",
              Text::tr("A theory curve of the horizontal axis and the keys, with an optional # LABEL")}),
         repeatable({"hline", "VALUE", Text::tr("A horizontal line at a number or a formula, likewise")}),
         repeatable({"vline", "VALUE", Text::tr("A vertical one")}),
         repeatable({"note", "X:Y:TEXT", Text::tr("A note at a point of the data")}),
         repeatable({"arrow", "X:Y:X:Y[:TEXT]", Text::tr("An arrow from the first point to the second")}),
         repeatable({"hide", "PART,PART,...",
                     Text::tr("What to leave off: %1").arg(joined(figureExtraNames, ", "))}),
         {"symbols", "on|off", Text::tr("Name a scene's masses, lengths and angles")},
         {"letters", "on|off", Text::tr("Letter the panels (a), (b), …")},
         {"caption", "on|off", Text::tr("Add the values that the result rests on")},
         {"numbers", "FILE", Text::tr("Also write the figure's numbers as CSV")}});
    std::ranges::for_each(flags, [](Flag& flag) { flag.ofFigure = true; });
    return flags;
}

void ignoreFigureFlags(const Invocation& invocation, std::string_view except) {
    for (const Flag& flag : figureFlags()) {
        if (flag.id != except) {
            invocation.ignore({flag.id.c_str()}, Text::tr("it is for a picture, and none is written"));
        }
    }
}

FigureSpec withLogAsked(const Invocation& invocation, FigureSpec saved) {
    FigureFlagReader(invocation, saved, {}, AngleUnit::Radians).readLog();
    return saved;
}

Page pageAsked(const Invocation& invocation, Page page) {
    if (invocation.given("size")) {
        if (page.size && page.fontSize == usualFontSize(*page.size)) {
            page.fontSize.reset(); // it was left to suit that size
        }
        page.size = invocation.read("size", parsePageSize);
    }
    if (invocation.given("dpi")) {
        page.dpi = invocation.quantity("dpi", Unit::None, {dpiRange.low, dpiRange.high});
    }
    if (invocation.given("font-size")) {
        page.fontSize = invocation.read("font-size", parseFontSize);
    }
    if (invocation.given("theme")) {
        page.theme = static_cast<PageTheme>(invocation.choice("theme", pageThemeNames));
    }
    if (invocation.given("angles")) {
        page.angles = invocation.angles();
    }
    return page;
}

FigureSpec figureAsked(const Invocation& invocation, FigureSpec saved, const FigureSubject& subject,
                       AngleUnit angles) {
    const std::vector<TheoryLine> savedTheory = saved.theory;
    FigureFlagReader reader(invocation, saved, subject, angles);
    reader.readWords();
    reader.readPlaces();
    // A saved formula that no longer holds is told of on the figure, and does not stop it.
    FigureSpec checked = saved;
    std::erase_if(checked.theory,
                  [&](const TheoryLine& line) { return std::ranges::count(savedTheory, line) > 0; });
    checkFigure(checked, subject);
    return saved;
}

} // namespace chaoslab
