#include "app/verb.hpp"

#include "core/io/sources.hpp"
#include "core/systems/registry.hpp"

#include <QFileInfo>

namespace chaoslab {

// Each has a file in verbs/.
Verb describeVerb();
Verb figureVerb();
Verb fitVerb();
Verb handoutsVerb();
Verb importVerb();
Verb listVerb();
Verb renderVerb();
Verb runVerb();
Verb savedStudyVerb();
Verb worksheetVerb();

std::vector<Verb> allVerbs() {
    std::vector<Verb> verbs{listVerb(), describeVerb(), runVerb(), renderVerb()};
    std::ranges::move(studyVerbs(), std::back_inserter(verbs));
    verbs.insert(verbs.end(),
                 {savedStudyVerb(), figureVerb(), importVerb(), fitVerb(), worksheetVerb(), handoutsVerb()});
    return verbs;
}

std::vector<Flag> Verb::allFlags() const {
    std::vector<Flag> all = flags;
    if (takesSettings()) {
        all.insert(all.begin(),
                   {repeatable({"set", "KEY=VALUE", Text::tr("Change a value; may be repeated")}),
                    repeatable({"define", "NAME=FORMULA",
                                Text::tr("Add a channel from a formula; may be repeated")}),
                    {"equations", "TEXT", Text::tr("The equations of the SOURCE custom")}});
    }
    return all;
}

Flag repeatable(Flag flag) {
    flag.repeatable = true;
    return flag;
}

Flag durationFlag(const Text& help) {
    return {"duration", "TIME", Text::tr("%1 (default: the scenario's own, or 20)").arg(help)};
}

Flag anglesFlag(const char* standard) {
    return {"angles", "radians|degrees", Text::tr("The unit of angles"), standard};
}

Flag dialectFlag() {
    return {"dialect", "standard|european|tab", Text::tr("1.5,2.5 or 1,5;2,5 or tabs"), "standard"};
}

bool namesATable(const QString& path) {
    const QStringList endings{"csv", "tsv", "txt", "dat", ""};
    return !path.isEmpty() && endings.contains(QFileInfo(path).suffix().toLower());
}

Flag outputFlag(const Text& help) {
    return {.id = "output", .valueName = "FILE", .help = help, .letter = "o"};
}

ExampleNames exampleNames() {
    // Every verb asks at every start, and reading the presets is slow.
    static const ExampleNames names = []() -> ExampleNames {
        const System& system = *allSystems().front();
        const Description description = system.describe();
        const std::vector<const Key*> keys = description.keys();
        const Key& key = **std::ranges::find_if(
            keys, [](const Key* each) { return each->kind == KeyKind::Real && each->standard; });
        return {std::string(system.id), presetsOf(system).front().id,
                key.id + '=' + key.exactText(2 * *key.standard), description.channels[0].id,
                description.channels[1].id};
    }();
    return names;
}

} // namespace chaoslab
