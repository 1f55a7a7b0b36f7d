#include "ui/window/companion_menu.hpp"

#include "core/io/catalogue.hpp"
#include "core/io/sources.hpp"
#include "ui/theme/style.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/number_field.hpp"
#include "ui/widgets/wiring.hpp"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>

namespace chaoslab::ui {

CompanionMenu::CompanionMenu(Lab& lab, QWidget* parent) : QMenu(tr("Run besi&de it"), parent), lab_(lab) {
    setObjectName("beside");
    filledOnShow(this, [this](QMenu& /*menu*/) { fill(); });
}

void CompanionMenu::fill() {
    qDeleteAll(findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    addItem(*this, "beside-this", tr("A &copy of this run"), {},
            [this] { runBeside(lab_.scenarioOnDisplay(), {}); });
    QMenu* presets = addMenu(tr("A &preset"));
    for (const SystemListing& system : listedSystems()) {
        filledOnShow(presets->addMenu(toQString(system.name)), [this, id = system.id](QMenu& list) {
            for (const Preset& preset : presetsOf(*listedSystem(id))) {
                list.addAction(toQString(preset.scenario.title), this, [this, preset] {
                    runBeside(preset.scenario,
                              Text::tr("%1: %2")
                                  .arg(preset.scenario.run.system->name, preset.scenario.title)
                                  .str());
                });
            }
        });
    }
    addItem(*this, "beside-file", tr("A &file…"), {}, [this] { chooseFile(); });
    addSeparator();
    const bool hasOne = bool(lab_.scenario().beside);
    addItem(*this, "beside-rate", tr("The &rate of its clock…"), {}, [this] {
        askForRate();
    })->setEnabled(hasOne);
    addItem(*this, "beside-none", tr("&Nothing"), {}, [this] {
        change({}, tr("Remove the second scene"));
    })->setEnabled(hasOne);
}

void CompanionMenu::chooseFile() {
    const QString path = QFileDialog::getOpenFileName(parentWidget(), tr("Run a file beside this one"), {},
                                                      tr("Experiments (*.chaoslab *.eqs *.ode *.png)"));
    try {
        if (!path.isEmpty()) {
            const Scenario other = loadSource(path);
            runBeside(other, other.title);
        }
    } catch (const InputError& error) {
        emit lab_.remarked(QString::fromUtf8(error.what()));
    }
}

/// Each keeps the pace at which it is usually watched.
void CompanionMenu::runBeside(const Scenario& other, const std::string& title) {
    if (!other.handout.hidden.empty() && other.run != lab_.scenario().run) {
        emit lab_.remarked(tr("A handout with hidden values cannot run beside another experiment."));
        return;
    }
    const Description its = other.run.describe(), &own = lab_.description();
    const bool oneClock = its.timeUnit == own.timeUnit && its.stepwise == own.stepwise &&
                          (its.timeUnit != Unit::None || other.run.system == lab_.scenario().run.system);
    const double rate =
        oneClock ? 1 : other.view.speed * its.timeScale / (lab_.scenario().view.speed * own.timeScale);
    change(share(Companion{
               .run = other.run, .view = other.view, .title = title, .rate = std::clamp(rate, 1e-9, 1e9)}),
           tr("Add a second scene"));
}

void CompanionMenu::askForRate() {
    auto* dialog = new QDialog(parentWidget());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("The rate of its clock"));
    auto* field = new NumberField({.id = "rate",
                                   .label = Text::tr("Rate"),
                                   .standard = lab_.scenario().beside->rate,
                                   .limits = {1e-9, 1e9}});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    addBox<QVBoxLayout>(
        dialog,
        {.margins = {16, 16, 16, 14},
         .widgets = {
             plainLabel("", tr("How much of the second scene's time passes in one unit of the first's?")),
             field, buttons}});
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, dialog, [this, dialog, field] {
        if (field->value() && lab_.scenario().beside) {
            Companion companion = *lab_.scenario().beside;
            companion.rate = *field->value();
            change(share(std::move(companion)), tr("Change the rate of the second scene"));
            dialog->accept();
        }
    });
    dialog->open();
}

void CompanionMenu::change(Shared<Companion> companion, const QString& name) {
    Scenario next = lab_.scenario();
    next.beside = std::move(companion);
    try {
        lab_.setScenario(std::move(next), name);
    } catch (const InputError& error) {
        emit lab_.remarked(QString::fromUtf8(error.what()));
    }
}

} // namespace chaoslab::ui
