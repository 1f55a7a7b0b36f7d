#include "ui/equations/equations_panel.hpp"

#include "ui/equations/equation_sheet.hpp"
#include "ui/theme/style.hpp"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QScrollArea>
#include <QToolButton>

namespace chaoslab::ui {

EquationsPanel::EquationsPanel(Lab& lab, QWidget* parent) : Panel("equations", tr("Equations"), parent) {
    auto* sheet = new EquationSheet(lab);
    sheet->setFocusPolicy(Qt::TabFocus);
    auto* scroll = new QScrollArea;
    scroll->setAccessibleName(tr("Equations"));
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidgetResizable(true);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // or each would wait for the other's width
    scroll->setWidget(sheet);
    setContent(scroll);

    QToolButton* copy = flatButton("copy", tr("Copy as text"), this);
    connect(copy, &QToolButton::clicked, sheet,
            [sheet] { QGuiApplication::clipboard()->setText(sheet->plainText()); });
    addToTitleBar(copy);

    toggleViewAction()->setObjectName("show-equations");
    toggleViewAction()->setShortcut(Qt::Key_E);
    connect(toggleViewAction(), &QAction::triggered, this, [this] {
        QTimer::singleShot(0, this, &QWidget::raise); // once its tab exists
    });
}

} // namespace chaoslab::ui
