#include "core/systems/typed/typed_equations.hpp"

#include "core/formula/expansion.hpp"
#include "core/systems/typed/declarations.hpp"
#include "core/text/lists.hpp"

namespace chaoslab {
namespace {

/// Works out each formula when it is first needed, so the lines can come in any order.
class Resolver {
public:
    explicit Resolver(TypedEquations& equations)
        : equations_(equations), graph_(*equations.graph), names_(declare(equations)) {}

    void resolveAll() {
        for (const Statement& statement : equations_.written.all) {
            readingAt(statement.name.place, [&] { graph_.countWork(sizeWrittenOut(statement)); });
        }
        for (const Statement& statement : equations_.written.all) {
            readingAt(statement.name.place, [&] { resolve(statement); });
        }
        for (std::size_t i = 0; i < equations_.variables.size(); ++i) {
            equations_.variables[i].rate = ruleOf(i);
            equations_.variables[i].start = startOf(equations_.variables[i].id);
        }
        for (const auto& [id, part] :
             {std::pair{"kinetic", &Mechanics::kinetic}, {"potential", &Mechanics::potential}}) {
            if (equations_.mechanics &&
                std::erase_if(equations_.quantities,
                              [id = id](const TypedName& each) { return each.id == id; }) > 0) {
                (*equations_.mechanics).*part = valueOf(id);
            }
        }
    }

private:
    using Kind = Statement::Kind;

    /// With its functions written out. It tells at once of a text that would grow past the limit.
    std::size_t sizeWrittenOut(const Statement& statement) {
        const auto [entry, isNew] =
            sizes_.emplace(&statement, 0); // a circle counts for nothing, and is refused later
        std::size_t size = 0;
        for (const Expr node : isNew ? nodesOf({&statement.formula, 1}) : std::vector<Expr>()) {
            size += node.op() == Op::Call ? sizeWrittenOut(*names_.definitions.at(node.name())) : 1;
        }
        return entry->second = std::min(entry->second + size, 10 * Graph::mostNodes);
    }

    void resolve(const Statement& statement) {
        const Token& name = statement.name;
        if (statement.kind == Kind::Event) {
            addEvent(statement);
        } else if (statement.kind == Kind::Draw) {
            addDrawing(statement);
        } else if (statement.kind == Kind::Function) {
            formulaOf(statement);
        } else if (statement.kind == Kind::Value && name.is("lagrangian")) {
            accelerations();
        } else if (statement.kind == Kind::Value && name.is("drive_period")) {
            equations_.drivePeriod = constant(valueOf(name.text), name);
        } else if (statement.kind == Kind::Value && !name.is("dissipation") &&
                   !names_.inputs.contains(name.text)) {
            equations_.quantities.push_back(
                {{name.text, statement.label, unitOf(&statement, name.text, equations_.written)},
                 formulaOf(statement)});
        }
        const auto number = statement.kind == Kind::Value || statement.kind == Kind::Start
                                ? plainNumberIn(statement.formula)
                                : std::nullopt;
        const Range slider = statement.slider.value_or(Range{0, 0});
        if (number && !(std::abs(statement.unit.value_or(SiUnit()).converted(*number)) <=
                            TypedEquations::largestValue &&
                        std::max(-slider.low, slider.high) <= TypedEquations::largestValue)) {
            throw InputError(Text::tr("%1 must be a number between -1e50 and 1e50").arg(name.text));
        }
    }

    void addDrawing(const Statement& statement) {
        constexpr int piecesOfCurve = 96;
        const std::vector<Expr> own =
            transformed(statement.numbers, [&](Expr each) { return expand(each, statement); });
        TypedDrawing drawing{statement.shape, own, statement.style, equations_.wording(statement.label)};
        if (statement.shape == DrawnShape::Curve) {
            if (own[2].uses(Source::Argument) || own[3].uses(Source::Argument)) {
                throw InputError(
                    Text::tr("the range of a curve cannot depend on %1 itself").arg(statement.names[0].text));
            }
            drawing.numbers.clear();
            for (int i = 0; i <= piecesOfCurve; ++i) {
                const Expr along = own[2] + (own[3] - own[2]) * (double(i) / piecesOfCurve);
                std::ranges::copy(
                    substituted(std::span(own).first(2),
                                [&](Expr input) { return input.uses(Source::Argument) ? along : input; }),
                    std::back_inserter(drawing.numbers));
            }
        }
        equations_.drawings.push_back(std::move(drawing));
    }

    void addEvent(const Statement& statement) {
        TypedEvent event{expand(statement.formula, statement)};
        for (std::size_t i = 0; i < equations_.variables.size(); ++i) {
            event.after.push_back(graph_.input(Source::State, i));
        }
        std::set<std::string> set;
        for (const auto& [target, formula] : statement.assignments) {
            if (!set.insert(target.text).second) {
                throw TextError(target.place, Text::tr("%1 is given twice").arg(inQuotes(target.text)));
            }
            event.after[names_.inputs.at(target.text).index] = expand(formula, statement);
        }
        equations_.events.push_back(std::move(event));
    }

    static Expr constant(Expr formula, const Token& name) {
        if (!formula.isConstant()) {
            throw TextError(
                name.place,
                Text::tr("this may depend only on parameters, and not on the time or on a variable"));
        }
        return formula;
    }

    Expr startOf(const std::string& id) {
        const auto start = names_.starts.find(id);
        if (start == names_.starts.end()) {
            return 0;
        }
        const Statement& statement = *start->second;
        const Expr formula = constant(formulaOf(statement), statement.name);
        return formula.isNumber() ? statement.unit.value_or(SiUnit()).converted(formula.number()) : formula;
    }

    /// Runs `work` for a statement, unless that is what it is needed for.
    template <class Work>
    auto within(const Statement& statement, const Work& work) {
        constexpr std::size_t longestChain = 1000;
        if (const auto again = std::ranges::find(chain_, &statement); again != chain_.end()) {
            std::vector<std::string> circle =
                transformed(std::span(again, chain_.end()), [](const Statement* each) {
                    return each->name.text + std::string(each->primes, '\'');
                });
            circle.push_back(circle.front());
            throw TextError(statement.name.place,
                            Text::tr("%1 is defined in a circle (%2); one of these needs a value of its own")
                                .arg(circle.front(), joined(circle, " → ")));
        }
        if (chain_.size() == longestChain) {
            throw TextError(
                statement.name.place,
                Text::tr("more than %1 definitions wait for each other; write each before its use")
                    .arg(longestChain));
        }
        chain_.push_back(&statement);
        auto result = readingAt(statement.name.place, work);
        chain_.pop_back();
        return result;
    }

    Expr formulaOf(const Statement& statement) {
        if (!known_.contains(&statement)) {
            const Expr formula = within(statement, [&] { return expand(statement.formula, statement); });
            known_[&statement] = formula;
        }
        return known_[&statement];
    }

    Expr expand(Expr written, const Statement& statement) {
        const auto meaningOf = [&](Expr named, std::span<const Expr> arguments) -> Expr {
            const auto own = std::ranges::find(statement.names, named.name(), &Token::text);
            if (named.op() == Op::Name) {
                return own == statement.names.end()
                           ? valueOf(named.name())
                           : graph_.input(Source::Argument,
                                          static_cast<std::size_t>(own - statement.names.begin()));
            }
            if (named.op() == Op::Call) {
                const Expr body = formulaOf(*names_.definitions.at(named.name()));
                return substituted({&body, 1},
                                   [&](Expr input) {
                                       return input.uses(Source::Argument) ? arguments[input.input().index]
                                                                           : input;
                                   })
                    .front();
            }
            if (named.op() == Op::Next) {
                return ruleOf(inputNamed(named.name()).index);
            }
            throw InputError(
                Text::tr("%1(0) cannot be used here; give the start a name, as in %1_0 = 1 and %1(0) = %1_0")
                    .arg(named.name()));
        };
        return expanded(written, {meaningOf, [&](Input input) { return rateOf(input); }});
    }

    [[nodiscard]] Input inputNamed(const std::string& id) const {
        const auto found = names_.inputs.find(id);
        if (found == names_.inputs.end()) {
            throw InputError(Text::tr("%1 is not a variable of this system").arg(id));
        }
        return found->second;
    }

    Expr valueOf(const std::string& id) {
        if (const auto definition = names_.definitions.find(id);
            definition != names_.definitions.end() && !names_.inputs.contains(id)) {
            return formulaOf(*definition->second);
        }
        if (!names_.inputs.contains(id) && (id == "t" || (id == "n" && equations_.isMap))) {
            return graph_.input(Source::Time);
        }
        if (id == "energy" && names_.definitions.contains("lagrangian")) {
            accelerations();
            return equations_.mechanics->energy;
        }
        const Input input = inputNamed(id);
        return graph_.input(input.source, input.index);
    }

    Expr rateOf(Input input) {
        if (equations_.isMap) {
            throw InputError(Text::tr("nothing in a map has a rate; for the next value of x, write x(n+1)"));
        }
        if (input.source == Source::Argument) {
            throw InputError(Text::tr(
                "a function cannot take the rate of its own argument; pass the rate as another argument"));
        }
        return input.source == Source::State ? ruleOf(input.index) : input.source == Source::Time ? 1 : 0;
    }

    /// Its rate, or in a map its next value.
    Expr ruleOf(std::size_t variable) {
        const std::vector<TypedVariable>& all = equations_.variables;
        if (const auto rate = std::ranges::find(all, variable, &TypedVariable::rateOf); rate != all.end()) {
            return graph_.input(Source::State, static_cast<std::size_t>(rate - all.begin()));
        }
        if (const auto moving = std::ranges::find(names_.coordinates, variable, &Coordinate::velocity);
            moving != names_.coordinates.end()) {
            return accelerations()[static_cast<std::size_t>(moving - names_.coordinates.begin())];
        }
        while (all[variable].rateOf) {
            variable = *all[variable].rateOf;
        }
        return all[variable].counter ? 0 : formulaOf(*names_.rules.at(all[variable].id));
    }

    const std::vector<Expr>& accelerations() {
        if (!equations_.mechanics) {
            const Statement& lagrangian = *names_.definitions.at("lagrangian");
            const Expr L = formulaOf(lagrangian),
                       D = names_.definitions.contains("dissipation") ? valueOf("dissipation") : 0;
            accelerations_ = within(lagrangian, [&] {
                if (names_.coordinates.empty()) {
                    throw InputError(
                        Text::tr("the coordinates are the names with a start; add one, such as x(0) = 1"));
                }
                equations_.mechanics =
                    mechanicsOf(graph_, L, D, names_.coordinates, [&](Input input) { return rateOf(input); });
                return solvedMotion();
            });
        }
        return accelerations_;
    }

    [[nodiscard]] std::vector<Expr> solvedMotion() const {
        const auto [values, pivots] =
            accelerationsUnder(equations_.mechanics->mass, equations_.mechanics->forces);
        if (const auto zero = std::ranges::find(pivots, Expr(0)); zero != pivots.end()) {
            const Coordinate coordinate = names_.coordinates[static_cast<std::size_t>(zero - pivots.begin())];
            throw InputError(Text::tr("the mass matrix is singular: %1 has no inertia of its own. Give it a "
                                      "kinetic energy, such as m/2*%1'^2")
                                 .arg(equations_.variables[coordinate.position].id));
        }
        return values;
    }

    TypedEquations& equations_;
    Graph& graph_;
    Declarations names_;
    std::map<const Statement*, std::size_t> sizes_;
    std::map<const Statement*, Expr> known_;
    std::vector<const Statement*> chain_; ///< each waits for the next
    std::vector<Expr> accelerations_;
};

} // namespace

std::vector<Expr> TypedEquations::rates() const {
    return transformed(variables, [](const TypedVariable& each) { return each.rate; });
}

const Statement* TypedEquations::valueNamed(std::string_view id) const {
    const auto found = std::ranges::find_if(written.all, [&](const Statement& each) {
        return each.kind == Statement::Kind::Value && each.name.is(id);
    });
    return found == written.all.end() ? nullptr : &*found;
}

TypedEquations parseEquations(std::string_view text, Wording wording) {
    TypedEquations equations{.graph = std::make_shared<Graph>(), .wording = wording};
    equations.written = parseStatements(text, *equations.graph);
    Resolver(equations).resolveAll();
    return equations;
}

} // namespace chaoslab
