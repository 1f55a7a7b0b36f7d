#include "ui/window/window_figure.hpp"

#include "core/io/sources.hpp"
#include "ui/theme/style.hpp"
#include "ui/window/docks.hpp"
#include "ui/window/main_window.hpp"

#include <QApplication>
#include <QPainter>
#include <QPointer>

namespace chaoslab::ui {
namespace {

void paintFitted(QPainter& painter, QSizeF size, QWidget& widget) {
    const double scale = std::min(size.width() / widget.width(), size.height() / widget.height());
    painter.save();
    painter.fillRect(QRectF({}, size), widget.palette().window());
    painter.translate((size.width() - scale * widget.width()) / 2,
                      (size.height() - scale * widget.height()) / 2);
    painter.scale(scale, scale);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const ExportingWidgets exporting;
    widget.render(&painter);
    painter.restore();
}

class WidgetFigure final : public Figure {
public:
    explicit WidgetFigure(QWidget& widget) : widget_(&widget) {}

    void paint(QPainter& painter, QSizeF size, const Recording& /*recording*/, Medium /*medium*/) override {
        if (widget_) {
            paintFitted(painter, size, *widget_);
        }
    }

private:
    QPointer<QWidget> widget_;
};

class WindowFigure final : public Figure {
public:
    WindowFigure(Appearance appearance, QByteArray layout, QSize size)
        : appearance_(std::move(appearance)), layout_(std::move(layout)), size_(size) {}

    void paint(QPainter& painter, QSizeF size, const Recording& recording, Medium /*medium*/) override {
        if (!lab_ || lab_->scenario() != recording.scenario()) {
            open(recording.scenario(), size);
        }
        lab_->player().seek(recording.time());
        lab_->player().settle();
        QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        paintFitted(painter, size, *window_);
    }

private:
    void open(const Scenario& scenario, QSizeF picture) {
        if (qApp->styleSheet().isEmpty()) {
            applyTheme(appearance_.theme);
        }
        window_.reset();
        lab_ = std::make_unique<Lab>(Origin{{}, presetLike(scenario), scenario}, appearance_);
        window_ = std::make_unique<MainWindow>(*lab_);
        window_->setAttribute(Qt::WA_DontShowOnScreen);
        window_->setAttribute(Qt::WA_QuitOnClose, false);
        const double enlargement =
            std::max({1.0, 1180 / picture.width(), 720 / picture.height()}); // room for everything
        window_->resize(size_.isValid() ? size_ : (picture * enlargement).toSize().boundedTo({4000, 4000}));
        window_->docks().restoreLayout(layout_);
        for (Panel* dock : window_->docks().panels()) {
            dock->setVisible(!dock->isHidden() && !dock->isFloating()); // it would appear on the real screen
        }
        window_->show();
    }

    static std::string presetLike(const Scenario& scenario) {
        for (const Preset& preset : presetsOf(*scenario.run.system)) {
            if (preset.scenario.title == scenario.title) {
                return preset.id;
            }
        }
        return {};
    }

    Appearance appearance_;
    QByteArray layout_;
    QSize size_;
    std::unique_ptr<Lab> lab_;
    std::unique_ptr<MainWindow> window_;
};

} // namespace

std::unique_ptr<Figure> makeWidgetFigure(QWidget& widget) {
    return std::make_unique<WidgetFigure>(widget);
}

std::unique_ptr<Figure> makeWindowFigure(const Appearance& appearance, const QByteArray& layout, QSize size) {
    return std::make_unique<WindowFigure>(appearance, layout, size);
}

} // namespace chaoslab::ui
