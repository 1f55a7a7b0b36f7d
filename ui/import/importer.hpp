#pragma once

#include "core/io/measured/measured_file.hpp"
#include "ui/tasks/task_runner.hpp"

class QMenu;
class QMimeData;

namespace chaoslab::ui {

class Lab;

/// Brings measured tables into the window, from files and from the clipboard. No call waits for the reading.
class Importer : public QObject {
    Q_OBJECT

public:
    /// Puts its commands in `menu`, and takes the tables that are dropped on `window`.
    Importer(Lab& lab, QWidget* window, QMenu& menu);

    void importFile(const QString& path);
    [[nodiscard]] bool isReading() const { return reader_.isRunning(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Read = std::function<MeasuredFile(const TaskContext&)>;

    void importOffer(const QMimeData& offer);
    void chooseAndImport();
    void start(const QString& name, const Read& read);
    void reportFailure(const QString& cause);
    void removeMeasurement();

    Lab& lab_;
    QWidget* window_;
    TaskRunner reader_;
};

} // namespace chaoslab::ui
