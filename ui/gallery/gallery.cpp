#include "ui/gallery/gallery.hpp"

#include "ui/gallery/card_grid.hpp"
#include "ui/gallery/thumbnail.hpp"
#include "ui/lab/dialog_pause.hpp"
#include "ui/lab/preferences.hpp"
#include "ui/theme/style.hpp"
#include "ui/theme/text_size.hpp"
#include "ui/widgets/keys.hpp"
#include "ui/widgets/number_field.hpp"

#include <QBoxLayout>
#include <QDeadlineTimer>
#include <QFileDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace chaoslab::ui {
namespace {

constexpr int lessonShelf = 1;

QString galleryFolder() {
    return userSettings().value("galleryFolder").toString();
}

} // namespace

Gallery::Gallery(Lab& lab, QWidget* window)
    : QDialog(window), lab_(lab), search_(new QLineEdit), shelves_(new QListWidget),
      cards_(new CardGrid(lab)), status_(plainLabel("quiet")), open_(new QPushButton(tr("&Open"))),
      present_(new QPushButton(themedIcon("present"), tr("&Present"))) {
    setWindowTitle(tr("Gallery"));
    QStringList shelves{tr("Everything"), tr("Lessons")};
    for (const GalleryEntry& entry : builtInEntries()) {
        shelves.append(entry.shelf);
        auto* card = new Card(entry);
        card->place = cards_->count();
        cards_->addItem(card);
    }
    builtIn_ = cards_->count();
    shelves.removeDuplicates();
    shelves_->addItems(shelves << ownShelf());
    shelves_->setCurrentRow(0);
    layOut();

    connect(search_, &QLineEdit::textEdited, this, [this] { shelves_->setCurrentRow(0); });
    connect(search_, &QLineEdit::textChanged, this, [this] {
        sortCards();
        filter();
    });
    connect(shelves_, &QListWidget::currentRowChanged, this, [this] {
        sortCards();
        filter();
    });
    connect(cards_, &QListWidget::itemDoubleClicked, this, [this] { choose(Purpose::Open); });
    connect(cards_, &QListWidget::currentRowChanged, this, [this] {
        const bool opens = cards_->currentCard() && !cards_->currentCard()->entry.broken;
        open_->setEnabled(opens);
        present_->setEnabled(opens);
    });
    connect(open_, &QPushButton::clicked, this, [this] { choose(Purpose::Open); });
    connect(present_, &QPushButton::clicked, this, [this] { choose(Purpose::Present); });
    patience_.setSingleShot(true);
    connect(&patience_, &QTimer::timeout, &thumbnailPainter_, &TaskRunner::cancel);
    connect(&thumbnailPainter_, &TaskRunner::cancelled, this, &Gallery::drawNext);
}

void Gallery::layOut() {
    search_->setPlaceholderText(tr("Search: butterfly, bifurcation, Poincaré…"));
    search_->setAccessibleName(tr("Search"));
    shelves_->setObjectName("shelves");
    shelves_->setAccessibleName(tr("Shelves"));
    shelves_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    cards_->setAccessibleName(tr("Lessons, presets and files"));
    status_->setObjectName("status");
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    open_->setObjectName("gallery-open");
    present_->setObjectName("gallery-present");
    present_->setShortcut(presentingKeys().front());
    present_->setToolTip(
        plainTooltip(tr("Open it on the full screen (%1)").arg(keyName(present_->shortcut()))));
    auto* folder = new QPushButton(tr("Choose my &folder…"));
    connect(folder, &QPushButton::clicked, this, [this] {
        const QString chosen =
            QFileDialog::getExistingDirectory(this, tr("Choose my folder"), galleryFolder());
        if (!chosen.isEmpty()) {
            setFolder(chosen);
        }
    });
    auto* cancel = new QPushButton(tr("Cancel"));
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);

    auto* foot = new QHBoxLayout;
    foot->addWidget(folder);
    foot->addStretch();
    for (QPushButton* button : {cancel, present_, open_}) {
        foot->addWidget(button);
    }
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(14, 14, 14, 12);
    grid->addWidget(search_, 0, 0, 1, 2);
    grid->addWidget(shelves_, 1, 0, 2, 1);
    grid->addWidget(status_, 1, 1);
    grid->addWidget(cards_, 2, 1);
    grid->addLayout(foot, 3, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(2, 1);
    open_->setDefault(true);
    setTabOrder(search_, shelves_);
    setTabOrder(shelves_, cards_);
    setTabOrder(cards_, folder);
}

void Gallery::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    if (event->spontaneous()) {
        return;
    }
    pauseUntilFinished(lab_.player(), *this); // the thumbnails need the processor
    if (std::exchange(drawnIn_, lab_.appearance().theme) != lab_.appearance().theme) {
        for (int row = 0; row < builtIn_; ++row) {
            cards_->card(row).thumbnail.reset();
        }
    }
    shelves_->doItemsLayout(); // its rows have their padding only now
    shelves_->setFixedWidth(shelves_->sizeHintForColumn(0) + 8);
    search_->clear();
    search_->setFocus();
    readFolder();
}

/// Down leads from the search to what it has found.
void Gallery::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Down && search_->hasFocus()) {
        cards_->setFocus(Qt::TabFocusReason);
    } else {
        QDialog::keyPressEvent(event);
    }
}

void Gallery::setFolder(const QString& folder) {
    userSettings().setValue("galleryFolder", folder);
    search_->clear();
    shelves_->setCurrentRow(shelves_->count() - 1);
    readFolder();
}

void Gallery::readFolder() {
    while (cards_->count() > builtIn_) {
        delete cards_->takeItem(builtIn_);
    }
    folderReader_.abandon();
    if (const QString folder = galleryFolder(); !folder.isEmpty()) {
        folderReader_.compute([folder](const TaskContext&) { return scenarioFilesIn(folder); },
                              [this](const QStringList& paths) { readFiles(paths); });
    }
    filter();
}

/// A few at a time, so that the first cards do not wait for the last.
void Gallery::readFiles(const QStringList& paths) {
    const auto readSome = [paths](const TaskContext&) {
        QList<GalleryEntry> entries;
        const QDeadlineTimer enough(50);
        do {
            entries.append(galleryEntryOfFile(paths[entries.size()]));
        } while (entries.size() < paths.size() && !enough.hasExpired());
        return entries;
    };
    if (!paths.isEmpty()) {
        folderReader_.compute(readSome, [this, paths](const QList<GalleryEntry>& entries) {
            for (const GalleryEntry& entry : entries) {
                cards_->addItem(new Card(entry));
            }
            filter();
            readFiles(paths.mid(entries.size()));
        });
    }
}

/// The shelf of lessons has the order of the course. A search puts first the titles that it finds.
void Gallery::sortCards() {
    const bool course = shelves_->currentRow() == lessonShelf;
    for (int row = 0; row < cards_->count(); ++row) {
        Card& card = cards_->card(row);
        // Files stay behind the built-in cards, in the folder's order.
        const int later = card.entry.titleMatches(search_->text()) ? 0 : builtIn_;
        card.rank =
            row >= builtIn_ ? builtIn_ + row : later + (course ? card.entry.lessonNumber : card.place);
    }
    cards_->sortItems();
    cards_->setCurrentRow(-1);
}

void Gallery::filter() {
    const int shelf = shelves_->currentRow();
    Card* first = nullptr;
    for (int row = 0; row < cards_->count(); ++row) {
        Card& card = cards_->card(row);
        const bool listed =
            (shelf <= 0 || (shelf == lessonShelf ? card.entry.lessonNumber > 0
                                                 : card.entry.shelf == shelves_->item(shelf)->text())) &&
            card.entry.matches(search_->text());
        card.setHidden(!listed);
        first = first || !listed ? first : &card;
    }
    if (!cards_->currentItem() || cards_->currentItem()->isHidden()) {
        cards_->setCurrentItem(first);
    }

    QString status;
    if (!first && !search_->text().isEmpty()) {
        status = tr("Nothing here has all of those words.");
    } else if (shelf == shelves_->count() - 1) {
        const QString folder = QDir::toNativeSeparators(galleryFolder());
        status = folder.isEmpty()
                     ? tr("Choose your folder, and the scenarios that you save there appear here.")
                 : first ? folder
                         : tr("No scenarios found in %1").arg(folder);
    }
    status_->setText(status);
    status_->setVisible(!status.isEmpty());
    QTimer::singleShot(0, this, &Gallery::drawNext); // once it is known what is in view
}

void Gallery::drawNext() {
    const Card* card = isVisible() && !thumbnailPainter_.isRunning() ? cards_->nextToDraw() : nullptr;
    if (!card) {
        return;
    }
    const QString source = card->entry.source;
    const Theme theme = drawnIn_;
    const double pixelRatio = devicePixelRatio();
    patience_.start(1500);
    thumbnailPainter_.compute(
        [=](const TaskContext& context) {
            return thumbnailOf(source, theme, pixelRatio, context.cancellation);
        },
        [=, this](const QImage& thumbnail) { showThumbnail(source, theme, thumbnail); });
}

void Gallery::showThumbnail(const QString& source, const Theme& theme, const QImage& thumbnail) {
    for (int row = 0; row < cards_->count(); ++row) {
        if (Card& card = cards_->card(row); card.entry.source == source && theme == drawnIn_) {
            card.thumbnail = thumbnail;
            cards_->viewport()->update(cards_->visualItemRect(&card));
        }
    }
    drawNext();
}

void Gallery::choose(Purpose purpose) {
    if (const Card* card = cards_->currentCard(); card && !card->entry.broken) {
        const QString source = card->entry.source;
        accept();
        emit chosen(source, purpose);
    }
}

} // namespace chaoslab::ui
