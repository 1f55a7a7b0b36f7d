#pragma once

#include "core/model/description.hpp"
#include "core/model/ensemble.hpp"
#include "core/model/method.hpp"
#include "core/model/picture.hpp"
#include "core/model/study.hpp"
#include "core/model/trajectory.hpp"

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

/// A kind of experiment. It has no state; a function that is null is a capability that it lacks.
struct System {
    std::string_view id;
    Text name;
    Text summary;
    std::vector<Method> methods; ///< the most accurate last; none for a map

    /// Its own keys, channels and charts. `values` may be incomplete or empty.
    Description (*describeOwn)(const Values& values) = nullptr;

    std::unique_ptr<Trajectory> (*start)(const Values& values) = nullptr;

    Picture (*draw)(const Moment& moment, Detail detail) = nullptr;

    /// Throws InputError if values that are each valid do not go together.
    void (*checkTogether)(const Values& values) = nullptr;

    /// The changes that put a handle as near to `target` as it can go.
    Values (*place)(const Moment& moment, std::size_t handle, Point target, Snap snap) = nullptr;

    /// What studies need of it beyond a trajectory: see core/model/study_aids.hpp.
    const StudyAids* studyAids = nullptr;

    /// Its equations as a textbook would set them, in the form that these values call for.
    Formulae (*formulae)(const Values& values) = nullptr;

    /// How measured data bears on its state.
    const MeasurementAids* measurementAids = nullptr;

    /// All the copies of a run in SIMD lanes, for fast copies.
    std::unique_ptr<Ensemble> (*startEnsemble)(const Values& values, const Spread& spread) = nullptr;

    /// Its own description, plus the keys, channels and charts that every run has.
    [[nodiscard]] Description describe(const Values& values = {}) const;
};

inline constexpr double mostCopies = 100'000;

/// The last channel of every description: the root-mean-square distance of the other copies from copy 0.
inline constexpr const char* separationId = "separation";

/// The key that differs from copy to copy.
const Key& spreadKeyOf(const Description& description, const Values& values);

} // namespace chaoslab
