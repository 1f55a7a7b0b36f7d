// How the editor's text and the document follow each other.

#include "ui/editor/editor_panel.hpp"
#include "ui/editor/equation_field.hpp"
#include "ui/theme/style.hpp"
#include "ui/widgets/typing.hpp"

#include <QApplication>
#include <QMenu>
#include <QTextBlock>

namespace chaoslab::ui {
namespace {

/// A dialog, a menu or a drag would find its system gone.
bool isUserOccupied() {
    return QApplication::activeModalWidget() || qobject_cast<QMenu*>(QApplication::activePopupWidget()) ||
           QApplication::mouseButtons() != Qt::NoButton;
}

} // namespace

bool EditorPanel::hasText() const {
    return !equations_.empty() || !drafts().isEmpty();
}

void EditorPanel::followDocument(bool replaced) {
    const Scenario& scenario = lab_.scenario();
    const bool opened = replaced && lab_.document().isApplying();
    if (opened || scenario.run.system->equations != equations_ || scenario.handout != handout_) {
        showSystem();
    } else if (reader_.isRunning()) {
        pause_.start(); // the formula channels may be others now
        reader_.abandon();
    }
    if (opened) {
        closedByDocument_ = false;
        showBareEquations();
    }
    if (!hasText() && !isHidden()) {
        close();
        closedByDocument_ = true;
    } else if (hasText() && closedByDocument_) {
        reveal();
    }
}

void EditorPanel::showSystem() {
    const QStringList unapplied = drafts();
    equations_ = lab_.scenario().run.system->equations;
    handout_ = lab_.scenario().handout;
    const int line = field_->textCursor().blockNumber();
    field_->setPlainText(handout_.hidden.empty() && !equations_.empty()
                             ? toQString(lab_.scenario().run.system->asEquations({}))
                             : QString());
    if (const QTextBlock block = field_->document()->findBlockByNumber(line); block.isValid()) {
        field_->setTextCursor(QTextCursor(block));
    }
    applied_ = noticed_ = typedText(*field_);
    pause_.stop();
    reader_.abandon();
    showAllIsWell();
    setDraftsAside(unapplied);
}

QStringList EditorPanel::drafts() const {
    QStringList all = draftsAside_;
    if (const std::string text = typedText(*field_);
        text != applied_ && !toQString(text).trimmed().isEmpty()) {
        all.append(toQString(text));
    }
    return all;
}

void EditorPanel::setDraftsAside(const QStringList& drafts) {
    const bool more = drafts.size() > draftsAside_.size();
    draftsAside_ = drafts;
    showAccess();
    if (more) {
        reveal();
    }
}

void EditorPanel::noticeTyping() {
    // A change of colours counts as one of the text.
    if (std::string text = typedText(*field_); text != noticed_) {
        noticed_ = std::move(text);
        reader_.abandon();
        pause_.start();
    }
}

void EditorPanel::readInBackground() {
    if (isUserOccupied()) {
        pause_.start();
    } else if (noticed_ == applied_) {
        showAllIsWell();
    } else {
        reader_.compute(
            [text = noticed_, old = lab_.scenarioBeforeTyping().run.system](const TaskContext&) {
                return readingOf(text, *old);
            },
            [this](const TextReading& reading) { isUserOccupied() ? pause_.start() : take(reading); });
    }
}

void EditorPanel::readNow() {
    if (noticed_ != applied_ && (pause_.isActive() || reader_.isRunning())) {
        pause_.stop();
        reader_.abandon();
        take(readingOf(noticed_, *lab_.scenarioBeforeTyping().run.system));
    }
}

void EditorPanel::take(const TextReading& reading) {
    if (const auto* fault = std::get_if<TextError>(&reading)) {
        field_->markFault(fault->place);
        showStatus(tr("Line %1: %2").arg(fault->place.line).arg(toQString(fault->reason)), true);
        return;
    }
    const System& system = *std::get<SystemPointer>(reading);
    equations_ = system.equations;
    applied_ = noticed_;
    lab_.typeSystem(system);
    if (std::exchange(stoppedByFailure_, false)) {
        lab_.player().setPlaying(true);
    }
    showAccess();
    showAllIsWell();
}

} // namespace chaoslab::ui
