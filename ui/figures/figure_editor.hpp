#pragma once

#include "ui/figures/figure_access.hpp"

#include <QCursor>
#include <QObject>
#include <QTransform>

class QMenu;

namespace chaoslab::ui {

class PartForm;
struct PartForms;

/// Lets the user edit the figure that a widget shows: a double click on a part opens its form, and a drag
/// moves a note or the tip of an arrow.
class FigureEditor : public QObject {
    Q_OBJECT

public:
    /// `layout` gives that of the figure as the view last painted it.
    FigureEditor(Lab& lab, QWidget& view, std::function<const FigureLayout&()> layout);

    /// Without an access, nothing can be edited.
    void setAccess(FigureAccess access) { access_ = std::move(access); }

    /// From the view to the figure, if they differ.
    void setTransform(const QTransform& toFigure) { toFigure_ = toFigure; }

    /// With all that can be edited or added. A note goes where the view was last clicked for a menu. On a
    /// live view, the switches that only an export heeds are left out.
    void fillMenu(QMenu& menu, bool forExport);

    void edit(const FigurePart& part);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Drag {
        FigurePart part;
        Mapping mapping;
        QPointF offset; ///< from the pointer to what it holds
        QPointF pressed;
        bool moving = false;
    };

    void fillMenuOf(QMenu& menu, PanelIndex panel, bool forExport);
    void addNote(PanelIndex panel, std::optional<QPointF> at, bool withArrow);
    [[nodiscard]] PartForms forms(PanelIndex panel) const;
    [[nodiscard]] FigurePart partLike(FigurePart::Kind kind, std::size_t index, PanelIndex panel) const;
    [[nodiscard]] const PaintedPlot* plotOf(PanelIndex panel, std::size_t number) const;
    void open(PartForm* form, PanelIndex panel);
    bool press(QPointF at);
    void dragTo(QPointF at);
    void release();

    Lab& lab_;
    QWidget& view_;
    std::function<const FigureLayout&()> layout_;
    FigureAccess access_;
    QTransform toFigure_;
    std::optional<QPointF> menuAt_;
    std::optional<Drag> drag_;
    std::optional<QCursor> usualCursor_; ///< while the pointer is on a part
};

} // namespace chaoslab::ui
