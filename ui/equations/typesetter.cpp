#include "ui/equations/typesetter.hpp"

#include "ui/theme/style.hpp"

#include <QFontMetricsF>
#include <QPainter>

namespace chaoslab::ui {

namespace {

constexpr double scriptScale = 0.7;

} // namespace

TypeBox TypeBox::of(const QString& text, const QFont& font, const QColor& colour) {
    const QFontMetricsF metrics(font);
    const QRectF ink = metrics.tightBoundingRect(text);
    const double overhang = font.italic() ? std::max(-ink.left(), 0.0) : 0; // of an f
    return {.width = overhang + std::max(metrics.horizontalAdvance(text), font.italic() ? ink.right() : 0),
            .ascent = std::max(-ink.top(), 0.0),
            .descent = std::max(ink.bottom(), 0.0),
            .runs = {{{overhang, 0}, text, font, colour}}};
}

void TypeBox::place(const TypeBox& other, QPointF at) {
    for (Run run : other.runs) {
        run.at += at;
        runs.push_back(std::move(run));
    }
    rules.addPath(other.rules.translated(at));
    width = std::max(width, at.x() + other.width);
    ascent = std::max(ascent, other.ascent - at.y());
    descent = std::max(descent, other.descent + at.y());
}

void TypeBox::rule(const QPolygonF& points, double thickness) {
    QPainterPath line;
    line.addPolygon(points);
    rules.addPath(QPainterPathStroker(QPen(Qt::black, thickness, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin))
                      .createStroke(line));
}

void TypeBox::paint(QPainter& painter, QPointF origin, const QColor& ruleColour) const {
    for (const Run& run : runs) {
        painter.setFont(run.font);
        painter.setPen(run.colour);
        painter.drawText(origin + run.at, run.text);
    }
    QPainterPath moved = rules.translated(origin);
    moved.setFillRule(Qt::WindingFill);
    painter.fillPath(moved, ruleColour);
}

QFont Typesetter::font(bool italic) const {
    QFont serif(
        QStringList{"STIX Two Text", "Cambria", "Times New Roman", "Liberation Serif", "DejaVu Serif"});
    serif.setStyleHint(QFont::Serif);
    serif.setHintingPreference(QFont::PreferVerticalHinting);
    serif.setPixelSize(std::max(1, qRound(em_)));
    serif.setItalic(italic);
    return serif;
}

TypeBox Typesetter::upright(const QString& text) const {
    return TypeBox::of(text, font(false), theme_.text);
}

TypeBox Typesetter::spaced(const QString& sign) const {
    return TypeBox::gap(0.22 * em_) + upright(sign) + TypeBox::gap(0.22 * em_);
}

TypeBox Typesetter::symbol(const Symbol& symbol, Operation accent, const TypeBox& above) const {
    const QColor colour = legibleOn(theme_.panel, theme_[symbol.ink]);
    TypeBox box = TypeBox::of(toQString(symbol.letter), font(true), colour);
    const double right = box.width;
    if (accent == Operation::Rate) {
        const double radius = 0.07 * em_;
        box.ascent += 0.17 * em_;
        box.rules.addEllipse({right / 2 + 0.12 * box.ascent, -box.ascent}, radius, radius);
        box.ascent += radius;
    } else if (accent == Operation::Next) {
        box.place(upright("′"), {right + 0.04 * em_, 0});
    }
    if (const QString low = toQString(symbol.subscript); !low.isEmpty()) {
        const bool variable = low.size() == 1 && low.front().isLower();
        box.place(TypeBox::of(low, scaled(scriptScale).font(variable), colour), {right, 0.22 * em_});
    }
    if (above.width > 0) {
        box.place(above, {right + 0.04 * em_, -0.42 * em_});
    }
    return box;
}

TypeBox Typesetter::raised(const Term& base, const Term& exponent) const {
    const TypeBox small = scaled(scriptScale).set(exponent);
    if (base.operation == Operation::Symbol) {
        return symbol(formulae_.symbols[base.symbol], Operation::Symbol, small);
    }
    TypeBox box = set(base);
    box.place(small, {box.width, -std::max(0.42 * em_, box.ascent - 0.35 * em_)});
    return box;
}

TypeBox Typesetter::bracketed(const TypeBox& inner) const {
    if (inner.height() < 1.4 * em_) {
        return upright("(") + inner + upright(")");
    }
    const double half = std::max(inner.ascent - axis(), 0.8 * (inner.descent + axis())) + 0.06 * em_;
    const auto bracket = [&](double tips, double belly) {
        TypeBox box{.width = 0.45 * em_, .ascent = half + axis(), .descent = half - axis()};
        const double middle = (box.descent - box.ascent) / 2;
        box.rules.moveTo(tips * em_, -box.ascent);
        box.rules.quadTo(belly * em_ - 1.6 * thickness(), middle, tips * em_, box.descent);
        box.rules.quadTo(belly * em_ + 1.6 * thickness(), middle, tips * em_, -box.ascent);
        return box;
    };
    return bracket(0.42, -0.15) + inner + bracket(0.03, 0.6);
}

TypeBox Typesetter::fraction(const Term& over, const Term& under) const {
    const bool numbers = over.operation == Operation::Number && under.operation == Operation::Number;
    const Typesetter parts = scaled(numbers ? scriptScale : 0.92);
    const TypeBox top = parts.set(over);
    const TypeBox bottom = parts.set(under);
    const double clearance = (numbers ? 0.13 : 0.19) * em_;
    const double level = 0.5 - std::round(axis() + 0.5); // on a pixel, so that the bar is sharp
    TypeBox box = TypeBox::gap(std::max(top.width, bottom.width) + 0.36 * em_);
    box.place(top, {(box.width - top.width) / 2, level - clearance - top.descent});
    box.place(bottom, {(box.width - bottom.width) / 2, level + clearance + bottom.ascent});
    box.rule(QPolygonF({QPointF(0.1 * em_, level), QPointF(box.width - 0.1 * em_, level)}), thickness());
    return box;
}

TypeBox Typesetter::root(const TypeBox& inner) const {
    const double top = 0.5 - std::ceil(inner.ascent + 0.2 * em_);
    const double foot = inner.descent;
    TypeBox box{.ascent = thickness() - top};
    box.place(inner + TypeBox::gap(0.1 * em_), {0.7 * em_, 0});
    const QPointF hook(0.16 * em_, foot - 0.55 * em_), point(0.35 * em_, foot);
    box.rule(QPolygonF({{0.03 * em_, foot - 0.45 * em_}, hook, point, {0.62 * em_, top}, {box.width, top}}),
             thickness());
    box.rule(QPolygonF({hook, point}), 1.6 * thickness());
    return box;
}

TypeBox Typesetter::function(const QString& name, const Term& term) const {
    const std::vector<Term>& arguments = term.operands;
    TypeBox list = set(arguments.front());
    for (std::size_t i = 1; i < arguments.size(); ++i) {
        list = list + upright(", ") + set(arguments[i]);
    }
    const bool bare = arguments.size() == 1 && arguments.front().operation != Operation::Brackets;
    return upright(name) + TypeBox::gap((bare ? 0.15 : 0.04) * em_) +
           (arguments.size() > 1 ? bracketed(list) : list);
}

TypeBox Typesetter::sum(const Term& each) const {
    const TypeBox sign = scaled(1.6).upright("Σ");
    const TypeBox index = scaled(scriptScale).symbol({.letter = Symbol::indexLetter});
    TypeBox box;
    box.place(sign, {0, sign.ascent / 2 - axis()});
    box.place(index, {(sign.width - index.width) / 2, box.descent + 0.08 * em_ + index.ascent});
    return box + TypeBox::gap(0.1 * em_) + set(each);
}

TypeBox Typesetter::cases(const Term& term) const {
    const std::vector<Term>& x = term.operands;
    TypeBox first = set(x[2]);
    TypeBox second = set(x[3]);
    first.width = second.width = std::max(first.width, second.width) + 0.7 * em_;
    first = first + upright(tr("if") + ' ') + set(x[0]) + spaced("≥") + set(x[1]);
    second = second + upright(tr("otherwise"));

    const double half = (first.height() + second.height() + 0.45 * em_) / 2;
    TypeBox box;
    box.place(first, {0.7 * em_, -axis() - half + first.ascent});
    box.place(second, {0.7 * em_, -axis() + half - second.descent});
    for (const double side : {-1.0, 1.0}) {
        const auto at = [&](double across, double share) {
            return QPointF(across * em_, -axis() + side * share * half);
        };
        QPainterPath curl(at(0.05, 0));
        curl.cubicTo(at(0.55, 0.05), at(0, 1), at(0.5, 1));
        box.rule(curl.toSubpathPolygons().value(0), 1.2 * thickness());
    }
    return box;
}

TypeBox Typesetter::set(const Term& term) const {
    const std::vector<Term>& x = term.operands;
    switch (term.operation) {
    case Operation::Symbol:
        return symbol(formulae_.symbols[term.symbol]);
    case Operation::Rate:
    case Operation::Next:
        return symbol(formulae_.symbols[x[0].symbol], term.operation);
    case Operation::Brackets:
        return bracketed(set(x[0]));
    case Operation::Negate:
        return upright("−") + set(x[0]);
    case Operation::Add:
        return set(x[0]) + spaced("+") + set(x[1]);
    case Operation::Subtract:
        return set(x[0]) + spaced("−") + set(x[1]);
    case Operation::Multiply:
        return set(x[0]) + TypeBox::gap(0.14 * em_) + set(x[1]);
    case Operation::Divide:
        return fraction(x[0], x[1]);
    case Operation::Power:
        return raised(x[0], x[1]);
    case Operation::Root:
        return root(set(x[0]));
    case Operation::Sin:
        return function("sin", term);
    case Operation::Cos:
        return function("cos", term);
    case Operation::Min:
        return function("min", term);
    case Operation::Clamp:
        return function("clamp", term);
    case Operation::Sum:
        return sum(x[0]);
    case Operation::Cases:
        return cases(term);
    case Operation::Number:
    case Operation::Pi:
    case Operation::Degrees:
        break;
    }
    return upright(toQString(formulae_.plainText(term)));
}

std::vector<TypeBox> Typesetter::summands(const Term& term) const {
    if (!term.isAdditive()) {
        return {set(term)};
    }
    std::vector<TypeBox> all = summands(term.operands[0]);
    all.push_back(spaced(term.operation == Operation::Add ? "+" : "−") + set(term.operands[1]));
    return all;
}

TypeBox Typesetter::broken(const Equation& equation, double width) const {
    std::vector<TypeBox> pieces = summands(equation.left);
    const std::size_t equals = pieces.size();
    std::ranges::move(summands(equation.right), std::back_inserter(pieces));
    pieces[equals] = spaced("=") + pieces[equals];

    // A long left side gets a line of its own; a short one, such as a single symbol, never does.
    const double left = set(equation.left).width;
    const bool longLeft = left > 3 * em_;
    const bool fits = left + spaced("=").width + set(equation.right).width <= width;
    std::vector<TypeBox> lines(1);
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        if (i == equals ? longLeft && !fits : i > 0 && lines.back().width + pieces[i].width > width) {
            lines.push_back(TypeBox::gap(i == equals ? 0.6 * em_ : (longLeft ? 0.6 * em_ : left) + em_));
        }
        lines.back() = lines.back() + pieces[i];
    }
    TypeBox box = lines.front();
    for (const TypeBox& line : std::span(lines).subspan(1)) {
        box.place(line, {0, std::round(box.descent + 0.25 * em_ + std::max(line.ascent, 0.8 * em_))});
    }
    return box;
}

TypeBox Typesetter::set(const Equation& equation, double width) const {
    constexpr double smallest = 6; // pixels
    TypeBox box = broken(equation, width);
    return box.width <= width || em_ <= smallest ? box : scaled(0.94).set(equation, width);
}

} // namespace chaoslab::ui
