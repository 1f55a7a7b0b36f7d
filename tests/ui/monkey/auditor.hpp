#pragma once

#include "tests/ui/monkey/journal.hpp"
#include "tests/ui/monkey/sandbox.hpp"
#include "ui/lab/lab.hpp"

#include <QPointer>

namespace chaoslab::ui {
class MainWindow;
}

namespace chaoslab::test {

using namespace ui;

/// Holds the program to one rule: whatever the user entered is in the document, can be had back by Undo, or
/// was given up in answer to a question. Files count as entered, whoever wrote them.
class Auditor : public QObject {
public:
    Auditor(const Sandbox& sandbox, Journal& journal);

    /// Between two actions. It begins to follow the window and its document if they are new.
    void look(MainWindow& window, Lab& lab);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow(Lab& lab);
    void noteOrigin();
    void checkChange(bool replaced);
    void checkUndo();
    void checkSaved();
    void checkClosed();
    void checkFiles();
    void checkTyping(const QString& reason);

    const Sandbox& sandbox_;
    Journal& journal_;
    QPointer<MainWindow> window_;
    QPointer<Lab> lab_;

    Scenario before_;
    bool wasModified_ = false;
    std::vector<std::optional<Scenario>> history_; ///< by the index of the undo stack

    QMap<QString, QByteArray> files_;
    std::map<std::shared_ptr<QByteArray>, QByteArray>
        known_;            ///< by origin: its file as the window last saw it
    QStringList consents_; ///< the questions that were answered with yes, and not yet acted on
    int questionsSinceClosing_ = 0;
    QString ownFile_; ///< the document's, while it holds nothing that the window has not seen
};

} // namespace chaoslab::test
