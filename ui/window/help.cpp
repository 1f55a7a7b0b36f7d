#include "ui/window/help.hpp"

#include "core/studies/study_kinds.hpp"
#include "core/systems/typed/typed_system.hpp"
#include "ui/charts/chart_panel.hpp"
#include "ui/editor/editor_panel.hpp"
#include "ui/studies/study_page.hpp"
#include "ui/studies/study_tabs.hpp"
#include "ui/theme/text_size.hpp"
#include "ui/widgets/keys.hpp"
#include "ui/widgets/prompt.hpp"
#include "ui/window/docks.hpp"

#include <QApplication>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>
#include <QTextEdit>

namespace chaoslab::ui {
namespace {

QString helpRow(const QString& control, const QString& effect) {
    return "<tr><td width='36%'><b>" + control.toHtmlEscaped() + "</b></td><td>" + effect.toHtmlEscaped() +
           "</td></tr>";
}

QString helpSection(const QString& heading, const QString& rows) {
    return "<h3>" + heading.toHtmlEscaped() + "</h3><table width='100%' cellspacing='4'>" + rows + "</table>";
}

/// A row for each action that has a key and is not yet `listed`, submenus included.
QString shortcutRows(const QList<QAction*>& actions, QSet<const QAction*>& listed) {
    QString rows;
    for (const QAction* action : actions) {
        if (listed.contains(action)) {
            continue;
        }
        listed.insert(action);
        if (!action->shortcut().isEmpty()) {
            // Without its mnemonic; the text of its button may be too short to say what it does.
            rows += helpRow(keyName(action->shortcut()), QAction(action->text()).iconText());
        }
        if (action->menu()) {
            rows += shortcutRows(action->menu()->actions(), listed);
        }
    }
    return rows;
}

QString shortcutSections(const QMainWindow& window, const QString& headingOfTheRest) {
    QSet<const QAction*> listed;
    QString sections;
    const auto add = [&](const QString& heading, const QList<QAction*>& actions) {
        if (const QString rows = shortcutRows(actions, listed); !rows.isEmpty()) {
            sections += helpSection(heading, rows);
        }
    };
    for (const QAction* title : window.menuBar()->actions()) {
        add(title->iconText(), title->menu()->actions());
    }
    add(headingOfTheRest, window.findChildren<QAction*>());
    return sections;
}

} // namespace

QString Help::topic(const Lab& lab, const Docks& docks, const StudyTabs& studies) {
    const auto hasFocus = [](const QWidget* panel) {
        return panel->isAncestorOf(QApplication::focusWidget());
    };
    const bool typed = lab.scenario().run.system->id == typedSystemId;
    const bool aboutSystem = hasFocus(&docks.parameters()) || hasFocus(&docks.equations());
    if (hasFocus(&docks.editor()) || (typed && aboutSystem)) {
        return "equations.md";
    }
    if (aboutSystem) {
        return "systems/" + QString::fromUtf8(lab.scenario().run.system->id) + ".md";
    }
    if (std::ranges::any_of(docks.charts().panels(), hasFocus)) {
        return "charts.md";
    }
    if (const StudyPage* page = studies.current()) {
        return QString::fromStdString(descriptorOf(page->study()).manualPage);
    }
    if (lab.scenario().lesson) {
        return "lessons.md";
    }
    return lab.scenario().measurement ? "fitting.md" : typed ? "equations.md" : "";
}

void Help::showControls(QMainWindow* window) {
    const QString mouse =
        helpRow(tr("Drag in the scene, paused"),
                tr("Place a bob, the wheel or the ball. Shift snaps to round values.")) +
        helpRow(tr("Drag in the scene, running"), tr("Pull through a spring. Let go to fling.")) +
        helpRow(tr("Drag or scroll a 3-D view"), tr("Turn and zoom it. A double click puts it back.")) +
        helpRow(tr("Scroll a flat scene"),
                tr("Zoom it, and then drag to pan. A double click shows the whole.")) +
        helpRow(tr("Drag or scroll a chart"), tr("Pan and zoom. A double click follows the run again.")) +
        helpRow(tr("Click a chart or the timeline"),
                tr("Go to that moment. A change made there starts a new future.")) +
        helpRow(tr("Double-click a title, an axis or a legend"),
                tr("Give it your own words, or its range.")) +
        helpRow(tr("Type in a field"), tr("Units and fractions are understood: 25 cm, 8/3, pi/2, 9,81."));
    const QString views =
        helpRow(tr("Tab, Shift+Tab"), tr("Go to the next or the previous control.")) +
        helpRow(tr("Enter, in the scene"), tr("Take hold of each thing that can be dragged in turn, or of a "
                                              "3-D view. The arrows move it, and Esc lets go.")) +
        helpRow(tr("Shift+arrows, in a chart"), tr("Pan it, or turn a 3-D one.")) +
        helpRow(tr("+ − 0, in a chart"), tr("Zoom in, zoom out, and show the whole again.")) +
        helpRow(tr("Tab, in the equation editor"),
                tr("Complete the name, while a list offers some. %1 asks for the list.")
                    .arg(keyName(completionKey()))) +
        helpRow(tr("Enter, in a study"), tr("Run the case in the middle of the plot."));

    auto* dialog = new QDialog(window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Mouse and keys"));
    auto* text = new QTextEdit(dialog);
    text->setReadOnly(true);
    text->setTabChangesFocus(true);
    text->setAccessibleName(dialog->windowTitle());
    text->document()->setDocumentMargin(12);
    text->setHtml(helpSection(tr("Mouse"), mouse) + helpSection(tr("Without a mouse"), views) +
                  shortcutSections(*window, tr("Other keys")));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, dialog);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::close);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(text);
    layout->addWidget(buttons);
    dialog->resize(fittingSize(*dialog, {660, 620}));
    dialog->show();
}

void Help::showAbout(QWidget* window) {
    Prompt(window, QMessageBox::Information,
           tr("Chaos Lab %1\nA laboratory for chaotic motion.\n\nFree software under the GNU General Public "
              "License, version 3. Made with Qt %2, Boost, HarfBuzz, ICU, libzip, libgsf and giflib.")
               .arg(QCoreApplication::applicationVersion(), qVersion()))
        .exec();
}

} // namespace chaoslab::ui
