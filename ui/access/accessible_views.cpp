#include "ui/access/accessible_views.hpp"

#include "ui/access/scene_text.hpp"
#include "ui/charts/chart_view.hpp"
#include "ui/scene/captions.hpp"
#include "ui/scene/scene_view.hpp"
#include "ui/studies/study_view.hpp"
#include "ui/timeline/timeline.hpp"

#include <QAccessibleWidget>

namespace chaoslab::ui {
namespace {

/// A view whose text is worked out when it is asked for, and so costs a playing window nothing.
class DescribedView final : public QAccessibleWidget {
public:
    DescribedView(QWidget* view, QAccessible::Role role, QAccessible::Text kind,
                  std::function<QString()> describe)
        : QAccessibleWidget(view, role), kind_(kind), describe_(std::move(describe)) {}

    [[nodiscard]] QString text(QAccessible::Text kind) const override {
        return kind == kind_ ? describe_() : QAccessibleWidget::text(kind);
    }

private:
    QAccessible::Text kind_;
    std::function<QString()> describe_;
};

QAccessibleInterface* interfaceOfView(const QString& /*className*/, QObject* object) {
    if (qobject_cast<ChartView*>(object) || qobject_cast<StudyView*>(object)) {
        return new QAccessibleWidget(static_cast<QWidget*>(object), QAccessible::Chart);
    }
    if (auto* scene = qobject_cast<SceneView*>(object)) {
        return new DescribedView(scene, QAccessible::Animation, QAccessible::Description, [scene] {
            Lab& lab = scene->lab();
            return sceneText(lab.recording(), lab.player().isPlaying(), lab.appearance().angles);
        });
    }
    if (auto* timeline = qobject_cast<Timeline*>(object)) {
        return new DescribedView(timeline, QAccessible::Slider, QAccessible::Value, [timeline] {
            return clockText(timeline->lab().player().time(), timeline->lab().description().timeUnit);
        });
    }
    return nullptr;
}

} // namespace

void makeAccessible(SceneView& scene, Timeline& timeline) {
    QAccessible::installFactory(interfaceOfView);
    for (QWidget* view : QWidgetList{&scene, &timeline}) {
        // With a screen reader running, Qt has already made it a plain one.
        QAccessible::deleteAccessibleInterface(
            QAccessible::uniqueId(QAccessible::queryAccessibleInterface(view)));
    }
    const Player& player = scene.lab().player();
    const auto announce = [&scene, &player] {
        if (!player.isPlaying()) { // sixty times a second would be a babble
            QAccessibleEvent change(&scene, QAccessible::DescriptionChanged);
            QAccessible::updateAccessibility(&change);
        }
    };
    QObject::connect(&player, &Player::advanced, &scene, announce);
    QObject::connect(&player, &Player::playingChanged, &scene, announce);
}

} // namespace chaoslab::ui
