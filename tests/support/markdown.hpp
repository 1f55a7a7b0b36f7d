#pragma once

#include <QStringList>

namespace chaoslab::test {

/// A fenced block, or a span between backticks, which has the language "span".
struct MarkdownCode {
    QString language;
    QString text;
};

struct MarkdownFile {
    QString prose;            ///< all but the fenced blocks
    QList<MarkdownCode> code; ///< in the order of the file
};

/// The README and the pages of the manual, from the top of the source tree, sorted.
QStringList markdownFiles();

/// A column `file` for a Qt Test, with a row for each of those.
void addMarkdownFiles();

MarkdownFile readMarkdown(const QString& file);

} // namespace chaoslab::test
