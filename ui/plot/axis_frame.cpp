#include "ui/plot/axis_frame.hpp"

#include "ui/plot/axis_lettering.hpp"

namespace chaoslab::ui {
namespace {

// In ems.
constexpr double frameWidth = 0.065;
constexpr double tickLength = 0.3;
constexpr double tickReach = 0.55; ///< from the frame to a number
constexpr double titleGap = 0.25;

/// The places of 2 to 9 times each power of ten, if they can be told apart.
std::vector<double> minorTicks(const Axis& axis, double length, double em) {
    std::vector<double> places;
    if (axis.logarithmic && length / axis.range.length() > 1.6 * em) {
        for (auto decade = int(std::floor(axis.range.low)); decade < axis.range.high; ++decade) {
            for (int digit = 1; digit < 10; ++digit) {
                places.push_back(decade + std::log10(digit));
            }
        }
    }
    std::erase_if(places, [&](double place) { return !axis.range.contains(place); });
    return places;
}

/// The ticks and the titles that suit a room.
struct FrameLettering {
    FrameLettering(const PlotCanvas& canvas, Axes axes, QSizeF room, QSizeF area)
        : ticks{levelTicks(canvas, axes[0].range, area.width(), 1, axes[0].tickStyle()),
                uprightTicks(canvas, axes[1], area.height())} {
        const std::array lengths{room.width() - 4.5 * canvas.em, room.height() - canvas.em};
        const auto wraps = [&](std::size_t i) { return canvas.widthOf(axes[i].title) > lengths[i]; };
        const bool brief = wraps(0) || wraps(1);
        for (std::size_t i = 0; i < 2; ++i) {
            if (axes[i].lettering != Lettering::Full) {
                titles.push_back(axisTitle(canvas, {}, {}, lengths[i]));
                continue;
            }
            if (brief && axes[i].shortTitle.trimmed().size() > 1 && !axes[i].mixedUnits) {
                axes[i].title = axes[i].shortTitle;
            }
            titles.push_back(axisTitle(canvas, axes[i], ticks[i].offset, lengths[i]));
        }
    }

    std::array<Ticks, 2> ticks;
    std::vector<TextBlock> titles;
};

} // namespace

QMarginsF frameMargins(const PlotCanvas& canvas, const Axes& axes, QSizeF room) {
    const double em = canvas.em;
    QMarginsF margins(0.5 * em, 0.5 * em, 0.6 * em, 0.5 * em);
    // The numbers depend on the area, which depends on the numbers.
    for (int round = 0; round < 3; ++round) {
        const FrameLettering lettering(canvas, axes, room, room.shrunkBy(margins).expandedTo({em, em}));
        const TextBlock &level = lettering.titles[0], &upright = lettering.titles[1];
        if (axes[0].lettering != Lettering::None) {
            margins.setBottom((tickReach + 0.95) * em +
                              (level.lines.empty() ? 0 : 0.1 * em + level.size.height()));
        }
        if (axes[1].lettering != Lettering::None) {
            const double left = tickReach * em + lettering.ticks[1].widestLabel(canvas.metrics) +
                                (upright.lines.empty() ? 0 : titleGap * em + uprightDepth(canvas, upright));
            margins.setLeft(round < 2 ? left : std::max(left, margins.left()));
        }
        // The outermost numbers reach beyond the frame.
        const Range range = axes[0].range;
        const double perUnit = room.shrunkBy(margins).width() / range.length();
        for (const Tick& tick : lettering.ticks[0].marks) {
            const double half = canvas.widthOf(tick.label) / 2 + 0.1 * em;
            margins.setLeft(std::max(margins.left(), half - (tick.place - range.low) * perUnit));
            margins.setRight(std::max(margins.right(), half - (range.high - tick.place) * perUnit));
        }
    }
    return margins;
}

void paintFrame(const PlotCanvas& canvas, const QRectF& room, const QRectF& area, const Axes& axes) {
    const double em = canvas.em;
    const FrameLettering lettering(canvas, axes, room.size(), area.size());
    const Mapping mapping = Mapping::flat(area, axes);
    std::vector<QLineF> grid, ticks;
    for (const std::size_t axis : {0, 1}) {
        const QPointF outwards = axis == 0 ? QPointF(0, em) : QPointF(-em, 0);
        const auto foot = [&](double place) {
            return mapping(axis == 0 ? Point{place, axes[1].range.low} : Point{axes[0].range.low, place});
        };
        for (const double place : minorTicks(axes[axis], axis == 0 ? area.width() : area.height(), em)) {
            ticks.emplace_back(foot(place), foot(place) + 0.55 * tickLength * outwards);
        }
        for (const Tick& tick : lettering.ticks[axis].marks) {
            const QPointF at = foot(tick.place);
            ticks.emplace_back(at, at + tickLength * outwards);
            grid.emplace_back(at, at + (axis == 0 ? QPointF(0, -area.height()) : QPointF(area.width(), 0)));
            const double half = canvas.widthOf(tick.label) / 2;
            QPointF centre =
                at + tickReach * outwards + (axis == 0 ? QPointF(0, 0.42 * em) : QPointF(-half, 0));
            centre.setX(std::min(std::max(centre.x(), room.left() + half), room.right() - half));
            if (axes[axis].lettering != Lettering::None) {
                canvas.write(centre, tick.label, canvas.theme.text);
            }
        }
    }
    QPainter& painter = canvas.painter;
    if (canvas.gridded) {
        painter.setPen(QPen(canvas.gridColour(), frameWidth * em, Qt::SolidLine, Qt::FlatCap));
        painter.drawLines(grid.data(), static_cast<int>(grid.size()));
    }
    painter.setPen(QPen(canvas.theme.text, frameWidth * em, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawLines(ticks.data(), static_cast<int>(ticks.size()));
    const double beyond = frameWidth * em / 2; // so that a map does not cover half of it
    painter.drawRect(area.adjusted(-beyond, -beyond, beyond, beyond));

    const TextBlock &level = lettering.titles[0], &upright = lettering.titles[1];
    const double bottom = area.bottom() + (tickReach + 1.05) * em + level.size.height();
    paintLevelTitle(canvas, level, {room.topLeft(), QPointF(room.right(), bottom)}, area);
    // On a sheet the titles of a column line up.
    const double snug = area.left() - (tickReach + titleGap) * em - uprightDepth(canvas, upright) -
                        lettering.ticks[1].widestLabel(canvas.metrics);
    paintUprightTitle(canvas, upright,
                      canvas.placement && snug < room.left() + 2 * em ? room.left()
                                                                      : std::max(snug, room.left()),
                      room, area);
}

} // namespace chaoslab::ui
