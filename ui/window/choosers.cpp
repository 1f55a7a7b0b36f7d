#include "ui/window/choosers.hpp"

#include "core/io/catalogue.hpp"
#include "core/systems/registry.hpp"
#include "ui/theme/style.hpp"
#include "ui/theme/text_size.hpp"
#include "ui/widgets/wiring.hpp"

#include <QComboBox>
#include <QToolBar>

namespace chaoslab::ui {
namespace {

QComboBox* addChooser(QToolBar& bar, const QString& name, const QString& purpose) {
    auto* chooser = new QComboBox(&bar);
    chooser->setObjectName(name);
    chooser->setAccessibleName(purpose);
    chooser->setToolTip(purpose);
    chooser->setFocusPolicy(Qt::TabFocus);
    chooser->setMaxVisibleItems(24);
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    chooser->setMinimumContentsLength(12);
    chooser->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    bar.addWidget(chooser);
    return chooser;
}

} // namespace

Choosers::Choosers(Lab& lab, QToolBar& bar)
    : QObject(&bar), lab_(lab), systems_(addChooser(bar, "systems", tr("System"))),
      presets_(addChooser(bar, "presets", tr("Preset"))) {
    for (const SystemListing& system : listedSystems()) {
        systems_->addItem(toQString(system.name), toQString(system.id));
        systems_->setItemData(systems_->count() - 1, plainTooltip(toQString(system.summary)),
                              Qt::ToolTipRole);
    }
    systems_->addItem(tr("New system…"));
    systems_->setItemData(systems_->count() - 1, plainTooltip(tr("Type equations of your own.")),
                          Qt::ToolTipRole);
    connectAndCall(&lab, &Lab::appearanceChanged, this, [this] {
        systems_->setMaximumWidth(textSized(180));
        presets_->setMaximumWidth(textSized(180));
    });
    presets_->setPlaceholderText(tr("Choose a preset"));
    connect(systems_, &QComboBox::activated, this, [this](int index) {
        if (index == systems_->count() - 1) {
            emit newSystemChosen();
            showWhatIsOpen();
        } else if (const std::string id = systems_->itemData(index).toString().toStdString(); id != listed_) {
            choose(presetsOf(*listedSystem(id)).at(0));
        }
    });
    connect(presets_, &QComboBox::activated, this,
            [this](int index) { choose(listedPresets_.at(static_cast<std::size_t>(index))); });
    connect(&lab, &Lab::scenarioChanged, this, &Choosers::showWhatIsOpen);
    connect(&lab.document(), &Document::saved, this, &Choosers::showWhatIsOpen);
    showWhatIsOpen();
}

void Choosers::choose(const Preset& preset) {
    emit chosen({{}, preset.id, preset.scenario});
    showWhatIsOpen(); // the user may have thought better of it
}

void Choosers::showWhatIsOpen() {
    const System* system = lab_.scenario().run.system;
    if (std::exchange(listed_, system->id) != system->id) {
        listedPresets_ = presetsOf(*system);
        presets_->clear();
        for (const Preset& preset : listedPresets_) {
            presets_->addItem(toQString(preset.scenario.title));
        }
    }
    presets_->setEnabled(!listedPresets_.empty());
    systems_->setPlaceholderText(toQString(system->name).left(80));
    systems_->setCurrentIndex(systems_->findData(toQString(listed_)));
    systems_->update();
    const auto open = std::ranges::find(listedPresets_, lab_.document().origin().preset, &Preset::id);
    presets_->setCurrentIndex(open == listedPresets_.end() ? -1
                                                           : static_cast<int>(open - listedPresets_.begin()));
}

Origin firstPreset() {
    Preset preset = presetsOf(*allSystems().front()).at(0);
    return {{}, std::move(preset.id), std::move(preset.scenario)};
}

} // namespace chaoslab::ui
