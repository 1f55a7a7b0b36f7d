#pragma once

#include <QPainterPath>
#include <QWidget>

namespace chaoslab::ui {

class Lab;

/// Glass over its parent, to draw on. The marks are no part of the document.
class PenLayer : public QWidget {
    Q_OBJECT

public:
    PenLayer(const Lab& lab, QWidget* parent);

    /// While it is not drawing, its marks stay and the pointer reaches what lies under them.
    void setDrawing(bool drawing);
    void erase();
    [[nodiscard]] bool hasMarks() const { return !marks_.isEmpty(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    const Lab& lab_;
    QPainterPath marks_;
    bool drawing_ = false;
};

} // namespace chaoslab::ui
