#include "core/io/sources.hpp"

#include "core/formula/parser.hpp"
#include "core/io/catalogue.hpp"
#include "core/io/files.hpp"
#include "core/io/ode/ode_scenario.hpp"
#include "core/io/png_scenario.hpp"
#include "core/io/scenario_file.hpp"
#include "core/io/translation.hpp"
#include "core/run/rewording.hpp"
#include "core/systems/typed/typed_system.hpp"
#include "core/text/suggestion.hpp"

#include <QDir>

namespace chaoslab {
namespace {

struct PresetFile {
    std::string id;
    QString path;
};

/// Files are named "01-classic.chaoslab": the number gives the order, and is no part of the id.
std::vector<PresetFile> numberedFiles(const QDir& folder) {
    std::vector<PresetFile> files;
    for (const QFileInfo& file : folder.entryInfoList(QDir::Files, QDir::Name)) {
        files.push_back(
            {(folder.dirName() + '/' + file.baseName().section('-', 1)).toStdString(), file.filePath()});
    }
    return files;
}

std::vector<PresetFile> presetFiles(std::string_view systemId) {
    return numberedFiles(":/presets/" + QString::fromUtf8(systemId));
}

std::vector<PresetFile> lessonFiles() {
    return numberedFiles(QStringLiteral(":/lessons"));
}

Scenario loadBuiltIn(const PresetFile& file) {
    return reworded(loadScenario(file.path), translatedContent);
}

std::vector<Preset> loadAll(const std::vector<PresetFile>& files) {
    return transformed(files, [](const PresetFile& file) { return Preset{file.id, loadBuiltIn(file)}; });
}

/// Every system, with no path, every preset and every lesson.
std::vector<PresetFile> builtInSources() {
    std::vector<PresetFile> sources;
    for (const SystemListing& system : listedSystems()) {
        sources.push_back({system.id, {}});
        std::ranges::move(presetFiles(system.id), std::back_inserter(sources));
    }
    std::ranges::move(lessonFiles(), std::back_inserter(sources));
    return sources;
}

std::optional<PresetFile> builtIn(const QString& source) {
    const std::vector<PresetFile> sources = builtInSources();
    const auto found = std::ranges::find(sources, source.toLower().toStdString(), &PresetFile::id);
    return found == sources.end() ? std::nullopt : std::optional(*found);
}

/// Editors like to add ".txt" to the name of whatever they save.
bool hasEnding(const QString& source, const QString& ending) {
    return source.endsWith(ending, Qt::CaseInsensitive) ||
           source.endsWith(ending + ".txt", Qt::CaseInsensitive);
}

/// The text of a file of equations, in UTF-8.
std::string readEquations(const QString& path) {
    constexpr qint64 mostMegabytes = 1; // no encoding makes a text within the limit so long
    if (QFileInfo(path).size() > mostMegabytes << 20) {
        throw InputError(Text::tr("%1 is larger than the limit of %2 kB")
                             .arg(path.toStdString(), mostFormulaBytes / 1000.0));
    }
    return asUtf8(readFile(path, mostMegabytes)).toStdString();
}

/// The title is the comment that the text begins with, or else the file's name.
Scenario loadEquations(const QString& path) {
    const std::string text = readEquations(path);
    Scenario scenario = readingFrom(path.toStdString(), [&] { return Scenario::of(*typedSystem(text)); });
    const QString name = QFileInfo(path).fileName();
    scenario.title = trimmed(text).starts_with('#')
                         ? scenario.run.system->name.str()
                         : name.left(name.lastIndexOf(".eqs", -1, Qt::CaseInsensitive)).toStdString();
    return scenario;
}

} // namespace

std::vector<Preset> presetsOf(const System& system) {
    return loadAll(presetFiles(system.id));
}

std::vector<Preset> builtInLessons() {
    return loadAll(lessonFiles());
}

bool isBuiltIn(const QString& source) {
    return builtIn(source).has_value();
}

bool namesAFile(const QString& source) {
    const QFileInfo file(diskPath(source));
    return !isBuiltIn(source) && (file.exists() || !file.suffix().isEmpty());
}

QStringList measuredFileEndings() {
    return {"csv", "tsv", "txt", "dat", "tab", "xlsx", "xlsm", "xls", "trk", "trz", "zip", "mecavideo"};
}

bool namesAMeasuredFile(const QString& source) {
    const QString ending = QFileInfo(source).suffix().toLower();
    const bool unknown = QFileInfo(source).isFile() && !isBuiltIn(source) && !isPngFile(source) &&
                         !QStringList{"chaoslab", "json", "png"}.contains(ending);
    if (!(unknown || measuredFileEndings().contains(ending)) || hasEnding(source, ".eqs") ||
        hasEnding(source, ".ode")) {
        return false;
    }
    // Mail programs and editors like to add ".txt" to a scenario's name.
    QFile file(source);
    const bool holdsScenario = QFileInfo(source).isFile() && file.open(QIODevice::ReadOnly) &&
                               asUtf8(file.read(256)).trimmed().startsWith('{');
    return !holdsScenario;
}

Scenario loadSource(const QString& source, Warnings* warnings) {
    if (hasEnding(source, ".eqs")) {
        return loadEquations(source);
    }
    if (hasEnding(source, ".ode")) {
        const std::string text = readEquations(source);
        const std::string title = QFileInfo(source).baseName().toStdString();
        return readingFrom(source.toStdString(), [&] { return scenarioFromOde(text, title, warnings); });
    }
    if (namesAFile(source)) {
        const bool picture = isPngFile(source) ||
                             (source.endsWith(".png", Qt::CaseInsensitive) && QFileInfo(source).isReadable());
        return picture ? loadEmbeddedScenario(source, warnings) : loadScenario(source, warnings);
    }
    const auto found = builtIn(source);
    if (!found) {
        throw unknownName(Text::tr("there is no system, preset or file %1"), source.toStdString(),
                          idsOf(builtInSources()));
    }
    return found->path.isEmpty() ? Scenario::of(*listedSystem(found->id)) : loadBuiltIn(*found);
}

} // namespace chaoslab
