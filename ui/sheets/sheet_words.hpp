#pragma once

#include "ui/sheets/sheet_figure.hpp"

namespace chaoslab::ui {

/// The program's titles for a sheet.
struct SheetTitles {
    QString whole;
    std::vector<std::optional<QString>> panels; ///< nothing where a panel has its usual one
};

/// On a sheet of like studies, what their titles share is said once, and each panel says what sets it apart.
SheetTitles sheetTitles(const Sheet& sheet, const SheetPlotList& plots, const System& system,
                        AngleUnit angles);

/// The caveats and the captions of the panels. A sentence is said once, after the letters of the panels that
/// it is about, unless it is about them all.
FigureWords gatheredWords(std::span<const FigureLayout* const> panels);

} // namespace chaoslab::ui
