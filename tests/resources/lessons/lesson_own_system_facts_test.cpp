#include "core/systems/typed/typed_system.hpp"
#include "tests/resources/lessons/lesson_reader.hpp"

// Every number in the lesson on writing a system, in the order in which each step states them.

namespace chaoslab::test {

class LessonOwnSystemFactsTest : public QObject {
    Q_OBJECT

    /// The code in the first paragraph of a step's text, as one would type it.
    static QString quotedIn(const LessonStep& step) {
        return QString::fromStdString(step.text).section("\n\n", 0, 0).remove('`').remove('\\');
    }

    /// The numbers in the equations that the step runs, which its text quotes first, and then `others`.
    static std::vector<double> afterTheCode(const LessonReader& lesson, const std::vector<double>& others) {
        static const QRegularExpression number(QStringLiteral(R"((?<![\d.^])\d+(\.\d+)?)"));
        const QString equations = QString::fromStdString(lesson.run().system->equations);
        std::vector<double> numbers;
        for (const QRegularExpressionMatch& match : number.globalMatch(equations)) {
            numbers.push_back(match.captured().toDouble());
        }
        numbers.insert(numbers.end(), others.begin(), others.end());
        return numbers;
    }

    /// Of a bead on y = x² under a gravity of 10, from its energy, with x = amplitude × sin φ.
    static double beadPeriod(double amplitude) {
        constexpr int parts = 100;
        double mean = 0;
        for (int i = 0; i < parts; ++i) {
            mean += std::hypot(1, 2 * amplitude * std::sin(pi * i / parts)) / parts;
        }
        return 2 * pi * mean / std::sqrt(2 * 10);
    }

private slots:
    void eachStepRunsTheVeryTextThatItQuotes() {
        const Scenario lesson = loadSource("lessons/own-system");
        for (const LessonStep& step : lesson.lesson->steps) {
            const Run& run = step.setUp->run;
            QCOMPARE(quotedIn(step).replace("; ", "\n"),
                     QString::fromStdString(run.system->equations).trimmed());
            const Run typed = Scenario::of(*typedSystem(quotedIn(step).toStdString())).run;
            QVERIFY2(typed.values == run.values && run.edits.empty(), step.title.c_str());
            QCOMPARE(Probe(typed).at(2)[run.describe().channels.at(0).id],
                     Probe(run).at(2)[run.describe().channels.at(0).id]);
        }
    }

    void writeYourOwnSystem() {
        LessonReader l("own-system");
        const double halfLife = std::log(2) / l.value("k");
        VERIFY_NEAR(l.at(halfLife, "x"), l.value("x") / 2, 1e-9);
        VERIFY_NEAR(l.atPause("x"), l.value("x") * std::exp2(-l.pause() / halfLife), 1e-9);
        STEP_STATES(l, afterTheCode(l, {(l.value("x") - l.at(1e-6, "x")) / 1e-6, halfLife}));

        const Trace spring = l.trace("x");
        VERIFY_NEAR(spring.period(), 2 * pi / std::sqrt(l.value("k")), 1e-5);
        VERIFY_NEAR(l.at(spring.zeros().at(0), "x_dot"), l.trace("x_dot").least(), 1e-3);
        STEP_STATES(l, afterTheCode(l, {spring.least(), spring.period()}));

        const Trace across = l.trace("x"), upright = l.trace("y");
        for (std::size_t i = 0; i < across.values.size(); ++i) { // Gerono's figure of eight
            const double square = std::pow(across.values[i], 2);
            VERIFY_NEAR(std::pow(upright.values[i], 2), square * (1 - square), 1e-9);
        }
        QVERIFY(across.zeros().size() == 2 && upright.zeros().size() == 4);
        STEP_STATES(l, afterTheCode(l, {}));

        QCOMPARE(l.value("x", 1), l.value("x") / 5);
        for (const std::size_t track : {0U, 1U}) {
            VERIFY_NEAR(l.trace("x", track).period(), beadPeriod(l.value("x", track)), 1e-4);
        }
        STEP_STATES(l, afterTheCode(l, {l.trace("x").period(), l.trace("x", 1).period()}));

        const double level = l.value("q"), filling = std::log(level / (level - 1));
        const Trace tank = l.trace("h");
        QVERIFY(tank.most() <= 1);
        QCOMPARE(double(tank.peaks().size()), std::floor(l.pause() / filling));
        VERIFY_NEAR(l.atPause("h"), level * (1 - std::exp(-std::fmod(l.pause(), filling))), 1e-8);
        STEP_STATES(l, afterTheCode(l, {level, filling}));

        constexpr double early = 3;
        VERIFY_NEAR(l.atPause("x"), std::sqrt(l.value("a")), 1e-9);
        VERIFY_NEAR(std::log(l.atPause("error")) / std::log(l.at(l.pause() - 1, "error")), 2, 0.2);
        STEP_STATES(l, afterTheCode(l, {early, l.at(early, "error"), l.pause(), l.atPause("x")}));

        QVERIFY(l.gap({"x"}).most() > 1);
        for (const std::size_t track : {0U, 1U}) {
            QVERIFY(l.trace("x", track).least() > -3 && l.trace("x", track).most() < 2);
        }
        STEP_STATES(l, afterTheCode(l, {l.value("x", 1) - l.value("x")}));

        // Under Newton's gravity the planet is back at its start after Kepler's period. Under the step's it
        // is not.
        Run newton = l.run();
        newton.values.set("p", 3);
        const double year = 2 * pi * std::pow(2 - std::pow(l.value("y_dot"), 2), -1.5);
        VERIFY_NEAR(Probe(newton).at(year)["x"], l.value("x"), 1e-8);
        QVERIFY(std::abs(l.at(year, "y")) > 0.1);
        STEP_STATES(l, afterTheCode(l, {}));
        QVERIFY(l.isAtEnd());
    }
};

CHAOSLAB_SUITE(LessonOwnSystemFactsTest)

} // namespace chaoslab::test

#include "lesson_own_system_facts_test.moc"
