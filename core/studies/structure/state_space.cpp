#include "core/studies/structure/state_space.hpp"

#include "core/solvers/divergence.hpp"
#include "core/solvers/kernels/smooth_form.hpp"
#include "core/text/lists.hpp"

namespace chaoslab::structure {
namespace {

bool escapes(const Linearisation& map) {
    std::vector<double> x = map.start, next = x;
    for (int step = 0; step < 300 && isBounded(x); ++step) {
        map.evaluate(x, next, step);
        x.swap(next);
    }
    return !isBounded(x);
}

} // namespace

StateSpace::StateSpace(const System& ofSystem, const Values& values)
    : system(ofSystem), description(system.describeOwn(values)) {
    const Linearisation equations = equationsFor(values);
    if (equations.dimension > mostVariables) {
        throw InputError(
            Text::tr("This system has %1 variables, and the limit for the study of structure is %2.")
                .arg(equations.dimension, mostVariables));
    }
    const StudyAids& aids = *system.studyAids;
    const std::vector<std::size_t> stateChannels = description.stateChannels();
    for (std::size_t i = 0; i < equations.dimension; ++i) {
        const SmoothForm* form = aids.smoothForm.get();
        const Channel& channel =
            description.channels[form ? description.channel(form->variables[i]) : stateChannels[i]];
        Range usual = form ? form->ranges(values)[i] : description.key(channel.id).slider;
        // The sliders of a map that escapes have grown with it, and say nothing of where its structure lies.
        if (const double reach = 2 * std::max(std::abs(equations.start[i]), 1.0);
            isMap() && usual.length() > 10 * reach && escapes(equations)) {
            usual = {-reach, reach};
        }
        variables.push_back({channel, usual, std::exp2(std::round(std::log2(usual.length())))});
    }
    for (Index i = 0; i < size(); ++i) {
        variables[static_cast<std::size_t>(i)].turns =
            (*this)[i].unit == Unit::Radian && repeatsEachTurn(equations, i);
    }
    readsTime_ = system.equations.empty() ? bool(aids.drivePeriod) : !equations.layout.autonomous;
    if (readsTime_ && !aids.drivePeriod) {
        undeclaredDrive_.emplace(system.equations);
        repeatsInDrive_ = repeatsWithin(equations, drivePeriod(values));
    }
}

/// The square of a cosine, say, repeats twice in the period of the cosine.
int StateSpace::repeatsWithin(const Linearisation& equations, double period) const {
    std::vector<double> x = equations.start, before = x, after = x;
    const auto repeatsAfter = [&](double share) {
        for (int number = 1; number <= 16; ++number) {
            const double time = period * std::fmod(number * std::numbers::phi, 1);
            std::ranges::copy(valuesOf(sample(number)), x.begin());
            equations.evaluate(x, before, time);
            equations.evaluate(x, after, time + share * period);
            if (!((scaled(after) - scaled(before)).norm() <= 1e-13 * scaled(before).norm())) {
                return false;
            }
        }
        return true;
    };
    int times = period > 0 && !repeatsAfter(1 / std::numbers::phi) ? 8 : 1;
    while (times > 1 && !repeatsAfter(1.0 / times)) {
        --times;
    }
    return times;
}

/// A map may hand the turn on to any of its angles.
bool StateSpace::repeatsEachTurn(const Linearisation& equations, Index angle) const {
    std::vector<double> x = equations.start, before = x, after = x;
    for (int number = 1; number <= 4; ++number) {
        std::ranges::copy(valuesOf(sample(number)), x.begin());
        equations.evaluate(x, before, number);
        x[static_cast<std::size_t>(angle)] += 2 * pi;
        equations.evaluate(x, after, number);
        for (std::size_t i = 0; i < variables.size(); ++i) {
            const double change = after[i] - before[i];
            if (std::abs(isMap() && variables[i].unit == Unit::Radian ? wrappedAngle(change) : change) >
                1e-11 * (std::abs(before[i]) + (isMap() ? variables[i].scale : 0))) {
                return false;
            }
        }
    }
    return true;
}

Linearisation StateSpace::equationsFor(const Values& values) const {
    const StudyAids& aids = *system.studyAids;
    if (aids.smoothForm) {
        return aids.smoothForm->linearise(values);
    }
    if (std::optional<Linearisation> equations =
            aids.kernels ? aids.kernels->linearise(values) : std::nullopt) {
        return std::move(*equations);
    }
    throw InputError(
        isMap() ? Text::tr("This rule has jumps, so it has no Jacobian. Draw a return map or a "
                           "bifurcation diagram instead.")
                : Text::tr("These equations have events or jumps, so they have no smooth flow. Take a "
                           "Poincaré section, or sweep a parameter instead."));
}

double StateSpace::drivePeriod(const Values& values) const {
    return !readsTime_        ? 0
           : undeclaredDrive_ ? undeclaredDrive_->period(values).value_or(missing) / repeatsInDrive_
                              : system.studyAids->drivePeriod(values);
}

std::optional<Index> StateSpace::find(std::string_view id) const {
    const auto found = std::ranges::find(variables, description.channelIdFor(id), &Variable::id);
    return found == variables.end() ? std::nullopt : std::optional(found - variables.begin());
}

Index StateSpace::indexOf(std::string_view id) const {
    if (const std::optional<Index> index = find(id)) {
        return *index;
    }
    throw InputError(Text::tr("%1 is not a variable of the state. Choose among %2")
                         .arg(inQuotes(id), joined(idsOf(variables), ", ")));
}

Vector StateSpace::scaled(std::span<const double> values) const {
    Vector state(size());
    for (Index i = 0; i < size(); ++i) {
        state[i] = values[static_cast<std::size_t>(i)] / (*this)[i].scale;
    }
    return state;
}

double StateSpace::valueOf(const Vector& state, Index i) const {
    const double value = state[i] * (*this)[i].scale + 0.0; // no negative zero
    if (!(*this)[i].turns) {
        return value;
    }
    const double angle = wrappedAngle(value) + 0.0;
    return angle < 1e-9 - pi ? angle + 2 * pi : angle;
}

std::vector<double> StateSpace::valuesOf(const Vector& state) const {
    std::vector<double> values(variables.size());
    for (Index i = 0; i < size(); ++i) {
        values[static_cast<std::size_t>(i)] = valueOf(state, i);
    }
    return values;
}

Vector StateSpace::apart(const Vector& a, const Vector& b) const {
    Vector difference = a - b;
    for (Index i = 0; i < size(); ++i) {
        if ((*this)[i].turns) {
            difference[i] = std::remainder(difference[i], 2 * pi / (*this)[i].scale);
        }
    }
    return difference;
}

/// Weyl's sequence, which steps each axis by the root of another prime.
Vector StateSpace::sample(int number) const {
    Vector state(size());
    int prime = 1;
    const auto isPrime = [](int candidate) {
        int divisor = 2;
        while (candidate % divisor != 0) {
            ++divisor;
        }
        return divisor == candidate;
    };
    for (Index i = 0; i < size(); ++i) {
        while (!isPrime(++prime)) {
        }
        const Variable& variable = (*this)[i];
        state[i] = std::lerp(variable.usual.low, variable.usual.high,
                             std::fmod(0.5 + number * std::sqrt(prime), 1)) /
                   variable.scale;
    }
    return state;
}

std::array<Index, 2> StateSpace::usualPlane() const {
    for (const ChartSpec& chart : description.charts) {
        const auto x = find(chart.series.front().x), y = find(chart.series.front().y);
        if (x && y && !chart.spatial() && !system.studyAids->smoothForm) {
            return {*x, *y};
        }
    }
    return {0, std::min<Index>(1, size() - 1)};
}

} // namespace chaoslab::structure
