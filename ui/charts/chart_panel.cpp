#include "ui/charts/chart_panel.hpp"

#include "ui/charts/chart_figure.hpp"
#include "ui/figures/figure_editor.hpp"
#include "ui/theme/style.hpp"

#include <QLabel>
#include <QMenu>
#include <QMouseEvent>
#include <QToolButton>

namespace chaoslab::ui {

class ChartPanel::LegendBar final : public QWidget {
public:
    LegendBar(const Lab& lab, const ChartView& view) : lab_(lab), view_(view) {}

    /// Only a hint, so that the legend never keeps its dock from narrowing.
    [[nodiscard]] QSize sizeHint() const override {
        return {qCeil(legendWidth(plotFont(ordinaryChart, lab_.appearance().textScale),
                                  view_.chart().legend().entries())),
                0};
    }

    FigureLayout painted;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        PlotCanvas canvas(painter, ordinaryChart, Medium::Screen, lab_.appearance());
        canvas.serve(painted, {}, {});
        const double line = canvas.linePitch();
        paintLegend(canvas, {0, (height() - line) / 2, double(width()), line},
                    view_.chart().legend().entries());
    }

private:
    static constexpr QSizeF ordinaryChart{360, 280}; // the title's type does not grow with the chart either

    const Lab& lab_;
    const ChartView& view_;
};

ChartPanel::ChartPanel(Lab& lab, const ChartSpec& spec, QWidget* parent)
    : Panel({}, {}, parent), lab_(lab), view_(new ChartView(lab, spec)),
      editor_(
          new FigureEditor(lab, *view_, [this]() -> const FigureLayout& { return view_->chart().layout(); })),
      legendBar_(new LegendBar(lab, *view_)), menu_(new QMenu(this)) {
    setContent(view_);
    addToTitleBar(legendBar_);
    legendBar_->hide();
    legendBar_->installEventFilter(this);
    titleLabel().installEventFilter(this);
    connect(view_, &ChartView::legendChanged, this, &ChartPanel::placeLegend, Qt::QueuedConnection);
    connect(&lab, &Lab::appearanceChanged, this, &ChartPanel::placeLegend, Qt::QueuedConnection);

    QToolButton* resetButton = flatButton("restart", tr("Reset the zoom"), this);
    addToTitleBar(resetButton);
    connect(resetButton, &QToolButton::clicked, view_, &ChartView::resetZoom);
    connect(view_, &ChartView::zoomChanged, resetButton,
            [this, resetButton] { resetButton->setVisible(view_->isZoomed()); });

    QToolButton* menuButton = flatButton("more", tr("Chart menu"), this);
    menuButton->setMenu(menu_);
    menuButton->setPopupMode(QToolButton::InstantPopup);
    addToTitleBar(menuButton);
    view_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(view_, &QWidget::customContextMenuRequested, this,
            [this](QPoint at) { menu_->popup(view_->mapToGlobal(at)); });
    setSpec(spec);
}

/// A double click on the words of the title bar edits them. Beside them, it floats the panel as usual.
bool ChartPanel::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::MouseButtonDblClick) {
        return Panel::eventFilter(watched, event);
    }
    const QPointF at = static_cast<QMouseEvent*>(event)->position();
    if (const FigurePart* part = watched == legendBar_ ? legendBar_->painted.partAt(at) : nullptr) {
        editor_->edit(FigurePart(*part));
        return true;
    }
    if (watched == &titleLabel() && at.x() < titleLabel().sizeHint().width()) {
        editor_->edit({.ownWords = ownChartTitle(view_->chart().spec(), lab_.description())});
        return true;
    }
    return false;
}

void ChartPanel::setSpec(const ChartSpec& spec) {
    const bool moved = spec.figure.legend != view_->chart().spec().figure.legend;
    view_->setSpec(spec);
    if (const QString title = chartTitle(spec, lab_.description()).simplified();
        title != view_->accessibleName() || moved) {
        setTitle(title);
        view_->setAccessibleName(title);
        view_->updateLegend();
        placeLegend();
    }
}

void ChartPanel::resizeEvent(QResizeEvent* event) {
    Panel::resizeEvent(event);
    placeLegend();
}

void ChartPanel::placeLegend() {
    const int buttonsAndMargins = qRound(92 * lab_.appearance().textScale);
    const int spare = width() - QFontMetrics(demiBold(font())).horizontalAdvance(view_->accessibleName()) -
                      buttonsAndMargins;
    const int needed = legendBar_->sizeHint().width();
    const bool beside =
        needed > 0 && needed <= spare && view_->chart().spec().figure.legend == LegendPlace::Above;
    legendBar_->updateGeometry();
    legendBar_->update();
    legendBar_->setVisible(beside);
    view_->setLegendShown(!beside);
}

} // namespace chaoslab::ui
