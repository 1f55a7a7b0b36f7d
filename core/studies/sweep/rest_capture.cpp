#include "core/studies/sweep/rest_capture.hpp"

#include "core/solvers/kernels/kernels.hpp"
#include "core/studies/sweep/attractor_traits.hpp"

#include <Eigen/Dense>

namespace chaoslab {
namespace capture {
namespace {

struct LocalFlow {
    LocalFlow(const Linearisation& equations, const Eigen::VectorXd& state) {
        const Eigen::Index size = state.size();
        std::vector<double> x = equations.start;
        x.resize(equations.placeOfVector(equations.dimension));
        std::vector<double> out(x.size());
        std::ranges::copy(state, x.begin());
        Eigen::Map<Eigen::MatrixXd>(&x[equations.placeOfVector(0)], size, size).setIdentity();
        equations.evaluate(x, out, 0);
        rates = Eigen::Map<Eigen::VectorXd>(out.data(), size);
        jacobian = Eigen::Map<Eigen::MatrixXd>(&out[equations.placeOfVector(0)], size, size);
    }

    Eigen::VectorXd rates;
    Eigen::MatrixXd jacobian;
};

/// The equilibrium next to `state`, if each of its modes decays far faster than the nonlinear terms there
/// could feed it.
std::optional<Eigen::VectorXd> restThatHolds(const Linearisation& equations, const Eigen::VectorXd& state,
                                             double size) {
    constexpr int newtonSteps = 4;
    const double scale = size + state.norm();
    const LocalFlow here(equations, state);
    LocalFlow there = here;
    Eigen::VectorXd rest = state, step;
    for (int i = 0; i < newtonSteps; ++i) {
        step = there.jacobian.partialPivLu().solve(there.rates);
        rest -= step;
        if (!((rest - state).norm() < 0.02 * scale)) {
            return std::nullopt;
        }
        there = LocalFlow(equations, rest);
    }
    const Eigen::EigenSolver<Eigen::MatrixXd> modes(there.jacobian);
    const double decay = -modes.eigenvalues().real().maxCoeff();
    const Eigen::MatrixXcd toModes = modes.eigenvectors().inverse();
    const Eigen::VectorXd offset = state - rest,
                          nonlinear = here.rates - there.rates - there.jacobian * offset;
    const bool holds = step.norm() < 1e-9 * scale && decay > 1e-6 * there.jacobian.norm() &&
                       (offset.norm() < 1e-9 * scale ||
                        (toModes * nonlinear).norm() < 0.25 * decay * (toModes * offset).norm());
    return holds ? std::optional(rest) : std::nullopt;
}

} // namespace
} // namespace capture

bool mayBeCaptured(const System& system, const Values& values) {
    constexpr std::size_t mostVariables = 16; // the modes of more would cost as much as a survey
    const auto equations = lanesOf(system) ? system.studyAids->kernels->linearise(values) : std::nullopt;
    return equations && equations->layout.autonomous && equations->layout.clocks == 0 &&
           equations->dimension <= mostVariables && system.studyAids->wheelChannels.empty();
}

std::optional<CellReading> readCapture(Trajectory& run, const ChannelWatch& watch, const Values& values) {
    const Linearisation equations = *watch.system.studyAids->kernels->linearise(values);
    const auto size = static_cast<Eigen::Index>(equations.dimension);

    // The samples crowd at the start, where the run is still far from its rest.
    const Eigen::Index samples = watch.time.low == 0 ? 96 : 1;
    const auto timeOf = [&](Eigen::Index i) {
        return watch.time.high * std::pow(double(i + 1) / double(samples), 2);
    };
    std::vector<double> row = ownChannels(watch);
    Eigen::MatrixXd states(size, samples);
    for (Eigen::Index i = 0; i < samples; ++i) {
        run.advanceTo(timeOf(i), watch.cancellation);
        run.observe(row);
        states.col(i) = Eigen::Map<Eigen::VectorXd>(row.data(), size);
    }
    const auto rest = capture::restThatHolds(equations, states.col(samples - 1), watch.description.stateSize);
    if (!rest) {
        return std::nullopt;
    }
    std::ranges::copy(*rest, row.begin());
    std::vector<MotionVariable> variables;
    for (std::size_t i = 0; i < equations.dimension; ++i) {
        variables.push_back({i, fullTurn(watch.description.channels[i].unit)});
    }
    CellReading reading{.values =
                            traitsOfPoint(AttractorKind::Rest, variables, row, watch.description.stateSize),
                        .stiff = run.stiffSince().has_value()};
    if (samples > 1) {
        const Eigen::Index slow =
            std::min<Eigen::Index>(size, 2); // the rates that follow swing too fast for the samples
        reading.way = 0;
        for (Eigen::Index i = 0; i < samples; ++i) {
            reading.way += (states.col(i) - *rest).head(slow).squaredNorm() * (timeOf(i) - timeOf(i - 1));
        }
        reading.way = std::sqrt(reading.way);
    }
    return reading;
}

} // namespace chaoslab
