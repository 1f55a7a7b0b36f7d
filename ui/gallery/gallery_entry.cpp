#include "ui/gallery/gallery_entry.hpp"

#include "core/io/scenario_file.hpp"
#include "core/io/sources.hpp"
#include "core/systems/registry.hpp"
#include "ui/theme/style.hpp"

#include <QDir>
#include <QTextBoundaryFinder>
#include <QTextDocument>

namespace chaoslab::ui {
namespace {

QString foldedForSearch(const QString& text) {
    QString folded = text.normalized(QString::NormalizationForm_KD).toCaseFolded();
    return folded.removeIf([](QChar character) { return character.isMark(); });
}

QString notesWithoutMarkup(const std::string& markdown) {
    QTextDocument document;
    document.setMarkdown(toQString(markdown.substr(0, 4000)),
                         {QTextDocument::MarkdownDialectCommonMark, QTextDocument::MarkdownNoHTML});
    return document.toPlainText().remove(QChar::ObjectReplacementCharacter).trimmed();
}

/// The first sentence, and those after it that still fit on a card.
QString openingSentences(const QString& notes) {
    constexpr qsizetype room = 100;
    const QString paragraph = notes.section('\n', 0, 0);
    QTextBoundaryFinder sentences(QTextBoundaryFinder::Sentence, paragraph);
    qsizetype end = sentences.toNextBoundary();
    while (sentences.toNextBoundary() > 0 && sentences.position() <= room) {
        end = sentences.position();
    }
    return paragraph.left(end).simplified();
}

GalleryEntry galleryEntryOf(const Scenario& scenario, const QString& source, const QString& shelf) {
    const System& system = *scenario.run.system;
    const QString notes = notesWithoutMarkup(scenario.notes);
    GalleryEntry entry{source, shelf,
                       toQString(scenario.lesson ? Text::tr("Lesson · %1").arg(system.name) : system.name),
                       toQString(scenario.title.substr(0, 300)).simplified(),
                       notes.isEmpty() ? toQString(system.summary) : openingSentences(notes)};
    const QString name = QFileInfo(source).completeBaseName();
    if (entry.title.isEmpty()) {
        entry.title = name;
    }
    entry.words = foldedForSearch(QStringList{name, entry.kind, entry.title, notes}.join(' '));
    return entry;
}

} // namespace

bool GalleryEntry::matches(const QString& query) const {
    return std::ranges::all_of(foldedForSearch(query).simplified().split(' '),
                               [this](const QString& word) { return words.contains(word); });
}

std::vector<GalleryEntry> builtInEntries() {
    std::vector<GalleryEntry> entries;
    const auto shelve = [&](const std::vector<Preset>& presets, const Text& shelf) {
        for (const Preset& preset : presets) {
            entries.push_back(galleryEntryOf(preset.scenario, toQString(preset.id), toQString(shelf)));
        }
    };
    shelve(builtInLessons(), Text::tr("Lessons"));
    for (const System* system : allSystems()) {
        shelve(presetsOf(*system), system->name);
    }
    return entries;
}

QStringList scenarioFilesIn(const QString& folder) {
    constexpr qsizetype mostFiles = 500;
    const QDir directory(folder, "*.chaoslab", QDir::Name | QDir::LocaleAware, QDir::Files);
    QStringList paths;
    for (const QString& name : directory.entryList().mid(0, mostFiles)) {
        paths.append(directory.absoluteFilePath(name));
    }
    return paths;
}

GalleryEntry galleryEntryOfFile(const QString& path) {
    const QString name = QFileInfo(path).fileName();
    try {
        return galleryEntryOf(loadScenario(path), path, ownShelf());
    } catch (const std::exception& error) {
        const QString cause = QString::fromUtf8(error.what())
                                  .remove(toQString(Text::tr("%1: %2").arg(path.toStdString(), "")))
                                  .left(400)
                                  .simplified();
        return {path, ownShelf(), toQString(Text::tr("Cannot be opened")), name, cause, foldedForSearch(name),
                true};
    }
}

QString ownShelf() {
    return toQString(Text::tr("My folder"));
}

} // namespace chaoslab::ui
