#pragma once

#include "core/math/camera.hpp"
#include "core/model/figure_spec.hpp"
#include "core/model/ink.hpp"

#include <optional>
#include <string>
#include <vector>

namespace chaoslab {

/// Stands for time wherever a channel id is expected.
inline constexpr const char* timeId = "t";

enum class Stroke : std::uint8_t { Lines, Dots };

/// One curve of a chart, by channel id. `z` is empty in a flat chart, and is the upright axis otherwise.
struct Series {
    std::string x;
    std::string y;
    std::string z;

    bool operator==(const Series&) const = default;
};

inline constexpr std::size_t mostTrajectories = 100; ///< in a phase portrait

struct ChartSpec {
    std::string id;    ///< names a ready-made chart; empty for the user's own
    std::string title; ///< when empty, the chart is named after its channels
    std::vector<Series> series;
    Stroke stroke = Stroke::Lines;
    bool equalAspect = false;
    bool logarithmic = false; ///< the upright axis shows magnitudes on a log scale
    bool translucent = false; ///< so that a long run shows where it lingers
    bool wrapAngles = true;
    bool residuals = false; ///< it shows the measurement minus the model
    bool presented = true;  ///< it stays on display while presenting
    double span = infinity; ///< how much of the past is shown, s
    Camera camera;
    bool equilibria = true;     ///< whether they are marked, if it is a chart of the phase space
    bool portrait = false;      ///< whether a phase portrait lies under the curve
    std::vector<Point> through; ///< a trajectory of that portrait passes each
    FigureSpec figure;

    [[nodiscard]] bool spatial() const { return !series.empty() && !series.front().z.empty(); }
    [[nodiscard]] bool hasTimeAcross() const {
        return !series.empty() && !spatial() && series.front().x == timeId;
    }

    /// Whether time runs evenly across it. On a log scale of time, a curve is drawn as any other path is.
    [[nodiscard]] bool againstTime() const { return hasTimeAcross() && !isLogarithmic(0); }

    [[nodiscard]] bool isLogarithmic(std::size_t axis) const {
        return figure.axes[axis].logarithmic.value_or(logarithmic && axis == (spatial() ? 2U : 1U));
    }
    [[nodiscard]] bool hasLogScale() const {
        return isLogarithmic(0) || isLogarithmic(1) || isLogarithmic(2);
    }

    bool operator==(const ChartSpec&) const = default;
};

/// Colours for the left and the right edge of the scene.
struct Gradient {
    Rgb left;
    Rgb right;

    bool operator==(const Gradient&) const = default;
};

struct Trail {
    double length = 0;                ///< s; 0 for none, infinite for one that never fades
    std::vector<std::string> tracers; ///< ids of the points that leave one
    Stroke stroke = Stroke::Lines;
    std::optional<Gradient> colours;

    bool operator==(const Trail&) const = default;
};

enum class CopyShading : std::uint8_t { Spectrum, Sunset, GreyOnBlack };

/// How a run is looked at. Nothing here affects the numbers.
struct View {
    Trail trail;
    double strobe = 0; ///< s between the images of past positions; 0 for none
    std::optional<Rgb> paper;
    CopyShading copyShading = CopyShading::Spectrum;
    Camera camera;
    std::vector<std::string> hiddenLayers;
    std::vector<ChartSpec> charts;
    std::vector<std::string> presentedKeys; ///< those that keep a slider while presenting
    double speed = 1;                       ///< the description's `timeScale`s in a real second
    FigureSpec sceneFigure, fitFigure;      ///< for their exports

    static constexpr Range speedRange{0.05, 100};

    bool operator==(const View&) const = default;
};

} // namespace chaoslab
