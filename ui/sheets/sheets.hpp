#pragma once

#include "ui/export/export_source.hpp"
#include "ui/lab/lab.hpp"
#include "ui/sheets/sheet_plots.hpp"

class QMenu;

namespace chaoslab::ui {

/// The document's sheets in the window: their menu, and each as something to export.
class Sheets : public QObject {
    Q_OBJECT

public:
    Sheets(Lab& lab, SheetPlots::Lookup openStudies, QObject* parent);

    void fillMenu(QMenu& menu);

    /// Copies a panel to the last sheet, which is made if there is none.
    void add(const SheetPanel& panel);

    /// One for each sheet that gives away no hidden value, and for films the scene beside the first chart.
    [[nodiscard]] std::vector<ExportSource> sources();

signals:
    /// The user wants to see this sheet, and to lay it out.
    void chosen(std::size_t sheet);
    void remarked(const QString& plainText);

private:
    [[nodiscard]] ExportSource sourceOf(std::size_t index, const std::shared_ptr<SheetPlots>& plots);
    [[nodiscard]] QString nameOf(std::size_t index) const;
    [[nodiscard]] bool mayShow(const Sheet& sheet) const;
    void startNew();

    Lab& lab_;
    SheetPlots::Lookup openStudies_;
};

} // namespace chaoslab::ui
