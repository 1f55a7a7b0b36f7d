#include "ui/editor/editor_panel.hpp"

#include "core/formula/parser.hpp"
#include "core/io/files.hpp"
#include "core/systems/typed/typed_system.hpp"
#include "ui/editor/equation_field.hpp"
#include "ui/editor/templates.hpp"
#include "ui/equations/equation_sheet.hpp"
#include "ui/lab/preferences.hpp"
#include "ui/theme/style.hpp"
#include "ui/widgets/file_choice.hpp"
#include "ui/widgets/keys.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/number_field.hpp"
#include "ui/widgets/prompt.hpp"
#include "ui/widgets/typing.hpp"
#include "ui/widgets/wiring.hpp"

#include <QAccessible>
#include <QLabel>
#include <QScrollArea>
#include <QSplitter>
#include <QToolButton>

namespace chaoslab::ui {
namespace {

QToolButton* wordButton(const char* name, const QString& icon, const QString& text) {
    QToolButton* button = flatButton(icon, text, nullptr);
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip({});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

} // namespace

EditorPanel::EditorPanel(Lab& lab, QWidget* parent)
    : Panel("editor", tr("Equation editor"), parent), lab_(lab), field_(new EquationField),
      edit_(new QAction(themedIcon("edit"), {}, this)) {
    auto* halves = new QSplitter;
    halves->setChildrenCollapsible(false);
    halves->addWidget(field_);
    halves->addWidget(scrollingSheet(*new EquationSheet(lab)));
    halves->setSizes({5800, 4200}); // as shares
    auto* content = new QWidget;
    addBox<QVBoxLayout>(
        content, {.spacing = 0, .widgets = {makeDraftBar(), halves, makeStatusBar()}, .stretched = halves});
    setContent(content);
    addTitleButtons();
    hide();

    edit_->setObjectName("edit-equations");
    edit_->setShortcut(Qt::Key_F2);
    edit_->setIconVisibleInMenu(false);
    connect(edit_, &QAction::triggered, this, &EditorPanel::editOrCopy);

    pause_.setSingleShot(true);
    pause_.setInterval(std::chrono::milliseconds(250)); // longer than between two keys of a word
    connect(&pause_, &QTimer::timeout, this, &EditorPanel::readInBackground);
    connect(&reader_, &TaskRunner::failed, this, [this](const QString& cause) { showStatus(cause, true); });
    connect(field_, &QPlainTextEdit::textChanged, this, &EditorPanel::noticeTyping);
    connect(field_, &EquationField::editingFinished, this, &EditorPanel::readNow);
    connect(field_, &EquationField::pasteRefused, this, [this] {
        emit remarked(
            tr("Nothing was pasted: a system may have at most %1 kB of text.").arg(mostFormulaBytes / 1000));
    });
    connect(&lab.document(), &Document::changed, this,
            [this](std::optional<Position> /*position*/, bool replaced) { followDocument(replaced); });
    connect(&lab.document(), &Document::saved, this, [this] {
        if (!drafts().isEmpty()) {
            emit remarked(
                tr("The file has the last good equations, and not the text that has yet to take effect."));
        }
    });
    connect(&lab.player(), &Player::failed, this, [this] { stoppedByFailure_ = true; });
    connect(&lab.player(), &Player::playingChanged, this, [this] { stoppedByFailure_ = false; });
    connectAndCall(&lab, &Lab::appearanceChanged, this,
                   [this] { field_->setTheme(lab_.appearance().theme); });
    showSystem();
}

EditorPanel::~EditorPanel() {
    field_->disconnect(this); // it outlives the members, and signals as its highlighter goes
}

void EditorPanel::addTitleButtons() {
    templates_ = wordButton("templates", "choose", tr("Templates"));
    templates_->setPopupMode(QToolButton::InstantPopup);
    templates_->setMenu(new QMenu(templates_));
    for (const EquationTemplate& each : equationTemplates()) {
        templates_->menu()->addAction(toQString(each.name), this, [this, text = each.text] {
            replaceSystem(text, tr("Use a template"));
        });
    }
    save_ = wordButton("save-equations", "copy", tr("Save as .eqs…"));
    save_->setToolButtonStyle(Qt::ToolButtonTextOnly);
    connect(save_, &QToolButton::clicked, this, [this] { saveAsFile(typedText(*field_)); });
    addToTitleBar(templates_);
    addToTitleBar(save_);
}

QWidget* EditorPanel::makeStatusBar() {
    status_ = plainLabel("quiet");
    status_->setObjectName("editor-status");
    goToFault_ = wordButton("go-to-fault", "forward", tr("Go there"));
    connect(goToFault_, &QToolButton::clicked, field_, &EquationField::goToFault);
    auto* bar = new QWidget;
    addBox<QHBoxLayout>(bar,
                        {.margins = {10, 3, 6, 2}, .widgets = {status_, goToFault_}, .stretched = status_});
    return bar;
}

QWidget* EditorPanel::makeDraftBar() {
    QLabel* label = plainLabel("error", tr("Text that had not taken effect has been set aside."));
    bringBack_ = wordButton("bring-back", "back", tr("Bring it back"));
    QToolButton* discard = wordButton("discard-draft", "delete", tr("Discard it"));
    connect(bringBack_, &QToolButton::clicked, this, &EditorPanel::bringDraftBack);
    connect(discard, &QToolButton::clicked, this, [this] {
        draftsAside_.removeLast();
        showAccess();
    });
    draftBar_ = new QWidget;
    addBox<QHBoxLayout>(
        draftBar_, {.margins = {10, 2, 6, 4}, .widgets = {label, bringBack_, discard}, .stretched = label});
    return draftBar_;
}

void EditorPanel::reveal() {
    closedByDocument_ = false;
    emit roomNeeded();
    show();
    raise();
}

void EditorPanel::startEditing(const QString& text) {
    reveal();
    field_->activateWindow();
    field_->setFocus();
    if (!text.isEmpty() && !field_->isReadOnly()) {
        field_->selectAll();
        field_->insertPlainText(text);
        readNow();
        field_->goToFault();
    }
}

void EditorPanel::showBareEquations() {
    const Origin& origin = lab_.document().origin();
    if (origin.scenario.run.system->id == typedSystemId && origin.path.isEmpty() && origin.preset.empty() &&
        !origin.scenario.lesson && handout_ == Handout{}) {
        reveal();
    }
}

void EditorPanel::showAccess() {
    const bool typed = !equations_.empty(), free = handout_ == Handout{};
    edit_->setText(typed ? tr("Edit the e&quations") : tr("Edit a copy of these e&quations"));
    edit_->setIconText(typed ? tr("Edit") : tr("Edit a copy"));
    edit_->setToolTip(plainTooltip(edit_->text().remove('&')));
    edit_->setEnabled(typed || lab_.scenario().run.system->asEquations);
    field_->setReadOnly(!free);
    field_->setVisible(handout_.hidden.empty());
    templates_->setEnabled(free);
    bringBack_->setEnabled(free);
    save_->setEnabled(handout_.hidden.empty());
    draftBar_->setVisible(!draftsAside_.isEmpty());
}

void EditorPanel::editOrCopy() {
    const System& system = *lab_.scenario().run.system;
    if (!equations_.empty()) {
        startEditing();
        return;
    }
    try {
        finishTyping();
        replaceSystem(system.asEquations(lab_.presentValues()), tr("Edit a copy of the equations"));
    } catch (const InputError& error) {
        emit remarked(tr("These equations cannot be copied: %1").arg(QString::fromUtf8(error.what())));
    }
}

void EditorPanel::replaceSystem(const std::string& text, const QString& stepName) {
    readNow();
    const TextReading reading = readingOf(text, *lab_.scenario().run.system);
    if (const auto* fault = std::get_if<TextError>(&reading)) {
        emit remarked(QString::fromUtf8(fault->what()));
        return;
    }
    lab_.changeSystem(*std::get<SystemPointer>(reading), stepName);
    showSystem(); // even if the system is the same, the field may not have been
    field_->moveCursor(QTextCursor::Start);
    lab_.player().setPlaying(true);
    startEditing();
}

void EditorPanel::bringDraftBack() {
    const QString draft = draftsAside_.takeLast();
    setDraftsAside(drafts());
    startEditing(draft);
}

bool EditorPanel::mayDiscardDrafts() {
    readNow();
    if (drafts().isEmpty()) {
        return true;
    }
    reveal();
    Prompt prompt(
        window(), QMessageBox::Warning,
        tr("The editor has text that never took effect, and so is in no document. Do you want to save it "
           "as a file of its own?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    prompt.button(QMessageBox::Discard)->setText(tr("&Don't save"));
    const int answer = prompt.exec();
    return answer == QMessageBox::Discard ||
           (answer == QMessageBox::Save && saveAsFile(drafts().join("\n\n").toStdString()));
}

bool EditorPanel::saveAsFile(const std::string& text) {
    const QString path = chooseFileToSave(window(), tr("Save the equations"), tr("Equations (*.eqs)"),
                                          lastDocumentFolder().filePath("equations.eqs"), ".eqs");
    try {
        if (!path.isEmpty()) {
            writeFile(path, QByteArray::fromStdString(text));
        }
        return !path.isEmpty();
    } catch (const WorkError& error) {
        Prompt(window(), QMessageBox::Critical, QString::fromUtf8(error.what())).exec();
        return false;
    }
}

void EditorPanel::showAllIsWell() {
    field_->markFault({});
    showStatus(!handout_.hidden.empty() ? tr("This handout hides values, and the text would give them away.")
               : !handout_.locked.empty()
                   ? tr("This handout locks values, so its equations cannot be changed.")
                   : tr("What you type takes effect at once. %1 explains the language.")
                         .arg(keyName(manualKeys().front())),
               false);
}

void EditorPanel::showStatus(const QString& text, bool faulty) {
    const bool isNew = status_->text() != text;
    status_->setText(text);
    restyle(*status_, "role", faulty ? "error" : "quiet");
    goToFault_->setVisible(faulty);
    setTitle(faulty ? tr("Equation editor: the last good equations keep running") : tr("Equation editor"));
    field_->setAccessibleDescription(text);
    if (faulty && isNew) {
        QAccessibleEvent alert(status_, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

} // namespace chaoslab::ui
