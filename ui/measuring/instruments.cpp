#include "ui/measuring/instruments.hpp"

#include "ui/scene/scene_figure.hpp"
#include "ui/scene/scene_painter.hpp"

#include <QPointer>

namespace chaoslab::ui {
namespace {

class InstrumentedScene final : public Figure {
public:
    InstrumentedScene(const Instruments& instruments, const Appearance& appearance)
        : instruments_(&instruments), theme_(appearance.theme), picture_(appearance) {}

    void paint(QPainter& painter, QSizeF size, const Recording& recording, Medium medium) override {
        picture_.paint(painter, size, recording, medium);
        if (!instruments_) {
            return;
        }
        painter.save();
        Instrument::paintAll(painter, {size, picture_.viewport(), theme_}, instruments_->laidOut());
        if (!instruments_->stopwatch.isHidden()) {
            instruments_->stopwatch.paintDial(painter, size, theme_, recording.time());
        }
        painter.restore();
    }

private:
    QPointer<const Instruments> instruments_;
    Theme theme_;
    ScenePainter picture_;
};

} // namespace

Instruments::Instruments(Lab& lab, SceneView& scene)
    : QObject(&scene), ruler(*new Ruler(lab, scene, *this)), protractor(*new Protractor(lab, scene, *this)),
      stopwatch(*new Stopwatch(lab, &scene)) {}

QList<const Instrument*> Instruments::laidOut() const {
    QList<const Instrument*> all{&ruler, &protractor};
    all.removeIf([](const Instrument* each) { return !each->isLaidOut(); });
    return all;
}

std::unique_ptr<Figure> Instruments::sceneFigure(const Appearance& appearance) const {
    if (ruler.isHidden() && protractor.isHidden() && stopwatch.isHidden()) {
        return makeSceneFigure(appearance); // which any thread can draw
    }
    return std::make_unique<InstrumentedScene>(*this, appearance);
}

} // namespace chaoslab::ui
