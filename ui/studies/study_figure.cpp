#include "ui/studies/study_figure.hpp"

#include "core/figures/caption.hpp"
#include "ui/plot/plot_traces.hpp"
#include "ui/plot/trace_marks.hpp"
#include "ui/theme/style.hpp"

namespace chaoslab::ui {
namespace {

/// Says in the corner of `area` that the study is not complete, if it is not. There it cannot be cropped
/// away.
void paintUnfinishedLabel(const PlotCanvas& canvas, const StudyPlot& plot, const QRectF& area) {
    if (!plot.unfinished.empty()) {
        const double em = canvas.em;
        const TextBlock label(
            toQString(Text::tr("%1. What is hatched is not a result.").arg(plot.unfinished)), canvas.font,
            canvas.theme.error, std::max(area.width() - 2 * em, em));
        const QRectF box(area.topLeft() + QPointF(em / 2, em / 2), label.size + QSizeF(em, 0));
        canvas.painter.fillRect(box, canvas.theme.panel);
        label.paint(canvas.painter, box.topLeft() + QPointF(em / 2, 0));
    }
}

bool isBlank(const StudyPlot& plot) {
    return !plot.map && std::ranges::all_of(plot.panels, isBlank) &&
           std::ranges::all_of(plot.traces, [](const StudyTrace& trace) {
               return trace.points.empty() || trace.style == TraceStyle::Guide;
           });
}

} // namespace

StudyFigure::StudyFigure(std::shared_ptr<const StudyPlot> plot, const Appearance& appearance,
                         std::optional<StudyRegion> region, std::optional<TracePlace> highlight)
    : region_(region), highlight_(highlight) {
    setPlot(std::move(plot), appearance);
}

void StudyFigure::setPlot(std::shared_ptr<const StudyPlot> plot, const Appearance& appearance) {
    plot_ = std::move(plot);
    appearance_ = appearance;
    contents_ = panelContentsOf(*plot_, appearance, study_.figure);
    panels_.resize(contents_.panels.size());
    findings_.clear();
    setHighlight(highlight_);
}

void StudyFigure::setStudy(const Study& study) {
    const FigureSpec before = std::exchange(study_, study).figure;
    if (before.axes != study.figure.axes || before.letters != study.figure.letters ||
        before.legend != study.figure.legend || before.legendNames != study.figure.legendNames) {
        setPlot(plot_, appearance_);
    }
}

FigureSubject StudyFigure::subject(const Recording& recording) const {
    return FigureSubject::of(study_, *plot_, recording.main().description,
                             recording.main().frame.conditions.values, appearance_.angles);
}

FigureMarks StudyFigure::marksOver(const Recording& recording) const {
    std::size_t taken = 0;
    if (!contents_.panels.empty()) {
        const StudyPlot& first = *contents_.panels.front().plot;
        taken =
            std::size_t(std::ranges::count(first.traces, TraceStyle::Guide, &StudyTrace::style)) +
            (appearance_.theme.monochrome
                 ? patternsTaken(first)
                 : std::size_t(patternsTaken(first) > 1 &&
                               std::ranges::count(first.traces, TraceStyle::Dashed, &StudyTrace::style) > 0));
    }
    return {study_.figure, [&] { return subject(recording); }, taken};
}

FigureNumbers StudyFigure::numbers(const Recording& recording) const {
    if (!plot_->unfinished.empty()) {
        throw InputError(Text::tr("the study is not complete"));
    }
    FigureNumbers all = numbersOf(*plot_);
    if (const FigureSubject known = subject(recording); mapping()) {
        appendNumbers(all, marksOver(recording).numbers(*mapping(), known.axes[0], known.axes[1]), {});
    }
    return all;
}

void StudyFigure::setHighlight(std::optional<TracePlace> highlight) {
    highlight_ = highlight;
    for (std::size_t i = 0; i < panels_.size(); ++i) {
        panels_[i].renew(highlight && highlight->panel == i ? std::optional(highlight->trace) : std::nullopt);
    }
}

void StudyFigure::setRegion(std::optional<StudyRegion> region, Redraw redraw) {
    region_ = region;
    redraw_ = redraw;
}

StudyRegion StudyFigure::shownRegion(std::size_t panel) const {
    const PanelContent& content = contents_.panels.at(panel);
    const bool zoomsUpright = contents_.sameUpright && content.rows.empty();
    return region_ ? StudyRegion{region_->x, zoomsUpright ? region_->y : content.whole.y} : content.whole;
}

const std::optional<Mapping>& StudyFigure::mapping(std::size_t panel) const {
    static const std::optional<Mapping> none;
    return panel < panels_.size() ? panels_[panel].mapping : none;
}

std::size_t StudyFigure::panelAt(QPointF at) const {
    const auto distance = [at](const StudyPanel& panel) {
        const QRectF& room = panel.room;
        return panel.mapping ? std::hypot(std::max({room.left() - at.x(), 0.0, at.x() - room.right()}),
                                          std::max({room.top() - at.y(), 0.0, at.y() - room.bottom()}))
                             : infinity;
    };
    return std::size_t(std::ranges::min_element(panels_, {}, distance) - panels_.begin());
}

void StudyFigure::paint(QPainter& painter, QSizeF size, const Recording& recording, Medium medium) {
    PlotCanvas canvas(painter, size, medium, appearance_);
    canvas.serve(layout_, placement_, study_.figure);
    const double em = canvas.onPaper ? 0 : canvas.em; // of the margins
    if (!placement_) {
        painter.fillRect(QRectF({}, size), canvas.theme.panel);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    FigureMarks marks = marksOver(recording);
    const FigureWords around = words(recording, marks);
    const auto [rest, findings] =
        paintWords(canvas, QRectF({}, size).adjusted(em, 0.05 * em, -em, -0.2 * em), study_.figure, around);
    findings_ = findings;

    const double shrinking =
        std::pow(std::max(1.0, double(panels_.size())), 0.4); // of the panels' type and lines
    PlotCanvas inner(painter, size / shrinking, medium, appearance_);
    std::tie(inner.layout, inner.placement, inner.gridded) =
        std::tie(canvas.layout, canvas.placement, canvas.gridded);
    const QRectF area = paintPanels(inner, rest.adjusted(-0.7 * em, 0, 0.5 * em, 0));
    layout_.keepsScales = std::ranges::any_of(
        contents_.panels, [](const PanelContent& panel) { return panel.map.has_value(); });
    if (canvas.isMeasuring()) {
        return;
    }
    const auto alike = std::size_t(std::ranges::count(contents_.panels, true, &PanelContent::likeFirst));
    for (std::size_t i = 0, place = 0; i < panels_.size() && panels_[i].mapping; ++i) {
        const PanelContent& content = contents_.panels[i];
        std::vector<Trace> named;
        for (std::size_t trace = 0; trace < content.traces.size(); ++trace) {
            if (!content.plot->traces[trace].name.empty()) {
                named.push_back(content.traces[trace]);
            }
        }
        marks.paint(inner, *panels_[i].mapping,
                    {i, content.likeFirst ? std::optional(place++) : std::nullopt, alike,
                     content.map.has_value(), named});
    }
    if (mapping()) {
        marks.remarkOnUnseen(canvas);
        paintLegendWithin(inner, mapping()->area, study_.figure.legend, around.legend);
    }
    paintUnfinishedLabel(canvas, *plot_, area.isEmpty() ? QRectF({}, size) : area);
}

FigureWords StudyFigure::words(const Recording& recording, const FigureMarks& marks) const {
    const System& system = *recording.scenario().run.system;
    FigureWords words{.title = plot_->title.empty()
                                   ? QString()
                                   : toQString(Text::tr("%1: %2").arg(system.name, plot_->title)),
                      .findings = plot_->findings,
                      .legend = contents_.legend};
    if (!study_.values.empty()) {
        words.caption = [this, &system, &recording] {
            return toQString(
                captionOfStudy(system, study_, recording.scenario().handout, appearance_.angles));
        };
    }
    std::ranges::transform(plot_->caveats, std::back_inserter(words.caveats), caveatInWords);
    words.caveats << marks.caveats();
    for (Readout& finding : words.findings) {
        finding.qualifies = finding.qualifies || isBlank(*plot_); // they then say why it is empty
    }
    if (marks.hasCurves() && words.legend.empty() && panels_.size() == 1 &&
        contents_.panels.front().traces.size() == 1) {
        const Trace& lone = contents_.panels.front().traces.front();
        const bool bars = lone.style == TraceStyle::Bars;
        words.legend = {{toQString(study_.data ? Text::tr("Measured") : Text::tr("Simulated")),
                         bars ? withOpacity(lone.colour, loneBarOpacity(appearance_.theme)) : lone.colour,
                         lone.joined && !bars ? Qt::SolidLine : Qt::NoPen,
                         bars ? TraceStyle::Bars : TraceStyle::Plain, lone.pattern}};
    }
    std::ranges::move(marks.legend(appearance_.theme), std::back_inserter(words.legend));
    words.legend = namedEntries(std::move(words.legend), study_.figure, appearance_.onPaper);
    return words;
}

/// Returns the area that they span.
QRectF StudyFigure::paintPanels(const PlotCanvas& canvas, QRectF room) {
    std::optional<ColourBar> bar;
    if (contents_.key) {
        const QSizeF most(room.width() / 3, room.height() - 3.5 * canvas.em);
        room.setRight(room.right() - bar.emplace(canvas, *contents_.key, most).width() + canvas.em / 2);
    }
    std::vector<Axes> axes;
    for (std::size_t i = 0; i < panels_.size(); ++i) {
        panels_[i].mapping.reset();
        axes.push_back(contents_.panels[i].axesOver(shownRegion(i)));
    }
    QRectF area;
    if (canvas.onPaper && panels_.size() == 1) {
        panels_.front().paintAlone(canvas, contents_.panels.front(), room, axes.front());
        area = mapping() ? mapping()->area : QRectF();
    } else {
        area = paintGrid(canvas, room, axes);
    }
    if (bar && !area.isEmpty()) {
        // A grid that does not fill the room's height must not squeeze a list of categories.
        const bool listed = !contents_.key->scale;
        const double top = std::min(area.top(), listed ? room.bottom() - bar->listHeight() : infinity);
        bar->paint(QRectF(QPointF(area.left(), top), area.bottomRight()));
    }
    return area;
}

QRectF StudyFigure::paintGrid(const PlotCanvas& canvas, const QRectF& room, const std::vector<Axes>& axes) {
    PanelGrid grid = layOutPanels(canvas, room, contents_, axes);
    canvas.requireRoom(grid.places.size() == panels_.size(), Text::tr("all its panels"));
    if (panels_.size() > 1 && grid.places.size() < panels_.size()) {
        grid = layOutPanels(canvas, room.adjusted(0, canvas.linePitch(), 0, 0), contents_, axes);
        const Text words = Text::tr("Only %1 of %2 panels fit. The table has them all.")
                               .arg(std::to_string(grid.places.size()), std::to_string(panels_.size()));
        canvas.writeFromLeft(room.topLeft() + QPointF(canvas.em, canvas.linePitch() / 2),
                             canvas.elided(toQString(words), room.width()), canvas.theme.error);
    }
    if (grid.places.empty()) {
        return {};
    }
    for (std::size_t i = 0; i < grid.places.size(); ++i) {
        const PanelContent& content = contents_.panels[i];
        const PanelPlace& place = grid.places[i];
        panels_[i].paint(canvas, content, place, redraw_);
        if (content.key) {
            ColourBar(canvas, *content.key, {grid.keyWidth + 0.1, place.area.height()}).paint(place.area);
        }
    }
    panels_[grid.places.size() - 1].axes().paintTitles(canvas, grid.room, grid.area,
                                                       {true, contents_.sameUpright});
    return grid.area;
}

QString StudyFigure::helpAt(QPointF at) const {
    const auto finding =
        std::ranges::find_if(findings_, [&](const FindingPlace& each) { return each.box.contains(at); });
    return finding == findings_.end() ? QString() : finding->help;
}

std::unique_ptr<Figure> makeStudyFigure(const Study& study, const std::shared_ptr<const StudyPlot>& plot,
                                        const Appearance& appearance) {
    auto figure = std::make_unique<StudyFigure>(
        plot, appearance, study.zoom ? std::optional(study.zoom->region) : std::nullopt);
    figure->setStudy(study);
    return figure;
}

} // namespace chaoslab::ui
