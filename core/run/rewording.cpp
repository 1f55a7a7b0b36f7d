#include "core/run/rewording.hpp"

#include "core/run/lesson.hpp"
#include "core/run/measurement.hpp"

namespace chaoslab {
namespace {

void changeCharts(Scenario& scenario, const std::function<void(ChartSpec&)>& change) {
    scenario = withEverySetUp(std::move(scenario), [&](SetUp& setUp) {
        std::ranges::for_each(setUp.view.charts, change);
        if (setUp.beside) {
            Companion companion = *setUp.beside;
            std::ranges::for_each(companion.view.charts, change);
            setUp.beside = share(std::move(companion));
        }
        for (Sheet& sheet : setUp.sheets) {
            for (SheetPanel& panel : sheet.panels) {
                if (auto* chart = std::get_if<ChartSpec>(&panel)) {
                    change(*chart);
                }
            }
        }
    });
}

void rewordTitle(FigureSpec& figure, const Rewording& reword) {
    if (figure.title) {
        figure.title = reword(*figure.title);
    }
}

} // namespace

Scenario reworded(Scenario scenario, const Rewording& reword) {
    scenario.title = reword(scenario.title);
    scenario.notes = reword(scenario.notes);
    changeCharts(scenario, [&](ChartSpec& chart) { chart.title = reword(chart.title); });
    scenario = withEverySetUp(std::move(scenario), [&](SetUp& setUp) {
        if (setUp.beside) {
            Companion companion = *setUp.beside;
            companion.title = reword(companion.title);
            companion.mainTitle = reword(companion.mainTitle);
            setUp.beside = share(std::move(companion));
        }
        for (Sheet& sheet : setUp.sheets) {
            rewordTitle(sheet.figure, reword);
            for (SheetPanel& panel : sheet.panels) {
                rewordTitle(figureOf(panel), reword);
            }
        }
        for (Study& study : setUp.studies) {
            rewordTitle(study.figure, reword);
        }
    });
    if (scenario.lesson) {
        Lesson lesson = *scenario.lesson;
        lesson.teacher.misconception = reword(lesson.teacher.misconception);
        lesson.teacher.advice = reword(lesson.teacher.advice);
        for (LessonStep& step : lesson.steps) {
            for (std::string* words : {&step.title, &step.text, &step.question, &step.answer}) {
                *words = reword(*words);
            }
        }
        scenario.lesson = share(std::move(lesson));
    }
    if (scenario.measurement) {
        Measurement measurement = *scenario.measurement;
        measurement.name = reword(measurement.name);
        const Shared<Measurement> before = scenario.measurement, after = share(std::move(measurement));
        scenario = withEverySetUp(std::move(scenario), [&](SetUp& setUp) {
            for (Study& study : setUp.studies) {
                study.data = study.data == before ? after : study.data;
            }
        });
        scenario.measurement = after;
    }
    return scenario;
}

Scenario withReadyChartsReworded(Scenario scenario, const Rewording& reword) {
    changeCharts(scenario, [&](ChartSpec& chart) {
        chart.title = chart.id.empty() ? chart.title : reword(chart.title);
    });
    return scenario;
}

} // namespace chaoslab
