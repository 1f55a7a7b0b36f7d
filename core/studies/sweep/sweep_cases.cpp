#include "core/studies/sweep/sweep_cases.hpp"

#include "core/model/study_aids.hpp"
#include "core/studies/study_settings.hpp"
#include "core/studies/sweep/energy_starts.hpp"
#include "core/studies/sweep/regime_survey.hpp"
#include "core/studies/sweep/varied_keys.hpp"
#include "core/text/lists.hpp"

namespace chaoslab {
namespace {

constexpr std::string_view energyKey = "energy";

bool measures(const SweepStudy& sweep, MeasureKind kind) {
    return std::ranges::count(measuresOf(sweep), kind, &Measure::kind) > 0;
}

void checkCanVary(const System& system, const Study& study, const Key& key) {
    if (key.kind != KeyKind::Real && key.kind != KeyKind::Whole) {
        throw InputError(Text::tr("%1 is a choice, and only a number can be varied").arg(key.id));
    }
    const bool ofTwins =
        key.id == "spread" && measures(std::get<SweepStudy>(study.what), MeasureKind::PartingTime);
    if (key.role == KeyRole::Structure && !system.describeOwn(study.values).findKey(key.id) && !ofTwins) {
        throw InputError(Text::tr("%1 cannot be varied: each cell of a sweep is a single copy").arg(key.id));
    }
}

std::vector<Key> keysOfAxes(const System& system, const Study& study) {
    const std::vector<Variation>& vary = std::get<SweepStudy>(study.what).vary;
    if (vary.empty() || vary.size() > 2) {
        throw InputError(Text::tr("a sweep varies one key or two, not %1").arg(std::to_string(vary.size())));
    }
    const Description description = system.describe(solverValues(system, study));
    return transformed(vary, [&](const Variation& axis) {
        Key key = variedKey(system, description, axis.key);
        checkCanVary(system, study, key);
        return key;
    });
}

Variation checkedAxis(const Key& key, Variation axis) {
    axis.key = key.id;
    key.check(axis.from);
    key.check(axis.to);
    if (axis.count < (axis.from == axis.to ? 1 : 2)) {
        throw InputError(Text::tr("%1 needs a count of at least 2, to include both ends").arg(key.id));
    }
    if (axis.logarithmic && !(axis.from > 0 && axis.to > 0)) {
        throw InputError(Text::tr("a logarithmic range of %1 needs both ends above 0").arg(key.id));
    }
    if (key.kind == KeyKind::Whole && axis.count > 1 && !axis.logarithmic &&
        std::fmod(axis.to - axis.from, axis.count - 1) != 0) {
        throw InputError(Text::tr("%1 must be a whole number in every cell: from %2 to %3, try a count of %4")
                             .arg(key.id, axis.from, axis.to, std::abs(axis.to - axis.from) + 1));
    }
    return axis;
}

SweepGrid checkedGrid(std::span<const Key> keys, const SweepStudy& sweep) {
    std::vector<Variation> axes;
    double cells = 1;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        cells *= axes.emplace_back(checkedAxis(keys[i], sweep.vary[i])).count;
    }
    if (cells > 4096.0 * 4096) {
        throw InputError(Text::tr("a sweep has at most 4096² = 16777216 cells, but this one has %1")
                             .arg(fixedNumber(cells, 0)));
    }
    // Runs are carried from the first column to the last.
    if (Variation& first = axes.front();
        sweep.carry != Carry::None && (first.from > first.to) != (sweep.carry == Carry::Down)) {
        std::swap(first.from, first.to);
    }
    return SweepGrid(std::move(axes));
}

void checkEnergy(const EnergySurface& surface, const Values& values, double energy) {
    if (const std::optional<Text> reason = surface.whyNot(values)) {
        throw InputError(*reason);
    }
    if (const Range possible = surface.energies(values);
        !(energy > possible.low && energy <= possible.high)) {
        throw InputError(Text::tr("the energy must be above %1 and at most %2, but it is %3")
                             .arg(roundedNumber(possible.low, 6), roundedNumber(possible.high, 6),
                                  roundedNumber(energy, 6)));
    }
}

} // namespace

SweepCases::SweepCases(const System& system, const Study& study)
    : system_(system), keys_(keysOfAxes(system, study)),
      grid_(checkedGrid(keys_, std::get<SweepStudy>(study.what))) {
    const auto& sweep = std::get<SweepStudy>(study.what);
    const Values values = solverValues(system, study);
    const Description description = system.describe(values);
    readLinks(sweep, description, grid_.caseOf(0, values));
    for (const Key& key : keys_) {
        checkCanVary(system, study, key);
        if (std::ranges::count(keys_, key.id, &Key::id) > 1) {
            throw InputError(Text::tr("%1 is varied twice").arg(key.id));
        }
    }
    readStarts(sweep, description);
    checkCells(values);
    const auto isLossless = [&](std::size_t run) { return isLosslessWith(system, at(run, values)); };
    if (measures(sweep, MeasureKind::Attractor) && std::ranges::all_of(spreadRuns(3), isLossless)) {
        throw InputError(Text::tr("a system without losses has no attractors. Give it some damping, or "
                                  "take the measure regime"));
    }
}

void SweepCases::readLinks(const SweepStudy& sweep, const Description& description, const Values& values) {
    Values known = values;
    for (const std::string& text : sweep.links) {
        readingFrom(Text::tr("the link %1").arg(inQuotes(text)).str(), [&] {
            const Key& key = links_.emplace_back(system_, description, known, text).key();
            if (std::ranges::any_of(links_, [&](const Link& link) { return link.uses(key.id); })) {
                throw InputError(Text::tr("%1 is used before this link has set it").arg(key.id));
            }
            known.set(key.id, 0);
            keys_.push_back(key);
        });
    }
}

void SweepCases::readStarts(const SweepStudy& sweep, const Description& description) {
    startsByEnergy_ = varies(energyKey) && !description.findKey(energyKey);
    const bool countsChaos = measures(sweep, MeasureKind::ChaoticFraction);
    if (!startsByEnergy_) {
        if (countsChaos || sweep.starts) {
            throw InputError(
                system_.studyAids->energySurface
                    ? Text::tr("starts are chosen on a surface of one energy, so energy must be varied")
                    : Text::tr("starts are chosen on a surface of one energy, and this system has none"));
        }
        return;
    }
    for (const Key& key : keys_) {
        if (key.role == KeyRole::State && key.id != energyKey) {
            throw InputError(
                Text::tr("%1 cannot be varied with the energy, which chooses the whole start").arg(key.id));
        }
    }
    if (sweep.carry != Carry::None) {
        throw InputError(Text::tr("runs cannot be carried on while the energy chooses their starts"));
    }
    const bool isMap = grid_.axes().size() == 2;
    const double starts = sweep.starts.value_or(countsChaos ? 100 : isMap ? 1 : 16);
    Key{.id = "starts", .kind = KeyKind::Whole, .limits = {1, 1e6}}.check(starts);
    starts_ = static_cast<std::size_t>(starts);
}

void SweepCases::checkCells(const Values& values) const {
    // A larger sweep is checked on a lattice, so as to answer at once, and each cell again in its turn.
    const std::size_t lattice = startsByEnergy_ ? 5 : 129;
    const bool wholeSteps = std::ranges::count(keys_, KeyKind::Whole, &Key::kind) > 0;
    if (!system_.checkTogether && links_.empty() && !startsByEnergy_ && !wholeSteps) {
        return;
    }
    Values inCell = values;
    for (const std::size_t cell : grid_.spreadCells(grid_.rows() > 1 ? lattice : lattice * lattice)) {
        inCell = grid_.caseOf(cell, std::move(inCell));
        for (std::size_t axis = 0; axis < grid_.axes().size(); ++axis) {
            keys_[axis].check(inCell[keys_[axis].id]);
        }
        follow(inCell);
    }
}

std::optional<double> SweepCases::follow(Values& values) const {
    for (const Link& link : links_) {
        link.apply(values);
    }
    std::optional<double> energy;
    if (startsByEnergy_) {
        energy = values[energyKey];
        values.erase(energyKey);
        checkEnergy(system_.studyAids->energySurface.value(), values, *energy);
    }
    if (system_.checkTogether) {
        system_.checkTogether(values);
    }
    return energy;
}

bool SweepCases::differOnlyInStart() const {
    std::vector<Key> changing(keys_.begin(), keys_.begin() + std::ssize(grid_.axes()));
    for (const Link& link : links_) {
        if (std::ranges::any_of(changing, [&](const Key& key) { return link.uses(key.id); })) {
            changing.push_back(link.key());
        }
    }
    return std::ranges::all_of(changing, [this](const Key& key) {
        return key.role == KeyRole::State || (startsByEnergy_ && key.id == energyKey);
    });
}

std::vector<std::size_t> SweepCases::spreadRuns(std::size_t most) const {
    return transformed(grid_.spreadCells(most), [this](std::size_t cell) { return cell * starts_; });
}

Values SweepCases::at(std::size_t run, Values values) const {
    values = grid_.caseOf(run / starts_, std::move(values));
    if (const std::optional<double> energy = follow(values)) {
        return values.with(startAtEnergy(system_, values, *energy, run % starts_));
    }
    return values;
}

Values SweepCases::atPoint(Point point, Values values) const {
    values.set(keys_[0].id, point.x);
    values.set(keys_[1].id, point.y);
    for (const Link& link : links_) {
        link.apply(values);
    }
    return values;
}

} // namespace chaoslab
