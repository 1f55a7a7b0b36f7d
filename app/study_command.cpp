#include "app/study_command.hpp"

#include "app/data_flags.hpp"
#include "app/study_output.hpp"
#include "app/terminal.hpp"
#include "core/studies/common_fields.hpp"
#include "core/studies/series/series_settings.hpp"
#include "core/studies/study_kinds.hpp"
#include "core/studies/study_settings.hpp"
#include "core/studies/varying_fields.hpp"

namespace chaoslab {
namespace {

/// The one that `--study` names; else, unless the flags have `speltOut` a new one, the one that a picture
/// shows or the first of its kind.
std::optional<Study> savedStudy(const Invocation& invocation, const Scenario& source, StudyKind kind,
                                bool speltOut) {
    const std::vector<Study>& studies = source.studies;
    if (invocation.given("study")) {
        const auto number =
            static_cast<std::size_t>(invocation.count("study", {0, static_cast<double>(studies.size())}));
        if (number > 0 && studies[number - 1].kind() != kind) {
            throw InputError(Text::tr("--study: number %1 is of another kind: %2")
                                 .arg(std::to_string(number), descriptorOf(studies[number - 1]).name));
        }
        return number > 0 ? std::optional(studies[number - 1]) : std::nullopt;
    }
    if (speltOut) {
        return std::nullopt;
    }
    if (source.frontStudy && studies.at(*source.frontStudy).kind() == kind) {
        return studies[*source.frontStudy];
    }
    std::vector<std::string> numbers;
    for (std::size_t i = 0; i < studies.size(); ++i) {
        if (studies[i].kind() == kind) {
            numbers.push_back(std::to_string(i + 1));
        }
    }
    if (numbers.size() > 1) {
        printWarning(Text::tr("the source holds several studies of this kind, and the first is computed. "
                              "Choose with --study among %1")
                         .arg(joined(numbers, ", ")));
    }
    const auto first = std::ranges::find(studies, kind, &Study::kind);
    return first == studies.end() ? std::nullopt : std::optional(*first);
}

/// One use of a study's verb.
class StudyCommand {
public:
    /// Throws InputError if the kind of `blank` makes no sense for the source.
    StudyCommand(const Invocation& invocation, const Study& blank, const std::vector<Flag>& needed);

    [[nodiscard]] int perform() const;

private:
    [[nodiscard]] const System& system() const { return *scenario_.run.system; }
    [[nodiscard]] bool isSpeltOut() const;
    [[nodiscard]] Study model() const;
    [[nodiscard]] Study withDataAsked(const Study& study) const;
    [[nodiscard]] Study studyAsked() const;
    void readFlag(const StudyField& field, Warnings& warnings) const;
    void applySolver(Study& study) const;
    void nameIdleSettings(const Study& study) const;

    const Invocation& invocation_;
    const Study& blank_;
    const std::vector<Flag>& needed_;
    Scenario scenario_;
    std::optional<Study> saved_;
    Values settings_;
    Description description_;
};

StudyCommand::StudyCommand(const Invocation& invocation, const Study& blank, const std::vector<Flag>& needed)
    : invocation_(invocation), blank_(blank), needed_(needed), scenario_(invocation.load()),
      saved_(savedStudy(invocation, scenario_, blank.kind(), isSpeltOut())) {
    Run& run = scenario_.run;
    scenario_.beside = {};
    const bool edited = !std::exchange(run.edits, {}).empty();
    if (saved_ && saved_->values != run.values) {
        scenario_.ghosts.clear(); // they belong to the run, which gives way to the study's
        run.values = run.system->describe().defaults();
        scenario_ = withValues(std::move(scenario_), saved_->values);
    }
    settings_ = invocation.settingsFor(run);
    scenario_ = withValues(std::move(scenario_), settings_);
    description_ = run.describe();
    if (const std::optional<Text> reason = whyNot(system(), run.values, blank)) {
        throw InputError(Text::tr("%1: %2").arg(descriptorOf(blank).name, *reason));
    }
    if (edited && !saved_) {
        printWarning(Text::tr("the source's edits are left out: a study takes its starting values"));
    }
}

bool StudyCommand::isSpeltOut() const {
    const auto given = [this](const Flag& flag) { return invocation_.given(flag.id.c_str()); };
    return !needed_.empty() && std::ranges::all_of(needed_, given);
}

/// What stands in for the flags that are not given.
Study StudyCommand::model() const {
    const StudyDescriptor& kind = descriptorOf(blank_);
    if (saved_ || isSpeltOut()) {
        return saved_.value_or(Study{.what = blank_.what, .values = scenario_.run.values});
    }
    if (!needed_.empty()) {
        std::string flags;
        for (const Flag& flag : needed_) {
            const std::string usage = "--" + flag.id + ' ' + flag.valueName;
            flags = flags.empty() ? usage : Text::tr("%1 and %2").arg(flags, usage).str();
        }
        throw InputError(Text::tr("%1 needs %2. See \"chaoslab %1 --help\"").arg(kind.id, flags));
    }
    for (const ReadyStudy& each : readyStudies(system(), scenario_.run.values)) {
        if (each.study.kind() == blank_.kind()) {
            return each.study;
        }
    }
    throw InputError(Text::tr("%1: this system has no ready-made one").arg(kind.name));
}

Study StudyCommand::withDataAsked(const Study& study) const {
    if (!invocation_.dataFile().isEmpty()) {
        return studyOfMeasurement(
            study, share(DataArgument(invocation_).importFor(scenario_.run, {}, true).measurement));
    }
    if (const auto flag =
            descriptorOf(study).takesData ? invocation_.firstGiven(importFlagsOfAStudy()) : std::nullopt) {
        throw InputError(Text::tr("--%1 needs --data, with the measured file").arg(*flag));
    }
    return study;
}

Study StudyCommand::studyAsked() const {
    const Study base = withDataAsked(model());
    Study study = base;
    for (const auto fieldsOf : {ownFields, timeFields, eachFields}) {
        for (const StudyField& field : fieldsOf({system(), description_, study})) {
            Warnings warnings;
            readFlag(field, warnings);
            if (field.afterFlag) {
                const auto given = [this](const char* flag) { return invocation_.given(flag); };
                field.afterFlag({base, saved_.has_value(), given, warnings});
            }
            printWarnings(warnings);
        }
    }
    if (study.data && !invocation_.given("duration") && study.data->duration() > study.transient &&
        invocation_.given("transient")) {
        study.duration = std::min(study.duration, study.data->duration() - study.transient);
    }
    study.values = scenario_.run.values;
    if (descriptorOf(study).timing == Timing::Timed) {
        applySolver(study);
    }
    return saved_ ? withFittingZoom(*saved_, study) : study;
}

void StudyCommand::readFlag(const StudyField& field, Warnings& warnings) const {
    const char* flag = field.id.c_str();
    if (!invocation_.given(flag)) {
        return;
    }
    if (field.onlyOnce && invocation_.texts(flag).size() > 1) {
        throw InputError(Text::tr("--%1 can be given only once").arg(flag));
    }
    if (field.syntax.empty()) {
        field.readFlag(description_, "on", &warnings);
        return;
    }
    QStringList texts = field.list ? invocation_.texts(flag) : QStringList(invocation_.text(flag));
    if (field.takesCommas()) {
        texts.clear();
        std::ranges::transform(invocation_.list(flag), std::back_inserter(texts), QString::fromStdString);
    }
    if (field.list && !field.addsToList) {
        field.list->clear();
    }
    for (const QString& text : texts) {
        field.readFlag(description_, text.toStdString(), &warnings);
    }
    if (!field.whenRepeated.empty()) {
        warnOfRepeats(flag, channelIdsIn(texts, description_), field.whenRepeated);
    }
}

/// `--set method=` is another way to write `--method`, and likewise for the step.
void StudyCommand::applySolver(Study& study) const {
    const auto asked = [&](const char* flag) -> std::optional<double> {
        if (!invocation_.given(flag)) {
            return settings_.find(flag);
        }
        if (!description_.findKey(flag)) {
            throw InputError(
                Text::tr("--%1: this system moves in steps of its own, and has no solver").arg(flag));
        }
        if (settings_.contains(flag)) {
            warnOfNoEffect(std::string("--set ") + flag, Text::tr("--%1 is given too").arg(flag));
        }
        Key key = description_.key(flag);
        key.id.insert(0, "--");
        return key.parse(invocation_.text(flag).toStdString());
    };
    const std::optional<double> method = asked("method"), dt = asked("dt"),
                                tolerance = settings_.find("tolerance");
    if (isVaried(study, "method")) {
        study.method.reset();
        if (method) {
            warnOfNoEffect(invocation_.given("method") ? "--method" : "--set method",
                           Text::tr("it is varied"));
        }
    } else if (method) {
        study.method = static_cast<Method>(static_cast<int>(*method));
    }
    if (!study.method && (dt || tolerance)) { // each implies a method, so a saved one must not overrule it
        study.dt = study.tolerance = std::nullopt;
    }
    study.dt = dt ? dt : study.dt;
    study.tolerance = tolerance ? tolerance : study.tolerance;
    const auto keepIfUsed = [&](const std::string& id, std::optional<double>& setting,
                                const std::string& name, bool given) {
        if (!setting || (suitsMethod(system(), study, id) && !isVaried(study, id))) {
            return;
        }
        if (given) {
            const Key& key = description_.key("method");
            const std::string used =
                key.exactText(study.each.key == key.id ? study.each.values.front()
                                                       : static_cast<int>(*methodAsked(system(), study)));
            warnOfNoEffect(name, isVaried(study, id)
                                     ? Text::tr("it is varied")
                                     : Text::tr("it does not apply while %1=%2").arg("method", used));
        }
        setting.reset();
    };
    keepIfUsed("dt", study.dt, invocation_.given("dt") ? "--dt" : "--set dt", dt.has_value());
    keepIfUsed("tolerance", study.tolerance, "--set tolerance", tolerance.has_value());
}

void StudyCommand::nameIdleSettings(const Study& study) const {
    if (!invocation_.dataFile().isEmpty()) {
        return; // the values may bear on how the file is read
    }
    const Description own = system().describeOwn(study.values);
    const bool timed = descriptorOf(study).timing == Timing::Timed;
    for (const auto& [id, value] : settings_) {
        const bool ofSolver = timed && isSolverKey(id);
        if (const std::optional<Text> reason = ofSolver ? std::nullopt : whyUnused(own, study, id)) {
            warnOfNoEffect("--set " + id, *reason);
        }
    }
    const Key* method = description_.findKey("method");
    if (method && timed && !saved_ && !study.method && !isVaried(study, "method") &&
        study.values["method"] != method->standard) {
        const std::string name = method->exactText(study.values["method"]);
        printWarning(
            Text::tr("the source's method is left out: a study chooses its own, unless you add --method %1")
                .arg(name));
    }
}

int StudyCommand::perform() const {
    const Study study = studyAsked();
    checkStudy(system(), study);
    nameIdleSettings(study);
    return computeAndWrite(invocation_, scenario_, study);
}

} // namespace

std::vector<Flag> importFlagsOfAStudy() {
    std::vector<Flag> flags = dataFlags();
    std::erase_if(flags, [](const Flag& flag) { return flag.id == "angles"; });
    return flags;
}

int performStudyCommand(const Invocation& invocation, const Study& blank, const std::vector<Flag>& needed) {
    return StudyCommand(invocation, blank, needed).perform();
}

} // namespace chaoslab
