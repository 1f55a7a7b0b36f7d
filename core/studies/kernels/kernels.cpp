#include "core/studies/kernels/kernels.hpp"

#include "core/studies/study_aids.hpp"

namespace chaoslab {

const LaneKernels* lanesOf(const System& system) {
    const Kernels* kernels = system.aids ? system.aids->kernels : nullptr;
    return kernels && kernels->lanes ? &*kernels->lanes : nullptr;
}

} // namespace chaoslab
