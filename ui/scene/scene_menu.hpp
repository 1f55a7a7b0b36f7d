#pragma once

#include "ui/lab/lab.hpp"

#include <QMenu>

namespace chaoslab::ui {

/// How the scene shows the run: trail, strobe, colours of the copies, layers. It fills itself when it opens.
class SceneMenu : public QMenu {
    Q_OBJECT

public:
    SceneMenu(Lab& lab, const QString& title, QWidget* parent);

private:
    using ViewChange = std::function<void(View&)>;

    void fill();
    void addTrailItems();

    /// Ticked while `change` would change nothing.
    void addChoice(QMenu& menu, QActionGroup* group, const QString& text, const ViewChange& change);
    void addSwitch(const QString& text, bool on, const ViewChange& flip);

    Lab& lab_;
};

/// Shows a hidden layer, or hides a shown one.
void toggleLayer(Lab& lab, std::size_t layer);

} // namespace chaoslab::ui
