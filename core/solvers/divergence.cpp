#include "core/solvers/divergence.hpp"

namespace chaoslab {

WorkError divergedAt(double time, Method method) {
    const Text message =
        method <= lastFixedStepMethod
            ? Text::tr(
                  "The run diverged at t = %1. Try a smaller dt (the time step), or a more accurate method.")
            : Text::tr("The run diverged at t = %1: no step is small enough. Try less extreme values, or a "
                       "larger tolerance.");
    return WorkError(message.arg(roundedNumber(time, 6)));
}

WorkError mapDivergedAt(double time) {
    return WorkError(
        Text::tr("The run diverged at t = %1. Try less extreme values.").arg(roundedNumber(time, 6)));
}

WorkError stalledAt(double time) {
    return WorkError(Text::tr("The run stopped at t = %1: events follow each other faster than time can "
                              "advance. Try a smaller dt, another method or less extreme values.")
                         .arg(roundedNumber(time, 6)));
}

} // namespace chaoslab
