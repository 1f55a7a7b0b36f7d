#include "core/formula/parser.hpp"

#include "core/formula/printer.hpp"
#include "core/math/geometry.hpp"
#include "core/text/leading_number.hpp"

#include <optional>

namespace chaoslab {
namespace {

class Parser {
public:
    Parser(TokenCursor& tokens, Graph& graph, const Scope& scope)
        : tokens_(tokens), graph_(graph), scope_(scope) {}

    Expr formula(Commas commas, bool withinBars = false) {
        const auto outer = std::pair(std::exchange(commas_, commas), std::exchange(withinBars_, withinBars));
        Expr left = conjunction();
        while (tokens_.take("or")) {
            left = graph_.written(Op::Or, {left, conjunction()});
        }
        std::tie(commas_, withinBars_) = outer;
        return left;
    }

private:
    Expr conjunction() {
        Expr left = comparison();
        while (tokens_.take("and")) {
            left = graph_.written(Op::And, {left, comparison()});
        }
        return left;
    }

    /// a < x < b means both.
    Expr comparison() {
        Expr left = sum();
        std::optional<Expr> all;
        for (const OpSpelling* sign = nullptr;
             (sign = spelt(infixOperators(), tokens_.peek().text)) && isComparison(sign->op);) {
            tokens_.next();
            const Expr right = sum(), one = graph_.written(sign->op, {std::exchange(left, right), right});
            all = all ? graph_.written(Op::And, {*all, one}) : one;
        }
        return all.value_or(left);
    }

    Expr sum() {
        Expr left = product();
        while (tokens_.peek().is("+") || tokens_.peek().is("-")) {
            const Op op = tokens_.next().is("+") ? Op::Add : Op::Subtract;
            left = graph_.written(op, {left, product()});
        }
        return left;
    }

    Expr product() {
        const Token& first = tokens_.peek();
        Expr left = signedPower();
        for (bool afterDivisor = false;;) {
            const bool unwritten = factorFollows();
            const bool divides = tokens_.take("/");
            if (!unwritten && !divides && !tokens_.take("*")) {
                return left;
            }
            const Expr right = signedPower();
            if (unwritten && afterDivisor) {
                throw twoReadings(first, '(' + printed(left) + ")*" + printed(right),
                                  printed(graph_.written(Op::Divide, {left[0], times(left[1], right)})));
            }
            left = graph_.written(divides ? Op::Divide : Op::Multiply, {left, right});
            afterDivisor = divides;
        }
    }

    /// Whether a factor comes next, with no sign before it.
    [[nodiscard]] bool factorFollows() const {
        const Token& next = tokens_.peek();
        return (next.isName() && !isKeyword(next.text)) || next.is("(") || (next.is("|") && !withinBars_);
    }

    Expr signedPower() {
        descend();
        const Expr result = tokens_.take("-")   ? graph_.written(Op::Negate, {signedPower()})
                            : tokens_.take("+") ? signedPower()
                                                : power();
        --depth_;
        return result;
    }

    void descend() {
        if (depth_++ > deepestNesting) {
            throw TextError(tokens_.peek().place,
                            Text::tr("the formula is nested more than %1 levels deep; give its parts names")
                                .arg(deepestNesting));
        }
    }

    Expr power() {
        const Token& first = tokens_.peek();
        // Where e is not a name, e^x is the exponential. But e^2 is more likely a parameter that was
        // forgotten.
        const bool euler =
            first.is("e") && !scope_.contains("e") && tokens_.peek(1).is("^") && !tokens_.peek(2).isNumber();
        const Expr base = euler ? (tokens_.next(), Expr()) : withPostfixes(atom());
        if (!tokens_.take("^")) {
            return base;
        }
        const auto raised = [&](Expr exponent) {
            return euler ? graph_.written(Op::Exp, {exponent}) : graph_.written(Op::Power, {base, exponent});
        };
        const Expr exponent = signedPower();
        if (factorFollows() && tokens_.peek().isName() && !tokens_.peek().spaced &&
            !(&tokens_.peek() - 1)->is(")")) {
            const Expr factor = signedPower();
            throw twoReadings(first, printed(times(raised(exponent), factor)),
                              printed(raised(times(exponent, factor))));
        }
        return raised(exponent);
    }

    Expr withPostfixes(Expr value) {
        const int outer = depth_;
        for (; tokens_.peek().is("'") || tokens_.peek().is("°"); descend()) {
            value = graph_.written(tokens_.next().is("'") ? Op::Prime : Op::Degrees, {value});
        }
        depth_ = outer;
        return value;
    }

    Expr atom() {
        const Token& token = tokens_.peek();
        if (token.isNumber()) {
            return number();
        }
        if (token.is("(") || token.is("|")) {
            const bool bars = tokens_.next().is("|");
            const Expr inner = formula(Commas::Decimal, bars);
            close(token, bars ? "|" : ")");
            return bars ? graph_.written(Op::Abs, {inner}) : inner;
        }
        if (!token.isName() || isKeyword(token.text)) {
            throw tokens_.expected(Text::tr("a number, a name or a bracket"));
        }
        tokens_.next();
        if (const auto known = scope_.find(token.text); known != scope_.end()) {
            return known->second.arguments > 0 ? call(token, known->second.arguments)
                                               : named(token, known->second);
        }
        if (const OpSpelling* function = spelt(builtInFunctions(), token.text)) {
            return builtIn(token, *function);
        }
        if (token.is("pi")) {
            return graph_.written(Op::Pi);
        }
        throw unknownNameAt(token, scope_);
    }

    void close(const Token& opening, std::string_view closing) {
        if (tokens_.atEnd()) {
            throw TextError(opening.place, Text::tr("this bracket is never closed; add a %1").arg(closing));
        }
        tokens_.expect(closing);
    }

    Expr number() {
        const bool hasComma = commas_ == Commas::Decimal && beginsWithDecimalComma(tokens_.rest());
        const Token& first = tokens_.next();
        std::string digits = first.text;
        if (hasComma) {
            tokens_.next();
            const std::string& decimals = tokens_.next().text;
            if (digits.size() <= 3 && digits[0] != '0' && decimals.size() == 3 &&
                decimals.find('e') == std::string::npos) {
                throw twoReadings(first, digits + '.' + decimals, digits + decimals);
            }
            digits += '.' + decimals;
        }
        const LeadingNumber read = leadingNumber(digits);
        if (!read.inRange) {
            throw TextError(first.place,
                            Text::tr("%1 is too large or too small to compute with").arg(inQuotes(digits)));
        }
        return read.value;
    }

    Expr named(const Token& name, NameUse use) {
        if (tokens_.take({"(", "0", ")"})) {
            return graph_.written(Op::Start, {}, name.text);
        }
        const Expr plain = graph_.written(Op::Name, {}, name.text);
        const Expr value = use.isVariable ? withPostfixes(plain) : plain;
        const Token &clock = tokens_.peek(1), &sign = tokens_.peek(2);
        const bool counts = clock.is("t") || (clock.is("n") && isStepCount("n"));
        if (!tokens_.peek().is("(") || tokens_.peek().spaced || !counts) {
            return value;
        }
        const bool atPresent = tokens_.take({"(", clock.text, ")"});
        if (atPresent && !use.isVariable) {
            throw twoReadings(name, name.text, name.text + '*' + clock.text);
        }
        if (atPresent || !use.isVariable) {
            return value;
        }
        if (value == plain && isStepCount("n") && tokens_.take({"(", clock.text, "+", "1", ")"})) {
            return graph_.written(Op::Next, {}, name.text);
        }
        if (sign.is("-") || sign.is("+")) {
            const std::string shift = printed(atom());
            throw TextError(
                tokens_.placeSince(name),
                Text::tr("the value of %1 at another time cannot be used; for a product, write %1*(%2)")
                    .arg(name.text, shift));
        }
        return value;
    }

    /// Only in the scope of a map is `t` a variable.
    [[nodiscard]] bool isStepCount(std::string_view name) const {
        const auto known = scope_.find(name), time = scope_.find("t");
        return known != scope_.end() && time != scope_.end() && time->second.isVariable;
    }

    std::vector<Expr> arguments(const Token& function, std::size_t count, bool orMore = false) {
        const Token& opening = tokens_.peek();
        if (!tokens_.take("(")) {
            throw TextError(
                function.place,
                Text::tr("%1 is a function, and needs its arguments in brackets").arg(function.text));
        }
        std::vector<Expr> list;
        do {
            list.push_back(formula(count == 1 ? Commas::Decimal : Commas::Separate));
        } while (tokens_.take(","));
        close(opening, ")");
        if (list.size() < count || (list.size() > count && !orMore)) {
            throw TextError(tokens_.placeSince(function),
                            (count == 1 ? Text::tr("%1 takes %2 argument, but has %3")
                                        : Text::tr("%1 takes %2 arguments, but has %3"))
                                .arg(function.text, std::to_string(count), std::to_string(list.size())));
        }
        return list;
    }

    Expr call(const Token& function, std::size_t count) {
        std::vector<Expr> list = arguments(function, count);
        for (; list.size() > 1; list.pop_back()) {
            list[list.size() - 2] = graph_.written(Op::Arguments, std::span(list).last(2));
        }
        return graph_.written(Op::Call, list, function.text);
    }

    Expr builtIn(const Token& name, const OpSpelling& function) {
        if (operandCountOf(function.op) == 1 && tokens_.peek().is("^") && tokens_.peek(1).isNumber()) {
            tokens_.next();
            const Expr exponent = number();
            return graph_.written(Op::Power, {ofOneArgument(name, function.op), exponent});
        }
        if (operandCountOf(function.op) == 1) {
            return ofOneArgument(name, function.op);
        }
        const bool orMore = function.op == Op::Min || function.op == Op::Max;
        std::vector<Expr> list = arguments(name, operandCountOf(function.op), orMore);
        if (!orMore) {
            return graph_.written(function.op, list);
        }
        if (list.size() > deepestNesting) {
            throw TextError(name.place,
                            Text::tr("%1 takes at most %2 arguments").arg(name.text, deepestNesting));
        }
        for (const Expr next : std::span(list).subspan(1)) {
            list[0] = graph_.written(function.op, {list[0], next});
        }
        return list[0];
    }

    /// "sin x" and "sin 2x" need no brackets, as long as there is no doubt where they end.
    Expr ofOneArgument(const Token& name, Op op) {
        const auto plainNameFollows = [&] {
            return factorFollows() && tokens_.peek().isName() &&
                   !spelt(builtInFunctions(), tokens_.peek().text);
        };
        if (!tokens_.peek().isNumber() && !plainNameFollows()) {
            return graph_.written(op, arguments(name, 1));
        }
        Expr argument = withPostfixes(atom());
        if (argument.isNumber() && op != Op::Sqrt && plainNameFollows() && !tokens_.peek().spaced) {
            argument = times(argument, withPostfixes(atom()));
        }
        const Token& next = tokens_.peek();
        const Expr applied = graph_.written(op, {argument});
        const bool multiplied =
            op != Op::Sqrt &&
            (next.is("(") || (next.is("*") && !spelt(builtInFunctions(), tokens_.peek(1).text)));
        if (!plainNameFollows() && !next.is("^") && !next.is("/") && !multiplied) {
            return applied;
        }
        tokens_.take("*");
        const Op outer = tokens_.take("^") ? Op::Power : tokens_.take("/") ? Op::Divide : Op::Multiply;
        const Expr rest = signedPower();
        throw twoReadings(name, printed(graph_.written(outer, {applied, rest})),
                          printed(graph_.written(op, {graph_.written(outer, {argument, rest})})));
    }

    Expr times(Expr a, Expr b) { return graph_.written(Op::Multiply, {a, b}); }

    [[nodiscard]] TextError twoReadings(const Token& first, std::string_view one,
                                        std::string_view other) const {
        return {tokens_.placeSince(first),
                Text::tr("this can be read in two ways: write %1 or %2").arg(one, other)};
    }

    TokenCursor& tokens_;
    Graph& graph_;
    const Scope& scope_;
    Commas commas_ = Commas::Decimal;
    bool withinBars_ = false;
    int depth_ = 0;
};

} // namespace

Expr parseFormula(TokenCursor& tokens, Graph& graph, const Scope& scope, Commas commas) {
    return Parser(tokens, graph, scope).formula(commas);
}

Expr parseFormula(std::string_view text, Graph& graph, const Scope& scope) {
    checkFormulaSize(text);
    std::vector<Token> all;
    for (const TokenLine& line : tokenised(text)) {
        all.insert(all.end(), line.tokens.begin(), line.tokens.end());
    }
    TokenCursor tokens(all);
    const Expr formula = parseFormula(tokens, graph, scope);
    tokens.take(";");
    tokens.expectEnd();
    return formula;
}

void checkFormulaSize(std::string_view text) {
    if (text.size() > mostFormulaBytes) {
        throw TextError(
            {}, Text::tr("the text is longer than the limit of %1 kB").arg(mostFormulaBytes / 1000.0));
    }
}

} // namespace chaoslab
