#include "core/systems/typed/drawn_symbols.hpp"

#include "core/formula/greek.hpp"

namespace chaoslab {
namespace {

/// Numbers between 0.3 and 1.3 that are unrelated to each other, so that an equality among them is no chance.
std::vector<double> unrelatedNumbers(std::size_t count, double seed) {
    std::vector<double> numbers(count);
    for (double& number : numbers) {
        seed += 1;
        number = 0.3 + std::fmod(97 * std::sqrt(seed + pi), 1.0);
    }
    return numbers;
}

std::string symbolEqualTo(double value, const auto& names, std::span<const double> numbers) {
    const auto found =
        std::ranges::find_if(numbers, [&](double each) { return std::abs(each - value) < 1e-9; });
    return found == numbers.end() ? ""
                                  : symbolFor(names[static_cast<std::size_t>(found - numbers.begin())].id);
}

/// The parameter `stem` with this number, or else without one.
std::string numberedSymbol(const TypedEquations& equations, const std::string& stem, int number) {
    for (const std::string& id : {stem + std::to_string(number), stem}) {
        if (std::ranges::count(equations.parameters, id, &TypedName::id) > 0) {
            return symbolFor(id);
        }
    }
    return {};
}

} // namespace

std::vector<PartSymbol> drawnSymbols(const TypedEquations& equations, std::span<const PlacedShape> shapes,
                                     double span, const ShapesFor& shapesFor) {
    using Kind = PartSymbol::Kind;
    const std::vector<double> parameters = unrelatedNumbers(equations.parameters.size(), 0);
    const std::vector<double> state = unrelatedNumbers(equations.variables.size(), 1000);
    const std::vector<PlacedShape> trial = shapesFor(parameters, state);
    std::vector<PartSymbol> symbols;
    int bodies = 0, springs = 0;
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        const PlacedShape& shape = shapes[i];
        const bool moves = !shape.fromIsFixed || !shape.toIsFixed;
        if (moves && (shape.shape == DrawnShape::Bob || shape.shape == DrawnShape::Box)) {
            symbols.push_back({Kind::Body, numberedSymbol(equations, "m", ++bodies), shape.from,
                               shape.from + Point{1.3 * shape.reach(span)}});
        } else if (shape.shape == DrawnShape::Rod || shape.shape == DrawnShape::Spring) {
            const Point along = trial[i].to - trial[i].from;
            std::string name = symbolEqualTo(along.length(), equations.parameters, parameters) +
                               symbolEqualTo(along.length(), equations.variables, state);
            if (const std::string stiffness =
                    shape.shape == DrawnShape::Spring ? numberedSymbol(equations, "k", ++springs) : "";
                !stiffness.empty()) {
                name += (name.empty() ? "" : ", ") + stiffness;
            }
            symbols.push_back({Kind::Length, name, shape.from, shape.to});
            for (const double up : {-1, 1}) {
                const double angle = std::atan2(std::abs(along.x), up * along.y);
                symbols.push_back({Kind::Angle,
                                   symbolEqualTo(angle, equations.variables, state),
                                   shape.from,
                                   shape.to,
                                   {0, up}});
            }
        }
    }
    symbols.push_back({Kind::Gravity, numberedSymbol(equations, "g", 0)});
    std::erase_if(symbols, [](const PartSymbol& each) { return each.symbol.empty(); });
    return symbols;
}

} // namespace chaoslab
