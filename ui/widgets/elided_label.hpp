#pragma once

#include <QLabel>
#include <QPainter>

namespace chaoslab::ui {

/// A title in plain text. It gives way, first by shrinking large type and then with an ellipsis, so that a
/// long one cannot widen what it heads.
class ElidedLabel final : public QLabel {
public:
    explicit ElidedLabel(QWidget* parent) : QLabel(parent) {
        setTextFormat(Qt::PlainText);
        setProperty("role", "title");
    }

    [[nodiscard]] QSize minimumSizeHint() const override { return {30, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const int room = contentsRect().width();
        QFont type = font();
        const int usual = fontInfo().pixelSize();
        constexpr int smallest = 13; // px
        for (int size = usual - 1;
             size >= std::max(smallest, usual * 2 / 3) && QFontMetrics(type).horizontalAdvance(text()) > room;
             --size) {
            type.setPixelSize(size);
        }
        QPainter painter(this);
        painter.setFont(type);
        painter.drawText(contentsRect(), Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(text(), Qt::ElideRight, room));
    }
};

} // namespace chaoslab::ui
