#include "ui/lab/document.hpp"

#include "core/run/lesson.hpp"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QScopedValueRollback>

namespace chaoslab::ui {
namespace {

/// Empty if there is no such file.
QByteArray digestOfFile(const QString& path) {
    QFile file(path);
    QCryptographicHash digest(QCryptographicHash::Md5);
    const bool read = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && digest.addData(&file);
    return read ? digest.result() : QByteArray();
}

} // namespace

Origin Origin::ofFile(const QString& path, Scenario scenario) {
    return {QFileInfo(path).absoluteFilePath(),
            {},
            std::move(scenario),
            std::make_shared<QByteArray>(digestOfFile(path))};
}

bool Origin::isChangedOnDisk() const {
    return QFileInfo::exists(path) && digestOfFile(path) != *digest;
}

/// Holds the state that the document does not have just now, so undo and redo are the same swap. The edits
/// that both states begin with stay in the document: a long lesson has many, and most steps add a few.
class Document::Step final : public QUndoCommand {
public:
    Step(Document& document, Change change)
        : QUndoCommand(change.name), document_(document), change_(std::move(change)) {}

    [[nodiscard]] int id() const override { return change_.gesture == 0 ? -1 : change_.gesture; }

    void redo() override { swap(change_.after); }
    void undo() override { swap(change_.before); }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& later = static_cast<const Step&>(*other);
        // The later step has taken edits out of the document that this one counted on finding there.
        if (later.editsLeftOut_ < editsLeftOut_) {
            const auto& taken = later.change_.scenario.run.edits;
            auto& edits = change_.scenario.run.edits;
            edits.insert(edits.begin(), taken.begin(), taken.begin() + (editsLeftOut_ - later.editsLeftOut_));
            editsLeftOut_ = later.editsLeftOut_;
        }
        change_.after = later.change_.after;
        return true;
    }

private:
    void swap(std::optional<Position> position) {
        std::vector<Edit>& kept = change_.scenario.run.edits;
        const std::vector<Edit>& open = document_.scenario_.run.edits;
        kept.insert(kept.begin(), open.begin(), open.begin() + editsLeftOut_);
        std::swap(document_.scenario_, change_.scenario);
        editsLeftOut_ = std::ranges::mismatch(kept, open).in1 - kept.begin();
        kept.erase(kept.begin(), kept.begin() + editsLeftOut_);
        kept.shrink_to_fit();
        if (change_.origin) {
            std::swap(document_.origin_, change_.origin);
        }
        document_.pending_ = {position, change_.origin != nullptr};
    }

    Document& document_;
    Change change_;
    std::ptrdiff_t editsLeftOut_ = 0;
};

Document::Document(Origin origin, QObject* parent)
    : QObject(parent), scenario_(origin.scenario), origin_(std::make_shared<Origin>(std::move(origin))) {
    undoStack_.setUndoLimit(1000);
    // Only once the stack is in order: a view may answer with a change, as a field does that loses the focus.
    connect(&undoStack_, &QUndoStack::indexChanged, this, [this] {
        if (const std::optional<PendingChange> pending = std::exchange(pending_, {})) {
            emit changed(pending->position, pending->replaced);
        }
    });
}

bool Document::isModified() const {
    return holdsNewWork(scenario_, origin_->scenario);
}

void Document::apply(Change change) {
    const QScopedValueRollback applying(applying_, true);
    if (change.origin || change.scenario != scenario_) {
        undoStack_.push(new Step(*this, std::move(change)));
    } else if (change.after) {
        emit changed(change.after, false);
    }
}

void Document::markSaved(const QString& path, const Scenario& written) {
    Origin next = Origin::ofFile(path, atStep(written, {}));
    if (next.path == origin_->path) {
        *origin_->digest = *next.digest;
        next.digest = origin_->digest;
    }
    *origin_ = std::move(next);
    emit saved();
}

} // namespace chaoslab::ui
