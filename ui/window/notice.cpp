#include "ui/window/notice.hpp"

#include "ui/theme/style.hpp"
#include "ui/theme/text_size.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/number_field.hpp"

#include <QAccessible>
#include <QEvent>
#include <QLabel>
#include <QToolButton>

namespace chaoslab::ui {

Notice::Notice(QWidget* over) : QFrame(over), text_(plainLabel("")), over_(over) {
    setObjectName("notice");
    setCursor(Qt::ArrowCursor);
    setAttribute(Qt::WA_NoMousePropagation);
    QToolButton* dismiss = flatButton("close", tr("Dismiss"), this);
    auto* layout =
        addBox<QHBoxLayout>(this, {.margins = {12, 8, 6, 8}, .widgets = {text_}, .stretched = text_});
    layout->addWidget(dismiss, 0, Qt::AlignTop);

    fade_.setSingleShot(true);
    fade_.setInterval(std::chrono::seconds(5));
    connect(&fade_, &QTimer::timeout, this, &QWidget::hide);
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    over->installEventFilter(this);
    over->window()->installEventFilter(this);
    hide();
}

void Notice::say(const QString& text, Duration duration) {
    constexpr qsizetype longest = 600;
    text_->setText(text.size() > longest ? text.left(longest) + u'…' : text);
    duration == Duration::Briefly ? fade_.start() : fade_.stop();
    show();
    raise();
    position();
    QAccessibleEvent alert(text_, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Notice::setOnWindowFoot(bool onFoot) {
    setParent(onFoot ? over_->window() : over_); // which hides it
}

void Notice::hideEvent(QHideEvent* /*event*/) {
    emit footCovered(0);
}

bool Notice::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        position();
    }
    return false;
}

void Notice::position() {
    const QSize room = parentWidget()->size();
    const int wide = std::min({room.width() - 32, textSized(parentWidget() == over_ ? 560 : 900),
                               fontMetrics().horizontalAdvance(text_->text()) + textSized(60)});
    const int high = heightForWidth(wide);
    setGeometry((room.width() - wide) / 2, room.height() - high - (parentWidget() == over_ ? 44 : 2), wide,
                high);
    if (parentWidget() != over_ && !isHidden()) {
        emit footCovered(high + 2);
    }
}

} // namespace chaoslab::ui
