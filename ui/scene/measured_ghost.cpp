#include "ui/scene/measured_ghost.hpp"

#include "core/fit/overlay.hpp"
#include "ui/scene/shape_painter.hpp"

namespace chaoslab::ui {

QColor measuredColour(const Theme& theme) {
    return theme[Ink::Muted];
}

void paintMeasuredMarks(const SceneCanvas& canvas, const Recording& recording) {
    constexpr std::size_t mostMarks = 400;
    const Shared<Measurement>& measurement = recording.scenario().measurement;
    if (!measurement) {
        return;
    }
    const ShapePainter marks(canvas, measuredColour(canvas.theme), 0.7);
    const std::size_t stride = measurement->times.size() / mostMarks + 1;
    for (const Tracer& tracer : recording.main().description.tracers) {
        const MeasuredChannel* x = measurement->find(tracer.channels.x);
        const MeasuredChannel* y = measurement->find(tracer.channels.y);
        const MeasuredChannel* z = measurement->find(tracer.channels.z);
        if (!x || !y || (!z && !tracer.channels.z.empty())) {
            continue;
        }
        const std::array columns{&x->values, &y->values, z ? &z->values : nullptr};
        for (const std::size_t row : sampledRows(columns, 0, measurement->times.size(), stride)) {
            marks(Dot{{x->values[row], y->values[row], z ? z->values[row] : 0}, 2.5, {.fill = Ink::Muted}});
        }
    }
}

void paintMeasuredGhost(const SceneCanvas& canvas, const Recording& recording) {
    const Scenario& scenario = recording.scenario();
    if (!scenario.measurement) {
        return;
    }
    const System& system = *scenario.run.system;
    const Track& main = recording.main();
    if (const std::vector<double> channels = measuredChannelsNow(system, main, *scenario.measurement);
        !channels.empty()) {
        ShapePainter(canvas, measuredColour(canvas.theme), 0.55)
            .draw(system.draw({main.frame.time, main.frame.conditions, channels}, Detail::Figure).figure);
    }
}

} // namespace chaoslab::ui
