#include "core/studies/sweep/sweep_plan.hpp"

#include "core/model/study_aids.hpp"
#include "core/solvers/kernels/kernels.hpp"
#include "core/studies/study_settings.hpp"
#include "core/studies/sweep/measures.hpp"

namespace chaoslab {
namespace {

constexpr std::size_t mostCells = std::size_t{4096} * 4096;

/// Of all cells together, for `peaks` and `strobe`: 128 MB.
constexpr std::size_t mostSweepPoints = mostCells;
constexpr std::size_t mostCellsWithPoints = std::size_t{1024} * 1024;

Variation checkedAxis(const System& system, const Values& values, Variation axis) {
    const Description description = system.describe(values);
    const Key& key = description.key(axis.key);
    axis.key = key.id;
    if (key.kind != KeyKind::Real && key.kind != KeyKind::Whole) {
        throw InputError(Text::tr("%1 is a choice, and only a number can be varied").arg(key.id));
    }
    if (key.role == KeyRole::Structure && !system.describeOwn(values).findKey(key.id)) {
        throw InputError(Text::tr("%1 cannot be varied: each cell of a sweep is a single copy").arg(key.id));
    }
    key.check(axis.from);
    key.check(axis.to);
    if (axis.count < (axis.from == axis.to ? 1 : 2)) {
        throw InputError(Text::tr("%1 needs a count of at least 2, to include both ends").arg(key.id));
    }
    if (key.kind == KeyKind::Whole && axis.count > 1 && std::fmod(axis.to - axis.from, axis.count - 1) != 0) {
        throw InputError(Text::tr("%1 must be a whole number in every cell: from %2 to %3, try a count of %4")
                             .arg(key.id, axis.from, axis.to, std::abs(axis.to - axis.from) + 1));
    }
    return axis;
}

void checkCells(const System& system, const Values& values, const SweepGrid& grid, const Measure& measure) {
    // Fewer buckets have fewer keys and channels.
    for (const std::size_t corner : grid.spreadCells(2)) {
        const Description description = system.describe(grid.caseOf(corner, values));
        for (const Variation& axis : grid.axes()) {
            description.key(axis.key).check(axis.from);
        }
        if (needsChannel(measure.kind) &&
            description.channels[description.channel(measure.channel)].id == separationId) {
            throw InputError(
                Text::tr("%1 cannot be measured: each cell of a sweep is a single copy").arg(separationId));
        }
    }
    // A larger sweep is checked on a lattice, so as to answer at once, and each cell again in its turn.
    constexpr std::size_t lattice = 129;
    if (system.checkTogether) {
        Values cellValues = values;
        for (const std::size_t cell : grid.spreadCells(grid.rows() > 1 ? lattice : lattice * lattice)) {
            cellValues = grid.caseOf(cell, std::move(cellValues));
            system.checkTogether(cellValues);
        }
    }
}

/// Whether halving RK4's step changes the state by less than `bound` in unit time, early in this case.
bool stepSuffices(const System& system, const Values& values, double bound) {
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
            coarse->advanceTo(i * stretch * description.timeScale, {});
            fine->advanceTo(i * stretch * description.timeScale, {});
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

/// The corners, the edges and the middle.
std::vector<std::size_t> probedCells(const SweepGrid& grid) {
    return grid.spreadCells(grid.rows() > 1 ? 3 : 5);
}

/// The longest step at which RK4 is accurate in the probed cells. Nothing
/// if it would be so short that the adaptive method is the better choice.
std::optional<double> accurateStep(const System& system, Values values, const SweepGrid& grid,
                                   MeasureKind kind) {
    // A final value keeps every error made on the way. The other measures describe the motion as a whole.
    const double bound = kind == MeasureKind::Final ? 1e-7 : 1e-4;
    const std::vector<std::size_t> cells = probedCells(grid);
    values.set("method", static_cast<int>(Method::Rk4));
    const double timeScale = system.describeOwn(values).timeScale;
    for (const double share : {0.005, 0.0025, 0.00125, 0.000625, 0.0003125}) {
        const double dt = share * timeScale;
        values.set("dt", dt);
        if (std::ranges::all_of(cells, [&](std::size_t cell) {
                return stepSuffices(system, grid.caseOf(cell, values), bound);
            })) {
            return dt;
        }
    }
    return std::nullopt;
}

/// Whether one of the probed cells soon turns stiff. A step that suits its slow start would
/// go wrong in its sudden changes.
bool hasStiffCells(const System& system, const Study& study, const SweepGrid& grid) {
    constexpr double soon = 100;
    const Values rough =
        solverValues(system, study).with({{"method", static_cast<int>(Method::Dopri5)}, {"tolerance", 1e-6}});
    return std::ranges::any_of(probedCells(grid), [&](std::size_t cell) {
        const std::unique_ptr<Trajectory> scout = system.start(grid.caseOf(cell, rough));
        try {
            scout->advanceTo(std::min(study.transient + study.duration, soon), {});
        } catch (const WorkError&) {
            return false;
        }
        return scout->stiffSince().has_value();
    });
}

/// Whether to take RK4 in lanes in place of the solver that a run has. Only the measures whose pictures need
/// many cells do, and only if that solver would take more than a moment.
bool needsFixedStepLanes(const System& system, const Study& study, const SweepGrid& grid) {
    using enum MeasureKind;
    constexpr double samplesInAMoment = 5e5;
    const MeasureKind kind = std::get<SweepStudy>(study.what).measure.kind;
    const double samples = static_cast<double>(grid.size()) * (study.transient + study.duration) /
                           system.describeOwn(study.values).sampleInterval;
    return (kind == FlipTime || kind == Lyapunov || kind == Period || isVerdict(kind) || findsPoints(kind)) &&
           samples > samplesInAMoment;
}

Values sweptValues(const System& system, Study study, const SweepGrid& grid) {
    if (grid.varies("dt")) {
        study.method = study.method.value_or(Method::Rk4);
    } else if (lanesOf(system) && !study.dt && !grid.varies("tolerance") &&
               (study.method ? study.method == Method::Rk4 : needsFixedStepLanes(system, study, grid))) {
        const std::optional<double> dt = accurateStep(system, solverValues(system, study), grid,
                                                      std::get<SweepStudy>(study.what).measure.kind);
        if (dt && (study.method || !hasStiffCells(system, study, grid))) {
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
    if (measure.kind == MeasureKind::Attractor) {
        return false;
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
        return std::clamp<std::size_t>(sweep.grid.size() / 16, 4 * lanes, 4096);
    }
    return sweep.mirroredAxes[0] || sweep.mirroredAxes[1] ? 2 * lanes : lanes;
}

} // namespace

SweepGrid checkedGrid(const System& system, const Study& study) {
    const auto& vary = std::get<SweepStudy>(study.what).vary;
    const auto& measure = std::get<SweepStudy>(study.what).measure;
    const Values values = solverValues(system, study);
    if (vary.empty() || vary.size() > 2) {
        throw InputError(Text::tr("a sweep varies one key or two, not %1").arg(std::to_string(vary.size())));
    }
    if (const std::optional<Text> reason = whyNot(system, measure.kind)) {
        throw InputError(*reason).within(measureText(measure));
    }
    std::vector<Variation> axes;
    double cells = 1;
    for (const Variation& axis : vary) {
        axes.push_back(checkedAxis(system, values, axis));
        cells *= axis.count;
    }
    if (axes.size() == 2 && axes[0].key == axes[1].key) {
        throw InputError(Text::tr("%1 is varied twice").arg(axes[0].key));
    }
    if (cells > mostCells) {
        throw InputError(Text::tr("a sweep has at most 4096² = 16777216 cells, but this one has %1")
                             .arg(fixedNumber(cells, 0)));
    }
    if (cells > mostCellsWithPoints && findsPoints(measure.kind)) {
        throw InputError(
            Text::tr(
                "a sweep of peaks or strobed points has at most 1024² = 1048576 cells, but this one has %1")
                .arg(fixedNumber(cells, 0)));
    }
    SweepGrid grid(std::move(axes));
    checkCells(system, values, grid, measure);
    return grid;
}

SweepPlan::SweepPlan(const System& system, const Study& study)
    : grid(checkedGrid(system, study)), values(sweptValues(system, study, grid)),
      description(system.describe(grid.caseOf(0, values))),
      evaluator{system,
                std::get<SweepStudy>(study.what).measure,
                {study.transient, study.transient + study.duration},
                mostSweepPoints / grid.size()} {
    const auto axesWithRole = [this](KeyRole role) {
        return std::ranges::count_if(grid.axes(), [&](const Variation& axis) {
            const Key* key = description.findKey(axis.key);
            return key && key->role == role;
        });
    };
    reshapes = axesWithRole(KeyRole::Structure) > 0;
    sameParameters = axesWithRole(KeyRole::State) == std::ssize(grid.axes());
    evaluator.faithful = !study.dt && (!study.method || *study.method > lastFixedStepMethod) &&
                         !grid.varies("dt") && !grid.varies("tolerance");
    if (system.studyAids->mirror &&
        looksTheSameIn(*system.studyAids->mirror, description, evaluator.measure)) {
        mirroredAxes = axesMirroredBy(*system.studyAids->mirror, grid, values);
    }
    const LaneKernels* lanes = lanesOf(system);
    if (lanes && values.choice<Method>("method") <= lastFixedStepMethod && !reshapes && !grid.varies("dt")) {
        evaluator.inLanes = lanesFor(*lanes, *this);
        cellsTogether = cellsInATask(*this);
    }
}

} // namespace chaoslab
