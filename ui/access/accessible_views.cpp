#include "ui/access/accessible_views.hpp"

#include "ui/access/scene_text.hpp"
#include "ui/lab/lab.hpp"
#include "ui/scene/captions.hpp"

#include <QAccessibleWidget>
#include <QMainWindow>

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

constexpr const char* labProperty = "accessibleLab";

QAccessibleInterface* interfaceOfView(const QString& className, QObject* object) {
    auto* view = qobject_cast<QWidget*>(object);
    if (className == "chaoslab::ui::ChartView" || className == "chaoslab::ui::StudyView") {
        return new QAccessibleWidget(view, QAccessible::Chart);
    }
    Lab* lab = view ? view->property(labProperty).value<Lab*>() : nullptr;
    if (lab && className == "chaoslab::ui::SceneView") {
        return new DescribedView(view, QAccessible::Animation, QAccessible::Description, [lab] {
            return sceneText(lab->recording(), lab->player().isPlaying(), lab->appearance().angles);
        });
    }
    if (lab && className == "chaoslab::ui::Timeline") {
        return new DescribedView(view, QAccessible::Slider, QAccessible::Value, [lab] {
            return clockText(lab->player().time(), lab->description().timeUnit);
        });
    }
    return nullptr;
}

} // namespace

void makeAccessible(QMainWindow& window, Lab& lab) {
    QAccessible::installFactory(interfaceOfView);
    auto* scene = window.findChild<QWidget*>("scene");
    for (QWidget* view : {scene, window.findChild<QWidget*>("timeline")}) {
        view->setProperty(labProperty, QVariant::fromValue(&lab));
        // With a screen reader running, Qt has already made it a plain one.
        QAccessible::deleteAccessibleInterface(
            QAccessible::uniqueId(QAccessible::queryAccessibleInterface(view)));
    }
    const auto announce = [scene, &lab] {
        if (!lab.player().isPlaying()) { // sixty times a second would be a babble
            QAccessibleEvent change(scene, QAccessible::DescriptionChanged);
            QAccessible::updateAccessibility(&change);
        }
    };
    QObject::connect(&lab.player(), &Player::advanced, scene, announce);
    QObject::connect(&lab.player(), &Player::playingChanged, scene, announce);
}

} // namespace chaoslab::ui
