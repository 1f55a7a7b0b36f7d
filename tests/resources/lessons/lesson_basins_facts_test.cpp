#include "tests/resources/lessons/lesson_reader.hpp"

#include <map>
#include <set>

// Every number in the lesson on fractal basins, in the order in which each step states them.

namespace chaoslab::test {

class LessonBasinsFactsTest : public QObject {
    Q_OBJECT

    using Rows = std::vector<std::vector<double>>;

    static const SweepStudy& sweepOf(const Study& study) { return std::get<SweepStudy>(study.what); }

    static constexpr int violet = 1, pink = 2, green = 3; ///< as a study numbers them

    static int magnetUnder(double x, double y) {
        for (const int magnet : {violet, pink, green}) {
            const double angle = 2 * pi / 3 * (magnet - pink);
            if (std::hypot(x - std::sin(angle), y - std::cos(angle)) < 0.1) {
                return magnet;
            }
        }
        return 0;
    }
    static int endOf(const LessonReader& lesson, std::size_t track = 0) {
        return magnetUnder(lesson.atPause("x", track), lesson.atPause("y", track));
    }
    static std::set<int> endsOfCopies(const Run& run, double time) {
        Probe probe(run);
        probe.at(time);
        std::set<int> ends;
        for (std::size_t copy = 0; copy < static_cast<std::size_t>(run.values["copies"]); ++copy) {
            ends.insert(magnetUnder(probe.ofCopy(copy, "x"), probe.ofCopy(copy, "y")));
        }
        return ends;
    }

    static double widthOf(const Study& map) { return sweepOf(map).vary[0].to - sweepOf(map).vary[0].from; }

    static Rows coarseMap(const LessonReader& lesson) {
        Study study = lesson.study();
        for (Variation& varied : std::get<SweepStudy>(study.what).vary) {
            varied.count = 32;
        }
        return lesson.rowsOf(study);
    }

    /// The share of a map's cells whose neighbour has another colour.
    static double borderShare(const Rows& map) {
        double borders = 0;
        for (std::size_t i = 1; i < map.size(); ++i) {
            borders += map[i][2] != map[i - 1][2] ? 1 : 0;
        }
        return borders / static_cast<double>(map.size());
    }

    struct Stripe {
        double from, to, magnet;
    };

    /// Along the row of the step's map on which its run starts.
    static std::vector<Stripe> stripesOf(const LessonReader& lesson) {
        Study study = lesson.study();
        std::get<SweepStudy>(study.what).vary.pop_back();
        std::vector<Stripe> stripes;
        for (const auto& row : lesson.rowsOf(study)) {
            if (stripes.empty() || stripes.back().magnet != row[1]) {
                stripes.push_back({row[0], row[0], row[1]});
            }
            stripes.back().to = row[0];
        }
        return stripes;
    }

private slots:
    void fractalBasins() {
        LessonReader l("fractal-basins");
        const double first = l.value("x"), damping = l.value("b");
        QVERIFY(first > std::sqrt(3) * l.value("y") && l.value("y") > 0); // nearest to the green one
        QCOMPARE(endOf(l), pink);
        STEP_STATES(l);

        const double slip = l.value("x", 1) - first;
        VERIFY_NEAR(l.value("x", 2), first + 2 * slip, 1e-12);
        QVERIFY(endOf(l) == pink && endOf(l, 1) == green && endOf(l, 2) == violet);
        VERIFY_NEAR(l.at(2, "x", 2), l.at(2, "x"), 0.1);
        STEP_STATES(l, slip, l.atPause("x", 1) - l.atPause("x", 2));

        const Study whole = l.study();
        const Rows map = coarseMap(l);
        std::map<double, double> wins;
        double inDisc = 0;
        for (const auto& row : map) {
            if (const int magnet = magnetUnder(row[0], row[1]); magnet != 0) {
                QCOMPARE(row[2], double(magnet));
            }
            if (std::hypot(row[0], row[1]) < 2.3 && !std::isnan(row[2])) {
                ++wins[row[2]];
                ++inDisc;
            }
        }
        QVERIFY(borderShare(map) > 0.3);
        STEP_STATES(l, double(sweepOf(whole).vary[0].count * sweepOf(whole).vary[1].count));

        const Study closer = l.study();
        QVERIFY(stripesOf(l).size() > 10);
        STEP_STATES(l, widthOf(whole) / widthOf(closer));

        const std::vector<Stripe> thread = stripesOf(l);
        QVERIFY(thread.size() >= 6 && thread.front().magnet == pink && thread.back().magnet == pink);
        QVERIFY(thread.back().from - thread.front().to < 4 * widthOf(closer) / sweepOf(closer).vary[0].count);
        QVERIFY(thread.front().from < first && first + 2 * slip < thread.back().to);
        STEP_STATES(l, (thread.front().to + thread.back().from) / 2, widthOf(closer) / widthOf(l.study()));

        QVERIFY(endOf(l) == pink && endOf(l, 1) == violet && endOf(l, 2) == green);
        for (const std::size_t turn : {1U, 2U}) {
            const double angle = 2 * pi / 3 * static_cast<double>(turn);
            VERIFY_NEAR(l.at(5, "x", turn), l.at(5, "x") * std::cos(angle) - l.at(5, "y") * std::sin(angle),
                        0.02);
        }
        for (const int magnet : {violet, pink, green}) {
            VERIFY_NEAR(wins[magnet] / inDisc, 1.0 / 3, 0.04);
        }
        STEP_STATES(l);

        QVERIFY(borderShare(coarseMap(l)) < borderShare(map) / 2);
        STEP_STATES(l, damping, l.value("b"));

        const Values careful = l.companion().values;
        QCOMPARE(careful["copies"], l.value("copies"));
        QVERIFY(endsOfCopies(l.run(), l.pause()) == std::set<int>({violet, pink, green}));
        QVERIFY(endsOfCopies(l.companion(), l.pause()) == std::set<int>({green}));
        const double gaps = l.value("copies") - 1;
        STEP_STATES(l, l.value("b"), l.value("copies"), gaps * l.value("spread"), gaps * careful["spread"]);
        QVERIFY(l.isAtEnd());
    }
};

CHAOSLAB_SUITE(LessonBasinsFactsTest)

} // namespace chaoslab::test

#include "lesson_basins_facts_test.moc"
