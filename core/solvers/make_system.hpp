#pragma once

#include "core/model/formulae.hpp"
#include "core/model/study_aids.hpp"
#include "core/solvers/flow.hpp"
#include "core/solvers/kernels/kernels_of.hpp"
#include "core/solvers/lane_ensemble.hpp"
#include "core/solvers/map.hpp"

// Slow to compile: include it only in the source file of a system.

namespace chaoslab {

/// Completes a system with all that follows from its model: its methods, its start, fast copies and kernels.
template <Model M>
System makeSystem(const M& model, StudyAids aids, System system) {
    if constexpr (MapModel<M>) {
        system.start = [model](const Values& values) { return std::make_unique<Map<M>>(model, values); };
    } else {
        system.start = [model](const Values& values) { return std::make_unique<Flow<M>>(model, values); };
        system.methods = Flow<M>::methods(model);
    }
    if constexpr (RunsOnAnyNumber<M>) {
        aids.kernels = share(kernelsOf(model));
    }
    if constexpr (MayHaveLanes<M>) {
        if (aids.kernels->lanes) {
            system.startEnsemble = [model](const Values& values, const Spread& spread) {
                return std::make_unique<LaneEnsemble<M>>(model, values, spread);
            };
        }
    }
    system.studyAids = share(std::move(aids));
    return system;
}

} // namespace chaoslab
