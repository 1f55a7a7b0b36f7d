#include "core/studies/sweep/sweep_plan.hpp"

#include "core/model/study_aids.hpp"
#include "core/solvers/kernels/kernels.hpp"
#include "core/studies/study_settings.hpp"
#include "core/studies/sweep/measures.hpp"

namespace chaoslab {
namespace {

/// Of all cells together, for `peaks` and `strobe`: 128 MB.
constexpr std::size_t mostSweepPoints = std::size_t{4096} * 4096;

Measure measureOfARun(const Study& study) {
    const Measure& measure = std::get<SweepStudy>(study.what).measure;
    return measure.kind == MeasureKind::ChaoticFraction ? Measure{MeasureKind::Regime} : measure;
}

/// Whether halving RK4's step changes the state by less than `bound` in unit time, early in this case.
bool stepSuffices(const System& system, const Values& values, double bound, double timeScale) {
    constexpr double stretch = 0.04; // too short for chaos to magnify the error
    constexpr int stretches = 75;
    const Description description = system.describeOwn(values);
    const std::vector<std::size_t> variables = description.stateChannels();
    const Conditions halved{values.with({{"dt", values["dt"] / 2}})};
    std::vector<double> coarseRow(description.channels.size()), fineRow = coarseRow;
    const std::unique_ptr<Trajectory> coarse = system.start(values);
    try {
        for (int i = 1; i <= stretches; ++i) {
            const std::unique_ptr<Trajectory> fine = coarse->clone();
            fine->change(halved, {});
            coarse->advanceTo(i * stretch * timeScale, {});
            fine->advanceTo(i * stretch * timeScale, {});
            coarse->observe(coarseRow);
            fine->observe(fineRow);
            if (std::ranges::any_of(variables, [&](std::size_t k) {
                    return std::abs(coarseRow[k] - fineRow[k]) > bound * stretch * (1 + std::abs(fineRow[k]));
                })) {
                return false;
            }
        }
    } catch (const WorkError&) {
        return false;
    }
    return true;
}

/// Whether the step is short beside every pulse that the clock brings before `end`, long after that trial.
bool stepResolvesPulses(const System& system, const Values& values, double end) {
    const std::optional<Linearisation> equations = system.studyAids->kernels->linearise(values);
    for (double time = 0; equations && !equations->layout.autonomous && time < end;) {
        const double longest = equations->longestStep(equations->start, time);
        if (longest < std::min(2 * values["dt"], time)) { // the first steps are short in any case
            return false;
        }
        time += longest;
    }
    return true;
}

/// Runs at the corners, the edges and the middle.
std::vector<std::size_t> probedRuns(const SweepCases& cases) {
    return cases.spreadRuns(cases.grid().rows() > 1 ? 3 : 5);
}

/// The longest step at which RK4 is accurate in the probed cells. Nothing
/// if it would be so short that the adaptive method is the better choice.
std::optional<double> accurateStep(const System& system, Values values, const SweepCases& cases,
                                   MeasureKind kind, double end) {
    // A final value keeps every error made on the way. The other measures describe the motion as a whole.
    const double bound = kind == MeasureKind::Final ? 1e-7 : 1e-4;
    const std::vector<std::size_t> runs = probedRuns(cases);
    values.set("method", static_cast<int>(Method::Rk4));
    const Description own = system.describeOwn(values);
    // A verdict takes hundreds of swings however slow they are, so its step and its trial follow their pace.
    const double timeScale = std::max(own.timeScale, isVerdict(kind) ? 100 * own.sampleInterval : 0);
    for (const double share : {0.005, 0.0025, 0.00125, 0.000625, 0.0003125}) {
        const double dt = share * timeScale;
        values.set("dt", dt);
        if (std::ranges::all_of(runs, [&](std::size_t run) {
                const Values probed = cases.at(run, values);
                return stepSuffices(system, probed, bound, timeScale) &&
                       stepResolvesPulses(system, probed, end);
            })) {
            return dt;
        }
    }
    return std::nullopt;
}

/// Whether one of the probed cells soon turns stiff. A step that suits its slow start would
/// go wrong in its sudden changes.
bool hasStiffCells(const System& system, const Study& study, const SweepCases& cases) {
    if (const auto& isLossless = system.studyAids->isLossless;
        isLossless && isLossless(cases.at(0, study.values)) &&
        isLossless(cases.at(cases.size() - 1, study.values))) {
        return false; // stiffness is a quick decay
    }
    constexpr double soon = 100;
    const Values rough =
        solverValues(system, study).with({{"method", static_cast<int>(Method::Dopri5)}, {"tolerance", 1e-6}});
    return std::ranges::any_of(probedRuns(cases), [&](std::size_t run) {
        const std::unique_ptr<Trajectory> scout = system.start(cases.at(run, rough));
        try {
            scout->advanceTo(std::min(study.transient + study.duration, soon), {});
        } catch (const WorkError&) {
            return false;
        }
        return scout->stiffSince().has_value();
    });
}

/// Whether the solver that a run has would take more than a moment.
bool isLarge(const System& system, const Study& study, const SweepCases& cases) {
    constexpr double samplesInAMoment = 5e5;
    return static_cast<double>(cases.size()) * (study.transient + study.duration) >
           samplesInAMoment * system.describeOwn(study.values).sampleInterval;
}

/// Its quick form, for a large sweep that names no solver and does not ask about one exact motion.
const System& sweptSystem(const System& system, const Study& study, const SweepCases& cases) {
    using enum MeasureKind;
    const MeasureKind kind = measureOfARun(study).kind;
    const bool exact = kind == Final || kind == Error || kind == FlipTime || kind == PartingTime ||
                       study.method || study.dt || cases.varies("dt") || cases.varies("tolerance");
    const Shared<System>& quick = system.studyAids->quickForm;
    return quick && !exact && isLarge(system, study, cases) ? *quick : system;
}

/// Whether to take RK4 in lanes in place of the solver that a run has. Only the measures whose pictures need
/// many cells do, and only if that solver would take more than a moment.
bool needsFixedStepLanes(const System& system, const Study& study, const SweepCases& cases) {
    using enum MeasureKind;
    const MeasureKind kind = measureOfARun(study).kind;
    if (isVerdict(kind) && cases.size() < lanesOf(system)->width) {
        return false; // its runs are long, so even a few make a large sweep, but they would not fill the
                      // lanes
    }
    return (kind == FlipTime || kind == Lyapunov || kind == Period || isVerdict(kind) || findsPoints(kind)) &&
           isLarge(system, study, cases) && std::get<SweepStudy>(study.what).carry == Carry::None;
}

Values sweptValues(const System& system, Study study, const SweepCases& cases) {
    if (cases.varies("dt")) {
        study.method = study.method.value_or(Method::Rk4);
    } else if (lanesOf(system) && !study.dt && !cases.varies("tolerance") &&
               (study.method ? study.method == Method::Rk4 : needsFixedStepLanes(system, study, cases))) {
        const std::optional<double> dt =
            accurateStep(system, solverValues(system, study), cases, measureOfARun(study).kind,
                         study.transient + study.duration);
        if (dt && (study.method || !hasStiffCells(system, study, cases))) {
            study.dt = dt;
        }
    }
    return solverValues(system, study);
}

bool looksTheSameIn(const Mirror& mirror, const Description& description, const Measure& measure) {
    if (measure.kind == MeasureKind::Lyapunov) {
        // Only then does the image stretch the same tangent vector by the same amount.
        return mirror.keys.size() == description.stateChannels().size();
    }
    if (measure.kind == MeasureKind::Attractor || measure.kind == MeasureKind::PartingTime) {
        return false; // the image may end on another attractor, and its twin lies on the other side
    }
    return !needsChannel(measure.kind) || std::ranges::count(mirror.unchanged, measure.channel) > 0;
}

/// The mirror image of a cell is in the grid if each of the mirror's keys is 0, or varies evenly about 0.
std::array<bool, 2> axesMirroredBy(const Mirror& mirror, const SweepGrid& grid, const Values& values) {
    std::array<bool, 2> mirrored{};
    for (const std::string_view key : mirror.keys) {
        const auto axis = std::ranges::find(grid.axes(), key, &Variation::key);
        if (axis == grid.axes().end() ? values[key] != 0 : axis->from != -axis->to) {
            return {};
        }
        if (axis != grid.axes().end()) {
            mirrored.at(static_cast<std::size_t>(axis - grid.axes().begin())) = true;
        }
    }
    return mirrored;
}

/// How many cases can step together.
std::size_t lanesFor(const LaneKernels& lanes, const SweepPlan& sweep) {
    const MeasureKind kind = sweep.evaluator.measure.kind;
    if (isVerdict(kind)) { // the cases that are still undecided are regrouped, to keep the lanes full
        return 2 * lanes.width;
    }
    const bool needsNoRecord = kind == MeasureKind::FlipTime || kind == MeasureKind::Lyapunov ||
                               kind == MeasureKind::Final ||
                               sweep.evaluator.peakingVariable(sweep.description, sweep.values);
    return needsNoRecord ? lanes.width
                         : lanes.casesOnRecord(sweep.evaluator.time.length() / sweep.values["dt"] + 1);
}

/// It never depends on the number of threads, so neither does the company that a cell keeps in its lanes.
std::size_t cellsInATask(const SweepPlan& sweep) {
    const std::size_t lanes = sweep.evaluator.inLanes;
    if (sweep.evaluator.measure.kind == MeasureKind::FlipTime) {
        // Lanes stand idle at the end of a task, and threads at the end of the last few.
        return std::clamp<std::size_t>(sweep.cases.size() / 16, 4 * lanes, 4096);
    }
    return sweep.mirroredAxes[0] || sweep.mirroredAxes[1] ? 2 * lanes : lanes;
}

} // namespace

SweepPlan::SweepPlan(const System& system, const Study& study)
    : sweep(std::get<SweepStudy>(study.what)), cases(system, study), grid(cases.grid()),
      values(sweptValues(system, study, cases)), description(system.describe(cases.at(0, values))),
      evaluator{sweptSystem(system, study, cases),
                measureOfARun(study),
                {study.transient, study.transient + study.duration},
                mostSweepPoints / cases.size()},
      logScales{study.figure.axes[0].logarithmic, study.figure.axes[1].logarithmic} {
    reshapes = std::ranges::count(cases.keys(), KeyRole::Structure, &Key::role) > 0;
    sameParameters = cases.differOnlyInStart();
    evaluator.quick = &evaluator.system != &system;
    evaluator.faithful = !study.dt && (!study.method || *study.method > lastFixedStepMethod) &&
                         !cases.varies("dt") && !cases.varies("tolerance");
    const bool plainGrid = sweep.links.empty() && sweep.carry == Carry::None && !cases.startsByEnergy();
    if (plainGrid && system.studyAids->mirror &&
        looksTheSameIn(*system.studyAids->mirror, description, evaluator.measure)) {
        mirroredAxes = axesMirroredBy(*system.studyAids->mirror, grid, values);
    }
    const MeasureKind kind = evaluator.measure.kind;
    const bool startsOwnRuns = kind == MeasureKind::Error || kind == MeasureKind::PartingTime;
    const LaneKernels* lanes = startsOwnRuns ? nullptr : lanesOf(system);
    if (lanes && values.choice<Method>("method") <= lastFixedStepMethod && !reshapes && !cases.varies("dt") &&
        sweep.carry == Carry::None) {
        evaluator.inLanes = lanesFor(*lanes, *this);
        cellsTogether = cellsInATask(*this);
    }
}

Values SweepPlan::caseOf(std::size_t run, Values base, Cancellation cancellation) const {
    if (carried) {
        base =
            values.with(carried->at(run % grid.rows(), firstCarriedStep + run / grid.rows(), cancellation));
    }
    return cases.at(run, std::move(base));
}

std::size_t SweepPlan::runInTurn(std::size_t turn) const {
    // Every cell has one start before any has two, so that a fraction sharpens everywhere at once.
    return sweep.carry != Carry::None
               ? turn
               : grid.cellInTurn(turn % grid.size()) * cases.starts() + turn / grid.size();
}

} // namespace chaoslab
