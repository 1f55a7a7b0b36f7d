#pragma once

#include "core/io/measured/column_map.hpp"

#include <QTableView>

class QComboBox;

namespace chaoslab::ui {

/// A measured table as it was understood, in SI units, with a choice above each column of what it stands for.
class ColumnTable : public QTableView {
    Q_OBJECT

public:
    /// `table` must outlive it.
    ColumnTable(const MeasuredTable& table, const Run& run, const ColumnMap& map);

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
