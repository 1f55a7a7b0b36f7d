#pragma once

#include "ui/lab/lab.hpp"
#include "ui/widgets/panel.hpp"

class QLineEdit;
class QPlainTextEdit;
class QStackedWidget;
class QToolButton;

namespace chaoslab::ui {

class MarkdownView;

/// The scenario's title and notes, to read or to edit. They are only ever text: nothing in them is loaded.
class NotesPanel : public Panel {
    Q_OBJECT

public:
    NotesPanel(Lab& lab, QWidget* parent);

    void startEditing();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showNotes();
    void store(const std::string& title, const std::string& notes);

    Lab& lab_;
    QToolButton* editButton_;
    QStackedWidget* pages_;
    MarkdownView* reader_;
    QLineEdit* title_;
    QPlainTextEdit* source_;
    std::optional<std::pair<std::string, std::string>> shown_;
};

} // namespace chaoslab::ui
