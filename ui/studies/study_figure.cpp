#include "ui/studies/study_figure.hpp"

#include "ui/theme/style.hpp"

namespace chaoslab::ui {

StudyFigure::StudyFigure(std::shared_ptr<const StudyPlot> plot, const Appearance& appearance,
                         std::optional<StudyRegion> region, std::optional<TracePlace> highlight)
    : region_(region), highlight_(highlight) {
    setPlot(std::move(plot), appearance);
}

void StudyFigure::setPlot(std::shared_ptr<const StudyPlot> plot, const Appearance& appearance) {
    plot_ = std::move(plot);
    appearance_ = appearance;
    contents_ = panelContentsOf(*plot_, appearance);
    panels_.resize(contents_.panels.size());
    notes_.clear();
    setHighlight(highlight_);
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
    const PlotCanvas canvas(painter, size, medium, appearance_);
    const double em = canvas.em;
    painter.fillRect(QRectF({}, size), canvas.theme.panel);
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF room = QRectF({}, size).adjusted(0.3 * em, 0.05 * em, -0.5 * em, -0.2 * em);
    room.setTop(paintHeading(canvas, room.adjusted(0.2 * em, 0, 0, 0), *recording.scenario().run.system));

    const double shrinking =
        std::pow(std::max(1.0, double(panels_.size())), 0.4); // of the panels' type and lines
    const QRectF area = paintPanels(PlotCanvas(painter, size / shrinking, medium, appearance_), room);
    paintUnfinishedLabel(canvas, *plot_, area.isEmpty() ? QRectF({}, size) : area);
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
        axes.push_back(contents_.panels[i].axesOver(shownRegion(i), appearance_.angles));
    }
    PanelGrid grid = layOutPanels(canvas, room, contents_, axes);
    if (panels_.size() > 1 && grid.places.size() < panels_.size()) {
        grid = layOutPanels(canvas, room.adjusted(0, canvas.linePitch(), 0, 0), contents_, axes);
        const Text words = Text::tr("Only %1 of %2 panels fit. A larger picture shows more.")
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
    if (bar) {
        // A grid that does not fill the room's height must not squeeze a list of categories.
        const bool listed = !contents_.key->scale;
        const double top = std::min(grid.area.top(), listed ? room.bottom() - bar->listHeight() : infinity);
        bar->paint(QRectF(QPointF(grid.area.left(), top), grid.area.bottomRight()));
    }
    return grid.area;
}

/// Returns where it ends.
double StudyFigure::paintHeading(const PlotCanvas& canvas, QRectF room, const System& system) {
    const QString title =
        plot_->title.empty() ? QString() : toQString(Text::tr("%1: %2").arg(system.name, plot_->title));
    room.adjust(canvas.em / 2, canvas.writeTitle(room, title), -canvas.em / 2, 0);
    notes_ = paintStudyNotes(canvas, *plot_, room);
    const double bottom = notes_.empty() ? room.top() : notes_.back().box.bottom();
    const double most = std::max(2.1 * canvas.linePitch(), (room.bottom() - bottom) / 3);
    return bottom + paintLegend(canvas, {room.left(), bottom, room.width(), most}, contents_.legend);
}

QString StudyFigure::helpAt(QPointF at) const {
    const auto note =
        std::ranges::find_if(notes_, [&](const StudyNote& each) { return each.box.contains(at); });
    return note == notes_.end() ? QString() : note->help;
}

} // namespace chaoslab::ui
