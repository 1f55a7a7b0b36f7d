#include "ui/import/data_menu.hpp"

#include "ui/fit/fit_dialog.hpp"
#include "ui/import/importer.hpp"

#include <QMainWindow>
#include <QMenuBar>

namespace chaoslab::ui {

Importer& addDataMenu(Lab& lab, QMainWindow& window) {
    QMenu& menu = *window.menuBar()->addMenu(Importer::tr("&Data"));
    menu.setObjectName("data-menu");
    auto* importer = new Importer(lab, &window, menu);
    menu.addSeparator();
    addFitAction(menu, lab, &window);
    return *importer;
}

} // namespace chaoslab::ui
