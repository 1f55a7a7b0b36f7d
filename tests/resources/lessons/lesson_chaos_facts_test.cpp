#include "tests/resources/lessons/lesson_reader.hpp"

#include <numbers>
#include <set>

// Every number in the lessons on chaos, from universality to strange attractors, in the order in which each
// step states them.

namespace chaoslab::test {

class LessonChaosFactsTest : public QObject {
    Q_OBJECT

    using Rows = std::vector<std::vector<double>>;

    // Published values.
    static constexpr double feigenbaum = 4.6692016, lorenzExponent = 0.906, lastTorus = 0.971635;
    static constexpr double henonStretch = 0.41922, henonSqueeze = 1.62319;

    static const SweepStudy& sweepOf(const Study& study) { return std::get<SweepStudy>(study.what); }
    static const SectionStudy& sectionOf(const Study& study) { return std::get<SectionStudy>(study.what); }
    static const SheetPanel& panel(const LessonReader& lesson, std::size_t index) {
        return lesson.step().setUp->sheets.at(0).panels.at(index);
    }

    /// A channel of a map at each of its steps, up to the pause.
    static Trace iterates(const LessonReader& lesson, const char* channel, std::size_t track = 0) {
        return lesson.trace(channel, track, qRound(lesson.pause() - lesson.step().start));
    }

    /// The largest exponent of a run's own orbit.
    static double exponentOf(const Run& run, double duration, double transient = 0) {
        return FinishedStudy(*run.system, {.what = LyapunovStudy(),
                                           .transient = transient,
                                           .duration = duration,
                                           .values = run.values})
            .rows.at(0)[1];
    }

    // Doublings

    static double logistic(double r, double x) { return r * x * (1 - x); }
    static double sine(double r, double x) { return r * std::sin(pi * x); }

    /// Where the cycle that is stable at `r` has a slope of −1, by Newton's method and apart from the
    /// program.
    static double forkAbove(double (*map)(double, double), double r, int period) {
        constexpr double h = 1e-7;
        const auto after = [&](double rate, double from, int steps) {
            for (int i = 0; i < steps; ++i) {
                from = map(rate, from);
            }
            return from;
        };
        double x = after(r, 0.5, 1000 * period);
        const auto slopeOfCycle = [&](double rate) {
            double slope = 0;
            for (int i = 0; i < 8; ++i) {
                slope = (after(rate, x + h, period) - after(rate, x - h, period)) / (2 * h);
                x -= (after(rate, x, period) - x) / (slope - 1);
            }
            return slope;
        };
        for (int i = 0; i < 8; ++i) {
            const double slope = slopeOfCycle(r);
            r -= (slope + 1) * h / (slopeOfCycle(r + h) - slope);
        }
        return r;
    }

    static std::vector<double> forksAbove(double (*map)(double, double), int period,
                                          std::initializer_list<double> guesses) {
        std::vector<double> forks;
        for (const double guess : guesses) {
            forks.push_back(forkAbove(map, guess, period << forks.size()));
        }
        return forks;
    }

    static double gapRatio(const std::vector<double>& forks, std::size_t first) {
        return (forks.at(first + 1) - forks[first]) / (forks.at(first + 2) - forks[first + 1]);
    }

    /// How many lines the step's bifurcation diagram has at one value of its key.
    static int linesAt(const LessonReader& lesson, double value) {
        Study study = lesson.study();
        Variation& varied = std::get<SweepStudy>(study.what).vary.at(0);
        if (value < varied.from || value > varied.to) {
            return 0;
        }
        varied = {varied.key, value, value + 1e-9, 2};
        std::vector<double> heights;
        for (const auto& row : lesson.rowsOf(study)) {
            heights.push_back(row[1]);
        }
        std::ranges::sort(heights);
        int lines = 1;
        for (std::size_t i = 1; i < heights.size(); ++i) {
            lines += heights[i] - heights[i - 1] > 1e-4 ? 1 : 0;
        }
        return lines;
    }

    /// Whether the diagram has `lines` between the first two forks, and twice as many after each further one.
    static bool doublesAt(const LessonReader& lesson, const std::vector<double>& forks, int lines) {
        for (std::size_t i = 1; i < forks.size(); ++i, lines *= 2) {
            if (linesAt(lesson, (forks[i - 1] + forks[i]) / 2) != lines) {
                return false;
            }
        }
        return true;
    }

    static std::vector<double> doublingsByContinuation(const LessonReader& lesson) {
        Study study{.what = ContinuationStudy{.vary = sweepOf(lesson.study()).vary, .orbits = true},
                    .transient = 200,
                    .values = lesson.run().values};
        const FinishedStudy found(*lesson.run().system, study);
        const std::vector<std::string> kinds = found.job->textsOf(found.job->columns().size() - 1);
        std::vector<double> forks;
        for (const auto& row : found.rows) {
            if (!std::isnan(row.back()) && kinds.at(static_cast<std::size_t>(row.back())) == "doubling") {
                forks.push_back(row[1]);
            }
        }
        std::ranges::sort(forks);
        return forks;
    }

    // Sections

    /// The share of a section's orbits that are chaotic, each judged by its exponent.
    static double chaoticShare(const LessonReader& lesson, Study study, double duration) {
        std::get<SectionStudy>(study.what).columns = {"theta2", "p2", "omega1", "omega2"};
        study.duration = duration / 10;
        std::set<double> orbits;
        double chaotic = 0;
        for (const auto& row : lesson.rowsOf(study)) {
            if (orbits.insert(row[0]).second) {
                Run run = lesson.run();
                run.values.set("theta1", 0);
                run.values.set("theta2", row[2]);
                run.values.set("omega1", row[4]);
                run.values.set("omega2", row[5]);
                chaotic += exponentOf(run, duration) * duration > std::log(1000) ? 1 : 0;
            }
        }
        return chaotic / static_cast<double>(orbits.size());
    }

    /// How near a section comes to a point.
    static double distanceOf(const Rows& section, double angle, double momentum) {
        double least = infinity;
        for (const auto& row : section) {
            least = std::min(least, std::hypot(row[2] - angle, row[3] - momentum));
        }
        return least;
    }

    /// Counts the boxes of two sizes that a section's dots are in: 1 for a curve, and up to 2 for an area.
    static double boxDimension(const Rows& section) {
        Range across, up;
        for (const auto& row : section) {
            across.include(row[2]);
            up.include(row[3]);
        }
        const auto boxes = [&](double count) {
            std::set<std::pair<double, double>> filled;
            for (const auto& row : section) {
                filled.emplace(std::floor(count * row[2] / across.length()),
                               std::floor(count * row[3] / up.length()));
            }
            return static_cast<double>(filled.size());
        };
        return std::log2(boxes(48) / boxes(12)) / 2;
    }

    static double spinRange(const LessonReader& lesson, std::size_t track) {
        const Trace spin = iterates(lesson, "p", track);
        return spin.most() - spin.least();
    }

private slots:
    void universality() {
        LessonReader l("universality");
        const auto fixedPoint = [&] { return 1 - 1 / l.value("r"); };
        const auto overshootRatio = [&](double time) {
            return (l.at(time + 1, "x") - fixedPoint()) / (l.at(time, "x") - fixedPoint());
        };
        VERIFY_NEAR(l.atPause("x"), fixedPoint(), 5e-4);
        STEP_STATES(l, l.at(1, "x") / (l.value("r") * l.value("x")) + l.value("x"), l.value("r"),
                    l.atPause("x"), 2 - l.value("r"), -overshootRatio(20));

        const std::vector<double> forks = forksAbove(logistic, 1, {2.9, 3.44, 3.54, 3.564, 3.5687, 3.56968});
        VERIFY_NEAR(forks[1], 1 + std::sqrt(6), 1e-7);
        VERIFY_NEAR(l.at(l.pause() - 2, "x"), l.atPause("x"), 1e-4);
        STEP_STATES(l, l.value("r"), fixedPoint(), overshootRatio(0), l.value("x"), l.atPause("x"),
                    l.at(l.pause() - 1, "x"), 2 - forks[0], forks[0]);

        const double end = forks[2] + (forks[2] - forks[1]) / (feigenbaum - 1);
        const Variation rates = sweepOf(l.study()).vary[0];
        QVERIFY(doublesAt(l, {forks[0], forks[1], forks[2]}, 2) && linesAt(l, end + 0.01) > 64);
        QVERIFY(gapRatio(forks, 0) > 4 && gapRatio(forks, 0) < 5);
        STEP_STATES(l, forks[0], forks[1], forks[2], end, std::lerp(end, rates.to, 0.3), rates.to, end);

        QVERIFY(doublesAt(l, {forks.begin() + 2, forks.end()}, 8));
        VERIFY_NEAR(gapRatio(forks, 3), feigenbaum, 1e-3);
        STEP_STATES(l, forks[2], forks[3], forks[4], gapRatio(forks, 2), forks[5], feigenbaum);

        const std::vector<double> arch = forksAbove(sine, 2, {0.83, 0.858, 0.864, 0.8652});
        VERIFY_NEAR(l.at(1, "x"), sine(l.value("r"), l.value("x")), 1e-12);
        QVERIFY(doublesAt(l, arch, 4));
        STEP_STATES(l, arch[0], arch[1], arch[2], gapRatio(arch, 0), gapRatio(arch, 1));

        const std::vector<double> flow = doublingsByContinuation(l);
        VERIFY_NEAR(flow.at(0), 2.832445, 1e-6);
        VERIFY_NEAR(flow.at(3), flow[2] + (flow[2] - flow[1]) / feigenbaum, 0.002);
        QVERIFY(doublesAt(l, {flow.begin(), flow.begin() + 4}, 2));
        STEP_STATES(l, flow[0], flow[1], flow[2], flow[3]);

        Probe window(l.companion());
        const double middle = window.at(42)["x"], high = window.at(43)["x"], low = window.at(44)["x"];
        constexpr int period = 3;
        VERIFY_NEAR(window.at(42 + period)["x"], middle, 1e-4);
        QVERIFY(exponentOf(l.run(), 2000, 10) > 0.3 && exponentOf(l.companion(), 2000, 10) < 0);
        STEP_STATES(l, l.value("r"), l.companion().values["r"], double(period), low, middle, high);

        const std::vector<double> inner = forksAbove(logistic, period, {3.84, 3.847, 3.849, 3.8493});
        VERIFY_NEAR(gapRatio(inner, 1), feigenbaum, 0.1);
        STEP_STATES(l, double(linesAt(l, inner[0] - 0.005)), double(linesAt(l, (inner[0] + inner[1]) / 2)),
                    double(linesAt(l, (inner[1] + inner[2]) / 2)));
        QVERIFY(l.isAtEnd());
    }

    void exponents() {
        LessonReader l("exponents");
        const auto factorPerStep = [&](double from, double to) {
            return std::pow(l.at(to, "separation") / l.at(from, "separation"), 1 / (to - from));
        };
        VERIFY_NEAR(factorPerStep(10, 20), factorPerStep(30, 40), 0.005);
        STEP_STATES(l, l.at(1, "x") / (l.value("r") * l.value("x")) + l.value("x"), l.value("r"),
                    l.value("spread"), 2 - l.value("r"), factorPerStep(20, 40), exponentOf(l.run(), 1000));

        QCOMPARE(l.value("spread"), 1e-9);
        const Trace gap = iterates(l, "separation"), x = iterates(l, "x");
        int dips = 0;
        for (std::size_t i = 0; i < 25; ++i) {
            const bool dip = gap.values[i + 1] < gap.values[i];
            QCOMPARE(dip, std::abs(x.values[i] - 0.5) < 0.125);
            dips += dip ? 1 : 0;
        }
        QVERIFY(dips > 2);
        VERIFY_NEAR(gap.firstAbove(0.3), 30, 2);
        STEP_STATES(l, l.value("r"), logistic(l.value("r"), 1e-9) / 1e-9, factorPerStep(0, 28),
                    exponentOf(l.run(), 20000), -std::log2(l.value("spread")));

        const Rows curve = l.rowsOf(std::get<Study>(panel(l, 1)));
        const auto nearest = [&](double r) {
            return std::ranges::min(curve, {}, [&](const auto& row) { return std::abs(row[0] - r); })[1];
        };
        const double window = 1 + std::sqrt(8);
        VERIFY_NEAR(nearest(1 + std::sqrt(6)), 0, 0.005);
        QVERIFY(nearest(window - 0.005) > 0.2 && nearest(window + 0.003) < -0.2);
        STEP_STATES(l, window,
                    std::ranges::find_if(curve, [](const auto& row) { return row[1] > 0.01; })->at(0));

        const double failed = l.gap({"x", "y", "z"}).firstAbove(1);
        QCOMPARE(l.value("spread"), 1e-6);
        VERIFY_NEAR(l.trace("separation").firstAbove(1), failed, 0.05);
        QVERIFY(l.gap({"x"}).firstAbove(10) < failed + 4);
        const double horizon = -std::log(l.value("spread")) / lorenzExponent;
        STEP_STATES(l, lorenzExponent, l.at(failed, "separation"), std::pow(l.value("spread"), -1.0 / 6),
                    horizon, failed);

        const Rows parting = l.rowsOf(l.study());
        QCOMPARE(parting.front()[0], 1e-12);
        QCOMPARE(parting.back()[0], 1e-2);
        for (const auto& row : parting) {
            VERIFY_NEAR(row[1], -std::log(row[0]) / lorenzExponent, 4);
        }
        const double perDecade = (parting.front()[1] - parting.back()[1]) / 10;
        VERIFY_NEAR(perDecade, std::numbers::ln10 / lorenzExponent, 0.15);
        STEP_STATES(l, lorenzExponent, std::pow(parting.back()[0] / parting.front()[0], 0.1),
                    std::numbers::ln10 / lorenzExponent);

        Rows spectrum = l.rowsOf(l.study());
        const double shrinking = -(l.value("sigma") + 1 + l.value("beta"));
        VERIFY_NEAR(spectrum[0][1] + spectrum[1][1] + spectrum[2][1], shrinking, 1e-3);
        STEP_STATES(l, spectrum[0][1], 100 * spectrum[1][1], shrinking, spectrum[2][1]);

        spectrum = l.rowsOf(l.study());
        QCOMPARE(spectrum.size(), 4U);
        QVERIFY(spectrum[0][1] > 1 && std::abs(spectrum[1][1]) < 0.02 && std::abs(spectrum[2][1]) < 0.02);
        VERIFY_NEAR(spectrum[3][1], -spectrum[0][1], 0.02);
        STEP_STATES(l, 100 * (spectrum[0][1] + spectrum[1][1] + spectrum[2][1] + spectrum[3][1]));
        QVERIFY(l.isAtEnd());
    }

    void sections() {
        LessonReader l("sections");
        VERIFY_NEAR(boxDimension(l.rowsOf(l.study())), 1, 0.15);
        QCOMPARE(l.value("theta2"), l.value("theta1"));
        STEP_STATES(l, l.degrees("theta1"));

        QCOMPARE(chaoticShare(l, l.study(), 100), 0.0);
        VERIFY_NEAR(l.at(0, "energy"), sectionOf(l.study()).energy.value(), 1e-3);
        STEP_STATES(l, double(sectionOf(l.study()).orbits), sectionOf(l.study()).energy.value());

        const Rows sea = l.rowsOf(l.study());
        QVERIFY(boxDimension(sea) > 1.4);
        QVERIFY(l.at(0, "energy") < 2 * l.value("m2") * l.value("g") * l.value("l2"));
        STEP_STATES(l, l.degrees("theta1"), l.degrees("theta2"), l.at(0, "energy"));

        const double period = l.trace("theta1").period();
        QVERIFY(distanceOf(sea, l.value("theta2"), l.at(0, "p2")) > 1);
        VERIFY_NEAR(l.at(4 * period, "omega2"), l.value("omega2"), 1e-3);
        VERIFY_NEAR(l.at(0, "energy"), sectionOf(l.study()).energy.value(), 1e-5);
        const double mixed = chaoticShare(l, l.study(), 150);
        QVERIFY(mixed > 0 && mixed < 0.7);
        STEP_STATES(l, l.at(0, "energy"), period);

        std::vector<double> energies, shares;
        for (const double duration : {100, 100, 60, 12}) {
            const auto& study = std::get<Study>(panel(l, energies.size()));
            energies.push_back(sectionOf(study).energy.value());
            shares.push_back(chaoticShare(l, study, duration));
        }
        QVERIFY(shares[0] < shares[1] && shares[1] < shares[2] && shares[2] > 0.8 && shares[3] < 0.5);
        STEP_STATES(l, energies[0], energies[1], energies[2], energies[3],
                    energies[std::ranges::max_element(shares) - shares.begin()], l.at(0, "energy"));

        QVERIFY(exponentOf(l.run(), l.pause()) > 0.05 && spinRange(l, 0) < 2 * pi);
        for (const std::size_t wall : {2U, 3U}) {
            QVERIFY(exponentOf(l.run(wall), l.pause()) < 0.01 && spinRange(l, wall) < 1);
            std::set<int> sectors;
            for (const double angle : iterates(l, "theta", wall).values) {
                sectors.insert(qRound(10 * std::remainder(angle, 2 * pi)));
            }
            QCOMPARE(sectors.size(), 63U);
        }
        QVERIFY(l.value("K") < lastTorus);
        STEP_STATES(l, l.value("K"), l.degrees("theta"));

        QVERIFY(exponentOf(l.run(1), l.pause()) < 0.01 && spinRange(l, 1) < pi);
        QVERIFY(exponentOf(l.run(2), l.pause()) > 0.05 && exponentOf(l.run(3), l.pause()) > 0.05);
        QVERIFY(std::max({spinRange(l, 0), spinRange(l, 2), spinRange(l, 3)}) > 3 * pi);
        STEP_STATES(l, l.value("K"), lastTorus);
        QVERIFY(l.isAtEnd());
    }

    void strangeAttractors() {
        LessonReader l("strange-attractors");
        const auto latePeaks = [&](std::size_t track) {
            const std::vector<double> peaks = l.trace("x", track, 4000).peaks();
            return Trace{.values = {peaks.begin() + 10, peaks.end()}};
        };
        VERIFY_NEAR(latePeaks(0).most(), latePeaks(1).most(), 0.3);
        VERIFY_NEAR(latePeaks(0).least(), latePeaks(1).least(), 1);
        QVERIFY(l.gap({"x", "y", "z"}).least() > 1 && exponentOf(l.run(), 1000) > 0.04);
        STEP_STATES(l);

        Rows peaks = l.rowsOf(l.study());
        std::ranges::sort(peaks, {}, [](const auto& row) { return row[1]; });
        const double top = std::ranges::max(peaks, {}, [](const auto& row) { return row[2]; })[1];
        for (std::size_t i = 1; i < peaks.size(); ++i) {
            QVERIFY((peaks[i][2] - peaks[i - 1][2]) * (peaks[i][1] <= top ? 1 : -1) > -0.02);
        }
        STEP_STATES(l, top);

        const auto lengthAt = [&](double time) {
            Probe line(l.run());
            line.at(time);
            double length = 0;
            for (std::size_t i = 1; i < static_cast<std::size_t>(l.value("copies")); ++i) {
                length += std::hypot(line.ofCopy(i, "x") - line.ofCopy(i - 1, "x"),
                                     line.ofCopy(i, "y") - line.ofCopy(i - 1, "y"));
            }
            return length;
        };
        STEP_STATES(l, l.at(1, "x") + l.value("a") * std::pow(l.value("x"), 2) - l.value("y"),
                    l.value("copies"), l.pause(), lengthAt(l.pause()) / lengthAt(0));

        constexpr double steps = 10;
        const Rows rates = l.rowsOf({.what = LyapunovStudy(), .duration = 2000, .values = l.run().values});
        const double areaRate = rates[0][1] + rates[1][1];
        STEP_STATES(l, std::exp(areaRate), steps, 1e6 * std::pow(l.value("b"), steps));

        // Across the layers, both close-ups have their two widest gaps in the same places.
        QCOMPARE(l.step().start, 1e6);
        const auto gapsIn = [&, a = l.value("a"), b = l.value("b")](std::size_t index) {
            const FigureSpec& figure = std::get<ChartSpec>(panel(l, index)).figure;
            const Range across = figure.axes[0].range.value(), up = figure.axes[1].range.value();
            const double middle = (across.low + across.high) / 2, half = (across.high - across.low) / 10;
            std::vector<double> heights;
            Point p{l.value("x"), l.value("y")};
            for (int i = 0, last = qRound(l.pause()); i < last; ++i) {
                p = {1 - a * p.x * p.x + p.y, b * p.x};
                if (i > 100 && std::abs(p.x - middle) < half && p.y > up.low && p.y < up.high) {
                    heights.push_back(p.y + 0.156 * (p.x - middle));
                }
            }
            std::ranges::sort(heights);
            const double depth = heights.back() - heights.front();
            std::vector<double> gaps;
            for (std::size_t i = 1; i < heights.size(); ++i) {
                if (heights[i] - heights[i - 1] > 0.2 * depth) {
                    gaps.push_back((heights[i] - heights.front()) / depth);
                }
            }
            return gaps;
        };
        const std::vector<double> closer = gapsIn(1), closest = gapsIn(2);
        QVERIFY(closer.size() == 2 && closest.size() == 2);
        VERIFY_NEAR(closest[0], closer[0], 0.05);
        VERIFY_NEAR(closest[1], closer[1], 0.05);
        STEP_STATES(l);

        const double dimension = l.rowsOf(l.study()).at(4)[1];
        STEP_STATES(l, std::floor(dimension), std::ceil(dimension), dimension);

        const Rows spectrum = l.rowsOf(l.study());
        const double stretch = spectrum[0][1], squeeze = -spectrum[2][1];
        const auto unshrunk = [](const Rows& rows) {
            return double(std::ranges::count_if(rows, [](const auto& row) { return row[1] > -0.01; }));
        };
        STEP_STATES(l, unshrunk(rates), henonStretch, henonSqueeze, 1 + henonStretch / henonSqueeze, stretch,
                    100 * spectrum[1][1], -squeeze, unshrunk(spectrum), stretch, squeeze,
                    2 + stretch / squeeze);
        QVERIFY(l.isAtEnd());
    }
};

CHAOSLAB_SUITE(LessonChaosFactsTest)

} // namespace chaoslab::test

#include "lesson_chaos_facts_test.moc"
