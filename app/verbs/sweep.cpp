#include "app/study_verb.hpp"
#include "app/terminal.hpp"
#include "core/studies/study_choices.hpp"
#include "core/studies/study_settings.hpp"

namespace chaoslab {
namespace {

Variation parseVariation(const Description& description, const QString& text) {
    const qsizetype equals = text.indexOf('=');
    const QStringList parts = text.mid(equals + 1).split(':');
    if (equals <= 0 || parts.size() != 3) {
        throw InputError(
            Text::tr("expected KEY=FROM:TO:COUNT, but got %1").arg(inQuotes(text.toStdString())));
    }
    const Key& key = description.key(text.left(equals).trimmed().toStdString());
    const Key count{.id = "COUNT", .kind = KeyKind::Whole, .limits = {1, 1e9}};
    Warnings warnings;
    Variation variation{key.id, key.parse(parts[0].toStdString(), &warnings),
                        key.parse(parts[1].toStdString(), &warnings),
                        static_cast<int>(count.parse(parts[2].toStdString()))};
    printWarnings(warnings);
    return variation;
}

int performSweep(const Invocation& invocation) {
    const StudyVerb verb(invocation, StudyKind::Sweep);
    if (!verb.saved() && (!invocation.given("vary") || !invocation.given("measure"))) {
        throw InputError(
            Text::tr("sweep needs --vary KEY=FROM:TO:COUNT and --measure M. See \"chaoslab sweep --help\""));
    }
    Study study = verb.saved().value_or(Study{SweepStudy{}});
    auto& sweep = std::get<SweepStudy>(study.what);
    if (invocation.given("vary")) {
        sweep.vary.clear();
    }
    for (const QString& text : invocation.texts("vary")) {
        sweep.vary.push_back(readingFrom("--vary", [&] { return parseVariation(verb.description(), text); }));
    }
    if (!invocation.given("measure")) {
        return verb.perform(study);
    }
    const Measure measure = invocation.read(
        "measure", [&](const std::string& text) { return parseMeasure(verb.description(), text); });
    if (verb.saved()) {
        return verb.perform(withMeasure(verb.system(), study, measure));
    }
    const auto [transient, duration] = standardSweepTimes(verb.system(), measure);
    return verb.perform({SweepStudy{sweep.vary, measure}, transient, duration});
}

} // namespace

Verb sweepVerb() {
    const ExampleNames names = exampleNames();
    const std::string vary = " --vary " + names.firstChannel + "=-179deg:179deg:";
    return {.id = "sweep",
            .summary = Text::tr(
                "Varies one or two keys against a measure: a curve, a bifurcation diagram or a map."),
            .flags = StudyVerb::flags(
                {repeatable({"vary", "KEY=FROM:TO:COUNT",
                             Text::tr("A key to vary, both ends included; twice for a map")}),
                 {"measure", "M",
                  Text::tr("flip-time, lyapunov, reversals, or period, max, mean, "
                           "final, peaks or strobe with :CHANNEL")}}),
            .examples = {names.system + vary + "100 --measure max:" + names.secondChannel,
                         names.system + vary + "128 --vary " + names.secondChannel +
                             "=-179deg:179deg:128 --measure flip-time --duration 10 -o map.png"},
            .perform = performSweep};
}

} // namespace chaoslab
