#include "core/systems/typed/typed_studies.hpp"

#include "core/formula/greek.hpp"
#include "core/math/round_numbers.hpp"
#include "core/systems/typed/typed_energy.hpp"
#include "core/systems/typed/typed_model.hpp"

namespace chaoslab {
namespace {

Range extentIn(std::span<const double> series) {
    Range extent;
    std::ranges::for_each(series, [&](double value) { extent.include(value); });
    return extent;
}

/// The variable that goes with this one as a velocity or a momentum does: the first other one in its rate.
std::optional<std::size_t> partnerOf(const TypedEquations& equations, std::size_t variable) {
    std::optional<std::size_t> partner;
    for (const Expr node : nodesOf({&equations.variables[variable].rate, 1})) {
        if (node.op() == Op::Input && node.uses(Source::State) && node.input().index != variable) {
            partner = std::min(partner.value_or(node.input().index), node.input().index);
        }
    }
    return partner;
}

/// Each variable with its partner, starting from the second.
std::vector<Series> sectionAxesOf(const ObservedEquations& equations) {
    std::vector<Series> axes;
    const std::optional<std::size_t> firstPartner = partnerOf(equations, 0);
    const std::vector<std::size_t> moving = equations.movingVariables();
    for (const std::size_t variable : moving) {
        if (const auto partner = partnerOf(equations, variable);
            moving.size() == 4 && partner && variable != firstPartner) {
            axes.push_back({equations.variables[variable].id, equations.variables[*partner].id});
        }
    }
    std::ranges::rotate(axes, axes.begin() + (axes.empty() ? 0 : 1));
    return axes;
}

/// Makes the ready studies. Their times are counted in the periods of the motion.
struct TypedStudies {
    std::shared_ptr<const ObservedEquations> equations;
    SharedProgram program;
    Pace usualPace;
    std::string drivePhase;
    StudyAids aids; ///< all the others

    std::vector<ReadyStudy> operator()(const Values& values) const {
        const double drive = aids.drivePeriod ? aids.drivePeriod(values) : missing;
        const bool strobed = drive > 0 && std::isfinite(drive);
        const PilotRun pilot(*equations, program, values);
        const std::span<const double> first = pilot.channel(0);
        const Range late = extentIn(first.subspan(first.size() / 2));
        const bool lossless = aids.isLossless && aids.isLossless(values);
        // A step of a map is cheap, and tells less than a swing does. A large system must do with fewer.
        const double effort = std::clamp(12.0 / static_cast<double>(equations->variables.size()), 0.1, 1.0);
        const double period = equations->isMap ? 4 : strobed ? drive : usualPace.period;
        const auto over = [&](AnyStudy what, double transient, double duration) {
            const auto time = [&](double periods) { return roundedToDigits(periods * effort * period, 2); };
            return Study{std::move(what), lossless ? 0 : time(transient), time(duration)};
        };

        // What comes to rest has nothing to show after a transient.
        const bool lasts = late.length() > 1e-3 * extentIn(first).length();
        const double settling = lasts ? 30 : 0;

        const std::vector<std::size_t> moving = equations->movingVariables();
        const Channel& watched = watchedChannel();
        std::vector<ReadyStudy> studies;
        for (const TypedParameter& parameter : sweptParameters()) {
            const auto vary = [&](int count) {
                return std::vector<Variation>{
                    {parameter.id, parameter.slider->low, parameter.slider->high, count}};
            };
            const Measure points{strobed ? MeasureKind::Strobe : MeasureKind::Peaks, watched.id};
            studies.push_back({Text::tr("Bifurcation diagram over %1").arg(symbolFor(parameter.id)).str(),
                               over(SweepStudy{vary(equations->isMap ? 1000 : 500), points}, 100, 60),
                               Text::tr("What happens as %1 grows?").arg(symbolFor(parameter.id)).str()});
            studies.push_back(
                {Text::tr("Exponent against %1").arg(symbolFor(parameter.id)).str(),
                 over(SweepStudy{vary(equations->isMap ? 600 : 200), {MeasureKind::Lyapunov}}, 100, 500),
                 Text::tr("For which %1 is it chaotic?").arg(symbolFor(parameter.id)).str()});
        }
        if (const std::vector<TypedParameter> swept = sweptParameters(); swept.size() > 1) {
            const int side = equations->isMap ? 96 : 32;
            const auto axis = [&](std::size_t i) {
                return Variation{swept[i].id, swept[i].slider->low, swept[i].slider->high, side};
            };
            studies.push_back({Text::tr("Map of regimes").str(),
                               over(SweepStudy{{axis(0), axis(1)}, {MeasureKind::Regime}}, 150, 400),
                               Text::tr("Where is it steady, periodic or chaotic?").str()});
        }
        if (const std::vector<TypedParameter> swept = sweptParameters(); !swept.empty()) {
            const TypedParameter& parameter = swept.front();
            studies.push_back(
                {Text::tr("Continuation in %1").arg(symbolFor(parameter.id)).str(),
                 {ContinuationStudy{{{parameter.id, parameter.slider->low, parameter.slider->high}},
                                    true,
                                    watched.id,
                                    equations->isMap}},
                 Text::tr("At which %1 do its states and cycles change?")
                     .arg(symbolFor(parameter.id))
                     .str()});
        }
        studies.push_back({Text::tr("Lyapunov spectrum").str(),
                           over(LyapunovStudy{}, 30, equations->isMap ? 25'000 : 1500)});
        if (strobed && !drivePhase.empty()) {
            const std::size_t partner = partnerOf(*equations, 0).value_or(moving.back());
            SectionStudy section{.channel = drivePhase, .columns = {equations->variables[0].id}};
            if (partner != 0) {
                section.columns.push_back(equations->variables[partner].id);
            }
            studies.push_back({Text::tr("Stroboscopic section").str(), over(section, 50, 5000),
                               Text::tr("Where is it once in each cycle of the drive?").str()});
        } else if (!equations->isMap) {
            SectionStudy section = sectionThrough(lasts ? late : extentIn(first));
            const Study own = over(section, settling, 2000);
            if (aids.energySurface && !aids.energySurface->whyNot(values)) {
                section.energy = aids.energySurface->typical(values);
                section.orbits = 30;
                studies.push_back({Text::tr("Poincaré section at one energy").str(), over(section, 0, 400),
                                   Text::tr("Can order and chaos share one energy?").str()});
            }
            studies.push_back({Text::tr("Poincaré section of this orbit").str(), own});
        }
        studies.push_back({Text::tr("Power spectrum").str(),
                           over(SpectrumStudy{watched.id}, settling, equations->isMap ? 4000 : 400)});
        studies.push_back({Text::tr("Return map").str(), over(ReturnMapStudy{watched.id}, settling, 2000)});
        return studies;
    }

private:
    /// The first variable. An angle may turn for ever without a peak, so its rate stands in for it.
    [[nodiscard]] const Channel& watchedChannel() const {
        const bool turns = equations->variables[0].unit == Unit::Radian;
        return equations->channels[turns ? partnerOf(*equations, 0).value_or(0) : 0];
    }

    /// The first few that the text gives a range. If it gives none, the first few, round their values.
    [[nodiscard]] std::vector<TypedParameter> sweptParameters() const {
        const bool anyRange = std::ranges::any_of(
            equations->parameters, [](const TypedParameter& each) { return each.slider.has_value(); });
        std::vector<TypedParameter> swept;
        for (TypedParameter parameter : equations->parameters) {
            if (const double reach = std::abs(parameter.value) / 2;
                !anyRange && reach > 1e-100 && reach < 1e40) {
                parameter.slider = {roundedToDigits(parameter.value - reach, 2),
                                    roundedToDigits(parameter.value + reach, 2)};
            }
            if (parameter.slider && swept.size() < 3) {
                swept.push_back(parameter);
            }
        }
        return swept;
    }

    /// Across the first variable, at a round value in the middle of its extent.
    [[nodiscard]] SectionStudy sectionThrough(Range extent) const {
        const bool atZero = equations->variables[0].unit == Unit::Radian || !(extent.length() > 1e-100) ||
                            std::abs(extent.middle()) < 0.3 * extent.length();
        SectionStudy section{
            .channel = equations->variables[0].id,
            .value = atZero ? 0 : nearestMultiple(extent.middle(), roundStep(extent.length() / 5))};
        const std::vector<std::size_t> moving = equations->movingVariables();
        if (!aids.sectionAxes.empty()) {
            section.columns = {aids.sectionAxes.front().x, aids.sectionAxes.front().y};
        }
        for (std::size_t k = 1; k < moving.size() && section.columns.size() < 2; ++k) {
            section.columns.push_back(equations->variables[moving[k]].id);
        }
        return section;
    }
};

} // namespace

std::string addDrivePhase(ObservedEquations& equations) {
    if (!equations.drivePeriod || equations.isMap) {
        return {};
    }
    const Expr phase = 2 * pi / *equations.drivePeriod * equations.graph->input(Source::Time);
    const std::size_t channel = equations.channelFor(
        phase, {"drive_phase", Text::tr("Phase of the drive"), "φ", Unit::Radian, Ink::Third});
    return equations.channels[channel].id;
}

StudyAids typedStudyAids(const std::shared_ptr<const ObservedEquations>& equations,
                         const SharedProgram& program, const Pace& pace, const std::string& drivePhase) {
    StudyAids aids{.sectionAxes = sectionAxesOf(*equations),
                   .energySurface = typedEnergySurface(equations, *program),
                   .isLossless = losslessTest(equations)};
    if (equations->drivePeriod || equations->isMap) {
        const Expr period = equations->drivePeriod.value_or(1);
        aids.drivePeriod = [equations, tape = Tape({&period, 1})](const Values& values) {
            return std::abs(tape.results(equations->parametersIn(values)).front());
        };
    }
    for (const TypedVariable& variable : equations->variables) {
        if (variable.counter) {
            aids.counters.push_back(variable.id);
        }
    }
    // With one coordinate, it is plain which motion reverses.
    if (program->coordinates.size() == 1) {
        aids.reversing = equations->variables[program->coordinates.front().velocity].id;
    }
    aids.ready = TypedStudies{equations, program, pace, drivePhase, aids};
    return aids;
}

} // namespace chaoslab
