#pragma once

#include <QString>

#include <vector>

namespace chaoslab::ui {

/// What the gallery says of one preset, lesson or file. All of it is plain text.
struct GalleryEntry {
    QString source; ///< the id of a preset or lesson, or the path of a file
    QString shelf;  ///< the heading that it is listed under
    QString kind;   ///< "Lesson · Double pendulum"
    QString title;
    QString line;  ///< the beginning of its notes, or why it cannot be opened
    QString words; ///< what a search looks through
    bool broken = false;
    int lessonNumber = 0; ///< in the course; 0 for anything else

    /// Whether it has every word of `query`, whatever their case and accents.
    [[nodiscard]] bool matches(const QString& query) const;
    [[nodiscard]] bool titleMatches(const QString& query) const;
};

/// Idea by idea: its lessons, and then the presets of its systems.
std::vector<GalleryEntry> builtInEntries();

/// The scenario files of a folder, by name; no more than a gallery can hold.
QStringList scenarioFilesIn(const QString& folder);

/// Reads the file. One that is refused gives a broken entry.
GalleryEntry galleryEntryOfFile(const QString& path);

/// The shelf of every file.
QString ownShelf();

} // namespace chaoslab::ui
