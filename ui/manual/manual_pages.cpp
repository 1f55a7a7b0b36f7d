#include "ui/manual/manual_pages.hpp"

#include "core/io/files.hpp"

#include <QFileInfo>
#include <QTextBlock>
#include <QTextDocument>

namespace chaoslab::ui {

QUrl manualAddress(const QString& place) {
    return {"qrc:/manual/" + place};
}

QString manualFile(const QUrl& address) {
    const QString file = ':' + address.path();
    return address.scheme() == "qrc" && file.startsWith(":/manual/") && QFileInfo(file).isFile() ? file
                                                                                                 : QString();
}

std::unique_ptr<QTextDocument> parsedPage(const QUrl& address) {
    auto page = std::make_unique<QTextDocument>();
    if (const QString file = manualFile(address); file.endsWith(".md")) {
        page->setMarkdown(QString::fromUtf8(readFile(file, 1)),
                          {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    }
    return page;
}

QString anchorOf(const QString& heading) {
    return heading.toLower().replace(' ', '-').removeIf([](QChar character) {
        return !character.isLetterOrNumber() && character != '-' && character != '_';
    });
}

QList<ManualEntry> manualContents() {
    const std::unique_ptr<QTextDocument> page = parsedPage(manualAddress());
    QList<ManualEntry> entries;
    QString part;
    for (QTextBlock block = page->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0) {
            part = block.text();
        } else if (block.textList() && !block.text().isEmpty()) {
            const QTextFragment first = block.begin().fragment();
            if (const QString link = first.charFormat().anchorHref(); !link.isEmpty()) {
                entries.append({part, first.text(), manualAddress(link)});
            }
        }
    }
    return entries;
}

} // namespace chaoslab::ui
