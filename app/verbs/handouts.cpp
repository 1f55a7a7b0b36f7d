#include "app/invocation.hpp"
#include "app/terminal.hpp"
#include "core/io/handout_files.hpp"
#include "core/run/handout.hpp"
#include "core/text/lists.hpp"

namespace chaoslab {
namespace {

/// "g=1:20" hides g, if it is not yet hidden, and gives it that range.
void takeHiddenRange(const QString& text, Scenario& handout, ClassPlan& plan) {
    const Description description = handout.run.describe();
    const QStringList ends = text.section('=', 1).split(':');
    if (ends.size() != 2) {
        throw InputError(Text::tr("expected KEY=FROM:TO, as in g=1:20"));
    }
    const Key& key = description.key(text.section('=', 0, 0).toStdString());
    if (!canBeHidden(key)) {
        throw InputError(Text::tr("%1 cannot be hidden, only locked: the scene shows starting values, "
                                  "counts and choices")
                             .arg(key.id));
    }
    if (!isKeyHidden(handout.handout, key.id)) {
        handout.handout.hidden.push_back(key.id);
        plan.ranges.emplace_back();
    }
    Warnings warnings;
    const std::vector<std::string>& hidden = handout.handout.hidden;
    plan.ranges[std::size_t(std::ranges::find(hidden, key.id) - hidden.begin())] = {
        key.parse(ends[0].toStdString(), &warnings), key.parse(ends[1].toStdString(), &warnings)};
    printWarnings(warnings);
}

int performHandouts(const Invocation& invocation) {
    Scenario handout = invocation.scenario();
    if (invocation.given("names") == invocation.given("students") || !invocation.outputFile()) {
        throw InputError(
            Text::tr("handouts needs a folder to make, such as -o class, and either --students or --names"));
    }
    ClassPlan plan{.students =
                       invocation.given("names")
                           ? transformed(invocation.list("names"),
                                         [](const std::string& name) { return std::string(trimmed(name)); })
                           : numberedStudents(std::size_t(invocation.count("students", {1, mostStudents}))),
                   .seed = std::uint32_t(invocation.count("seed", {0, 1e9}))};
    std::erase(plan.students, "");
    const Description description = handout.run.describe();
    for (const std::string& id : handout.handout.hidden) {
        plan.ranges.push_back(usualHiddenRange(description.key(id), handout.run.values.find(id).value_or(0)));
    }
    for (const QString& text : invocation.texts("hide")) {
        readingFrom("--hide", [&] { takeHiddenRange(text, handout, plan); });
    }
    if (handout.handout.hidden.empty()) {
        throw InputError(Text::tr("the source hides no value; name one, as in --hide g=1:20"));
    }
    const QString folder = *invocation.outputFile();
    writeClassHandouts(folder, handout, plan, invocation.read("dialect", dialectNamed));
    printAside(Text::tr("The answers are in %1.").arg(answerTablePath(folder).toStdString()).str());
    return 0;
}

} // namespace

Verb handoutsVerb() {
    Flag output =
        outputFlag(Text::tr("The folder to make; the answers go beside it, into FOLDER-answers.csv"));
    output.valueName = "FOLDER";
    return {.id = "handouts",
            .summary =
                Text::tr("Gives each student a copy with other hidden values, and the teacher the answers."),
            .flags = {{"students", "N", Text::tr("How many numbered copies to make")},
                      repeatable({"names", "A,B,…", Text::tr("A copy for each of these names")}),
                      repeatable(
                          {"hide", "KEY=FROM:TO",
                           Text::tr(
                               "Hide a value, and draw it from this range (default: a quarter either way)")}),
                      {"seed", "N", Text::tr("The same seed gives the same values"), "1"},
                      dialectFlag(),
                      output},
            .examples = {"planet.chaoslab --students 24 --seed 7 -o class",
                         "planet.chaoslab --names Ada,Emmy --hide g=1:20 -o class"},
            .perform = performHandouts};
}

} // namespace chaoslab
