#include "core/studies/structure/equilibrium_search.hpp"
#include "core/studies/structure/plane.hpp"
#include "core/studies/structure/structure_fields.hpp"
#include "core/studies/structure/structure_job.hpp"
#include "core/studies/structure/structure_words.hpp"
#include "core/studies/watched_channel.hpp"
#include "core/text/lists.hpp"

#include <set>

namespace chaoslab {
namespace structure {
namespace {

/// The plane in which the fewest of them hide each other.
std::array<Index, 2> clearestPlane(const StateSpace& space, std::span<const Equilibrium> equilibria) {
    const auto placesIn = [&](std::array<Index, 2> plane) {
        std::set<std::pair<double, double>> places;
        for (const Equilibrium& each : equilibria) {
            places.emplace(std::round(1e4 * each.state[plane[0]]), std::round(1e4 * each.state[plane[1]]));
        }
        return places.size();
    };
    std::array best = space.usualPlane();
    for (Index x = 0; x < space.size(); ++x) {
        for (Index y = x + 1; y < space.size() && placesIn(best) < equilibria.size(); ++y) {
            best = placesIn({x, y}) > placesIn(best) ? std::array{x, y} : best;
        }
    }
    return best;
}

class EquilibriaJob : public StructureJob {
public:
    using StructureJob::StructureJob;

    [[nodiscard]] std::vector<StudyColumn> columns() const override {
        std::vector<StudyColumn> all = stateColumns(space_);
        all.push_back({"type"});
        std::ranges::move(spectrumColumns(space_, perTimeUnit(space_)), std::back_inserter(all));
        return all;
    }

    [[nodiscard]] std::vector<std::string> textsOf(std::size_t column) const override {
        return column == space_.variables.size() ? idsOf(equilibriumTypes()) : std::vector<std::string>();
    }

private:
    void perform(Task& task) override {
        const auto& within = std::get<EquilibriaStudy>(study_.what).within;
        const auto dynamics = std::make_shared<const Dynamics>(space_, values_);
        const auto [found, caveats] = findEquilibria(*dynamics, within, Effort::Thorough, task.cancellation);
        Outcome outcome{.caveats = caveats};
        outcome.plot.findings = twinFindings(space_.system, values_);
        for (const Equilibrium& each : found) {
            describe(outcome, dynamics, each, found.size() > 1);
        }
        if (found.empty()) {
            warn(outcome.caveats, within.empty() ? Text::tr("no equilibrium was found")
                                                 : Text::tr("no equilibrium was found in this range"));
        }
        draw(outcome, *dynamics, found, within);
        publish(std::move(outcome));
    }

    /// Adds its row, its words and its normal modes.
    void describe(Outcome& outcome, const std::shared_ptr<const Dynamics>& dynamics, const Equilibrium& point,
                  bool oneOfSeveral) const {
        constexpr std::size_t mostDescribed = 8, mostOffers = 12;
        std::vector<double>& row = outcome.rows.emplace_back();
        for (Index i = 0; i < space_.size(); ++i) {
            row.push_back(point.state[i] * space_[i].scale + 0.0);
        }
        row.push_back(static_cast<int>(point.type));
        appendSpectrum(row, point.eigenvalues);

        const std::string number = std::to_string(outcome.rows.size()),
                          state = stateInWords(space_, point.state);
        const std::string heading = Text::tr("%1. %2 at %3").arg(number, nameOf(point), state).str();
        if (outcome.rows.size() <= mostDescribed) {
            outcome.plot.findings.push_back({heading + ". " + joined(detailsOf(*dynamics, point), ". ")});
        } else if (outcome.rows.size() == mostDescribed + 1) {
            outcome.plot.findings.push_back({Text::tr("The table has the others.").str()});
        }
        if (point.freedom > 0) {
            warn(outcome.caveats,
                 (point.freedom == 1 ? Text::tr("number %1 stands for a whole line of equilibria, through "
                                                "%2. The eigenvalues are those of that point")
                                     : Text::tr("number %1 stands for a whole surface of equilibria, through "
                                                "%2. The eigenvalues are those of that point"))
                     .arg(number, state));
        }
        const std::vector<NormalMode> modes = normalModesOf(*dynamics, point);
        const bool othersHaveModes = oneOfSeveral && !outcome.offers.empty();
        for (std::size_t k = 0; k < modes.size() && outcome.offers.size() < mostOffers; ++k) {
            const Text name = (othersHaveModes ? Text::tr("Mode %1 of no. %2") : Text::tr("Mode %1"))
                                  .arg(std::to_string(k + 1), number);
            outcome.offers.push_back(offerOf(dynamics, point.state, modes[k], name));
        }
    }

    [[nodiscard]] StudyOffer offerOf(const std::shared_ptr<const Dynamics>& dynamics, const Vector& rest,
                                     const NormalMode& mode, const Text& name) const {
        const Variable& moved = space_[mode.largest];
        const double reach = moved.unit == Unit::Radian ? pi / 2 : moved.usual.length() / 2;
        const auto stateAt = [=](double size) -> Vector { return rest + size * reach * mode.shape; };
        const auto sizeText = [=, this, &moved](double size, AngleUnit angles) {
            const std::string amplitude =
                withUnit(roundedNumber(shownValue(size * reach, moved.unit, angles), 3),
                         shownUnit(moved.unit, angles));
            const double energy = dynamics->energy(stateAt(size)) - dynamics->energy(rest);
            if (std::isnan(energy)) {
                return Text::tr("Amplitude %1").arg(amplitude).str();
            }
            const Unit unit = space_.description.channels[space_.description.channel("energy")].unit;
            return Text::tr("Amplitude %1, energy %2")
                .arg(amplitude, withUnit(roundedNumber(energy, 3), unit))
                .str();
        };
        const Unit time = space_.description.timeUnit;
        const std::string frequency =
            withUnit(roundedNumber(mode.frequency, 4),
                     time == Unit::Second ? Unit::RadianPerSecond : perTimeUnit(space_));
        return {Text::tr("%1: ω = %2").arg(name, frequency).str(),
                [=, this](double size) { return values_.with(dynamics->keysAt(stateAt(size))); }, sizeText};
    }

    /// One variable alone is plotted against its eigenvalue.
    void draw(Outcome& outcome, const Dynamics& dynamics, const std::vector<Equilibrium>& found,
              std::span<const VariableRange> within) const {
        const std::array plane = clearestPlane(space_, found);
        Projection project = projectionOn(space_, plane);
        if (space_.size() == 1) {
            project = [&dynamics, across = project](const Vector& state) {
                return Point{across(state).x,
                             dynamics.jacobian(state)(0, 0) + (dynamics.space.isMap() ? 1 : 0)};
            };
        }
        StudyPlot& plot = outcome.plot;
        const auto axisOf = [&](const Channel& channel, Range range, double Point::*coordinate) {
            if (const auto given = std::ranges::find(within, channel.id, &VariableRange::key);
                given != within.end()) {
                range = {given->from, given->to};
            }
            for (const Equilibrium& each : found) {
                range.include(project(each.state).*coordinate);
            }
            return axisAround(channel,
                              {range.low - 0.05 * range.length(), range.high + 0.05 * range.length()});
        };
        const Channel slope{.label = space_.isMap() ? Text::tr("Multiplier") : Text::tr("Eigenvalue"),
                            .unit = perTimeUnit(space_)};
        plot.x = axisOf(space_[plane[0]], space_[plane[0]].usual, &Point::x);
        plot.y = space_.size() == 1 ? axisOf(slope, {-1, 1}, &Point::y)
                                    : axisOf(space_[plane[1]], space_[plane[1]].usual, &Point::y);
        addEquilibria(plot, dynamics, found, project,
                      {{plot.x.range, plot.y.range},
                       {space_[plane[0]].turns, space_.size() > 1 && space_[plane[1]].turns}});

        const std::size_t firstMark = plot.traces.size() - found.size();
        std::vector<std::pair<Point, Values>> starts;
        for (const Equilibrium& each : found) {
            starts.emplace_back(project(each.state), values_.with(dynamics.keysAt(each.nudged)));
            plot.labels.push_back({starts.back().first,
                                   Text::tr("%1. %2").arg(std::to_string(starts.size()), nameOf(each)).str(),
                                   false});
        }
        outcome.caseAt = [starts, firstMark, width = plot.x.range.length(),
                          height = plot.y.range.length()](Point point, std::optional<std::size_t> trace) {
            if (starts.empty()) {
                throw InputError(Text::tr("no equilibrium was found"));
            }
            const auto distance = [&](const auto& start) {
                return std::hypot((start.first.x - point.x) / width, (start.first.y - point.y) / height);
            };
            return (trace >= firstMark ? starts.at(*trace - firstMark)
                                       : std::ranges::min(starts, {}, distance))
                .second;
        };
    }
};

} // namespace
} // namespace structure

const StudyDescriptor& EquilibriaStudy::descriptor() {
    static const StudyDescriptor kind{
        .id = "equilibria",
        .name = Text::tr("Equilibria"),
        .summary = Text::tr(
            "Finds the states that stay as they are, with their types, eigenvalues and normal modes."),
        .question = Text::tr("Where can it stay at rest, and how does it swing there?"),
        .manualPage = "equilibria.md",
        .examples = {"SYSTEM", "SYSTEM --within CHANNEL1=-1:1 -o equilibria.png"},
        .plain = [](const System&, const Description&, const Values&) { return Study{EquilibriaStudy()}; },
        .start = launchRequested<structure::EquilibriaJob>,
        .fields =
            [](StudyDraft draft) {
                return std::vector{
                    structure::withinField(draft, std::get<EquilibriaStudy>(draft.study.what).within)};
            },
        .check =
            [](const System& system, const Study& study) {
                structure::checkRanges(system, study.values, std::get<EquilibriaStudy>(study.what).within);
            },
        .whyNot = structure::whyNoEquilibria,
        .timing = Timing::Timeless,
        .clickHint = Text::tr("Click an equilibrium to start beside it."),
    };
    return kind;
}

} // namespace chaoslab
