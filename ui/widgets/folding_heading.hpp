#pragma once

#include "ui/theme/style.hpp"

#include <QToolButton>

namespace chaoslab::ui {

/// A heading with an arrow, which is checked while what stands below it is shown.
inline QToolButton* foldingHeading(const QString& text, bool open, QWidget* parent) {
    QToolButton* heading = flatButton(open ? "unfolded" : "folded", text, parent);
    heading->setText(text);
    heading->setToolTip({});
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->setCheckable(true);
    heading->setChecked(open);
    heading->setFont(demiBold(heading->font()));
    QObject::connect(heading, &QToolButton::toggled, heading,
                     [heading](bool on) { heading->setIcon(themedIcon(on ? "unfolded" : "folded")); });
    return heading;
}

} // namespace chaoslab::ui
