#include "ui/lessons/page_flow.hpp"

#include "ui/export/vector_picture.hpp"
#include "ui/theme/paper.hpp"
#include "ui/theme/style.hpp"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QTextBlock>

namespace chaoslab::ui {
namespace {

/// Text is laid out this much larger than it is printed, since Qt rounds sizes of type to whole units.
constexpr double textFineness = 2;

/// The heights at which a line of the document ends, and then its own height.
std::vector<double> lineEndsOf(const QTextDocument& document) {
    std::vector<double> ends;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const double top = document.documentLayout()->blockBoundingRect(block).top();
        for (int i = 0; i < block.layout()->lineCount(); ++i) {
            ends.push_back(top + block.layout()->lineAt(i).rect().bottom());
        }
    }
    ends.push_back(document.size().height());
    return ends;
}

} // namespace

PageFlow::PageFlow(QSizeF page, QString foot)
    : page_(page), body_(QRectF({}, page).adjusted(52, 48, -52, -56)), foot_(std::move(foot)),
      font_(withPixelSize(paperFont(), 10 * textFineness)) {}

void PageFlow::add(double height, Paint paint) {
    blocks_.push_back({height, std::move(paint)});
}

/// A long text is cut between its lines, into blocks of half a page.
void PageFlow::addText(const QList<MarkdownSection>& sections) {
    const auto document = std::make_shared<QTextDocument>();
    document->setDefaultFont(font_);
    document->setDocumentMargin(0);
    document->setUseDesignMetrics(true);
    writeSections(*document, sections);
    document->setTextWidth(width() * textFineness);
    const std::vector<double> ends = lineEndsOf(*document);
    double from = 0;
    for (const double& end : ends) {
        if (&end != &ends.back() && end - from < body_.height() * textFineness / 2) {
            continue;
        }
        const QRectF part(0, from, document->textWidth(), end - from);
        add(part.height() / textFineness, [document, part](QPainter& painter, const QRectF& place) {
            painter.translate(place.topLeft());
            painter.scale(1 / textFineness, 1 / textFineness);
            painter.translate(0, -part.top());
            QAbstractTextDocumentLayout::PaintContext context;
            context.palette.setColor(QPalette::Text, Qt::black);
            context.clip = part.adjusted(0, 1, 0, -1);
            document->documentLayout()->draw(&painter, context);
        });
        from = end;
    }
}

void PageFlow::endGroup() {
    const std::span group = std::span(blocks_).subspan(std::exchange(placed_, blocks_.size()));
    double whole = 0;
    for (const Block& block : group) {
        whole += block.height;
    }
    for (Block& block : group) {
        const bool leads = &block == group.data() && whole <= body_.height();
        if (filled_ > 0 && filled_ + (leads ? whole : block.height) > body_.height()) {
            ++lastPage_;
            filled_ = 0;
        }
        block.page = lastPage_;
        block.top = std::exchange(filled_, filled_ + block.height);
    }
    filled_ += 16;
}

QByteArray PageFlow::pdf(const QString& title) const {
    std::size_t page = 0;
    return pdfOfPages(page_, title, [&](QPainter& painter) {
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        for (const Block& block : blocks_) {
            if (block.page == page) {
                painter.save();
                block.paint(painter, {body_.left(), body_.top() + block.top, body_.width(), block.height});
                painter.restore();
            }
        }
        const QRectF foot(body_.left(), body_.bottom() + 16, body_.width(), 12);
        painter.setFont(withPixelSize(font_, 8));
        painter.setPen(Theme::light().quiet);
        painter.drawText(foot, Qt::AlignLeft,
                         painter.fontMetrics().elidedText(foot_, Qt::ElideRight, int(0.85 * foot.width())));
        painter.drawText(foot, Qt::AlignRight, QStringLiteral("%1 / %2").arg(page + 1).arg(lastPage_ + 1));
        return ++page <= lastPage_;
    });
}

} // namespace chaoslab::ui
