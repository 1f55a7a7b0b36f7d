#pragma once

#include "core/model/system.hpp"
#include "core/studies/study_plot.hpp"

// What the measures are called, where they apply and what they give. measure_evaluator.hpp takes them.

namespace chaoslab {

/// The word and the name of each, in the order of MeasureKind.
std::vector<Choice> measureChoices();
Text nameOf(MeasureKind kind);

/// Why a measure makes no sense for a system; nothing if it does.
std::optional<Text> whyNot(const System& system, MeasureKind kind);

/// "flip-time", "peaks:z". Throws InputError.
Measure parseMeasure(const Description& description, std::string_view text);
std::string measureText(const Measure& measure);

struct StudyTimes {
    double transient;
    double duration;
};

/// What a sweep lets pass and then measures, unless it is told otherwise.
StudyTimes standardSweepTimes(const Description& description, const Measure& measure);

/// Whether a case gives any number of points, and not one number.
inline bool findsPoints(MeasureKind kind) {
    return kind == MeasureKind::Peaks || kind == MeasureKind::Strobe;
}

/// Whether a case gives a category, and not a quantity.
inline bool isVerdict(MeasureKind kind) {
    return kind == MeasureKind::Regime || kind == MeasureKind::Attractor;
}

inline bool needsChannel(MeasureKind kind) {
    return kind >= MeasureKind::Period && kind <= MeasureKind::Error;
}

inline bool hasUncertainty(MeasureKind kind) {
    using enum MeasureKind;
    return kind == Lyapunov || kind == Period || kind == Mean || kind == ChaoticFraction;
}

inline Unit rateUnit(Unit timeUnit) {
    return timeUnit == Unit::Second ? Unit::PerSecond : Unit::None;
}

/// The measure's name, unit and categories. Its range is left empty.
StudyAxis axisOf(const Description& description, const Measure& measure);

/// What it means that a case has no value: "no flip".
Text absenceOf(MeasureKind kind);

/// A little wider than the values that it holds, and never empty or a single point.
Range withMargin(Range values);

/// Why a cell of a sweep is empty, or is not quite what its measure promises.
enum class CellRemark : std::uint8_t {
    None,
    Diverged,
    CutShort,
    Undefined,
    NoFlip,
    Saturated,
    WithinRounding,
    NoWholeStep,
    NeverParts,
    StartsApart,
    Merged,
    ChaosEnded,
    Undecided,
    Unsettled,
    Lossless,
    UnstableRest,
    AtRest,
    TooFewSwings,
    NoRepeat,
    Creeping,
    Winding,
    NoFlash
};

/// A warning about %1 of %2 cells. That of `CutShort` has the number of points kept as %3.
Text warningOf(CellRemark remark);

/// What a measure found in one case.
struct CellReading {
    std::vector<double>
        values; ///< one number or none, the points of `peaks` and `strobe`, or an attractor's traits
    CellRemark remark = CellRemark::None;
    double uncertainty = missing; ///< one standard error
    bool stiff = false;           ///< its run changed over to the method for stiff equations
    bool leftLanes = false; ///< the sweep's quick steps diverged, so it was read with the system's own method
    double way = missing;   ///< how far and how long it strayed before it came to rest
};

inline CellReading readingOf(double number, CellRemark ifMissing = CellRemark::Undefined) {
    return std::isfinite(number) ? CellReading{{number}} : CellReading{.remark = ifMissing};
}

} // namespace chaoslab
