#pragma once

#include "ui/charts/chart_view.hpp"
#include "ui/charts/cursor_marks.hpp"
#include "ui/widgets/overlay_widget.hpp"

#include <QPointer>

class QLabel;

namespace chaoslab::ui {

class ChartPanels;
class CursorOverlay;

/// Two moments of the run, marked on every flat chart at once.
class ChartCursors : public QObject {
    Q_OBJECT

public:
    ChartCursors(Lab& lab, ChartPanels& charts, QObject* parent);

    /// Puts the cursors on a chart, and their reading at the end of its parent's layout.
    void equip(ChartView* view);

    [[nodiscard]] bool isShown() const { return shown_; }
    void setShown(bool shown);

    [[nodiscard]] CursorSamples samples() const { return samples_; }
    void moveTo(std::size_t cursor, SampleIndex sample);

signals:
    void changed();
    void dismissed();

private:
    [[nodiscard]] QList<CursorOverlay*> overlaysOnDisplay();
    void placeAfresh();

    Lab& lab_;
    QList<QPointer<CursorOverlay>> overlays_;
    CursorSamples samples_{};
    bool shown_ = false;
};

/// The cursors on one chart, and the lines below it that say what they measure.
class CursorOverlay final : public OverlayWidget {
    Q_OBJECT

public:
    CursorOverlay(Lab& lab, ChartCursors& cursors, ChartView& view, QLabel& caption);

    [[nodiscard]] const ChartView& view() const { return view_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void follow();
    void placeHandles() override;
    void drag(std::size_t cursor, QPointF to, bool snapping);
    void hop(std::size_t cursor, int direction);
    [[nodiscard]] CursorMarks marks() const;

    Lab& lab_;
    ChartCursors& cursors_;
    ChartView& view_;
    QLabel& caption_;
    QRectF placedFor_; ///< the chart's area when the handles were placed
};

} // namespace chaoslab::ui
