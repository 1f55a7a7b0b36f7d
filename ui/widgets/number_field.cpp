#include "ui/widgets/number_field.hpp"

#include "ui/theme/style.hpp"
#include "ui/theme/text_size.hpp"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QStyle>

namespace chaoslab::ui {

NumberField::NumberField(Key key, const QString& suffix)
    : key_(std::move(key)), edit_(new QLineEdit), unit_(plainLabel("quiet")), problem_(plainLabel("error")) {
    edit_->setAccessibleName(toQString(key_.label));
    edit_->setFixedWidth(textSized(110));
    setFocusProxy(edit_);
    setSuffix(suffix);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(edit_, 0, 0);
    grid->addWidget(unit_, 0, 1);
    grid->addWidget(problem_, 1, 0, 1, 2);
    grid->setColumnStretch(1, 1);

    setValue(key_.standard.value_or(0));
    connect(edit_, &QLineEdit::textEdited, this, [this] {
        read();
        emit edited();
    });
}

void NumberField::setValue(double value) {
    edit_->setText(toQString(roundedNumber(value, 15)));
    read();
}

void NumberField::setSuffix(const QString& suffix) {
    unit_->setText(suffix.isEmpty() ? QString::fromUtf8(symbolOf(key_.unit)) : suffix);
}

void NumberField::read() {
    QString problem;
    try {
        Warnings warnings;
        value_ = key_.parse(edit_->text().toStdString(), &warnings);
        problem = toQString(joined(warnings, "\n"));
    } catch (const InputError& error) {
        value_.reset();
        problem = QString::fromUtf8(error.what());
    }
    problem_->setText(problem);
    problem_->setHidden(problem.isEmpty());
    edit_->setAccessibleDescription(problem);
    restyle(*edit_, "invalid", !value_);
}

QLabel* plainLabel(const char* role, const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setProperty("role", role);
    return label;
}

void restyle(QWidget& widget, const char* property, const QVariant& value) {
    if (widget.property(property) != value) {
        widget.setProperty(property, value);
        widget.style()->unpolish(&widget);
        widget.style()->polish(&widget);
    }
}

} // namespace chaoslab::ui
