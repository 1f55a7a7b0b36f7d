#pragma once

#include "ui/manual/manual_search.hpp"

#include <QListWidget>

namespace chaoslab::ui {

/// What a search has found: for each section, where it is and a line of its text.
class HitList : public QListWidget {
public:
    static constexpr int addressRole = Qt::UserRole;

    HitList();

    void setHits(const QList<ManualSection>& hits);
};

} // namespace chaoslab::ui
