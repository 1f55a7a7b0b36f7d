#include "ui/measuring/estimate_dialog.hpp"

#include "core/run/class_handouts.hpp"
#include "core/text/errors.hpp"
#include "ui/plot/axis.hpp"
#include "ui/theme/style.hpp"
#include "ui/theme/text_size.hpp"
#include "ui/widgets/number_field.hpp"

#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace chaoslab::ui {

EstimateDialog::EstimateDialog(const Description& description, const Values& values, const Handout& handout,
                               AngleUnit angles, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(tr("Check my estimate"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* check = buttons->addButton(tr("C&heck"), QDialogButtonBox::ApplyRole);
    check->setObjectName("check-estimate");
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 16, 16, 14);
    for (const std::string& id : handout.hidden) {
        const Key* key = description.findKey(id);
        if (!key || !values.contains(id)) {
            continue;
        }
        const QString name =
            nameWithUnit(toQString(key->label.str() + ' ' + symbolAfterLabel(*key)).trimmed(),
                         shownUnit(key->unit, angles));
        auto* field = new QLineEdit;
        field->setObjectName(toQString("estimate-" + id));
        field->setAccessibleName(name);
        QLabel* verdict = plainLabel("title");
        verdict->setObjectName(toQString("verdict-" + id));
        for (QWidget* widget : QWidgetList{plainLabel("", name), field, verdict}) {
            column->addWidget(widget);
        }
        connect(field, &QLineEdit::textEdited, verdict, &QLabel::clear);
        connect(check, &QPushButton::clicked, this, [field, verdict, angles, own = *key, truth = values[id]] {
            try {
                const std::string text = field->text().toStdString();
                verdict->setText(trimmed(text).empty()
                                     ? QString()
                                     : toQString(closenessOf(own.parse(text, nullptr, angles), truth)));
            } catch (const InputError& error) {
                verdict->setText(QString::fromUtf8(error.what()));
            }
        });
    }
    column->addStretch();
    column->addWidget(buttons);
    check->setDefault(true);
    resize(fittingSize(*this, {400, 100}).width(), sizeHint().height());
}

} // namespace chaoslab::ui
