#include "ui/forms/parameter_form.hpp"

#include "core/run/handout.hpp"
#include "ui/forms/key_row.hpp"
#include "ui/theme/style.hpp"
#include "ui/widgets/folding_heading.hpp"
#include "ui/widgets/layouts.hpp"

#include <QToolButton>

namespace chaoslab::ui {
namespace {

/// The description's groups, each followed by one for its keys that have no default: there can be hundreds.
std::vector<KeyGroup> formGroups(const Description& description) {
    std::vector<KeyGroup> groups;
    for (const KeyGroup& group : description.groups) {
        KeyGroup usual{group.label, {}, group.folded};
        KeyGroup optional{Text::tr("%1, one by one").arg(group.label), {}, true};
        for (const Key& key : group.keys) {
            (key.standard ? usual : optional).keys.push_back(key);
        }
        groups.push_back(std::move(usual));
        if (!optional.keys.empty()) {
            groups.push_back(std::move(optional));
        }
    }
    return groups;
}

} // namespace

/// A heading that folds, and its rows, which are made only when it is open.
class ParameterForm::Section : public QWidget {
public:
    Section(Lab& lab, const KeyGroup& group, QWidget* parent)
        : QWidget(parent), lab_(lab), heading_(foldingHeading(toQString(group.label), !group.folded, this)),
          body_(new QWidget(this)) {
        connect(heading_, &QToolButton::toggled, this, [this] { rebuild(); });

        addBox<QVBoxLayout>(body_, {.margins = {6, 0, 0, 0}, .spacing = 0});
        addBox<QVBoxLayout>(this, {.margins = {0, 4, 0, 2}, .spacing = 0, .widgets = {heading_, body_}});
    }

    void setKeys(std::vector<Key> keys, const Values& values) {
        keys_ = std::move(keys);
        values_ = values;
        rebuild();
    }

    /// What a preset or a file has changed is what it is about.
    void unfoldIfChanged() {
        const auto changed = [&](const Key& key) {
            return isKeyHidden(lab_.scenario().handout, key.id) || values_.find(key.id) != key.standard;
        };
        heading_->setChecked(heading_->isChecked() || std::ranges::any_of(keys_, changed));
    }

    [[nodiscard]] const std::vector<KeyRow*>& rows() const { return rows_; }

    void showValues(const Values& values) {
        values_ = values;
        for (KeyRow* row : rows_) {
            row->showValues(values);
        }
    }

private:
    /// Rows are kept where they can be: one of them may be in the middle of a drag.
    void rebuild() {
        const bool open = heading_->isChecked();
        while (rows_.size() > (open ? keys_.size() : 0)) {
            KeyRow* row = rows_.back();
            rows_.pop_back(); // first: a field that is hidden hands over its text, which leads back here
            row->hide();
            row->deleteLater();
        }
        for (std::size_t i = 0; open && i < keys_.size(); ++i) {
            if (i < rows_.size()) {
                rows_[i]->setKey(keys_[i]);
            } else {
                rows_.push_back(new KeyRow(lab_, keys_[i], body_));
                body_->layout()->addWidget(rows_.back());
            }
        }
        showValues(Values(values_));
    }

    Lab& lab_;
    QToolButton* heading_;
    QWidget* body_;
    std::vector<Key> keys_;
    std::vector<KeyRow*> rows_;
    Values values_;
};

ParameterForm::ParameterForm(Lab& lab, QWidget* parent) : QScrollArea(parent), lab_(lab) {
    setAccessibleName(tr("Parameters"));
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&lab, &Lab::scenarioChanged, this, &ParameterForm::followScenario);
    connect(&lab, &Lab::appearanceChanged, this, &ParameterForm::rebind);
    connect(&lab.document(), &Document::saved, this, &ParameterForm::rebind);
    connect(&lab.player(), &Player::advanced, this, &ParameterForm::showPresentValues);
    followScenario();
}

void ParameterForm::followScenario() {
    const Run& run = lab_.scenario().run;
    const bool otherSystem = std::exchange(system_, run.system) != run.system;
    if (otherSystem) {
        auto* form = new QWidget;
        form->setObjectName("form");
        form->setSizePolicy(QSizePolicy::Ignored,
                            QSizePolicy::Preferred); // one long heading must not push the fields out
        auto* layout = addBox<QVBoxLayout>(form, {.margins = {6, 0, 8, 6}, .spacing = 0});
        sections_.clear();
        for (const KeyGroup& group : formGroups(lab_.description())) {
            sections_.push_back(new Section(lab_, group, form));
            layout->addWidget(sections_.back());
        }
        layout->addStretch();
        if (QWidget* old = widget()) {
            // A field that loses the focus now must not enter its text into the new system.
            for (QObject* child : old->findChildren<QObject*>()) {
                child->blockSignals(true);
            }
        }
        setWidget(form);
    }
    const auto structureChanged = [&](const Key* key) {
        return key->role == KeyRole::Structure && run.values.find(key->id) != start_.find(key->id);
    };
    const Origin* origin = &lab_.document().origin();
    const bool otherDocument = std::exchange(origin_, origin) != origin || otherSystem;
    if (otherDocument || std::ranges::any_of(lab_.description().keys(), structureChanged)) {
        rebind();
    }
    if (otherDocument) {
        std::ranges::for_each(sections_, &Section::unfoldIfChanged);
    }
    shown_ = {}; // a row may have run ahead of the frames with a value that is now undone
}

void ParameterForm::scrollTo(std::string_view key) {
    for (const Section* section : sections_) {
        for (KeyRow* row : section->rows()) {
            if (row->key().id == key) {
                ensureWidgetVisible(row, 0, height() / 2);
            }
        }
    }
}

void ParameterForm::rebind() {
    start_ = lab_.scenario().run.values;
    shown_ = lab_.presentValues();
    std::vector<KeyGroup> groups = formGroups(lab_.description());
    for (std::size_t i = 0; i < sections_.size(); ++i) {
        sections_[i]->setKeys(std::move(groups.at(i).keys), shown_);
    }
}

void ParameterForm::showPresentValues() {
    const Values& present = lab_.recording().main().frame.conditions.values;
    if (!lab_.player().isCurrent() || present == shown_) {
        return;
    }
    shown_ = present;
    for (Section* section : sections_) {
        section->showValues(shown_);
    }
}

} // namespace chaoslab::ui
