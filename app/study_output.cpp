#include "app/study_output.hpp"

#include "app/figure_flags.hpp"
#include "app/figure_output.hpp"
#include "app/interruption.hpp"
#include "app/terminal.hpp"
#include "core/figures/figure_edits.hpp"
#include "core/io/files.hpp"
#include "core/io/study_table.hpp"
#include "core/studies/study_kinds.hpp"
#include "core/studies/study_settings.hpp"
#include "core/text/lists.hpp"
#include "ui/studies/study_figure.hpp"
#include "ui/theme/style.hpp"

#include <QFileInfo>

namespace chaoslab {
namespace {

bool namesAPicture(const QString& path) {
    if (!namesATable(path) &&
        !QStringList{"png", "svg", "pdf"}.contains(QFileInfo(path).suffix().toLower())) {
        throw InputError(Text::tr("a study is written as .csv, .png, .svg or .pdf, not as %1")
                             .arg(inQuotes(path.toStdString())));
    }
    return !namesATable(path);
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

/// With the figure that the flags ask for, as far as the plot has axes to read them by.
Study withFigureAsked(const FigureOutput& output, const Study& study, const StudyPlot& plot,
                      const Scenario& scenario) {
    const FigureSubject subject = FigureSubject::of(study, plot, scenario.run.describe(), scenario.run.values,
                                                    output.appearance().angles);
    return withFigure(study, output.specAsked(study.figure, subject));
}

void writeStudyPicture(const FigureOutput& output, Scenario scenario, const Study& study, StudyPlot plot) {
    scenario.studies = {withFigureAsked(output, study, plot, scenario)};
    const std::unique_ptr<ui::Figure> figure = ui::makeStudyFigure(
        scenario.studies.front(), std::make_shared<StudyPlot>(std::move(plot)), output.appearance());
    output.write(*figure, Recording(scenario), scenario, ui::toQString(titleOf(*scenario.run.system, study)),
                 {.study = 0});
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
    std::vector<Flag> flags{
        {"threads", "N", Text::tr("How many to compute on (default: one for each core)")},
        outputFlag(Text::tr("A .csv, .png, .svg or .pdf file to write instead of the standard output")),
        dialectFlag(),
        {"matrix", "", Text::tr("Write a map's table as a matrix: the first key across, the second down")},
        pictureAnglesFlag()};
    std::ranges::move(figureFlags(), std::back_inserter(flags));
    return flags;
}

int computeAndWrite(const Invocation& invocation, const Scenario& scenario, Study study,
                    const std::optional<ui::PictureStyle>& model) {
    if (fitsALine(study)) {
        study.figure = withLogAsked(invocation, study.figure);
    }
    const std::optional<QString> path = invocation.outputFile();
    std::optional<FigureOutput> picture;
    const StudyTableOptions options = tableOptionsAsked(invocation);
    std::optional<unsigned> threads;
    if (invocation.given("threads")) {
        threads = invocation.count("threads", {1, 1024});
    }
    if (threads > 1U && followsOneOrbit(study)) {
        invocation.ignore({"threads"}, Text::tr("one orbit is computed on one thread"));
    }
    if (path && namesAPicture(*path)) {
        invocation.ignore({"matrix"}, Text::tr("it is for a table, and none is written"));
        picture.emplace(invocation, study.figure.page, ui::ExportSource{.shownSize = {960, 540}}, model);
        picture->ignoreIdleDialect();
    } else {
        ignoreFigureFlags(invocation, fitsALine(study) ? "log" : "");
        if (options.matrix) {
            readingFrom("--matrix", [&] { checkMatrix(study); });
        }
    }
    if (path) {
        checkWritable(*path);
    }

    const std::unique_ptr<StudyJob> job = startStudy(*scenario.run.system, study, threads);
    if (picture) { // what is wrong with the flags is told before the work
        withFigureAsked(*picture, study, job->plot(), scenario);
    }
    StudyResult result = awaitResult(*job, picture ? ResultForm::Figure : ResultForm::Table);
    const Warnings caveats = result.caveats;
    if (picture) {
        invocation.ignoreAnglesUnlessIn(unitsOnAxes(result.plot));
        writeStudyPicture(*picture, scenario, study, std::move(result.plot));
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
