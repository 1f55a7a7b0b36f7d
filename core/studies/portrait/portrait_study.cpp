#include "core/formula/si_unit.hpp"
#include "core/studies/common_fields.hpp"
#include "core/studies/portrait/portrait.hpp"
#include "core/studies/structure/structure_fields.hpp"
#include "core/studies/structure/structure_job.hpp"
#include "core/studies/structure/structure_words.hpp"
#include "core/studies/watched_channel.hpp"

namespace chaoslab {
namespace structure {
namespace {

std::array<Index, 2> axesOf(const StateSpace& space, const PortraitStudy& portrait) {
    const std::vector<std::string>& columns = portrait.columns;
    return columns.empty() ? space.usualPlane()
                           : std::array{space.indexOf(columns.front()), space.indexOf(columns.back())};
}

class PortraitJob : public StructureJob {
public:
    PortraitJob(const System& system, const Study& study)
        : StructureJob(system, study), portrait_(std::get<PortraitStudy>(study_.what)),
          axes_(axesOf(space_, portrait_)) {}

    [[nodiscard]] std::vector<StudyColumn> columns() const override {
        return {{"curve"},
                {"kind"},
                {space_[axes_[0]].id, space_[axes_[0]].unit},
                {upright().id, upright().unit}};
    }

    [[nodiscard]] std::vector<std::string> textsOf(std::size_t column) const override {
        return column == 1
                   ? std::vector<std::string>{"trajectory", "separatrix",  "x-nullcline", "y-nullcline",
                                              "energy",     "equilibrium", "rule"}
                   : std::vector<std::string>();
    }

private:
    [[nodiscard]] Channel upright() const {
        const Variable& x = space_[axes_[1]];
        if (space_.size() > 1) {
            return x;
        }
        return space_.isMap()
                   ? Channel{"next_" + x.id, Text::tr("Next value of %1").arg(x.symbol), "", x.unit}
                   : Channel{x.id + "_rate", Text::tr("Rate of %1").arg(x.symbol), "",
                             rateUnit(x.unit, space_.description.timeUnit)};
    }

    /// The place of its word in the table; nothing for what only guides the eye.
    [[nodiscard]] std::optional<double> kindOf(const StudyTrace& trace) const {
        if (trace.name.empty()) {
            return std::nullopt;
        }
        return trace.style == TraceStyle::Contour         ? 4
               : isMark(trace.style)                      ? 5
               : space_.size() == 1 && trace.colour == 1U ? 6
                                                          : static_cast<double>(*trace.colour);
    }

    void perform(Task& task) override {
        const auto dynamics = std::make_shared<const Dynamics>(space_, values_);
        const StudyRegion whole = usualRegion(*dynamics, axes_, portrait_.within, task.cancellation);
        Portrait portrait =
            drawPortrait(*dynamics, {axes_, study_.zoom ? study_.zoom->region : whole, portrait_.through},
                         task.cancellation);
        Outcome outcome{.plot = std::move(portrait.plot)};
        StudyPlot& plot = outcome.plot;
        outcome.caveats = std::exchange(plot.caveats, {});
        for (const Readout& finding : plot.findings) {
            outcome.conclusions.push_back(finding.text);
        }
        std::ranges::move(twinFindings(space_.system, values_), std::back_inserter(plot.findings));
        plot.x = axisAround(space_[axes_[0]], {});
        plot.y = axisAround(upright(), {});
        std::tie(plot.x.range, plot.y.range) = std::pair(whole.x, whole.y);

        double curve = 0;
        for (const StudyTrace& trace : plot.traces) {
            bool drawing = false;
            for (const Point point : kindOf(trace) ? std::span(trace.points) : std::span<const Point>()) {
                const bool begins = !std::exchange(drawing, std::isfinite(point.x + point.y));
                if (drawing) {
                    outcome.rows.push_back({curve += begins ? 1 : 0, *kindOf(trace), point.x, point.y});
                }
            }
        }
        outcome.caseAt = [this, dynamics, found = std::move(portrait.equilibria),
                          traces = plot.traces.size()](Point point, std::optional<std::size_t> trace) {
            const std::size_t firstMark = traces - found.size();
            return values_.with(dynamics->keysAt(trace >= firstMark ? found.at(*trace - firstMark).nudged
                                                                    : stateAt(*dynamics, axes_, point)));
        };
        publish(std::move(outcome));
    }

    const PortraitStudy& portrait_;
    std::array<Index, 2> axes_;
};

Study plainPortrait(const System& system, const Description& /*description*/, const Values& values) {
    PortraitStudy portrait;
    if (!whyNoEquilibria(system, values)) {
        const StateSpace space(system, values);
        portrait.columns = {space[space.usualPlane()[0]].id, space[space.usualPlane()[1]].id};
        portrait.columns.resize(std::min<std::size_t>(space.variables.size(), 2));
    }
    return {portrait};
}

std::vector<StudyField> portraitFields(StudyDraft draft) {
    auto& portrait = std::get<PortraitStudy>(draft.study.what);
    const auto settingsOf = [draft, &portrait](std::size_t index) -> StudySettings {
        // The points and the ranges were those of another plot. A variable that is on the other axis changes
        // places.
        const auto followAxes = [&portrait, index, before = portrait.columns[index]] {
            if (portrait.columns.front() == portrait.columns.back()) {
                portrait.columns[portrait.columns.size() - 1 - index] = before;
            }
            portrait.through.clear();
            std::erase_if(portrait.within, [&](const VariableRange& range) {
                return std::ranges::count(portrait.columns, range.key) == 0;
            });
        };
        return {{.id = "channel",
                 .value = variableValue(draft, portrait.columns[index]),
                 .label = portrait.columns.size() < 2 ? Text()
                          : index == 0                ? Text::tr("Across")
                                                      : Text::tr("Up"),
                 .control = index == 0 ? "across" : "upright",
                 .beside = index > 0,
                 .edited = followAxes}};
    };
    const auto dropOtherPoints = [&portrait](const FlagReading& flags) {
        if (const auto& saved = std::get<PortraitStudy>(flags.model.what);
            portrait.columns != saved.columns) {
            portrait.through.clear();
            portrait.within.clear();
        }
    };
    StudyField through = throughField(portrait.through, portrait.columns);
    through.syntax = "X[:Y]";
    through.idle = portrait.through.empty();
    return {{.id = "columns",
             .syntax = "X,Y",
             .help = Text::tr("The variables across and up (default: those of the system's phase chart)"),
             .list = listOf(portrait.columns, settingsOf),
             .afterFlag = dropOtherPoints},
            withinField(draft, portrait.within),
            through};
}

void checkPortrait(const System& system, const Study& study) {
    const auto& portrait = std::get<PortraitStudy>(study.what);
    const StateSpace space(system, study.values);
    const std::array axes = axesOf(space, portrait);
    if (portrait.columns.size() > 2 || (space.size() > 1 && axes[0] == axes[1])) {
        throw InputError(Text::tr("a portrait needs two different variables, one across and one up"));
    }
    checkRanges(system, study.values, portrait.within);
    for (const VariableRange& range : portrait.within) {
        if (std::ranges::count(axes, space.indexOf(range.key)) == 0) {
            throw InputError(
                Text::tr("%1 is on neither axis, so it has no range. Its starting value chooses the slice")
                    .arg(range.key));
        }
    }
    if (portrait.through.size() > mostTrajectories) {
        throw InputError(Text::tr("a portrait has at most %1 trajectories").arg(mostTrajectories));
    }
    if (std::ranges::any_of(portrait.through, [](Point point) { return !(point.length() < 1e50); })) {
        throw InputError(Text::tr("the point of a trajectory must lie within ±1e50"));
    }
}

constexpr StudyDescriptor::Family trajectories{
    .isShown = [](const Study&) { return true; },
    .addOrbit = [](Study& study,
                   Point point) { std::get<PortraitStudy>(study.what).through.push_back(point); },
    .removeOrbits = [](Study& study) { std::get<PortraitStudy>(study.what).through.clear(); },
};

} // namespace
} // namespace structure

const StudyDescriptor& PortraitStudy::descriptor() {
    static const StudyDescriptor kind{
        .id = "portrait",
        .name = Text::tr("Phase portrait"),
        .summary = Text::tr(
            "Draws the flow in a plane, with its nullclines, separatrices and equilibria, or a cobweb."),
        .question = Text::tr("Which way does it go from each state?"),
        .manualPage = "portraits.md",
        .examples = {"SYSTEM -o portrait.png",
                     "SYSTEM --columns CHANNEL1,CHANNEL2 --through 0.5:0.5 -o portrait.pdf"},
        .plain = structure::plainPortrait,
        .start = launchRequested<structure::PortraitJob>,
        .fields = structure::portraitFields,
        .check = structure::checkPortrait,
        .whyNot = structure::whyNoEquilibria,
        .drawsItsZoom = true,
        .timing = Timing::Timeless,
        .clickHint = Text::tr(
            "Click anywhere for the trajectory through that point, or an equilibrium to start beside it."),
        .family = structure::trajectories,
    };
    return kind;
}

} // namespace chaoslab
