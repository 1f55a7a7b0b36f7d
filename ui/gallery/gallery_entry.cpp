#include "ui/gallery/gallery_entry.hpp"

#include "core/io/catalogue.hpp"
#include "core/io/scenario_file.hpp"
#include "core/io/sources.hpp"
#include "core/run/lesson.hpp"
#include "ui/theme/style.hpp"
#include "ui/type/mixed_text.hpp"

#include <QDir>
#include <QTextBoundaryFinder>
#include <QTextDocument>

namespace chaoslab::ui {
namespace {

QString foldedForSearch(const QString& text) {
    QString folded = text.normalized(QString::NormalizationForm_KD).toCaseFolded();
    folded.replace(u'’', u'\'').replace(u'–', u' ').replace(u'-', u' ');
    return folded.removeIf([](QChar character) { return character.isMark(); });
}

bool hasEveryWord(const QString& folded, const QString& query) {
    return std::ranges::all_of(foldedForSearch(query).simplified().split(' '),
                               [&](const QString& word) { return folded.contains(word); });
}

QString withPlainMathematics(const QString& text) {
    QStringList lines = text.split('\n');
    std::ranges::transform(lines, lines.begin(), plainText);
    return lines.join('\n');
}

QString notesWithoutMarkup(const std::string& markdown) {
    QTextDocument document;
    document.setMarkdown(withPlainMathematics(toQString(markdown.substr(0, 4000))),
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
                       plainText(toQString(scenario.title.substr(0, 300))).simplified(),
                       notes.isEmpty() ? toQString(system.summary) : openingSentences(notes)};
    const QString name = QFileInfo(source).completeBaseName();
    if (entry.title.isEmpty()) {
        entry.title = name;
    }
    QStringList words{name, entry.kind, entry.title, notes};
    for (const LessonStep& step : scenario.lesson ? scenario.lesson->steps : std::vector<LessonStep>()) {
        for (const std::string* part : {&step.title, &step.text, &step.answer}) {
            words << toQString(part->substr(0, 1000));
        }
    }
    entry.words = foldedForSearch(words.join(' '));
    return entry;
}

} // namespace

bool GalleryEntry::matches(const QString& query) const {
    return hasEveryWord(words, query);
}

bool GalleryEntry::titleMatches(const QString& query) const {
    return hasEveryWord(foldedForSearch(title), query);
}

std::vector<GalleryEntry> builtInEntries() {
    std::vector<GalleryEntry> entries;
    const std::vector<SystemListing> systems = listedSystems();
    const std::vector<Preset> lessons = builtInLessons();
    for (const SystemGroup& group : systemGroups()) {
        const auto shelve = [&](const Preset& preset) -> GalleryEntry& {
            return entries.emplace_back(
                galleryEntryOf(preset.scenario, toQString(preset.id), toQString(group.title)));
        };
        for (std::size_t i = 0; i < lessons.size(); ++i) {
            const Scenario& lesson = lessons[i].scenario;
            if (std::ranges::count(group.ids, lesson.run.system->id) > 0) {
                GalleryEntry& entry = shelve(lessons[i]);
                entry.lessonNumber = int(i) + 1;
                entry.kind = toQString(
                    Text::tr("Lesson %1 · %2 min").arg(i + 1, lesson.lesson->teacher.minutes.value_or(0)));
            }
        }
        for (const std::string& id : group.ids) {
            const Text& words = std::ranges::find(systems, id, &SystemListing::id)->searchWords;
            for (const Preset& preset : presetsOf(*listedSystem(id))) {
                shelve(preset).words += foldedForSearch(toQString(' ' + id + ' ' + words.str()));
            }
        }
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
