#pragma once

#include "ui/export/subject.hpp"

#include <QObject>

namespace chaoslab {

class ExportDialog;
class Lab;

/// Everything that leaves the window as a file or through the clipboard. No call waits for the user or for
/// the work. Exports that are under way when it is destroyed are cancelled.
class Exporter : public QObject {
    Q_OBJECT

public:
    /// `subjects` is asked anew for each export, and gives at least one.
    Exporter(Lab& lab, QWidget* window, std::function<std::vector<Subject>()> subjects);

    void exportData();
    void exportPicture(std::size_t subject = 0);
    void copyPicture(std::size_t subject = 0);
    void recordAnimation(std::size_t subject = 0);

    /// Opens a dialog, takes it over, and does its work.
    void present(ExportDialog* dialog);

signals:
    /// An export is done or cancelled. One that fails says so in a message box instead.
    void finished(const QString& plainTextMessage);

private:
    void start(ExportDialog& dialog, const QString& path);
    void reportFailure(const QString& cause);
    [[nodiscard]] std::vector<Subject> subjects() const;

    Lab& lab_;
    QWidget* window_;
    std::function<std::vector<Subject>()> subjects_;
};

} // namespace chaoslab
