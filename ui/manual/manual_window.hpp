#pragma once

#include "ui/manual/manual_search.hpp"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;

namespace chaoslab::ui {

class Lab;
class ManualView;

/// The manual beside its contents and a search. It is no dialog, so that it can go behind the main window.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    ManualWindow(Lab& lab, QWidget* window);

    /// Comes to the front, and turns to `topic`: a place as for `manualAddress`. With none, or with the same
    /// as last time, it stays where the reader left it.
    void openAt(const QString& topic);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOut();
    void listContents();
    void followPage(const QUrl& address);
    void listHits(const SearchWords& words);
    void search();
    void fitSide();

    QWidget* side_;
    QLineEdit* search_;
    QLabel* status_;
    QListWidget* contents_;
    QListWidget* hits_;
    ManualView* view_;
    QList<ManualSection> sections_; ///< read at the first search
    QString lastTopic_;
};

} // namespace chaoslab::ui
