#include "ui/widgets/panel.hpp"

#include "ui/theme/style.hpp"
#include "ui/widgets/elided_label.hpp"
#include "ui/widgets/layouts.hpp"

#include <QApplication>
#include <QMouseEvent>
#include <QToolButton>
#include <QWindow>

namespace chaoslab::ui {
namespace {

/// Under Wayland only the compositor can move a window, so Qt's own dragging leaves a floating dock stuck.
class PanelTitleBar : public QFrame {
public:
    explicit PanelTitleBar(QDockWidget& panel) : QFrame(&panel), panel_(panel) {}

protected:
    void mousePressEvent(QMouseEvent* event) override {
        pressedAt_ = event->pos();
        dragsWindow_ = event->button() == Qt::LeftButton && panel_.isFloating() &&
                       QGuiApplication::platformName().startsWith("wayland");
        event->setAccepted(dragsWindow_);
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        event->setAccepted(dragsWindow_);
        if (dragsWindow_ &&
            (event->pos() - pressedAt_).manhattanLength() > QApplication::startDragDistance()) {
            dragsWindow_ = false;
            panel_.windowHandle()->startSystemMove();
        }
    }

    void mouseDoubleClickEvent(QMouseEvent* event) override {
        dragsWindow_ = false;
        event->ignore(); // which docks it
    }

private:
    QDockWidget& panel_;
    QPoint pressedAt_;
    bool dragsWindow_ = false;
};

} // namespace

Panel::Panel(const QString& name, const QString& title, QWidget* parent) : QDockWidget(parent) {
    setObjectName(name);
    auto* bar = new PanelTitleBar(*this);
    bar->setObjectName("panelTitle");
    title_ = new ElidedLabel(bar);
    QToolButton* closeButton = flatButton("close", tr("Close"), bar);
    connect(closeButton, &QToolButton::clicked, this, &QWidget::close);

    titleRow_ = addBox<QHBoxLayout>(
        bar, {.margins = {12, 6, 6, 2}, .spacing = 2, .widgets = {title_, closeButton}, .stretched = title_});
    setTitleBarWidget(bar);
    setTitle(title);
}

void Panel::setTitle(const QString& title) {
    title_->setText(title);
    setWindowTitle(QString(title).replace('&', "&&")); // its tab would take & for a shortcut
}

void Panel::setContent(QWidget* content) {
    auto* body = new QFrame(this);
    body->setObjectName("panelBody");
    addBox<QVBoxLayout>(body, {.margins = {2, 0, 2, 3}, .widgets = {content}});
    setWidget(body);
}

void Panel::addToTitleBar(QWidget* widget) {
    titleRow_->insertWidget(titleRow_->count() - 1, widget);
}

void Panel::closeEvent(QCloseEvent* event) {
    QDockWidget::closeEvent(event);
    emit dismissed();
}

} // namespace chaoslab::ui
