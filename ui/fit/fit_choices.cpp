#include "ui/fit/fit_choices.hpp"

#include "ui/theme/style.hpp"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>

#include <map>

namespace chaoslab::ui {

FitChoices::FitChoices(QWidget* parent) : QWidget(parent), grid_(new QGridLayout) {
    grid_->setHorizontalSpacing(fontMetrics().height());
    grid_->setVerticalSpacing(fontMetrics().height() / 4);
    grid_->setColumnStretch(0, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(grid_);
    layout->addStretch();
}

void FitChoices::setRows(const QStringList& headings, const std::vector<Row>& rows) {
    if (headings.size() != headings_.size() || !std::ranges::equal(rows, lines_, {}, &Row::id, &Line::id)) {
        rebuild(headings.size(), rows);
    }
    for (qsizetype column = 0; column < headings.size(); ++column) {
        headings_[column]->setText(headings[column]);
    }
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const auto& [id, box, labels] = lines_[i];
        box->setText(QString(rows[i].label).replace('&', "&&"));
        box->setAccessibleName(rows[i].label);
        box->setAccessibleDescription(rows[i].values.join(", "));
        box->setToolTip(rows[i].help.isEmpty() ? QString() : plainTooltip(rows[i].help));
        for (qsizetype column = 0; column < labels.size(); ++column) {
            labels[column]->setText(rows[i].values.value(column));
        }
    }
}

void FitChoices::rebuild(qsizetype columns, const std::vector<Row>& rows) {
    std::map<std::string, bool> asLeft;
    for (const Line& line : std::exchange(lines_, {})) {
        asLeft[line.id] = line.box->isChecked();
    }
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    headings_.clear();

    const auto addLabel = [&](int row, int column, bool quiet) {
        auto* label = new QLabel(this);
        label->setTextFormat(Qt::PlainText);
        label->setProperty("role", quiet ? "quiet" : "");
        grid_->addWidget(label, row, column, column == 0 ? Qt::AlignLeft : Qt::AlignRight);
        return label;
    };
    for (int column = 0; column < columns; ++column) {
        headings_ << addLabel(0, column, true);
    }
    QWidget* previous = this;
    for (const Row& row : rows) {
        Line& line = lines_.emplace_back(Line{row.id, new QCheckBox(this)});
        const auto place = static_cast<int>(lines_.size());
        line.box->setObjectName(toQString(row.id));
        line.box->setChecked(asLeft.try_emplace(row.id, row.ticked).first->second);
        connect(line.box, &QCheckBox::toggled, this, &FitChoices::changed);
        grid_->addWidget(line.box, place, 0);
        // New widgets would come last in the order of tabbing, after the dialog's buttons.
        setFocusPolicy(Qt::TabFocus);
        setTabOrder(std::exchange(previous, line.box), line.box);
        setFocusPolicy(Qt::NoFocus);
        for (int column = 1; column < columns; ++column) {
            line.values << addLabel(place, column, column + 1 < columns);
        }
    }
}

void FitChoices::scrollToTicked() {
    auto* area = qobject_cast<QScrollArea*>(parentWidget() ? parentWidget()->parentWidget() : nullptr);
    for (auto line = lines_.rbegin(); area && line != lines_.rend(); ++line) {
        if (line->box->isChecked()) {
            area->ensureWidgetVisible(line->box, 0, line->box->height() / 2);
        }
    }
}

std::vector<std::string> FitChoices::ticked() const {
    std::vector<std::string> ids;
    for (const Line& line : lines_) {
        if (line.box->isChecked()) {
            ids.push_back(line.id);
        }
    }
    return ids;
}

} // namespace chaoslab::ui
