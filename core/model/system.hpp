#pragma once

#include "core/model/description.hpp"
#include "core/model/ensemble.hpp"
#include "core/model/method.hpp"
#include "core/model/picture.hpp"
#include "core/model/shared.hpp"
#include "core/model/study.hpp"
#include "core/model/trajectory.hpp"

#include <functional>

namespace chaoslab {

/// One copy at one time: all that a picture is drawn from.
struct Moment {
    double time;
    const Conditions& conditions;
    std::span<const double> channels;
};

enum class Snap : std::uint8_t { Free, Round };

struct Formulae;
struct MeasurementAids;
struct StudyAids;

/// A kind of experiment. It never changes, and a function that is empty is a capability that it lacks.
/// `makeSystem` fills in the `methods`, `start`, `studyAids` and `startEnsemble` from a model.
struct System {
    std::string_view id;
    Text name;
    Text summary;
    std::vector<Method> methods; ///< the most accurate last; none for a map

    /// Its own keys, channels and charts. `values` may be incomplete or empty.
    std::function<Description(const Values& values)> describeOwn;

    std::function<std::unique_ptr<Trajectory>(const Values& values)> start;

    std::function<Picture(const Moment& moment, Detail detail)> draw;

    /// Throws InputError if values that are each valid do not go together.
    std::function<void(const Values& values)> checkTogether;

    /// The changes that put a handle as near to `target` as it can go.
    std::function<Values(const Moment& moment, std::size_t handle, Point target, Snap snap)> place;

    /// What studies need of it beyond a trajectory. Every system has one.
    Shared<StudyAids> studyAids;

    /// Its equations as a textbook would set them, in the form that these values call for.
    std::function<Formulae(const Values& values)> formulae;

    /// How measured data bears on its state.
    Shared<MeasurementAids> measurementAids;

    /// All the copies of a run in SIMD lanes, for fast copies.
    std::function<std::unique_ptr<Ensemble>(const Values& values, const Spread& spread)> startEnsemble;

    /// Its own description, plus the keys, channels and charts that every run has.
    [[nodiscard]] Description describe(const Values& values = {}) const;
};

inline constexpr double mostCopies = 100'000;

/// The last channel of every description: the root-mean-square distance of the other copies from copy 0.
inline constexpr const char* separationId = "separation";

/// The key that differs from copy to copy.
const Key& spreadKeyOf(const Description& description, const Values& values);

} // namespace chaoslab
