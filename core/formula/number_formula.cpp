#include "core/formula/number_formula.hpp"

#include "core/formula/expansion.hpp"
#include "core/formula/parser.hpp"
#include "core/math/geometry.hpp"
#include "core/text/suggestion.hpp"

namespace chaoslab {

NumberFormula::NumberFormula(TokenCursor& tokens, std::span<const std::string> names, const Text& complaint) {
    Scope scope{{"deg", {}}, {"rad", {}}};
    for (const std::string& name : names) {
        scope[name];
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
            throw unknownName(complaint, token->text, names);
        }
        throw;
    }
    tokens.expectEnd();
    const auto inputFor = [&](Expr named, std::span<const Expr> /*arguments*/) -> Expr {
        if (std::ranges::count(names, named.name()) == 0) {
            return named.name() == "deg" ? fromDegrees(1) : 1;
        }
        inputs_.push_back({named.name(), named.op() == Op::Start});
        return graph.input(Source::Parameter, inputs_.size() - 1);
    };
    const auto refuseRate = [](chaoslab::Input /*input*/) -> Expr {
        throw InputError(Text::tr("a key has no rate"));
    };
    const Expr value = expanded(written, {inputFor, refuseRate});
    tape_ = Tape({&value, 1});
}

} // namespace chaoslab
