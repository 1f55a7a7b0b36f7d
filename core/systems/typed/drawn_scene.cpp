#include "core/formula/tape.hpp"
#include "core/math/round_numbers.hpp"
#include "core/systems/typed/drawn_shapes.hpp"
#include "core/systems/typed/drawn_symbols.hpp"
#include "core/systems/typed/typed_scene.hpp"
#include "core/text/lists.hpp"

namespace chaoslab {
namespace {

/// The numbers at which `pointOf` comes nearest to the target, by damped Gauss–Newton steps from `x`. Each
/// step is the shortest that serves, so a chain bends no more than it must.
std::vector<double> nearestTo(Point target, std::vector<double> x, std::span<const std::size_t> free,
                              const std::function<Point(std::span<const double>)>& pointOf) {
    Point here = pointOf(x);
    double damping = 0.1;
    for (int round = 0; round < 80 && damping < 1e30 && here != target; ++round) {
        std::vector<Point> slopes;
        double xx = 0, xy = 0, yy = 0;
        for (const std::size_t i : free) {
            const double own = x[i], nudge = 1e-7 * (std::abs(own) + 1e-2);
            x[i] = own + nudge;
            const Point slope = slopes.emplace_back(1 / nudge * (pointOf(x) - here));
            x[i] = own;
            xx += slope.x * slope.x;
            xy += slope.x * slope.y;
            yy += slope.y * slope.y;
        }
        const double extra = damping * (xx + yy), determinant = (xx + extra) * (yy + extra) - xy * xy;
        const Point gap = target - here;
        const Point weights =
            1 / determinant * Point{(yy + extra) * gap.x - xy * gap.y, (xx + extra) * gap.y - xy * gap.x};
        std::vector<double> tried = x;
        for (std::size_t k = 0; k < free.size(); ++k) {
            tried[free[k]] += slopes[k].x * weights.x + slopes[k].y * weights.y;
        }
        // A step that gains much less than it promised has overshot, as one towards a point out of reach
        // does.
        const Point there = pointOf(tried);
        const double gain = gap.length() - (target - there).length();
        const double promised = gap.length() - (extra * weights).length();
        damping = gain > promised / 2 ? std::max(damping / 4, 1e-9) : damping * 3;
        if (gain > 0) {
            x = std::move(tried);
            here = there;
        }
    }
    return x;
}

class DrawnScene final : public TypedScene {
public:
    explicit DrawnScene(const std::shared_ptr<ObservedEquations>& typed) : TypedScene(typed) {
        const auto inMetres = [](const TypedName& name) { return name.unit == Unit::Metre; };
        if (std::ranges::any_of(typed->parameters, inMetres) ||
            std::ranges::any_of(typed->variables, inMetres)) {
            lengthUnit_ = Unit::Metre;
        }
        hasAngle_ = std::ranges::count(typed->variables, Unit::Radian, &TypedName::unit) > 0;
        std::vector<Expr> numbers;
        std::size_t drawing = 0;
        for (; drawing < typed->drawings.size(); ++drawing) {
            const TypedDrawing& own = typed->drawings[drawing];
            numbers.insert(numbers.end(), own.numbers.begin(), own.numbers.end());
            if (own.shape == DrawnShape::Bob) {
                addBody(*typed, drawing);
            }
        }
        tape_ = Tape(numbers);
        bobs_ = bodies_.size();
        if (bobs_ == 0) {
            // Something must stand for the whole: the last thing that moves.
            while (--drawing > 0 &&
                   std::ranges::all_of(typed->drawings[drawing].numbers, &Expr::isConstant)) {
            }
            addBody(*typed, drawing);
        }
    }

    void describe(Description& description, const Pace& pace) const override {
        description.lengthUnit = lengthUnit_;
        for (const Body& body : bodies_) {
            description.tracers.push_back(body.tracer);
            if (description.handles.size() < bobs_) {
                description.handles.push_back({body.tracer.id, equations().mechanics.has_value()});
            }
        }
        const bool dots = equations().isMap;
        description.view.trail = {.length = bobs_ == 0 ? 0
                                            : dots     ? infinity
                                                       : roundStep(10 * pace.period),
                                  .tracers = {bodies_.back().tracer.id},
                                  .stroke = dots ? Stroke::Dots : Stroke::Lines};
    }

    [[nodiscard]] Picture draw(const Moment& moment, Detail detail) const override {
        const std::vector<PlacedShape> shapes =
            shapesAt(constantsFor(moment.conditions.values), moment.time, stateAt(moment));
        const Ranges usual = rangesFor(moment.conditions.values);
        Range across, upright;
        for (const Body& body : bodies_) {
            across.include(recentExtent(moment, body.x));
            upright.include(recentExtent(moment, body.y));
        }
        for (const PlacedShape& shape : shapes) {
            if (!hasTwoPoints(shape.shape)) {
                across.include(shape.from.x);
                upright.include(shape.from.y);
            }
        }
        across = widened(usual[0], across);
        upright = widened(usual[1], upright);
        const double span = std::max(across.length(), upright.length());

        Picture picture{.bounds = {{across.low, upright.low}, {across.high, upright.high}}};
        // Arms that go right round the origin leave the corners free.
        picture.round = hasAngle_ && across == upright && across.low == -across.high;
        // Links lie under the bodies that they join, and bobs over all else.
        for (const int depth : {0, 1, 2}) {
            for (const PlacedShape& shape : shapes) {
                const int own = hasTwoPoints(shape.shape) || shape.shape == DrawnShape::Curve ? 0
                                : shape.shape == DrawnShape::Bob                              ? 2
                                                                                              : 1;
                if (own == depth && isDrawable(shape.from) && isDrawable(shape.to)) {
                    drawShape(picture, shape, span, bobs_);
                }
            }
        }
        for (std::size_t bob = 0; bob < bobs_ && detail == Detail::Everything; ++bob) {
            if (const PlacedShape& shape = shapes[bodies_[bob].drawing];
                !bodies_[bob].variables.empty() && isDrawable(shape.from)) {
                picture.grips.push_back({bob, shape.from, shape.reach(span)});
            }
        }
        if (detail == Detail::Labelled) {
            const auto shapesFor = [&](std::span<const double> parameters, std::span<const double> state) {
                return shapesAt(tape_.constantsFor(parameters), moment.time, state);
            };
            picture.symbols = drawnSymbols(equations(), shapes, span, shapesFor);
        }
        return picture;
    }

    [[nodiscard]] Values place(const Moment& moment, std::size_t handle, Point target,
                               Snap snap) const override {
        const Body& body = bodies_[handle];
        const std::vector<TypedVariable>& variables = equations().variables;
        const std::vector<double> constants =
            body.tape.constantsFor(equations().parametersIn(moment.conditions.values));
        const auto pointOf = [&](std::span<const double> state) {
            std::array<double, 2> point{};
            body.tape.run({constants.data(), state.data(), &moment.time, nullptr, point.data()});
            return Point{point[0], point[1]};
        };
        const std::span before = stateAt(moment);
        std::vector<double> state =
            nearestTo(target, {before.begin(), before.end()}, body.variables, pointOf);

        const Ranges usual = rangesFor(moment.conditions.values);
        const double span = std::max(usual[0].length(), usual[1].length());
        Values placed;
        for (std::size_t i = 0; i < variables.size() && moment.time > 0; ++i) {
            if (variables[i].rateOf) {
                placed.set(variables[i].id, 0); // the hand holds it still
            }
        }
        for (const std::size_t i : body.variables) {
            if (variables[i].unit == Unit::Radian) {
                // Whole turns are left out, unless they show in the picture.
                std::vector<double> unwound = state;
                const double near = moment.time == 0 ? 0 : before[i];
                unwound[i] = near + wrappedAngle(state[i] - near);
                state[i] = (pointOf(unwound) - pointOf(state)).length() < 1e-6 * span ? unwound[i] : state[i];
            }
            placed.set(variables[i].id, snapped(i, state[i], span / 40, snap));
        }
        return placed;
    }

private:
    /// A point that has channels, so that it can leave a trail.
    struct Body {
        std::size_t drawing;
        std::size_t x, y; ///< its channels
        Tracer tracer;
        Tape tape;                          ///< of x and y
        std::vector<std::size_t> variables; ///< those that move it
    };

    void addBody(ObservedEquations& typed, std::size_t drawing) {
        const TypedDrawing& own = typed.drawings[drawing];
        const std::span point = std::span(own.numbers).subspan(hasTwoPoints(own.shape) ? 2 : 0, 2);
        const bool alone = std::ranges::count(typed.drawings, DrawnShape::Bob, &TypedDrawing::shape) <= 1;
        const std::string number = std::to_string(bodies_.size() + 1), id = alone ? "bob" : "bob" + number;
        const Text label = own.shape != DrawnShape::Bob ? Text::tr("Moving part")
                           : !own.words.str().empty()   ? own.words
                           : alone                      ? Text::tr("Bob")
                                                        : Text::tr("Bob %1").arg(number);
        const Ink ink = own.style.ink.value_or(alone ? Ink::Second : seriesInk(bodies_.size()));
        const std::string low = alone ? "" : subscript(bodies_.size() + 1);
        const std::size_t x = typed.channelFor(
            point[0], {id + "_x", Text::tr("%1, to the right").arg(label), "X" + low, lengthUnit_, ink});
        const std::size_t y = typed.channelFor(
            point[1], {id + "_y", Text::tr("%1, upwards").arg(label), "Y" + low, lengthUnit_, ink});
        bodies_.push_back(
            {drawing, x, y, {id, label, {typed.channels[x].id, typed.channels[y].id}, ink}, Tape(point)});
        for (const Expr node : nodesOf(point)) {
            if (node.op() == Op::Input && node.uses(Source::State) &&
                !typed.variables[node.input().index].counter) {
                bodies_.back().variables.push_back(node.input().index);
            }
        }
    }

    [[nodiscard]] std::span<const double> stateAt(const Moment& moment) const {
        return moment.channels.first(equations().variables.size());
    }

    [[nodiscard]] std::vector<double> constantsFor(const Values& values) const {
        return tape_.constantsFor(equations().parametersIn(values));
    }

    /// One for each drawing.
    [[nodiscard]] std::vector<PlacedShape> shapesAt(const std::vector<double>& constants, double time,
                                                    std::span<const double> state) const {
        time = equations().isMap ? std::floor(time) : time;
        std::vector<double> numbers(tape_.resultCount());
        tape_.run({constants.data(), state.data(), &time, nullptr, numbers.data()});
        const double* next = numbers.data();
        std::vector<PlacedShape> shapes = transformed(equations().drawings, [&](const TypedDrawing& drawing) {
            const std::vector<Expr>& formulas = drawing.numbers;
            const double* own = std::exchange(next, next + formulas.size());
            const std::size_t end = hasTwoPoints(drawing.shape) ? 2 : 0;
            const bool sized = formulas.size() == 3 && std::abs(own[2]) < TypedEquations::largestValue;
            PlacedShape placed{.shape = drawing.shape,
                               .from = {own[0], own[1]},
                               .to = {own[end], own[end + 1]},
                               .size = sized ? std::optional(std::abs(own[2])) : std::nullopt,
                               .ink = bobs_ == 0 ? Ink::Second : Ink::Third,
                               .fromIsFixed = formulas[0].isConstant() && formulas[1].isConstant(),
                               .toIsFixed = formulas[end].isConstant() && formulas[end + 1].isConstant(),
                               .drawing = &drawing};
            for (std::size_t i = 0; drawing.shape == DrawnShape::Curve && i < formulas.size(); i += 2) {
                placed.toIsFixed =
                    placed.toIsFixed && formulas[i].isConstant() && formulas[i + 1].isConstant();
                if (const Point point{own[i], own[i + 1]}; isDrawable(point)) {
                    placed.from = placed.to = placed.path.emplace_back(point);
                }
            }
            return placed;
        });
        for (const Body& body : bodies_) {
            shapes[body.drawing].ink = body.tracer.ink;
        }
        return shapes;
    }

    /// An arm that swings high may yet go right round. So now and then, all such arms are put at one of the
    /// quarters.
    [[nodiscard]] Ranges rangesOf(const PilotRun& pilot, const Values& values) const override {
        const std::vector<double> constants = constantsFor(values);
        const std::size_t samples = pilot.times().size();
        std::vector<double> state(equations().variables.size());
        std::vector<bool> swingsHigh;
        for (std::size_t i = 0; i < state.size(); ++i) {
            swingsHigh.push_back(equations().variables[i].unit == Unit::Radian &&
                                 pilot.extentOf(pilot.channel(i)).length() > 0.9 * pi);
        }
        std::array<std::vector<double>, 4> edges; // left, right, bottom and top, at each sample
        for (std::size_t sample = 0; sample < samples; ++sample) {
            for (std::size_t i = 0; i < state.size(); ++i) {
                state[i] = swingsHigh[i] && sample % 5 > 0 ? static_cast<double>(sample % 5) * pi / 2
                                                           : pilot.channel(i)[sample];
            }
            Range across, upright;
            for (const PlacedShape& shape : shapesAt(constants, pilot.times()[sample], state)) {
                const double reach = shape.reach(0);
                for (const Point point :
                     {shape.from,
                      shape.shape == DrawnShape::Arrow && !shape.toIsFixed ? shape.from : shape.to}) {
                    across.include({point.x - reach, point.x + reach});
                    upright.include({point.y - reach, point.y + reach});
                }
                for (const Point point : shape.path) {
                    across.include(point.x);
                    upright.include(point.y);
                }
            }
            for (std::size_t edge = 0;
                 const double place : {across.low, across.high, upright.low, upright.high}) {
                edges[edge++].push_back(place);
            }
        }
        Ranges ranges;
        for (std::size_t edge = 0; edge < edges.size(); ++edge) {
            ranges[edge / 2].include(pilot.extentOf(edges[edge]));
        }
        // A dial round the origin stays round, though a bob reaches over one side of it.
        const auto [nearest, farthest] =
            std::minmax({-ranges[0].low, ranges[0].high, -ranges[1].low, ranges[1].high});
        if (hasAngle_ && nearest > 0.85 * farthest) {
            const double reach = roundedOutwards({0, 1.02 * farthest}, roundStep(farthest / 20)).high;
            return {Range{-reach, reach}, Range{-reach, reach}};
        }
        return framed(ranges[0], ranges[1]);
    }

    /// With room for the bodies, and neither side much shorter than the other.
    static Ranges framed(Range across, Range upright) {
        double span = std::max(across.length(), upright.length());
        if (across.empty() || upright.empty() ||
            !(span > 1e-7 * (std::abs(across.low) + std::abs(upright.low)) + 1e-100)) {
            across = rangeAround(across);
            upright = rangeAround(upright);
            span = std::max(across.length(), upright.length());
        }
        const auto around = [&](Range range) {
            const double half = std::max(range.length() / 2 + 0.06 * span, 0.25 * span);
            return roundedOutwards({range.middle() - half, range.middle() + half}, roundStep(span / 20));
        };
        return {around(across), around(upright)};
    }

    Tape tape_; ///< of the numbers of all the drawings
    std::vector<Body> bodies_;
    std::size_t bobs_ = 0;
    Unit lengthUnit_ = Unit::None;
    bool hasAngle_ = false;
};

} // namespace

std::shared_ptr<TypedScene> makeDrawnScene(const std::shared_ptr<ObservedEquations>& equations) {
    return std::make_shared<DrawnScene>(equations);
}

} // namespace chaoslab
