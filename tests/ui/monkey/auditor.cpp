#include "tests/ui/monkey/auditor.hpp"

#include "core/io/files.hpp"
#include "core/io/scenario_file.hpp"
#include "core/run/lesson.hpp"
#include "ui/export/exporter.hpp"
#include "ui/forms/controls.hpp"
#include "ui/window/main_window.hpp"

#include <QAbstractButton>
#include <QApplication>
#include <QFileInfo>
#include <QMessageBox>

namespace chaoslab::test {

using namespace ui;
namespace {

QByteArray contentsOf(const QString& path) {
    return QFileInfo(path).isFile() ? readFile(path, 1000) : QByteArray();
}

/// The speed of playing is saved, but is no work.
QByteArray workIn(const Scenario& scenario) {
    Scenario reopened = parseScenario(scenarioToJson(scenario));
    reopened.view.speed = 1;
    return scenarioToJson(reopened);
}

bool isPageTurn(const Scenario& from, const Scenario& to) {
    const auto identity = [](const LessonStep& step) { return std::pair(step.setUp.get(), step.title); };
    return from.lesson && to.lesson && from.lesson->current != to.lesson->current &&
           std::ranges::equal(from.lesson->steps, to.lesson->steps, {}, identity, identity);
}

} // namespace

Auditor::Auditor(const Sandbox& sandbox, Journal& journal) : sandbox_(sandbox), journal_(journal) {
    qApp->installEventFilter(this);
}

bool Auditor::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Close && watched == window_) {
        questionsSinceClosing_ = 0;
    }
    if (auto* box = event->type() == QEvent::Show ? qobject_cast<QMessageBox*>(watched) : nullptr) {
        ++questionsSinceClosing_;
        connect(box, &QMessageBox::buttonClicked, this, [this, box](QAbstractButton* button) {
            if (box->buttonRole(button) == QMessageBox::YesRole) {
                consents_.append(box->text());
            }
        });
    }
    return false;
}

void Auditor::look(MainWindow& window, Lab& lab) {
    if (std::exchange(lab_, &lab) != &lab) {
        follow(lab);
    }
    if (std::exchange(window_, &window) != &window) {
        connect(&window, &MainWindow::closed, this, &Auditor::checkClosed);
    }
    checkFiles();
}

void Auditor::follow(Lab& lab) {
    Document& document = lab.document();
    before_ = lab.scenario();
    wasModified_ = document.isModified();
    history_.clear();
    checkUndo();
    noteOrigin();
    // The undo stack signals once more as it is destroyed, when the document is no longer whole.
    connect(qApp, &QApplication::aboutToQuit, &lab, [this, &document] {
        document.disconnect(this);
        document.undoStack().disconnect(this);
    });
    connect(&document, &Document::changed, this,
            [this](std::optional<Position> /*position*/, bool replaced) { checkChange(replaced); });
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, &Auditor::checkUndo);
    connect(&document, &Document::saved, this, &Auditor::checkSaved);
}

void Auditor::noteOrigin() {
    const Origin& origin = lab_->document().origin();
    known_.try_emplace(origin.digest, contentsOf(origin.path));
}

void Auditor::checkChange(bool replaced) {
    const Scenario before = std::exchange(before_, lab_->scenario());
    const bool wasModified = std::exchange(wasModified_, lab_->document().isModified());
    noteOrigin();
    if (replaced || !isPageTurn(before, before_)) {
        return;
    }
    const Scenario back = atStep(parseScenario(scenarioToJson(before_)), before.lesson->current);
    if (setUpOf(back) != setUpOf(before) || back.handout != before.handout ||
        back.measurement != before.measurement) {
        journal_.blame("the page that was left is not in the document as it stood");
    }
    if (wasModified != wasModified_) {
        journal_.blame("turning a page has changed whether there is something to save");
    }
}

void Auditor::checkUndo() {
    const QUndoStack& stack = lab_->document().undoStack();
    const auto index = static_cast<std::size_t>(stack.index());
    const bool undone = index + 1 < history_.size() && stack.count() < stack.undoLimit();
    if (undone && history_[index] && history_[index] != lab_->scenario()) {
        journal_.blame("Undo has not brought back what there was before: " + stack.redoText());
    }
    history_.resize(index + 1);
    history_.back() = lab_->scenario();
}

void Auditor::checkSaved() {
    checkFiles();
    checkTyping("saved");
    const Document& document = lab_->document();
    const QByteArray written = known_[document.origin().digest] = contentsOf(document.origin().path);
    wasModified_ = document.isModified();
    if (!wasModified_ && workIn(parseScenario(written)) != workIn(lab_->scenario())) {
        journal_.blame("the document counts as saved, but the file holds something else");
    }
    checkFiles();
}

void Auditor::checkClosed() {
    checkTyping("closed");
    const bool unsaved = workIn(lab_->scenario()) != workIn(lab_->document().origin().scenario);
    const bool exporting = window_->findChild<Exporter*>()->isWriting();
    if (questionsSinceClosing_ < int{unsaved} + int{exporting}) {
        journal_.blame("the window has closed on unsaved work or an export without a question");
    }
}

void Auditor::checkTyping(const QString& reason) {
    for (const ValueField* field : window_ ? window_->findChildren<ValueField*>() : QList<ValueField*>()) {
        if (field->isVisible() && field->isModified()) {
            journal_.blame(reason + " without what is typed in " + field->accessibleName());
        }
    }
}

void Auditor::checkFiles() {
    for (const QString& path : sandbox_.files()) {
        const QString name = QFileInfo(path).fileName();
        const QByteArray present = contentsOf(path);
        const QByteArray former = std::exchange(files_[path], present);
        // The sandbox's own doing, and a file that is still being written under a passing name.
        const bool exempt = name == "measured.csv" || present == former + '\n' || present.isEmpty() ||
                            QFileInfo(path).suffix().size() == 6;
        if (former.isEmpty() || present == former || path == ownFile_ || exempt) {
            continue;
        }
        const auto consent = std::ranges::find_if(consents_, [&](auto& text) { return text.contains(name); });
        if (consent == consents_.end()) {
            journal_.blame(name + " was replaced without a question");
        } else {
            consent->remove(name);
        }
    }
    const Origin& origin = lab_->document().origin();
    ownFile_ = files_.value(origin.path) == known_[origin.digest] ? origin.path : QString();
}

} // namespace chaoslab::test
