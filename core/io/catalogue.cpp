#include "core/io/catalogue.hpp"

#include "core/io/json/study_json.hpp"
#include "core/model/study.hpp"
#include "core/model/study_aids.hpp"
#include "core/systems/registry.hpp"
#include "core/systems/typed/typed_system.hpp"
#include "core/text/lists.hpp"
#include "core/text/suggestion.hpp"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <mutex>
#include <set>

namespace chaoslab {
namespace {

/// A Text only points to its source, so these are kept for good.
Text catalogueWords(std::string_view english) {
    static std::mutex mutex;
    static std::set<std::string> kept;
    const std::scoped_lock lock(mutex);
    return Text::tr(kept.emplace(english).first->c_str());
}

Text catalogueField(const QJsonValue& object, const char* name) {
    return catalogueWords(object[name].toString().toStdString());
}

QByteArray systemsResource(const QString& name) {
    QFile file(":/systems/" + name);
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? file.readAll() : QByteArray();
}

struct Catalogue {
    struct Entry {
        std::string id;
        std::string text; ///< empty for a compiled system
        QJsonValue json;
    };

    Catalogue() {
        for (const QJsonValue group : QJsonDocument::fromJson(systemsResource("catalogue.json")).array()) {
            groups.push_back({catalogueField(group, "title")});
            for (const QJsonValue system : group["systems"].toArray()) {
                const QString id = system["id"].toString();
                entries.push_back({id.toStdString(), systemsResource(id + ".eqs").toStdString(), system});
                groups.back().ids.push_back(entries.back().id);
            }
        }
    }

    static const Catalogue& instance() {
        static const Catalogue catalogue;
        return catalogue;
    }

    /// Null if there is none.
    [[nodiscard]] const Entry* find(std::string_view wanted, std::string Entry::*part = &Entry::id) const {
        const auto found = std::ranges::find(entries, wanted, part);
        return found == entries.end() ? nullptr : &*found;
    }

    std::vector<SystemGroup> groups;
    std::vector<Entry> entries;
};

std::string withCommentsTranslated(const std::string& text) {
    static const QRegularExpression comment("(?<=# ).*");
    QStringList lines = QString::fromStdString(text).split('\n');
    for (QString& line : lines) {
        if (const QRegularExpressionMatch found = comment.match(line); found.hasMatch()) {
            line = line.left(found.capturedStart()) +
                   QString::fromStdString(catalogueWords(found.captured().toStdString()).str());
        }
    }
    return lines.join('\n').toStdString();
}

/// The catalogue's studies, and then those of the `usual` ones that are of other kinds.
std::vector<ReadyStudy> withListedStudies(const Catalogue::Entry& entry, const Values& values,
                                          std::vector<ReadyStudy> usual) {
    const Run run{listedSystem(entry.id), values};
    std::vector<ReadyStudy> studies;
    for (const QJsonValue item : entry.json["studies"].toArray()) {
        try {
            const Study study = readStudy(JsonField(item["study"]), run, {}, nullptr);
            std::erase_if(usual, [&](const ReadyStudy& each) { return each.study.kind() == study.kind(); });
            studies.push_back(
                {catalogueField(item, "title").str(), study, catalogueField(item, "question").str()});
        } catch (const InputError&) {
            continue; // it does not suit these values
        }
    }
    std::ranges::move(usual, std::back_inserter(studies));
    return studies;
}

System makeLibrarySystem(const Catalogue::Entry& entry) {
    System system = makeTypedSystem(entry.text, catalogueWords);
    system.summary = catalogueField(entry.json, "summary");
    system.asEquations = [&entry](const Values&) { return withCommentsTranslated(entry.text); };
    StudyAids aids = *system.studyAids;
    aids.ready = [&entry, usual = aids.ready](const Values& values) {
        return withListedStudies(entry, values, usual(values));
    };
    system.studyAids = share(std::move(aids));
    return system;
}

SystemPointer librarySystem(const Catalogue::Entry& entry) {
    return sharedSystem(entry.id, entry.text, {}, [&] { return makeLibrarySystem(entry); });
}

} // namespace

std::vector<SystemListing> listedSystems() {
    const Catalogue& catalogue = Catalogue::instance();
    std::vector<SystemListing> all;
    for (const System* system : allSystems()) {
        const Catalogue::Entry* entry = catalogue.find(system->id);
        all.push_back({std::string(system->id), system->name, system->summary,
                       entry ? catalogueField(entry->json, "words") : Text()});
    }
    for (const auto& [id, text, json] : catalogue.entries) {
        if (!text.empty()) {
            const std::string_view title = std::string_view(text).substr(0, text.find('\n')).substr(2);
            all.push_back(
                {id, catalogueWords(title), catalogueField(json, "summary"), catalogueField(json, "words")});
        }
    }
    return all;
}

std::vector<SystemGroup> systemGroups() {
    std::vector<SystemGroup> groups = Catalogue::instance().groups;
    for (const System* system : allSystems()) {
        if (!Catalogue::instance().find(system->id)) {
            groups.push_back({system->name, {std::string(system->id)}});
        }
    }
    return groups;
}

bool isLibraryId(std::string_view id) {
    const Catalogue::Entry* entry = Catalogue::instance().find(lowerCase(trimmed(id)));
    return entry && !entry->text.empty();
}

SystemPointer listedSystem(std::string_view id) {
    const std::string plain = lowerCase(trimmed(id));
    if (isLibraryId(plain)) {
        return librarySystem(*Catalogue::instance().find(plain));
    }
    if (const std::vector<std::string> ids = idsOf(listedSystems()); std::ranges::count(ids, plain) == 0) {
        throw unknownName(Text::tr("there is no system %1"), id, ids);
    }
    return &systemNamed(plain);
}

SystemPointer systemWithText(const std::string& text) {
    const Catalogue::Entry* entry = Catalogue::instance().find(text, &Catalogue::Entry::text);
    return entry && !text.empty() ? librarySystem(*entry) : typedSystem(text);
}

} // namespace chaoslab
