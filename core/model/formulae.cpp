#include "core/model/formulae.hpp"

namespace chaoslab {
namespace {

std::string plainName(const Symbol& symbol) {
    const std::string& low = symbol.subscript;
    if (low.size() == 1 && low[0] >= '0' && low[0] <= '9') {
        return symbol.letter + subscript(static_cast<std::size_t>(low[0] - '0'));
    }
    return low.empty() ? symbol.letter : symbol.letter + '_' + low;
}

/// The letter and the subscript.
std::pair<std::string, std::string> splitSpelling(std::string_view spelling) {
    for (std::size_t digit = 0; digit < 10; ++digit) {
        if (const std::string low = subscript(digit); spelling.ends_with(low)) {
            return {std::string(spelling.substr(0, spelling.size() - low.size())), std::to_string(digit)};
        }
    }
    const std::size_t bar = spelling.find('_');
    return {std::string(spelling.substr(0, bar)),
            std::string(bar == std::string_view::npos ? "" : spelling.substr(bar + 1))};
}

} // namespace

Term symbolTerm(std::size_t symbol) {
    Term term(Operation::Symbol, {});
    term.symbol = symbol;
    return term;
}

double Formulae::evaluate(const Term& term, const Moment& moment, std::size_t k,
                          std::span<const double> changes) const {
    const auto channelOf = [&](const Symbol& symbol) {
        return std::get<Symbol::OfChannel>(symbol.source).channel + (symbol.isIndexed() ? k - 1 : 0);
    };
    if (term.operation == Operation::Sum) {
        double total = 0;
        for (std::size_t each = 1; each <= indexCount; ++each) {
            total += evaluate(term.operands[0], moment, each, changes);
        }
        return total;
    }
    std::array<double, 4> x{};
    for (std::size_t i = 0; i < term.operands.size(); ++i) {
        x.at(i) = evaluate(term.operands[i], moment, k, changes);
        if (std::isnan(x[i])) {
            return missing;
        }
    }
    const double radians = angles == AngleUnit::Degrees ? fromDegrees(x[0]) : x[0];
    switch (term.operation) {
    case Operation::Symbol: {
        const Symbol& symbol = symbols[term.symbol];
        if (const auto* key = std::get_if<Symbol::OfKey>(&symbol.source)) {
            return moment.conditions.values[key->id];
        }
        if (const auto* meaning = std::get_if<Term>(&symbol.source)) {
            return evaluate(*meaning, moment, k, changes);
        }
        return std::holds_alternative<Symbol::OfIndex>(symbol.source) ? static_cast<double>(k)
                                                                      : moment.channels[channelOf(symbol)];
    }
    case Operation::Rate:
    case Operation::Next:
        return changes.empty() ? missing : changes[channelOf(symbols[term.operands[0].symbol])];
    case Operation::Pi:
        return pi;
    case Operation::Brackets:
        return x[0];
    case Operation::Negate:
        return -x[0];
    case Operation::Add:
        return x[0] + x[1];
    case Operation::Subtract:
        return x[0] - x[1];
    case Operation::Multiply:
        return x[0] * x[1];
    case Operation::Divide:
        return x[0] / x[1];
    case Operation::Power:
        return std::pow(x[0], x[1]);
    case Operation::Root:
        return std::sqrt(x[0]);
    case Operation::Sin:
        return std::sin(radians);
    case Operation::Cos:
        return std::cos(radians);
    case Operation::Min:
        return std::min(x[0], x[1]);
    case Operation::Clamp:
        return std::clamp(x[0], x[1], x[2]);
    case Operation::Cases:
        return x[0] >= x[1] ? x[2] : x[3];
    case Operation::Number:
    case Operation::Degrees:
    case Operation::Sum:
        break;
    }
    return term.number;
}

Range Formulae::valuesOf(std::size_t symbol, const Moment& moment) const {
    const bool varies =
        symbols[symbol].isIndexed() || std::holds_alternative<Symbol::OfIndex>(symbols[symbol].source);
    Range values;
    for (std::size_t k = 1; k <= (varies ? indexCount : 1); ++k) {
        const double value = evaluate(symbolTerm(symbol), moment, k);
        values.include(std::isfinite(value) ? value : missing);
    }
    return values;
}

std::string Formulae::plainText(const Equation& equation) const {
    return plainText(equation.left) + " = " + plainText(equation.right);
}

std::string Formulae::plainText(const Term& term) const {
    std::vector<std::string> x;
    x.reserve(term.operands.size());
    for (const Term& operand : term.operands) {
        x.push_back(plainText(operand));
    }
    // On one line, fractions need brackets that they do without in type.
    const auto enclosed = [&](std::size_t i, bool needed) { return needed ? '(' + x[i] + ')' : x[i]; };
    const auto isFraction = [&](std::size_t i) { return term.operands[i].operation == Operation::Divide; };
    const auto applied = [&](const std::string& name) {
        return name + (term.operands[0].operation == Operation::Symbol ? " " : "") +
               enclosed(0, isFraction(0));
    };
    switch (term.operation) {
    case Operation::Symbol:
        return plainName(symbols[term.symbol]);
    case Operation::Pi:
        return "π";
    case Operation::Degrees:
        return exactNumber(term.number) + "°";
    case Operation::Rate:
        return 'd' + x[0] + "/dt";
    case Operation::Next:
        return x[0] + "′";
    case Operation::Brackets:
        return enclosed(0, true);
    case Operation::Negate:
        return "−" + x[0];
    case Operation::Add:
        return x[0] + " + " + x[1];
    case Operation::Subtract:
        return x[0] + " − " + x[1];
    case Operation::Multiply:
        return enclosed(0, isFraction(0)) + ' ' + enclosed(1, isFraction(1));
    case Operation::Divide:
        return enclosed(0, term.operands[0].isAdditive()) + '/' +
               enclosed(1, !term.operands[1].operands.empty());
    case Operation::Power:
        return x[0] + (x[1] == "2" ? "²" : x[1] == "3" ? "³" : '^' + x[1]);
    case Operation::Root:
        return "√" + enclosed(0, true);
    case Operation::Sin:
        return applied("sin");
    case Operation::Cos:
        return applied("cos");
    case Operation::Min:
        return "min(" + joined(x, ", ") + ')';
    case Operation::Clamp:
        return "clamp(" + joined(x, ", ") + ')';
    case Operation::Sum:
        return "Σ " + x[0];
    case Operation::Cases:
        return Text::tr("%1 if %2, otherwise %3").arg(x[2], x[0] + " ≥ " + x[1], x[3]).str();
    case Operation::Number:
        break;
    }
    return exactNumber(term.number);
}

Term FormulaeWriter::add(std::string_view spelling, Symbol symbol) {
    std::tie(symbol.letter, symbol.subscript) = splitSpelling(spelling);
    formulae_.symbols.push_back(std::move(symbol));
    return symbolTerm(formulae_.symbols.size() - 1);
}

Term FormulaeWriter::key(std::string_view id, std::string_view spelling) {
    const Key& key = description_.key(id);
    return add(spelling.empty() ? key.symbol : spelling,
               {.label = key.label, .unit = key.unit, .source = Symbol::OfKey{key.id}});
}

Term FormulaeWriter::channel(std::string_view id, std::string_view spelling) {
    const std::size_t place = description_.channel(id);
    const Channel& channel = description_.channels[place];
    return add(spelling.empty() ? channel.symbol : spelling, {.label = channel.label,
                                                              .unit = channel.unit,
                                                              .ink = channel.ink,
                                                              .source = Symbol::OfChannel{place}});
}

Term FormulaeWriter::index(double count) {
    formulae_.indexCount = static_cast<std::size_t>(count);
    return add(Symbol::indexLetter, {.label = Text::tr("Index")});
}

Term FormulaeWriter::channels(std::string_view firstId, std::string_view spelling, Text label) {
    Term each = channel(firstId, spelling);
    formulae_.symbols.back().label = std::move(label);
    return each;
}

Term FormulaeWriter::define(std::string_view spelling, Text label, Unit unit, const Term& meaning, Ink ink) {
    Term symbol = add(spelling, {.label = std::move(label), .unit = unit, .ink = ink, .source = meaning});
    equate(symbol, meaning);
    return symbol;
}

void FormulaeWriter::beginGroup(Text heading, Text remark) {
    group_ = formulae_.groups.size();
    formulae_.groups.push_back({std::move(heading), {}, std::move(remark)});
}

void FormulaeWriter::beginFirstGroup(Text heading, Text remark) {
    group_ = 0;
    formulae_.groups.insert(formulae_.groups.begin(), {std::move(heading), {}, std::move(remark)});
}

void FormulaeWriter::equate(const Term& left, const Term& right) {
    formulae_.groups.at(group_).equations.push_back({left, right});
}

Formulae FormulaeWriter::finish(AngleUnit angles) {
    formulae_.angles = angles;
    std::erase_if(formulae_.groups, [](const EquationGroup& group) { return group.equations.empty(); });
    return std::move(formulae_);
}

} // namespace chaoslab
