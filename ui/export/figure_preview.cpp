#include "ui/export/figure_preview.hpp"

#include "ui/figures/figure_editor.hpp"
#include "ui/lab/lab.hpp"
#include "ui/theme/text_size.hpp"

#include <QPainter>

namespace chaoslab::ui {

FigurePreview::FigurePreview(Lab& lab)
    : lab_(lab), editor_(new FigureEditor(lab, *this, [this]() -> const FigureLayout& { return layout_; })) {
    setAccessibleName(tr("Preview"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QSize FigurePreview::sizeHint() const {
    return QSize(660, 470) * 100 / textSized(100); // large type needs the room
}

void FigurePreview::draw(Figure& figure, const Recording& recording, const FigureSize& size,
                         FigureFormat format) {
    constexpr double mostPixels = 10e6;
    size_ = size;
    if (isVector(format)) { // it has no pixels of its own
        size_.pixels = size.layout
                           .scaled(2 * devicePixelRatio() * QSizeF(sizeHint()).expandedTo(this->size()),
                                   Qt::KeepAspectRatio)
                           .toSize();
    }
    const double excess = double(size_.pixels.width()) * size_.pixels.height() / mostPixels;
    size_.pixels = (size_.pixels / std::sqrt(std::max(excess, 1.0))).expandedTo({1, 1});
    image_ = size_.image(figure, recording, isVector(format) ? Medium::Vector : Medium::Raster);
    layout_ = figure.layout();
    resizeEvent(nullptr);
    update();
}

QRectF FigurePreview::page() const {
    const QSize sides = image_.size().scaled(size() - QSize(2, 2), Qt::KeepAspectRatio).expandedTo({1, 1});
    return QRect(QPoint(width() - sides.width(), height() - sides.height()) / 2, sides);
}

QTransform FigurePreview::toView() const {
    const double factor = page().width() / size_.layout.width();
    return QTransform::fromTranslate(page().left(), page().top())
        .scale(factor, factor)
        .translate(size_.margin, size_.margin);
}

void FigurePreview::resizeEvent(QResizeEvent* /*event*/) {
    if (!image_.isNull()) {
        scaled_ = image_.scaled((page().size() * devicePixelRatio()).toSize(), Qt::IgnoreAspectRatio,
                                Qt::SmoothTransformation);
        editor_->setTransform(toView().inverted());
    }
}

void FigurePreview::paintEvent(QPaintEvent* /*event*/) {
    if (!image_.isNull()) {
        QPainter painter(this);
        painter.fillRect(page().adjusted(-1, -1, 1, 1), lab_.appearance().theme.disabled);
        painter.drawImage(page(), scaled_);
    }
}

} // namespace chaoslab::ui
