#include "core/solvers/kernels/kernels.hpp"

#include "core/model/study_aids.hpp"

namespace chaoslab {

const LaneKernels* lanesOf(const System& system) {
    const Kernels* kernels = system.studyAids ? system.studyAids->kernels : nullptr;
    return kernels && kernels->lanes ? &*kernels->lanes : nullptr;
}

} // namespace chaoslab
