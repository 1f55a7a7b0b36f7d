#pragma once

#include "core/text/text.hpp"
#include "ui/theme/theme.hpp"

#include <QFont>
#include <QIcon>

class QToolButton;
class QWidget;

namespace chaoslab::ui {

/// Gives the whole application the theme's palette and style sheet, and its font.
void applyTheme(const Theme& theme);

/// An icon from resources/icons that takes its colour from the palette whenever it is drawn.
QIcon themedIcon(const QString& name, bool onAccent = false);

/// A small borderless button with an icon; `purpose` is its tooltip and accessible name.
QToolButton* flatButton(const QString& icon, const QString& purpose, QWidget* parent);

inline QFont demiBold(QFont font) {
    font.setWeight(QFont::DemiBold);
    return font;
}

inline QFont withPixelSize(QFont font, double pixels) {
    font.setPixelSize(qRound(pixels));
    return font;
}

inline QString toQString(const std::string& text) {
    return QString::fromStdString(text);
}

inline QString toQString(const Text& text) {
    return QString::fromStdString(text.str());
}

/// A tooltip that wraps, and that shows `text` as it is even if it looks like markup.
QString plainTooltip(const QString& text);

/// A style sheet from the resources, with its @colours and scaled(lengths) filled in.
QString themedStyleSheet(const QString& resource, const Appearance& appearance);

} // namespace chaoslab::ui
