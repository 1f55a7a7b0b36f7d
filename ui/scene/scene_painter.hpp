#pragma once

#include "ui/plot/figure.hpp"
#include "ui/scene/captions.hpp"
#include "ui/scene/copies_painter.hpp"
#include "ui/scene/trail_painter.hpp"

namespace chaoslab::ui {

/// Composes the scene, and remembers where it put things for the pointer's sake.
class ScenePainter final : public Figure {
public:
    explicit ScenePainter(Appearance appearance, FigureSpec spec = {})
        : appearance_(std::move(appearance)), spec_(std::move(spec)) {}

    /// Leaves the picture alone, as a thumbnail wants it.
    void dropCaptions() { captioned_ = false; }

    /// Keeps the view as it is. Otherwise a drag could move the bounds, and so its own target.
    void holdView(bool held) { viewHeld_ = held; }

    void paint(QPainter& painter, QSizeF size, const Recording& recording, Medium medium) override;
    [[nodiscard]] bool needsGuiThread() const override { return false; }

    // Of the last painting, and of the main scene in it.
    [[nodiscard]] QSizeF mainSize() const { return mainSize_; }
    [[nodiscard]] const Viewport& viewport() const { return viewport_; }
    [[nodiscard]] const std::vector<Grip>& grips() const { return grips_; }
    [[nodiscard]] const std::vector<Hotspot>& hotspots() const { return hotspots_; }
    [[nodiscard]] bool isComplete() const { return complete_; }

    [[nodiscard]] Theme themeFor(const Recording& recording) const;

private:
    void paintOne(QPainter& painter, QSizeF size, const Recording& recording, Medium medium);
    [[nodiscard]] bool showsOnlyApparatus(const Recording& recording) const;
    void refreshRunNames(const Recording& recording);
    void paintTrails(const SceneCanvas& canvas, const Recording& recording);

    Appearance appearance_;
    FigureSpec spec_;
    std::vector<TrailPainter> trails_;
    CopiesPainter copies_;
    std::vector<std::string> runNames_;
    std::vector<Values> namedValues_; ///< what `runNames_` was made from
    std::unique_ptr<ScenePainter> beside_;
    QSizeF mainSize_;
    Viewport viewport_;
    std::vector<Grip> grips_;
    std::vector<Hotspot> hotspots_;
    bool complete_ = true;
    bool captioned_ = true;
    bool viewHeld_ = false;
};

} // namespace chaoslab::ui
