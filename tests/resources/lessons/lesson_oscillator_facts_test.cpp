#include "tests/resources/lessons/lesson_reader.hpp"

// Every number in the lessons on oscillators and their bifurcations, in the order in which each step states
// them.

namespace chaoslab::test {

class LessonOscillatorFactsTest : public QObject {
    Q_OBJECT

    using Row = std::vector<double>;
    using Rows = std::vector<Row>;

    /// The column `point` of a continuation.
    enum class Mark : std::uint8_t { None, Fold, Branch, Hopf };

    /// Kapitza's pendulum at Ω = 10√(g/l) is stable upright between these a/l, by Mathieu's equation.
    static constexpr double leastShake = 0.1420381668, mostShake = 0.4707742453;
    /// Van der Pol's cycle at μ = 1, from Hairer.
    static constexpr double cyclePeriod = 6.663286859323, cycleAmplitude = 2.008619860875;

    static double ownFrequency(const LessonReader& l) { return std::sqrt(l.value("g") / l.value("l")); }
    static double smallPeriod(const LessonReader& l) { return 2 * pi / ownFrequency(l); }

    /// The elliptic integral K(sin(amplitude/2)), by the arithmetic-geometric mean.
    static double ellipticK(double amplitude) {
        double a = 1, b = std::cos(amplitude / 2);
        for (int i = 0; i < 10; ++i) {
            b = std::sqrt(std::exchange(a, (a + b) / 2) * b);
        }
        return pi / (2 * a);
    }
    static double exactPeriod(const LessonReader& l, double amplitude) {
        return 4 * ellipticK(amplitude) / ownFrequency(l);
    }

    static Trace traceOf(const Run& run, const char* channel, double from, double to) {
        Trace trace;
        Probe probe(run);
        for (int i = 0; i <= 1000; ++i) {
            trace.times.push_back(std::lerp(from, to, i / 1000.0));
            trace.values.push_back(probe.at(trace.times.back())[channel]);
        }
        return trace;
    }
    static Trace ending(const LessonReader& l, const char* channel, double time, std::size_t track = 0) {
        return traceOf(l.run(track), channel, l.pause() - time, l.pause());
    }
    static double amplitudeOf(const Trace& trace) { return (trace.most() - trace.least()) / 2; }
    static double reachOf(const Trace& trace) { return largerError(trace.most(), -trace.least()); }

    static Run changed(Run run, const Values& changes) {
        run.values = run.values.with(changes);
        return run;
    }
    static double editTime(const LessonReader& l, std::size_t edit) { return l.run().edits.at(edit).time; }
    static double edited(const LessonReader& l, std::size_t edit, const char* key) {
        return std::get<Values>(l.run().edits.at(edit).action)[key];
    }

    template <class Condition>
    static Rows where(const Rows& rows, Condition condition) {
        Rows found;
        std::ranges::copy_if(rows, std::back_inserter(found), condition);
        return found;
    }
    static Row nearest(const Rows& rows, std::size_t column, double value) {
        return std::ranges::min(rows, {}, [&](const Row& row) { return std::abs(row[column] - value); });
    }
    static Row highest(const Rows& rows) {
        return std::ranges::max(rows, {}, [](const Row& row) { return row.back(); });
    }

    /// The points of a portrait's separatrices, whose kind is the second.
    static Rows separatrices(const LessonReader& l) {
        return where(l.rowsOf(l.study()), [](const Row& row) { return row[1] == 1; });
    }

    static Rows pointsOf(const Rows& branches, Mark kind) {
        return where(branches, [&](const Row& row) { return row.back() == static_cast<int>(kind); });
    }
    static bool isStable(const Row& row) { return row[row.size() - 2] == 1; }

    /// The frequency that a sweep has just reached after its largest step in amplitude.
    static double jumpOf(const Rows& sweep) {
        double largest = 0, frequency = missing;
        for (std::size_t i = 1; i < sweep.size(); ++i) {
            const double step = std::abs(sweep[i][2] - sweep[i - 1][2]);
            if (step > largest) {
                largest = step;
                frequency = sweep[i][1];
            }
        }
        return largest > 0.4 ? frequency : missing;
    }
    static double linearResponse(const LessonReader& l, double omega) {
        return l.value("gamma") / std::hypot(l.value("alpha") - omega * omega, l.value("delta") * omega);
    }

private slots:
    void swings() {
        LessonReader l("swings");
        const double small = smallPeriod(l), low = l.degrees("theta"), atLow = l.trace("theta").period();
        const Run heavy = l.companion();
        VERIFY_NEAR(atLow, exactPeriod(l, l.value("theta")), 1e-5);
        VERIFY_NEAR(Probe(heavy).at(l.pause())["theta"], l.atPause("theta"), 1e-9);
        STEP_STATES(l, l.value("l"), low, l.value("m"), heavy.values["m"], atLow,
                    heavy.values["m"] / l.value("m"));

        VERIFY_NEAR(l.trace("theta").period() / l.trace("theta", 1).period(), 2, 1e-4);
        QCOMPARE(l.value("theta", 1), -l.value("theta"));
        STEP_STATES(l, l.value("l"), l.value("l", 1), l.trace("theta", 1).period(), l.trace("theta").period(),
                    small * ownFrequency(l) / pi);

        VERIFY_NEAR(l.trace("theta_dot").most() / l.trace("theta_dot", 1).most(), 2, 0.01);
        STEP_STATES(l, l.degrees("theta"), toDegrees(l.value("theta", 1)), l.trace("theta").period(),
                    l.trace("theta", 1).period());

        const double level = l.degrees("theta"), atLevel = l.trace("theta").period();
        const Trace model = traceOf(l.companion(), "theta", 0, l.pause());
        VERIFY_NEAR(atLevel / small, 1.1803405990, 1e-5);
        VERIFY_NEAR(l.pause() / atLevel, 3, 0.01);
        VERIFY_NEAR(model.last() / l.atPause("theta"), -1, 0.05);
        STEP_STATES(l, model.period(), level, atLevel, 100 * (atLevel / model.period() - 1));

        const double high = l.degrees("theta"), atHigh = l.trace("theta").period();
        VERIFY_NEAR(atHigh / small, 2.4393627197, 1e-5);
        VERIFY_NEAR(Probe(l.companion()).at(small / 6)["theta"] / l.value("theta"), 0.5, 1e-6);
        QVERIFY(l.at(atHigh / 6, "theta") / l.value("theta") > 0.6);
        STEP_STATES(l, high, atHigh, atHigh / small);

        Rows periods = l.rowsOf(l.study());
        for (const Row& row : periods) {
            VERIFY_NEAR(row[1], exactPeriod(l, row[0]), 1e-4);
        }
        const Row top = periods.back();
        STEP_STATES(l, toDegrees(top[0]), atLow, low, atLevel, level, atHigh, high, top[1], toDegrees(top[0]),
                    top[1] * ownFrequency(l) / ellipticK(top[0]));

        periods = l.rowsOf(l.study());
        const Row limit = nearest(periods, 1, 1.01 * small);
        STEP_STATES(l, 100 * (limit[1] / small - 1), toDegrees(limit[0]), periods.front()[1] / small,
                    limit[0] * limit[0] / (limit[1] / small - 1));

        Probe fan(l.run());
        fan.at(small / 4);
        QVERIFY(std::abs(fan.ofCopy(0, "theta")) < 0.001 && fan.ofCopy(11, "theta") > 0.2);
        STEP_STATES(l, l.value("copies"));
        QVERIFY(l.isAtEnd());
    }

    void phasePortraits() {
        LessonReader l("phase-portraits");
        const double own = ownFrequency(l), period = l.trace("theta").period();
        VERIFY_NEAR(l.at(period, "theta"), l.value("theta"), 1e-6);
        QVERIFY(l.at(period / 4, "theta_dot") < 0 && l.pause() > period);
        STEP_STATES(l, l.degrees("theta"), period);

        for (std::size_t track = 0; track < 3; ++track) {
            VERIFY_NEAR(ending(l, "theta", 2.5, track).most(), l.value("theta", track), 1e-4);
        }
        STEP_STATES(l, toDegrees(l.value("theta", 2)), toDegrees(l.value("theta", 1)), l.degrees("theta"));

        for (const double side : {-1.0, 1.0}) {
            Probe arriving(changed(
                l.run(), {{"theta", pi + side * 0.4}, {"theta_dot", -side * 2 * own * std::sin(0.2)}}));
            VERIFY_NEAR(arriving.at(3)["theta"], pi, 1e-4);
        }
        const Rows cross = separatrices(l);
        QVERIFY(!cross.empty());
        for (const Row& row : cross) {
            VERIFY_NEAR(std::abs(row[3]), 2 * own * std::abs(std::cos(row[2] / 2)), 0.02);
        }
        QVERIFY(l.atPause("theta") < fromDegrees(160));
        const double saddle = nearest(cross, 3, 0)[2];
        STEP_STATES(l, toDegrees(saddle), toDegrees(pi - l.value("theta")));

        const double parting = highest(separatrices(l))[3];
        QVERIFY(l.atPause("theta") > 4 * pi);
        VERIFY_NEAR(l.trace("theta_dot").least(),
                    std::sqrt(std::pow(l.value("theta_dot"), 2) - 4 * own * own), 1e-3);
        STEP_STATES(l, l.degrees("theta_dot"), toDegrees(l.trace("theta_dot").least()));

        QVERIFY(l.trace("theta").least() < -2 && l.trace("theta_dot", 1).least() > 0);
        QVERIFY(l.atPause("theta", 1) > 3 * pi);
        STEP_STATES(
            l, parting / own, toDegrees(2 * own), l.degrees("theta_dot"), toDegrees(l.value("theta_dot", 1)),
            100 * (l.value("theta_dot", 1) / l.value("theta_dot") - 1), toDegrees(l.trace("theta").most()));

        const Row peaks = l.trace("theta").peaks();
        QVERIFY(peaks.size() >= 4 && std::ranges::is_sorted(peaks, std::greater()));
        QVERIFY(l.atPause("heat") > 0.99 * l.at(0, "energy"));
        STEP_STATES(l, l.value("b"), l.degrees("theta"));

        const double critical = 2 * own;
        const auto overshoots = [&](double damping) {
            return traceOf(changed(l.run(), {{"b", damping}}), "theta", 0, l.pause()).least() < 0;
        };
        QVERIFY(!overshoots(l.value("b")) && !overshoots(critical) && overshoots(0.97 * critical));
        QVERIFY(l.atPause("theta") < 0.01);
        STEP_STATES(l, l.value("b"), l.degrees("theta"), critical / own, critical);

        VERIFY_NEAR(l.at(60, "theta"), 4 * pi, 0.01);
        STEP_STATES(l);
        QVERIFY(l.isAtEnd());
    }

    void upsideDown() {
        LessonReader l("upside-down");
        const auto hanging = [&] { return l.value("l") + l.value("m") * l.value("g") / l.value("k"); };
        const auto bounces = [&] {
            return std::sqrt(l.value("k") / l.value("m") * hanging() / l.value("g"));
        };
        VERIFY_NEAR(bounces(), 3, 1e-6);
        STEP_STATES(l, l.value("r") - hanging(), l.degrees("theta"), bounces(),
                    toDegrees(reachOf(traceOf(l.run(), "theta", 0, 100))));

        VERIFY_NEAR(bounces(), 2, 1e-6);
        QVERIFY(amplitudeOf(ending(l, "r", 0.8)) < 0.3 * amplitudeOf(l.trace("r")));
        STEP_STATES(l, l.value("r") - hanging(), l.degrees("theta"), bounces(),
                    toDegrees(l.trace("theta").most()));

        const Rows swings = l.rowsOf(l.study());
        const double own = ownFrequency(l);
        const Rows grown = where(swings, [&](const Row& row) { return row[1] > l.value("theta"); });
        QVERIFY(swings.front()[0] < own / 2 && nearest(swings, 0, 2 * own)[1] > 0.5);
        QVERIFY(grown.front()[0] > 1.85 * own && grown.back()[0] < 2.15 * own);
        QVERIFY(l.trace("theta").most() > 0.5);
        STEP_STATES(l, 100 * l.value("a"), smallPeriod(l), l.degrees("theta"), 2 * pi / highest(swings)[0]);

        const double rhythm = l.value("Omega"), gentle = l.value("a");
        STEP_STATES(l, l.value("l"), toDegrees(l.at(0, "lean")), rhythm / (2 * pi), 100 * gentle,
                    l.trace("lean").firstAbove(pi / 2));

        QCOMPARE(l.value("Omega"), rhythm);
        QVERIFY(l.trace("lean").zeros().size() >= 4);
        QVERIFY(reachOf(traceOf(l.run(), "lean", 0, 100)) < fromDegrees(11));
        STEP_STATES(l, toDegrees(l.at(0, "lean")), 100 * l.value("a"));

        const Rows leans = l.rowsOf(l.study());
        const Rows upright = where(leans, [](const Row& row) { return row[1] < 0.1; });
        VERIFY_NEAR(l.value("Omega"), 10 * own, 1e-9);
        VERIFY_NEAR(upright.front()[0], leastShake, 0.005);
        VERIFY_NEAR(upright.back()[0], mostShake, 0.005);
        VERIFY_NEAR(traceOf(changed(l.run(), {{"a", mostShake}}), "lean", 0, 5).period() * rhythm / (2 * pi),
                    2, 0.02);
        const double flutter = nearest(leans, 0, 0.49)[1];
        QVERIFY(flutter > 0.3 && flutter < pi / 2 && reachOf(l.trace("lean")) > 2);
        STEP_STATES(l, 100 * leans.back()[0], 100 * l.value("a"), 100 * leastShake, 100 * mostShake);

        const Rows standing = where(l.rowsOf(l.study()), [](const Row& row) { return row[2] < 0.5; });
        const double topSpeed = std::sqrt(2 * l.value("g") * l.value("l"));
        const auto edgeAt = [&](double frequency) {
            const double column = nearest(standing, 0, frequency)[0];
            return nearest(where(standing, [&](const Row& row) { return row[0] == column; }), 1, 0)[1];
        };
        for (const double frequency : {19.0, 31.0, 46.0, 61.0}) {
            VERIFY_NEAR(edgeAt(frequency), topSpeed / frequency, 0.012);
        }
        QCOMPARE(l.value("a"), gentle);
        VERIFY_NEAR(l.value("Omega") / rhythm, 2, 1e-3);
        QVERIFY(reachOf(l.trace("lean")) < 0.1);
        STEP_STATES(l, 100 * gentle, l.value("Omega") / (2 * pi), 100 * topSpeed / l.value("Omega"),
                    std::pow(leastShake * rhythm, 2) / (l.value("g") * l.value("l")));
        QVERIFY(l.isAtEnd());
    }

    void limitCycles() {
        LessonReader l("limit-cycles");
        const double kicked = ending(l, "theta", 2.5).most();
        VERIFY_NEAR(editTime(l, 0) / exactPeriod(l, l.value("theta")), 2.25, 0.01);
        VERIFY_NEAR(traceOf(l.run(), "theta", 100, 103).most(), kicked, 1e-4);
        STEP_STATES(l, l.degrees("theta"), toDegrees(kicked));

        // At x = 0 the acceleration is μ·x′ times the constant in the bracket.
        const double moment = 1e-6;
        const double gained = Probe(changed(l.run(), {{"x", 0}, {"x_dot", 1}})).at(moment)["x_dot"] - 1;
        const double mild = l.value("mu");
        Trace settled = ending(l, "x", 14);
        VERIFY_NEAR(settled.most(), cycleAmplitude, 1e-3);
        VERIFY_NEAR(settled.period(), cyclePeriod, 1e-3);
        STEP_STATES(l, gained / moment / mild, mild, l.value("x"), settled.most(), settled.period());

        VERIFY_NEAR(ending(l, "x", 7, 1).most(), cycleAmplitude, 1e-3);
        STEP_STATES(l, l.value("x"), l.value("x", 1), ending(l, "x", 7).most());

        const auto lag = [&](double from) {
            const double twin = traceOf(l.run(1), "x", from, from + cyclePeriod).zeros().at(0);
            return traceOf(l.run(), "x", twin, twin + cyclePeriod).zeros().at(0) - twin;
        };
        VERIFY_NEAR(editTime(l, 0) / cyclePeriod, 2, 0.01);
        QVERIFY(l.trace("x").most() > 2.5 && l.trace("x", 1).most() < 2.01);
        VERIFY_NEAR(lag(30), lag(100), 1e-3);
        VERIFY_NEAR(l.at(30 + lag(30), "x"), l.at(30, "x", 1), 1e-3);
        STEP_STATES(l, ending(l, "x", 7).most(), lag(30));

        settled = ending(l, "x", 30);
        Probe creeping(l.run());
        double time = 0;
        while (time < l.pause() && creeping.at(time)["x_dot"] > -1) {
            time += 0.01;
        }
        QVERIFY(time > 0.8 * settled.period() / 2);
        STEP_STATES(l, mild, l.value("mu"), settled.most(), cyclePeriod, settled.period(), creeping["x"]);

        const Trace early = traceOf(l.run(), "separation", 10, 20), late = ending(l, "separation", 10);
        VERIFY_NEAR(late.most() / early.most(), 1, 0.02);
        VERIFY_NEAR(late.least() / early.least(), 1, 0.02);
        QVERIFY(late.most() > 10 * late.least());
        STEP_STATES(l, l.value("copies"), l.value("spread"));

        QVERIFY(ending(l, "separation", 20).least() > 30 * l.at(0, "separation"));
        QVERIFY(l.trace("z").most() > 10);
        STEP_STATES(l, l.value("copies"), l.value("spread"));
        QVERIFY(l.isAtEnd());
    }

    void resonance() {
        LessonReader l("resonance");
        const double steady = l.value("gamma") / l.value("alpha");
        VERIFY_NEAR(linearResponse(l, l.value("omega")) / steady, 10, 1e-9);
        const Trace force = ending(l, "force", 7), velocity = ending(l, "x_dot", 7);
        for (std::size_t i = 0; i < force.values.size(); ++i) {
            QVERIFY(force.values[i] * velocity.values[i] > -1e-4);
        }
        STEP_STATES(l, std::sqrt(l.value("alpha")), l.value("gamma"), steady, l.value("omega"),
                    ending(l, "x", 7).most());

        Rows curve = l.rowsOf(l.study());
        for (const Row& row : curve) {
            VERIFY_NEAR(row[1], linearResponse(l, row[0]), 1e-3);
        }
        VERIFY_NEAR(highest(curve)[0], std::sqrt(l.value("alpha")), 0.01);
        STEP_STATES(l, l.value("omega"), curve.front()[0], curve.back()[0],
                    nearest(curve, 0, l.value("omega"))[1]);

        const Values wideStart = l.run(1).values;
        QVERIFY(l.trace("x", 1).most() > 1 && l.gap({"x", "x_dot"}).last() < 0.01);
        STEP_STATES(l, l.value("omega"), amplitudeOf(ending(l, "x", 5)));

        curve = l.rowsOf(l.study());
        const double cliff = jumpOf(curve);
        QVERIFY(l.value("alpha") == 1 && l.value("beta") == 1 && cliff > 1.5);
        VERIFY_NEAR(highest(curve)[1], cliff, 0.011);
        STEP_STATES(l, highest(curve)[2], cliff);

        const double wide = amplitudeOf(ending(l, "x", 5, 1)), narrow = amplitudeOf(ending(l, "x", 5));
        QVERIFY(l.run(1).values == wideStart.with({{"beta", l.value("beta")}}));
        VERIFY_NEAR(amplitudeOf(traceOf(l.run(1), "x", 500, 505)), wide, 0.01);
        VERIFY_NEAR(amplitudeOf(traceOf(l.run(), "x", 500, 505)), narrow, 0.01);
        STEP_STATES(l, l.value("omega"), wide, narrow);

        // The drive is sin ωt, so each edit falls where both frequencies give it the same phase.
        for (std::size_t edit = 0; edit < 2; ++edit) {
            VERIFY_NEAR(
                std::remainder((edited(l, 0, "omega") - l.value("omega")) * editTime(l, edit), 2 * pi), 0,
                1e-3);
        }
        QVERIFY(edited(l, 0, "omega") > cliff);
        STEP_STATES(l, l.value("omega"), edited(l, 0, "omega"), edited(l, 1, "omega"),
                    amplitudeOf(traceOf(l.run(), "x", 0, editTime(l, 0))), amplitudeOf(ending(l, "x", 5)));

        curve = l.rowsOf(l.study());
        const Rows up = where(curve, [](const Row& row) { return row[0] > 0; });
        Rows down = where(curve, [](const Row& row) { return row[0] < 0; });
        std::ranges::sort(down, std::greater());
        VERIFY_NEAR(nearest(up, 1, 1.4)[2], wide, 0.01);
        VERIFY_NEAR(nearest(down, 1, 1.4)[2], narrow, 0.01);
        STEP_STATES(l, up.front()[1], up.back()[1], jumpOf(up), jumpOf(down));
        QVERIFY(l.isAtEnd());
    }

    void bifurcations() {
        LessonReader l("bifurcations");
        const double squeezed = edited(l, 0, "alpha"), bent = l.atPause("x");
        QVERIFY(std::abs(l.at(editTime(l, 0), "x")) < 0.05);
        VERIFY_NEAR(bent, std::sqrt(-squeezed), 0.01);
        STEP_STATES(l, l.value("alpha"), squeezed, bent, l.atPause("x", 1));

        Rows branches = l.rowsOf(l.study());
        for (const Row& row : pointsOf(branches, Mark::None)) {
            const bool isStraight = std::abs(row[2]) < 1e-6;
            VERIFY_NEAR(row[2] * row[2], isStraight ? 0 : -row[1], 1e-8);
            QVERIFY(std::abs(row[1]) < 1e-6 || isStable(row) == (!isStraight || row[1] > 0));
        }
        STEP_STATES(l, squeezed, bent, l.value("alpha"), l.atPause("x"),
                    pointsOf(branches, Mark::Branch).at(0)[1]);

        const std::size_t pushes = l.run().edits.size();
        const double push = edited(l, 0, "h"), held = edited(l, 2, "h"), snapped = edited(l, 3, "h");
        for (std::size_t edit = 0; edit < pushes; ++edit) {
            VERIFY_NEAR(edited(l, edit, "h"), push * static_cast<double>(edit + 1), 1e-12);
        }
        const double before = l.at(editTime(l, 3), "x");
        STEP_STATES(l, static_cast<double>(pushes), push, before - l.value("x"),
                    l.at(editTime(l, 4), "x") - before);

        const Row fold = nearest(pointsOf(l.rowsOf(l.study()), Mark::Fold), 1, snapped);
        VERIFY_NEAR(fold[1], 2 / std::sqrt(27), 1e-8);
        const Trace slide = l.trace("x");
        QVERIFY(slide.firstAbove(fold[2] + 0.2) - slide.firstAbove(fold[2] - 0.2) >
                0.7 * slide.firstAbove(1));
        STEP_STATES(l, held, snapped, fold[1]);

        const double howl = ending(l, "x", 7).most();
        QVERIFY(amplitudeOf(traceOf(l.run(), "x", editTime(l, 0) - 7, editTime(l, 0))) < 0.2 * l.value("x"));
        VERIFY_NEAR(howl, 2 * std::sqrt(edited(l, 0, "mu")), 0.01);
        STEP_STATES(l, l.value("mu"), edited(l, 0, "mu"), howl);

        const std::array kinds{Mark::Fold, Mark::Branch, Mark::Hopf};
        const std::array knobs{"a", "b", "c"};
        for (std::size_t i = 0; i < kinds.size(); ++i) {
            const Rows points =
                pointsOf(l.rowsOf(std::get<Study>(l.step().setUp->sheets.at(0).panels.at(i))), kinds.at(i));
            const char* knob = knobs.at(i);
            QCOMPARE(
                where(points,
                      [&](const Row& row) { return row[1] > l.value(knob) && row[1] < edited(l, 0, knob); })
                    .size(),
                1U);
            QCOMPARE(edited(l, 0, knob), edited(l, 0, "a"));
            QCOMPARE(edited(l, 1, knob), l.value(knob));
        }
        for (const char* channel : {"y", "z"}) {
            QVERIFY(l.trace(channel).most() > 0.5 && reachOf(ending(l, channel, 7)) < 0.02);
        }
        STEP_STATES(l, l.value("a"), l.value("b"), l.value("c"), edited(l, 0, "a"), l.value("x"),
                    l.atPause("x"));

        branches = l.rowsOf(l.study());
        const Rows hopf = pointsOf(branches, Mark::Hopf);
        QCOMPARE(hopf.size(), 2U);
        VERIFY_NEAR(hopf[0][1], 470.0 / 19, 1e-8);
        QVERIFY(
            where(branches, [&](const Row& row) { return row[1] > hopf[0][1] && isStable(row); }).empty());
        QVERIFY(Probe(changed(l.run(), {{"copies", 2}, {"spread", 1e-5}})).at(l.pause())["separation"] > 0.1);
        STEP_STATES(l, pointsOf(branches, Mark::Branch).at(0)[1], hopf[1][1], l.value("rho"));
        QVERIFY(l.isAtEnd());
    }
};

CHAOSLAB_SUITE(LessonOscillatorFactsTest)

} // namespace chaoslab::test

#include "lesson_oscillator_facts_test.moc"
