#pragma once

#include "core/figures/figure_subject.hpp"
#include "ui/plot/figure.hpp"

#include <QCoreApplication>

#include <functional>

namespace chaoslab::ui {

class Lab;

/// A choice of a figure that is on or off.
struct FigureSwitch {
    QString label;
    std::function<bool(const FigureSpec&)> isOn;
    std::function<void(FigureSpec&, bool)> set;
};

/// Where in the document the specification of a figure is kept. Only a sheet heeds the panel.
struct FigureAccess {
    Q_DECLARE_TR_FUNCTIONS(FigureAccess)

public:
    std::function<FigureSpec(PanelIndex)> spec;
    std::function<void(PanelIndex, const FigureSpec&)> change; ///< as one step of undo
    std::function<FigureSubject(PanelIndex)> subject;
    std::function<std::size_t()> panelCount; ///< empty unless it is a sheet

    static FigureAccess ofScene(Lab& lab);
    static FigureAccess ofChart(Lab& lab, const std::function<std::size_t()>& index);

    /// The name of that step.
    static QString stepName() { return tr("Edit the figure"); }

    [[nodiscard]] std::vector<FigureSwitch> switches(PanelIndex panel) const;
};

} // namespace chaoslab::ui
