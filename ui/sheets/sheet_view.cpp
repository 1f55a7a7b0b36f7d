#include "ui/sheets/sheet_view.hpp"

#include "ui/lab/lab.hpp"

#include <QPainter>

namespace chaoslab::ui {

SheetView::SheetView(Lab& lab) : lab_(lab) {
    setObjectName("sheet-view");
    setAccessibleName(tr("Sheet"));
    poll_.setSingleShot(true);
    poll_.setInterval(100);
    connect(&poll_, &QTimer::timeout, this, &SheetView::renew);
    connect(&lab, &Lab::scenarioChanged, this, &SheetView::renew);
    connect(&lab, &Lab::appearanceChanged, this, &SheetView::renew);
    connect(&lab.player(), &Player::advanced, this, [this] {
        if (figure_ && !lab_.scenario().sheets.empty() && lab_.scenario().sheets.back().showsRun()) {
            update();
        }
    });
}

void SheetView::showEvent(QShowEvent* /*event*/) {
    renew();
}

void SheetView::renew() {
    const Scenario& scenario = lab_.scenario();
    figure_.reset();
    if (std::exchange(system_, scenario.run.system) != scenario.run.system || scenario.sheets.empty()) {
        plots_.reset();
    }
    if (!isVisible() || scenario.sheets.empty()) {
        return;
    }
    if (!plots_) {
        plots_.emplace(*system_);
    }
    const Sheet& sheet = scenario.sheets.back();
    if (plots_->advance(sheet)) {
        poll_.start();
    }
    Appearance appearance = lab_.appearance();
    appearance.textScale = appearance.lineScale = 1; // the page is scaled as a whole
    appearance.animated = true;
    figure_ = std::make_unique<SheetFigure>(sheet, plots_->plotsOf(sheet), appearance);
    update();
}

void SheetView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), lab_.appearance().theme.panel);
    if (figure_) {
        const double scale = 0.9 * fontInfo().pixelSize() / Appearance::paperEm;
        const QRectF page = QRectF(rect()).adjusted(8, 8, -8, -8);
        painter.translate(page.topLeft());
        painter.scale(scale, scale);
        figure_->paint(painter, page.size() / scale, lab_.recording(), Medium::Raster);
    }
}

} // namespace chaoslab::ui
