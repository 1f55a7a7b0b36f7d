#pragma once

#include <QUrl>

namespace chaoslab::ui {

/// A page as the HTML that resources/theme/manual.css styles. Qt's Markdown by itself takes no style sheet,
/// and gives its headings no anchors. A link to a file of the source tree becomes its words.
QString manualHtml(const QUrl& address);

} // namespace chaoslab::ui
