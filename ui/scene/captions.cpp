#include "ui/scene/captions.hpp"

#include "core/math/round_numbers.hpp"
#include "core/model/arrows.hpp"
#include "ui/plot/legend.hpp"
#include "ui/scene/energy_bar.hpp"
#include "ui/scene/measured_ghost.hpp"
#include "ui/theme/style.hpp"

#include <QFontMetricsF>

namespace chaoslab::ui {
namespace {

// In points of type.
constexpr double legendRow = 22;
constexpr double legendMark = 19;

} // namespace

Captions::Captions(const SceneCanvas& canvas, const Recording& recording, const Picture& picture,
                   std::span<const std::string> runNames, const FigureSpec& spec, bool animated)
    : canvas_(canvas), recording_(recording), picture_(picture), spec_(spec), unit_(canvas.typePoint()),
      margin_(canvas.onPaper ? 1 : 16), scaleRoom_(canvas.onPaper ? 80 : 110) {
    for (std::size_t run = 0; run < runNames.size(); ++run) {
        const bool failed = !recording.tracks()[run].frame.failure.empty();
        legend_.push_back(
            {failed ? tr("%1 (diverged)").arg(toQString(runNames[run])) : toQString(runNames[run]),
             run == 0 ? canvas.theme[Ink::Second] : canvas.theme.ghost(run)});
    }
    if (recording.scenario().measurement) {
        legend_.push_back({tr("Measured"), measuredColour(canvas.theme)});
    }
    const std::vector<Layer>& layers = recording.main().description.layers;
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
        if (isLayerDormant(recording.main().description, recording.scenario().view, layers[layer].id)) {
            continue;
        }
        const bool hidden = std::ranges::count(recording.scenario().view.hiddenLayers, layers[layer].id) > 0;
        legend_.push_back({toQString(layers[layer].label), canvas.theme[layers[layer].ink], layer, !hidden});
    }
    std::erase_if(legend_, [&](const Entry& entry) {
        return (canvas.onPaper && !entry.on) || spec.legend == LegendPlace::None;
    });
    for (std::size_t i = 0; i < legend_.size(); ++i) {
        Entry& entry = legend_[i];
        entry.ownText = entry.text;
        entry.text = chosenName(spec, entry.text, i).value_or(entry.text);
    }
    std::erase_if(legend_, [](const Entry& entry) { return entry.text.isEmpty(); });
    if (canvas.onPaper && !animated) {
        keepOnlyWhatIsDrawn();
    }
    layOutLegend();
    if (canvas.textScale > 1 && !legend_.empty() && legend_.front().area.top() < legend_.back().area.top()) {
        // In large type the picture needs the room. The scene's menu still offers what is switched off.
        std::erase_if(legend_, [](const Entry& entry) { return !entry.on; });
        layOutLegend();
    }
}

void Captions::keepOnlyWhatIsDrawn() {
    std::vector<Entry> kept;
    for (const Entry& entry : legend_) {
        bool needed = !entry.layer;
        for (const Overlay& overlay : picture_.overlays) {
            const auto isWords = [](const Shape& shape) { return std::holds_alternative<Label>(shape); };
            if (overlay.layer != entry.layer || overlay.shapes.empty() ||
                std::ranges::any_of(overlay.shapes, isWords)) {
                continue;
            }
            if (const auto* arrow = std::get_if<Arrow>(&overlay.shapes.front());
                arrow && canvas_.theme.monochrome) {
                arrowNames_.push_back(
                    {PartSymbol::Kind::Name, entry.text.toStdString(), arrow->from, arrow->to});
            } else {
                needed = true;
            }
        }
        if (needed) {
            kept.push_back(entry);
        }
    }
    legend_ = kept;
}

/// In rows from the bottom right corner, leaving the left one to the scale.
void Captions::layOutLegend() {
    const QFont font = canvas_.font(13);
    const double right = canvas_.size.width() - margin_ * unit_;
    const double left = (margin_ + (showsScale() ? scaleRoom_ : 0)) * unit_;
    QPointF corner(right, canvas_.size.height() - std::max(margin_ - 6, 0.0) * unit_);
    for (auto entry = legend_.rbegin(); entry != legend_.rend(); ++entry) {
        const double width = setText(entry->text, font, {}).width + legendMark * unit_;
        if (corner.x() < right && corner.x() - width < left) {
            corner = {right, corner.y() - legendRow * unit_};
        }
        entry->area = QRectF(corner - QPointF(width, legendRow * unit_), corner);
        corner.rx() -= width + 14 * unit_;
    }
}

QRectF Captions::pictureArea() const {
    const Description& description = recording_.main().description;
    const bool round = picture_.round || description.spatial;
    const bool hasLine =
        spec_.shows(FigureExtra::Clock) || (spec_.shows(FigureExtra::Readouts) && !picture_.readouts.empty());
    const double header = (!hasLine && !energyBarArea() ? 16
                           : round                      ? 26
                           : energyBarArea()            ? 84
                                                        : 46) *
                              unit_ -
                          lift();
    const double footer = legend_.empty()
                              ? (round || !showsScale() ? 12 : 40) * unit_ - 0.8 * lift()
                              : canvas_.size.height() - legend_.front().area.top() + (round ? 0 : 10) * unit_;
    QRectF area = QRectF({}, canvas_.size).adjusted(12 * unit_, header, -12 * unit_, -footer);
    if (const std::optional<QRectF> bar = energyBarArea(); bar && picture_.round) {
        // Where the scene is about square, the bar or the names under it would reach into the circle.
        const auto touches = [&] {
            const QPointF corner(std::min(bar->left(), bar->right() - (canvas_.onPaper ? 135 * unit_ : 0)),
                                 bar->bottom());
            return QLineF(area.center(), corner).length() < std::min(area.width(), area.height()) / 2;
        };
        while (canvas_.onPaper && area.width() > area.height() + unit_ &&
               touches()) { // it gives way sideways first
            area.setRight(area.right() - unit_);
        }
        while (area.top() < bar->bottom() && touches()) {
            area.setTop(area.top() + unit_);
        }
    }
    return area;
}

/// Figures would give a hidden value away.
bool Captions::isCandid() const {
    return recording_.scenario().handout.hidden.empty();
}

/// Whether the energy bar would leave the picture no room, either beside it or under it. On the screen,
/// whether it would run into the clock.
bool Captions::isCramped() const {
    const double width = canvas_.size.width() / unit_;
    return canvas_.onPaper ? width < 250 && canvas_.size.height() < 170 * unit_ : width < 230;
}

std::optional<QRectF> Captions::energyBarArea() const {
    if (!isCandid() || !recording_.main().description.ledger || !spec_.shows(FigureExtra::Energy) ||
        isCramped()) {
        return std::nullopt;
    }
    const double width =
        std::min({210 * unit_, std::max((canvas_.onPaper ? 135 : 150) * unit_, canvas_.size.width() * 0.28),
                  canvas_.size.width() * 0.45});
    return QRectF(canvas_.size.width() - margin_ * unit_ - width, 14 * unit_ - lift(), width, 62 * unit_);
}

std::vector<Hotspot> Captions::paint() {
    if (spec_.shows(FigureExtra::Clock)) {
        paintClock();
    }
    double top = 14 * unit_ - lift();
    if (const std::optional<QRectF> area = energyBarArea()) {
        hotspots_.push_back({*area, paintEnergyBar(canvas_, *area, recording_.main())});
        top = area->bottom();
    }
    if (isCandid() && spec_.shows(FigureExtra::Readouts)) {
        paintReadouts(top);
    }
    paintLegend();
    if (showsScale()) {
        paintScale();
    }
    return hotspots_;
}

void Captions::describeIn(FigureLayout& layout) const {
    const QRectF whole({}, canvas_.size);
    for (const Entry& entry : legend_) {
        layout.parts.push_back({FigurePart::Kind::LegendEntry, 0, entry.area, entry.ownText});
    }
    if (isCramped() && isCandid() && recording_.main().description.ledger &&
        spec_.shows(FigureExtra::Energy)) {
        warn(layout.remarks, Text::tr("The energy bar is left off, as the scene is too small for it."));
    }
    const auto isAmiss = [&](const auto& each) {
        return each.area.intersects(clock_) || !whole.contains(each.area);
    };
    if (std::ranges::any_of(hotspots_, isAmiss) || std::ranges::any_of(legend_, isAmiss) ||
        pictureArea().height() < 40) {
        layout.faults.push_back(Text::tr("its read-outs"));
    }
}

bool Captions::showsScale() const {
    const Description& description = recording_.main().description;
    return spec_.shows(FigureExtra::Scale) && description.lengthUnit != Unit::None && !description.spatial;
}

void Captions::paintClock() {
    canvas_.painter.setFont(canvas_.font(21, QFont::DemiBold));
    canvas_.painter.setPen(canvas_.theme[Ink::Strong]);
    // Each digit gets the width of a nought, or the text would shiver as it counts.
    const QFontMetricsF metrics(canvas_.painter.font());
    QPointF pen(margin_ * unit_ + 2, 34 * unit_);
    const QString time = clockText(recording_.time(), recording_.main().description);
    if (canvas_.onPaper || canvas_.medium == Medium::Vector) { // in one piece, which can be searched for
        const TypeBox clock = setText((canvas_.onPaper ? "$t$ = " : "t = ") + time, canvas_.painter.font(),
                                      canvas_.theme[Ink::Strong]);
        pen.setY(canvas_.onPaper ? 14.5 * unit_ : pen.y());
        clock.paintAt(canvas_.painter, pen, {});
        clock_ = {pen.x(), pen.y() - clock.ascent, clock.width, clock.height()};
        return;
    }
    for (const QChar character : "t = " + time) {
        const double cell = metrics.horizontalAdvance(character.isDigit() ? QChar('0') : character);
        canvas_.painter.drawText(pen + QPointF((cell - metrics.horizontalAdvance(character)) / 2, 0),
                                 character);
        pen.rx() += cell;
    }
}

void Captions::paintReadouts(double top) {
    canvas_.painter.setFont(canvas_.font(15));
    canvas_.painter.setPen(canvas_.theme[Ink::Strong]);
    const QFontMetricsF metrics(canvas_.painter.font());
    const double right = canvas_.size.width() - margin_ * unit_;
    const double room =
        right - (canvas_.onPaper ? clock_.right() + 12 * unit_ : 170 * unit_); // up to the clock
    const double gap = 20 * unit_;
    const auto widthOf = [&](const Readout& readout) {
        return metrics.horizontalAdvance(toQString(readout.text));
    };
    for (std::span rest(picture_.readouts); !rest.empty(); top += legendRow * unit_) {
        std::size_t count = 1;
        double length = widthOf(rest.front());
        for (; count < rest.size() && length + gap + widthOf(rest[count]) <= room; ++count) {
            length += gap + widthOf(rest[count]);
        }
        double left = right - length;
        for (const Readout& readout : rest.first(count)) {
            const QRectF area(left, top, widthOf(readout), (canvas_.onPaper ? 19 : 26) * unit_);
            canvas_.painter.drawText(area, Qt::AlignCenter | Qt::TextDontClip, toQString(readout.text));
            hotspots_.push_back({area, toQString(readout.help)});
            left = area.right() + gap;
        }
        rest = rest.subspan(count);
    }
}

void Captions::paintLegend() {
    QPainter& painter = canvas_.painter;
    const QFont font = canvas_.font(13);
    for (const Entry& entry : legend_) {
        const QRectF mark(entry.area.left(), entry.area.center().y() - 6.5 * unit_, 13 * unit_, 13 * unit_);
        const double corner = entry.layer ? 3 * unit_ : mark.width() / 2;
        painter.setPen(QPen(entry.colour, 1.5 * unit_));
        painter.setBrush(entry.on ? QBrush(entry.colour) : QBrush());
        painter.drawRoundedRect(mark, corner, corner);
        if (entry.layer && entry.on && canvas_.medium == Medium::Screen) {
            const auto at = [&](double x, double y) { return mark.topLeft() + mark.width() * QPointF(x, y); };
            painter.setPen(
                QPen(canvas_.theme[Ink::Paper], 1.8 * unit_, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.drawPolyline(QPolygonF({at(0.22, 0.54), at(0.43, 0.74), at(0.79, 0.28)}));
        }
        const QColor ink = canvas_.theme[entry.on ? Ink::Strong : Ink::Muted];
        const QPointF origin(entry.area.left() + legendMark * unit_,
                             entry.area.center().y() + QFontMetricsF(font).capHeight() / 2);
        setText(entry.text, font, ink).paintAt(painter, origin, ink);
        if (entry.layer) {
            hotspots_.push_back({entry.area, tr("Click to show or hide: %1").arg(entry.text), entry.layer});
        }
    }
}

void Captions::paintScale() const {
    const Description& description = recording_.main().description;

    const double length = roundStep((scaleRoom_ - 10) * unit_ / canvas_.viewport.pixelsPerUnit());
    const QRectF area(margin_ * unit_ + 2, canvas_.size.height() - 34 * unit_ + lift(),
                      length * canvas_.viewport.pixelsPerUnit(), 18 * unit_);
    canvas_.painter.setFont(canvas_.font(12));
    canvas_.painter.setPen(QPen(canvas_.theme[Ink::Muted], 2 * unit_, Qt::SolidLine, Qt::FlatCap));
    canvas_.painter.drawLine(area.bottomLeft(), area.bottomRight());
    const QString label = toQString(withUnit(roundedNumber(length, 3), description.lengthUnit));
    const bool wider = canvas_.painter.fontMetrics().horizontalAdvance(label) > area.width();
    canvas_.painter.drawText(
        area, (wider ? Qt::AlignLeft : Qt::AlignHCenter) | Qt::AlignTop | Qt::TextDontClip, label);
}

QString clockText(double time, const Description& description) {
    if (description.stepwise) {
        return toQString(fixedNumber(std::floor(time), 0));
    }
    if (const Unit unit = description.timeUnit; unit != Unit::Second || time < 3600) {
        const int decimals = std::max(0, 2 - qRound(std::log10(description.timeScale)));
        return toQString(withUnit(fixedNumber(time, decimals), unit));
    }
    const auto tenths = static_cast<long long>(time * 10);
    return QString::asprintf("%lld:%02lld:%02lld%c%lld", tenths / 36000, tenths / 600 % 60, tenths / 10 % 60,
                             decimalMark(), tenths % 10);
}

} // namespace chaoslab::ui
