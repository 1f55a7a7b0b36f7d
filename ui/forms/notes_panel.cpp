#include "ui/forms/notes_panel.hpp"

#include "ui/theme/style.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/markdown_view.hpp"
#include "ui/widgets/typing.hpp"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QStackedWidget>
#include <QToolButton>

namespace chaoslab::ui {

NotesPanel::NotesPanel(Lab& lab, QWidget* parent)
    : Panel("notes", tr("Notes"), parent), lab_(lab),
      editButton_(flatButton("edit", tr("Edit the notes"), this)), pages_(new QStackedWidget(this)),
      reader_(new MarkdownView(this)), title_(new QLineEdit(this)), source_(new QPlainTextEdit(this)) {
    reader_->viewport()->installEventFilter(this);
    reader_->setAccessibleName(tr("Notes"));
    reader_->setPlaceholderText(tr("No notes yet. Click the pencil to write some."));
    title_->setPlaceholderText(tr("Title"));
    title_->setAccessibleName(tr("Title"));
    source_->setPlaceholderText(tr("Notes, in Markdown"));
    source_->setAccessibleName(tr("Notes, in Markdown"));
    source_->setTabChangesFocus(true);

    auto* editor = new QWidget(this);
    addBox<QVBoxLayout>(editor, {.margins = {8, 4, 8, 4}, .widgets = {title_, source_}});
    pages_->addWidget(reader_);
    pages_->addWidget(editor);
    setContent(pages_);

    editButton_->setObjectName("edit");
    editButton_->setCheckable(true);
    addToTitleBar(editButton_);
    connect(editButton_, &QToolButton::toggled, this, [this](bool editing) {
        pages_->setCurrentIndex(editing ? 1 : 0);
        editButton_->setIcon(themedIcon(editing ? "done" : "edit"));
        shown_.reset();
        showNotes();
        if (editing) {
            source_->setFocus();
        }
    });
    connect(title_, &QLineEdit::textEdited, this,
            [this](const QString& title) { store(title.toStdString(), lab_.scenario().notes); });
    connect(source_, &QPlainTextEdit::textChanged, this, [this] {
        if (!source_->isReadOnly()) {
            store(lab_.scenario().title, typedText(*source_));
        }
    });
    connect(&lab, &Lab::scenarioChanged, this, &NotesPanel::showNotes);
    showNotes();
}

bool NotesPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseButtonDblClick) {
        startEditing();
        return true;
    }
    return false;
}

void NotesPanel::startEditing() {
    show();
    raise();
    editButton_->setChecked(true);
}

void NotesPanel::showNotes() {
    const Scenario& scenario = lab_.scenario();
    if (shown_ && shown_->first == scenario.title && shown_->second == scenario.notes) {
        return;
    }
    shown_ = {scenario.title, scenario.notes};
    if (editButton_->isChecked()) {
        const QSignalBlocker blocker(source_);
        title_->setText(toQString(scenario.title));
        const QString notes = toQString(scenario.notes);
        source_->setReadOnly(notes.size() > longestMarkdown);
        source_->setPlainText(
            source_->isReadOnly()
                ? tr("These notes are too long to edit here. Open the file in a text editor.")
                : notes);
    } else {
        reader_->setSections({{toQString(scenario.title), toQString(scenario.notes), {}}});
    }
}

void NotesPanel::store(const std::string& title, const std::string& notes) {
    shown_ = {title, notes};
    lab_.continueGesture(this);
    lab_.setNotes(shown_->first, shown_->second);
}

} // namespace chaoslab::ui
