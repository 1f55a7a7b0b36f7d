#include "core/systems/typed/statements.hpp"

#include "core/formula/expansion.hpp"
#include "core/formula/greek.hpp"
#include "core/formula/printer.hpp"
#include "core/text/suggestion.hpp"

namespace chaoslab {
namespace {

using Kind = Statement::Kind;

/// As the first of `drawnStyleNames` call them.
constexpr std::array drawnInks{Ink::First, Ink::Second, Ink::Third, Ink::Fourth, Ink::Fifth,
                               Ink::Sixth, Ink::Water,  Ink::Muted, Ink::Faint};

bool isOneOf(const Token& token, std::initializer_list<std::string_view> spellings) {
    return std::ranges::count(spellings, token.text) > 0;
}

/// The three words stay free as names: `angle = 2*x` is a formula.
std::optional<Kind> keywordOf(std::span<const Token> tokens) {
    const TokenCursor cursor(tokens);
    if (cursor.peek().is("when") && !isOneOf(cursor.peek(1), {"=", "'"})) {
        return Kind::Event;
    }
    if (isOneOf(cursor.peek(), {"draw", "angle"}) &&
        std::ranges::find(tokens, "=", &Token::text) >= std::ranges::find(tokens, ";", &Token::text)) {
        return cursor.peek().is("draw") ? Kind::Draw : Kind::Angle;
    }
    return std::nullopt;
}

bool continues(std::span<const Token> before, std::span<const Token> line) {
    if (keywordOf(line)) {
        return false;
    }
    if (keywordOf(before) == Kind::Event && isOneOf(before.back(), {":", ","})) {
        return true;
    }
    return std::ranges::count(line, "=", &Token::text) == 0 &&
           (isOneOf(before.back(), {"+", "-", "*", "/", "^", "(", ",", "="}) ||
            isOneOf(line.front(), {"+", "-", "*", "/", ")"}));
}

/// The tokens of each statement. A long one may take several lines, and short ones may share a line.
std::vector<TokenLine> statementsIn(const std::vector<TokenLine>& lines) {
    std::vector<TokenLine> whole, split;
    for (const TokenLine& line : lines) {
        if (!line.tokens.empty() && !whole.empty() && continues(whole.back().tokens, line.tokens)) {
            std::ranges::copy(line.tokens, std::back_inserter(whole.back().tokens));
        } else if (!line.tokens.empty()) {
            whole.push_back(line);
        }
    }
    for (const TokenLine& line : whole) {
        const std::size_t first = split.size();
        split.emplace_back();
        int depth = 0;
        std::optional<Kind> keyword;
        for (TokenCursor cursor(line.tokens); !cursor.atEnd();) {
            keyword = split.back().tokens.empty() ? keywordOf(cursor.rest()) : keyword;
            const Token& token = cursor.next();
            depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
            // An event's assignments may have either mark between them.
            const bool separates = token.is(";")
                                       ? keyword != Kind::Event || keywordOf(cursor.rest())
                                       : token.is(",") && depth == 0 && !keyword && cursor.peek().isName();
            if (separates || (cursor.atEnd() && isOneOf(token, {";", ","}))) {
                split.emplace_back();
            } else {
                split.back().tokens.push_back(token);
            }
        }
        split.erase(std::remove_if(split.begin() + static_cast<std::ptrdiff_t>(first), split.end(),
                                   [](const TokenLine& each) { return each.tokens.empty(); }),
                    split.end());
        if (split.size() == first + 1) {
            split.back().comment = line.comment;
        }
    }
    return split;
}

std::size_t readPrimes(TokenCursor& tokens) {
    constexpr std::size_t highestOrder = 4;
    std::size_t primes = 0;
    while (primes < highestOrder && tokens.take("'")) {
        ++primes;
    }
    return primes;
}

std::vector<Token> readNames(TokenCursor& tokens) {
    std::vector<Token> names;
    do {
        names.push_back(tokens.expectName());
    } while (tokens.take(","));
    return names;
}

/// Up to the =, or past the keyword.
Statement readLeftSide(TokenCursor& tokens) {
    if (const auto keyword = keywordOf(tokens.rest())) {
        return {*keyword, tokens.next()};
    }
    Statement statement{.name = tokens.expectName(), .primes = readPrimes(tokens)};
    checkNameIsFree(statement.name);
    if (tokens.take({"(", "0", ")"})) {
        statement.kind = Kind::Start;
    } else if (statement.primes > 0) {
        statement.kind = Kind::Rate;
        tokens.take({"(", "t", ")"});
    } else if (tokens.take({"(", "n", "+", "1", ")"}) || tokens.take({"(", "t", "+", "1", ")"})) {
        statement.kind = Kind::Next;
    } else if (tokens.peek(1).isName() && tokens.take("(")) {
        statement.kind = Kind::Function;
        statement.names = readNames(tokens);
        tokens.expect(")");
    }
    if (!tokens.take("=")) {
        const TextError error = tokens.expected(Text::verbatim(inQuotes("=")));
        throw TextError(error.place,
                        Text::tr("%1; a line begins like %2 = …, %2' = …, %2'' = …, %2(0) = … or %2(n+1) = …")
                            .arg(error.reason, statement.name.text));
    }
    return statement;
}

/// The names that the left sides bring.
Scope scopeOf(std::span<const Statement> statements, std::span<const TokenCursor> rightSides) {
    const bool isMap = std::ranges::count(statements, Kind::Next, &Statement::kind) > 0;
    const bool hasLagrangian =
        std::ranges::any_of(statements, [](const Statement& each) { return each.name.is("lagrangian"); });
    Scope scope{{"t", {.isVariable = isMap}}};
    if (isMap || hasLagrangian) {
        scope[isMap ? "n" : "energy"];
    }
    for (std::size_t i = 0; i < statements.size(); ++i) {
        const Statement& statement = statements[i];
        std::string name = statement.name.text;
        if (statement.kind == Kind::Value || statement.kind == Kind::Function) {
            // What follows the clock may be written F(t), as a variable may.
            scope[name] = {statement.names.size(),
                           std::ranges::count(rightSides[i].rest(), "t", &Token::text) > 0};
        } else if (statement.kind <= Kind::Start) {
            const std::size_t order = statement.kind == Kind::Rate                     ? statement.primes
                                      : statement.kind == Kind::Start && hasLagrangian ? 2
                                                                                       : 1;
            for (std::size_t k = 0; k < order; ++k, name = rateName(name)) {
                scope[name].isVariable = true;
            }
        }
        for (TokenCursor tokens = rightSides[i]; statement.kind == Kind::Event && !tokens.atEnd();) {
            if (isOneOf(tokens.next(), {":", ",", ";"}) && tokens.peek().isName() && tokens.peek(1).is("=")) {
                checkNameIsFree(tokens.peek());
                scope[tokens.peek().text]; // a counter needs no other line
            }
        }
    }
    return scope;
}

class RightSideReader {
public:
    RightSideReader(TokenCursor tokens, Graph& graph, Scope& scope)
        : tokens_(std::move(tokens)), graph_(graph), scope_(scope) {}

    void read(Statement& statement) {
        switch (statement.kind) {
        case Kind::Rate:
        case Kind::Next:
            statement.formula = formula();
            break;
        case Kind::Start:
        case Kind::Value:
            readValue(statement);
            break;
        case Kind::Function:
            withArguments(statement.names, [&] { statement.formula = formula(); });
            break;
        case Kind::Angle:
            statement.names = readNames(tokens_);
            break;
        case Kind::Event:
            readEvent(statement);
            break;
        case Kind::Draw:
            readDrawing(statement);
            break;
        }
        if (tokens_.peek().is("[") || tokens_.peek().is("in")) {
            throw TextError(tokens_.peek().place,
                            Text::tr("a unit or a range belongs to a number or a start, such as "
                                     "x(0) = 1 [m] in 0..2; for grouping, use round brackets"));
        }
        tokens_.expectEnd();
    }

private:
    struct Measured {
        Expr formula;
        std::optional<SiUnit> unit;
    };

    Expr formula(Commas commas = Commas::Decimal) { return parseFormula(tokens_, graph_, scope_, commas); }

    /// Lets `read` use these names, in place of any others that are spelt alike.
    void withArguments(const std::vector<Token>& names, const std::function<void()>& read) {
        std::vector<Scope::node_type> hidden;
        for (const Token& argument : names) {
            if (std::ranges::count(names, argument.text, &Token::text) > 1) {
                throw TextError(argument.place, Text::tr("%1 is given twice").arg(inQuotes(argument.text)));
            }
            hidden.push_back(scope_.extract(argument.text));
            scope_[argument.text];
        }
        read();
        for (std::size_t i = 0; i < hidden.size(); ++i) {
            scope_.erase(names[i].text);
            scope_.insert(std::move(hidden[i]));
        }
    }

    void readEvent(Statement& statement) {
        const Token& first = tokens_.peek();
        statement.formula = formula();
        if (const Op op = statement.formula.op(); !isComparison(op) && op != Op::And && op != Op::Or) {
            throw TextError(tokens_.placeSince(first),
                            Text::tr("an event needs a comparison, as in when y < 0: v = -v"));
        }
        tokens_.expect(":");
        do {
            Token target = tokens_.expectName();
            for (std::size_t primes = readPrimes(tokens_); primes > 0; --primes) {
                target.text = rateName(target.text);
            }
            tokens_.expect("=");
            statement.assignments.push_back({target, formula()});
        } while (tokens_.take(",") || tokens_.take(";"));
    }

    void readDrawing(Statement& statement) {
        while (takeStyleWord(statement.style)) {
        }
        const Token& word = tokens_.peek();
        const auto found = std::ranges::find(drawnShapeNames(), word.text);
        if (found == drawnShapeNames().end()) {
            const bool shapeFollows = std::ranges::count(drawnShapeNames(), tokens_.peek(1).text) > 0;
            const InputError error =
                shapeFollows
                    ? unknownName(Text::tr("there is no colour or style %1"), word.text, drawnStyleNames())
                    : unknownName(Text::tr("there is no shape %1"), word.text, drawnShapeNames());
            throw TextError(word.place, Text::verbatim(error.what()));
        }
        tokens_.next();
        statement.shape = static_cast<DrawnShape>(found - drawnShapeNames().begin());
        if (statement.shape == DrawnShape::Curve) {
            return readCurve(statement);
        }
        for (int points = hasTwoPoints(statement.shape) ? 2 : 1; points > 0; --points) {
            readPoint(statement);
        }
        if (statement.shape == DrawnShape::Label && statement.label.empty()) {
            throw TextError(
                word.place,
                Text::tr("a label shows the comment on its line, as in draw label (0, 1) # North"));
        }
        if (!hasTwoPoints(statement.shape) && statement.shape != DrawnShape::Label && !tokens_.atEnd()) {
            const bool bracketed = tokens_.take("[");
            statement.numbers.push_back(formula());
            if (bracketed) {
                tokens_.expect("]");
            }
        }
    }

    bool takeStyleWord(DrawnStyle& style) {
        const std::span names = drawnStyleNames();
        const auto place =
            static_cast<std::size_t>(std::ranges::find(names, tokens_.peek().text) - names.begin());
        if (place < drawnInks.size()) {
            style.ink = drawnInks[place];
        } else if (place < names.size()) {
            *std::array{&style.dashed, &style.filled, &style.pale}[place - drawnInks.size()] = true;
        }
        return place < names.size() && tokens_.take(names[place]);
    }

    void readPoint(Statement& statement) {
        if (!tokens_.take("(")) {
            throw tokens_.expected(Text::tr("a point such as (x, y)"));
        }
        statement.numbers.push_back(formula(Commas::Separate));
        tokens_.expect(",");
        statement.numbers.push_back(formula(Commas::Separate));
        tokens_.expect(")");
        tokens_.take(",");
    }

    /// "(s, s^2) for s in -1..1"
    void readCurve(Statement& statement) {
        const std::span rest = tokens_.rest();
        const auto word =
            static_cast<std::size_t>(std::ranges::find(rest, "for", &Token::text) - rest.begin());
        if (!tokens_.peek(word + 1).isName()) {
            throw TextError(statement.name.place,
                            Text::tr("a curve needs a range, as in draw curve (s, s^2) for s in -1..1"));
        }
        statement.names = {tokens_.peek(word + 1)};
        withArguments(statement.names, [&] { readPoint(statement); });
        tokens_.expect("for");
        tokens_.next();
        for (const char* before : {"in", ".."}) {
            tokens_.expect(before);
            statement.numbers.push_back(formula());
        }
    }

    void readValue(Statement& statement) {
        const Token& first = tokens_.peek();
        const Measured value = measured();
        const TextPlace valuePlace = tokens_.placeSince(first);
        statement.formula = value.formula;
        statement.unit = value.unit;
        if (const Token& in = tokens_.peek(); tokens_.take("in")) {
            const Measured low = measured();
            tokens_.expect("..");
            const Measured high = measured();
            statement.unit = value.unit ? value.unit : high.unit ? high.unit : low.unit;
            const SiUnit usual = statement.unit.value_or(SiUnit()),
                         lowUnit = low.unit.value_or(high.unit.value_or(usual));
            statement.slider = {
                lowUnit.converted(plainNumberIn(low.formula).value_or(missing)),
                high.unit.value_or(usual).converted(plainNumberIn(high.formula).value_or(missing))};
            if (!(statement.slider->length() > 0 && std::isfinite(statement.slider->length())) ||
                lowUnit.name != usual.name) {
                throw TextError(tokens_.placeSince(in),
                                Text::tr("a range goes from a lower number to a higher one, in the value's "
                                         "own unit, as in 0..10"));
            }
            if (statement.kind == Kind::Value && !plainNumberIn(value.formula)) {
                throw TextError(
                    in.place,
                    Text::tr("only a plain number gets a slider, and this is a formula; remove the range"));
            }
        }
        if (statement.unit && statement.unit->times != statement.unit->over &&
            !plainNumberIn(value.formula)) {
            throw TextError(valuePlace, Text::tr("a formula is worked out in SI, so its unit must be [%1]")
                                            .arg(statement.unit->name));
        }
    }

    Measured measured() {
        if (const auto bare = withBareUnit()) {
            return *bare;
        }
        Measured value{formula()};
        if (const Token& opening = tokens_.peek(); tokens_.take("[")) {
            const std::span rest = tokens_.rest();
            const std::span inside(rest.begin(), std::ranges::find(rest, "]", &Token::text));
            tokens_.skip(inside.size());
            tokens_.expect("]");
            value.unit = siUnitOf(inside);
            if (!value.unit) {
                throw TextError(
                    tokens_.placeSince(opening),
                    Text::tr("expected a unit such as [kg] or [m/s^2]; for grouping, use round brackets"));
            }
        }
        return value;
    }

    /// How many tokens come before a unit in "-0,5 m", "pi/2 rad" or "6.67×10⁻¹¹ N".
    [[nodiscard]] std::size_t lengthOfNumber() const {
        std::size_t length = 0;
        for (std::size_t at = 0;; at = length + (isOneOf(tokens_.peek(length), {"*", "/", "^"}) ? 1 : 0)) {
            const bool follows = at == length && length > 0;
            at += !follows && tokens_.peek(at).is("-") ? 1 : 0;
            if (!tokens_.peek(at).is("pi") && (follows || !tokens_.peek(at).isNumber())) {
                return length;
            }
            const bool isFirst = length == 0;
            length = at + (beginsWithDecimalComma(tokens_.rest().subspan(at)) ? 3 : 1);
            if (!isFirst && tokens_.peek(length).is("°")) {
                return 0; // it belongs to the last factor alone
            }
        }
    }

    /// "25 cm", unless it is a product of names.
    std::optional<Measured> withBareUnit() {
        const std::span rest = tokens_.rest();
        const std::size_t length = lengthOfNumber();
        if (length == 0) {
            return std::nullopt;
        }
        const std::span tail(rest.begin() + static_cast<std::ptrdiff_t>(length),
                             std::ranges::find_if(rest, [](const Token& token) {
                                 return isOneOf(token, {"in", "..", "["});
                             }));
        const std::optional<SiUnit> unit =
            tail.empty() || isOneOf(tail[0], {"/", "*", "(", "-"}) ? std::nullopt : siUnitOf(tail);
        if (!unit || !unit->allKnown || (unit->name.empty() && unit->times == unit->over)) {
            return std::nullopt;
        }
        const auto words = std::ranges::count_if(tail, &Token::isName);
        const auto names =
            std::ranges::count_if(tail, [&](const Token& token) { return scope_.contains(token.text); });
        const bool familiar = words == 1 || unitCalled(unit->name) <= Unit::DegreePerTick;
        if (names > 0 && !familiar) {
            return std::nullopt;
        }
        TokenCursor digits(rest.first(length));
        const Expr number = parseFormula(digits, graph_, scope_);
        tokens_.skip(length + tail.size());
        if (names > 0 && names == words) {
            const std::string spelling =
                joined(transformed(tail, [](const Token& token) { return token.text; }), "");
            throw TextError(
                tokens_.placeSince(rest.front()),
                Text::tr("this can be read in two ways: write %1 [%2] for the unit, or %1*%2 for the product")
                    .arg(printed(number), spelling));
        }
        return Measured{number, unit};
    }

    TokenCursor tokens_;
    Graph& graph_;
    Scope& scope_;
};

} // namespace

std::span<const std::string> drawnShapeNames() {
    static const std::vector<std::string> names{"rod",   "spring", "line",   "arrow", "bob",
                                                "pivot", "box",    "circle", "label", "curve"};
    return names;
}

std::span<const std::string> drawnStyleNames() {
    static const std::vector<std::string> names{"violet", "pink", "teal",  "amber",  "green",  "brown",
                                                "blue",   "grey", "faint", "dashed", "filled", "pale"};
    return names;
}

std::string Statement::startedName() const {
    std::string started = name.text;
    for (std::size_t k = 0; k < primes; ++k) {
        started = rateName(started);
    }
    return started;
}

Statements parseStatements(std::string_view text, Graph& graph) {
    checkFormulaSize(text);
    const std::vector<TokenLine> lines = tokenised(text), pieces = statementsIn(lines);
    Statements statements;
    const auto opening = std::ranges::find_if(
        lines, [](const TokenLine& line) { return !line.tokens.empty() || !line.comment.empty(); });
    if (opening != lines.end() && opening->tokens.empty()) {
        statements.title = opening->comment;
    }
    std::vector<TokenCursor> rightSides;
    for (const TokenLine& piece : pieces) {
        statements.all.push_back(readLeftSide(rightSides.emplace_back(piece.tokens)));
        statements.all.back().label = piece.comment;
    }
    statements.scope = scopeOf(statements.all, rightSides);
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        RightSideReader(rightSides[i], graph, statements.scope).read(statements.all[i]);
    }
    return statements;
}

} // namespace chaoslab
