#pragma once

#include "ui/lab/player.hpp"

#include <QUndoStack>

namespace chaoslab::ui {

/// Where a scenario came from, or was last saved.
struct Origin {
    QString path;       ///< empty unless it is a scenario file
    std::string preset; ///< empty unless it is a preset
    Scenario scenario;  ///< as it was there

    /// Of the file as it was read or written. A copy of this origin in the undo history stands for the same
    /// file, and so shares it.
    std::shared_ptr<QByteArray> digest = std::make_shared<QByteArray>();

    /// Of a scenario file that has just been read or written.
    static Origin ofFile(const QString& path, Scenario scenario);

    /// Whether the file now holds something else than it did then.
    [[nodiscard]] bool isChangedOnDisk() const;
};

/// One undoable change of the scenario.
struct Change {
    QString name;
    Scenario scenario;

    /// Where the player stood and is to stand; nothing if the change does not move it.
    std::optional<Position> before, after;

    /// Consecutive changes with the same number, other than 0, are one step.
    int gesture = 0;

    /// Set when another document takes the place of this one.
    std::shared_ptr<Origin> origin;
};

/// The scenario that is open, where it came from, and the history of its changes.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Origin origin, QObject* parent = nullptr);

    [[nodiscard]] const Scenario& scenario() const { return scenario_; }
    [[nodiscard]] const Origin& origin() const { return *origin_; }
    [[nodiscard]] QUndoStack& undoStack() { return undoStack_; }

    /// Whether closing would lose something. Turning to another step of a lesson is no work.
    [[nodiscard]] bool isModified() const;

    void apply(Change change);

    /// Tells a new change from an undo or a redo, while `changed` is being emitted.
    [[nodiscard]] bool isApplying() const { return applying_; }

    void markSaved(const QString& path, const Scenario& written);

signals:
    /// `replaced` says that it is another document now.
    void changed(std::optional<chaoslab::ui::Position> position, bool replaced);
    void saved();

private:
    class Step;

    struct PendingChange {
        std::optional<Position> position;
        bool replaced;
    };

    std::optional<PendingChange> pending_; ///< of the step that has just been taken
    bool applying_ = false;
    Scenario scenario_;
    std::shared_ptr<Origin> origin_;
    QUndoStack undoStack_;
};

} // namespace chaoslab::ui
