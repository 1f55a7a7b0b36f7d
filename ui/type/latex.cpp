#include "ui/type/latex.hpp"

#include "core/text/suggestion.hpp"
#include "ui/type/latex_symbols.hpp"
#include "ui/type/type_shapes.hpp"

namespace chaoslab::ui {
namespace {

/// Takes source off the front of a text, and sets it in one size and style. A script or the part of a
/// fraction is read by a smaller copy, which shares the text.
class LatexSetter : TypeShapes {
public:
    LatexSetter(QStringView& rest, const QFont& face, const QColor& colour)
        : TypeShapes(face, face.pixelSize(), colour), rest_(rest), smallest_(0.55 * em_) {}

    /// Up to `end`, which is taken too; without one, all that is left.
    TypeBox row(QStringView end = {}) {
        TypeBox line;
        bool afterValue = false;
        while (end.isEmpty() ? !rest_.trimmed().isEmpty() : !take(end)) {
            if (rest_.trimmed().isEmpty()) {
                throw InputError(Text::tr("%1 is missing").arg(inQuotes(end.toString().toStdString())));
            }
            auto [box, role, last] = atom();
            box = withScripts(box);
            const bool spacious = !script_ && afterValue;
            if (role == MathRole::Function) {
                const bool bare = !rest_.trimmed().startsWith(u'(');
                box = gap(afterValue ? 0.17 : 0) + box + gap(bare ? 0.17 : 0);
            } else if (role == MathRole::Operator && spacious) {
                box = gap(0.22) + box + gap(0.22);
            } else if (last == u',' && !script_) {
                box = box + gap(0.17);
            }
            afterValue = role != MathRole::Operator && role != MathRole::Function &&
                         !QStringView(u"([{,").contains(last);
            line = line + box;
        }
        return line;
    }

private:
    struct Atom {
        TypeBox box;
        MathRole role = MathRole::Upright;
        QChar last;
    };

    [[nodiscard]] TypeBox gap(double ems) const { return TypeBox::gap(ems * em_); }

    /// A command matches only as a whole word.
    bool take(QStringView token) {
        const QStringView text = rest_.trimmed();
        const bool found =
            text.startsWith(token) &&
            !(token.back().isLetter() && text.size() > token.size() && text[token.size()].isLetter());
        if (found) {
            rest_ = text.mid(token.size());
        }
        return found;
    }

    [[nodiscard]] LatexSetter within(double factor = 1) const {
        constexpr int deepest = 24;
        LatexSetter inner = *this;
        inner.em_ = std::max(factor * em_, smallest_);
        inner.script_ = script_ || factor < 1;
        if (++inner.depth_ > deepest) {
            throw InputError(Text::tr("it is nested more than %1 deep").arg(deepest));
        }
        return inner;
    }

    TypeBox argument(double factor = 1) {
        if (rest_.trimmed().isEmpty()) {
            throw InputError(Text::tr("it ends where something more is expected"));
        }
        return within(factor).atom().box;
    }

    TypeBox withScripts(TypeBox base) {
        std::optional<TypeBox> above, below;
        while (true) {
            if (take(u"^\\circ") || take(u"^{\\circ}")) {
                base = base + upright("°");
            } else if (!above && take(u"^")) {
                above = argument(scriptScale);
            } else if (!below && take(u"_")) {
                below = argument(scriptScale);
            } else {
                break;
            }
        }
        const double right = base.width;
        if (above) {
            base = raised(base, *above);
        }
        if (below) {
            base.place(*below, {right, std::max((above ? 0.3 : 0.2) * em_, below->ascent - 0.45 * em_)});
        }
        return above || below ? base + gap(0.04) : base;
    }

    Atom atom() {
        rest_ = rest_.trimmed();
        if (take(u"{")) {
            return {within().row(u"}")};
        }
        if (rest_.startsWith(u'^') || rest_.startsWith(u'_')) {
            return {};
        }
        if (rest_.startsWith(u'}')) {
            throw InputError(Text::tr("%1 is missing").arg(inQuotes("{")));
        }
        const bool isCommand = take(u"\\");
        qsizetype length =
            std::min<qsizetype>(rest_.size(), !rest_.isEmpty() && rest_.front().isHighSurrogate() ? 2 : 1);
        while (isCommand && length < rest_.size() && rest_.front().isLetter() && rest_[length].isLetter() &&
               rest_[length].unicode() < 128) {
            ++length;
        }
        const QString word = rest_.first(length).toString();
        rest_ = rest_.sliced(length);
        if (!isCommand) {
            return word == "~" ? Atom{gap(0.3)} : symbol(mathSymbolOf(word));
        }
        const auto known = latexSymbols().find(word);
        return known == latexSymbols().end() ? command(word) : symbol(known->second);
    }

    [[nodiscard]] Atom symbol(const MathSymbol& sign) const {
        return {TypeBox::of(sign.text, font(sign.role == MathRole::Letter && !roman_), colour_), sign.role,
                sign.text.back()};
    }

    /// What stands between braces, as it is.
    QString words() {
        const qsizetype end = take(u"{") ? rest_.indexOf(u'}') : -1;
        if (end < 0) {
            throw InputError(Text::tr("%1 is missing").arg(inQuotes("}")));
        }
        return std::exchange(rest_, rest_.sliced(end + 1)).first(end).toString();
    }

    TypeBox delimited() {
        const bool round = take(u"(");
        const TypeBox left = round || take(u".") ? TypeBox() : argument();
        const TypeBox inner = within().row(u"\\right");
        if (round && take(u")")) {
            return bracketed(inner);
        }
        return (round ? upright("(") : left) + inner + (take(u".") ? TypeBox() : argument());
    }

    /// With a line over it, through points that are given in its width and in ems.
    [[nodiscard]] TypeBox accented(TypeBox box, const QPolygonF& shape) const {
        const double level = -box.ascent - 0.14 * em_, slant = 0.08 * box.ascent;
        QPolygonF line;
        for (const QPointF point : shape) {
            line << QPointF(point.x() * box.width + slant, level - point.y() * em_);
        }
        box.rule(line, 0.9 * thickness());
        box.ascent = thickness() - line.boundingRect().top();
        return box;
    }

    Atom command(const QString& name) {
        static const std::map<QString, double> spaces{{",", 0.17}, {":", 0.22},  {";", 0.28},
                                                      {" ", 0.3},  {"", 0.3},    {"!", -0.1},
                                                      {"quad", 1}, {"qquad", 2}, {"displaystyle", 0}};
        static const std::map<QString, QPolygonF> accents{
            {"bar", QList<QPointF>{{0.1, 0}, {0.9, 0}}},
            {"overline", QList<QPointF>{{0, 0}, {1, 0}}},
            {"hat", QPolygonF({{0.2, 0}, {0.5, 0.13}, {0.8, 0}})},
            {"tilde", QPolygonF({{0.1, 0}, {0.33, 0.08}, {0.66, 0}, {0.9, 0.08}})},
            {"vec", QPolygonF({{0.05, 0.07}, {0.95, 0.07}, {0.7, 0.16}, {0.95, 0.07}, {0.7, -0.02}})}};
        if (spaces.contains(name)) {
            return {gap(spaces.at(name)), MathRole::Upright, u'('};
        }
        if (accents.contains(name)) {
            return {accented(argument(), accents.at(name))};
        }
        if (name == "dot" || name == "ddot") {
            return {dotted(argument(), name.size() - 2)};
        }
        if (name == "frac" || name == "tfrac" || name == "dfrac") {
            const double size = name == "dfrac" ? 1 : 0.78;
            const TypeBox top = argument(size);
            return {fraction(top, argument(size), 0.14 * em_)};
        }
        if (name == "sqrt") {
            const TypeBox index = take(u"[") ? raised({}, within(0.55).row(u"]")) + gap(-0.3) : TypeBox();
            return {index + root(argument())};
        }
        if (name == "left") {
            return {delimited()};
        }
        if (name == "text" || name == "textrm" || name == "operatorname") {
            return {upright(words()), name == "operatorname" ? MathRole::Function : MathRole::Upright};
        }
        if (name == "mathrm" || name == "mathbf" || name == "boldsymbol" || name == "mathit" ||
            name == "mathcal") {
            LatexSetter styled = within();
            styled.roman_ = name == "mathrm" || name == "mathbf";
            styled.face_.setWeight(name.contains('b') ? QFont::Bold : face_.weight());
            return {styled.argument()};
        }
        std::vector<std::string> known{"\\frac", "\\sqrt", "\\dot",  "\\ddot",
                                       "\\hat",  "\\bar",  "\\text", "\\mathrm"};
        for (const auto& [command, sign] : latexSymbols()) {
            known.insert(known.begin(), '\\' + command.toStdString()); // small letters before capitals
        }
        const std::string typed = '\\' + name.toStdString();
        const Text complaint = Text::tr("the command %1 is not known");
        throw nearestName(typed, known) ? unknownName(complaint, typed, known)
                                        : InputError(complaint.arg(inQuotes(typed)));
    }

    QStringView& rest_;
    double smallest_;
    int depth_ = 0;
    bool script_ = false;
    bool roman_ = false;
};

} // namespace

TypeBox setLatex(QStringView source, const QFont& font, const QColor& colour) {
    return LatexSetter(source, font, colour).row();
}

} // namespace chaoslab::ui
