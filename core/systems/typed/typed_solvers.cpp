#include "core/solvers/make_system.hpp"
#include "core/systems/typed/typed_model.hpp"
#include "core/systems/typed/typed_parts.hpp"

namespace chaoslab {

std::unique_ptr<Trajectory> startLimitedRun(const SharedProgram& program, const Values& values,
                                            std::int64_t& evaluationsLeft) {
    if (program->layout.ticksPerSecond > 0) {
        return std::make_unique<Map<TypedMap>>(TypedMap(program), values);
    }
    TypedFlow flow(program);
    flow.evaluationsLeft = &evaluationsLeft;
    return std::make_unique<Flow<TypedFlow>>(flow, values);
}

System withTypedModel(const TypedEquations& equations, const SharedProgram& program, StudyAids aids,
                      System system) {
    if (equations.isMap) {
        return makeSystem(TypedMap(program), std::move(aids), std::move(system));
    }
    const TypedFlow flow(program);
    system = makeSystem(flow, std::move(aids), std::move(system));
    if (program->roughOperation) {
        system.whyNotTaylor =
            Text::tr("The method taylor needs smooth equations, and %1 is not smooth. Use dopri5.")
                .arg(inQuotes(spellingOf(*program->roughOperation)));
    } else if (program->hasRoots) {
        // The last is the default, and a series cannot follow a root through zero.
        std::erase(system.methods, Method::Dopri5);
        system.methods.push_back(Method::Dopri5);
    }
    if (equations.mechanics) {
        system.checkTogether = [flow, program,
                                coordinates = equations.mechanics->coordinates](const Values& values) {
            if (const auto coordinate = flow.weightlessAtStart(values)) {
                throw InputError(Text::tr("the mass matrix is singular at the start: %1 has no inertia "
                                          "there. Look for a mass, a length or a start that is 0")
                                     .arg(program->variableIds[coordinates[*coordinate].position]));
            }
        };
    }
    return system;
}

} // namespace chaoslab
