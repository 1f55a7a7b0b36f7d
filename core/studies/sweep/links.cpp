#include "core/studies/sweep/links.hpp"

#include "core/formula/expansion.hpp"
#include "core/formula/parser.hpp"
#include "core/studies/sweep/varied_keys.hpp"
#include "core/text/lists.hpp"
#include "core/text/suggestion.hpp"

namespace chaoslab {

Link::Link(const System& system, const Description& description, const Values& known,
           const std::string& text) {
    checkFormulaSize(text);
    const std::vector<TokenLine> lines = tokenised(trimmed(text));
    TokenCursor tokens(lines.front().tokens);
    if (lines.size() > 1 || !tokens.peek().isName() || !tokens.peek(1).is("=")) {
        throw InputError(Text::tr("expected %1, but got %2").arg("KEY = FORMULA", inQuotes(text)));
    }
    key_ = variedKey(system, description, tokens.next().text);
    tokens.next();
    if (key_.kind != KeyKind::Real && key_.kind != KeyKind::Whole) {
        throw InputError(Text::tr("%1 is a choice, and a formula can use only numbers").arg(key_.id));
    }
    Scope scope;
    for (const auto& [id, value] : known) {
        if (const Key* key = description.findKey(id);
            !key || key->kind == KeyKind::Real || key->kind == KeyKind::Whole) {
            scope[id];
        }
    }
    // As values are written: 10deg.
    const Values units{{"deg", fromDegrees(1)}, {"rad", 1}};
    for (const auto& [id, size] : units) {
        scope[id];
    }
    Graph graph;
    const std::span<const Token> formula = tokens.rest();
    Expr written;
    try {
        written = parseFormula(tokens, graph, scope);
    } catch (const TextError& error) {
        // The parser's advice, to declare the name, is for typed equations.
        const auto token = std::ranges::find(formula, error.place, &Token::place);
        if (token != formula.end() && error.reason.str() == unknownNameAt(*token, scope).reason.str()) {
            throw unknownName(Text::tr("a link is worked out from keys that are numbers, and %1 is none"),
                              token->text, transformed(scope, [](const auto& entry) { return entry.first; }));
        }
        throw;
    }
    tokens.expectEnd();
    const auto inputFor = [&](Expr named, std::span<const Expr> /*arguments*/) -> Expr {
        if (!known.contains(named.name())) {
            return units[named.name()];
        }
        inputs_.push_back(named.name());
        return graph.input(Source::Parameter, inputs_.size() - 1);
    };
    const auto refuseRate = [](Input /*input*/) -> Expr { throw InputError(Text::tr("a key has no rate")); };
    const Expr value = expanded(written, {inputFor, refuseRate});
    tape_ = Tape({&value, 1});
}

void Link::apply(Values& values) const {
    const std::vector<double> inputs =
        transformed(inputs_, [&](const std::string& id) { return values[id]; });
    const double value = tape_.results(inputs).front();
    try {
        key_.check(value);
    } catch (const InputError& error) {
        const auto settings = transformed(
            inputs_, [&](const std::string& id) { return id + '=' + roundedNumber(values[id], 6); });
        throw inputs_.empty() ? error : error.within(Text::tr("with %1").arg(joined(settings, ", ")).str());
    }
    values.set(key_.id, value);
}

} // namespace chaoslab
