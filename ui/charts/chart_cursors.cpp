#include "ui/charts/chart_cursors.hpp"

#include "ui/charts/chart_panels.hpp"
#include "ui/widgets/keys.hpp"
#include "ui/widgets/number_field.hpp"

#include <QLabel>
#include <QLayout>

namespace chaoslab::ui {

ChartCursors::ChartCursors(Lab& lab, ChartPanels& charts, QObject* parent) : QObject(parent), lab_(lab) {
    for (ChartPanel* panel : charts.panels()) {
        equip(&panel->view());
    }
    connect(&charts, &ChartPanels::panelAdded, this, [this](ChartPanel* panel) { equip(&panel->view()); });
    connect(&lab.document(), &Document::changed, this,
            [this](std::optional<Position> /*position*/, bool replaced) {
                if (replaced && shown_) {
                    emit dismissed(); // they stood on moments of another run
                }
            });
}

void ChartCursors::equip(ChartView* view) {
    QLabel* caption = plainLabel("");
    caption->setObjectName("cursor-reading");
    caption->setContentsMargins(10, 0, 4, 3);
    caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    caption->setTextInteractionFlags(Qt::TextSelectableByMouse);
    view->parentWidget()->layout()->addWidget(caption);
    overlays_.append(new CursorOverlay(lab_, *this, *view, *caption));
}

/// Those whose charts can be seen.
QList<CursorOverlay*> ChartCursors::overlaysOnDisplay() {
    overlays_.removeAll(nullptr);
    QList<CursorOverlay*> overlays(overlays_.begin(), overlays_.end());
    overlays.removeIf([](const CursorOverlay* overlay) { return overlay->view().visibleRegion().isEmpty(); });
    return overlays;
}

void ChartCursors::setShown(bool shown) {
    shown_ = shown;
    if (shown) {
        placeAfresh();
    }
    emit changed();
    for (const CursorOverlay* overlay : overlaysOnDisplay()) {
        if (overlay->isVisible()) {
            overlay->handles().front()->setFocus();
            return;
        }
    }
}

/// At the thirds of what the first chart against time shows of the run.
void ChartCursors::placeAfresh() {
    const double now = lab_.recording().time();
    Range shown{0, now > 0 ? now : 3};
    for (const CursorOverlay* overlay : overlaysOnDisplay()) {
        if (const Chart& chart = overlay->view().chart(); chart.spec().againstTime() && chart.mapping()) {
            shown = chart.mapping()->axes[0].range;
            shown.high = now > shown.low + shown.length() / 20 ? std::min(shown.high, now) : shown.high;
            break;
        }
    }
    const SampleGrid& grid = lab_.recording().main().history.grid();
    samples_ = {grid.from(shown.low + shown.length() / 3), grid.from(shown.high - shown.length() / 3)};
}

void ChartCursors::moveTo(std::size_t cursor, SampleIndex sample) {
    samples_.at(cursor) = std::max<SampleIndex>(sample, 0);
    emit changed();
}

CursorOverlay::CursorOverlay(Lab& lab, ChartCursors& cursors, ChartView& view, QLabel& caption)
    : OverlayWidget(&view), lab_(lab), cursors_(cursors), view_(view), caption_(caption) {
    for (const std::size_t cursor : {0, 1}) {
        const DragHandle* handle =
            addHandle(cursor == 0 ? tr("Cursor A") : tr("Cursor B"),
                      tr("Drag it, or use the arrow keys. Enter goes to the next peak, %1 turns "
                         "snapping off, and Delete puts the cursors away.")
                          .arg(controlKeyName()));
        connect(handle, &DragHandle::dragged, this,
                [this, cursor](QPointF to, bool snapping) { drag(cursor, to, snapping); });
        connect(handle, &DragHandle::hopped, this, [this, cursor](int direction) { hop(cursor, direction); });
        connect(handle, &DragHandle::stepped, this, [this, cursor](QPoint by) {
            cursors_.moveTo(cursor, cursors_.samples()[cursor] + by.x() - by.y());
        });
    }
    connect(this, &OverlayWidget::dismissed, &cursors, &ChartCursors::dismissed);
    connect(&cursors, &ChartCursors::changed, this, &CursorOverlay::follow);
    connect(&view, &ChartView::zoomChanged, this,
            &CursorOverlay::follow); // as it does with the spec and the units
    connect(&lab.player(), &Player::advanced, this, &CursorOverlay::follow);
    follow();
}

void CursorOverlay::follow() {
    const bool wanted = cursors_.isShown() && !view_.chart().spec().spatial();
    if (wanted == isHidden()) {
        setVisible(wanted);
    }
    caption_.setVisible(wanted);
    view_.setCursors(wanted ? std::optional(cursors_.samples()) : std::nullopt);
    if (wanted) {
        const QStringList lines = cursorLines(view_.content(), cursors_.samples());
        caption_.setText(cursorCaption(lines));
        for (DragHandle* handle : handles()) {
            handle->setAccessibleDescription(lines.join('\n'));
        }
        update();
    }
}

void CursorOverlay::drag(std::size_t cursor, QPointF to, bool snapping) {
    const ChartContent shown = view_.content();
    const std::optional<Mapping>& mapping = view_.mapping();
    if (!mapping) {
        return;
    }
    const QRectF area = mapping->area;
    to = {std::clamp(to.x(), area.left(), area.right()), std::clamp(to.y(), area.top(), area.bottom())};
    const std::optional<Pick> pick = pickOnChart(view_.chart(), shown, to);
    if (!pick) {
        return;
    }
    const SampleIndex picked = lab_.recording().main().history.grid().from(pick->time);
    SampleIndex sample = picked;
    double nearest = snapping && view_.chart().spec().againstTime() ? em() / 4 : 0;
    for (const Curve& curve : mainCurves(shown)) {
        for (const int direction : {-1, 1}) {
            if (const auto peak = nextPeak(curve, picked - direction, direction)) {
                if (const double distance = std::abs((*mapping)(curve.at(*peak)).x() - to.x());
                    distance < nearest) {
                    nearest = distance;
                    sample = *peak;
                }
            }
        }
    }
    cursors_.moveTo(cursor, sample);
}

void CursorOverlay::hop(std::size_t cursor, int direction) {
    const std::vector<Curve> curves = mainCurves(view_.content());
    if (const auto peak =
            curves.empty() ? std::nullopt : nextPeak(curves.front(), cursors_.samples()[cursor], direction)) {
        cursors_.moveTo(cursor, *peak);
    }
}

CursorMarks CursorOverlay::marks() const {
    return {view_.chart(), mainCurves(view_.content()), cursors_.samples(), em(),
            static_cast<double>(width())};
}

void CursorOverlay::placeHandles() {
    // Large type must leave the chart some room. The panel's size does not depend on the caption, as the
    // view's does.
    const QSizeF room = caption_.parentWidget()->size();
    QFont type = plotFont(room);
    type.setPixelSize(
        std::max(type.pixelSize(), plotFont(0.75 * room, lab_.appearance().textScale).pixelSize()));
    setFont(type);
    caption_.setFont(type);
    const std::optional<Mapping>& mapping = view_.mapping();
    for (std::size_t cursor = 0; cursor < 2 && mapping; ++cursor) {
        const QPointF anchor = marks().anchorOf(cursor);
        placedFor_ = mapping->area;
        const double reach = 0.4 * em();
        const double drop = view_.chart().spec().againstTime() ? mapping->area.height() : reach;
        QPainterPath flag, pole;
        flag.addRect(marks().flagOf(cursor).adjusted(-2, -2, 2, 2));
        pole.addRect(anchor.x() - reach, anchor.y() - 2, 2 * reach, drop + 2);
        handles()[cursor]->setPlace(anchor, flag.united(pole));
    }
    update();
}

void CursorOverlay::paintEvent(QPaintEvent* /*event*/) {
    const std::optional<Mapping>& mapping = view_.mapping();
    if (!mapping) {
        return;
    }
    const Theme& theme = lab_.appearance().theme;
    const CursorMarks shown = marks();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const std::size_t cursor : {0, 1}) {
        if (shown.anchorOf(cursor) != handles()[cursor]->anchor() || mapping->area != placedFor_) {
            placeHandlesSoon();
        }
        if (handles()[cursor]->hasFocus()) {
            painter.setPen(QPen(theme.accent, 2));
            painter.setBrush(theme.panel);
            painter.drawRoundedRect(shown.flagOf(cursor).adjusted(-3, -3, 3, 3), 4, 4);
        }
    }
    shown.paint(painter, theme);
}

} // namespace chaoslab::ui
