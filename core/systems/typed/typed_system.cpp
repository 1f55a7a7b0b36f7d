#include "core/systems/typed/typed_system.hpp"

#include "core/model/measurement_aids.hpp"
#include "core/systems/typed/typed_description.hpp"
#include "core/systems/typed/typed_model.hpp"
#include "core/systems/typed/typed_studies.hpp"
#include "core/text/lists.hpp"

namespace chaoslab {
namespace {

/// A bob stops just short of a place where the mass matrix is singular, such as a spring's own pivot.
auto placerOf(const std::shared_ptr<const TypedScene>& scene, const System& system) {
    return [scene, check = system.checkTogether, channels = system.describeOwn({}).channels](
               const Moment& moment, std::size_t handle, Point target, Snap snap) {
        Values placed = scene->place(moment, handle, target, snap);
        try {
            if (check) {
                check(moment.conditions.values.with(placed));
            }
        } catch (const InputError&) {
            for (std::size_t i = 0; i < channels.size(); ++i) {
                if (const std::optional<double> value = placed.find(channels[i].id)) {
                    placed.set(channels[i].id, std::lerp(*value, moment.channels[i], 0.01));
                }
            }
        }
        return placed;
    };
}

} // namespace

System makeTypedSystem(const std::string& text, Wording wording) {
    const auto written = std::make_shared<const TypedEquations>(parseEquations(text, wording));
    const auto equations = std::make_shared<ObservedEquations>(*written);
    const auto scene = equations->drawings.empty() ? makeStateScene(equations) : makeDrawnScene(equations);
    const std::string drivePhase = addDrivePhase(*equations);
    const auto program = std::make_shared<TypedProgram>(*equations);
    scene->setProgram(program);

    const UsualMotion motion(*equations, PilotRun(*equations, program, equations->defaults()));
    program->handRate = 5 * 2 * pi / motion.pace.period; // firm beside the system's own forces
    const auto describe = [equations, scene, motion](const Values&) {
        return typedDescription(*equations, *scene, motion);
    };

    const auto draw = [scene, spiky = motion.pace.spiky](const Moment& moment, Detail detail) {
        Picture picture = scene->draw(moment, detail);
        if (spiky && detail != Detail::Figure) {
            picture.readouts.push_back({Text::tr("Spikes too brief to draw").str(),
                                        Text::tr("The motion has leaps that fall between the samples of "
                                                 "trails and charts. They are computed, "
                                                 "and a table with closer rows has them.")});
        }
        return picture;
    };

    const std::string& title = written->written.title;
    System system = withTypedModel(
        *equations, program, typedStudyAids(equations, program, motion.pace, drivePhase),
        {.name = title.empty() ? Text::tr("Typed system") : wording(title),
         .summary = Text::tr("A system whose equations were typed."),
         .describeOwn = describe,
         .draw = draw,
         .formulae = [written, describe](const Values&) { return typedFormulae(*written, describe({})); },
         .asEquations = [text](const Values&) { return text; }});
    const Description description = describe({});
    if (!description.handles.empty()) {
        system.place = placerOf(scene, system);
    }
    if (description.lengthUnit == Unit::Metre) {
        system.measurementAids =
            share(MeasurementAids{transformed(description.tracers, [](const Tracer& tracer) {
                return Marker{tracer.channels.x, tracer.channels.y};
            })});
    }
    if (const Statement* lagrangian = written->valueNamed("lagrangian")) {
        readingAt(lagrangian->name.place, [&] { system.checkTogether(system.describe().defaults()); });
    }
    return system;
}

SystemPointer typedSystem(const std::string& text) {
    return sharedSystem(typedSystemId, text, {}, [&] {
        return readingAt({}, [&] { return makeTypedSystem(text, &Text::verbatim); });
    });
}

} // namespace chaoslab
