#include "ui/present/presentation.hpp"

#include "core/run/lesson.hpp"
#include "ui/charts/chart_cursors.hpp"
#include "ui/charts/chart_figure.hpp"
#include "ui/forms/key_row.hpp"
#include "ui/lessons/lesson_band.hpp"
#include "ui/present/pen_layer.hpp"
#include "ui/present/presented_picker.hpp"
#include "ui/theme/style.hpp"
#include "ui/widgets/elided_label.hpp"
#include "ui/widgets/layouts.hpp"

#include <QGridLayout>
#include <QToolButton>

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
        : QFrame(parent), lab_(lab), title_(new ElidedLabel(this)), view_(new ChartView(lab, spec, this)),
          enlarge_(flatButton("enlarge", Presentation::tr("Enlarge the chart"), this)) {
        setObjectName("card");
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        enlarge_->setObjectName("enlarge-chart");
        enlarge_->setFocusPolicy(Qt::TabFocus);
        auto* heading = new QWidget;
        addBox<QHBoxLayout>(heading,
                            {.margins = {10, 0, 4, 0}, .widgets = {title_, enlarge_}, .stretched = title_});
        addBox<QVBoxLayout>(
            this, {.margins = {2, 4, 2, 3}, .spacing = 0, .widgets = {heading, view_}, .stretched = view_});
        connect(view_, &ChartView::cameraWanted, this, [this](const Camera& camera) {
            lab_.changeView(Presentation::tr("Turn or zoom the chart"),
                            [&](View& view) { view.charts.at(index_).camera = camera; });
        });
    }

    [[nodiscard]] ChartView* view() const { return view_; }
    [[nodiscard]] QToolButton* enlargeButton() const { return enlarge_; }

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
    QToolButton* enlarge_;
    std::size_t index_ = 0; ///< among all the charts of the view
};

Presentation::Presentation(Lab& lab, QWidget* centre, ChartCursors& cursors, LessonGuide& guide)
    : lab_(lab), cursors_(cursors), centre_(centre), middle_(new QWidget(this)), charts_(new QWidget(this)),
      sliders_(new QFrame(this)), pen_(new PenLayer(lab, this)), measuring_(cursors.isShown()) {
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

    addBox<QHBoxLayout>(middle_, {.spacing = 8, .widgets = {centre, charts_}, .stretched = centre});
    middle_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    middle_->installEventFilter(this);
    addBox<QVBoxLayout>(this, {.spacing = 8,
                               .widgets = {new LessonBand(lab, guide, this), middle_, sliders_},
                               .stretched = middle_});
    centre->show();

    connect(&lab, &Lab::scenarioChanged, this, &Presentation::followScenario);
    connect(&lab.document(), &Document::changed, this,
            [this](std::optional<Position> /*position*/, bool replaced) {
                if (replaced) {
                    enlarge({});
                    setChartsOnScreen({});
                }
            });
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
    if (std::exchange(aside_, aside) != aside) {
        enlarge({});
    }
}

void Presentation::setChartsAside(bool aside) {
    chartsAside_ = aside;
    arrange();
}

void Presentation::setChartsOnScreen(std::vector<std::size_t> indices) {
    onScreen_ = std::move(indices);
    followScenario();
}

void Presentation::enlarge(std::optional<std::size_t> part) {
    enlarged_ = part <= enlargeableCount() ? part : std::nullopt;
    pen_->erase();
    arrange();
    emit enlargedChanged();
}

bool Presentation::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        arrange();
    }
    return false;
}

void Presentation::followScenario() {
    const Lesson* lesson = lab_.scenario().lesson.get();
    const std::optional<std::size_t> step = lesson ? lesson->current : std::nullopt;
    matchCharts();
    matchSliders();
    if (std::exchange(step_, step) != step || enlarged_ > enlargeableCount()) {
        enlarge({});
    }
    arrange();
}

void Presentation::matchCharts() {
    const std::vector<ChartSpec>& charts = lab_.scenario().view.charts;
    std::size_t shown = 0;
    for (std::size_t i = 0; i < charts.size(); ++i) {
        if (isChartPresented(lab_.scenario(), onScreen_, i)) {
            if (shown == cards_.size()) {
                cards_.push_back(new ChartCard(lab_, charts[i], charts_));
                cursors_.equip(cards_.back()->view());
                connect(cards_.back()->enlargeButton(), &QToolButton::clicked, this,
                        [this, part = cards_.size()] {
                            enlarge(enlarged_ ? std::nullopt : std::optional(part));
                        });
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
            rows_.back()->roundForReading();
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

void Presentation::arrange() {
    arrangeSliders();
    arrangeCharts();
}

/// Those that have no room are left out, unless they were asked for by name.
void Presentation::arrangeSliders() {
    const int line = fontMetrics().height();
    const auto abreast = static_cast<std::size_t>(std::max(1, width() / (12 * line)));
    const bool named = !lab_.scenario().view.presentedKeys.empty();
    const std::size_t sliders = named ? rows_.size() : std::min(rows_.size(), abreast);
    const std::size_t lines = std::max<std::size_t>(1, (sliders + abreast - 1) / abreast);
    tile(*sliders_, rows_, sliders, (sliders + lines - 1) / lines);
    showValues(lab_.presentValues());
    sliders_->setVisible(!aside_ && !enlarged_ && sliders > 0);
}

/// In a low room, as under a lesson, two stand abreast. Those that would be too small to read are left out.
void Presentation::arrangeCharts() {
    const bool alone = !aside_ && enlarged_ > 0U;
    for (ChartCard* card : cards_) {
        card->enlargeButton()->setIcon(themedIcon(alone ? "shrink" : "enlarge"));
    }
    centre_->setVisible(!alone);
    charts_->setVisible(alone || (!aside_ && !chartsAside_ && !enlarged_ && !cards_.empty()));
    if (alone) {
        std::vector<ChartCard*> order = cards_;
        std::swap(order.front(), order[*enlarged_ - 1]);
        tile(*charts_, order, 1, 1);
        charts_->setFixedWidth(width());
        return;
    }
    const int line = fontMetrics().height(), height = middle_->height();
    const auto stacked = static_cast<std::size_t>(std::max(1, height / ((measuring_ ? 12 : 11) * line)));
    const bool wide = width() >= 48 * line && !lab_.scenario().beside;
    const std::size_t columns =
        wide && cards_.size() > stacked + (stacked > 1 ? 1 : 0) && (!measuring_ || stacked == 1) ? 2 : 1;
    tile(*charts_, cards_, std::min(cards_.size(), stacked * columns), columns);
    const int percent = lab_.scenario().beside ? 34
                        : stacked > 1          ? (columns == 1 ? 38 : 52)
                                               : (columns == 1 ? 48 : 66);
    charts_->setFixedWidth(width() * percent / 100);
}

} // namespace chaoslab::ui
