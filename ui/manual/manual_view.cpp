#include "ui/manual/manual_view.hpp"

#include "ui/manual/manual_html.hpp"
#include "ui/manual/manual_pages.hpp"
#include "ui/theme/style.hpp"
#include "ui/theme/text_size.hpp"

#include <QDesktopServices>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextFrame>

namespace chaoslab::ui {

ManualView::ManualView() {
    setOpenLinks(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // or the column would shift from page to page
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& address) {
        if (manualFile(address).isEmpty()) {
            QDesktopServices::openUrl(address);
        } else {
            setSource(address);
        }
    });
    // Going back, QTextBrowser restores the reader's place after this.
    connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& address) {
        fitPage();
        mark();
        if (address.hasFragment()) {
            scrollToAnchor(address.fragment());
            verticalScrollBar()->setValue(verticalScrollBar()->value() - textSized(12));
        }
    });
}

void ManualView::setAppearance(const Appearance& appearance) {
    constexpr int usualPixels = 15;
    const int place = positionAtTop();
    const QFont type = withPixelSize(font(), usualPixels * appearance.textScale);
    setFont(type);
    document()->setIndentWidth(1.7 * type.pixelSize());
    document()->setDefaultStyleSheet(themedStyleSheet(":/theme/manual.css", appearance));
    markFormat_.setBackground(appearance.theme.accent);
    markFormat_.setForeground(appearance.theme.onAccent);
    if (!source().isEmpty()) {
        reload();
        scrollTo(place);
    }
}

void ManualView::setMarked(const SearchWords& words) {
    marked_ = words;
    mark();
}

void ManualView::revealMark() {
    for (const ExtraSelection& selection : extraSelections()) {
        if (const QRect place = cursorRect(selection.cursor); place.top() >= 0) {
            if (place.bottom() > viewport()->height()) {
                verticalScrollBar()->setValue(verticalScrollBar()->value() + place.top() - height() / 2);
            }
            return;
        }
    }
}

QVariant ManualView::loadResource(int type, const QUrl& name) {
    if (type == QTextDocument::ImageResource) {
        return QImage(manualFile(name));
    }
    return manualHtml(name);
}

void ManualView::doSetSource(const QUrl& address, QTextDocument::ResourceType /*type*/) {
    QTextBrowser::doSetSource(address, QTextDocument::HtmlResource);
}

void ManualView::resizeEvent(QResizeEvent* event) {
    const int place = positionAtTop();
    QTextBrowser::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) {
        fitPage();
        scrollTo(place);
    }
}

void ManualView::fitPage() {
    constexpr int leastMargin = 24;
    const int column = std::clamp(viewport()->width() - 2 * leastMargin, 1, textSized(800));
    const int margin = (viewport()->width() - column) / 2;
    QTextFrameFormat page = document()->rootFrame()->frameFormat();
    page.setMargin(leastMargin);
    page.setLeftMargin(margin);
    page.setRightMargin(margin);
    fitPictures(column);
    document()->rootFrame()->setFrameFormat(page);
}

/// Qt would shrink a picture by dropping pixels, and never to suit the page.
void ManualView::fitPictures(int room) {
    for (const QTextFormat& format : document()->allFormats()) {
        if (format.isImageFormat()) {
            const QUrl name(format.toImageFormat().name());
            QImage picture(manualFile(name));
            const int width = std::min(room, textSized(picture.width()));
            picture = picture.scaledToWidth(int(width * devicePixelRatio()), Qt::SmoothTransformation);
            picture.setDevicePixelRatio(devicePixelRatio());
            document()->addResource(QTextDocument::ImageResource, name, picture);
        }
    }
}

void ManualView::mark() {
    QList<ExtraSelection> marks;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        for (const auto [start, length] : marked_.matchesIn(block.text())) {
            QTextCursor cursor(block);
            cursor.setPosition(block.position() + int(start));
            cursor.setPosition(cursor.position() + int(length), QTextCursor::KeepAnchor);
            marks.append({cursor, markFormat_});
        }
    }
    setExtraSelections(marks);
}

int ManualView::positionAtTop() const {
    return verticalScrollBar()->value() == 0 ? 0 : cursorForPosition({0, 0}).position();
}

void ManualView::scrollTo(int position) {
    QTextCursor cursor(document());
    cursor.setPosition(position);
    verticalScrollBar()->setValue(position == 0 ? 0
                                                : verticalScrollBar()->value() + cursorRect(cursor).top());
}

} // namespace chaoslab::ui
