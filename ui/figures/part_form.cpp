#include "ui/figures/part_form.hpp"

#include "core/text/errors.hpp"
#include "ui/theme/text_size.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/number_field.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace chaoslab::ui {

PartForm::PartForm(const QString& title, QWidget* parent)
    : QDialog(parent), form_(new QFormLayout), problem_(plainLabel("error")),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(textSized(400));
    problem_->setObjectName("problem");
    problem_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* whole = addBox<QVBoxLayout>(
        this, {.margins = {14, 14, 14, 12}, .spacing = 6, .widgets = {problem_, buttons_}});
    whole->insertLayout(0, form_);
    whole->setSizeConstraint(QLayout::SetMinimumSize);
    form_->setVerticalSpacing(8);
    connect(buttons_, &QDialogButtonBox::accepted, this, &PartForm::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &PartForm::reject);
}

QLineEdit* PartForm::addText(const QString& label, const QString& text, const QString& placeholder) {
    auto* edit = new QLineEdit(text);
    edit->setAccessibleName(label);
    edit->setPlaceholderText(placeholder);
    edit->setMinimumWidth(textSized(300));
    form_->addRow(label, edit);
    if (form_->rowCount() == 1) {
        edit->selectAll();
        edit->setFocus();
    }
    connect(edit, &QLineEdit::textChanged, this, &PartForm::review);
    return edit;
}

QComboBox* PartForm::addChoice(const QString& label, const QStringList& choices, int chosen) {
    auto* box = new QComboBox;
    box->setAccessibleName(label);
    box->addItems(choices);
    box->setCurrentIndex(chosen);
    form_->addRow(label, box);
    connect(box, &QComboBox::currentIndexChanged, this, &PartForm::review);
    return box;
}

QCheckBox* PartForm::addCheck(const QString& label, bool on) {
    auto* box = new QCheckBox(label);
    box->setChecked(on);
    form_->addRow(QString(), box);
    connect(box, &QCheckBox::toggled, this, &PartForm::review);
    return box;
}

void PartForm::addHint(const QString& text) {
    QLabel* hint = plainLabel("quiet", text);
    const int width = textSized(300);
    hint->setFixedSize(width, hint->heightForWidth(width));
    form_->addRow(QString(), hint);
}

void PartForm::addAlternative(const QString& label, const Change& change) {
    QPushButton* button = buttons_->addButton(label, QDialogButtonBox::ResetRole);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, [this, change] {
        emit chosen(change);
        done(Accepted);
    });
}

void PartForm::setChange(const FigureSpec& spec, Change change) {
    spec_ = spec;
    change_ = std::move(change);
    buttons_->button(QDialogButtonBox::Ok)->setDefault(true);
    QWidget* before = nullptr;
    for (int row = 0; row < form_->rowCount(); ++row) {
        QWidget* field = form_->itemAt(row, QFormLayout::FieldRole)->widget();
        if (field->focusPolicy() != Qt::NoFocus && before) {
            setTabOrder(before, field);
        }
        before = field->focusPolicy() == Qt::NoFocus ? before : field;
    }
}

bool PartForm::review() {
    QString problem;
    try {
        FigureSpec tried = spec_;
        if (change_) {
            change_(tried);
        }
    } catch (const InputError& error) {
        problem = QString::fromUtf8(error.what());
    }
    problem_->setText(problem);
    // A window does not grow by itself for a label that wraps.
    problem_->setMinimumHeight(
        std::max(problem_->minimumHeight(), problem_->heightForWidth(problem_->width())));
    buttons_->button(QDialogButtonBox::Ok)->setEnabled(problem.isEmpty());
    return problem.isEmpty();
}

void PartForm::accept() {
    if (review()) {
        emit chosen(change_);
        done(Accepted);
    }
}

} // namespace chaoslab::ui
