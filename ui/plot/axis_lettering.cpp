#include "ui/plot/axis_lettering.hpp"

namespace chaoslab::ui {
namespace {

Ticks categoryTicks(const PlotCanvas& canvas, const Axis& axis, double height) {
    const double leastGap = canvas.em / height * axis.range.length();
    Ticks ticks;
    for (const Tick& category : axis.categories) {
        if (axis.range.contains(category.place) &&
            (ticks.marks.empty() || category.place - ticks.marks.back().place >= leastGap)) {
            ticks.marks.push_back({category.place, canvas.elided(category.label, 16 * canvas.em)});
        }
    }
    return ticks;
}

/// On its side, a lone z is an N.
bool standsUpright(const PlotCanvas& canvas, const TextBlock& title) {
    return title.lines.size() == 1 && title.size.width() < 1.3 * canvas.em;
}

} // namespace

Ticks uprightTicks(const PlotCanvas& canvas, const Axis& axis, double height) {
    if (!axis.categories.empty()) {
        return categoryTicks(canvas, axis, height);
    }
    const double fewest = std::min(4.5, height / (1.35 * canvas.em));
    return ticksFor(axis.range, std::max(fewest, height / ((canvas.onPaper ? 2.1 : 2.5) * canvas.em)),
                    axis.tickStyle());
}

Ticks levelTicks(const PlotCanvas& canvas, Range range, double width, double widths, TickStyle style) {
    const double spacing = (width / widths > 30 * canvas.em ? 4.5 : 3.2) * canvas.em;
    const Ticks ticks = ticksFor(range, width / spacing, style);
    const double needed = ticks.widestLabel(canvas.metrics) + canvas.em;
    return needed > spacing ? ticksFor(range, width / needed, style) : ticks;
}

TextBlock axisTitle(const PlotCanvas& canvas, const Axis& axis, const QString& offset, double length) {
    const bool shortened = canvas.widthOf(axis.title + offset) > length && !axis.shortTitle.isEmpty();
    const QString words = canvas.elided((shortened ? axis.shortTitle : axis.title) + offset, length);
    return {words, canvas.font, canvas.onPaper ? canvas.theme.text : canvas.theme.quiet,
            canvas.onPaper ? std::max(length, canvas.em) : infinity};
}

double uprightDepth(const PlotCanvas& canvas, const TextBlock& title) {
    return standsUpright(canvas, title) ? title.size.width() + 0.15 * canvas.em : title.size.height();
}

void paintLevelTitle(const PlotCanvas& canvas, const TextBlock& title, const QRectF& room,
                     const QRectF& area) {
    const double left =
        std::min(area.center().x() - title.size.width() / 2, room.right() - title.size.width());
    title.paint(canvas.painter, {std::max(left, room.left()), room.bottom() - title.size.height()}, 0.5);
    canvas.requireRoom(title.size.width() <= room.width(), Text::tr("the label of an axis"));
}

void paintUprightTitle(const PlotCanvas& canvas, const TextBlock& title, double left, const QRectF& room,
                       const QRectF& area) {
    if (standsUpright(canvas, title)) {
        title.paint(canvas.painter, {left, area.center().y() - title.size.height() / 2});
        return;
    }
    const double length = title.size.width();
    canvas.painter.save();
    canvas.painter.translate(
        left, std::min(std::max(area.center().y() + length / 2, room.top() + length), room.bottom()));
    canvas.painter.rotate(-90);
    title.paint(canvas.painter, {}, 0.5);
    canvas.painter.restore();
    canvas.requireRoom(length <= room.height(), Text::tr("the label of an axis"));
}

} // namespace chaoslab::ui
