#include "app/study_output.hpp"

#include "app/interruption.hpp"
#include "app/picture_flags.hpp"
#include "app/terminal.hpp"
#include "core/io/files.hpp"
#include "core/io/study_table.hpp"
#include "core/studies/study_kinds.hpp"
#include "core/studies/study_settings.hpp"
#include "core/text/lists.hpp"
#include "ui/export/still_image.hpp"
#include "ui/studies/study_figure.hpp"
#include "ui/theme/style.hpp"
#include "ui/theme/text_size.hpp"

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

/// The flags that are given override the style of the `model`.
ui::PictureStyle styleAsked(const Invocation& invocation, const std::optional<ui::PictureStyle>& model) {
    const ui::PictureStyle asked{ui::FigureSize::of(sizeAsked(invocation), {960, 540}),
                                 appearanceAsked(invocation)};
    ui::PictureStyle style = model.value_or(asked);
    if (invocation.given("size")) {
        style.size = asked.size;
    }
    if (invocation.given("theme")) {
        style.appearance.theme = asked.appearance.theme;
    }
    if (invocation.given("angles")) {
        style.appearance.angles = asked.appearance.angles;
    }
    return style;
}

StudyTableOptions tableOptionsAsked(const Invocation& invocation) {
    return {invocation.given("angles") ? invocation.angles() : AngleUnit::Radians,
            invocation.read("dialect", dialectNamed), invocation.given("matrix")};
}

std::vector<Unit> unitsOnAxes(const StudyPlot& plot) {
    std::vector<Unit> units{plot.x.unit, plot.y.unit, plot.map ? plot.map->colour.unit : Unit::None};
    for (const StudyPlot& panel : plot.panels) {
        std::ranges::copy(unitsOnAxes(panel), std::back_inserter(units));
    }
    return units;
}

QByteArray studyPicture(Scenario scenario, StudyResult result, ui::FigureFormat format,
                        const ui::PictureStyle& style) {
    const Study& study = result.study;
    scenario.studies = {study};
    ui::StudyFigure figure(std::make_shared<StudyPlot>(std::move(result.plot)), style.appearance,
                           study.zoom ? std::optional(study.zoom->region) : std::nullopt);
    return ui::StillImage(figure, Recording(scenario), style.size, format,
                          ui::toQString(titleOf(*result.system, study)), style.appearance)
        .encoded(scenario, 0);
}

void writeTableTo(const std::optional<QString>& path, const StudyJob& job, const Study& study,
                  const StudyTableOptions& options) {
    const Cancellation cancellation = path ? cancelOnInterrupt() : Cancellation();
    OutputFile output = path ? OutputFile(*path) : OutputFile::standardOutput();
    writeStudyTable(
        job, study, [&](std::string_view rows) { output.write(rows); }, options, cancellation);
    cancellation.check();
    output.commit();
}

} // namespace

std::vector<Flag> studyOutputFlags() {
    return {
        {"threads", "N", Text::tr("How many to compute on (default: one for each core)")},
        outputFlag(Text::tr("A .csv, .png, .svg or .pdf file to write instead of the standard output")),
        dialectFlag(),
        {"matrix", "", Text::tr("Write a map's table as a matrix: the first key across, the second down")},
        sizeFlag(),
        themeFlag(),
        {"angles", "radians|degrees",
         Text::tr("The unit of angles (default: radians in a table, degrees in a picture)")}};
}

int computeAndWrite(const Invocation& invocation, const Scenario& scenario, const Study& study,
                    const std::optional<ui::PictureStyle>& model) {
    const std::optional<QString> path = invocation.outputFile();
    const std::optional<ui::FigureFormat> format = path ? studyFormatOf(*path) : std::nullopt;
    const StudyTableOptions options = tableOptionsAsked(invocation);
    const ui::PictureStyle style = styleAsked(invocation, model);
    std::optional<unsigned> threads;
    if (invocation.given("threads")) {
        threads = invocation.count("threads", {1, 1024});
    }
    if (threads > 1U && followsOneOrbit(study)) {
        invocation.ignore({"threads"}, Text::tr("one orbit is computed on one thread"));
    }
    if (format) {
        invocation.ignore({"dialect", "matrix"}, Text::tr("it is for a table, and none is written"));
        invocation.application().useOffscreen();
        ui::applyAppearance(style.appearance);
    } else {
        ignorePictureFlags(invocation, {"size", "theme"});
        if (options.matrix) {
            readingFrom("--matrix", [&] { checkMatrix(study); });
        }
    }
    if (path) {
        checkWritable(*path);
    }

    const std::unique_ptr<StudyJob> job = startStudy(*scenario.run.system, study, threads);
    StudyResult result = awaitResult(*job, format ? ResultForm::Figure : ResultForm::Table);
    const Warnings caveats = result.caveats;
    if (format) {
        invocation.ignoreAnglesUnlessIn(unitsOnAxes(result.plot));
        writeUnlessInterrupted(*path, studyPicture(scenario, std::move(result), *format, style));
    } else {
        invocation.ignoreAnglesUnlessIn(
            transformed(job->columns(), [](const StudyColumn& column) { return column.unit; }));
        writeTableTo(path, *job, study, options);
        for (const std::string& conclusion : job->conclusions()) {
            printRemark(conclusion + '\n');
        }
    }
    if (variationsOf(study).empty() && !isOrbitFamily(study)) {
        for (const Readout& finding : job->plot().findings) {
            printAside(finding.text);
        }
    }
    printWarnings(caveats);
    return job->hasConverged() ? 0 : 1;
}

} // namespace chaoslab
