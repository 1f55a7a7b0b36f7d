#pragma once

#include "core/model/study.hpp"
#include "core/model/view.hpp"

namespace chaoslab {

/// The scene, on a sheet.
struct SceneSpec {
    FigureSpec figure;

    bool operator==(const SceneSpec&) const = default;
};

/// A copy of its own, so that a sheet outlives the chart or the study that it was made from.
using SheetPanel = std::variant<SceneSpec, ChartSpec, Study>;

inline auto& figureOf(auto& panel) {
    return std::visit([](auto& each) -> auto& { return each.figure; }, panel);
}

/// Several figures on one page.
struct Sheet {
    std::vector<SheetPanel> panels; ///< row by row
    int columns = 0;                ///< 0 for as many as suit the page
    double time = 0;                ///< the moment of the run that its scenes and charts show
    FigureSpec figure;              ///< its page, title, letters and caption

    [[nodiscard]] bool showsRun() const {
        return !std::ranges::all_of(
            panels, [](const SheetPanel& panel) { return std::holds_alternative<Study>(panel); });
    }

    bool operator==(const Sheet&) const = default;
};

inline constexpr std::size_t mostSheets = 12;
inline constexpr std::size_t mostSheetPanels = 12;

} // namespace chaoslab
