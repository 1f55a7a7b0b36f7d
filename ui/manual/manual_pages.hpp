#pragma once

#include <QList>
#include <QUrl>

#include <memory>

class QTextDocument;

// The manual is the folder docs/, compiled into the program.

namespace chaoslab::ui {

/// The address of a place such as "window.md#time", given from the top of docs/.
QUrl manualAddress(const QString& place = QStringLiteral("README.md"));

/// The resource that holds a page or a picture; empty if the address is not in the manual.
QString manualFile(const QUrl& address);

/// Empty if there is no such page.
std::unique_ptr<QTextDocument> parsedPage(const QUrl& address);

/// What follows the # in a link to a heading, by the rule that GitHub has for the same files.
QString anchorOf(const QString& heading);

struct ManualEntry {
    QString part;
    QString title;
    QUrl address;
};

/// The pages that docs/README.md lists: each link that begins an item of a list, under the heading above it.
QList<ManualEntry> manualContents();

} // namespace chaoslab::ui
