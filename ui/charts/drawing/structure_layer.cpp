#include "ui/charts/drawing/structure_layer.hpp"

#include "ui/plot/flow_marks.hpp"
#include "ui/plot/palette.hpp"
#include "ui/theme/style.hpp"

namespace chaoslab::ui {
namespace {

/// What is drawn has a copy for each turn, and must not be wrapped onto itself.
Mapping withoutWrapping(Mapping mapping, bool spatial) {
    for (Axis& axis : std::span(mapping.axes).first(spatial ? 0 : 2)) {
        axis.turn = 0;
    }
    return mapping;
}

bool areOfOneChart(const ChartStructureRequest& a, const ChartStructureRequest& b) {
    return a.system == b.system && a.series == b.series && a.portrait == b.portrait;
}

} // namespace

bool StructureLayer::update(const std::optional<ChartStructureRequest>& request, const PlotCanvas& canvas) {
    const std::shared_ptr<const Result> before = shown_;
    const bool waits = canvas.medium != Medium::Screen;
    if (shown_ && !(request && areOfOneChart(*request, shown_->request))) {
        shown_.reset();
    }
    // Work for a value that the slider has just left is let finish, or a long drag would show nothing.
    if (task_ && (!request || (*request != pending_->request &&
                               (waits || opacity() < 1 || !areOfOneChart(*request, pending_->request))))) {
        task_.reset();
    }
    const auto isCurrent = [&] { return !request || (shown_ && shown_->request == *request); };
    const auto collect = [&] {
        if (task_ && (waits || task_->waitFor(std::chrono::milliseconds(request->portrait ? 3 : 0)))) {
            try {
                task_->get();
            } catch (const std::exception& failure) {
                pending_->structure = {{.caveats = {causeOf(failure)}}};
            }
            task_.reset();
            shown_ = std::move(pending_);
        }
    };
    collect();
    if (!task_ && !isCurrent()) {
        pending_ = std::make_shared<Result>(Result{*request});
        task_ = std::make_unique<BackgroundTask>(
            TaskKind::Interactive, [result = pending_](const TaskContext& context) {
                result->structure = chartStructure(result->request, context.cancellation);
            });
        sinceAsked_.start();
        collect();
    }
    if (std::exchange(paper_, canvas.theme.panel) != canvas.theme.panel || shown_ != before) {
        std::vector<std::string> guides;
        traces_ = shown_ ? tracesOf(shown_->structure.plot, canvas.theme, guides) : std::vector<Trace>();
        picture_ = {};
    }
    return isCurrent();
}

void StructureLayer::addWords(FigureWords& words, const PlotCanvas& canvas) const {
    if (!shown_) {
        return;
    }
    const StudyPlot& plot = shown_->structure.plot;
    std::vector<LegendEntry> legend = legendOf(plot, traces_, canvas.onPaper);
    std::erase_if(legend, [](const LegendEntry& entry) { return isMark(entry.style); });
    if (!traces_.empty()) {
        legend.push_back({toQString(Text::tr("This run")), runColourInPortrait(canvas.theme), Qt::SolidLine});
    }
    if (canvas.medium == Medium::Screen && shown_->request.through.empty() && !traces_.empty()) {
        legend.push_back({toQString(Text::tr("Click for a trajectory"))});
    }
    words.legend.insert(words.legend.end(), legend.begin(), legend.end());
    words.findings = plot.findings;
    for (const std::string& caveat : plot.caveats) {
        words.caveats << toQString(caveat);
    }
}

void StructureLayer::paintPortrait(const PlotCanvas& canvas, const Mapping& wrapped) {
    const Mapping mapping = withoutWrapping(wrapped, false);
    const std::span curves =
        std::span(traces_).first(traces_.size() - (shown_ ? shown_->structure.starts.size() : 0));
    if (canvas.medium != Medium::Screen) {
        paintTraces(canvas, mapping, curves);
        return;
    }
    const QSize pixels = (mapping.area.size() * canvas.scale).toSize();
    if (picture_.size() != pixels || pictured_ != mapping) {
        pictured_ = mapping;
        picture_ = QImage(pixels, QImage::Format_ARGB32_Premultiplied);
        picture_.fill(Qt::transparent);
        QPainter painter(&picture_);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(canvas.scale, canvas.scale);
        painter.translate(-mapping.area.topLeft());
        paintTraces(PlotCanvas(painter, canvas), mapping, curves);
    }
    canvas.painter.setOpacity(opacity());
    canvas.painter.drawImage(mapping.area, picture_);
    canvas.painter.setOpacity(1);
}

void StructureLayer::paintEquilibria(const PlotCanvas& canvas, const Mapping& mapping) const {
    if (shown_) {
        const bool spatial = !shown_->request.series.z.empty();
        const bool marksOnly = shown_->request.portrait || spatial;
        canvas.painter.setOpacity(opacity());
        paintTraces(canvas, withoutWrapping(mapping, spatial),
                    std::span(traces_).last(marksOnly ? shown_->structure.starts.size() : traces_.size()));
        canvas.painter.setOpacity(1);
    }
}

std::vector<StructureLayer::Mark> StructureLayer::marksAt(const Mapping& mapping, QPointF at) const {
    std::vector<Mark> marks;
    if (shown_) {
        const auto& [plot, starts] = shown_->structure;
        for (const auto& [trace, point] :
             ui::marksAt(traces_, withoutWrapping(mapping, !shown_->request.series.z.empty()), at)) {
            marks.push_back({plot.traces[trace].notes, starts[trace + starts.size() - traces_.size()]});
        }
    }
    return marks;
}

} // namespace chaoslab::ui
