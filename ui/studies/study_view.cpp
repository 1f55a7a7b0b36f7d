#include "ui/studies/study_view.hpp"

#include "ui/access/arrow_keys.hpp"
#include "ui/charts/readout.hpp"
#include "ui/lab/lab.hpp"
#include "ui/theme/style.hpp"

#include <QApplication>
#include <QToolTip>
#include <QtEvents>

namespace chaoslab::ui {

StudyView::StudyView(Lab& lab) : lab_(lab), figure_(plot_, lab.appearance()) {
    setAccessibleName(tr("Plot of the study"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setCursor(Qt::CrossCursor);
    setMinimumSize(240, 160);
    clickDelay_.setSingleShot(true);
    connect(&clickDelay_, &QTimer::timeout, this, [this] { emit picked(clicked_); });
    pause_.setSingleShot(true);
    pause_.setInterval(250);
    connect(&pause_, &QTimer::timeout, this, &StudyView::settle);
    connect(&lab, &Lab::appearanceChanged, this, &StudyView::renewFigure);
}

void StudyView::setPlot(StudyPlot plot) {
    plot_ = std::make_shared<StudyPlot>(std::move(plot));
    std::vector<std::string> words = plot_->caveats;
    std::ranges::transform(plot_->findings, std::back_inserter(words), &Readout::text);
    setAccessibleDescription(toQString(joined(words, "\n")));
    renewFigure();
}

void StudyView::renewFigure() {
    figure_.setPlot(plot_, lab_.appearance());
    update();
}

void StudyView::showRegion(std::optional<StudyRegion> region) {
    pause_.stop();
    region_ = region;
    figure_.setRegion(region_, StudyFigure::Redraw::Exact);
    update();
}

void StudyView::setMark(std::optional<Point> mark) {
    mark_ = mark;
    update();
}

ExportSource StudyView::source(const QString& name) const {
    return {.name = name,
            .figure =
                [plot = plot_, region = region_](const Appearance& appearance) {
                    return std::make_unique<StudyFigure>(plot, appearance, region);
                },
            .shownSize = size(),
            .moves = false};
}

std::optional<StudyPick> StudyView::pickAt(QPointF at) const {
    if (!frame() || !frame()->mapping.shows(at)) {
        return std::nullopt;
    }
    const StudyFrame& shown = *frame();
    StudyPick pick{shown.valuesAt(at)};
    if (const std::optional<StudyMap>& map = plot_->map; map && !map->cells.empty()) {
        const std::optional<int> column = cellHolding(pick.point.x, map->x, map->columns);
        const std::optional<int> row = cellHolding(pick.point.y, map->y, map->rows);
        if (!column || !row) {
            return std::nullopt;
        }
        const auto centre = [](Range ends, int index, int count) {
            return std::lerp(ends.low, ends.high, index / std::max(1.0, count - 1.0));
        };
        return StudyPick{{centre(map->x, *column, map->columns), centre(map->y, *row, map->rows)},
                         {},
                         map->cells[std::size_t(*row) * map->columns + *column]};
    }
    constexpr double reach = 5;
    const Range strip{shown.valuesAt(at - QPointF(reach, 0)).x, shown.valuesAt(at + QPointF(reach, 0)).x};
    double nearest = infinity;
    for (std::size_t i = 0; i < plot_->traces.size(); ++i) {
        const StudyTrace& trace = plot_->traces[i];
        for (const Point& point : trace.points) {
            if (trace.joined || strip.contains(point.x)) {
                const QPointF offset = shown(point) - at;
                // A curve is read at the pointer's abscissa, however far above or below it passes.
                const double distance = std::hypot(offset.x(), offset.y() / (trace.joined ? 10 : 1));
                if (distance < nearest && (trace.joined || distance <= reach) &&
                    shown.mapping.shows(at + offset)) {
                    nearest = distance;
                    pick = {point, i};
                }
            }
        }
    }
    return pick;
}

std::vector<LegendEntry> StudyView::readout(const StudyPick& pick) const {
    const AxisRanges places = shownPlaces();
    std::vector<LegendEntry> lines{{frame()->x.reading(pick.point.x, places[0])},
                                   {frame()->y.reading(pick.point.y, places[1])}};
    const Theme& theme = lab_.appearance().theme;
    if (pick.cell) {
        const StudyMap& map = *plot_->map;
        const StudyScale scale(map.colour, lab_.appearance().angles);
        const Range ends = scale.places(map.colour.range);
        const bool named = std::isnan(*pick.cell) && !map.missingMeans.empty();
        lines.push_back(
            {named ? toQString(map.missingMeans) : scale.reading(*pick.cell, ends),
             cellColour(std::clamp((scale.place(*pick.cell) - ends.low) / ends.length(), 0.0, 1.0), theme)});
    } else if (pick.trace) {
        lines[0].colour = lines[1].colour = traceColour(*pick.trace, theme);
        if (const std::string& name = plot_->traces[*pick.trace].name; !name.empty()) {
            lines.insert(lines.begin(), {toQString(name)});
        }
    }
    return lines;
}

void StudyView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    figure_.paint(painter, size(), lab_.recording(), ExportingWidgets::medium());
    const ChartCanvas canvas(painter, size(), Medium::Screen, lab_.appearance());
    const auto ring = [&](Point point, double radius, const QColor& colour) {
        if (const QPointF at = (*frame())(point); frame()->mapping.shows(at)) {
            painter.setBrush(Qt::NoBrush);
            for (const QPen& pen : {QPen(canvas.theme.panel, 4.5), QPen(colour, 2)}) {
                painter.setPen(pen);
                painter.drawEllipse(at, radius, radius);
            }
        }
    };
    if (mark_ && frame()) {
        ring(*mark_, 7, canvas.theme[Ink::Heat]);
    }
    if (const auto pick = pointer_ && !dragging_ ? pickAt(*pointer_) : std::nullopt) {
        if (pick->trace) {
            ring(pick->point, 4, canvas.theme.text);
        }
        paintReadoutCard(canvas, rect(), readout(*pick), *pointer_);
    }
}

/// Up to date even if several moves come between two paintings.
AxisRanges StudyView::shownPlaces() const {
    const StudyRegion region = region_.value_or(StudyRegion{plot_->x.range, plot_->y.range});
    return {frame()->x.places(region.x), frame()->y.places(region.y)};
}

void StudyView::moveTo(const AxisRanges& places) {
    const auto values = [](const StudyScale& scale, Range range) {
        return Range{scale.value(range.low), scale.value(range.high)};
    };
    region_ = {values(frame()->x, places[0]), values(frame()->y, places[1])};
    figure_.setRegion(region_, StudyFigure::Redraw::Stretched);
    pause_.start();
    update();
}

void StudyView::pan(QPointF by) {
    const auto shifted = [](Range range, double share) {
        return Range{range.low + share * range.length(), range.high + share * range.length()};
    };
    const AxisRanges places = shownPlaces();
    const QRectF& area = frame()->mapping.area;
    moveTo({shifted(places[0], -by.x() / area.width()), shifted(places[1], by.y() / area.height())});
}

void StudyView::zoomAbout(QPointF at, double notches) {
    if (frame()) {
        const AxisRanges places = shownPlaces();
        const QRectF& area = frame()->mapping.area;
        const Point pivot = Mapping::flat(area, places[0], places[1]).placeAt(at);
        // Beside an axis, only that one is zoomed.
        const double factor = std::pow(1.25, -notches);
        moveTo(
            {zoomedRange(places[0], pivot.x, at.x() < area.left() ? 1 : factor, frame()->x.axis().graduation),
             zoomedRange(places[1], pivot.y, at.y() > area.bottom() ? 1 : factor,
                         frame()->y.axis().graduation)});
    }
}

void StudyView::settle() {
    figure_.setRegion(region_, StudyFigure::Redraw::Exact);
    update();
    if (region_ && !dragging_) {
        emit zoomed(StudyRegion(*region_));
    }
}

bool StudyView::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* asked = static_cast<QHelpEvent*>(event);
        const QString help = figure_.helpAt(asked->pos());
        QToolTip::showText(asked->globalPos(), help.isEmpty() ? help : plainTooltip(help), this);
        return true;
    }
    return claimPlotKey(*event) || QWidget::event(event);
}

void StudyView::wheelEvent(QWheelEvent* event) {
    zoomAbout(event->position(), event->angleDelta().y() / double(QWheelEvent::DefaultDeltasPerStep));
}

void StudyView::keyPressEvent(QKeyEvent* event) {
    const QPointF middle = frame() ? frame()->mapping.area.center() : QPointF();
    if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Equal || event->key() == Qt::Key_Minus) {
        zoomAbout(middle, event->key() == Qt::Key_Minus ? -1 : 1);
    } else if (event->key() == Qt::Key_0) {
        emit wholeRequested();
    } else if (const auto pick = pickAt(middle); pick && isEnterKey(event->key())) {
        emit picked(*pick);
    } else if (const QPointF way = panDirection(*event); !way.isNull() && frame()) {
        pan(-40 * way);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void StudyView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        grabbedAt_ = event->position();
    }
}

void StudyView::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    if (grabbedAt_ && frame()) {
        const QPointF moved = *pointer_ - *grabbedAt_;
        dragging_ = dragging_ || moved.manhattanLength() >= QApplication::startDragDistance();
        if (dragging_) {
            grabbedAt_ = pointer_;
            pan(moved);
        }
    }
    update();
}

void StudyView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !std::exchange(grabbedAt_, {})) {
        return;
    }
    if (std::exchange(dragging_, false)) {
        pause_.start();
    } else if (const auto pick = pickAt(event->position())) {
        clicked_ = *pick;
        clickDelay_.start(region_ ? QApplication::doubleClickInterval() : 0);
    }
}

void StudyView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    clickDelay_.stop();
    emit wholeRequested();
}

void StudyView::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    update();
}

} // namespace chaoslab::ui
