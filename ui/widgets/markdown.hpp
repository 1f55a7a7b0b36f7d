#pragma once

#include <QColor>
#include <QList>
#include <QString>

class QTextDocument;

namespace chaoslab::ui {

/// A stretch of Markdown under a heading in plain text. Either may be empty, and either may hold mathematics.
struct MarkdownSection {
    QString heading;
    QString markdown;
    QColor ground;      ///< if valid, the section stands in a box of this colour
    bool runIn = false; ///< the heading begins the first line, to save room

    bool operator==(const MarkdownSection&) const = default;
};

/// Of a section, in characters. Qt takes minutes to lay out the megabytes that a file may hold.
inline constexpr qsizetype longestMarkdown = 50'000;
inline constexpr int markdownGap = 7; ///< between paragraphs, in pixels

/// Replaces what the document holds, and returns the position of the last section. The Markdown may come from
/// a stranger's file, and so is only ever text: no HTML is read, no image is loaded, and a link leads
/// nowhere.
int writeSections(QTextDocument& document, const QList<MarkdownSection>& sections);

} // namespace chaoslab::ui
