#pragma once

#include "core/math/units.hpp"
#include "core/model/figure_spec.hpp"
#include "ui/plot/ticks.hpp"

#include <array>
#include <optional>

namespace chaoslab::ui {

/// Between values in their own unit and places on an axis, which are in the unit shown, or its logarithm.
struct Scale {
    Unit unit = Unit::None; ///< as shown
    double factor = 1;      ///< from the values' own unit to that
    double turn = 0;        ///< a full turn if the angle is wrapped, otherwise 0
    bool logarithmic = false;
    TickChoice ticks = TickChoice::Automatic;

    /// An angle whose ticks are multiples of π is shown in radians.
    static Scale of(Unit own, AngleUnit angles, bool logarithmic = false,
                    TickChoice ticks = TickChoice::Automatic) {
        angles = ticks == TickChoice::Pi ? AngleUnit::Radians : angles;
        return {shownUnit(own, angles), shownValue(1, own, angles), 0, logarithmic, ticks};
    }

    /// A value in the unit shown, wrapped if it is to be.
    [[nodiscard]] double shown(double value) const {
        value *= factor;
        return turn > 0 ? value - turn * std::nearbyint(value / turn) : value;
    }

    /// A log scale shows magnitudes, and has no place for zero.
    [[nodiscard]] double place(double value) const {
        if (logarithmic) {
            return value == 0 ? missing : std::log10(std::abs(shown(value)));
        }
        return shown(value);
    }

    [[nodiscard]] double valueAt(double place) const {
        return (logarithmic ? std::pow(10, place) : place) / factor;
    }

    /// Has a length, even if `values` has none.
    [[nodiscard]] Range places(Range values) const;

    [[nodiscard]] TickStyle tickStyle() const;

    /// "θ₁ = 12.5°", with enough digits to tell neighbouring pixels apart where `visible` places are shown.
    [[nodiscard]] QString readout(const QString& name, double value, Range visible) const;

    bool operator==(const Scale&) const = default;
};

/// How much is written beside an axis. Plots in a grid share what they have in common.
enum class Lettering : std::uint8_t { Full, TicksOnly, None };

struct Axis : Scale {
    Range range;             ///< the places that are shown
    QString title;           ///< with the unit
    QString shortTitle;      ///< for where that does not fit, if there is one
    bool mixedUnits = false; ///< each curve is read in its own unit, and the axis has none
    Lettering lettering = Lettering::Full;

    /// For an upright axis, in place of numbers. Where there is no room for all, the first are kept.
    std::vector<Tick> categories;

    QString ownTitle;        ///< the program's, whatever the user has written
    bool magnitudes = false; ///< whether a log scale shows negative values by their size, as its title says
    bool missesData = false; ///< whether the user's range leaves out all that there is
    bool editable = true;

    /// Takes the user's label. The program's own has its symbols in italics on paper.
    void takeLabel(const AxisSpec& spec, bool onPaper);

    /// Takes the user's range, if there is one that the scale can show. `data` is in places. Returns whether
    /// it did.
    bool takeRange(const AxisSpec& spec, Range data);

    bool operator==(const Axis&) const = default;
};

/// Across, up and unused on a flat plot; across, deep and up in 3-D.
using Axes = std::array<Axis, 3>;

/// The ranges that the user has chosen for the two axes of a flat plot. An axis without one fits its data.
using PlotZoom = std::array<std::optional<Range>, 2>;

/// `range` stretched by `factor` about `pivot`, but no further than doubles can tell its ends apart.
Range zoomedRange(Range range, double pivot, double factor, bool logarithmic);

/// With room for a dot at either end.
Range withMargins(Range range);

/// "θ₁ (rad)", or just the name.
QString nameWithUnit(const QString& name, Unit unit);

/// "θ₁ = 12.5°", for a value that is already in that unit.
QString readoutEquation(const QString& name, double value, Unit unit, int digits);

} // namespace chaoslab::ui
