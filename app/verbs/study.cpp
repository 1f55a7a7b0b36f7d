#include "app/study_output.hpp"
#include "app/terminal.hpp"
#include "core/io/sources.hpp"
#include "core/studies/study_kinds.hpp"

namespace chaoslab {
namespace {

/// The place of the one that `--number` names, or else of the first. A picture holds only one.
std::size_t savedStudyAsked(const Invocation& invocation, const Scenario& scenario) {
    if (scenario.studies.empty()) {
        throw InputError(
            Text::tr("%1 holds no study. Open one in the window and save it, or give a picture of a study")
                .arg(inQuotes(invocation.source().toStdString())));
    }
    if (invocation.given("number")) {
        const auto count = static_cast<double>(scenario.studies.size());
        return static_cast<std::size_t>(invocation.count("number", {1, count})) - 1;
    }
    if (scenario.studies.size() > 1) {
        std::vector<std::string> titles;
        titles.reserve(scenario.studies.size());
        for (const Study& study : scenario.studies) {
            titles.push_back(std::to_string(titles.size() + 1) + ": " + titleOf(*scenario.run.system, study));
        }
        printWarning(
            Text::tr(
                "the file holds several studies, and the first is computed. Choose with --number among %1")
                .arg(joined(titles, "; ")));
    }
    return 0;
}

int performStudy(const Invocation& invocation) {
    Warnings warnings;
    const Scenario scenario = loadSource(invocation.source(), &warnings);
    printWarnings(warnings);
    const Study& study = scenario.studies[savedStudyAsked(invocation, scenario)];
    return computeAndWrite(invocation, scenario, study, ui::recordedStyle(invocation.source()));
}

} // namespace

Verb savedStudyVerb() {
    std::vector<Flag> flags{
        {"number", "N", Text::tr("Which of the file's studies, counting from 1 (default: 1)")}};
    std::ranges::move(studyOutputFlags(), std::back_inserter(flags));
    return {.id = "study",
            .summary =
                Text::tr("Repeats a saved study, or an exported picture of one, as the window shows it."),
            .source = SourceUse::Saved,
            .flags = flags,
            .examples = {"project.chaoslab --number 2 -o figure.pdf", "map.png --matrix -o map.csv"},
            .perform = performStudy};
}

} // namespace chaoslab
