#pragma once

#include "ui/gallery/gallery_entry.hpp"
#include "ui/lab/lab.hpp"

#include <QListWidget>

namespace chaoslab::ui {

struct Card final : QListWidgetItem {
    explicit Card(GalleryEntry shown);

    bool operator<(const QListWidgetItem& other) const override {
        return rank < static_cast<const Card&>(other).rank;
    }

    GalleryEntry entry;
    int place = 0;                   ///< among the built-in cards, idea by idea
    int rank = 0;                    ///< by which the cards are sorted
    std::optional<QImage> thumbnail; ///< nothing until it has been drawn
};

/// Cards in as many columns as fit.
class CardGrid final : public QListWidget {
public:
    explicit CardGrid(const Lab& lab);

    [[nodiscard]] Card& card(int row) const { return *static_cast<Card*>(item(row)); }
    [[nodiscard]] Card* currentCard() const { return static_cast<Card*>(currentItem()); }

    /// The first in view that has no thumbnail yet, or else the first of the others that are listed.
    [[nodiscard]] Card* nextToDraw() const;

protected:
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace chaoslab::ui
