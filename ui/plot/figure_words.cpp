#include "ui/plot/figure_words.hpp"

#include "ui/theme/style.hpp"

#include <QRegularExpression>

namespace chaoslab::ui {
namespace {

struct PlacedWords {
    TextBlock block;
    FindingPlace place;
    bool caveat = false;
};

/// From the top of `room`. Short findings share a line.
std::vector<PlacedWords> arrangedWords(const PlotCanvas& canvas, const QFont& font,
                                       const QStringList& caveats, std::span<const Readout> findings,
                                       const QRectF& room) {
    static const QRegularExpression hyphen(R"((?<=[ (])-(?=\d))");
    const double em = font.pixelSize(), leading = canvas.onPaper ? 0 : 0.1 * em;
    std::vector<PlacedWords> arranged;
    QRectF box(room.left(), room.top(), 0, 0);
    bool lineIsOpen = false;
    const auto add = [&](const QString& text, const QString& help, bool caveat) {
        const TextBlock block(text, font, caveat ? canvas.theme.error : canvas.theme.text, room.width());
        const bool brief = !caveat && block.lines.size() == 1;
        const double left = box.right() + 1.5 * em;
        box = {lineIsOpen && brief && left + block.size.width() <= room.right()
                   ? QPointF(left, box.top())
                   : QPointF(room.left(), box.bottom()),
               block.size + QSizeF(0, leading)};
        arranged.push_back({block, {box, help}, caveat});
        lineIsOpen = brief;
    };
    for (const QString& caveat : caveats) {
        add(caveat, {}, true);
    }
    for (const Readout& finding : findings) {
        add(toQString(finding.text).replace(hyphen, "−"), toQString(finding.help), false);
    }
    return arranged;
}

/// Takes from `words` the findings that it has painted. On the screen they are set smaller if they would take
/// over half of the room.
std::vector<FindingPlace> paintFindings(const PlotCanvas& canvas, FigureWords& words, const QRectF& room) {
    constexpr int smallestType = 8;
    QFont font = canvas.onPaper ? canvas.inSmallPrint().font : canvas.font;
    const double pitch = canvas.inSmallPrint().linePitch();
    const double lines = canvas.placement ? 1 : std::max(2.0, room.height() / 6 / pitch);
    const double lowest =
        canvas.onPaper && !words.needsAllFindings ? room.top() + lines * pitch : room.center().y();
    const QStringList caveats = canvas.onPaper ? QStringList() : words.caveats;
    const auto fits = [&](const PlacedWords& each) { return each.place.box.bottom() <= lowest; };
    std::vector<PlacedWords> arranged = arrangedWords(canvas, font, caveats, words.findings, room);
    while (!canvas.onPaper && !std::ranges::all_of(arranged, fits) && font.pixelSize() > smallestType) {
        font.setPixelSize(font.pixelSize() - 1);
        arranged = arrangedWords(canvas, font, caveats, words.findings, room);
    }
    std::vector<FindingPlace> places;
    for (const PlacedWords& each : arranged) {
        if (each.caveat || fits(each)) {
            each.block.paint(canvas.painter, each.place.box.topLeft());
            places.push_back(each.place);
        }
    }
    words.findings.erase(words.findings.begin(),
                         words.findings.begin() + std::ssize(places) - caveats.size());
    canvas.requireRoom(words.findings.empty() || !words.needsAllFindings, Text::tr("its values"));
    return places;
}

/// Returns what it has taken, to the end of its last word.
QRectF paintFigureTitle(const PlotCanvas& canvas, const QRectF& room, const FigureSpec& spec,
                        const FigureWords& words) {
    const double em = canvas.em;
    const PanelPlacement* placement = canvas.placement;
    const QString own = placement && placement->title ? *placement->title : *words.title;
    QString title = spec.title ? toQString(*spec.title) : canvas.onPaper ? withItalicSymbols(own) : own;
    const QFont bold = demiBold(canvas.onPaper ? canvas.font : withPixelSize(canvas.font, 1.15 * em));
    const TextBlock letter(placement ? placement->letter : QString(), bold, canvas.theme.text, room.width());
    if (title.isEmpty() && letter.lines.empty() && words.clock.isEmpty()) {
        canvas.record({.ownWords = own});
        return {room.topLeft(), QSizeF(0, 0)};
    }
    // As wide as if every digit were a zero, so that it holds still in an animation.
    QString widest = words.clock;
    std::ranges::replace_if(
        widest, [](QChar c) { return c.isDigit(); }, QChar('0'));
    const double clockLeft = room.right() - canvas.widthOf(widest);
    const double left = room.left() + (letter.lines.empty() ? 0 : letter.size.width() + 0.35 * em);
    const double width = clockLeft - left - (words.clock.isEmpty() ? 0 : em);
    const double top = room.top() + (canvas.onPaper ? 0 : 0.25 * em);
    if (!canvas.onPaper && !hasMathematics(title)) {
        title = QFontMetricsF(bold).elidedText(title.simplified(), Qt::ElideRight, width - 1);
    }
    const TextBlock block(title, placement ? canvas.font : bold, canvas.theme.text, width);
    const double baseline = top + (block.lines.empty() ? 0.97 * em : block.lines.front().ascent);
    letter.paint(canvas.painter, {room.left(), baseline - 0.97 * em});
    block.paint(canvas.painter, {left, top});
    canvas.writeFromLeft({clockLeft, baseline - canvas.metrics.capHeight() / 2}, words.clock,
                         canvas.theme.quiet);
    canvas.requireRoom(block.size.width() <= width, Text::tr("its title"));
    const double height = std::max(block.size.height(), 1.25 * em) + (canvas.onPaper ? 0.1 : 0.56) * em;
    QRectF box(room.left(), room.top(), std::max(left + block.size.width() - room.left(), 2 * em), height);
    canvas.record({.box = box, .ownWords = own});
    box.setRight(words.clock.isEmpty() && block.lines.size() < 2 ? box.right() : room.right());
    return box;
}

/// Returns the height taken.
double paintFoot(const PlotCanvas& canvas, const QRectF& room, const QStringList& caveats,
                 const QString& caption) {
    const auto setIn = [&](double size) {
        const QFont small = withPixelSize(canvas.font, size);
        return std::pair(TextBlock(caveats.join('\n'), small, canvas.theme.error, room.width()),
                         TextBlock(caption, small, canvas.theme.text, room.width()));
    };
    auto [warnings, values] = setIn(canvas.inSmallPrint().em);
    if (canvas.onPaper && warnings.size.height() + values.size.height() > room.height() / 3) {
        std::tie(warnings, values) = setIn(canvas.em * 2 / 3);
    }
    const double height = warnings.size.height() + values.size.height();
    const Text name = caption.isEmpty() ? Text::tr("its warnings") : Text::tr("its caption");
    if (canvas.layout && height > room.height() / 4) {
        canvas.layout->crowdedBy = name;
    }
    values.paint(canvas.painter, {room.left(), room.bottom() - height});
    warnings.paint(canvas.painter, {room.left(), room.bottom() - warnings.size.height()});
    canvas.requireRoom(height < room.height() - 6 * canvas.em || height == 0, Text::tr("its plot"));
    return height == 0 ? 0 : height + 0.35 * canvas.em;
}

/// They would be printed as boxes.
void remarkOnMissingLetters(const PlotCanvas& canvas, const FigureSpec& spec) {
    std::string all = spec.title.value_or("");
    std::ranges::for_each(spec.axes, [&](const AxisSpec& axis) { all += axis.label.value_or(""); });
    std::ranges::for_each(spec.legendNames, [&](const LegendName& name) { all += name.text; });
    std::ranges::for_each(spec.theory, [&](const TheoryLine& line) { all += line.label; });
    std::ranges::for_each(spec.notes, [&](const FigureNote& note) { all += note.text; });
    for (const char32_t letter : toQString(all).toStdU32String()) {
        if (letter > 127 && QChar::isPrint(letter) && !canvas.metrics.inFontUcs4(letter)) {
            canvas.remark(Text::tr("No font on this computer has %1, so it is drawn as a box.")
                              .arg(inQuotes(QString::fromUcs4(&letter, 1).toStdString())));
            return;
        }
    }
}

} // namespace

PaintedWords paintWords(const PlotCanvas& canvas, QRectF room, const FigureSpec& spec, FigureWords words) {
    remarkOnMissingLetters(canvas, spec);
    QRectF line(room.topLeft(), QSizeF(0, 0)); // the last that has words on it
    if (words.title) {
        line = paintFigureTitle(canvas, room, spec, words);
        room.setTop(line.bottom());
    }
    if (canvas.onPaper || !spec.shows(FigureExtra::Findings)) {
        for (const Readout& finding : words.findings) {
            words.caveats << (finding.qualifies ? QStringList{toQString(finding.text)} : QStringList());
        }
        std::erase_if(words.findings, std::mem_fn(&Readout::qualifies));
    }
    std::vector<Readout> unshown =
        spec.shows(FigureExtra::Findings) ? std::vector<Readout>() : std::exchange(words.findings, {});
    PaintedWords painted{.findings = paintFindings(canvas, words, room)};
    if (!painted.findings.empty()) {
        line = painted.findings.back().box;
        room.setTop(line.bottom());
    }
    QString caption;
    if (words.caption && (spec.caption || (canvas.placement && canvas.placement->captioned))) {
        caption = words.caption();
        for (const Readout& finding : unshown.empty() ? words.findings : unshown) {
            caption += ' ' + toQString(finding.text) + (finding.text.ends_with('.') ? "" : ".");
        }
    }
    if (canvas.layout) {
        canvas.layout->caveats = words.caveats;
        canvas.layout->caption = caption;
    }
    if (!canvas.placement) {
        room.setBottom(room.bottom() -
                       paintFoot(canvas, room, canvas.onPaper ? words.caveats : QStringList(), caption));
    }
    const QRectF beside(QPointF(line.right() + canvas.em, line.top()), QPointF(room.right(), line.bottom()));
    if (spec.legend == LegendPlace::Above && canvas.onPaper && line.height() > 0 &&
        line.height() < 2 * canvas.em && legendWidth(canvas.font, words.legend) <= beside.width()) {
        room.setTop(std::max(room.top(), beside.top() + paintLegend(canvas, beside, words.legend)));
    } else if (spec.legend == LegendPlace::Above) {
        const double most = room.height() / (canvas.onPaper ? 2 : 3);
        const double least = words.title ? 2.1 * canvas.linePitch() : 0;
        room.setTop(room.top() + paintLegend(canvas,
                                             {room.topLeft(), QSizeF(room.width(), std::max(most, least))},
                                             words.legend));
    }
    painted.rest = room;
    return painted;
}

QString panelLetter(std::size_t place) {
    constexpr std::size_t letters = 26;
    return '(' + QString(qsizetype(place / letters + 1), QChar(char('a' + place % letters))) + ')';
}

QString caveatInWords(const std::string& caveat) {
    return toQString(Text::tr("Warning: %1").arg(caveat));
}

} // namespace chaoslab::ui
