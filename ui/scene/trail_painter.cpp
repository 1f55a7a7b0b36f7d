#include "ui/scene/trail_painter.hpp"

#include "ui/scene/pixel_painter.hpp"

namespace chaoslab::ui {
namespace {

/// How many samples of trail fit comfortably into a frame.
constexpr double trailSamplesInAFrame = 1200;

/// Draws a trail in short pieces of one colour each: a gradient pen costs several times as much.
class TrailPen {
public:
    /// Lines go straight into `pixels`, if it is given those that the painter paints on.
    TrailPen(QPainter& painter, const TrailStyle& style, double fadedAt, PixelPainter* pixels = nullptr)
        : painter_(painter), pixels_(pixels), style_(style), fadedAt_(fadedAt) {}

    void add(Point world, double time) {
        if (leadTo(world, time)) {
            addPlace(world, time);
        }
    }

    void add(const Track& track, SampleIndex first, SampleIndex end) {
        for (SampleIndex index = first; index < end; ++index) {
            if (track.jumpsTo(index)) {
                flush();
            }
            add(style_.tracer(track.history, index), track.history.grid().timeOf(index));
        }
    }

    /// Ends the line exactly here, however short the last stride.
    void finishAt(Point world) {
        if (style_.stroke == Stroke::Lines && leadTo(world, time_)) {
            piece_.append(style_.viewport.toScreen(world));
        }
        flush();
    }

    void flush() {
        if (piece_.isEmpty()) {
            return;
        }
        const double youth = 1 - std::clamp((fadedAt_ - time_) / style_.length, 0.0, 1.0);
        const QColor colour =
            withOpacity(alongRamp(style_.ramp, style_.viewport.across(piece_[piece_.size() / 2])),
                        youth * std::sqrt(youth));
        if (style_.stroke == Stroke::Dots) {
            painter_.setPen(QPen(colour, style_.width, Qt::SolidLine, Qt::RoundCap));
            painter_.drawPoints(piece_);
        } else if (pixels_) {
            pixels_->drawPolyline({piece_.constData(), static_cast<std::size_t>(piece_.size())}, style_.width,
                                  colour.rgba());
        } else {
            // Ends that overlap hide the seams, but show as beads where translucent colours add up.
            const Qt::PenCapStyle cap = std::isinf(style_.length) ? Qt::SquareCap : Qt::FlatCap;
            painter_.setPen(QPen(colour, style_.width, Qt::SolidLine, cap, Qt::BevelJoin));
            painter_.drawPolyline(piece_);
        }
        piece_.clear();
        covered_ = 0;
    }

private:
    /// Breaks the line, or turns its corner, as the way to this place calls for. Returns whether it exists.
    bool leadTo(Point world, double time) {
        const Point from = std::exchange(last_, world);
        const bool exists = std::isfinite(world.length());
        if (!exists || style_.tracer.wrapsBetween(from, world)) {
            flush();
        } else if (style_.tracer.isCobweb() && style_.stroke == Stroke::Lines && !piece_.isEmpty() &&
                   world != from) {
            addPlace({world.x, from.y}, time);
        }
        return exists;
    }

    void addPlace(Point world, double time) {
        const QPointF point = style_.viewport.toScreen(world);
        const double stride = piece_.isEmpty() ? infinity : (point - piece_.back()).manhattanLength();
        if (style_.stroke == Stroke::Lines && stride < 2) {
            return;
        }
        covered_ += piece_.isEmpty() ? 0 : stride;
        time_ = time;
        if (piece_.size() >= 2 && (covered_ > 70 || piece_.size() >= 24)) {
            // Cut in the middle of a segment, where two flat ends meet without a wedge between them.
            const QPointF cut = (piece_.back() + point) / 2;
            if (style_.stroke == Stroke::Lines) {
                piece_.append(cut);
            }
            flush();
            if (style_.stroke == Stroke::Lines) {
                piece_.append(cut);
            }
        }
        piece_.append(point);
    }

    QPainter& painter_;
    PixelPainter* pixels_;
    const TrailStyle& style_;
    double fadedAt_;
    double time_ = infinity;
    Point last_{missing, missing};
    double covered_ = 0;
    QPolygonF piece_;
};

void paintUpToThePresent(const SceneCanvas& canvas, const Track& track, const TrailStyle& style,
                         SampleIndex first) {
    TrailPen pen(canvas.painter, style, track.frame.time);
    pen.add(track, std::max(first, track.history.begin()), track.pastEnd());
    const bool gap = track.pastEnd() != track.history.grid().after(track.frame.time); // not yet refilled
    if (gap || track.jumpsAfter(track.pastEnd() - 1, track.frame.time)) {
        pen.flush();
    } else {
        pen.finishAt(style.tracer(track.present()));
    }
}

} // namespace

bool TrailPainter::paint(const SceneCanvas& canvas, const Track& track, const TrailStyle& style,
                         double share) {
    const double now = track.frame.time;
    const SampleIndex end = track.pastEnd();
    const SampleIndex first =
        std::clamp(track.history.grid().from(now - style.length), track.history.begin(), end);
    const auto quota = static_cast<SampleIndex>(trailSamplesInAFrame * share);
    const bool fades = std::isfinite(style.length);
    const bool onScreen = canvas.medium == Medium::Screen;
    const bool hugeLayer = canvas.size.width() * canvas.size.height() * std::pow(canvas.density(), 2) > 2e7;
    constexpr SampleIndex mostAsShapes = 10'000;
    if ((canvas.medium == Medium::Vector && end - first <= mostAsShapes) || hugeLayer) {
        paintUpToThePresent(canvas, track, style, first);
        return true;
    }

    dropStaleLayers(canvas, track, style, first);
    if (!shown_ || (fades && (end - first <= quota || !onScreen))) {
        next_.reset();
        startLayer(shown_, canvas, first, now);
    } else if (fades && (next_ || shown_->fadedAt != now)) {
        if (!next_) {
            startLayer(next_, canvas, first, now);
        }
        // It must gain on the present, however fast that runs.
        extend(*next_, track, quota + end - shown_->end);
        if (next_->end == end) {
            shown_ = std::exchange(next_, std::nullopt);
        }
    }
    extend(*shown_, track, onScreen ? 5 * quota : end);
    canvas.painter.drawImage(QRectF({}, QSizeF(shown_->image.size()) / shown_->density),
                             canvas.medium == Medium::Vector ? compactLayer(shown_->image) : shown_->image);
    paintUpToThePresent(canvas, track, style, std::max({shown_->end - 1, end - quota, first}));
    return shown_->end == end && (!fades || shown_->fadedAt == now);
}

void TrailPainter::dropStaleLayers(const SceneCanvas& canvas, const Track& track, const TrailStyle& style,
                                   SampleIndex first) {
    const SampleIndex valid = std::min(track.history.intactSince(revision_), track.pastEnd());
    for (std::optional<Layer>* layer : {&shown_, &next_}) {
        if (*layer && (style != style_ || (*layer)->end > valid || (*layer)->first > first ||
                       (*layer)->end < first || (*layer)->density != canvas.density())) {
            layer->reset();
        }
    }
    style_ = style;
    revision_ = track.history.revision();
}

void TrailPainter::startLayer(std::optional<Layer>& layer, const SceneCanvas& canvas, SampleIndex first,
                              double time) {
    QImage image = layer ? std::move(layer->image) : QImage();
    clearLayer(image, canvas.size, canvas.density());
    layer = Layer{std::move(image), canvas.density(), first, first, time};
}

void TrailPainter::extend(Layer& layer, const Track& track, SampleIndex most) const {
    const SampleIndex end = std::min(track.pastEnd(), layer.end + most);
    if (end <= layer.end) {
        return;
    }
    PixelPainter pixels(layer.image, layer.density);
    QPainter painter(&layer.image);
    painter.scale(layer.density, layer.density);
    painter.setRenderHint(QPainter::Antialiasing);
    // Qt 6.4 shares out every translucent stroke among threads, at many times its cost, unless it replaces.
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    TrailPen pen(painter, *style_, layer.fadedAt, &pixels);
    const bool joinsOn =
        style_->stroke == Stroke::Lines && layer.end > std::max(layer.first, track.history.begin());
    pen.add(track, layer.end - (joinsOn ? 1 : 0), end);
    pen.finishAt(style_->tracer(track.history, end - 1));
    layer.end = end;
}

} // namespace chaoslab::ui
