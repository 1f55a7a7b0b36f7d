#include "ui/charts/chart_view.hpp"

#include "ui/access/arrow_keys.hpp"
#include "ui/theme/style.hpp"

#include <QApplication>
#include <QToolTip>
#include <QtEvents>

namespace chaoslab::ui {
namespace {

constexpr double chartZoomStep = 1.25; // for a notch of the wheel, or a key

Range shiftedRange(Range range, double by) {
    return {range.low + by, range.high + by};
}

} // namespace

ChartView::ChartView(Lab& lab, const ChartSpec& spec, QWidget* parent)
    : QWidget(parent), lab_(lab), chart_(spec, lab.appearance(), Chart::Heading::Legend) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    // Qt paints nothing that is hidden or behind a tab, and all the work is in the painting.
    connect(&lab.player(), &Player::advanced, this, qOverload<>(&QWidget::update));
    connect(&lab, &Lab::appearanceChanged, this, [this] {
        chart_.setAppearance(lab_.appearance());
        setZoom(chart_.zoom());
    });
    connect(&lab.document(), &Document::changed, this,
            [this](std::optional<Position> position, bool replaced) {
                // What was zoomed into is gone with another document, and far off after a restart.
                if (replaced || (position && position->time == 0 && chart_.spec().againstTime())) {
                    setZoom({});
                }
            });
    refillTimer_.setSingleShot(true);
    connect(&refillTimer_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    clickTimer_.setSingleShot(true);
    connect(&clickTimer_, &QTimer::timeout, this, [this] { lab_.player().seek(clickedTime_); });
}

void ChartView::setSpec(const ChartSpec& spec) {
    chart_.setSpec(spec);
    pickIsStale_ = true;
    setZoom(chart_.zoom());
}

void ChartView::setLegendShown(bool shown) {
    chart_.setHeading(shown ? Chart::Heading::Legend : Chart::Heading::None);
    update();
}

Camera ChartView::homeCamera() const {
    const std::vector<ChartSpec>& readyMade = lab_.description().charts;
    const auto original = std::ranges::find(readyMade, chart_.spec().id, &ChartSpec::id);
    return original == readyMade.end() ? Camera{} : original->camera;
}

bool ChartView::isFollowing() const {
    return chart_.spec().spatial() ? chart_.spec().camera == homeCamera() : chart_.zoom() == ChartZoom{};
}

void ChartView::follow() {
    if (chart_.spec().spatial() && !isFollowing()) {
        emit cameraWanted(homeCamera());
    }
    setZoom({});
}

void ChartView::setZoom(const ChartZoom& zoom) {
    chart_.setZoom(zoom);
    update();
    emit zoomChanged();
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const std::vector<LegendEntry> legend = chart_.legend().entries();
    const std::optional<Mapping> mapping = chart_.mapping();
    const Medium medium = ExportingWidgets::medium();
    chart_.paint(painter, size(), lab_.recording(), medium);
    if (pointer_ && medium == Medium::Screen) {
        const Plot shown = plot();
        // The search for the nearest point reads the whole run, so it is not repeated for every frame.
        if (std::exchange(pickIsStale_, false) || chart_.spec().againstTime()) {
            pick_ = pickOnChart(chart_, shown, *pointer_);
        } else if (mapping != chart_.mapping()) {
            pick_.reset();
        }
        if (pick_) {
            const ChartCanvas canvas(painter, size(), medium, lab_.appearance());
            paintReadout(canvas, rect(), chart_, shown, *pick_, *pointer_);
        }
    }
    if (!chart_.isComplete()) {
        // While the run plays, its next frame comes sooner than this, and leaves time for the rest of the
        // window.
        refillTimer_.start(lab_.player().isPlaying() ? 50 : 0);
    }
    if (legend != chart_.legend().entries()) {
        emit legendChanged();
    }
}

void ChartView::hover(std::optional<QPointF> at) {
    if (at || pointer_) {
        pointer_ = at;
        pickIsStale_ = true;
        update();
    }
}

void ChartView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && chart_.mapping()) {
        press_ = {event->position(), *chart_.mapping(), chart_.ranges(), chart_.spec().camera};
    }
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton)) {
        endDrag(); // the release may have gone to a menu or another window
    }
    if (press_) {
        drag(event->position());
    } else {
        hover(event->position());
    }
}

void ChartView::drag(QPointF to) {
    const QPointF moved = to - press_->at;
    if (!press_->dragging) {
        if (moved.manhattanLength() < QApplication::startDragDistance() / 2.0) {
            return;
        }
        press_->dragging = true;
        hover({});
        setCursor(Qt::ClosedHandCursor);
        if (chart_.spec().spatial()) {
            lab_.beginGesture();
        }
    }
    if (chart_.spec().spatial()) {
        emit cameraWanted(press_->camera.turned(moved.x(), moved.y()));
        return;
    }
    const Point shift = press_->mapping.placeAt(press_->at) - press_->mapping.placeAt(to);
    ChartZoom zoom{shiftedRange(press_->ranges[0], shift.x), shiftedRange(press_->ranges[1], shift.y)};
    // A drag along time is never quite level. The upright axis goes on fitting the curves unless it is meant.
    if (chart_.spec().againstTime() && !chart_.zoom()[1] &&
        std::abs(moved.y()) < std::max(24.0, std::abs(moved.x()))) {
        zoom[1].reset();
    }
    setZoom(zoom);
}

void ChartView::endDrag() {
    if (const auto press = std::exchange(press_, std::nullopt); press && press->dragging) {
        setCursor(Qt::CrossCursor);
        if (chart_.spec().spatial()) {
            lab_.endGesture();
        }
    }
}

void ChartView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        if (press_ && !press_->dragging) {
            click(press_->at);
        }
        endDrag();
    }
}

void ChartView::click(QPointF at) {
    const std::optional<Pick> pick = pickOnChart(chart_, plot(), at);
    if (pick && isFollowing()) {
        lab_.player().seek(pick->time);
    } else if (pick) {
        // This may be the first half of a double click, which is to return to following and not to seek.
        clickedTime_ = pick->time;
        clickTimer_.start(QApplication::doubleClickInterval());
    }
}

void ChartView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        clickTimer_.stop();
        endDrag();
        follow();
    }
}

void ChartView::wheelEvent(QWheelEvent* event) {
    constexpr double notch = 120;
    const QPoint turned = event->angleDelta(); // some platforms turn it sideways while Shift is held
    if (const double notches = (turned.y() != 0 ? turned.y() : turned.x()) / notch; notches != 0) {
        zoomAt(event->position(), std::pow(chartZoomStep, notches), event->modifiers());
    }
}

void ChartView::zoomAt(QPointF at, double factor, Qt::KeyboardModifiers modifiers) {
    if (!chart_.mapping() || press_) {
        return;
    }
    hover({});
    const ChartSpec& spec = chart_.spec();
    if (spec.spatial()) {
        if (const Camera camera = spec.camera.zoomed(factor); camera != spec.camera) {
            lab_.continueGesture(this);
            emit cameraWanted(camera);
        }
        return;
    }
    const QRectF area = chart_.mapping()->area;
    const bool uprightOnly = at.x() < area.left() || modifiers.testFlag(Qt::ShiftModifier);
    const bool levelOnly = !uprightOnly && (at.y() > area.bottom() || spec.againstTime());
    const bool tied = chart_.keepsAspect();
    const std::array wanted{tied || !uprightOnly, tied || !levelOnly};
    const std::array shares{(at.x() - area.left()) / area.width(), (area.bottom() - at.y()) / area.height()};
    ChartZoom zoom = chart_.zoom();
    for (std::size_t axis = 0; axis < 2; ++axis) {
        if (wanted[axis]) {
            // Several notches may arrive between two frames.
            const Range range = zoom[axis].value_or(chart_.ranges()[axis]);
            zoom[axis] = zoomedRange(range, range.low + std::clamp(shares[axis], 0.0, 1.0) * range.length(),
                                     1 / factor, plot().axes[axis].graduation);
        }
    }
    setZoom(zoom);
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    const QPointF middle = chart_.mapping() ? chart_.mapping()->area.center() : QPointF();
    if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Equal) {
        zoomAt(middle, chartZoomStep, {});
    } else if (event->key() == Qt::Key_Minus) {
        zoomAt(middle, 1 / chartZoomStep, {});
    } else if (event->key() == Qt::Key_0) {
        follow();
    } else if (const QPointF way = panDirection(*event); !way.isNull() && chart_.mapping() && !press_) {
        press_ = {middle, *chart_.mapping(), chart_.ranges(), chart_.spec().camera};
        drag(middle + (chart_.spec().spatial() ? 15 : -30) * way);
        endDrag();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void ChartView::leaveEvent(QEvent* /*event*/) {
    hover({});
}

void ChartView::hideEvent(QHideEvent* /*event*/) {
    endDrag();
}

bool ChartView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return claimPlotKey(*event) || QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString text = explanationAt(help->pos());
    // Below the chart, since the values are read out beside the pointer.
    QToolTip::showText(mapToGlobal(QPoint(0, height())), text.isEmpty() ? text : plainTooltip(text), this);
    return true;
}

QString ChartView::explanationAt(QPointF at) const {
    const std::optional<double> trusted = lab_.recording().trustedUntil();
    const std::optional<Mapping>& mapping = chart_.mapping();
    if (!trusted || !mapping || !chart_.spec().againstTime() || !mapping->shows(at) ||
        at.x() < (*mapping)({*trusted}).x() - 4) {
        return {};
    }
    return tr("Until t = %1 this is the trajectory from these starting values. In the shaded part, chaos has "
              "magnified tiny errors of the computation so much that it is only a typical one.")
        .arg(toQString(withUnit(fixedNumber(*trusted, 1), lab_.description().timeUnit)));
}

} // namespace chaoslab::ui
