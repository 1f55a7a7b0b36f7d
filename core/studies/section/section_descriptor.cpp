#include "core/model/study_aids.hpp"
#include "core/studies/common_fields.hpp"
#include "core/studies/section/section.hpp"
#include "core/studies/watched_channel.hpp"

namespace chaoslab {
namespace {

/// Choosing another channel drops the added orbits, which were points of another plot.
StudySetting sectionChannel(StudyDraft draft, std::string& channel, const Text& label, const char* control) {
    return {.id = "channel",
            .value = channelValue(draft, channel),
            .label = label,
            .control = control,
            .edited = [draft] { std::get<SectionStudy>(draft.study.what).through.clear(); }};
}

StudyField planeField(StudyDraft draft, SectionStudy& section) {
    // A plane of the user's own takes nothing from a ready-made study but its duration, and from a saved one
    // all else. Columns are kept only for a plane of the same channel.
    const auto dropTheRest = [&study = draft.study, &section](const FlagReading& flags) {
        if (flags.given("plane") && !flags.modelIsSaved) {
            study = {.what = SectionStudy{.channel = section.channel,
                                          .value = section.value,
                                          .columns = section.columns},
                     .duration = study.duration};
        }
        if (section.channel != std::get<SectionStudy>(flags.model.what).channel) {
            section.columns.clear();
        }
    };
    return {.id = "plane",
            .syntax = "CHANNEL=VALUE",
            .help = Text::tr(
                "The plane; an angle's is taken modulo 2π (default: the system's ready-made section)"),
            .settings = {sectionChannel(draft, section.channel, Text::tr("Plane of"), "channel"),
                         {"value", NumberValue{&section.value, NumberValue::OfChannel{&section.channel}},
                          Text::tr("At"), "plane"}},
            .need = Need::InFile,
            .afterFlag = dropTheRest};
}

StudyField directionField(Crossing& direction) {
    const WordValue value = choiceValue(
        {choiceOf(Crossing::Up, "up", Text::tr("Upwards")),
         choiceOf(Crossing::Down, "down", Text::tr("Downwards")),
         choiceOf(Crossing::Both, "both", Text::tr("Both ways"))},
        static_cast<int>(direction), [&direction](int chosen) { direction = static_cast<Crossing>(chosen); });
    return {.id = "direction",
            .syntax = "up|down|both",
            .help = Text::tr("Which crossings count"),
            .settings = {{.id = "direction", .value = value, .label = Text::tr("Crossed"), .beside = true}},
            .standard = "up"};
}

StudyField columnsField(StudyDraft draft, std::vector<std::string>& columns) {
    const auto settingsOf = [draft, &columns](std::size_t index) -> StudySettings {
        const Text label = columns.size() < 2 || index > 1 ? Text()
                           : index == 0                    ? Text::tr("Across")
                                                           : Text::tr("Up");
        StudySetting column = sectionChannel(draft, columns[index], label, index == 0 ? "across" : "upright");
        column.beside = index > 0;
        return {column};
    };
    return {.id = "columns",
            .syntax = "A,B,...",
            .help = Text::tr("The channels to list; the first two are plotted"),
            .list = listOf(columns, settingsOf),
            .whenRepeated = Text::tr("it is listed each time")};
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

/// For when the flags have settled what the plot shows, and before any add orbits to it.
void prepareForOrbits(SectionStudy& section, const FlagReading& flags) {
    if (!section.energy && !flags.given("each") && (flags.given("orbits") || flags.given("through"))) {
        throw InputError(Text::tr("--orbits and --through need --energy, which all the orbits share"));
    }
    if (flags.given("through") && section.columns.size() < 2) {
        throw InputError(Text::tr("X and Y are values of the first two --columns, so name two"))
            .within("--through");
    }
    if (!section.through.empty() && !showTheSameOrbits(section, std::get<SectionStudy>(flags.model.what))) {
        warn(flags.warnings,
             Text::tr("the orbits that were added to the saved section are left out: they were "
                      "points of another plot"));
        section.through.clear();
    }
}

StudyField energyField(const Description& description, SectionStudy& section, bool shown) {
    const std::optional<std::size_t> channel = description.findChannel("energy");
    const Unit unit = channel ? description.channels[*channel].unit : Unit::Joule;
    const auto resetOrbits = [&section] {
        section.orbits = section.energy ? section.orbits : 1;
        section.through.clear(); // they may lie beyond the new energy's reach
    };
    return {.id = "energy",
            .syntax = "E",
            .help = Text::tr("Follow a family of orbits at this energy instead of the source's own"),
            .settings = {{.id = "energy",
                          .value = NumberValue{&section.energy, Key{.unit = unit, .limits = {-1e60, 1e60}}},
                          .label = shown ? Text::tr("Energy") : Text(),
                          .whenEmpty = Text::tr("This run's"),
                          .edited = resetOrbits}},
            .afterFlag = [&section](const FlagReading& flags) { prepareForOrbits(section, flags); }};
}

StudyField orbitsField(SectionStudy& section, bool shown) {
    return {.id = "orbits",
            .syntax = "N",
            .help = Text::tr("How many orbits the family has"),
            .settings = {{.id = "orbits",
                          .value = NumberValue{&section.orbits, countKey(0)},
                          .label = shown ? Text::tr("Orbits") : Text(),
                          .beside = true,
                          .entered = countKey(1)}},
            .idle = !section.energy};
}

std::vector<StudyField> sectionFields(StudyDraft draft) {
    auto& section = std::get<SectionStudy>(draft.study.what);
    const bool hasFamily = !energySurfaceError(draft.system, draft.study.values);
    StudyField through = throughField(section.through, section.columns);
    through.idle = !section.energy;
    return {planeField(draft, section),           directionField(section.direction),
            columnsField(draft, section.columns), energyField(draft.description, section, hasFamily),
            orbitsField(section, hasFamily),      through};
}

Study plainSection(const System& system, const Description& description, const Values& values) {
    const std::string channel = firstStateChannel(description);
    return {SectionStudy{.channel = channel,
                         .value = values.find(channel).value_or(0),
                         .columns = defaultSectionColumns(system, description, description.channel(channel))},
            0, 1000};
}

Text sectionTitle(const Description& description, const Study& study) {
    const auto& section = std::get<SectionStudy>(study.what);
    const auto shown = [&](const std::string& id, double value) {
        const auto channel = description.findChannel(description.channelIdFor(id));
        const Unit unit = channel && value != 0 ? description.channels[*channel].unit : Unit::None;
        return symbolOfChannel(description, id) + " = " + withUnit(roundedNumber(value, 4), unit);
    };
    const std::string energy =
        section.energy && study.each.key != "energy" ? ", " + shown("energy", *section.energy) : "";
    return Text::tr("Section at %1").arg(shown(section.channel, section.value) + energy);
}

std::optional<Text> whyNoSection(const System& system, const Values& /*values*/) {
    if (!system.methods.empty()) {
        return std::nullopt;
    }
    return Text::tr("%1 jumps from tick to tick, so it never lands on a plane. Try a return map.")
        .arg(system.name);
}

constexpr StudyDescriptor::Family orbitsAtOneEnergy{
    .isShown = [](const Study& study) { return std::get<SectionStudy>(study.what).energy.has_value(); },
    .addOrbit = [](Study& study,
                   Point point) { std::get<SectionStudy>(study.what).through.push_back(point); },
    .removeOrbits =
        [](Study& study) {
            auto& section = std::get<SectionStudy>(study.what);
            section.orbits = 0;
            section.through.clear();
        },
    .obstacle =
        [](const System& system, const Values& values) {
            return system.studyAids->energySurface ? energySurfaceError(system, values) : std::nullopt;
        },
};

} // namespace

const StudyDescriptor& SectionStudy::descriptor() {
    static const StudyDescriptor kind{
        .id = "section",
        .name = Text::tr("Poincaré section"),
        .summary = Text::tr("Lists where orbits cross a plane: a Poincaré section."),
        .question = Text::tr("What pattern hides in the motion?"),
        .manualPage = "sections.md",
        .examples = {"SYSTEM --plane CHANNEL1=0 --duration 500", "SYSTEM -o section.png"},
        .plain = plainSection,
        .start = startSection,
        .title = sectionTitle,
        .fields = sectionFields,
        .check = checkSection,
        .whyNot = whyNoSection,
        .family = orbitsAtOneEnergy,
    };
    return kind;
}

} // namespace chaoslab
