#include "ui/measuring/instruments.hpp"

#include "ui/scene/scene_figure.hpp"

#include <QPointer>

namespace chaoslab::ui {
Instruments::Instruments(Lab& lab, SceneView& scene)
    : QObject(&scene), ruler(*new Ruler(lab, scene, *this)), protractor(*new Protractor(lab, scene, *this)),
      stopwatch(*new Stopwatch(lab, &scene)) {}

QList<const Instrument*> Instruments::laidOut() const {
    QList<const Instrument*> all{&ruler, &protractor};
    all.removeIf([](const Instrument* each) { return !each->isLaidOut(); });
    return all;
}

std::unique_ptr<Figure> Instruments::sceneFigure(const Appearance& appearance, const FigureSpec& spec) const {
    if (ruler.isHidden() && protractor.isHidden() && stopwatch.isHidden()) {
        return makeSceneFigure(appearance, spec); // which any thread can draw
    }
    const auto paintOver = [self = QPointer(this), theme = appearance.theme](QPainter& painter, QSizeF size,
                                                                             const Viewport& viewport,
                                                                             const Recording& recording) {
        if (self) {
            Instrument::paintAll(painter, {size, viewport, theme}, self->laidOut());
        }
        if (self && !self->stopwatch.isHidden()) {
            self->stopwatch.paintDial(painter, size, theme, recording.time());
        }
    };
    return makeSceneFigure(appearance, spec, paintOver);
}

} // namespace chaoslab::ui
