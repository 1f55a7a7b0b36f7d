#include "ui/measuring/measure_menu.hpp"

#include "core/model/arrows.hpp"
#include "core/run/handout.hpp"
#include "ui/charts/chart_cursors.hpp"
#include "ui/forms/key_row.hpp"
#include "ui/measuring/class_dialog.hpp"
#include "ui/measuring/estimate_dialog.hpp"
#include "ui/measuring/handout_dialog.hpp"
#include "ui/measuring/instruments.hpp"
#include "ui/theme/style.hpp"
#include "ui/widgets/wiring.hpp"

namespace chaoslab::ui {

MeasureMenu::MeasureMenu(Lab& lab, const Instruments& instruments, ChartCursors& cursors, QWidget* parent)
    : QMenu(tr("&Measure"), parent), lab_(lab) {
    menuAction()->setObjectName("measure");
    for (QAction* flatOnly :
         {addInstrument("ruler", tr("&Ruler"), Qt::Key_L, &instruments.ruler),
          addInstrument("protractor", tr("&Protractor"), Qt::Key_A, &instruments.protractor)}) {
        connectAndCall(&lab_, &Lab::scenarioChanged, this, [this, flatOnly] {
            const bool measurable = !lab_.description().spatial && lab_.description().toScale;
            flatOnly->setChecked(flatOnly->isChecked() && measurable);
            flatOnly->setEnabled(measurable);
        });
    }
    QAction* showCursors = addSwitch("cursors", tr("Chart &cursors"), Qt::Key_C);
    connect(showCursors, &QAction::toggled, &cursors, &ChartCursors::setShown);
    connect(&cursors, &ChartCursors::dismissed, showCursors, &QAction::toggle);
    addSeparator();
    addStopwatch(&instruments.stopwatch);
    addSeparator();
    addArrows("velocity-arrows", tr("&Velocity arrows"), Qt::Key_V, velocityLayers);
    addArrows("force-arrows", tr("&Force arrows"), Qt::Key_F, forceLayers);
    addLandmarks();
    addSeparator();
    addHandout();
}

QAction* MeasureMenu::addSwitch(const char* name, const QString& text, const QKeySequence& key) {
    QAction* action = addAction(text);
    action->setObjectName(name);
    action->setShortcut(key);
    action->setCheckable(true);
    return action;
}

QAction* MeasureMenu::addInstrument(const char* name, const QString& text, const QKeySequence& key,
                                    OverlayWidget* instrument) {
    QAction* action = addSwitch(name, text, key);
    connect(action, &QAction::toggled, instrument, &OverlayWidget::setVisible);
    connect(action, &QAction::triggered, instrument, [instrument](bool on) {
        if (on) {
            instrument->handles().front()->setFocus();
        }
    });
    connect(instrument, &OverlayWidget::dismissed, action, &QAction::toggle);
    return action;
}

void MeasureMenu::addStopwatch(Stopwatch* watch) {
    QAction* shown = addInstrument("stopwatch", tr("Stop&watch"), Qt::Key_W, watch);
    addItem(*this, "start-stopwatch", tr("&Start or stop the stopwatch"), Qt::Key_S, [shown, watch] {
        shown->setChecked(true);
        watch->startOrStop();
    });
    addItem(*this, "reset-stopwatch", tr("Rese&t the stopwatch"), Qt::SHIFT | Qt::Key_S,
            [watch] { watch->reset(); });
}

void MeasureMenu::addArrows(const char* name, const QString& text, const QKeySequence& key,
                            LayerChoice layers) {
    QAction* action = addSwitch(name, text, key);
    connectAndCall(&lab_, &Lab::scenarioChanged, this, [this, action, layers] {
        const std::span<const Layer> own = layers(lab_.description());
        action->setEnabled(!own.empty());
        action->setChecked(!own.empty() && std::ranges::none_of(own, [&](const Layer& layer) {
            return std::ranges::count(lab_.scenario().view.hiddenLayers, layer.id) > 0;
        }));
    });
    connect(action, &QAction::triggered, this, [this, layers](bool on) {
        lab_.changeView(on ? tr("Show arrows") : tr("Hide arrows"), [&](View& view) {
            for (const Layer& layer : layers(lab_.description())) {
                std::erase(view.hiddenLayers, layer.id);
                if (!on) {
                    view.hiddenLayers.push_back(layer.id);
                }
            }
        });
    });
}

void MeasureMenu::addLandmarks() {
    QMenu* menu = addMenu(tr("&Gravity"));
    menu->setObjectName("landmarks");
    const auto namedKey = [this]() -> const Key* {
        const Values values = lab_.presentValues();
        const std::vector<const Key*> keys = lab_.description().keys();
        const auto found = std::ranges::find_if(
            keys, [&](const Key* key) { return !key->landmarks.empty() && key->appliesTo(values); });
        return found == keys.end() || isKeyLocked(lab_.scenario().handout, (*found)->id) ? nullptr : *found;
    };
    connect(this, &QMenu::aboutToShow, menu, [this, menu, namedKey] {
        const Key* key = namedKey();
        menu->clear();
        menu->setEnabled(key != nullptr);
        if (key) {
            fillLandmarkMenu(*menu, lab_, *key);
        }
    });
}

void MeasureMenu::addHandout() {
    QAction* hide = addItem(*this, "handout", tr("&Hide and lock values…"), {}, [this] {
        auto* dialog = new HandoutDialog(lab_.description(), lab_.presentValues(), lab_.scenario().handout,
                                         parentWidget());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, this,
                [this, dialog] { setHandout(dialog->handout(), tr("Hide and lock values")); });
        dialog->open();
    });
    QAction* copies = addItem(*this, "class-copies", tr("C&opies for a class…"), {}, [this] {
        if (lab_.scenario().handout.hidden.empty()) {
            emit remarked(
                tr("First hide a value, with Measure → Hide and lock values. Each copy then gets another."));
            return;
        }
        auto* dialog = new ClassDialog(lab_.scenarioToSave(), parentWidget());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &ClassDialog::written, this, &MeasureMenu::remarked);
        dialog->open();
    });
    QAction* estimate = addItem(*this, "estimate", tr("Check &my estimate…"), {}, [this] {
        (new EstimateDialog(lab_.description(), lab_.presentValues(), lab_.scenario().handout,
                            lab_.appearance().angles, parentWidget()))
            ->open();
    });
    QAction* show = addItem(*this, "reveal", tr("R&eveal the hidden values"), {}, [this] { reveal(); });
    connectAndCall(&lab_, &Lab::scenarioChanged, this, [=, this] {
        const Handout& handout = lab_.scenario().handout;
        for (QAction* teachers : {hide, copies, show}) {
            teachers->setVisible(handout.student.empty());
        }
        estimate->setEnabled(!handout.hidden.empty());
        show->setEnabled(!handout.hidden.empty());
    });
}

void MeasureMenu::setHandout(Handout handout, const QString& name) {
    try {
        lab_.setScenario(withHandout(lab_.scenario(), std::move(handout), lab_.player().time()), name);
    } catch (const InputError& error) {
        emit remarked(
            tr("Nothing was hidden. A hidden value holds from the start, and there it does not fit: %1")
                .arg(QString::fromUtf8(error.what())));
    }
}

void MeasureMenu::reveal() {
    const Handout handout = lab_.scenario().handout;
    const Values values = lab_.presentValues();
    QStringList lines;
    for (const std::string& id : handout.hidden) {
        const Key& key = lab_.description().key(id);
        const QString value = toQString(key.shownText(values[id], lab_.appearance().angles));
        const QString name = landmarkName(key, values[id]);
        lines.append(name.isEmpty() ? tr("%1: %2").arg(toQString(key.label), value)
                                    : tr("%1: %2 (%3)").arg(toQString(key.label), value, name));
    }
    setHandout({{}, handout.locked}, tr("Reveal"));
    emit remarked(lines.join('\n'));
}

} // namespace chaoslab::ui
