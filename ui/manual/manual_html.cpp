#include "ui/manual/manual_html.hpp"

#include "ui/manual/manual_pages.hpp"

#include <QTextDocument>
#include <QTextList>
#include <QTextTable>

#include <cmath>
#include <numeric>

namespace chaoslab::ui {
namespace {

QString element(const QString& name, const QString& content, const QString& attributes = {}) {
    return '<' + name + ' ' + attributes + '>' + content + "</" + name + '>';
}

QString attribute(const QString& name, const QString& value) {
    return name + "=\"" + value.toHtmlEscaped() + "\" ";
}

/// Only a table can have a padded ground in Qt's HTML.
QString boxOf(const QString& kind, const QString& content) {
    return element("table", element("tr", element("td", content, attribute("class", kind))),
                   "width='100%' cellspacing='0'");
}

bool isCode(const QTextBlock& block) {
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

/// In percent. Left to itself, Qt gives a column of flags as much room as a column of sentences.
QList<double> columnShares(const QTextTable& table) {
    QList<double> shares;
    for (int column = 0; column < table.columns(); ++column) {
        int longest = 0;
        for (int row = 0; row < table.rows(); ++row) {
            const QTextTableCell cell = table.cellAt(row, column);
            longest = std::max(longest, cell.lastPosition() - cell.firstPosition());
        }
        shares.append(std::pow(longest + 3, 0.7)); // long texts wrap better than short ones
    }
    const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
    for (double& share : shares) {
        share *= 100 / total;
    }
    return shares;
}

class HtmlWriter {
public:
    explicit HtmlWriter(QUrl address) : address_(std::move(address)) {}

    QString write(const QTextDocument& page) {
        for (QTextFrame::iterator item = page.rootFrame()->begin(); !item.atEnd(); ++item) {
            if (const auto* table = qobject_cast<QTextTable*>(item.currentFrame())) {
                closeLists(0);
                addTable(*table);
            } else {
                addBlock(item.currentBlock());
            }
        }
        closeLists(0);
        return html_;
    }

private:
    [[nodiscard]] QString span(const QTextFragment& fragment) const {
        const QTextCharFormat format = fragment.charFormat();
        if (format.isImageFormat()) {
            const QUrl picture = address_.resolved(format.toImageFormat().name());
            const QString caption = format.stringProperty(QTextFormat::ImageAltText).toHtmlEscaped();
            return "<img " + attribute("src", picture.toString()) + "><br>" +
                   element("span", caption, "class='caption'");
        }
        QString text = fragment.text().toHtmlEscaped();
        if (format.fontFixedPitch()) {
            text = element("code", text);
        }
        if (format.fontItalic()) {
            text = element("i", text);
        }
        if (format.fontWeight() > QFont::Normal) {
            text = element("b", text);
        }
        if (!format.anchorHref().isEmpty()) {
            const QUrl target = address_.resolved(format.anchorHref());
            if (target.scheme() == "https" || !manualFile(target).isEmpty()) {
                text = element("a", text, attribute("href", target.toString()));
            }
        }
        return text;
    }

    [[nodiscard]] QString spans(const QTextBlock& block) const {
        QString html;
        for (QTextBlock::iterator part = block.begin(); !part.atEnd(); ++part) {
            html += span(part.fragment());
        }
        return html;
    }

    /// After a block of code, Qt begins the first cell with an empty block.
    [[nodiscard]] QString spans(const QTextTableCell& cell) const {
        return spans(cell.lastCursorPosition().block());
    }

    void addBlock(const QTextBlock& block) {
        const QTextBlockFormat format = block.blockFormat();
        if (isCode(block)) {
            addLineOfCode(block);
        } else if (block.textList()) {
            addItem(block);
        } else if (!block.text().isEmpty()) {
            closeLists(format.indent());
            if (format.headingLevel() > 0) {
                html_ += element(
                    'h' + QString::number(format.headingLevel()),
                    element("a", block.text().toHtmlEscaped(), attribute("name", anchorOf(block.text()))));
            } else if (format.hasProperty(QTextFormat::BlockQuoteLevel)) {
                html_ += boxOf("quote", spans(block));
            } else {
                const bool picture = block.text().startsWith(QChar::ObjectReplacementCharacter);
                html_ += element("p", spans(block), picture ? "class='picture' align='center'" : "");
            }
        }
    }

    void addLineOfCode(const QTextBlock& line) {
        code_.append(line.text().toHtmlEscaped());
        if (!isCode(line.next())) {
            closeLists(line.blockFormat().indent());
            html_ += boxOf("code", element("pre", std::exchange(code_, {}).join('\n')));
        }
    }

    void addItem(const QTextBlock& item) {
        const QTextListFormat list = item.textList()->format();
        const bool first = item.textList()->itemNumber(item) == 0;
        closeLists(list.indent() - (first ? 1 : 0));
        if (first) {
            openLists_.append(list.style() == QTextListFormat::ListDecimal ? "ol" : "ul");
            html_ += '<' + openLists_.back() + '>';
        }
        html_ += element("li", spans(item));
    }

    void closeLists(qsizetype keep) {
        while (openLists_.size() > keep) {
            html_ += "</" + openLists_.takeLast() + '>';
        }
    }

    void addTable(const QTextTable& table) {
        const QList<double> shares = columnShares(table);
        QString rows;
        for (int row = 0; row < table.rows(); ++row) {
            QString cells;
            bool blank = true;
            for (int column = 0; column < table.columns(); ++column) {
                // Qt joins empty cells to the one before them.
                const QTextTableCell cell = table.cellAt(row, column);
                const QString text = cell.column() == column ? spans(cell) : "";
                cells += element("td", text,
                                 attribute("class", row == 0 ? "head" : "cell") +
                                     attribute("width", QString::number(shares[column], 'f', 1) + '%'));
                blank = blank && text.isEmpty();
            }
            rows += blank ? QString() : element("tr", cells);
        }
        // At the full width, the rounding of its columns could make the page scroll sideways.
        html_ += element("table", rows, "width='99.5%' cellspacing='0' class='grid'");
    }

    QUrl address_;
    QString html_;
    QStringList openLists_;
    QStringList code_;
};

} // namespace

QString manualHtml(const QUrl& address) {
    return HtmlWriter(address).write(*parsedPage(address));
}

} // namespace chaoslab::ui
