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

constexpr double writingPitch = 22; // points from one ruled line to the next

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

/// Ruled lines. If there is something to predict, the last two are for what was seen.
void paintWritingRoom(QPainter& painter, const QRectF& place, bool predicts) {
    const int lines = int(place.height() / writingPitch);
    QFont font = withPixelSize(paperFont(), 8);
    font.setItalic(true);
    painter.setFont(font);
    for (int line = 1; line <= lines; ++line) {
        const QPointF left(place.left(), place.top() + line * writingPitch);
        painter.setPen(QPen(Theme::light().disabled, 0.5));
        painter.drawLine(left, left + QPointF(place.width(), 0));
        painter.setPen(Theme::light().quiet);
        if (line == (predicts ? lines - 1 : 1)) {
            painter.drawText(left - QPointF(0, 3), toQString(Text::tr("What I saw:")));
        } else if (line == 1) {
            painter.drawText(left - QPointF(0, 3), toQString(Text::tr("My prediction, and why:")));
        }
    }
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

        // A lone scene leaves room beside it to write.
        const bool lone = !key && figure.sheet.panels.size() == 1 &&
                          std::holds_alternative<SceneSpec>(figure.sheet.panels.front()) &&
                          !figure.recording.beside();
        const bool tall = figure.sheet.panels.size() > 3 || !figure.sheet.showsRun();
        const bool predicts = !step.question.empty();
        flow.add(tall   ? 220
                 : lone ? 6 * writingPitch + 2
                        : 150,
                 [&figure, lone, predicts](QPainter& painter, const QRectF& place) {
                     constexpr double scale = 7 / Appearance::paperEm; // type of 7 points
                     const QRectF room = place.adjusted(0, 6, lone ? -0.62 * place.width() : 0, -4);
                     if (lone) {
                         paintWritingRoom(painter, place.adjusted(room.width() + 12, 0, 0, 0), predicts);
                     }
                     painter.translate(room.topLeft());
                     painter.scale(scale, scale);
                     SheetFigure(figure.sheet, figure.plots, {})
                         .paint(painter, room.size() / scale, figure.recording, Medium::Vector);
                 });
        if (!key && !lone) {
            flow.add(4 * writingPitch + 2, [predicts](QPainter& painter, const QRectF& place) {
                paintWritingRoom(painter, place, predicts);
            });
        }
        flow.endGroup();
    }
    return flow.pdf(plainText(title));
}

} // namespace chaoslab::ui
