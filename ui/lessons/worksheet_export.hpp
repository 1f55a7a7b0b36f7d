#pragma once

#include "ui/lessons/worksheet.hpp"
#include "ui/tasks/task_runner.hpp"

class QMenu;

namespace chaoslab::ui {

class Lab;

/// The commands that write the open lesson as a PDF.
class WorksheetExport : public QObject {
    Q_OBJECT

public:
    WorksheetExport(Lab& lab, QWidget* window, QMenu& menu);

signals:
    void finished(const QString& plainText);

private:
    void write(Worksheet::Kind kind);
    void reportFailure(const QString& cause);

    Lab& lab_;
    QWidget* window_;
    TaskRunner runner_{TaskKind::Export};
};

} // namespace chaoslab::ui
