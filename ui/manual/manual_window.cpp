#include "ui/manual/manual_window.hpp"

#include "ui/lab/lab.hpp"
#include "ui/manual/manual_pages.hpp"
#include "ui/manual/manual_view.hpp"
#include "ui/theme/style.hpp"
#include "ui/theme/text_size.hpp"
#include "ui/widgets/arrow_keys.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/number_field.hpp"
#include "ui/widgets/wiring.hpp"

#include <QApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QShortcut>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace chaoslab::ui {

namespace {

constexpr int addressRole = Qt::UserRole;

/// A section that a search has found: where it is, and a line of its text.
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

ManualWindow::ManualWindow(Lab& lab, QWidget* window)
    : QWidget(window, Qt::Window), side_(new QWidget), search_(new QLineEdit), status_(plainLabel("quiet")),
      contents_(new QListWidget), hits_(new QListWidget), view_(new ManualView) {
    setWindowTitle(tr("Manual"));
    layOut();
    listContents();
    search();
    resize(fittingSize(*this, {1120, 780}));

    for (QListWidget* list : {contents_, hits_}) {
        const auto turnTo = [this, list](const QListWidgetItem* item) {
            if (const QUrl address = item ? item->data(addressRole).toUrl() : QUrl(); address.isValid()) {
                view_->setSource(address);
                if (list == hits_) {
                    view_->revealMark();
                }
            }
        };
        connect(list, &QListWidget::currentItemChanged, this, turnTo);
        connect(list, &QListWidget::itemClicked, this, turnTo);
    }
    connect(search_, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(view_, &QTextBrowser::sourceChanged, this, &ManualWindow::followPage);
    new QShortcut(QKeySequence::Find, this, this, [this] {
        search_->setFocus();
        search_->selectAll();
    });
    new QShortcut(QKeySequence::Close, this, this, [this] { close(); });

    connectAndCall(&lab, &Lab::appearanceChanged, this, [this, &lab] {
        view_->setAppearance(lab.appearance());
        fitSide();
    });
}

void ManualWindow::layOut() {
    search_->setPlaceholderText(tr("Search the manual"));
    search_->setAccessibleName(search_->placeholderText());
    contents_->setObjectName("manualContents");
    contents_->setAccessibleName(tr("Contents"));
    hits_->setItemDelegate(new HitPainter(hits_));
    hits_->setObjectName("manualHits");
    hits_->setAccessibleName(tr("Search results"));
    view_->setObjectName("manualPage");

    auto* top = new QHBoxLayout;
    top->setSpacing(2);
    const auto addButton = [&](const char* name, const QString& purpose, QKeySequence::StandardKey key,
                               void (QTextBrowser::*go)(), void (QTextBrowser::*available)(bool)) {
        QToolButton* button = flatButton(name, purpose, side_);
        button->setObjectName(name);
        button->setShortcut(key);
        button->setEnabled(false);
        connect(button, &QToolButton::clicked, view_, go);
        connect(view_, available, button, &QWidget::setEnabled);
        top->addWidget(button);
    };
    addButton("back", tr("Go back"), QKeySequence::Back, &QTextBrowser::backward,
              &QTextBrowser::backwardAvailable);
    addButton("forward", tr("Go forward"), QKeySequence::Forward, &QTextBrowser::forward,
              &QTextBrowser::forwardAvailable);
    top->addSpacing(4);
    top->addWidget(search_);

    auto* column = addBox<QVBoxLayout>(side_, {});
    column->addLayout(top);
    column->addWidget(status_);
    for (QListWidget* list : {contents_, hits_}) {
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
        column->addWidget(list);
    }
    addBox<QHBoxLayout>(this, {.margins = {12, 12, 12, 12}, .widgets = {side_, view_}, .stretched = view_});
}

void ManualWindow::listContents() {
    const auto addPage = [this](const QString& title, const QUrl& address) {
        (new QListWidgetItem(title, contents_))->setData(addressRole, address);
    };
    addPage(contents_->accessibleName(), manualAddress());
    QString part;
    for (const ManualEntry& entry : manualContents()) {
        if (std::exchange(part, entry.part) != entry.part) {
            auto* heading = new QListWidgetItem(part, contents_);
            heading->setFlags(Qt::NoItemFlags);
            heading->setFont(demiBold({}));
        }
        addPage(entry.title, entry.address);
    }
}

void ManualWindow::openAt(const QString& topic) {
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
    if (std::exchange(lastTopic_, topic) != topic && !topic.isEmpty()) {
        search_->clear();
        view_->setSource(manualAddress(topic));
    } else if (view_->source().isEmpty()) {
        view_->setSource(manualAddress());
    }
    view_->setFocus();
}

void ManualWindow::followPage(const QUrl& address) {
    const QUrl page = address.adjusted(QUrl::RemoveFragment);
    for (int row = 0; row < contents_->count(); ++row) {
        if (const QListWidgetItem& item = *contents_->item(row); item.data(addressRole) == page) {
            const QSignalBlocker quiet(contents_);
            contents_->setCurrentRow(row);
            view_->setAccessibleName(item.text());
        }
    }
}

void ManualWindow::listHits(const SearchWords& words) {
    constexpr qsizetype excerpt = 120;
    const QSignalBlocker quiet(hits_);
    hits_->clear();
    for (const ManualSection& hit : sectionsWith(words, sections_)) {
        auto* item =
            new QListWidgetItem(hit.address.hasFragment() ? hit.page + " › " + hit.heading : hit.page, hits_);
        item->setData(Qt::AccessibleDescriptionRole, hit.text.left(excerpt));
        item->setData(addressRole, hit.address);
    }
}

void ManualWindow::search() {
    const bool searching = !search_->text().trimmed().isEmpty();
    if (searching && sections_.isEmpty()) {
        sections_ = manualSections();
    }
    const SearchWords words(search_->text());
    listHits(words);
    view_->setMarked(words);
    hits_->setVisible(searching);
    contents_->setVisible(!searching);

    const char* inEnglish = QT_TR_NOOP("The manual is written in English.");
    QStringList remarks;
    if (searching && hits_->count() == 0) {
        remarks.append(tr("No section has all of those words."));
    }
    if (tr(inEnglish) != inEnglish) {
        remarks.append(tr(inEnglish));
    }
    status_->setText(remarks.join(' '));
    status_->setVisible(!remarks.isEmpty());
}

void ManualWindow::fitSide() {
    side_->setFixedWidth(std::min(textSized(264), width() * 3 / 10));
}

/// Down and Enter lead from the search to what it has found, Enter leads on to the page, and Esc ends a
/// search before it closes the window.
void ManualWindow::keyPressEvent(QKeyEvent* event) {
    const bool enter = isEnterKey(event->key());
    if (search_->hasFocus() && (enter || event->key() == Qt::Key_Down)) {
        (hits_->isVisible() ? hits_ : contents_)->setFocus(Qt::TabFocusReason);
        hits_->setCurrentRow(0);
    } else if (enter) {
        view_->setFocus();
    } else if (event->key() == Qt::Key_Escape && !search_->text().isEmpty()) {
        search_->clear();
    } else if (event->key() == Qt::Key_Escape) {
        close();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void ManualWindow::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::BackButton) {
        view_->backward();
    } else if (event->button() == Qt::ForwardButton) {
        view_->forward();
    }
}

void ManualWindow::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    fitSide();
}

} // namespace chaoslab::ui
