#pragma once

#include <QLabel>
#include <QPainter>

namespace chaoslab {

/// A title in plain text. It gives way with an ellipsis, so that a long one cannot widen what it heads.
class ElidedLabel final : public QLabel {
public:
    explicit ElidedLabel(QWidget* parent) : QLabel(parent) {
        setTextFormat(Qt::PlainText);
        setProperty("role", "title");
    }

    [[nodiscard]] QSize minimumSizeHint() const override { return {30, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter(this).drawText(contentsRect(), Qt::AlignVCenter,
                                fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
    }
};

} // namespace chaoslab
