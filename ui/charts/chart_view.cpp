#include "ui/charts/chart_view.hpp"

#include "ui/charts/cursor_marks.hpp"
#include "ui/theme/style.hpp"

#include <QMenu>

namespace chaoslab::ui {

ChartView::ChartView(Lab& lab, const ChartSpec& spec, QWidget* parent)
    : PlotView(parent), lab_(lab), chart_(spec, lab.appearance(), Chart::Heading::Legend) {
    // Qt paints nothing that is hidden or behind a tab, and all the work is in the painting.
    connect(&lab.player(), &Player::advanced, this, qOverload<>(&QWidget::update));
    connect(&lab, &Lab::appearanceChanged, this, [this] {
        chart_.setAppearance(lab_.appearance());
        setZoom(chart_.zoom());
    });
    connect(&lab.document(), &Document::changed, this,
            [this](std::optional<Position> position, bool replaced) {
                // What was zoomed into is gone with another document, and far off after a restart.
                if (replaced || (position && position->time == 0 && chart_.spec().againstTime())) {
                    setZoom({});
                }
            });
    refillTimer_.setSingleShot(true);
    connect(&refillTimer_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
}

void ChartView::setSpec(const ChartSpec& spec) {
    chart_.setSpec(spec);
    pickedAt_.reset();
    setZoom(chart_.zoom());
}

void ChartView::setLegendShown(bool shown) {
    chart_.setHeading(shown ? Chart::Heading::Legend : Chart::Heading::None);
    update();
}

std::unique_ptr<Figure> ChartView::figure(const Appearance& appearance) const {
    if (cursors_) {
        return makeChartWithCursors(chart_, appearance, *cursors_);
    }
    return std::make_unique<Chart>(chart_.spec(), appearance, Chart::Heading::Full, chart_.zoom());
}

Camera ChartView::homeCamera() const {
    const std::vector<ChartSpec>& readyMade = lab_.description().charts;
    const auto original = std::ranges::find(readyMade, chart_.spec().id, &ChartSpec::id);
    return original == readyMade.end() ? Camera{} : original->camera;
}

bool ChartView::isZoomed() const {
    return chart_.spec().spatial() ? chart_.spec().camera != homeCamera() : chart_.zoom() != PlotZoom{};
}

void ChartView::resetZoom() {
    if (chart_.spec().spatial() && isZoomed()) {
        emit cameraWanted(homeCamera());
    }
    setZoom({});
}

void ChartView::setZoom(const PlotZoom& zoom) {
    chart_.setZoom(zoom);
    update();
    emit zoomChanged();
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const std::vector<LegendEntry> legend = chart_.legend().entries();
    const std::optional<Mapping> mapping = chart_.mapping();
    const Medium medium = ExportingWidgets::medium();
    chart_.paint(painter, size(), lab_.recording(), medium);
    if (const auto marks =
            pointer() && medium == Medium::Screen ? marksAt(*pointer()) : std::vector<StructureLayer::Mark>();
        !marks.empty()) {
        std::vector<LegendEntry> lines;
        for (const StructureLayer::Mark& mark : marks) {
            for (const std::string& note : mark.notes) {
                lines.push_back({toQString(note)});
            }
        }
        painter.setRenderHint(QPainter::Antialiasing);
        paintReadoutCard(PlotCanvas(painter, size(), medium, lab_.appearance()), rect(), std::move(lines),
                         *pointer());
    } else if (pointer() && medium == Medium::Screen) {
        const ChartContent shown = content();
        // The search for the nearest point reads the whole run, so it is not repeated for every frame.
        if (std::exchange(pickedAt_, pointer()) != pointer() || chart_.spec().againstTime()) {
            pick_ = pickOnChart(chart_, shown, *pointer());
        } else if (mapping != chart_.mapping()) {
            pick_.reset();
        }
        if (pick_) {
            const PlotCanvas canvas(painter, size(), medium, lab_.appearance());
            paintReadout(canvas, rect(), chart_, shown, *pick_, *pointer());
        }
    } else {
        pickedAt_.reset();
    }
    if (!chart_.isComplete()) {
        // While the run plays, its next frame comes sooner than this, and leaves time for the rest of the
        // window.
        refillTimer_.start(lab_.player().isPlaying() ? 50 : 0);
    }
    if (legend != chart_.legend().entries()) {
        emit legendChanged();
    }
}

PlotView::Navigation ChartView::navigation() const {
    using enum Navigation;
    const ChartSpec& spec = chart_.spec();
    return spec.spatial()         ? Turning
           : spec.againstTime()   ? AlongTime
           : chart_.keepsAspect() ? EqualScales
                                  : Free;
}

void ChartView::draggingChanged(bool dragging) {
    cameraAtPress_ = chart_.spec().camera;
    if (chart_.spec().spatial() && dragging) {
        lab_.beginGesture();
    } else if (chart_.spec().spatial()) {
        lab_.endGesture();
    }
}

void ChartView::dragBy(QPointF sincePress) {
    if (chart_.spec().spatial()) {
        emit cameraWanted(cameraAtPress_.turned(sincePress.x(), sincePress.y()));
    } else {
        PlotView::dragBy(sincePress);
    }
}

void ChartView::zoomAt(QPointF at, double factor, Qt::KeyboardModifiers modifiers) {
    setPointer({});
    if (!chart_.spec().spatial()) {
        PlotView::zoomAt(at, factor, modifiers);
    } else if (const Camera camera = chart_.spec().camera.zoomed(factor); camera != chart_.spec().camera) {
        lab_.continueGesture(this);
        emit cameraWanted(camera);
    }
}

std::vector<StructureLayer::Mark> ChartView::marksAt(QPointF at) const {
    return mapping() ? chart_.structure().marksAt(*mapping(), at) : std::vector<StructureLayer::Mark>();
}

/// Several may lie behind each other, and then a menu asks which is meant.
void ChartView::startAtOneOf(const std::vector<StructureLayer::Mark>& marks, QPointF at) {
    const auto start = [this, system = lab_.scenario().run.system](const Values& state) {
        try {
            if (lab_.scenario().run.system == system) {
                lab_.restartFrom(state, tr("Start at an equilibrium"));
                lab_.player().setPlaying(true);
            }
        } catch (const InputError& error) {
            emit lab_.remarked(QString::fromUtf8(error.what()));
        }
    };
    if (marks.size() == 1) {
        start(marks.front().start);
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const auto& [notes, state] : marks) {
        menu->addAction(toQString(Text::tr("%1: %2").arg(notes.at(0), notes.at(1))).replace('&', "&&"), this,
                        [start, chosen = state] { start(chosen); });
    }
    menu->popup(mapToGlobal(at.toPoint()));
}

std::function<void()> ChartView::clickAction(QPointF at) {
    if (const auto marks = marksAt(at); !marks.empty()) {
        return [this, marks, at] { startAtOneOf(marks, at); };
    }
    if (chart_.showsPortrait() && mapping() && mapping()->shows(at)) {
        return [this, point = mapping()->valuesAt(at)] { emit trajectoryWanted(point); };
    }
    if (const std::optional<Pick> pick = pickOnChart(chart_, content(), at)) {
        return [this, time = pick->time] { lab_.player().seek(time); };
    }
    return {};
}

QString ChartView::helpAt(QPointF at) const {
    const std::optional<double> trusted = lab_.recording().trustedUntil();
    const std::optional<Mapping>& mapping = chart_.mapping();
    if (!trusted || !mapping || !chart_.spec().againstTime() || !mapping->shows(at) ||
        at.x() < (*mapping)({*trusted}).x() - 4) {
        return {};
    }
    return tr("Until t = %1 this is the trajectory from these starting values. In the shaded part, chaos has "
              "magnified tiny errors of the computation so much that it is only a typical one.")
        .arg(toQString(withUnit(fixedNumber(*trusted, 1), lab_.description().timeUnit)));
}

} // namespace chaoslab::ui
