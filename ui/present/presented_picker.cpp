#include "ui/present/presented_picker.hpp"

#include "core/run/handout.hpp"
#include "core/run/lesson.hpp"
#include "ui/charts/chart_figure.hpp"
#include "ui/theme/style.hpp"
#include "ui/theme/text_size.hpp"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>

namespace chaoslab::ui {

namespace {

std::vector<Key> usualPresentedKeys(const Scenario& scenario, const Description& description,
                                    const Values& original) {
    std::vector<Key> set;
    std::vector<Key> others;
    for (const KeyGroup& group : description.groups) {
        for (const Key& key : group.keys) {
            if (key.role == KeyRole::Parameter && key.kind == KeyKind::Real && key.appliesTo(original) &&
                !isKeyLocked(scenario.handout, key.id)) {
                if (original.find(key.id) != key.standard) {
                    set.push_back(key);
                } else if (!group.folded) {
                    others.push_back(key);
                }
            }
        }
    }
    set.insert(set.end(), others.begin(), others.end());
    set.resize(std::min<std::size_t>(set.size(), 3));
    return set;
}

QListWidgetItem* addTickable(QListWidget& list, const QString& text, bool ticked) {
    auto* item = new QListWidgetItem(text, &list);
    item->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
    return item;
}

std::vector<std::string> tickedKeys(const QListWidget& list) {
    std::vector<std::string> ids;
    for (int row = 0; row < list.count(); ++row) {
        if (list.item(row)->checkState() == Qt::Checked) {
            ids.push_back(list.item(row)->data(Qt::UserRole).toString().toStdString());
        }
    }
    return ids;
}

} // namespace

std::vector<Key> presentedKeys(const Scenario& scenario, const Description& description,
                               const Values& original) {
    std::vector<Key> keys;
    for (const std::string& id : scenario.view.presentedKeys) {
        if (const Key* key = description.findKey(id); key && keys.size() < mostPresentedKeys) {
            keys.push_back(*key);
        }
    }
    const LessonStep* step = currentStep(scenario);
    const bool asks = step && !step->question.empty(); // and so needs the room more than sliders
    return keys.empty() && !asks ? usualPresentedKeys(scenario, description, original) : keys;
}

bool isChartPresented(const Scenario& scenario, std::span<const std::size_t> onScreen, std::size_t chart) {
    const View& view = scenario.view;
    if (scenario.lesson || !view.presentedKeys.empty() ||
        !std::ranges::all_of(view.charts, &ChartSpec::presented)) {
        return view.charts[chart].presented;
    }
    return onScreen.empty() ? chart < 2 : std::ranges::count(onScreen, chart) > 0;
}

PresentedPicker::PresentedPicker(Lab& lab, std::span<const std::size_t> onScreen, QWidget* window)
    : QDialog(window), lab_(lab), charts_(new QListWidget(this)), keys_(new QListWidget(this)) {
    setWindowTitle(tr("What to present"));
    setAttribute(Qt::WA_DeleteOnClose);
    for (const ChartSpec& chart : lab.scenario().view.charts) {
        addTickable(*charts_, chartTitle(chart, lab.description()).simplified(),
                    isChartPresented(lab.scenario(), onScreen, std::size_t(charts_->count())));
    }
    listKeys();
    limitKeys();
    connect(keys_, &QListWidget::itemChanged, this, &PresentedPicker::limitKeys);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(16, 16, 16, 14);
    const auto addColumn = [&](int column, const char* name, const QString& heading, QListWidget* list) {
        list->setObjectName(name);
        list->setAccessibleName(heading);
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        auto* label = new QLabel(heading);
        label->setProperty("role", "title");
        grid->addWidget(label, 0, column);
        grid->addWidget(list, 1, column);
    };
    addColumn(0, "presented-charts", tr("Charts"), charts_);
    addColumn(1, "presented-keys", tr("Sliders, from 1 to %1").arg(mostPresentedKeys), keys_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    grid->addWidget(buttons, 2, 0, 1, 2);
    resize(fittingSize(*this, {600, 420}));
}

void PresentedPicker::listKeys() {
    const Values present = lab_.presentValues();
    const std::vector<Key> shown =
        presentedKeys(lab_.scenario(), lab_.description(), lab_.document().origin().scenario.run.values);
    for (const Key* key : lab_.description().keys()) {
        const bool ticked = std::ranges::count(shown, key->id, &Key::id) > 0;
        if (ticked || (key->standard && key->appliesTo(present))) {
            addTickable(*keys_, toQString(key->label) + "  " + toQString(symbolAfterLabel(*key)), ticked)
                ->setData(Qt::UserRole, toQString(key->id));
        }
    }
}

void PresentedPicker::limitKeys() {
    const bool full = tickedKeys(*keys_).size() >= mostPresentedKeys;
    const QSignalBlocker quiet(keys_);
    for (int row = 0; row < keys_->count(); ++row) {
        QListWidgetItem* item = keys_->item(row);
        item->setFlags(item->flags().setFlag(Qt::ItemIsEnabled, !full || item->checkState() == Qt::Checked));
    }
}

void PresentedPicker::accept() {
    lab_.changeView(tr("Choose what to present"), [this](View& view) {
        for (std::size_t i = 0; i < view.charts.size() && std::cmp_less(i, charts_->count()); ++i) {
            view.charts[i].presented = charts_->item(static_cast<int>(i))->checkState() == Qt::Checked;
        }
        view.presentedKeys = tickedKeys(*keys_);
    });
    QDialog::accept();
}

} // namespace chaoslab::ui
