#pragma once

#include "ui/export/picture_style.hpp"

#include <QWidget>

namespace chaoslab::ui {

class FigureEditor;
class Lab;

/// Shows the file that an export would write, scaled to fit, and lets its parts be edited.
class FigurePreview : public QWidget {
    Q_OBJECT

public:
    explicit FigurePreview(Lab& lab);

    /// Draws it as the file would have it. Only a picture of many millions of pixels is drawn with fewer.
    /// Throws WorkError.
    void draw(Figure& figure, const Recording& recording, const FigureSize& size, FigureFormat format);

    [[nodiscard]] const QImage& image() const { return image_; }
    [[nodiscard]] const FigureLayout& figureLayout() const { return layout_; }
    [[nodiscard]] FigureEditor& editor() const { return *editor_; }

    /// Where a point of the figure is on display.
    [[nodiscard]] QPointF placeOf(QPointF inFigure) const { return toView().map(inFigure); }

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return {240, 160}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QRectF page() const;
    [[nodiscard]] QTransform toView() const;

    Lab& lab_;
    FigureEditor* editor_;
    QImage image_;
    QImage scaled_; ///< for the screen
    FigureSize size_;
    FigureLayout layout_;
};

} // namespace chaoslab::ui
