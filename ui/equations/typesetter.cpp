#include "ui/equations/typesetter.hpp"

#include "core/model/notation.hpp"
#include "ui/theme/style.hpp"

#include <QFontMetricsF>
#include <QRegularExpression>

#include <numeric>

namespace chaoslab::ui {

namespace {

/// The parts of a symbol's spelling.
struct TypeStyle {
    QString stem;
    QString subscript;
    qsizetype dots = 0;
};

TypeStyle letteringOf(const std::string& spelling) {
    // Two words, such as tap_width, stay on one level.
    static const QRegularExpression form("^(.+?)(?:(?:(?<=^.)_|_(?=.′*$))(.+?)|([₀-₉]+))?(′*)$");
    const QRegularExpressionMatch parts = form.match(toQString(spelling));
    return {parts.captured(1),
            parts.captured(2) + parts.captured(3).normalized(QString::NormalizationForm_KC),
            parts.capturedLength(4)};
}

/// A name, perhaps with primes, or its next value.
bool isNamed(Expr formula) {
    return formula.op() == Op::Name || formula.op() == Op::Next ||
           (formula.op() == Op::Prime && !notation::needsBrackets(formula, 0));
}

std::vector<TypeBox> followedBy(std::vector<TypeBox> pieces, const TypeBox& sign, std::vector<TypeBox> more) {
    more.front() = sign + more.front();
    std::ranges::move(more, std::back_inserter(pieces));
    return pieces;
}

} // namespace

Typesetter::Typesetter(const Formulae& formulae, const Theme& theme, double em)
    : TypeShapes(serifFace(), em, theme.text), formulae_(formulae), theme_(theme) {}

TypeBox Typesetter::signOf(Expr infix) const {
    const QString sign = toQString(notation::signOf(infix));
    if (infix.op() == Op::Multiply) {
        const TypeBox gap = TypeBox::gap(0.14 * em_);
        return sign.isEmpty() ? gap : gap + upright(sign) + gap;
    }
    return spaced(sign.size() > 1 ? ' ' + sign + ' ' : sign);
}

/// One letter is italic, and a word is upright.
TypeBox Typesetter::letters(const Symbol& symbol, const QString& step, const TypeBox& above) const {
    const auto [stem, subscript, dots] = letteringOf(symbol.spelling);
    const QColor colour = legibleOn(theme_.panel, theme_[symbol.ink]);
    TypeBox box =
        TypeBox::of(stem, font(stem.size() == 1 && stem.front().script() != QChar::Script_Common), colour);
    const double right = box.width;
    if (dots > 0) {
        box = dotted(box, dots);
    }
    const Typesetter small = scaled(scriptScale);
    TypeBox low;
    if (!subscript.isEmpty()) {
        const bool variable = subscript.size() == 1 && subscript.front().isLower();
        low = TypeBox::of(subscript + (step.isEmpty() ? "" : ","), small.font(variable), colour);
    }
    if (!step.isEmpty()) {
        low = low + TypeBox::of(step.first(1), small.font(true), colour) +
              TypeBox::of(step.sliced(1), small.font(false), colour);
    }
    if (low.width > 0) {
        box.place(low, {right, 0.22 * em_});
    }
    if (above.width > 0) {
        box.place(above, {right + 0.04 * em_, -std::max(0.42 * em_, above.descent + 0.2 * em_)});
    }
    return box;
}

TypeBox Typesetter::name(Expr named, const TypeBox& above) const {
    std::string primes;
    for (; named.op() == Op::Prime; named = named[0]) {
        primes += "′";
    }
    Symbol symbol = formulae_.symbolNamed(named.name());
    symbol.spelling += primes;
    if (named.op() == Op::Start) {
        return letters(symbol) + bracketed(upright("0"));
    }
    if (symbol.perStep) {
        return letters(symbol, named.op() == Op::Next ? "n+1" : "n", above);
    }
    TypeBox prime;
    if (named.op() == Op::Next) {
        prime.place(upright("′"), {0, 0.42 * em_}); // it is raised already
        prime.descent = 0;
    }
    return letters(symbol, {}, prime + above);
}

TypeBox Typesetter::quotient(Expr over, Expr under) const {
    const bool numbers = over.isNumber() && under.isNumber();
    const Typesetter parts = scaled(numbers ? scriptScale : 0.92);
    return fraction(parts.set(over), parts.set(under), (numbers ? 0.13 : 0.19) * em_);
}

TypeBox Typesetter::power(Expr formula) const {
    const Typesetter small = scaled(scriptScale);
    const Expr n = formula[1];
    const bool ratio = n.op() == Op::Divide && n[0].operands().empty() && n[1].operands().empty();
    const TypeBox exponent = ratio ? small.set(n[0]) + small.upright("/") + small.set(n[1]) : small.set(n);
    if (notation::raisesFunctionName(formula)) {
        return function(formula[0], exponent);
    }
    return isNamed(formula[0]) ? name(formula[0], exponent) : raised(operand(formula, 0), exponent);
}

/// A power of e, unless that is tall or e means something else.
TypeBox Typesetter::exponential(Expr formula) const {
    const auto isTall = [](Expr node) {
        return node.op() == Op::Divide || node.op() == Op::If || node.op() == Op::Exp;
    };
    if (std::ranges::any_of(nodesOf(formula.operands()), isTall) ||
        std::ranges::count(formulae_.symbols, "e", &Symbol::name) > 0) {
        return function(formula);
    }
    return raised(upright("e"), scaled(scriptScale).set(formula[0]));
}

TypeBox Typesetter::function(Expr formula, const TypeBox& above) const {
    TypeBox list;
    for (const Expr argument : notation::argumentsOf(formula)) {
        list = (list.runs.empty() ? list : list + upright(", ")) + set(argument);
    }
    const TypeBox head = letters({.spelling = notation::functionName(formula)}, {}, above);
    return notation::hasBareArgument(formula) ? head + TypeBox::gap(0.15 * em_) + list
                                              : head + TypeBox::gap(0.04 * em_) + bracketed(list);
}

TypeBox Typesetter::sum(Expr formula) const {
    const TypeBox sign = scaled(1.6).upright("Σ");
    const TypeBox index = scaled(scriptScale).letters({.spelling = Symbol::indexLetter});
    TypeBox box;
    box.place(sign, {0, sign.ascent / 2 - axis()});
    box.place(index, {(sign.width - index.width) / 2, box.descent + 0.08 * em_ + index.ascent});
    return box + TypeBox::gap(0.1 * em_) + operand(formula, 0);
}

TypeBox Typesetter::cases(Expr formula) const {
    std::vector<TypeBox> rows, conditions;
    for (; formula.op() == Op::If; formula = formula[2]) {
        rows.push_back(operand(formula, 1));
        conditions.push_back(upright(tr("if") + ' ') + operand(formula, 0));
    }
    rows.push_back(set(formula));
    conditions.push_back(upright(tr("otherwise")));
    const double column = std::ranges::max(rows, {}, &TypeBox::width).width + 0.7 * em_;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        rows[i].place(conditions[i], {column, 0});
    }
    return braced(rows);
}

TypeBox Typesetter::operand(Expr formula, std::size_t place) const {
    return notation::needsBrackets(formula, place) ? bracketed(set(formula[place])) : set(formula[place]);
}

TypeBox Typesetter::set(Expr formula) const {
    if (notation::isInfix(formula)) {
        return operand(formula, 0) + signOf(formula) + operand(formula, 1);
    }
    switch (formula.op()) {
    case Op::Number: {
        // Few typefaces have all the raised digits.
        const QString text = toQString(notation::numeral(formula.number()));
        const qsizetype end =
            notation::hasPowerOfTen(formula.number()) ? text.lastIndexOf("10") + 2 : text.size();
        const QString exponent = text.sliced(end).normalized(QString::NormalizationForm_KC);
        return exponent.isEmpty() ? upright(text)
                                  : raised(upright(text.first(end)), scaled(scriptScale).upright(exponent));
    }
    case Op::Pi:
        return upright("π");
    case Op::Degrees:
        return operand(formula, 0) + upright("°");
    case Op::Name:
    case Op::Start:
    case Op::Next:
        return name(formula);
    case Op::Prime:
        return isNamed(formula)
                   ? name(formula)
                   : fraction(upright("d"), upright("d") + letters({.spelling = "t"}), 0.19 * em_) +
                         operand(formula, 0);
    case Op::Negate:
        return upright("−") + operand(formula, 0);
    case Op::Divide:
        return quotient(formula[0], formula[1]);
    case Op::Power:
        return power(formula);
    case Op::Exp:
        return exponential(formula);
    case Op::Sqrt:
        return root(set(formula[0]));
    case Op::Abs:
        return barred(set(formula[0]), 0);
    case Op::Floor:
        return barred(set(formula[0]), 0.22 * em_);
    case Op::If:
        return cases(formula);
    default:
        return notation::isSumOverIndex(formula) ? sum(formula) : function(formula);
    }
}

std::vector<TypeBox> Typesetter::pieces(Expr formula, bool inBrackets, double widest) const {
    if (inBrackets || !notation::isAdditive(formula)) {
        const TypeBox whole = inBrackets ? bracketed(set(formula)) : set(formula);
        if (whole.width <= widest || !(notation::isInfix(formula) || formula.op() == Op::Negate)) {
            return {whole};
        }
    }
    std::vector<TypeBox> all = piecesOfOperands(formula, widest);
    if (inBrackets) {
        all.front() = upright("(") + all.front();
        all.back() = all.back() + upright(")");
    }
    return all;
}

std::vector<TypeBox> Typesetter::piecesOfOperands(Expr formula, double widest) const {
    const auto side = [&](std::size_t i) {
        const bool inBrackets = notation::needsBrackets(formula, i);
        return !inBrackets && formula[i].op() == formula.op() ? piecesOfOperands(formula[i], widest)
                                                              : pieces(formula[i], inBrackets, widest);
    };
    if (formula.op() == Op::Negate) {
        return followedBy({}, upright("−"), side(0));
    }
    // A line that began with a bare factor would look like a formula of its own.
    return followedBy(side(0), formula.op() == Op::Multiply ? spaced("·") : signOf(formula), side(1));
}

TypeBox Typesetter::broken(const Equation& equation, double width, double widest) const {
    const auto widthOf = [](std::span<const TypeBox> boxes) {
        return std::accumulate(boxes.begin(), boxes.end(), 0.0,
                               [](double sum, const TypeBox& box) { return sum + box.width; });
    };
    std::vector<TypeBox> all = pieces(equation.left, false, widest);
    const std::size_t equals = all.size();
    const double left = widthOf(all);
    all =
        followedBy(std::move(all), spaced(equation.when ? "←" : "="), pieces(equation.right, false, widest));
    if (equation.when) {
        all = followedBy(std::move(all), TypeBox::gap(em_) + upright(tr("when") + ' '),
                         pieces(*equation.when, false, widest));
    }

    // A long left side gets a line of its own; a short one, such as a single symbol, never does.
    const bool longLeft = left > 3 * em_;
    const bool fits = widthOf(all) <= width;
    std::vector<TypeBox> lines(1);
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (i == equals ? longLeft && !fits : i > 0 && lines.back().width + all[i].width > width) {
            lines.push_back(TypeBox::gap(i == equals ? 0.6 * em_ : (longLeft ? 0.6 * em_ : left) + em_));
        }
        lines.back() = lines.back() + all[i];
    }
    TypeBox box = lines.front();
    for (const TypeBox& line : std::span(lines).subspan(1)) {
        box.place(line, {0, std::round(box.descent + 0.25 * em_ + std::max(line.ascent, 0.8 * em_))});
    }
    return box;
}

TypeBox Typesetter::set(const Equation& equation, double width) const {
    constexpr double smallest = 6; // pixels
    constexpr double shrinking = 0.94;
    // Smaller type reads better than a break inside a product, up to a point.
    for (const auto& [widest, least] : {std::pair(infinity, 0.55), std::pair(0.75 * width, smallest / em_)}) {
        for (double scale = 1; scale >= least * shrinking; scale *= shrinking) {
            TypeBox box = scaled(scale).broken(equation, width, widest);
            if (box.width <= width) {
                return box;
            }
            if (box.width * least > 2 * width * scale) {
                break; // no size will do
            }
        }
    }
    const Typesetter note = scaled(scriptScale);
    return note.upright(
        QFontMetricsF(note.font(false))
            .elidedText(tr("Too wide to show: %1").arg(toQString(formulae_.plainText(equation))),
                        Qt::ElideRight, width));
}

TypeBox Typesetter::set(Symbol symbol, double width) const {
    symbol.spelling = QFontMetricsF(font(false))
                          .elidedText(toQString(symbol.spelling), Qt::ElideMiddle, width)
                          .toStdString();
    return letters(symbol, symbol.perStep ? "n" : "");
}

} // namespace chaoslab::ui
