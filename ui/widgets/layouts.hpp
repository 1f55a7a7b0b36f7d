#pragma once

#include <QBoxLayout>

namespace chaoslab::ui {

struct BoxLayout {
    QMargins margins;
    int spacing = -1; ///< −1 is the style's own
    QWidgetList widgets;
    const QWidget* stretched = nullptr; ///< the one that takes the spare room
};

/// Lays `parent` out as a QHBoxLayout or a QVBoxLayout.
template <class Box>
Box* addBox(QWidget* parent, const BoxLayout& layout) {
    auto* box = new Box(parent);
    box->setContentsMargins(layout.margins);
    box->setSpacing(layout.spacing);
    for (QWidget* widget : layout.widgets) {
        box->addWidget(widget, widget == layout.stretched ? 1 : 0);
    }
    return box;
}

} // namespace chaoslab::ui
