#include "core/systems/typed/observed_equations.hpp"

#include "core/formula/greek.hpp"
#include "core/text/lists.hpp"

namespace chaoslab {

ObservedEquations::ObservedEquations(const TypedEquations& typed) : TypedEquations(typed) {
    const auto add = [&](const TypedName& name, Ink ink) {
        channels.push_back({name.id, labelOf(name), symbolFor(name.id), name.unit, ink});
    };
    std::size_t inks = 0;
    for (const TypedVariable& variable : variables) {
        add(variable, variable.rateOf ? channels[*variable.rateOf].ink : seriesInk(inks++));
    }
    for (const TypedQuantity& quantity : quantities) {
        add(quantity, seriesInk(inks++));
    }
}

std::size_t ObservedEquations::channelFor(Expr formula, Channel wanted) {
    for (std::size_t i = 0; i < channels.size(); ++i) {
        const Expr own =
            i < variables.size() ? graph->input(Source::State, i) : quantities[i - variables.size()].value;
        if (own == formula && fullTurn(channels[i].unit) == fullTurn(wanted.unit)) {
            return i;
        }
    }
    while (written.scope.contains(wanted.id) || std::ranges::count(channels, wanted.id, &Channel::id) > 0) {
        wanted.id += '_';
    }
    wanted.diagnostic = true;
    quantities.push_back({{wanted.id, {}, wanted.unit}, formula});
    channels.push_back(std::move(wanted));
    return channels.size() - 1;
}

std::vector<std::size_t> ObservedEquations::movingVariables() const {
    std::vector<std::size_t> moving;
    for (std::size_t i = 0; i < variables.size(); ++i) {
        if (!variables[i].counter || i == 0) {
            moving.push_back(i);
        }
    }
    return moving;
}

std::vector<double> ObservedEquations::parametersIn(const Values& values) const {
    return transformed(parameters, [&](const TypedParameter& each) { return values[each.id]; });
}

Values ObservedEquations::defaults() const {
    Values values;
    for (const TypedParameter& parameter : parameters) {
        values.set(parameter.id, parameter.value);
    }
    for (const TypedVariable& variable : variables) {
        if (variable.start.isNumber()) {
            values.set(variable.id, variable.start.number());
        }
    }
    return values;
}

Ink seriesInk(std::size_t number) {
    return static_cast<Ink>(static_cast<std::size_t>(Ink::First) + number % 6);
}

Text ObservedEquations::labelOf(const TypedName& name) const {
    return name.label.empty() ? Text::verbatim(symbolFor(name.id)) : wording(name.label);
}

} // namespace chaoslab
