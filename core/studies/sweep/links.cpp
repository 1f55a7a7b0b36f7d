#include "core/studies/sweep/links.hpp"

#include "core/formula/parser.hpp"
#include "core/studies/sweep/varied_keys.hpp"
#include "core/text/lists.hpp"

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
    std::vector<std::string> names;
    for (const auto& [id, value] : known) {
        if (const Key* key = description.findKey(id);
            !key || key->kind == KeyKind::Real || key->kind == KeyKind::Whole) {
            names.push_back(id);
        }
    }
    formula_ = {tokens, names, Text::tr("a link is worked out from keys that are numbers, and %1 is none")};
}

void Link::apply(Values& values) const {
    const auto& inputs = formula_.inputs();
    const double value = formula_(transformed(inputs, [&](const auto& input) { return values[input.name]; }));
    try {
        key_.check(value);
    } catch (const InputError& error) {
        const auto settings = transformed(inputs, [&](const auto& input) {
            return input.name + '=' + roundedNumber(values[input.name], 6);
        });
        throw inputs.empty() ? error : error.within(Text::tr("with %1").arg(joined(settings, ", ")).str());
    }
    values.set(key_.id, value);
}

} // namespace chaoslab
