#include "ui/present/presentation.hpp"

#include "ui/charts/chart_cursors.hpp"
#include "ui/charts/chart_figure.hpp"
#include "ui/forms/key_row.hpp"
#include "ui/present/presented_picker.hpp"
#include "ui/widgets/elided_label.hpp"
#include "ui/widgets/layouts.hpp"

#include <QGridLayout>

namespace chaoslab::ui {
namespace {

/// Fills the grid of `holder` row by row with the first `count` widgets, in cells of one size.
template <class Widget>
void tile(QWidget& holder, const std::vector<Widget*>& widgets, std::size_t count, std::size_t columns) {
    auto& grid = *static_cast<QGridLayout*>(holder.layout());
    for (std::size_t i = 0; i < widgets.size(); ++i) {
        grid.removeWidget(widgets[i]);
        if (i < count) {
            grid.addWidget(widgets[i], static_cast<int>(i / columns), static_cast<int>(i % columns));
        }
        widgets[i]->setVisible(i < count);
    }
    for (int column = 0; column < grid.columnCount(); ++column) {
        grid.setColumnStretch(column, grid.itemAtPosition(0, column) ? 1 : 0);
    }
    for (int row = 0; row < grid.rowCount(); ++row) {
        grid.setRowStretch(row, grid.itemAtPosition(row, 0) ? 1 : 0);
    }
}

/// It may be in the midst of an event of its own.
void retire(QWidget* widget) {
    widget->hide();
    widget->parentWidget()->layout()->removeWidget(widget);
    widget->deleteLater();
}

} // namespace

class Presentation::ChartCard final : public QFrame {
public:
    ChartCard(Lab& lab, const ChartSpec& spec, QWidget* parent)
        : QFrame(parent), lab_(lab), title_(new ElidedLabel(this)), view_(new ChartView(lab, spec, this)) {
        setObjectName("card");
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        title_->setContentsMargins(10, 0, 10, 0);
        addBox<QVBoxLayout>(
            this, {.margins = {2, 4, 2, 3}, .spacing = 0, .widgets = {title_, view_}, .stretched = view_});
        connect(view_, &ChartView::cameraWanted, this, [this](const Camera& camera) {
            lab_.changeView(Presentation::tr("Turn or zoom the chart"),
                            [&](View& view) { view.charts.at(index_).camera = camera; });
        });
    }

    [[nodiscard]] ChartView* view() const { return view_; }

    void showChart(std::size_t index) {
        index_ = index;
        const ChartSpec& spec = lab_.scenario().view.charts[index];
        view_->setSpec(spec);
        title_->setText(chartTitle(spec, lab_.description()).simplified());
        view_->setAccessibleName(title_->text());
    }

private:
    Lab& lab_;
    ElidedLabel* title_;
    ChartView* view_;
    std::size_t index_ = 0; ///< among all the charts of the view
};

Presentation::Presentation(Lab& lab, QWidget* centre, ChartCursors& cursors)
    : lab_(lab), cursors_(cursors), centre_(centre), charts_(new QWidget(this)), sliders_(new QFrame(this)),
      measuring_(cursors.isShown()) {
    setSizePolicy(QSizePolicy::Ignored,
                  QSizePolicy::Ignored); // a window that outgrew the screen would leave it
    auto* chartGrid = new QGridLayout(charts_);
    chartGrid->setContentsMargins({});
    chartGrid->setSpacing(8);
    sliders_->setObjectName("card");
    sliders_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* sliderGrid = new QGridLayout(sliders_);
    sliderGrid->setContentsMargins(14, 2, 14, 2);
    sliderGrid->setHorizontalSpacing(24);
    sliderGrid->setVerticalSpacing(0);

    auto* above = new QHBoxLayout;
    above->addWidget(centre, 1);
    above->addWidget(charts_);
    auto* column = addBox<QVBoxLayout>(this, {.spacing = 8});
    column->addLayout(above, 1);
    column->addWidget(sliders_);
    centre->show();

    connect(&lab, &Lab::scenarioChanged, this, &Presentation::followScenario);
    connect(&lab, &Lab::appearanceChanged, this, &Presentation::followScenario);
    connect(&cursors, &ChartCursors::changed, this, [this] {
        if (const bool shown = cursors_.isShown(); std::exchange(measuring_, shown) != shown) {
            arrange();
        }
    });
    connect(&lab.player(), &Player::advanced, this, [this] {
        if (lab_.player().isCurrent()) {
            showValues(lab_.recording().main().frame.conditions.values);
        }
    });
    followScenario();
}

void Presentation::setAside(bool aside) {
    aside_ = aside;
    arrange();
}

void Presentation::setChartsAside(bool aside) {
    chartsAside_ = aside;
    arrange();
}

void Presentation::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void Presentation::followScenario() {
    matchCharts();
    matchSliders();
    arrange();
}

void Presentation::matchCharts() {
    const std::vector<ChartSpec>& charts = lab_.scenario().view.charts;
    std::size_t shown = 0;
    for (std::size_t i = 0; i < charts.size(); ++i) {
        if (charts[i].presented) {
            if (shown == cards_.size()) {
                cards_.push_back(new ChartCard(lab_, charts[i], charts_));
                cursors_.equip(cards_.back()->view());
            }
            cards_[shown++]->showChart(i);
        }
    }
    for (; cards_.size() > shown; cards_.pop_back()) {
        retire(cards_.back());
    }
}

/// Rows are kept while the keys are the same: one of them may be in the middle of a drag.
void Presentation::matchSliders() {
    const std::vector<Key> keys =
        presentedKeys(lab_.scenario(), lab_.description(), lab_.document().origin().scenario.run.values);
    const auto holds = [](const KeyRow* row, const Key& key) {
        return row->key().id == key.id && row->key().kind == key.kind;
    };
    if (!std::ranges::equal(rows_, keys, holds)) {
        std::ranges::for_each(std::exchange(rows_, {}), retire);
        for (const Key& key : keys) {
            rows_.push_back(new KeyRow(lab_, key, sliders_));
        }
    }
    for (std::size_t i = 0; i < keys.size(); ++i) {
        rows_[i]->setKey(keys[i]);
    }
}

void Presentation::showValues(const Values& values) {
    for (KeyRow* row : rows_) {
        if (sliders_->layout()->indexOf(row) >= 0) { // one that has no room would show itself
            row->showValues(values);
        }
    }
}

/// What has no room to be read is left out, unless it is a slider that was asked for by name.
void Presentation::arrange() {
    const int line = fontMetrics().height();
    const auto abreast = static_cast<std::size_t>(std::max(1, width() / (12 * line)));
    const bool named = !lab_.scenario().view.presentedKeys.empty();
    const std::size_t sliders = named ? rows_.size() : std::min(rows_.size(), abreast);
    const std::size_t lines = std::max<std::size_t>(1, (sliders + abreast - 1) / abreast);
    tile(*sliders_, rows_, sliders, (sliders + lines - 1) / lines);
    showValues(lab_.presentValues());
    sliders_->setVisible(!aside_ && sliders > 0);

    const auto stacked = static_cast<std::size_t>(
        std::max(1, (height() - sliders_->sizeHint().height()) / ((measuring_ ? 11 : 8) * line)));
    const std::size_t columns = !measuring_ && cards_.size() > stacked + 1 && width() >= 48 * line ? 2 : 1;
    tile(*charts_, cards_, std::min(cards_.size(), stacked * columns), columns);
    charts_->setFixedWidth(width() * (columns == 1 ? 36 : 50) / 100);
    charts_->setVisible(!aside_ && !chartsAside_ && !cards_.empty());
}

} // namespace chaoslab::ui
