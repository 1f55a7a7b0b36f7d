#include "app/study_verb.hpp"
#include "app/terminal.hpp"
#include "core/math/quantity_parser.hpp"
#include "core/run/settings.hpp"

namespace chaoslab {
namespace {

double parseChannelValue(const Description& description, const std::string& channel,
                         const std::string& text) {
    Warnings warnings;
    const double value =
        parseQuantity(text, description.channels[description.channel(channel)].unit, &warnings);
    printWarnings(warnings);
    return value;
}

/// A plane of the user's own takes nothing from a ready-made study but its duration, and from a saved one all
/// else. Columns are kept only for a plane of the same channel.
Study withPlaneAsked(const Invocation& invocation, const StudyVerb& verb, const Study& model) {
    const Setting plane = invocation.read("plane", [](const std::string& text) {
        if (text.find('=') == std::string::npos) {
            throw InputError(Text::tr("expected CHANNEL=VALUE, but got %1").arg(inQuotes(text)));
        }
        return splitSetting(text);
    });
    Study study = verb.saved().value_or(Study{.what = SectionStudy{}, .duration = model.duration});
    auto& section = std::get<SectionStudy>(study.what);
    section.channel = verb.channel("plane", plane.key);
    section.value = readingFrom(
        "--plane", [&] { return parseChannelValue(verb.description(), section.channel, plane.text); });
    const auto& usual = std::get<SectionStudy>(model.what);
    section.columns = usual.channel == section.channel ? usual.columns : std::vector<std::string>{};
    return study;
}

/// Whether a point of one's plot stands for the same orbit in the other's.
bool showTheSameOrbits(const SectionStudy& a, const SectionStudy& b) {
    const auto plotted = [](SectionStudy section) {
        section.columns.resize(2);
        return section.columns;
    };
    return a.channel == b.channel && a.value == b.value && a.direction == b.direction &&
           a.energy == b.energy && plotted(a) == plotted(b);
}

Point parsePointOfSection(const Description& description, const SectionStudy& section, const QString& text) {
    const QStringList parts = text.split(':');
    if (parts.size() != 2) {
        throw InputError(Text::tr("expected X:Y, but got %1").arg(inQuotes(text.toStdString())));
    }
    if (section.columns.size() < 2) {
        throw InputError(Text::tr("X and Y are values of the first two --columns, so name two"));
    }
    return {parseChannelValue(description, section.columns[0], parts[0].toStdString()),
            parseChannelValue(description, section.columns[1], parts[1].toStdString())};
}

int performSection(const Invocation& invocation) {
    const StudyVerb verb(invocation, StudyKind::Section);
    const Study model = verb.model();
    Study study = invocation.given("plane") ? withPlaneAsked(invocation, verb, model) : model;
    auto& section = std::get<SectionStudy>(study.what);
    if (invocation.given("direction")) {
        section.direction = static_cast<Crossing>(invocation.choice("direction", {"up", "down", "both"}));
    }
    if (invocation.given("columns")) {
        section.columns.clear();
        for (const std::string& name : invocation.list("columns")) {
            section.columns.push_back(verb.channel("columns", name));
        }
        warnOfRepeats("columns", invocation.items("columns"), Text::tr("it is listed each time"));
    }
    if (invocation.given("energy")) {
        section.energy = invocation.quantity("energy", Unit::Joule, {});
    }
    if (!section.energy && (invocation.given("orbits") || invocation.given("through"))) {
        throw InputError(Text::tr("--orbits and --through need --energy, which all the orbits share"));
    }
    if (invocation.given("orbits")) {
        section.orbits = invocation.count("orbits", nonNegative);
    }
    if (!section.through.empty() && !showTheSameOrbits(section, std::get<SectionStudy>(model.what))) {
        printWarnings({Text::tr("the orbits that were added to the saved section are left out: they were "
                                "points of another plot")
                           .str()});
        section.through.clear();
    }
    warnOfRepeats("through", invocation.texts("through"), Text::tr("it is listed each time"));
    for (const QString& text : invocation.texts("through")) {
        section.through.push_back(
            readingFrom("--through", [&] { return parsePointOfSection(verb.description(), section, text); }));
    }
    return verb.perform(study);
}

} // namespace

Verb sectionVerb() {
    const ExampleNames names = exampleNames();
    return {
        .id = "section",
        .summary = Text::tr("Lists where orbits cross a plane: a Poincaré section."),
        .flags = StudyVerb::flags(
            {{"plane", "CHANNEL=VALUE",
              Text::tr(
                  "The plane; an angle's is taken modulo 2π (default: the system's ready-made section)")},
             {"direction", "up|down|both", Text::tr("Which crossings count"), "up"},
             repeatable({"columns", "A,B,...", Text::tr("The channels to list; the first two are plotted")}),
             {"energy", "E",
              Text::tr("Follow a family of orbits at this energy instead of the source's own")},
             {"orbits", "N", Text::tr("How many orbits the family has")},
             repeatable({"through", "X:Y",
                         Text::tr("Add the orbit through this point of the plot; may be repeated")})}),
        .examples = {names.system + " --plane " + names.firstChannel + "=0 --duration 500",
                     names.system + " -o section.png"},
        .perform = performSection};
}

} // namespace chaoslab
