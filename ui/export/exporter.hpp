#pragma once

#include "ui/export/export_source.hpp"

#include <QObject>
#include <QStringList>

namespace chaoslab::ui {

class ExportDialog;
class Lab;

/// Everything that leaves the window as a file or through the clipboard. No export waits for the user or for
/// the work. Exports that are under way when it is destroyed are cancelled.
class Exporter : public QObject {
    Q_OBJECT

public:
    /// `sources` is asked anew for each export, and gives at least one.
    Exporter(Lab& lab, QWidget* window, std::function<std::vector<ExportSource>()> sources);

    void exportData();
    void exportPicture(std::size_t source = 0);
    void exportSheet(std::size_t sheet);

    /// One that is not among the sources.
    void exportFigure(const ExportSource& source);
    void copyPicture(std::size_t source = 0);
    void recordAnimation(std::size_t source = 0);

    /// Opens a dialog, takes it over, and does its work.
    void present(ExportDialog* dialog);

    [[nodiscard]] bool isWriting() const { return !writing_.isEmpty(); }

    /// True if nothing is being written, or the user gives it up. If they would rather wait, the window is
    /// closed once all is written.
    bool mayClose();

signals:
    /// An export is done or cancelled. One that fails says so in a message box instead.
    void finished(const QString& plainTextMessage);

private:
    void start(ExportDialog& dialog, const QString& path);
    void reportFailure(const QString& cause);
    [[nodiscard]] std::vector<ExportSource> sources() const;

    Lab& lab_;
    QWidget* window_;
    QStringList writing_; ///< paths
    bool closeWhenWritten_ = false;
    std::function<std::vector<ExportSource>()> sources_;
};

} // namespace chaoslab::ui
