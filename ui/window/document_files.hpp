#pragma once

#include "ui/lab/lab.hpp"

#include <QHash>

class QMenu;

namespace chaoslab {

/// Opens and saves the document, and asks before unsaved work is replaced.
class DocumentFiles : public QObject {
    Q_OBJECT

public:
    DocumentFiles(Lab& lab, QWidget* window);

    /// The present system with its defaults.
    void startNew();

    void openPreset(Origin preset);
    void chooseAndOpen();

    /// A scenario file, or a picture that holds one; a measured file is passed on. One that is refused leaves
    /// the document alone.
    void open(const QString& path);

    // Each returns false if the work was not saved.
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);

    /// True if there is no unsaved work, or the user has saved it or given it up.
    bool mayDiscard();

    void fillRecentMenu(QMenu& menu);

    /// For the title bar.
    [[nodiscard]] QString documentName() const;

    /// Of each file, as this window last read or wrote it. A window that takes its place needs them.
    using Digests = QHash<QString, QByteArray>;
    [[nodiscard]] const Digests& digests() const { return digests_; }
    void setDigests(Digests digests) { digests_ = std::move(digests); }

signals:
    void remarked(const QString& text);
    void measuredFileChosen(const QString& path);

private:
    enum class Occasion : std::uint8_t { Replacing, SwitchingPreset };

    bool askToSave(Occasion occasion);
    [[nodiscard]] bool mayOverwrite(const QString& path) const;
    void report(const QString& what, const std::exception& cause) const;

    Lab& lab_;
    QWidget* window_;
    Digests digests_;
};

} // namespace chaoslab
