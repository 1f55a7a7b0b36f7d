#include "tests/support/markdown.hpp"

#include "core/io/files.hpp"
#include "tests/support/places.hpp"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

namespace chaoslab::test {

QStringList markdownFiles() {
    QStringList files{"README.md"};
    for (QDirIterator page(sourcePath("docs"), {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
         page.hasNext();) {
        files.append(QDir(sourcePath({})).relativeFilePath(page.next()));
    }
    files.sort();
    return files;
}

void addMarkdownFiles() {
    QTest::addColumn<QString>("file");
    for (const QString& file : markdownFiles()) {
        QTest::newRow(qPrintable(file)) << file;
    }
}

MarkdownFile readMarkdown(const QString& file) {
    static const QRegularExpression fenceOrSpan(R"(^( *)```(\w*)\n(.*?)^\1```$|`([^`]+)`)",
                                                QRegularExpression::MultilineOption |
                                                    QRegularExpression::DotMatchesEverythingOption);
    const QString text = QString::fromUtf8(readFile(sourcePath(file), 1));
    MarkdownFile read{text, {}};
    for (const QRegularExpressionMatch& match : fenceOrSpan.globalMatch(text)) {
        if (match.hasCaptured(4)) {
            read.code.append({"span", match.captured(4).simplified()});
        } else {
            const QString indent = match.captured(1);
            read.code.append(
                {match.captured(2), QString('\n' + match.captured(3)).replace('\n' + indent, "\n").mid(1)});
            read.prose.remove(match.captured());
        }
    }
    return read;
}

} // namespace chaoslab::test
