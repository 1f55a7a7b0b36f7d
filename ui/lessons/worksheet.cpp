#include "ui/lessons/worksheet.hpp"

#include "core/io/trajectory_table.hpp"
#include "core/playback/replay.hpp"
#include "core/playback/shadow_run.hpp"
#include "core/run/lesson.hpp"
#include "ui/lessons/lesson_text.hpp"
#include "ui/lessons/page_flow.hpp"
#include "ui/sheets/sheet_plots.hpp"
#include "ui/theme/style.hpp"
#include "ui/type/mixed_text.hpp"

#include <QPainter>

namespace chaoslab::ui {
namespace {

constexpr double writingPitch = 24; // points from one ruled line to the next

/// What the class sees of a step, before its run or after it.
Sheet sheetOfStep(const Scenario& page, bool afterRun) {
    const LessonStep& step = *currentStep(page);
    const bool figureShown =
        page.handout.hidden.empty() && (afterRun || step.figureFirst || step.question.empty());
    Sheet sheet{.panels = {SceneSpec{page.view.sceneFigure}}, .columns = 1};
    if (figureShown && !page.sheets.empty()) {
        return page.sheets.back();
    }
    if (figureShown && !page.studies.empty()) {
        sheet.panels = {page.studies.back()};
    } else if (afterRun) {
        for (const ChartSpec& chart : page.view.charts) {
            if (chart.presented && sheet.columns < (page.beside ? 2 : 3)) {
                sheet.panels.emplace_back(chart);
                ++sheet.columns;
            }
        }
    }
    for (const FigureExtra gauge : {FigureExtra::Energy, FigureExtra::Readouts}) {
        figureOf(sheet.panels.front()).setShown(gauge, false); // they need more room than a worksheet has
    }
    sheet.figure.letters = false;
    return sheet;
}

void paintWritingLines(QPainter& painter, const QRectF& place) {
    painter.setPen(QPen(Theme::light().disabled, 0.5));
    for (int line = 1; line * writingPitch <= place.height(); ++line) {
        const double y = place.top() + line * writingPitch;
        painter.drawLine(QLineF(place.left(), y, place.right(), y));
    }
}

void addWritingRoom(PageFlow& flow, const Text& heading, int lines) {
    flow.addText({{{}, '*' + toQString(heading) + '*', {}}});
    flow.add(lines * writingPitch + 6, paintWritingLines);
}

} // namespace

Worksheet::Worksheet(const Scenario& lesson, Kind kind, const TaskContext& context)
    : lesson_(atStep(lesson, {})), kind_(kind) {
    if (!lesson.lesson) {
        throw InputError(Text::tr("only a lesson prints as a worksheet, and this has no steps"));
    }
    const std::vector<LessonStep>& steps = lesson_.lesson->steps;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const Scenario page = withSetUp(atStep(lesson_, i), *steps[i].setUp);
        const double end = steps[i].pause.value_or(std::max(steps[i].start, usualDuration(page)));
        const Sheet sheet = sheetOfStep(page, kind == Kind::AnswerKey);
        SheetPlots plots(*page.run.system);
        while (const std::optional<double> share = plots.advance(sheet, std::chrono::milliseconds(30))) {
            context.cancellation.check();
            context.progress((double(i) + *share) / double(steps.size()));
        }
        Replay replay(page);
        const double time = !sheet.showsRun() ? 0 : kind == Kind::AnswerKey ? end : steps[i].start;
        try {
            replay.goTo(time, context.cancellation);
            replay.setTrustedUntil(ShadowRun(page.run).partingBy(time));
        } catch (const WorkError&) { // NOLINT(bugprone-empty-catch): its figure says that it has diverged
        }
        figures_.push_back({replay.recording(), sheet, plots.plotsOf(sheet)});
        context.progress(double(i + 1) / double(steps.size()));
    }
}

QByteArray Worksheet::pdf(QPageSize::PageSizeId paper) const {
    const bool key = kind_ == Kind::AnswerKey;
    const Theme& theme = Theme::light();
    const std::string name = lesson_.title.empty() ? lesson_.run.system->name.str() : lesson_.title;
    const QString title = toQString((key ? Text::tr("%1: answer key") : Text::tr("%1: worksheet")).arg(name));
    PageFlow flow(QPageSize::size(paper, QPageSize::Point), plainText(title));
    QList<MarkdownSection> opening{{title, toQString(lesson_.notes), {}}};
    if (key && lesson_.lesson->teacher != TeacherNote()) {
        opening.append(sectionOfTeacherNote(lesson_.lesson->teacher, theme));
    }
    if (!key) {
        const std::string& student = lesson_.handout.student;
        flow.addText({{toQString(Text::tr("Name: %1").arg(student.empty() ? std::string(40, '_') : student)),
                       {},
                       {},
                       true}});
        flow.add(14, [](QPainter& /*painter*/, const QRectF& /*place*/) {});
    }
    flow.addText(opening);
    flow.endGroup();

    for (std::size_t i = 0; i < figures_.size(); ++i) {
        const StepFigure& figure = figures_[i];
        const LessonStep& step = lesson_.lesson->steps[i];
        QList<MarkdownSection> sections =
            sectionsOfPage(figure.recording.scenario(),
                           key ? LessonGuide::Phase::Answer : LessonGuide::Phase::Question, theme);
        sections.front().heading = toQString(Text::tr("%1. %2").arg(i + 1, step.title));
        for (MarkdownSection& section : std::span(sections.begin() + 1, sections.end())) {
            section.runIn = true;
        }
        flow.addText(sections);

        // A lone scene leaves room beside it to sketch.
        const bool lone = !key && figure.sheet.panels.size() == 1 &&
                          std::holds_alternative<SceneSpec>(figure.sheet.panels.front()) &&
                          !figure.recording.beside();
        const bool tall = figure.sheet.panels.size() > 3 || !figure.sheet.showsRun();
        flow.add(tall  ? 220
                 : key ? 150
                       : 125,
                 [&figure, lone](QPainter& painter, const QRectF& place) {
                     constexpr double scale = 7 / Appearance::paperEm; // type of 7 points
                     const QRectF room = place.adjusted(0, 6, lone ? -0.62 * place.width() : 0, -4);
                     if (lone) {
                         painter.setPen(QPen(Theme::light().disabled, 0.5));
                         painter.drawRect(
                             QRectF(room.topRight() + QPointF(10, 0), place.bottomRight() - QPointF(0, 4)));
                     }
                     painter.translate(room.topLeft());
                     painter.scale(scale, scale);
                     SheetFigure(figure.sheet, figure.plots, {})
                         .paint(painter, room.size() / scale, figure.recording, Medium::Vector);
                 });
        if (!key && !step.question.empty()) {
            addWritingRoom(flow, Text::tr("My prediction, and why"), 2);
        }
        if (!key) {
            addWritingRoom(flow, Text::tr("What I saw"), step.question.empty() ? 3 : 1);
        }
        flow.endGroup();
    }
    return flow.pdf(plainText(title));
}

} // namespace chaoslab::ui
