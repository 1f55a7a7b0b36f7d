#include "ui/forms/landmarks.hpp"

#include "ui/theme/style.hpp"

#include <QMenu>

namespace chaoslab::ui {

QString landmarkName(const Key& key, double value) {
    const auto found = std::ranges::find(key.landmarks, value, &Landmark::value);
    return found == key.landmarks.end() ? QString() : toQString(found->label);
}

void fillLandmarkMenu(QMenu& menu, Lab& lab, const Key& key) {
    const std::optional<double> present =
        lab.scenario().run.conditionsAt(lab.player().time()).values.find(key.id);
    for (const Landmark& landmark : key.landmarks) {
        const QString text = toQString(landmark.label) + '\t' +
                             toQString(key.shownText(landmark.value, lab.appearance().angles));
        QAction* action =
            menu.addAction(text, &lab, [&lab, key, value = landmark.value] { lab.setValue(key, value); });
        action->setCheckable(true);
        action->setChecked(present == landmark.value);
    }
}

} // namespace chaoslab::ui
