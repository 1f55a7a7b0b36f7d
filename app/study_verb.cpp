#include "app/study_verb.hpp"

#include "app/interruption.hpp"
#include "app/picture_flags.hpp"
#include "app/terminal.hpp"
#include "core/io/files.hpp"
#include "core/io/study_io.hpp"
#include "core/studies/study_choices.hpp"
#include "core/studies/study_settings.hpp"
#include "core/studies/study_solver.hpp"
#include "ui/export/still_image.hpp"
#include "ui/studies/study_figure.hpp"
#include "ui/theme/style.hpp"

#include <QFileInfo>

namespace chaoslab {
namespace {

/// Nothing for a table.
std::optional<ui::FigureFormat> studyFormatOf(const QString& path) {
    if (namesATable(path)) {
        return std::nullopt;
    }
    for (const ui::FigureFormat format :
         {ui::FigureFormat::Png, ui::FigureFormat::Svg, ui::FigureFormat::Pdf}) {
        if (QFileInfo(path).suffix().toLower() == ui::suffixOf(format)) {
            return format;
        }
    }
    throw InputError(Text::tr("a study is written as .csv, .png, .svg or .pdf, not as %1")
                         .arg(inQuotes(path.toStdString())));
}

void awaitStudy(StudyJob& job) {
    ProgressBar bar;
    while (!job.waitFor(std::chrono::milliseconds(30))) {
        bar.show(job.progress());
    }
    if (const std::string failure = job.failure(); !failure.empty()) {
        throw WorkError(Text::tr("%1").arg(failure));
    }
}

/// The one that `--study` names; else the one that a picture shows, or the first of its kind.
std::optional<Study> savedStudy(const Invocation& invocation, const Scenario& source, StudyKind kind) {
    const std::vector<Study>& studies = source.studies;
    if (invocation.given("study")) {
        const auto number =
            static_cast<std::size_t>(invocation.count("study", {0, static_cast<double>(studies.size())}));
        if (number > 0 && studies[number - 1].kind() != kind) {
            throw InputError(Text::tr("--study: number %1 is of another kind: %2")
                                 .arg(std::to_string(number))
                                 .arg(nameOf(studies[number - 1].kind())));
        }
        return number > 0 ? std::optional(studies[number - 1]) : std::nullopt;
    }
    if (kind == StudyKind::Sweep && invocation.given("vary") && invocation.given("measure")) {
        return std::nullopt; // the flags spell out a sweep of their own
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
        printWarnings({Text::tr("the source holds several studies of this kind, and the first is computed. "
                                "Choose with --study among %1")
                           .arg(joined(numbers, ", "))
                           .str()});
    }
    const auto first = std::ranges::find(studies, kind, &Study::kind);
    return first == studies.end() ? std::nullopt : std::optional(*first);
}

} // namespace

std::vector<Flag> StudyVerb::flags(std::vector<Flag> own) {
    const auto orReady = [](const Text& help) {
        return Text::tr("%1 (default: one that suits the system)").arg(help);
    };
    own.insert(
        own.end(),
        {{"study", "N",
          Text::tr(
              "Which of the source's studies to begin from; 0 for none (default: its first of this kind)")},
         {"transient", "TIME", orReady(Text::tr("The time to let pass first"))},
         {"duration", "TIME", orReady(Text::tr("The time to study after that"))},
         {"method", "METHOD", Text::tr("The study's own method (default: one that is accurate enough)")},
         {"dt", "TIME", Text::tr("The study's own fixed step")},
         {"threads", "N", Text::tr("How many to compute on (default: one for each core)")},
         outputFlag(Text::tr("A .csv, .png, .svg or .pdf file to write instead of the standard output")),
         dialectFlag(),
         sizeFlag(),
         themeFlag(),
         {"angles", "radians|degrees", Text::tr("A picture's unit of angles"), "degrees"}});
    return own;
}

StudyVerb::StudyVerb(const Invocation& invocation, StudyKind kind)
    : invocation_(invocation), kind_(kind), scenario_(invocation.load()),
      saved_(savedStudy(invocation, scenario_, kind)) {
    Run& run = scenario_.run;
    const bool edited = !std::exchange(run.edits, {}).empty();
    if (saved_ && saved_->values != run.values) {
        scenario_.ghosts.clear(); // they belong to the run, which gives way to the study's
        run.values = run.system->describe().defaults();
        scenario_ = withValues(std::move(scenario_), saved_->values);
    }
    settings_ = invocation.settingsFor(run);
    scenario_ = withValues(std::move(scenario_), settings_);
    description_ = run.describe();
    if (const std::optional<Text> reason = whyNot(system(), run.values, kind)) {
        throw InputError(Text::tr("%1: %2").arg(nameOf(kind)).arg(*reason));
    }
    if (edited && !saved_) {
        printWarnings({Text::tr("the source's edits are left out: a study takes its starting values").str()});
    }
}

std::string StudyVerb::channel(const char* flag, const std::string& name) const {
    return readingFrom(std::string("--") + flag,
                       [&] { return description_.channels[description_.channel(trimmed(name))].id; });
}

Study StudyVerb::model() const {
    if (saved_) {
        return *saved_;
    }
    for (const ReadyStudy& each : readyStudies(*scenario_.run.system, scenario_.run.values)) {
        if (each.study.kind() == kind_) {
            return each.study;
        }
    }
    throw InputError(Text::tr("%1: this system has no ready-made one").arg(nameOf(kind_)));
}

void StudyVerb::applyFlags(Study& study) const {
    study.values = scenario_.run.values;
    if (invocation_.given("transient")) {
        study.transient = invocation_.quantity("transient", Unit::Second, {0, longestRun});
    }
    if (invocation_.given("duration")) {
        study.duration = invocation_.duration(scenario_);
    }
    applySolver(study);
    if (saved_) {
        study = withFittingZoom(*saved_, study);
    }
}

/// `--set method=` is another way to write `--method`, and likewise for the step.
void StudyVerb::applySolver(Study& study) const {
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
    if (method) {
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
            const std::string used =
                description_.key("method").exactText(static_cast<int>(*methodAsked(system(), study)));
            warnOfNoEffect(name, isVaried(study, id)
                                     ? Text::tr("it is varied")
                                     : Text::tr("it does not apply while %1=%2").arg("method").arg(used));
        }
        setting.reset();
    };
    keepIfUsed("dt", study.dt, invocation_.given("dt") ? "--dt" : "--set dt", dt.has_value());
    keepIfUsed("tolerance", study.tolerance, "--set tolerance", tolerance.has_value());
}

void StudyVerb::nameIdleSettings(const Study& study) const {
    const Description own = system().describeOwn(study.values);
    for (const auto& [id, value] : settings_) {
        const bool ofSolver = id == "method" || id == "dt" || id == "tolerance";
        if (const std::optional<Text> reason = ofSolver ? std::nullopt : whyUnused(own, study, id)) {
            warnOfNoEffect("--set " + id, *reason);
        }
    }
    const Key* method = description_.findKey("method");
    if (method && !saved_ && !study.method && study.values["method"] != method->standard) {
        const std::string name = method->exactText(study.values["method"]);
        printWarnings(
            {Text::tr("the source's method is left out: a study chooses its own, unless you add --method %1")
                 .arg(name)
                 .str()});
    }
}

int StudyVerb::perform(Study study) const {
    const System& system = *scenario_.run.system;
    applyFlags(study);
    const std::optional<QString> path = invocation_.outputFile();
    const std::optional<ui::FigureFormat> format = path ? studyFormatOf(*path) : std::nullopt;
    const Dialect dialect = invocation_.read("dialect", dialectNamed);
    const ui::FigureSize sheet = ui::FigureSize::of(sizeAsked(invocation_), {960, 540});
    const ui::Appearance appearance = appearanceAsked(invocation_);
    std::optional<unsigned> threads;
    if (invocation_.given("threads")) {
        threads = invocation_.count("threads", {1, 1024});
    }
    checkStudy(system, study);
    nameIdleSettings(study);
    if (threads > 1U && followsOneOrbit(study)) {
        invocation_.ignore({"threads"}, Text::tr("one orbit is computed on one thread"));
    }

    if (format) {
        invocation_.ignore({"dialect"}, Text::tr("it is for a table, and none is written"));
        invocation_.application().useOffscreen();
        ui::applyTheme(appearance.theme);
    } else {
        ignorePictureFlags(invocation_, {"size", "theme", "angles"});
    }
    if (path) {
        checkWritable(*path);
    }
    const std::unique_ptr<StudyJob> job = startStudy(system, study, threads);
    awaitStudy(*job);
    if (format) {
        Scenario shown = scenario_;
        shown.studies = {study};
        const auto plot = std::make_shared<StudyPlot>(plotWithCaveats(*job));
        invocation_.ignoreAnglesUnlessIn(
            std::array{plot->x.unit, plot->y.unit, plot->map ? plot->map->colour.unit : Unit::None});
        ui::StudyFigure figure(plot, appearance,
                               study.zoom ? std::optional(study.zoom->region) : std::nullopt);
        const ui::StillImage still(figure, Recording(shown), sheet, *format,
                                   ui::toQString(titleOf(system, study)));
        writeUnlessInterrupted(*path, still.encoded(shown, 0));
    } else {
        const Cancellation cancellation = path ? cancelOnInterrupt() : Cancellation();
        OutputFile output = path ? OutputFile(*path) : OutputFile::standardOutput();
        writeStudyTable(
            *job,
            [&](std::string_view rows) {
                cancellation.check();
                output.write(rows);
            },
            dialect);
        cancellation.check();
        output.commit();
    }
    if (followsOneOrbit(study)) {
        for (const Readout& finding : job->plot().findings) {
            printAside(finding.text);
        }
    }
    printWarnings(format ? job->caveats() : job->warnings());
    return 0;
}

} // namespace chaoslab
