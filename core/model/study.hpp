#pragma once

#include "core/math/geometry.hpp"
#include "core/model/figure_spec.hpp"
#include "core/model/method.hpp"
#include "core/model/shared.hpp"
#include "core/model/values.hpp"

#include <variant>

// What a study is asked to do. Values are in their keys' and channels' own units.

namespace chaoslab {

struct Measurement;
struct StudyDescriptor;
bool operator==(const Measurement& a, const Measurement& b);

/// `count` even steps of a key, both ends included.
struct Variation {
    std::string key;
    double from = 0;
    double to = 1;
    int count = 2;
    bool logarithmic = false; ///< whether it is the logarithm that steps evenly

    bool operator==(const Variation&) const = default;
};

enum class MeasureKind : std::uint8_t {
    FlipTime,
    Lyapunov,
    Reversals,
    Period,
    Max,
    Mean,
    Final,
    Peaks,
    Strobe,
    Min,
    Amplitude,
    Error,
    Regime,
    Attractor,
    ChaoticFraction,
    PartingTime
};

struct Measure {
    MeasureKind kind = MeasureKind::Final;
    std::string channel; ///< empty for a kind that needs none

    bool operator==(const Measure&) const = default;
};

/// Whether each run starts where the last ended, and which way the first key then goes.
enum class Carry : std::uint8_t { None, Up, Down, Both };

enum class SweepFit : std::uint8_t { None, Line };

/// One key gives a curve or a bifurcation diagram, and two give a map.
struct SweepStudy {
    std::vector<Variation> vary;
    Measure measure;
    std::vector<Measure> moreMeasures;
    std::vector<std::string> links; ///< each "KEY = FORMULA", for a key that follows the varied ones
    Carry carry = Carry::None;
    std::optional<double> starts; ///< how many on each surface, if the energy is varied
    bool uncertainty = false;     ///< whether the table has columns for it
    SweepFit fit = SweepFit::None;

    static const StudyDescriptor& descriptor();
    bool operator==(const SweepStudy&) const = default;
};

struct LyapunovStudy {
    static const StudyDescriptor& descriptor();
    bool operator==(const LyapunovStudy&) const = default;
};

enum class Crossing : std::uint8_t { Up, Down, Both };

struct SectionStudy {
    std::string channel;
    double value = 0;
    Crossing direction = Crossing::Up;
    std::vector<std::string> columns; ///< the first two are plotted

    /// With an energy, a family of `orbits` at it takes the place of the run's own orbit.
    std::optional<double> energy;
    int orbits = 1;
    std::vector<Point> through; ///< more orbits of the family, by a point of the plot that each passes

    static const StudyDescriptor& descriptor();
    bool operator==(const SectionStudy&) const = default;
};

struct SpectrumStudy {
    std::string channel;

    static const StudyDescriptor& descriptor();
    bool operator==(const SpectrumStudy&) const = default;
};

/// Each peak of a channel against the one before.
struct ReturnMapStudy {
    std::string channel;

    static const StudyDescriptor& descriptor();
    bool operator==(const ReturnMapStudy&) const = default;
};

struct HistogramStudy {
    std::string channel;
    std::optional<double> bins; ///< without a count, one that suits the values
    bool intervals = false;     ///< whether it is of the times between the channel's changes of sign

    static const StudyDescriptor& descriptor();
    bool operator==(const HistogramStudy&) const = default;
};

/// The correlation dimension of a channel, embedded by delays. What is unset is chosen to suit the series.
struct DimensionStudy {
    std::string channel;
    std::optional<double> delay;
    std::optional<double> embedding;

    static const StudyDescriptor& descriptor();
    bool operator==(const DimensionStudy&) const = default;
};

/// Where to look along one variable of the state.
struct VariableRange {
    std::string key;
    double from = 0;
    double to = 1;

    bool operator==(const VariableRange&) const = default;
};

struct EquilibriaStudy {
    std::vector<VariableRange> within;

    static const StudyDescriptor& descriptor();
    bool operator==(const EquilibriaStudy&) const = default;
};

struct PortraitStudy {
    std::vector<std::string> columns; ///< the variables across and up
    std::vector<VariableRange> within;
    std::vector<Point> through; ///< a trajectory passes each

    static const StudyDescriptor& descriptor();
    bool operator==(const PortraitStudy&) const = default;
};

/// The periodic orbit near the state that is reached after the transient.
struct OrbitStudy {
    std::optional<double> period; ///< a first guess

    static const StudyDescriptor& descriptor();
    bool operator==(const OrbitStudy&) const = default;
};

/// Follows equilibria, and perhaps periodic orbits, as one key changes.
struct ContinuationStudy {
    std::vector<Variation> vary; ///< one, whose count has no meaning
    bool orbits = false;
    std::string channel;  ///< the variable that is plotted; empty for the first
    bool diagram = false; ///< whether it lies over the bifurcation diagram that simulation gives

    static const StudyDescriptor& descriptor();
    bool operator==(const ContinuationStudy&) const = default;
};

/// The registry of kinds, in the order of the help and the menu. Each defines its `descriptor` in a folder of
/// core/studies.
using AnyStudy =
    std::variant<SweepStudy, LyapunovStudy, SectionStudy, SpectrumStudy, ReturnMapStudy, HistogramStudy,
                 DimensionStudy, EquilibriaStudy, PortraitStudy, OrbitStudy, ContinuationStudy>;

/// A place in AnyStudy. The names are for the library's users, and a new kind needs none.
enum class StudyKind : std::uint8_t { Sweep, Lyapunov, Section, Spectrum, ReturnMap };

/// A part of a study's plot, in its axes' own units.
struct StudyRegion {
    Range x, y;

    /// No end of a zoom lies beyond this, so that it can be saved and drawn.
    static constexpr Range bounds{-1e100, 1e100};

    bool operator==(const StudyRegion&) const = default;
};

struct StudyZoom {
    StudyRegion region;
    std::vector<Variation> whole; ///< what a sweep varied before it was narrowed to the region

    bool operator==(const StudyZoom&) const = default;
};

/// A study is repeated for each of these values of a key.
struct EachValue {
    std::string key; ///< empty if it is not repeated
    std::vector<double> values;

    bool operator==(const EachValue&) const = default;
};

struct Study {
    AnyStudy what;
    double transient = 0;
    double duration = 20; ///< after the transient

    /// Without them the study chooses ones that are accurate enough, whatever `values` say.
    std::optional<Method> method;
    std::optional<double> dt;

    /// The complete starting values that it studies. They are its own, so that running one of its cases in
    /// the scene does not change it.
    Values values;

    std::optional<double> tolerance; ///< of an adaptive method, in place of the standard one
    std::optional<StudyZoom> zoom;   ///< changes no number
    EachValue each;
    Shared<Measurement> data; ///< what a study of a series looks at in place of the model
    FigureSpec figure;

    [[nodiscard]] StudyKind kind() const { return static_cast<StudyKind>(what.index()); }

    bool operator==(const Study&) const = default;
};

/// A study that a system offers because it gives a good picture. Its `values` are empty until it is opened.
struct ReadyStudy {
    std::string title; ///< its textbook name
    Study study;
    std::string question; ///< what it answers, in plain words
};

inline constexpr std::size_t mostStudies = 12;

} // namespace chaoslab
