#pragma once

#include "ui/measuring/instrument.hpp"
#include "ui/measuring/stopwatch.hpp"

namespace chaoslab::ui {

/// The ruler, the protractor and the stopwatch of one scene, which owns them.
class Instruments : public QObject {
public:
    Instruments(Lab& lab, SceneView& scene);

    Ruler& ruler;
    Protractor& protractor;
    Stopwatch& stopwatch;

    /// The ruler and the protractor, if they lie on the scene; the one on top is last.
    [[nodiscard]] QList<const Instrument*> laidOut() const;

    /// As `makeSceneFigure`, with those of the three that are on display.
    [[nodiscard]] std::unique_ptr<Figure> sceneFigure(const Appearance& appearance,
                                                      const FigureSpec& spec = {}) const;
};

} // namespace chaoslab::ui
