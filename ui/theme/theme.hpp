#pragma once

#include "core/math/units.hpp"
#include "core/model/view.hpp"

#include <QColor>
#include <QList>

#include <array>

namespace chaoslab::ui {

/// Every colour of widgets, scenes, charts and icons, from resources/theme/theme.json.
struct Theme {
    QColor window, panel, border, hover, text, quiet, disabled, accent, onAccent, error;
    std::array<QColor, static_cast<std::size_t>(Ink::Work) + 1> inks;
    QList<QColor> trail, spectrum, sunset; ///< ramps
    bool monochrome = false; ///< whether dashes, markers and hatching must do the work of colours

    static const Theme& light();
    static const Theme& dark();
    static const Theme& highContrast();
    static const Theme& print(); ///< only for figures

    /// The theme whose inks can be read on a paper of the user's choice.
    static Theme onPaper(const QColor& paper);

    [[nodiscard]] const QColor& operator[](Ink ink) const { return inks[static_cast<std::size_t>(ink)]; }

    /// The colour of a ghost, in the scene and in every chart. Track 1 is the first ghost.
    [[nodiscard]] QColor ghost(std::size_t track) const;

    /// The colour of a copy, from 0 for the first to 1 for the last.
    [[nodiscard]] QColor copy(CopyShading shading, double place) const;

    bool operator==(const Theme&) const = default;
};

/// The user's choices that every view follows.
struct Appearance {
    Theme theme = Theme::light();
    AngleUnit angles = AngleUnit::Degrees;
    double textScale = 1; ///< of all type, in widgets, scenes and charts
    double lineScale = 1; ///< of the lines and dots of scenes and charts

    // Of an export.
    bool onPaper =
        false; ///< type is `paperEm` high whatever the size, axes have a frame, and no word is cut short
    bool animated = false;
    double layerScale = 2; ///< pixels in a unit, of a dense layer in a vector drawing

    static constexpr double paperEm = 12;

    bool operator==(const Appearance&) const = default;
};

/// From `from` at 0 to `to` at 1.
QColor blend(const QColor& from, const QColor& to, double share);
QColor alongRamp(const QList<QColor>& ramp, double place);
QColor withOpacity(QColor colour, double opacity);

inline QColor toColour(Rgb rgb) {
    return {rgb.red, rgb.green, rgb.blue};
}

/// `ink`, darkened or lightened no more than text needs to have a contrast of 4.5:1 (WCAG 2) on `paper`.
QColor legibleOn(const QColor& paper, const QColor& ink);

/// Whether white stands out more on this colour than black does.
bool wantsLightInk(const QColor& paper);

} // namespace chaoslab::ui
