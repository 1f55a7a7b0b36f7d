#include "core/studies/continuation/cycle_watch.hpp"

#include "core/studies/structure/equilibrium.hpp"

namespace chaoslab::structure {

double spectralLevel(const Solution& solution) {
    double sum = 0;
    for (const Complex value : solution.spectrum) {
        sum += value.real() / (1 + std::abs(value));
    }
    return sum;
}

double wayToResonance(const Solution& before, const Solution& after) {
    const auto angleOf = [](const Solution& solution) {
        double least = infinity;
        for (const Complex value : solution.spectrum) {
            least = isComplex(value) && Range{0.5, 1.01}.contains(std::abs(value))
                        ? std::min(least, std::abs(value.imag()))
                        : least;
        }
        return least;
    };
    const double first = angleOf(before), second = angleOf(after);
    return !after.isRest() && second < first && first < infinity ? 0.7 * second / (first - second) : infinity;
}

Vector halfGapsOf(const Corrector& corrector, const Solution& solution) {
    if (!solution.lap || solution.cycle.beats % 2 != 0) {
        return {};
    }
    const StateSpace& space = corrector.space;
    const Path& path = solution.lap->path;
    const Dynamics dynamics = corrector.dynamicsAt(solution.key);
    Motion motion(dynamics, MotionKind::Plain, 1e-11, corrector.cancellation);
    const Index count = space.isMap() ? solution.cycle.beats / 2 : 8;
    const double half = path.samples.back().time / 2;
    Vector gaps(count * space.size());
    for (Index i = 0; i < count; ++i) {
        const double time = half / static_cast<double>(count) * static_cast<double>(i);
        gaps.segment(i * space.size(), space.size()) =
            space.apart(path.exactlyAt(time + half, motion), path.exactlyAt(time, motion));
    }
    return solution.cycle.isFree() ? gaps / path.extent() : gaps;
}

bool grazesEquilibrium(const Corrector& corrector, const Solution& solution) {
    const Path& path = solution.lap->path;
    const Path::Sample& slowest =
        *std::ranges::min_element(path.samples, {}, [](const Path::Sample& at) { return at.rates.norm(); });
    return shortestSolution(corrector.dynamicsAt(solution.key).jacobian(slowest.state), slowest.rates)
               .norm() < 1e-3 * path.extent();
}

} // namespace chaoslab::structure
