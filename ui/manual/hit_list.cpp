#include "ui/manual/hit_list.hpp"

#include "ui/theme/text_size.hpp"

#include <QApplication>
#include <QPainter>
#include <QStyledItemDelegate>

namespace chaoslab::ui {
namespace {

class HitPainter final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& /*index*/) const override {
        return {0, 2 * option.fontMetrics.height() + textSized(14)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        const QRect room = option.rect.adjusted(12, textSized(6), -8, -textSized(6));
        const auto drawLine = [&](Qt::ItemDataRole text, QFont::Weight weight, QPalette::ColorRole colour,
                                  Qt::Alignment place) {
            QFont font = option.font;
            font.setWeight(weight);
            painter->setFont(font);
            painter->setPen(QApplication::palette().color(
                option.state.testFlag(QStyle::State_Selected) ? QPalette::HighlightedText : colour));
            painter->drawText(
                room, place,
                painter->fontMetrics().elidedText(index.data(text).toString(), Qt::ElideRight, room.width()));
        };
        painter->save();
        drawLine(Qt::DisplayRole, QFont::DemiBold, QPalette::Text, Qt::AlignTop);
        drawLine(Qt::AccessibleDescriptionRole, QFont::Normal, QPalette::PlaceholderText, Qt::AlignBottom);
        painter->restore();
    }
};

} // namespace

HitList::HitList() {
    setItemDelegate(new HitPainter(this));
}

void HitList::setHits(const QList<ManualSection>& hits) {
    constexpr qsizetype excerpt = 120;
    clear();
    for (const ManualSection& hit : hits) {
        auto* item =
            new QListWidgetItem(hit.address.hasFragment() ? hit.page + " › " + hit.heading : hit.page, this);
        item->setData(Qt::AccessibleDescriptionRole, hit.text.left(excerpt));
        item->setData(addressRole, hit.address);
    }
}

} // namespace chaoslab::ui
