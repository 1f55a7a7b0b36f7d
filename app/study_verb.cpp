#include "app/study_command.hpp"
#include "app/study_output.hpp"
#include "core/studies/common_fields.hpp"
#include "core/studies/study_kinds.hpp"
#include "core/studies/varying_fields.hpp"
#include "core/systems/registry.hpp"
#include "core/text/lists.hpp"

namespace chaoslab {
namespace {

Verb verbOf(const Study& blank, const System& system, const Description& description) {
    const StudyDescriptor& kind = descriptorOf(blank);
    Verb verb{.id = kind.id, .summary = kind.summary};
    std::vector<Flag> needed;
    Study example{.what = blank.what, .values = description.defaults()};
    const auto addFlags = [&](const auto& fieldsOf) {
        for (const StudyField& field : fieldsOf({system, description, example})) {
            if (!field.help.empty()) {
                verb.flags.push_back(
                    {field.id, field.syntax, field.help, field.standard, "", field.list || field.onlyOnce});
            }
            if (field.need == Need::Always) {
                needed.push_back(verb.flags.back());
            }
        }
    };
    addFlags(ownFields);
    if (kind.takesData) {
        verb.flags.push_back({"data", "FILE", Text::tr("A measured file to study in place of the model")});
        std::ranges::move(importFlagsOfAStudy(), std::back_inserter(verb.flags));
    }
    addFlags(eachFields);
    verb.flags.push_back(
        {"study", "N",
         Text::tr(
             "Which of the source's studies to begin from; 0 for none (default: its first of this kind)")});
    addFlags(timeFields);
    addFlags(solverFields);
    std::ranges::move(studyOutputFlags(), std::back_inserter(verb.flags));

    const ExampleNames names = exampleNames();
    for (const std::string& pattern : kind.examples) {
        verb.examples.push_back(QString::fromStdString(pattern)
                                    .replace("SYSTEM", names.system.c_str())
                                    .replace("PRESET", names.preset.c_str())
                                    .replace("CHANNEL1", names.firstChannel.c_str())
                                    .replace("CHANNEL2", names.secondChannel.c_str())
                                    .toStdString());
    }
    verb.perform = [blank, needed](const Invocation& invocation) {
        return performStudyCommand(invocation, blank, needed);
    };
    return verb;
}

} // namespace

std::vector<Verb> studyVerbs() {
    const System& system = *allSystems().front(); // the flags are the same for any
    const Description description = system.describe();
    return transformed(blankStudies(),
                       [&](const Study& blank) { return verbOf(blank, system, description); });
}

} // namespace chaoslab
