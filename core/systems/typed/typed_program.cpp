#include "core/formula/derivative.hpp"
#include "core/systems/typed/typed_equations.hpp"
#include "core/systems/typed/typed_model.hpp"
#include "core/text/lists.hpp"

namespace chaoslab {
namespace {

/// The parameters that follow the user's own.
enum HandInput : std::uint8_t { HeldBob, TargetX, TargetY, HandRate };

/// Operations that may have a jump or a kink where their operands move.
bool isRough(Expr node) {
    using enum Op;
    const Op op = node.op();
    return op == If ? !node[0].isConstant()
                    : !node.isConstant() && ((op >= Less && op <= Or) || op == Abs || op == Sign ||
                                             op == Min || op == Max || op == Floor || op == Mod);
}

/// Operations that have no series at some places, as a root has none at 0.
bool isRoot(Expr node) {
    using enum Op;
    const Op op = node.op();
    const bool wholePower =
        op == Power && node[1].isNumber() && node[1].number() == std::trunc(node[1].number());
    return !node.isConstant() && (op == Sqrt || op == Asin || op == Acos || op == Atan2 ||
                                  (op == Power && !wholePower && !node[0].isConstant()));
}

/// Whether they see the angle only through sines, cosines and tangents of its whole multiples.
bool repeatsEachTurn(std::span<const Expr> rates, std::size_t angle) {
    // How much each part grows with the angle; missing unless that is in proportion.
    const auto slopeOf = [&](Expr node, std::span<const double> slopes) -> double {
        const Op op = node.op();
        if (std::ranges::count(slopes, 0.0) == std::ssize(slopes)) {
            return op == Op::Input && node.input() == Input{Source::State, angle} ? 1 : 0;
        }
        if (op == Op::Negate || op == Op::Add || op == Op::Subtract) {
            return applied(op, slopes.front(), slopes.back());
        }
        if (op == Op::Multiply && node[0].isNumber()) {
            return node[0].number() * slopes[1];
        }
        return (op == Op::Sin || op == Op::Cos || op == Op::Tan) && slopes[0] == std::round(slopes[0])
                   ? 0
                   : missing;
    };
    return std::ranges::count(folded<double>(rates, slopeOf), 0.0) == std::ssize(rates);
}

/// The rates while a hand draws one of the bobs along, through a damped spring.
std::vector<Expr> ratesUnderHand(const TypedEquations& equations, std::vector<Expr> rates) {
    const Mechanics& mechanics = *equations.mechanics;
    const auto hand = [&](HandInput input) {
        return equations.graph->input(Source::Parameter, equations.parameters.size() + input);
    };
    std::array<Expr, 2> held;
    double bob = 0;
    for (const TypedDrawing& drawing : equations.drawings) {
        if (drawing.shape == DrawnShape::Bob) {
            const Expr isHeld = applied(Op::Equal, hand(HeldBob), bob++);
            held = {chosen(isHeld, drawing.numbers[0], held[0]), chosen(isHeld, drawing.numbers[1], held[1])};
        }
    }
    // The spring is as strong as the mass that it moves at the start calls for.
    std::vector<std::array<Expr, 2>> levers;
    std::array<Expr, 2> moved;
    for (std::size_t k = 0; k < mechanics.coordinates.size(); ++k) {
        const Input position{Source::State, mechanics.coordinates[k].position};
        const auto [x, y] =
            levers.emplace_back(std::array{derivative(held[0], position), derivative(held[1], position)});
        moved = {moved[0] + (x == 0 && y == 0 ? 0 : applied(Op::Abs, mechanics.mass[k][k])),
                 moved[1] + x * x + y * y};
    }
    const std::vector<Expr> atStart = substituted(moved, [&](Expr input) {
        return input.uses(Source::State)  ? equations.variables[input.input().index].start
               : input.uses(Source::Time) ? 0
                                          : input;
    });
    const Expr mass = chosen(applied(Op::Greater, atStart[1], 0), atStart[0] / atStart[1], 0);
    const std::vector<Expr> velocity = derivatives(held, [&](Input input) {
        return input.source == Source::State ? rates[input.index] : input.source == Source::Time ? 1 : 0;
    });
    const Expr handRate = hand(HandRate);
    const Expr fx = mass * handRate * (handRate * (hand(TargetX) - held[0]) - velocity[0]);
    const Expr fy = mass * handRate * (handRate * (hand(TargetY) - held[1]) - velocity[1]);

    std::vector<Expr> forces = mechanics.forces;
    for (std::size_t k = 0; k < forces.size(); ++k) {
        const Expr pull = fx * levers[k][0] + fy * levers[k][1];
        forces[k] = forces[k] + pull;
        rates.back() = rates.back() + pull * rates[mechanics.coordinates[k].position];
    }
    const std::vector<Expr> accelerations = accelerationsUnder(mechanics.mass, forces).values;
    for (std::size_t k = 0; k < forces.size(); ++k) {
        rates[mechanics.coordinates[k].velocity] = accelerations[k];
    }
    return rates;
}

/// With a ledger, the energy that an event takes is heat, and what it gives is work.
Jump jumpOf(const TypedEvent& event, const TypedEquations& equations) {
    Jump jump{event.condition, event.after};
    if (equations.mechanics) {
        const Expr& before = equations.mechanics->energy;
        const Expr gain =
            substituted({&before, 1},
                        [&](Expr input) {
                            return input.uses(Source::State) ? event.after[input.input().index] : input;
                        })[0] -
            before;
        for (const Expr change : {-gain, gain}) {
            jump.after.push_back(equations.graph->input(Source::State, jump.after.size()) +
                                 applied(Op::Max, change, 0));
        }
    }
    return jump;
}

/// The variables, the quantities, and the first two of a ledger.
std::vector<Expr> channelFormulas(const TypedEquations& equations) {
    std::vector<Expr> channels;
    while (channels.size() < equations.variables.size()) {
        channels.push_back(equations.graph->input(Source::State, channels.size()));
    }
    std::ranges::transform(equations.quantities, std::back_inserter(channels), &TypedQuantity::value);
    if (equations.mechanics) {
        channels.insert(channels.end(), {equations.mechanics->kinetic, equations.mechanics->potential});
    }
    return channels;
}

/// For each coordinate, its pivot and its own place in the mass matrix.
std::vector<Expr> inertiaFormulas(const Mechanics& mechanics) {
    std::vector<Expr> inertias;
    for (const Expr pivot : accelerationsUnder(mechanics.mass, mechanics.forces).pivots) {
        const std::size_t k = inertias.size() / 2;
        inertias.insert(inertias.end(), {pivot, mechanics.mass[k][k]});
    }
    return inertias;
}

} // namespace

TypedProgram::TypedProgram(const TypedEquations& equations)
    : parameterIds(idsOf(equations.parameters)), variableIds(idsOf(equations.variables)) {
    const std::optional<Mechanics>& mechanics = equations.mechanics;
    std::vector<Expr> free = equations.rates();
    if (mechanics) {
        free.insert(free.end(), {mechanics->heating, mechanics->working});
        lossy = mechanics->heating != 0 || mechanics->working != 0;
    }
    for (std::size_t i = 0; i < equations.variables.size(); ++i) {
        const TypedVariable& variable = equations.variables[i];
        if (variable.rateOf && !equations.variables[*variable.rateOf].rateOf) {
            coordinates.push_back({*variable.rateOf, i});
        }
        if (variable.unit == Unit::Radian && !variable.counter) {
            flipAngles.push_back(i);
            if (equations.events.empty() && repeatsEachTurn(free, i)) {
                angles.push_back(i);
            }
        }
    }
    const std::vector<Expr> nodes = nodesOf(free);
    if (const auto rough = std::ranges::find_if(nodes, isRough); rough != nodes.end()) {
        roughOperation = rough->op();
    }
    hasRoots = std::ranges::any_of(nodes, isRoot);

    SwitchFinder finder;
    const std::vector<Expr> held = equations.isMap ? free : finder.withLevels(free);
    std::vector<Expr> energies;
    if (mechanics) {
        energies = finder.withLevels(std::array{mechanics->energy, mechanics->energy - mechanics->atRest});
    }
    std::vector<Jump> jumps;
    for (const TypedEvent& event : equations.events) {
        Jump& jump = jumps.emplace_back(jumpOf(event, equations));
        jump.condition = finder.withLevels({&jump.condition, 1})[0];
    }
    starts =
        tapes.add(transformed(equations.variables, [](const TypedVariable& each) { return each.start; }));
    rates = tapes.add(held);
    motionRates = mechanics ? tapes.add(std::span(held).first(variableIds.size())) : rates;
    channels = tapes.add(finder.withKnownLevels(channelFormulas(equations)));
    if (mechanics) {
        energy = tapes.add(std::array{mechanics->energy - mechanics->potential, mechanics->potential});
        inertias = tapes.add(inertiaFormulas(*mechanics));
    }
    if (!finder.found.empty()) {
        switched.emplace(*equations.graph, tapes, finder.found, held, jumps, energies);
    }
    if (!equations.isMap) {
        pulses = SmoothPulses(*equations.graph, tapes, finder.found.size(), held);
    }
    // It comes last, so that its constants can be left out while no hand pulls.
    if (mechanics && std::ranges::count(equations.drawings, DrawnShape::Bob, &TypedDrawing::shape) > 0) {
        pulledRates = tapes.add(finder.withKnownLevels(ratesUnderHand(equations, free)));
    }
    const auto readsTime = [](Expr formula) { return formula.uses(Source::Time); };
    layout = {.size = free.size(),
              .ledger = mechanics.has_value(),
              .coordinates = coordinates,
              .angles = angles,
              .flipAngles = flipAngles,
              .analytic = !roughOperation,
              .unproven = true,
              .events = switched.has_value(),
              .autonomous = std::ranges::none_of(free, readsTime) &&
                            std::ranges::none_of(finder.found, readsTime, &Switch::argument),
              .anySize = true,
              .ticksPerSecond = equations.isMap ? 1.0 : 0.0};
}

std::vector<double> TypedProgram::parametersUnder(const Conditions& conditions) const {
    std::vector<double> parameters =
        transformed(parameterIds, [&](const std::string& id) { return conditions.values[id]; });
    const Pull pull = conditions.pull.value_or(Pull());
    parameters.insert(parameters.end(),
                      {static_cast<double>(pull.handle), pull.target.x, pull.target.y, handRate});
    return parameters;
}

} // namespace chaoslab
