#pragma once

#include "ui/charts/chart_view.hpp"
#include "ui/charts/cursor_marks.hpp"
#include "ui/widgets/overlay_widget.hpp"

#include <QPointer>

class QLabel;

namespace chaoslab::ui {

class ChartPanels;

/// Two moments of the run, marked on every flat chart at once.
class ChartCursors : public QObject {
    Q_OBJECT

public:
    ChartCursors(Lab& lab, ChartPanels& charts, QObject* parent);

    /// Puts the cursors on the chart in `holder`, and their reading at the end of its layout.
    void equip(QWidget* holder);

    [[nodiscard]] bool isShown() const { return shown_; }
    void setShown(bool shown);

    [[nodiscard]] CursorSamples samples() const { return samples_; }
    void moveTo(std::size_t cursor, SampleIndex sample);

signals:
    void changed();
    void dismissed();

private:
    [[nodiscard]] QList<ChartView*> viewsOnDisplay();
    void placeAfresh();

    Lab& lab_;
    QList<QPointer<ChartView>> views_;
    CursorSamples samples_{};
    bool shown_ = false;
};

/// The cursors on one chart, and the lines below it that say what they measure.
class CursorOverlay final : public OverlayWidget {
    Q_OBJECT

public:
    CursorOverlay(Lab& lab, ChartCursors& cursors, ChartView& view, QLabel& caption);

    /// Its chart with the cursors and their reading, for a picture.
    [[nodiscard]] std::unique_ptr<Figure> figure(const Appearance& appearance) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void follow();
    void placeHandles() override;
    void drag(std::size_t cursor, QPointF to, bool snapping);
    void hop(std::size_t cursor, int direction);
    [[nodiscard]] Plot plot() const { return {view_.chart().spec(), lab_.recording(), lab_.appearance()}; }
    [[nodiscard]] CursorMarks marks() const;

    Lab& lab_;
    ChartCursors& cursors_;
    ChartView& view_;
    QLabel& caption_;
    QRectF placedFor_; ///< the chart's area when the knobs were placed
};

} // namespace chaoslab::ui
