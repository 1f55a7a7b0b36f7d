#pragma once

#include "core/io/import/recorded_runs.hpp"

#include <QTableView>

class QComboBox;

namespace chaoslab::ui {

/// The rows of a recorded run in the file's own units, with a choice above each column of what it stands for.
class ColumnTable : public QTableView {
    Q_OBJECT

public:
    /// The table of `recorded` must outlive it.
    ColumnTable(const RecordedRun& recorded, const Run& run, const ColumnMap& map);

    [[nodiscard]] ColumnMap map() const;

signals:
    void mapEdited();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void updateGeometries() override;
    void scrollContentsBy(int dx, int dy) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void choose(const QComboBox& chosen);
    void shareWidth(int width);
    void placeChoosers();

    QList<QComboBox*> choosers_;
};

} // namespace chaoslab::ui
