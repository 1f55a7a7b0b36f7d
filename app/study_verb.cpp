#include "app/study_verb.hpp"

#include "app/interruption.hpp"
#include "app/picture_flags.hpp"
#include "app/terminal.hpp"
#include "core/io/files.hpp"
#include "core/io/sources.hpp"
#include "core/io/study_io.hpp"
#include "core/studies/study_choices.hpp"
#include "ui/export/still.hpp"
#include "ui/studies/study_figure.hpp"
#include "ui/theme/style.hpp"

#include <QFileInfo>

namespace chaoslab {
namespace {

/// Nothing for a table.
std::optional<FigureFormat> studyFormatOf(const QString& path) {
    if (namesATable(path)) {
        return std::nullopt;
    }
    for (const FigureFormat format : {FigureFormat::Png, FigureFormat::Svg, FigureFormat::Pdf}) {
        if (QFileInfo(path).suffix().toLower() == suffixOf(format)) {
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

} // namespace

std::vector<Flag> StudyVerb::flags(StudyKind kind, std::vector<Flag> own) {
    const Text transient = Text::tr("The time to let pass first");
    const Text duration = Text::tr("The time to study after that");
    const auto orReady = [](const Text& help) {
        return Text::tr("%1 (default: one that suits the system)").arg(help);
    };
    const bool sweep = kind == StudyKind::Sweep;
    own.insert(
        own.end(),
        {sweep ? Flag{"transient", "TIME", transient, "0"} : Flag{"transient", "TIME", orReady(transient)},
         sweep ? durationFlag(duration) : Flag{"duration", "TIME", orReady(duration)},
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
    : invocation_(invocation), kind_(kind), scenario_(invocation.scenario()),
      description_(scenario_.run.describe()) {
    if (const std::optional<Text> reason = whyNot(*scenario_.run.system, scenario_.run.values, kind)) {
        throw InputError(Text::tr("%1: %2").arg(nameOf(kind)).arg(*reason));
    }
    if (!scenario_.run.edits.empty()) {
        printWarnings({Text::tr("the source's edits are left out: a study takes its starting values").str()});
        scenario_.run.edits.clear();
    }
}

std::string StudyVerb::channel(const char* flag, const std::string& name) const {
    return readingFrom(std::string("--") + flag,
                       [&] { return description_.channels[description_.channel(trimmed(name))].id; });
}

Study StudyVerb::ready() const {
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
    // A preset's duration is for watching it, and is far too short for an exponent or a spectrum.
    if (invocation_.given("duration") || kind_ == StudyKind::Sweep ||
        (scenario_.duration && namesAFile(invocation_.source()))) {
        study.duration = invocation_.duration(scenario_);
    }
    const auto solverValue = [&](const char* flag) -> std::optional<double> {
        if (!invocation_.given(flag)) {
            return std::nullopt;
        }
        if (!description_.findKey(flag)) {
            throw InputError(
                Text::tr("--%1: this system moves in steps of its own, and has no solver").arg(flag));
        }
        Key key = description_.key(flag);
        key.id.insert(0, "--");
        return key.parse(invocation_.text(flag).toStdString());
    };
    const std::optional<double> method = solverValue("method");
    study.method = method ? std::optional(static_cast<Method>(static_cast<int>(*method))) : std::nullopt;
    study.dt = solverValue("dt");
}

int StudyVerb::perform(Study study) const {
    const System& system = *scenario_.run.system;
    applyFlags(study);
    const QString path = invocation_.text("output");
    const bool toFile = invocation_.given("output") && path != "-";
    const std::optional<FigureFormat> format = toFile ? studyFormatOf(path) : std::nullopt;
    const Dialect dialect = invocation_.read("dialect", dialectNamed);
    const Sheet sheet = Sheet::of(sizeAsked(invocation_), {960, 540});
    const Appearance appearance = appearanceAsked(invocation_);
    std::optional<unsigned> threads;
    if (invocation_.given("threads")) {
        threads = invocation_.count("threads", {1, 1024});
    }
    checkStudy(system, study);

    if (format) {
        invocation_.application().useOffscreen();
        applyTheme(appearance.theme);
    }
    if (toFile) {
        checkWritable(path);
    }
    const std::unique_ptr<StudyJob> job = startStudy(system, study, threads);
    awaitStudy(*job);
    if (format) {
        Scenario shown = scenario_;
        shown.studies = {study};
        StudyFigure figure(std::make_shared<StudyPlot>(job->plot()), appearance);
        const Still still(figure, Recording(shown), sheet, *format, toQString(titleOf(system, study)));
        writeUnlessInterrupted(path, still.encoded(shown, 0));
    } else {
        const Cancellation cancellation = toFile ? cancelOnInterrupt() : Cancellation();
        OutputFile output = toFile ? OutputFile(path) : OutputFile::standardOutput();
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
    if (kind_ == StudyKind::Lyapunov) {
        for (const Readout& finding : job->plot().findings) {
            printAside(finding.text);
        }
    }
    printWarnings(job->warnings());
    return 0;
}

} // namespace chaoslab
