#include "ui/plot/figure_marks.hpp"

#include "core/text/lists.hpp"
#include "ui/plot/figure_words.hpp"
#include "ui/plot/trace_marks.hpp"
#include "ui/theme/style.hpp"

namespace chaoslab::ui {
namespace {

/// Evenly across the plot. It is broken at a pole, where an angle wraps, and where a log scale has no place.
std::vector<Point> sampledCurve(const Theory& theory, std::size_t member, const Mapping& mapping) {
    const Axis &across = mapping.axes[0], &upright = mapping.axes[1];
    const int count = std::clamp(int(3 * mapping.area.width()), 100, 4000);
    const auto at = [&](double step) {
        const double x = across.valueAt(std::lerp(across.range.low, across.range.high, step / count));
        const double y = theory.at(x, member);
        return Point{x,
                     std::isfinite(y) && (y > 0 || !upright.logarithmic || upright.magnitudes) ? y : missing};
    };
    std::vector<Point> points;
    for (int i = 0; i <= count; ++i) {
        const Point next = at(i);
        const double before = points.empty() ? missing : upright.place(points.back().y),
                     now = upright.place(next.y);
        if (std::abs(now - before) > upright.range.length() / 4) {
            // A steep curve passes through the values between, and a jump does not.
            const double share = (upright.place(at(i - 0.5).y) - before) / (now - before);
            if (!(share > 0.1 && share < 0.9)) {
                points.push_back({missing, missing});
            }
        }
        points.push_back(next);
    }
    return points;
}

Trace theoryTrace(std::size_t style, const Theme& theme) {
    constexpr std::array dashes{Qt::DashLine, Qt::DotLine, Qt::DashDotLine, Qt::DashDotDotLine};
    return {.colour = theme.text,
            .joined = true,
            .style = TraceStyle::Guide,
            .dashes = dashes[style % dashes.size()],
            .pattern = {theme.monochrome ? style : 0}};
}

/// On a patch of paper, so that it can be read over the data. Returns its box.
QRectF paintPatch(const PlotCanvas& canvas, const TextBlock& block, QPointF centre, const QRectF& within) {
    QRectF box({}, block.size + QSizeF(0.3 * canvas.em, 0));
    box.moveCenter(centre);
    box.moveTo(std::max(within.left(), std::min(box.left(), within.right() - box.width())),
               std::max(within.top(), std::min(box.top(), within.bottom() - box.height())));
    if (!block.lines.empty()) {
        canvas.painter.fillRect(box, withOpacity(canvas.theme.panel, 0.85));
        block.paint(canvas.painter, box.topLeft() + QPointF(0.15 * canvas.em, 0), 0.5);
    }
    canvas.requireRoom(box.width() <= within.width() + 1 && box.height() <= within.height() + 1,
                       Text::tr("a note"));
    return box;
}

} // namespace

FigureMarks::FigureMarks(const FigureSpec& spec, const std::function<FigureSubject()>& subject,
                         std::size_t taken)
    : spec_(spec), notesSeen_(spec.notes.size()) {
    const FigureSubject known = spec.theory.empty() ? FigureSubject() : subject();
    for (std::size_t i = 0; i < spec.theory.size() && known.flat && !known.axes.empty(); ++i) {
        const TheoryLine& line = spec.theory[i];
        const bool isCurve = line.kind == TheoryKind::Curve;
        try {
            const Theory theory(line, known);
            QString label = toQString(line.label);
            if (isCurve && label.isEmpty()) {
                const bool alone = std::ranges::count(spec.theory, TheoryKind::Curve, &TheoryLine::kind) == 1;
                label = toQString(alone ? Text::tr("Theory") : Text::tr("Theory %1").arg(double(i + 1)));
            }
            if (!theory.otherThanStudied().empty()) {
                caveats_ << caveatInWords(Text::tr("%1 is drawn with %2, and the study has other values.")
                                              .arg(inQuotes(line.label.empty() ? line.formula : line.label),
                                                   theory.otherThanStudied())
                                              .str());
            }
            lines_.push_back({i, theory, label, isCurve ? taken++ : 1});
        } catch (const InputError& error) {
            caveats_ << caveatInWords(
                Text::tr("%1 is not drawn: %2").arg(inQuotes(line.formula), error.what()).str());
        }
    }
}

bool FigureMarks::hasCurves() const {
    return std::ranges::any_of(
        lines_, [this](const Line& line) { return spec_.theory[line.index].kind == TheoryKind::Curve; });
}

std::vector<LegendEntry> FigureMarks::legend(const Theme& theme) const {
    std::vector<LegendEntry> entries;
    for (const Line& line : lines_) {
        if (spec_.theory[line.index].kind == TheoryKind::Curve) {
            const Trace trace = theoryTrace(line.style, theme);
            entries.push_back(
                {line.label, trace.colour, trace.dashes, TraceStyle::Guide, trace.pattern, {}, line.index});
        }
    }
    return entries;
}

void FigureMarks::paint(const PlotCanvas& canvas, const Mapping& mapping, const Panel& panel) {
    for (Line& line : lines_) {
        const bool applies = panel.place || spec_.theory[line.index].kind == TheoryKind::VerticalLine;
        for (std::size_t member = 0; applies && member < line.theory.count(); ++member) {
            if (line.theory.count() != panel.count ||
                member == panel.place.value_or(panel.number % panel.count)) {
                paintLine(canvas, mapping, line, member, panel);
            }
        }
    }
    for (std::size_t i = 0; i < spec_.notes.size(); ++i) {
        if (spec_.notes[i].panel == panel.number) {
            paintNote(canvas, mapping, i);
        }
    }
    if (mapping.axes[0].missesData || mapping.axes[1].missesData) {
        const Text words = Text::tr("The data lie outside the chosen range.");
        paintPatch(canvas,
                   {toQString(words), canvas.font, canvas.theme.error, mapping.area.width() - canvas.em},
                   mapping.area.center(), mapping.area);
        canvas.remark(words);
    }
}

void FigureMarks::paintLine(const PlotCanvas& canvas, const Mapping& mapping, Line& line, std::size_t member,
                            const Panel& panel) {
    const TheoryKind kind = spec_.theory[line.index].kind;
    const QRectF& area = mapping.area;
    std::vector<QPolygonF> strands;
    Trace trace = theoryTrace(line.style, canvas.theme);
    trace.onMap = panel.onMap;
    if (line.theory.count() > 1 && line.theory.count() == panel.named.size()) {
        trace.colour = panel.named[member].colour;
        trace.pattern.marker = panel.named[member].pattern.marker;
    }
    if (kind == TheoryKind::Curve) {
        const std::vector<Point> points = sampledCurve(line.theory, member, mapping);
        trace.points = points;
        line.hasValues =
            line.hasValues || std::ranges::any_of(points, [](Point point) { return !std::isnan(point.y); });
        strands = paintGuide(canvas, mapping, trace);
    } else {
        const bool level = kind == TheoryKind::HorizontalLine;
        const double value = line.theory.at(0, member);
        line.hasValues = line.hasValues || std::isfinite(value);
        const QPointF at = mapping.pointOf({value, value});
        const QLineF rule = level ? QLineF(area.left(), at.y(), area.right(), at.y())
                                  : QLineF(at.x(), area.top(), at.x(), area.bottom());
        if (!mapping.shows(rule.center()) || (value <= 0 && mapping.axes[level ? 1 : 0].logarithmic)) {
            return;
        }
        if (panel.onMap) {
            canvas.painter.setPen(QPen(withOpacity(canvas.theme.panel, 0.8), 1.5 * canvas.lineWidth,
                                       Qt::SolidLine, Qt::FlatCap));
            canvas.painter.drawLine(rule);
        }
        QPen pen(trace.colour, 0.5 * canvas.lineWidth, Qt::SolidLine, Qt::FlatCap);
        pen.setDashPattern({8, 3});
        canvas.painter.setPen(pen);
        canvas.painter.drawLine(rule);
        strands = {QPolygonF({rule.p1(), rule.p2()})};
        if (member == 0 && !line.label.isEmpty()) {
            paintLabel(canvas, area, line, rule);
        }
    }
    line.seen = line.seen || !strands.empty();
    canvas.record({.kind = FigurePart::Kind::Theory, .index = line.index, .strands = strands});
}

/// Above the right end, or to the right of the top, unless there is no room on that side. It moves along the
/// line until it is clear of the other labels.
void FigureMarks::paintLabel(const PlotCanvas& canvas, const QRectF& area, const Line& line,
                             const QLineF& rule) {
    const bool level = rule.dy() == 0;
    const TextBlock block(line.label, canvas.font, canvas.theme.text, area.width() / 2);
    const QSizeF size = block.size + QSizeF(0.6 * canvas.em, 0.2 * canvas.em);
    QRectF box(level ? rule.p2() - QPointF(size.width(), size.height()) : rule.p1(), size);
    box.translate(box.right() > area.right() + 0.01 ? -size.width() : 0,
                  box.top() < area.top() ? size.height() : 0);
    while (std::ranges::any_of(labelBoxes_, [&](const QRectF& other) { return other.intersects(box); })) {
        box.translate(level ? QPointF(-canvas.em / 2, 0) : QPointF(0, canvas.em / 4));
    }
    canvas.requireRoom(area.contains(box.center()), Text::tr("a note"));
    labelBoxes_.push_back(paintPatch(canvas, block, box.center(), area));
    canvas.record({FigurePart::Kind::Theory, line.index, labelBoxes_.back()});
}

void FigureMarks::paintNote(const PlotCanvas& canvas, const Mapping& mapping, std::size_t index) {
    const FigureNote& note = spec_.notes[index];
    const double em = canvas.em;
    const QRectF area = mapping.area.adjusted(-0.01, -0.01, 0.01, 0.01);
    const auto isShown = [&](QPointF at) { return std::isfinite(at.x() + at.y()) && area.contains(at); };
    const QPointF at = mapping.pointOf(note.at), tip = mapping.pointOf(note.tip.value_or(note.at));
    if (!isShown(at) || !isShown(tip)) {
        return;
    }
    notesSeen_[index] = true;
    const TextBlock block(toQString(note.text), canvas.font, canvas.theme.text,
                          std::min(area.width() - em, 16 * em));
    const QRectF box = paintPatch(canvas, block, at, area);
    const auto around = [em](QPointF point) { return QRectF(point - QPointF(em, em) / 2, QSizeF(em, em)); };
    canvas.record({FigurePart::Kind::Note, index, block.lines.empty() ? around(at) : box});
    if (!note.tip || box.contains(tip)) {
        return;
    }
    // The shaft begins where it leaves the words.
    const QPointF way = tip - box.center();
    const double share =
        std::min(box.width() / 2 / std::abs(way.x()), (box.height() / 2 + 1e-9) / std::abs(way.y()));
    const QLineF shaft(box.center() + share * way, tip);
    const QPointF along = way / std::hypot(way.x(), way.y()) * std::min(0.6 * em, shaft.length());
    const QPointF aside = 0.32 * QPointF(-along.y(), along.x());
    canvas.painter.setPen(
        QPen(withOpacity(canvas.theme.panel, 0.8), 1.6 * canvas.lineWidth, Qt::SolidLine, Qt::FlatCap));
    canvas.painter.drawLine(shaft.p1(), tip - along);
    canvas.painter.setPen(QPen(canvas.theme.text, 0.6 * canvas.lineWidth, Qt::SolidLine, Qt::FlatCap));
    canvas.painter.drawLine(shaft.p1(), tip - 0.8 * along);
    canvas.painter.setPen(QPen(canvas.theme.panel, 0.2 * canvas.lineWidth));
    canvas.painter.setBrush(canvas.theme.text);
    canvas.painter.drawPolygon(QPolygonF({tip, tip - along + aside, tip - along - aside}));
    canvas.record(
        {.kind = FigurePart::Kind::Note, .index = index, .strands = {QPolygonF({shaft.p1(), tip})}});
    canvas.record({FigurePart::Kind::NoteTip, index, around(tip)});
}

void FigureMarks::remarkOnUnseen(const PlotCanvas& canvas) const {
    const Text unseen = Text::tr("%1 lies outside the axes, and cannot be seen.");
    for (const Line& line : lines_) {
        if (!line.seen) {
            canvas.remark((line.hasValues ? unseen : Text::tr("%1 has no value that these axes can show."))
                              .arg(inQuotes(spec_.theory[line.index].formula)));
        }
    }
    for (std::size_t i = 0; i < notesSeen_.size(); ++i) {
        if (!notesSeen_[i]) {
            canvas.remark(unseen.arg(spec_.notes[i].text.empty() ? Text::tr("An arrow").str()
                                                                 : inQuotes(spec_.notes[i].text)));
        }
    }
}

FigureNumbers FigureMarks::numbers(const Mapping& mapping, const AxisQuantity& x,
                                   const AxisQuantity& y) const {
    FigureNumbers all;
    for (const Line& line : lines_) {
        for (std::size_t member = 0;
             spec_.theory[line.index].kind == TheoryKind::Curve && member < line.theory.count(); ++member) {
            const std::vector<Point> points = sampledCurve(line.theory, member, mapping);
            appendNumbers(all,
                          {{x.name, x.unit, transformed(points, [](Point point) { return point.x; })},
                           {y.name, y.unit, transformed(points, [](Point point) { return point.y; })}},
                          plainText(line.label).toStdString() +
                              (line.theory.count() > 1 ? ' ' + std::to_string(member + 1) : ""));
        }
    }
    return all;
}

} // namespace chaoslab::ui
