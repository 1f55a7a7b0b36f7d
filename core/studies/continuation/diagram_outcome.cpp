#include "core/studies/continuation/diagram_outcome.hpp"

#include "core/studies/continuation/cascades.hpp"
#include "core/studies/structure/structure_words.hpp"
#include "core/studies/watched_channel.hpp"
#include "core/text/lists.hpp"

#include <numeric>

namespace chaoslab::structure {
namespace {

/// For each height of `from`, the place of the one in `to` that it leads to, if any. Both are in order.
std::vector<std::optional<std::size_t>> matchedHeights(std::span<const double> from,
                                                       std::span<const double> to) {
    const auto nearest = [](std::span<const double> among, double height) {
        return static_cast<std::size_t>(
            std::ranges::min_element(among, {}, [&](double other) { return std::abs(other - height); }) -
            among.begin());
    };
    std::vector<std::optional<std::size_t>> matches(from.size());
    for (std::size_t i = 0; i < from.size() && !to.empty(); ++i) {
        if (from.size() == to.size()) {
            matches[i] = i;
        } else if (const std::size_t other = nearest(to, from[i]); nearest(from, to[other]) == i) {
            matches[i] = other;
        }
    }
    return matches;
}

/// Adds a curve for each height along a stretch of a branch.
void drawStretch(StudyTrace& trace, std::span<const BranchPoint> stretch, bool turns) {
    const auto heightsOf = [&](const BranchPoint& point) {
        std::vector<double> heights = point.heights;
        if (!std::isnan(point.lowest)) {
            heights.insert(heights.begin(), point.lowest);
        }
        return heights;
    };
    std::vector<std::vector<Point>> strands;
    std::vector<std::size_t> strandOf; // for each height of the last point
    std::vector<double> last;
    for (const BranchPoint& point : stretch) {
        const std::vector<double> heights = heightsOf(point);
        std::vector<double> before = last;
        // An angle that leaves at one edge and comes in at the other upsets the order.
        const bool wraps = turns && last.size() == heights.size() && !last.empty() &&
                           std::abs(std::accumulate(last.begin(), last.end(), 0.0) -
                                    std::accumulate(heights.begin(), heights.end(), 0.0)) > pi;
        if (wraps) {
            before.push_back(infinity);
        }
        const auto matches = matchedHeights(heights, before);
        std::vector<std::size_t> now;
        for (std::size_t i = 0; i < heights.size(); ++i) {
            const bool joins = matches[i] && !(turns && std::abs(heights[i] - before[*matches[i]]) > pi);
            now.push_back(joins ? strandOf[*matches[i]] : strands.size());
            (joins ? strands[now.back()] : strands.emplace_back()).push_back({point.key, heights[i]});
        }
        strandOf = std::move(now);
        last = heights;
    }
    for (const std::vector<Point>& strand : strands) {
        trace.points.push_back({missing, missing});
        trace.points.insert(trace.points.end(), strand.begin(), strand.end());
    }
}

class DiagramReport {
public:
    DiagramReport(const Diagram& diagram, const Corrector& corrector, const Values& values, Index plotted)
        : diagram_(diagram), corrector_(corrector), space_(corrector.space), values_(values),
          plotted_(plotted), key_(channelOf(space_.description.key(corrector.variation.key))) {}

    Outcome make() {
        outcome_.caveats = diagram_.caveats;
        outcome_.converged = !diagram_.branches.empty();
        addRows();
        drawBranches();
        markBifurcations();
        describeCascades();
        describeEndings();
        offerCases();
        return std::move(outcome_);
    }

private:
    [[nodiscard]] std::string keyInWords(double key, int digits) const {
        return valueInWords(key_, corrector_.tidy(key), digits);
    }

    void addRows() {
        double number = 0;
        for (const Branch& branch : diagram_.branches) {
            ++number;
            for (const BranchPoint& point : branch.points) {
                if (!point.borrowed) {
                    std::vector<double>& row = outcome_.rows.emplace_back(space_.valuesOf(point.state));
                    row.insert(row.begin(), {number, point.key});
                    row.insert(row.end(), {point.period, point.stable ? 1.0 : 0.0,
                                           point.bifurcation == Bifurcation::None
                                               ? missing
                                               : static_cast<int>(point.bifurcation)});
                }
            }
        }
    }

    /// One trace for each kind of solution and stability, so that the legend is short.
    void drawBranches() {
        const std::array names{
            space_.isMap() ? Text::tr("Stable fixed points") : Text::tr("Stable equilibria"),
            space_.isMap() ? Text::tr("Unstable fixed points") : Text::tr("Unstable equilibria"),
            Text::tr("Stable cycles"), Text::tr("Unstable cycles")};
        std::vector<StudyTrace>& traces = outcome_.plot.traces;
        for (std::size_t i = 0; i < names.size(); ++i) {
            traces.push_back({.name = names[i].str(),
                              .joined = true,
                              .style = i % 2 == 0 ? TraceStyle::Solid : TraceStyle::Dashed,
                              .colour = i / 2});
        }
        const Variable& variable = space_[plotted_];
        Range seen, near;
        bool runsOff = false;
        for (const Branch& branch : diagram_.branches) {
            runsOff = runsOff || (!branch.endings.empty() &&
                                  std::ranges::any_of(branch.points, [](const BranchPoint& point) {
                                      return point.stable && point.state.norm() > 100;
                                  }));
            const std::span points = branch.points;
            for (std::size_t first = 0, last = 1; last < points.size(); ++last) {
                if (isOnTheEdge(points[last]) || last + 1 == points.size() ||
                    (points[last].stable != points[last + 1].stable && !isOnTheEdge(points[last + 1]))) {
                    const std::span stretch = points.first(last + 1).subspan(std::exchange(first, last));
                    const bool stable = std::ranges::any_of(stretch, &BranchPoint::stable);
                    drawStretch(traces[(branch.cycles ? 2 : 0) + (stable ? 0 : 1)], stretch, variable.turns);
                }
            }
        }
        std::erase_if(traces, [](const StudyTrace& trace) { return trace.points.empty(); });
        for (const StudyTrace& trace : traces) {
            for (const Point point : trace.points) {
                seen.include(point.y);
                const double away = std::abs(point.y - variable.usual.middle()) / variable.usual.length();
                near.include(away < 1 || (trace.style == TraceStyle::Solid && !runsOff) ? point.y : missing);
            }
        }
        // A branch that runs off must not flatten the others.
        outcome_.plot.y =
            axisAround(variable, near.length() > 0 && seen.length() > 4 * near.length() ? near : seen);
        outcome_.plot.x = axisAround(key_, {});
        outcome_.plot.x.range = corrector_.range;
        outcome_.plot.x.logarithmic = spansDecades(corrector_.variation);
    }

    void markBifurcations() {
        constexpr std::size_t mostNamed = 6;
        std::vector<std::string> said;
        for (const Branch& branch : diagram_.branches) {
            for (const BranchPoint& point : branch.points) {
                if (point.bifurcation == Bifurcation::None || point.borrowed || point.heights.empty()) {
                    continue;
                }
                const Text& name = bifurcationNames()[static_cast<std::size_t>(point.bifurcation)].label;
                const Point at{point.key, point.heights.back()};
                StudyTrace mark{.points = {at},
                                .style = TraceStyle::Diamond,
                                .notes = {name.str(), keyInWords(point.key, 10)}};
                if (!std::isnan(point.period)) {
                    mark.notes.push_back(
                        Text::tr("Period %1")
                            .arg(withUnit(roundedNumber(point.period, 7), space_.description.timeUnit))
                            .str());
                }
                std::string words = Text::tr("%1 at %2").arg(name, keyInWords(point.key, 8)).str();
                for (const Readout& twin :
                     twinFindings(space_.system, values_.with({{key_.id, point.key}}))) {
                    mark.notes.push_back(twin.text);
                    words += " (" + twin.text + ')';
                }
                outcome_.plot.traces.push_back(std::move(mark));

                const auto isInCascadeFrom = [&](std::size_t first) {
                    return std::ranges::any_of(cascades_, [&](const Cascade& cascade) {
                        return std::ranges::any_of(std::span(cascade.keys).subspan(first), [&](double key) {
                            return std::abs(key - point.key) < 1e-8 * corrector_.keyScale;
                        });
                    });
                };
                if (!isInCascadeFrom(2)) { // more labels would hide the cascade
                    outcome_.plot.labels.push_back({at, name.str(), false});
                }
                if (std::ranges::count(said, words) == 0 && !isInCascadeFrom(0) && said.size() < mostNamed) {
                    outcome_.plot.findings.push_back({said.emplace_back(words)});
                }
            }
        }
        if (said.empty() && cascades_.empty() && !diagram_.branches.empty()) {
            outcome_.plot.findings.push_back({Text::tr("No bifurcation was found on these branches.").str()});
        }
        if (!diagram_.whyNoCycles.empty()) {
            outcome_.plot.findings.push_back({outcome_.conclusions.emplace_back(diagram_.whyNoCycles.str())});
        }
    }

    void describeCascades() {
        const auto listed = [](const std::vector<double>& numbers, int digits) {
            return joined(transformed(numbers, [&](double number) { return numberInWords(number, digits); }),
                          "; ");
        };
        const auto say = [&](const auto& inWords, const Text& help) {
            outcome_.plot.findings.push_back({inWords(false).str(), help});
            outcome_.conclusions.push_back(inWords(true).str());
        };
        const int exact = space_.isMap() ? 12 : 9;
        for (const Cascade& cascade : cascades_) {
            const Text help = Text::tr("Each ratio is the distance between two doublings over the next. They "
                                       "tend to Feigenbaum's δ.");
            say(
                [&](bool fully) {
                    return Text::tr("Doublings at %1 = %2")
                        .arg(key_.symbol, withUnit(listed(cascade.keys, fully ? exact : 8), key_.unit));
                },
                help);
            // δ has the digits that the last two ratios share. Beyond six, rounding in the keys shows.
            const std::vector<double> ratios = cascade.ratios();
            const double doubt =
                ratios.size() > 1 ? std::abs(ratios.back() - ratios[ratios.size() - 2]) : 0.1;
            const auto digits = static_cast<int>(std::clamp(1 + std::floor(-std::log10(doubt)), 2.0, 6.0));
            say(
                [&](bool fully) {
                    return Text::tr("Ratios %1, so δ ≈ %2")
                        .arg(listed(ratios, fully ? exact - 4 : 5), numberInWords(ratios.back(), digits));
                },
                help);
        }
        if (diagram_.deep) {
            say(
                [](bool /*fully*/) {
                    return Text::tr("The cascade goes on, and its later cycles are followed only in part.");
                },
                {});
        }
    }

    /// Branches that end alike, as mirror images do, share a line.
    void describeEndings() {
        std::vector<std::pair<Text, std::vector<std::string>>> endings;
        for (std::size_t i = 0; i < diagram_.branches.size(); ++i) {
            for (const auto& [key, reason] : diagram_.branches[i].endings) {
                if (const auto last = std::ranges::find(diagram_.branches[i].points, key, &BranchPoint::key);
                    last != diagram_.branches[i].points.end() && !last->heights.empty()) {
                    const double top = last->heights.back();
                    outcome_.plot.labels.push_back(
                        {{key, std::abs(last->lowest) > std::abs(top) ? last->lowest : top},
                         Text::tr("Branch %1 ends").arg(std::to_string(i + 1)).str()});
                }
                const Text words = Text::tr("at %1: %2").arg(keyInWords(key, 10), reason);
                const auto same = std::ranges::find(endings, words.str(),
                                                    [](const auto& ending) { return ending.first.str(); });
                (same == endings.end() ? endings.emplace_back(words, std::vector<std::string>()) : *same)
                    .second.push_back(std::to_string(i + 1));
            }
        }
        for (const auto& [words, numbers] : endings) {
            warn(outcome_.caveats,
                 (numbers.size() > 1 ? Text::tr("branches %1 end %2") : Text::tr("branch %1 ends %2"))
                     .arg(joined(numbers, ", "), words));
        }
    }

    void offerCases() {
        const auto branches = std::make_shared<const std::vector<Branch>>(diagram_.branches);
        outcome_.caseAt = [branches, &space = space_, values = values_, id = key_.id,
                           x = outcome_.plot.x.range,
                           y = outcome_.plot.y.range](Point at, std::optional<std::size_t> /*trace*/) {
            std::pair<double, const BranchPoint*> nearest(infinity, nullptr);
            for (const Branch& branch : *branches) {
                for (const BranchPoint& point : branch.points) {
                    std::vector<double> heights = point.heights;
                    heights.push_back(point.lowest);
                    for (const double height : heights) {
                        const double distance =
                            std::hypot((point.key - at.x) / x.length(), (height - at.y) / y.length());
                        nearest = distance < nearest.first ? std::pair(distance, &point) : nearest;
                    }
                }
            }
            if (!nearest.second) {
                return values;
            }
            // An equilibrium gets a slight push, or nothing would show whether it is stable.
            const BranchPoint& point = *nearest.second;
            const Dynamics dynamics(space, values.with({{id, point.key}}));
            const bool rests = restsUnderDrive(dynamics, point.state);
            return dynamics.values.with(
                dynamics.keysAt(point.state + Vector::Constant(space.size(), rests ? 1e-3 : 0)));
        };
    }

    const Diagram& diagram_;
    const Corrector& corrector_;
    const StateSpace& space_;

    const Values& values_;
    Index plotted_;
    Channel key_;
    std::vector<Cascade> cascades_ = cascadesIn(diagram_.branches);
    Outcome outcome_;
};

} // namespace

bool spansDecades(const Variation& range) {
    const auto [low, high] = std::minmax(range.from, range.to);
    return low > 0 && high > 100 * low;
}

const std::vector<Choice>& bifurcationNames() {
    static const std::vector<Choice> names{{""},
                                           {"fold", Text::tr("Fold")},
                                           {"branch", Text::tr("Branch point")},
                                           {"hopf", Text::tr("Hopf point")},
                                           {"doubling", Text::tr("Doubling")},
                                           {"torus", Text::tr("Torus")}};
    return names;
}

Outcome outcomeOf(const Diagram& diagram, const Corrector& corrector, const Values& values, Index plotted) {
    return DiagramReport(diagram, corrector, values, plotted).make();
}

} // namespace chaoslab::structure
