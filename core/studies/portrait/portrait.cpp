#include "core/studies/portrait/portrait.hpp"

#include "core/math/round_numbers.hpp"
#include "core/studies/portrait/level_curves.hpp"
#include "core/studies/structure/plane.hpp"
#include "core/studies/structure/structure_words.hpp"
#include "core/text/lists.hpp"

namespace chaoslab::structure {
namespace {

// Places among the colours of traces.
constexpr std::size_t trajectoryColour = 0, separatrixColour = 1, firstNullclineColour = 2;

/// The rate of a system's only variable, or its next value.
double ruleAt(const Dynamics& dynamics, double x) {
    const Variable& variable = dynamics.space[0];
    const double change = dynamics.change(Vector::Constant(1, x / variable.scale))[0] * variable.scale;
    return !dynamics.space.isMap() ? change : variable.turns ? wrappedAngle(x + change) : x + change;
}

/// The ways out of a saddle in the plane, or with `inwards` the ways into it.
std::vector<Vector> separatrixStarts(const Equilibrium& point, bool inwards, double distance) {
    if (point.type != EquilibriumType::Saddle || point.state.size() != 2) {
        return {};
    }
    const Vector offset = distance * eigenvectorOf(point.jacobian, point.eigenvalues[inwards ? 1 : 0]).real();
    return {point.state + offset, point.state - offset};
}

Range widened(Range range, double share) {
    return {range.low - share * range.length(), range.high + share * range.length()};
}

class PortraitDrawing {
public:
    PortraitDrawing(const Dynamics& dynamics, const PortraitPlan& plan, Cancellation cancellation)
        : dynamics_(dynamics), space_(dynamics.space), plan_(plan), cancellation_(cancellation),
          project_(projectionOn(space_, plan.axes)),
          view_{plan.region, {space_[plan.axes[0]].turns, space_.size() > 1 && space_[plan.axes[1]].turns}},
          size_(std::min(plan.region.x.length() / space_[plan.axes[0]].scale, 1.0)) {}

    Portrait draw() {
        std::vector<VariableRange> within{
            {space_[plan_.axes[0]].id, plan_.region.x.low, plan_.region.x.high}};
        if (space_.size() > 1) {
            within.push_back({space_[plan_.axes[1]].id, plan_.region.y.low, plan_.region.y.high});
        }
        Equilibria inView = findEquilibria(dynamics_, within, plan_.effort, cancellation_);
        portrait_.equilibria = std::move(inView.found);
        portrait_.plot.caveats = std::move(inView.caveats);
        portrait_.plot.x.range = plan_.region.x;
        portrait_.plot.y.range = plan_.region.y;

        std::vector<Vector> starts =
            transformed(plan_.through, [&](Point point) { return stateAt(dynamics_, plan_.axes, point); });
        if (plan_.fromStart) {
            starts.insert(starts.begin(), dynamics_.start());
        }
        space_.size() == 1 ? drawLine(starts) : drawPlane(starts);
        const Projection onGraph = [&](const Vector& state) {
            return Point{project_(state).x, space_.isMap() ? project_(state).x : 0};
        };
        addEquilibria(portrait_.plot, dynamics_, portrait_.equilibria,
                      space_.size() == 1 ? onGraph : project_, view_);
        return std::move(portrait_);
    }

private:
    StudyTrace& add(const Text& name, TraceStyle style, std::size_t colour = 0) {
        return portrait_.plot.traces.emplace_back(
            StudyTrace{.name = name.str(), .joined = true, .style = style, .colour = colour});
    }

    /// The graph of the rule, and on it a cobweb or the flow along the axis.
    void drawLine(std::span<const Vector> starts) {
        constexpr int pieces = 600;
        const auto [across, upwards] = plan_.region;
        const std::string& symbol = space_[0].symbol;
        add({}, TraceStyle::Contour).points = {{across.low, space_.isMap() ? across.low : 0},
                                               {across.high, space_.isMap() ? across.high : 0}};
        StudyTrace& graph =
            add((space_.isMap() ? Text::tr("Next value of %1") : Text::tr("Rate of %1")).arg(symbol),
                TraceStyle::Line, separatrixColour);
        for (int i = 0; i <= pieces; ++i) {
            const double x = std::lerp(across.low, across.high, static_cast<double>(i) / pieces),
                         y = ruleAt(dynamics_, x);
            if (i > 0 && std::abs(y - graph.points.back().y) > upwards.length() / 3) {
                graph.points.push_back({missing, missing});
            }
            graph.points.push_back({x, y});
        }
        if (!space_.isMap()) {
            constexpr int arrows = 24;
            StudyTrace& field = add({}, TraceStyle::Field);
            for (int i = 0; i < arrows; ++i) {
                const double x = std::lerp(across.low, across.high, (i + 0.5) / arrows),
                             rate = ruleAt(dynamics_, x);
                field.points.insert(field.points.end(),
                                    {{x, 0}, {x + rate / std::abs(rate) * across.length(), 0}});
            }
        }
        for (const Vector& start : starts) {
            if (!space_.isMap()) {
                const auto onAxis = [](Point point) { return Point{point.x, 0}; };
                view_.addCurve(add(Text::tr("Trajectories"), TraceStyle::Path),
                               transformed(curveFrom(start, MotionKind::Plain), onAxis));
                continue;
            }
            constexpr int steps = 80;
            StudyTrace& web = add(Text::tr("Cobweb"), TraceStyle::Path);
            double x = space_.valueOf(start, 0);
            web.points = {{x, std::clamp(0.0, upwards.low, upwards.high)}};
            for (int step = 0; step < steps && widened(across, 1e3).contains(x); ++step) {
                const double next = ruleAt(dynamics_, x);
                web.points.insert(web.points.end(), {{x, next}, {next, next}});
                x = next;
            }
        }
    }

    void drawPlane(std::span<const Vector> starts) {
        if (!space_.isMap()) {
            drawField();
            drawEnergy();
        }
        for (const Vector& start : starts) {
            StudyTrace& trace = add(Text::tr("Trajectories"),
                                    space_.isMap() ? TraceStyle::Line : TraceStyle::Path, trajectoryColour);
            space_.isMap() ? iterate(trace, start) : follow(trace, start);
        }
        if (!space_.isMap() && space_.size() == 2) {
            drawSeparatrices();
        }
        drawNullcline(0);
        drawNullcline(1);
        if (space_.size() > 2) {
            std::vector<std::string> held;
            for (Index i = 0; i < space_.size(); ++i) {
                if (i != plan_.axes[0] && i != plan_.axes[1]) {
                    held.push_back(valueInWords(space_[i], space_.valueOf(dynamics_.start(), i)));
                }
            }
            portrait_.plot.findings.push_back(
                {Text::tr("Slice at %1. Trajectories and equilibria are projected onto it.")
                     .arg(joined(held, "; "))
                     .str(),
                 {},
                 true});
        }
    }

    [[nodiscard]] Point changeAt(Point point) const {
        cancellation_.check();
        return project_(dynamics_.change(stateAt(dynamics_, plan_.axes, point)));
    }

    void drawField() {
        constexpr int columns = 23, rows = 15;
        const auto [across, upwards] = plan_.region;
        StudyTrace& field = add({}, TraceStyle::Field);
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                const Point at{std::lerp(across.low, across.high, (column + 0.5) / columns),
                               std::lerp(upwards.low, upwards.high, (row + 0.5) / rows)};
                const Point rate = changeAt(at);
                field.points.insert(
                    field.points.end(),
                    {at, at + 1 / std::hypot(rate.x / across.length(), rate.y / upwards.length()) * rate});
            }
        }
    }

    [[nodiscard]] int cells() const { return plan_.effort == Effort::Quick ? 64 : 160; }

    void drawEnergy() {
        constexpr int levels = 10;
        if (!space_.description.findChannel("energy")) {
            return;
        }
        const LevelGrid grid(
            [&](Point point) {
                cancellation_.check();
                return dynamics_.energy(stateAt(dynamics_, plan_.axes, point));
            },
            plan_.region, cells());
        std::vector<Point> curves;
        for (int level = 1; level <= levels; ++level) {
            // Round one minimum, these lie at even distances.
            std::ranges::move(grid.curvesAt(grid.quantile(std::pow(level / (levels + 0.5), 2))),
                              std::back_inserter(curves));
        }
        if (!curves.empty()) {
            add(Text::tr("Equal energy"), TraceStyle::Contour).points = std::move(curves);
        }
    }

    void drawNullcline(std::size_t axis) {
        const auto rate = [&](Point point) { return axis == 0 ? changeAt(point).x : changeAt(point).y; };
        const LevelGrid grid(rate, plan_.region, cells());
        std::vector<Point> curves = grid.curvesAt(0);
        // A rate that only touches zero, as y² does, has a slope that changes sign there.
        const Point aside{1e-6 * plan_.region.x.length(), 0.618e-6 * plan_.region.y.length()};
        const LevelGrid slopes([&](Point point) { return rate(point + aside) - rate(point - aside); },
                               plan_.region, cells() / 2);
        std::ranges::move(
            slopes.curvesAt(0,
                            [&](Point point) { return std::abs(rate(point)) < 1e-7 * grid.sizeNear(point); }),
            std::back_inserter(curves));
        if (!curves.empty()) {
            const Text name = space_.isMap() ? Text::tr("%1 stays") : Text::tr("%1′ = 0");
            add(name.arg(space_[plan_.axes[axis]].symbol), TraceStyle::Line, firstNullclineColour + axis)
                .points = std::move(curves);
        }
    }

    void drawSeparatrices() {
        // Those of a saddle that is out of view may well cross it.
        std::vector<Equilibrium> saddles = findEquilibria(dynamics_, {}, Effort::Quick, cancellation_).found;
        for (const Equilibrium& each : portrait_.equilibria) {
            if (std::ranges::none_of(saddles, [&](const Equilibrium& other) {
                    return space_.apart(each.state, other.state).norm() < 1e-9;
                })) {
                saddles.push_back(each);
            }
        }
        ends_ = transformed(saddles, &Equilibrium::state);
        StudyTrace all{.name = Text::tr("Separatrices").str(),
                       .joined = true,
                       .style = TraceStyle::Path,
                       .colour = separatrixColour};
        for (const Equilibrium& saddle : saddles) {
            for (const MotionKind kind : {MotionKind::Plain, MotionKind::Backwards}) {
                for (const Vector& start :
                     separatrixStarts(saddle, kind == MotionKind::Backwards, 1e-5 * size_)) {
                    view_.addCurve(all, curveFrom(start, kind));
                }
            }
        }
        if (!all.points.empty()) {
            portrait_.plot.traces.push_back(std::move(all));
        }
    }

    [[nodiscard]] bool isFarOff(const Vector& state, const Vector& start) const {
        const Point at = project_(state), from = project_(start);
        const auto leaves = [&](std::size_t axis, Range shown, double value, double first) {
            Range reach = widened(shown, std::max(1.0, 1 / size_));
            reach.include({first - reach.length(), first + reach.length()});
            return !view_.turns[axis] && !reach.contains(value);
        };
        return leaves(0, plan_.region.x, at.x, from.x) ||
               (space_.size() > 1 && leaves(1, plan_.region.y, at.y, from.y)) ||
               !(state.norm() < 30 * (1 + start.norm()));
    }

    /// It runs in the direction of time. It ends where it leaves, closes, or reaches an equilibrium.
    std::vector<Point> curveFrom(const Vector& start, MotionKind kind) {
        const std::size_t mostSteps = plan_.effort == Effort::Quick ? 5'000 : 200'000;
        const double mostLaps = space_.size() > 2 ? 10 : 25, near = 1e-3 * size_;
        Motion motion(dynamics_, kind, 1e-9 * std::max(size_, 1e-4), cancellation_);
        Walk walk(motion, start);
        const Vector normal = walk.path.samples.front().rates;
        const auto level = [&](const Vector& state) { return normal.dot(space_.apart(state, start)); };
        closed_ = false;
        for (bool hasLeft = false; walk.laps < mostLaps && !closed_ && !isFarOff(walk.state(), start);) {
            const double before = level(walk.state());
            if (!walk.step()) {
                break;
            }
            const bool atAnEnd = std::ranges::any_of(
                ends_, [&](const Vector& end) { return space_.apart(walk.state(), end).norm() < near; });
            if (atAnEnd && hasLeft) {
                break;
            }
            hasLeft = !atAnEnd;
            if (const double after = level(walk.state()); before < 0 && after >= 0) {
                const std::size_t end = walk.path.samples.size() - 1;
                const double share = rootBetween([&](double at) { return level(walk.path.between(end, at)); },
                                                 0, 1, before, after, 1e-6);
                closed_ = space_.apart(walk.path.between(end, share), start).norm() < 0.2 * near;
            }
            if (walk.path.samples.size() > mostSteps) {
                if (const std::string caveat =
                        Text::tr("a trajectory was cut short, because the equations are stiff").str();
                    walk.laps < 1.5 && std::ranges::count(portrait_.plot.caveats, caveat) == 0) {
                    portrait_.plot.caveats.push_back(caveat);
                }
                break;
            }
        }
        std::vector<Point> curve = smoothCurve(walk.path, project_, plan_.region);
        if (kind == MotionKind::Backwards) {
            std::ranges::reverse(curve);
        }
        return curve;
    }

    void follow(StudyTrace& trace, const Vector& start) {
        view_.addCurve(trace, curveFrom(start, MotionKind::Plain));
        if (!closed_) {
            view_.addCurve(trace, curveFrom(start, MotionKind::Backwards));
        }
    }

    /// A map may have no inverse, so it goes only forwards.
    void iterate(StudyTrace& trace, Vector state) const {
        constexpr int steps = 2000;
        trace.joined = false;
        for (int step = 0; step < steps && state.norm() < 1e6; ++step) {
            cancellation_.check();
            view_.addPoint(trace, project_(state));
            state += dynamics_.change(state);
        }
    }

    const Dynamics& dynamics_;
    const StateSpace& space_;
    const PortraitPlan& plan_;
    Cancellation cancellation_;
    Projection project_;
    PlaneView view_;
    double size_;              ///< of the view, as a share of the usual range, and at most 1
    std::vector<Vector> ends_; ///< the equilibria at which a separatrix stops
    bool closed_ = false;      ///< whether the last curve came back to its start
    Portrait portrait_;
};

/// The states of a short motion; none if it runs away.
std::vector<Vector> boundedMotion(const Dynamics& dynamics, const Vector& start, double laps,
                                  Cancellation cancellation) {
    Motion motion(dynamics, MotionKind::Plain, 1e-7, cancellation);
    Walk walk(motion, start);
    const auto staysNear = [&] { return dynamics.space.apart(walk.state(), start).norm() < 50; };
    while (walk.laps < laps && walk.path.samples.size() < 2000 && staysNear() && walk.step()) {
    }
    return staysNear() && !walk.diverged ? transformed(walk.path.samples, &Path::Sample::state)
                                         : std::vector<Vector>();
}

} // namespace

Vector stateAt(const Dynamics& dynamics, std::array<Index, 2> axes, Point point) {
    Vector state = dynamics.start();
    state[axes[1]] = point.y / dynamics.space[axes[1]].scale;
    state[axes[0]] = point.x / dynamics.space[axes[0]].scale;
    return state;
}

Portrait drawPortrait(const Dynamics& dynamics, const PortraitPlan& plan, Cancellation cancellation) {
    return PortraitDrawing(dynamics, plan, cancellation).draw();
}

StudyRegion usualRegion(const Dynamics& dynamics, std::array<Index, 2> axes,
                        std::span<const VariableRange> within, Cancellation cancellation) {
    const StateSpace& space = dynamics.space;
    std::vector<Vector> states =
        space.isMap() ? std::vector<Vector>() : boundedMotion(dynamics, dynamics.start(), 6, cancellation);
    states.push_back(dynamics.start());
    for (const Equilibrium& point : findEquilibria(dynamics, {}, Effort::Quick, cancellation).found) {
        if (space.apart(point.state, dynamics.start()).norm() < 30) {
            states.push_back(point.state);
            for (const Vector& start :
                 space.isMap() ? std::vector<Vector>() : separatrixStarts(point, false, 1e-3)) {
                std::ranges::move(boundedMotion(dynamics, start, 0.8, cancellation),
                                  std::back_inserter(states));
            }
        }
    }
    const auto rangeOf = [&](Index i) {
        if (const auto given = std::ranges::find(within, space[i].id, &VariableRange::key);
            given != within.end()) {
            return Range{given->from, given->to};
        }
        Range seen;
        for (const Vector& state : states) {
            seen.include(space.valueOf(state, i));
        }
        seen = widened(seen, space.isMap() ? 0 : 0.2);
        seen.include(space[i].usual);
        return space[i].turns ? Range{-pi, pi} : roundedOutwards(seen, roundStep(seen.length() / 10));
    };
    StudyRegion region{rangeOf(axes[0]), rangeOf(axes[1])};
    if (space.size() == 1 && !space.isMap()) {
        // A steep end must not flatten the rest.
        std::vector<double> sizes;
        for (int i = 0; i <= 100; ++i) {
            const double rate = ruleAt(dynamics, std::lerp(region.x.low, region.x.high, i / 100.0));
            sizes.push_back(std::isfinite(rate) ? std::abs(rate) : 0);
        }
        std::ranges::sort(sizes);
        const double reach = sizes[85] > 0 ? 1.25 * sizes[85] : 1;
        region.y = {-reach, reach};
    }
    return {widened(region.x, 0.03), widened(region.y, 0.03)};
}

} // namespace chaoslab::structure
