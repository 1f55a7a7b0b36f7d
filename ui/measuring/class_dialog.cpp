#include "ui/measuring/class_dialog.hpp"

#include "core/io/handout_files.hpp"
#include "ui/lab/preferences.hpp"
#include "ui/tasks/progress_dialog.hpp"
#include "ui/theme/style.hpp"
#include "ui/theme/text_size.hpp"
#include "ui/widgets/file_choice.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/number_field.hpp"

#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QRandomGenerator>
#include <QScrollArea>

namespace chaoslab::ui {

ClassDialog::ClassDialog(Scenario handout, QWidget* parent)
    : QDialog(parent), handout_(std::move(handout)), names_(new QPlainTextEdit),
      count_(new NumberField({.id = "students",
                              .label = Text::tr("Number of students"),
                              .kind = KeyKind::Whole,
                              .standard = 24,
                              .limits = {1, mostStudents}})),
      seed_(new NumberField({.id = "seed",
                             .label = Text::tr("Seed"),
                             .kind = KeyKind::Whole,
                             .standard = QRandomGenerator::global()->bounded(1000, 10'000),
                             .limits = {0, 1e9}})),
      problem_(plainLabel("error")) {
    setWindowTitle(tr("Copies for a class"));
    names_->setObjectName("student-names");
    names_->setProperty("framed", true);
    names_->setAccessibleName(tr("Names"));
    names_->setPlaceholderText(tr("One name a line, or none for numbered copies"));
    names_->setTabChangesFocus(true);
    names_->setFixedHeight(6 * fontMetrics().height());
    connect(names_, &QPlainTextEdit::textChanged, this,
            [this] { count_->setEnabled(names_->toPlainText().trimmed().isEmpty()); });

    auto* fields = new QWidget;
    fields->setObjectName("form");
    auto* form = new QFormLayout(fields);
    form->addRow(tr("Names"), names_);
    for (NumberField* field : {count_, seed_}) {
        form->addRow(toQString(field->key().label), field);
    }
    const Description description = handout_.run.describe();
    for (const std::string& id : handout_.handout.hidden) {
        Key key = description.key(id);
        const Range usual = usualHiddenRange(key, handout_.run.values.find(id).value_or(0));
        const Text label = key.label;
        auto& ends = ranges_.emplace_back();
        for (const std::size_t end : {0U, 1U}) {
            key.standard = end == 0 ? usual.low : usual.high;
            key.label = (end == 0 ? Text::tr("%1, from") : Text::tr("%1, to")).arg(label);
            ends[end] = new NumberField(key);
            form->addRow(plainLabel("", toQString(key.label)), ends[end]);
        }
    }
    auto* scroll = new QScrollArea;
    scroll->setAccessibleName(windowTitle());
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setWidgetResizable(true);
    scroll->setWidget(fields);
    QLabel* advice = plainLabel(
        "quiet", tr("Each student gets a file with other hidden values, and without a lesson's answers. "
                    "You get the table of values. The same seed gives the same values again."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    problem_->hide();
    addBox<QVBoxLayout>(
        this,
        {.margins = {14, 14, 14, 12}, .widgets = {advice, scroll, problem_, buttons}, .stretched = scroll});
    resize(fittingSize(*this, {520, 560}));
}

std::optional<ClassPlan> ClassDialog::plan() const {
    ClassPlan plan;
    for (const QString& line : names_->toPlainText().split('\n')) {
        if (!line.trimmed().isEmpty()) {
            plan.students.push_back(line.simplified().toStdString());
        }
    }
    for (const auto [low, high] : ranges_) {
        plan.ranges.push_back({low->value().value_or(missing), high->value().value_or(missing)});
    }
    if (!seed_->value() || (plan.students.empty() && !count_->value()) ||
        std::ranges::any_of(plan.ranges, [](Range range) { return std::isnan(range.low + range.high); })) {
        return std::nullopt;
    }
    plan.seed = std::uint32_t(*seed_->value());
    if (plan.students.empty()) {
        plan.students = numberedStudents(std::size_t(*count_->value()));
    }
    return plan;
}

void ClassDialog::accept() {
    const std::optional<ClassPlan> chosen = plan();
    if (!chosen) {
        return;
    }
    try {
        drawnValues(handout_, *chosen); // what is wrong with the plan is told before a name is asked for
        const QDir usual = lastExportFolder();
        const QString folder = chooseFileToSave(this, tr("Name a new folder for the copies"), {},
                                                usual.absoluteFilePath(tr("class")), {});
        if (folder.isEmpty()) {
            return;
        }
        const Dialect dialect = decimalMark() == ',' ? Dialect::European : Dialect::Standard;
        waitFor(tr("Writing the copies…"), this,
                [&] { writeClassHandouts(folder, handout_, *chosen, dialect); });
        emit written(
            tr("The copies are in the folder %1. The answers are beside it, in %2.")
                .arg(QDir::toNativeSeparators(folder), QFileInfo(answerTablePath(folder)).fileName()));
        QDialog::accept();
    } catch (const Error& error) {
        problem_->setText(QString::fromUtf8(error.what()));
        problem_->show();
    }
}

} // namespace chaoslab::ui
