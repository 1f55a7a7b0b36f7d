#include "ui/measuring/instrumented_scene.hpp"

#include "ui/measuring/instrument.hpp"
#include "ui/measuring/stopwatch.hpp"
#include "ui/scene/scene_figure.hpp"
#include "ui/scene/scene_painter.hpp"

#include <QPointer>

namespace chaoslab::ui {
namespace {

class InstrumentedScene final : public Figure {
public:
    InstrumentedScene(const QWidget& scene, const Appearance& appearance)
        : scene_(&scene), theme_(appearance.theme), picture_(appearance) {}

    void paint(QPainter& painter, QSizeF size, const Recording& recording, Medium medium) override {
        picture_.paint(painter, size, recording, medium);
        if (!scene_) {
            return;
        }
        painter.save();
        Instrument::paintAll(painter, {size, picture_.viewport(), theme_}, *scene_);
        if (const auto* watch = scene_->findChild<Stopwatch*>(); watch && !watch->isHidden()) {
            watch->paintDial(painter, size, theme_, recording.time());
        }
        painter.restore();
    }

private:
    QPointer<const QWidget> scene_;
    Theme theme_;
    ScenePainter picture_;
};

} // namespace

std::unique_ptr<Figure> makeInstrumentedScene(const QWidget& scene, const Appearance& appearance) {
    if (std::ranges::all_of(scene.findChildren<OverlayWidget*>(), &QWidget::isHidden)) {
        return makeSceneFigure(appearance); // which any thread can draw
    }
    return std::make_unique<InstrumentedScene>(scene, appearance);
}

} // namespace chaoslab::ui
