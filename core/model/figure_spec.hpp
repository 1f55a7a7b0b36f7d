#pragma once

#include "core/math/geometry.hpp"
#include "core/math/units.hpp"

#include <array>

// What the user has chosen for a figure, be it a scene, a chart, a study, a fit or a sheet. Whatever is unset
// is left to the program. Texts may hold mathematics between dollar signs.

namespace chaoslab {

enum class PageUnit : std::uint8_t { Pixel, Centimetre, Millimetre, Inch, Point };

struct PageSize {
    double width = 0;
    double height = 0;
    PageUnit unit = PageUnit::Pixel;

    bool operator==(const PageSize&) const = default;
};

enum class PageTheme : std::uint8_t { Light, Dark, HighContrast, Print };

struct Page {
    std::optional<PageSize> size;
    std::optional<double> dpi;
    std::optional<double> fontSize; ///< pt
    std::optional<PageTheme> theme;
    std::optional<AngleUnit> angles;

    bool operator==(const Page&) const = default;
};

enum class TickChoice : std::uint8_t { Automatic, Decimal, Pi };

struct AxisSpec {
    std::optional<std::string> label;
    std::optional<Range> range; ///< in the quantity's own unit
    std::optional<bool> logarithmic;
    TickChoice ticks = TickChoice::Automatic;

    bool operator==(const AxisSpec&) const = default;
};

enum class LegendPlace : std::uint8_t { Above, TopLeft, TopRight, BottomLeft, BottomRight, None };

struct LegendName {
    std::string of;   ///< the program's own words for the entry, or its number from 1
    std::string text; ///< empty to leave the entry out

    bool operator==(const LegendName&) const = default;
};

enum class TheoryKind : std::uint8_t { Curve, HorizontalLine, VerticalLine };

struct TheoryLine {
    TheoryKind kind = TheoryKind::Curve;
    std::string formula; ///< in SI units and radians
    std::string label;

    bool operator==(const TheoryLine&) const = default;
};

/// Words, an arrow or both, pinned to the data.
struct FigureNote {
    Point at;
    std::string text;
    std::optional<Point> tip;
    std::size_t panel = 0; ///< of a study that has several

    bool operator==(const FigureNote&) const = default;
};

/// What a figure shows unless it is told not to.
enum class FigureExtra : std::uint8_t { Clock, Energy, Readouts, Scale, Trail, Findings, Grid };

inline constexpr std::size_t mostFigureMarks = 50;     ///< of theory lines, of notes and of legend names
inline constexpr std::size_t longestFigureText = 1000; ///< bytes

struct FigureSpec {
    Page page;
    std::optional<std::string> title;
    std::array<AxisSpec, 3> axes; ///< the third is a map's colours, or the upright one in 3-D
    LegendPlace legend = LegendPlace::Above;
    std::vector<LegendName> legendNames;
    std::vector<TheoryLine> theory;
    std::vector<FigureNote> notes;
    std::vector<FigureExtra> hidden; ///< sorted
    bool caption = false;
    bool symbols = false;        ///< whether a scene names its masses, lengths and angles
    std::optional<bool> letters; ///< whether panels are lettered, as a sheet's usually are

    [[nodiscard]] bool shows(FigureExtra extra) const { return std::ranges::count(hidden, extra) == 0; }

    void setShown(FigureExtra extra, bool shown) {
        std::erase(hidden, extra);
        if (!shown) {
            hidden.insert(std::ranges::lower_bound(hidden, extra), extra);
        }
    }

    bool operator==(const FigureSpec&) const = default;
};

} // namespace chaoslab
