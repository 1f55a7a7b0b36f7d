#include "ui/gallery/card_grid.hpp"

#include "ui/gallery/thumbnail.hpp"
#include "ui/theme/style.hpp"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTextLayout>

namespace chaoslab::ui {
namespace {

constexpr int cardGap = 5;
constexpr int cardPadding = 10;
constexpr int cardSummaryLines = 3;

/// Wraps `text` into the lines of a card, and ends the last with an ellipsis if there is more.
void paintCardSummary(QPainter& painter, QRect line, const QString& text) {
    QTextLayout layout(text, painter.font());
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(wrapping);
    layout.beginLayout();
    for (int number = 1; number <= cardSummaryLines; ++number, line.translate(0, line.height())) {
        QTextLine broken = layout.createLine();
        if (!broken.isValid()) {
            break;
        }
        broken.setLineWidth(line.width());
        const QString rest = text.mid(broken.textStart());
        painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                         number < cardSummaryLines
                             ? rest.left(broken.textLength())
                             : painter.fontMetrics().elidedText(rest, Qt::ElideRight, line.width()));
    }
    layout.endLayout();
}

class CardPainter final : public QStyledItemDelegate {
public:
    CardPainter(const Lab& lab, CardGrid& grid) : QStyledItemDelegate(&grid), lab_(lab), grid_(grid) {}

    static int textHeight(const QFontMetrics& metrics) {
        return (2 + cardSummaryLines) * metrics.height() + 2 * cardPadding;
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& /*index*/) const override {
        return grid_.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = lab_.appearance().theme;
        const Card& card = grid_.card(index.row());
        const QRect whole = option.rect.adjusted(cardGap, cardGap, -cardGap, -cardGap);
        const QRect frame = whole.adjusted(3, 3, -3, -textHeight(option.fontMetrics));
        const bool chosen = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->setPen(chosen ? QPen(theme.accent, 3) : QPen(theme.border, 1));
        painter->setBrush(option.state.testFlag(QStyle::State_MouseOver) ? theme.hover : theme.panel);
        painter->drawRoundedRect(QRectF(whole).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
        paintThumbnail(*painter, frame, card.thumbnail.value_or(QImage()));

        QRect line(whole.left() + cardPadding, frame.bottom() + cardPadding, whole.width() - 2 * cardPadding,
                   option.fontMetrics.height());
        const auto write = [&](const QString& text, QFont::Weight weight, const QColor& colour) {
            QFont font = option.font;
            font.setWeight(weight);
            painter->setFont(font);
            painter->setPen(colour);
            painter->drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                              painter->fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
            line.translate(0, line.height());
        };
        write(card.entry.title, QFont::DemiBold, theme.text);
        write(card.entry.kind, QFont::Normal, card.entry.broken ? theme.error : theme.accent);
        painter->setPen(theme.quiet);
        paintCardSummary(*painter, line, card.entry.line);
        painter->restore();
    }

private:
    void paintThumbnail(QPainter& painter, const QRect& frame, const QImage& thumbnail) const {
        painter.setPen(Qt::NoPen);
        painter.setBrush(thumbnail.isNull() ? lab_.appearance().theme.window : thumbnail.pixelColor(0, 0));
        painter.drawRoundedRect(frame, 4, 4);
        if (!thumbnail.isNull()) {
            QRect fitted({}, thumbnail.size().scaled(frame.size() - QSize(4, 4), Qt::KeepAspectRatio));
            fitted.moveCenter(frame.center());
            painter.drawImage(fitted, thumbnail);
        }
    }

    const Lab& lab_;
    const CardGrid& grid_;
};

} // namespace

Card::Card(GalleryEntry shown) : QListWidgetItem(shown.title), entry(std::move(shown)) {
    const QString about = entry.kind + '\n' + entry.line;
    setData(Qt::AccessibleDescriptionRole, about);
    setToolTip(plainTooltip(entry.title + '\n' + about));
    if (entry.broken) {
        thumbnail.emplace();
    }
}

CardGrid::CardGrid(const Lab& lab) {
    setObjectName("cards");
    setItemDelegate(new CardPainter(lab, *this));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setMouseTracking(true);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // or its coming would change the columns
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void CardGrid::resizeEvent(QResizeEvent* event) {
    const int room = viewport()->width() - 1;
    const int wide = room / std::max(1, room / std::min(fontMetrics().height() * 14, 330));
    const int picture =
        std::min(wide * thumbnailSize.height() / thumbnailSize.width(), thumbnailSize.height());
    setGridSize({wide, picture + CardPainter::textHeight(fontMetrics()) + 2 * cardGap});
    QListWidget::resizeEvent(event);
    verticalScrollBar()->setSingleStep(2 * fontMetrics().height());
}

Card* CardGrid::nextToDraw() const {
    Card* outOfView = nullptr;
    for (int row = 0; row < count(); ++row) {
        if (Card& each = card(row); !each.thumbnail && !each.isHidden()) {
            if (visualItemRect(&each).intersects(viewport()->rect())) {
                return &each;
            }
            outOfView = outOfView ? outOfView : &each;
        }
    }
    return outOfView;
}

} // namespace chaoslab::ui
