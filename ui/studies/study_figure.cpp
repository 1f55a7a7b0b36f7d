#include "ui/studies/study_figure.hpp"

#include "ui/charts/drawing/legend.hpp"
#include "ui/theme/style.hpp"

namespace chaoslab::ui {
namespace {

void writeFromLeft(const ChartCanvas& canvas, QPointF left, const QString& text, const QColor& colour) {
    canvas.write(left + QPointF(canvas.widthOf(text) / 2, 0), text, colour);
}

/// Over a few decades, the powers of ten alone would be too few to read a colour by.
Ticks colourTicks(Range ends, double mostIntervals, TickStyle graduation) {
    if (graduation != TickStyle::Decades || ends.length() < 1 || 3 * ends.length() > mostIntervals) {
        return ticksFor(ends, mostIntervals, graduation);
    }
    Ticks ticks;
    for (int decade = int(std::floor(ends.low)); decade <= ends.high; ++decade) {
        for (const double digit : {1, 2, 5}) {
            if (const double place = decade + std::log10(digit); ends.contains(place)) {
                ticks.marks.push_back({place, typesetNumber(std::pow(10, place), 3)});
            }
        }
    }
    return ticks;
}

/// A map's scale, which stands to the right of it.
class ColourBar {
public:
    ColourBar(const ChartCanvas& canvas, const StudyMap& map, AngleUnit angles, double height)
        : canvas_(canvas), scale_(map.colour, angles), ends_(scale_.places(map.colour.range)),
          ticks_(colourTicks(ends_, height / (3 * canvas.em), scale_.axis().graduation)) {
        if (std::ranges::any_of(map.cells, [](double cell) { return std::isnan(cell); })) {
            absence_ = canvas.elided(toQString(map.missingMeans), 8 * canvas.em);
        }
        for (const Tick& tick : ticks_.marks) {
            labelWidth_ = std::max(labelWidth_, canvas.widthOf(tick.label));
        }
    }

    [[nodiscard]] double width() const {
        return 2.2 * canvas_.em + std::max(labelWidth_ + 1.8 * canvas_.em, canvas_.widthOf(absence_));
    }

    void paint(const QRectF& beside) const {
        const double em = canvas_.em;
        const Theme& theme = canvas_.theme;
        QRectF bar = canvas_.snapped(QRectF(beside.right() + em, beside.top(), 1.1 * em, beside.height()));
        const double labels = bar.right() + em / 2;
        if (!absence_.isEmpty()) {
            const QRectF swatch(bar.topLeft(), QSizeF(bar.width(), bar.width()));
            canvas_.painter.fillRect(swatch, cellColour(missing, theme));
            writeFromLeft(canvas_, {labels, swatch.center().y()}, absence_, theme.quiet);
            bar.setTop(swatch.bottom() + em);
        }
        QImage shades(8, 256, QImage::Format_RGB32);
        for (int y = 0; y < shades.height(); ++y) {
            std::fill_n(reinterpret_cast<QRgb*>(shades.scanLine(y)), shades.width(),
                        cellColour(1 - y / (shades.height() - 1.0), theme).rgb());
        }
        canvas_.painter.drawImage(bar, shades);
        for (const Tick& tick : ticks_.marks) {
            const double y = bar.bottom() - (tick.place - ends_.low) / ends_.length() * bar.height();
            canvas_.painter.fillRect(
                QRectF(bar.right(), canvas_.snapped(y - 0.5), em / 4, canvas_.hairline()), theme.quiet);
            writeFromLeft(canvas_, {labels, y}, tick.label, theme.quiet);
        }
        canvas_.writeUpwards({labels + labelWidth_ + em, bar.center().y()},
                             canvas_.elided(scale_.axis().title + ticks_.offset, bar.height()), theme.quiet);
    }

private:
    const ChartCanvas& canvas_;
    StudyScale scale_;
    Range ends_;
    Ticks ticks_;
    QString absence_;
    double labelWidth_ = 0;
};

/// None for a lone trace, which the axes name, or for more than the eye could match to their colours.
std::vector<LegendEntry> namedTraces(const StudyPlot& plot, const Theme& theme) {
    std::vector<LegendEntry> entries;
    for (std::size_t i = 0; i < plot.traces.size(); ++i) {
        if (!plot.traces[i].name.empty()) {
            entries.push_back({toQString(plot.traces[i].name), traceColour(i, theme)});
        }
    }
    constexpr std::size_t most = 10;
    entries.resize(plot.traces.size() > 1 && entries.size() <= most ? entries.size() : 0);
    return entries;
}

/// A map of two like quantities over like ranges is not stretched.
bool isSquareMap(const StudyPlot& plot) {
    return plot.map && plot.x.unit == plot.y.unit &&
           std::abs(plot.x.range.length() / plot.y.range.length() - 1) < 0.05;
}

} // namespace

StudyFigure::StudyFigure(std::shared_ptr<const StudyPlot> plot, Appearance appearance,
                         std::optional<StudyRegion> region)
    : plot_(std::move(plot)), appearance_(std::move(appearance)), region_(region) {}

void StudyFigure::setPlot(std::shared_ptr<const StudyPlot> plot, const Appearance& appearance) {
    plot_ = std::move(plot);
    appearance_ = appearance;
    marks_ = {};
    notes_.clear();
}

void StudyFigure::setRegion(std::optional<StudyRegion> region, Redraw redraw) {
    region_ = region;
    redraw_ = redraw;
}

void StudyFigure::paint(QPainter& painter, QSizeF size, const Recording& recording, Medium medium) {
    const ChartCanvas canvas(painter, size, medium, appearance_);
    const double em = canvas.em;
    painter.fillRect(QRectF({}, size), canvas.theme.panel);
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF room = QRectF({}, size).adjusted(0.3 * em, 0.5 * em, -0.5 * em, -0.2 * em);
    room.setTop(
        paintHeading(canvas, room.adjusted(0.7 * em, 0, -0.5 * em, 0), *recording.scenario().run.system));

    const StudyScale x(plot_->x, appearance_.angles);
    const StudyScale y(plot_->y, appearance_.angles);
    const StudyRegion region = region_.value_or(StudyRegion{plot_->x.range, plot_->y.range});
    const AxisRanges ranges{x.places(region.x), y.places(region.y)};
    const std::array<Axis, 3> axes{x.axis(), y.axis()};
    std::optional<ColourBar> bar;
    if (plot_->map) {
        room.setRight(room.right() -
                      bar.emplace(canvas, *plot_->map, appearance_.angles, room.height()).width() + em / 2);
    }
    room = canvas.snapped(room);
    frame_.reset();
    const bool awaited = plot_->x.name.empty() && plot_->traces.empty() && !plot_->map;
    if (awaited || room.width() < 9 * em || room.height() < 6 * em) {
        paintUnfinishedLabel(canvas, *plot_, QRectF({}, size));
        return;
    }
    QRectF area = FlatAxes::plotArea(canvas, room, axes, ranges[1]);
    if (isSquareMap(*plot_)) {
        const double spare = std::round((area.width() - area.height()) / 2);
        const QMarginsF margins = spare > 0 ? QMarginsF(spare, 0, spare, 0) : QMarginsF(0, -spare, 0, -spare);
        room -= margins;
        area -= margins;
    }
    if (area.isEmpty()) {
        return;
    }
    axes_.paint(canvas, room, area, axes, ranges, false);
    frame_ = {x, y, Mapping::flat(area, ranges[0], ranges[1])};
    paintMarks(canvas, *frame_);
    paintUnfinishedLabel(canvas, *plot_, area);
    if (bar) {
        bar->paint(area);
    }
}

/// Returns where it ends.
double StudyFigure::paintHeading(const ChartCanvas& canvas, const QRectF& room, const System& system) {
    const QString title =
        plot_->title.empty() ? QString() : toQString(Text::tr("%1: %2").arg(system.name).arg(plot_->title));
    const double em = canvas.em;
    const double pitch = Legend::lineHeight * em;
    ChartCanvas bold(canvas.painter, canvas);
    bold.font.setWeight(QFont::DemiBold);
    bold.metrics = QFontMetricsF(bold.font);
    writeFromLeft(bold, room.topLeft() + QPointF(0, pitch / 2), bold.elided(title, room.width()),
                  canvas.theme.text);

    const double top = room.top() + 0.2 * em + pitch;
    notes_ = paintStudyNotes(canvas, *plot_, {QPointF(room.left(), top), room.bottomRight()});
    const double bottom = notes_.empty() ? top : notes_.back().box.bottom();
    Legend legend;
    legend.setEntries(namedTraces(*plot_, canvas.theme));
    return bottom + legend.paint(canvas, {room.left(), bottom, room.width(), 2.1 * pitch});
}

void StudyFigure::paintMarks(const ChartCanvas& canvas, const StudyFrame& frame) {
    if (canvas.medium != Medium::Screen) {
        paintStudyMarks(canvas, *plot_, frame, appearance_.angles);
        return;
    }
    const QRectF& area = frame.mapping.area;
    const QSize pixels = (area.size() * canvas.scale).toSize();
    if (marks_.isNull() ||
        (redraw_ == Redraw::Exact && (marksMapping_ != frame.mapping || marks_.size() != pixels))) {
        marksMapping_ = frame.mapping;
        marks_ = QImage(pixels, QImage::Format_ARGB32_Premultiplied);
        marks_.fill(Qt::transparent);
        QPainter painter(&marks_);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(canvas.scale, canvas.scale);
        painter.translate(-area.topLeft());
        paintStudyMarks(ChartCanvas(painter, canvas), *plot_, frame, appearance_.angles);
    }
    const auto nowAt = [&](QPointF then) { return frame.mapping(marksMapping_.placeAt(then)); };
    canvas.painter.save();
    canvas.painter.setClipRect(area, Qt::IntersectClip);
    canvas.painter.drawImage(marksMapping_ == frame.mapping ? area
                                                            : QRectF(nowAt(marksMapping_.area.topLeft()),
                                                                     nowAt(marksMapping_.area.bottomRight())),
                             marks_);
    canvas.painter.restore();
}

QString StudyFigure::helpAt(QPointF at) const {
    const auto note =
        std::ranges::find_if(notes_, [&](const StudyNote& each) { return each.box.contains(at); });
    return note == notes_.end() ? QString() : note->help;
}

} // namespace chaoslab::ui
