#include "ui/timeline/fast_copies_offer.hpp"

#include "core/model/ensemble.hpp"
#include "core/run/handout.hpp"
#include "ui/lab/lab.hpp"
#include "ui/theme/style.hpp"

namespace chaoslab::ui {

FastCopiesOffer::FastCopiesOffer(Lab& lab, QObject* parent)
    : QAction(tr("Use fast copies"), parent), lab_(lab) {
    setObjectName("fast-copies");
    setToolTip(
        plainTooltip(tr("The computer cannot keep up with so many copies. Start again with all but the first "
                        "moving together in fixed time steps, which is faster.")));
    setVisible(false);
    connect(this, &QAction::triggered, this,
            [this] { lab_.setValue(Key(lab_.description().key(fastCopiesId)), 1); });
    connect(&lab, &Lab::scenarioChanged, this, [this] { setVisible(isVisible() && wouldHelp()); });
    connect(&lab.player(), &Player::advanced, this, [this] {
        if (lab_.player().slowedTo() && wouldHelp()) {
            setVisible(true);
        }
    });
}

bool FastCopiesOffer::wouldHelp() const {
    constexpr double fewestCopies = 20; // fewer would not fill the lanes
    const Scenario& scenario = lab_.scenario();
    return scenario.run.values.find(fastCopiesId) == 0 && scenario.run.values["copies"] >= fewestCopies &&
           !isKeyLocked(scenario.handout, fastCopiesId);
}

} // namespace chaoslab::ui
