#include "ui/charts/drawing/path_layer.hpp"

namespace chaoslab::ui {
namespace {

double pathWidth(const PlotCanvas& canvas) {
    return (canvas.onPaper ? 0.55 : 0.8) * canvas.lineWidth;
}

/// Where the rest is faint, the latest samples are drawn in full colour, so that the motion can be followed.
void paintLatest(const PlotCanvas& canvas, const Curve& curve, const Mapping& mapping, const ChartSpec& spec,
                 double opacityOfRest) {
    const SampleIndex count = opacityOfRest < 0.6 && !canvas.onPaper ? 80 : 2;
    const SampleRange past = curve.pastSince(curve.track->frame.time - spec.span);
    CurveShapes latest(canvas, mapping, spec.stroke, curve.colour);
    curve.trace(latest, {std::max(past.from, past.to - count), past.to});
    curve.traceToPresent(latest);
    latest.paint(canvas, pathWidth(canvas));
}

/// Without the rounding that premultiplied colours have, which would swell a file.
QImage inOneColour(const QImage& shaded, const QColor& colour) {
    QImage plain(shaded.size(), QImage::Format_ARGB32);
    const std::span from(reinterpret_cast<const QRgb*>(shaded.constBits()),
                         std::size_t(shaded.width()) * shaded.height());
    std::ranges::transform(from, reinterpret_cast<QRgb*>(plain.bits()),
                           [rgb = colour.rgb() & RGB_MASK](QRgb pixel) { return (pixel & ~RGB_MASK) | rgb; });
    return plain;
}

/// The small squares of a chart that a curve has entered.
class VisitedCells {
public:
    explicit VisitedCells(const QRectF& area)
        : corner_(area.topLeft()), side_(std::sqrt(area.width() * area.height()) / 130),
          columns_(cellAlong(area.width()) + 1), cells_(columns_ * (cellAlong(area.height()) + 1)) {}

    void visit(const CurveShapes& shapes) {
        for (const QPolygonF& strand : shapes.shapes()) {
            for (const QPointF at : strand) {
                auto cell =
                    cells_[cellAlong(at.y() - corner_.y()) * columns_ + cellAlong(at.x() - corner_.x())];
                count_ += cell ? 0 : 1;
                cell = true;
            }
        }
    }

    [[nodiscard]] double area() const { return double(count_) * side_ * side_; }

private:
    [[nodiscard]] std::size_t cellAlong(double length) const {
        return static_cast<std::size_t>(std::max(0.0, length) / side_);
    }

    QPointF corner_;
    double side_;
    std::size_t columns_;
    std::vector<bool> cells_;
    std::size_t count_ = 0;
};

} // namespace

bool PathLayer::paint(const PlotCanvas& canvas, const Curve& curve, const Mapping& mapping,
                      const ChartSpec& spec, QDeadlineTimer deadline) {
    using enum DensityImage::Deposit;
    const History& history = curve.history();
    // An edit replaces the sample at its time, which would leave no way to take its ink back. So the last
    // sample stays out of the image.
    const SampleIndex end = std::max(history.begin(), curve.track->pastEnd() - 2);
    const SampleRange wanted{std::min(history.grid().from(curve.track->frame.time - spec.span), end), end};
    const double fineness = canvas.layerFineness(mapping.area);
    const Setting setting{curve.readings, mapping, spec.stroke, fineness, pathWidth(canvas)};
    if (setting != setting_ || !canBecome(wanted, history)) {
        setting_ = setting;
        density_.reset((mapping.area.size() * fineness).toSize().expandedTo({1, 1}));
        drawn_ = {end, end};
    }
    revision_ = history.revision();

    if (drawn_.from < wanted.from) {
        deposit(curve, {std::exchange(drawn_.from, wanted.from), wanted.from}, Remove);
    }
    deposit(curve, {end, drawn_.to}, Remove);
    deposit(curve, {drawn_.to, end}, Add);
    drawn_.to = end;
    const SampleIndex oldest = std::max(wanted.from, history.begin());
    for (bool first = true; drawn_.from > oldest && (first || !deadline.hasExpired()); first = false) {
        constexpr SampleIndex batch = 2048;
        const SampleRange older{std::max(oldest, drawn_.from - batch), drawn_.from};
        deposit(curve, older, Add);
        drawn_.from = older.from;
    }

    const QImage& shaded = density_.shaded(curve.colour, spec.translucent);
    canvas.drawLayer(mapping.area,
                     canvas.medium == Medium::Vector ? inOneColour(shaded, curve.colour) : shaded);
    paintLatest(canvas, curve, mapping, spec, density_.singleOpacity());
    return drawn_.from <= oldest;
}

/// Whether the samples that differ are still held as they were drawn, and few enough for one frame.
bool PathLayer::canBecome(SampleRange wanted, const History& history) const {
    constexpr SampleIndex mostChanges = 20'000;
    const SampleIndex dropped = std::max<SampleIndex>(0, wanted.from - drawn_.from);
    return drawn_.to < history.intactSince(revision_) && drawn_.to >= history.begin() &&
           (dropped == 0 || drawn_.from >= history.begin()) && wanted.from <= drawn_.to &&
           wanted.to >= drawn_.from && dropped + std::abs(wanted.to - drawn_.to) <= mostChanges;
}

void PathLayer::deposit(const Curve& curve, SampleRange samples, DensityImage::Deposit deposit) {
    if (samples.size() <= 0) {
        return;
    }
    const Mapping& mapping = setting_.mapping;
    const double width = setting_.width * setting_.scale;
    const auto pixel = [&](QPointF at) { return (at - mapping.area.topLeft()) * setting_.scale; };
    Point next = curve.at(samples.from);
    for (SampleIndex i = samples.from; i < samples.to; ++i) {
        const Point place = std::exchange(next, curve.at(i + 1));
        if (setting_.stroke == Stroke::Lines) {
            const float dither = float((i * 159) & 255) / 256; // 159/256 is close to the golden ratio
            curve.join(curve.track->jumpsTo(i + 1) ? Point{missing} : place, next, [&](Point a, Point b) {
                if (const auto line = mapping.line(a, b)) {
                    density_.line({pixel(line->p1()), pixel(line->p2())}, width, dither, deposit);
                }
            });
        } else if (const QPointF at = mapping(place); mapping.shows(at)) {
            // A system at rest would pile its dots on one spot until all others faded.
            const QPointF following = mapping(next);
            if (!mapping.shows(following) || (4 * at).toPoint() != (4 * following).toPoint()) {
                density_.dot(pixel(at), width * CurveShapes::dotDiameter, deposit);
            }
        }
    }
}

void paintWholePath(const PlotCanvas& canvas, const Curve& curve, const Mapping& mapping,
                    const ChartSpec& spec, SampleIndex mostAsShapes) {
    const SampleRange past = curve.pastSince(curve.track->frame.time - spec.span);
    const bool dots = spec.stroke == Stroke::Dots;
    if (past.size() > (dots ? mostAsShapes / 5 : mostAsShapes)) {
        PathLayer().paint(canvas, curve, mapping, spec, QDeadlineTimer::Forever);
        return;
    }
    // A line does not darken where it crosses itself, only where it crosses another: so it goes in pieces,
    // unless dashes must run along it.
    const SampleIndex pieceSize = curve.pattern == Pattern() ? 48 : past.size();
    const double width = pathWidth(canvas);
    std::vector<CurveShapes> pieces;
    VisitedCells visited(mapping.area);
    double ink = 0;
    for (SampleIndex from = past.from; from < past.to; from += pieceSize) {
        CurveShapes& piece = pieces.emplace_back(canvas, mapping, spec.stroke, curve.colour, curve.pattern);
        curve.trace(piece, {from, std::min(from + pieceSize + (dots ? 0 : 1), past.to)});
        visited.visit(piece);
        const double count = piece.shapes().empty() ? 0 : double(piece.shapes().front().size());
        ink += width * (dots ? count * width * CurveShapes::dotDiameter : piece.length());
    }
    const double passes = ink / std::max(visited.area(), mapping.area.width() * mapping.area.height() / 8);
    const double opacity =
        std::clamp(0.6 / std::max(passes - 0.7, 0.01), 0.04, spec.translucent && !canvas.onPaper ? 0.26 : 1);
    for (const CurveShapes& piece : pieces) {
        piece.paint(canvas, width, opacity);
    }
    paintLatest(canvas, curve, mapping, spec, opacity);
}

} // namespace chaoslab::ui
