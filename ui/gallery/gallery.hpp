#pragma once

#include "ui/lab/lab.hpp"
#include "ui/tasks/task_runner.hpp"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;

namespace chaoslab::ui {

class CardGrid;

/// Every lesson and preset, and the user's own folder, to choose from. It keeps its thumbnails while closed.
class Gallery : public QDialog {
    Q_OBJECT

public:
    enum class Purpose : std::uint8_t { Open, Present };

    Gallery(Lab& lab, QWidget* window);

    /// Remembers the folder, and shows what it holds.
    void setFolder(const QString& folder);

signals:
    /// After it has closed. `source` is the id of a preset or lesson, or the path of a file.
    void chosen(const QString& source, chaoslab::ui::Gallery::Purpose purpose);

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut();
    void readFolder();
    void readFiles(const QStringList& paths);
    void sortCards();
    void filter();
    void drawNext();
    void showThumbnail(const QString& source, const Theme& theme, const QImage& thumbnail);
    void choose(Purpose purpose);

    Lab& lab_;
    QLineEdit* search_;
    QListWidget* shelves_;
    CardGrid* cards_;
    QLabel* status_;
    QPushButton* open_;
    QPushButton* present_;
    int builtIn_ = 0; ///< cards before those of the folder
    Theme drawnIn_;
    QTimer patience_; ///< a run that is slow to compute is shown as far as it gets in this time
    TaskRunner folderReader_;
    TaskRunner thumbnailPainter_;
};

} // namespace chaoslab::ui
