#include "ui/theme/style_sheet.hpp"

#include "core/io/files.hpp"

#include <QRegularExpression>

namespace chaoslab::ui {

QString themedStyleSheet(const QString& resource, const Appearance& appearance) {
    const Theme& theme = appearance.theme;
    QString sheet = QString::fromUtf8(readFile(resource, 1));
    for (const auto& [name, colour] : {std::pair{"@window", theme.window},
                                       {"@panel", theme.panel},
                                       {"@border", theme.border},
                                       {"@hover", theme.hover},
                                       {"@text", theme.text},
                                       {"@quiet", theme.quiet},
                                       {"@disabled", theme.disabled},
                                       {"@accent", theme.accent},
                                       {"@onAccent", theme.onAccent},
                                       {"@error", theme.error},
                                       {"@softAccent", blend(theme.accent, theme.panel, 0.65)}}) {
        sheet.replace(name, colour.name());
    }
    // In halves, so that even lengths stay whole and a round handle keeps its radius.
    static const QRegularExpression scaled(QStringLiteral(R"(scaled\((-?\d+)\))"));
    for (QRegularExpressionMatch length; (length = scaled.match(sheet)).hasMatch();) {
        sheet.replace(length.captured(),
                      QString::number(length.captured(1).toInt() * int(2 * appearance.textScale) / 2) + "px");
    }
    return sheet;
}

} // namespace chaoslab::ui
