#include "app/study_output.hpp"

#include "app/interruption.hpp"
#include "app/picture_flags.hpp"
#include "app/terminal.hpp"
#include "core/io/files.hpp"
#include "core/io/study_io.hpp"
#include "core/studies/study_kinds.hpp"
#include "core/studies/study_settings.hpp"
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

StudyResult awaitResult(StudyJob& job, ResultForm form) {
    ProgressBar bar;
    while (!job.waitFor(std::chrono::milliseconds(30))) {
        bar.show(job.progress());
    }
    StudyResult result = job.result(form);
    if (!result.failure.empty()) {
        throw WorkError(Text::tr("%1").arg(result.failure));
    }
    return result;
}

} // namespace

std::vector<Flag> studyOutputFlags() {
    return {{"threads", "N", Text::tr("How many to compute on (default: one for each core)")},
            outputFlag(Text::tr("A .csv, .png, .svg or .pdf file to write instead of the standard output")),
            dialectFlag(),
            sizeFlag(),
            themeFlag(),
            {"angles", "radians|degrees", Text::tr("A picture's unit of angles"), "degrees"}};
}

void computeAndWrite(const Invocation& invocation, Scenario scenario, const Study& study) {
    const std::optional<QString> path = invocation.outputFile();
    const std::optional<ui::FigureFormat> format = path ? studyFormatOf(*path) : std::nullopt;
    const Dialect dialect = invocation.read("dialect", dialectNamed);
    const ui::FigureSize size = ui::FigureSize::of(sizeAsked(invocation), {960, 540});
    const ui::Appearance appearance = appearanceAsked(invocation);
    std::optional<unsigned> threads;
    if (invocation.given("threads")) {
        threads = invocation.count("threads", {1, 1024});
    }
    if (threads > 1U && followsOneOrbit(study)) {
        invocation.ignore({"threads"}, Text::tr("one orbit is computed on one thread"));
    }

    if (format) {
        invocation.ignore({"dialect"}, Text::tr("it is for a table, and none is written"));
        invocation.application().useOffscreen();
        ui::applyTheme(appearance.theme);
    } else {
        ignorePictureFlags(invocation, {"size", "theme", "angles"});
    }
    if (path) {
        checkWritable(*path);
    }
    const std::unique_ptr<StudyJob> job = startStudy(*scenario.run.system, study, threads);
    StudyResult result = awaitResult(*job, format ? ResultForm::Figure : ResultForm::Table);
    if (format) {
        scenario.studies = {result.study};
        const auto plot = std::make_shared<StudyPlot>(std::move(result.plot));
        std::vector<Unit> units;
        for (const StudyPlot& panel :
             plot->panels.empty() ? std::span(plot.get(), 1) : std::span(plot->panels)) {
            units.insert(units.end(),
                         {panel.x.unit, panel.y.unit, panel.map ? panel.map->colour.unit : Unit::None});
        }
        invocation.ignoreAnglesUnlessIn(units);
        ui::StudyFigure figure(plot, appearance,
                               study.zoom ? std::optional(study.zoom->region) : std::nullopt);
        const ui::StillImage image(figure, Recording(scenario), size, *format,
                                   ui::toQString(titleOf(*result.system, result.study)));
        writeUnlessInterrupted(*path, image.encoded(scenario, 0));
    } else {
        const Cancellation cancellation = path ? cancelOnInterrupt() : Cancellation();
        OutputFile output = path ? OutputFile(*path) : OutputFile::standardOutput();
        const auto write = [&](std::string_view rows) { output.write(rows); };
        writeStudyTable(*job, write, dialect, cancellation);
        cancellation.check();
        output.commit();
    }
    if (followsOneOrbit(study)) {
        for (const Readout& finding : job->plot().findings) {
            printAside(finding.text);
        }
    }
    printWarnings(result.caveats);
}

} // namespace chaoslab
