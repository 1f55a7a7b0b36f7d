#pragma once

#include "core/io/sources.hpp"
#include "core/run/lesson.hpp"
#include "tests/support/finished_study.hpp"

#include <QRegularExpression>

namespace chaoslab::test {

/// A channel from the start of a step to its pause.
struct Trace {
    std::vector<double> times, values;

    [[nodiscard]] double most() const { return largestOf(values); }
    [[nodiscard]] double least() const { return smallestOf(values); }
    [[nodiscard]] double last() const { return values.back(); }

    [[nodiscard]] double firstAbove(double level) const {
        const auto found = std::ranges::find_if(values, [&](double value) { return value > level; });
        return found == values.end() ? infinity : times[found - values.begin()];
    }

    /// With a `sign` of −1, the troughs.
    [[nodiscard]] std::vector<double> peaks(double sign = 1) const {
        std::vector<double> found;
        for (std::size_t i = 1; i + 1 < values.size(); ++i) {
            if (sign * values[i] > sign * values[i - 1] && sign * values[i] >= sign * values[i + 1]) {
                found.push_back(values[i]);
            }
        }
        return found;
    }

    [[nodiscard]] std::vector<double> zeros() const {
        std::vector<double> found;
        for (std::size_t i = 1; i < values.size(); ++i) {
            if (values[i - 1] * values[i] < 0) {
                found.push_back(
                    std::lerp(times[i - 1], times[i], values[i - 1] / (values[i - 1] - values[i])));
            }
        }
        return found;
    }

    [[nodiscard]] double period() const {
        const std::vector<double> at = zeros();
        const std::size_t cycles = (at.size() - 1) / 2;
        return (at[2 * cycles] - at[0]) / static_cast<double>(cycles);
    }
};

/// Goes through a built-in lesson step by step, and holds each number in its words against a computed one.
class LessonReader {
public:
    explicit LessonReader(const QString& id) : scenario_(loadSource("lessons/" + id)) {}

    [[nodiscard]] bool isAtEnd() const { return index_ == scenario_.lesson->steps.size(); }
    [[nodiscard]] const LessonStep& step() const { return scenario_.lesson->steps.at(index_); }
    [[nodiscard]] double pause() const { return step().pause.value(); }

    /// Track 1 is the first ghost.
    [[nodiscard]] Run run(std::size_t track = 0) const {
        return withSetUp({}, *step().setUp).runs().at(track);
    }
    [[nodiscard]] Run companion() const { return withSetUp({}, *step().setUp).companion().run; }
    [[nodiscard]] double value(const char* key, std::size_t track = 0) const {
        return run(track).values[key];
    }
    [[nodiscard]] double degrees(const char* key) const { return value(key) / fromDegrees(1); }

    [[nodiscard]] double at(double time, const char* channel, std::size_t track = 0) const {
        return Probe(run(track)).at(time)[channel];
    }
    [[nodiscard]] double atPause(const char* channel, std::size_t track = 0) const {
        return at(pause(), channel, track);
    }

    [[nodiscard]] Trace trace(const char* channel, std::size_t track = 0, int samples = 1000) const {
        Trace trace;
        Probe probe(run(track));
        for (int i = 0; i <= samples; ++i) {
            trace.times.push_back(std::lerp(step().start, pause(), i / double(samples)));
            trace.values.push_back(probe.at(trace.times.back())[channel]);
        }
        return trace;
    }

    /// How far the ghost is from the main run, in these channels together.
    [[nodiscard]] Trace gap(std::initializer_list<const char*> channels) const {
        Trace gap;
        for (const char* channel : channels) {
            const Trace main = trace(channel), ghost = trace(channel, 1);
            gap.times = main.times;
            gap.values.resize(main.values.size());
            for (std::size_t i = 0; i < main.values.size(); ++i) {
                gap.values[i] = std::hypot(gap.values[i], main.values[i] - ghost.values[i]);
            }
        }
        return gap;
    }

    [[nodiscard]] const Study& study() const { return step().setUp->studies.at(0); }
    [[nodiscard]] std::vector<std::vector<double>> rowsOf(const Study& study) const {
        return FinishedStudy(*run().system, study).rows;
    }

    /// Turns to the next step. Returns what is wrong, unless the numbers in this one's text, question and
    /// answer are, in order and to the digits given, exactly these. A power or a subscript is no number.
    QString checkAndTurn(const std::vector<double>& computed) {
        static const QRegularExpression numeral(
            QStringLiteral(R"((?<![√\d.^_])(?<![_^]\{)−?\d+(?:\.(\d+))?)"));
        const QString words =
            QString::fromStdString(step().text + ' ' + step().question + ' ' + step().answer);
        QStringList faults;
        std::size_t count = 0;
        for (const QRegularExpressionMatch& match : numeral.globalMatch(words)) {
            const double stated = match.captured().replace(u'−', u'-').toDouble();
            const double halfADigit = 0.5 * std::pow(10.0, -double(match.capturedLength(1)));
            const double actual = count < computed.size() ? computed[count] : missing;
            if (++count; !(std::abs(stated - actual) <= halfADigit)) {
                faults.append(
                    QString("number %1 is %2, not %3").arg(count).arg(actual).arg(match.captured()));
            }
        }
        if (count != computed.size()) {
            faults.append(QString("it has %1 numbers, not %2").arg(count).arg(computed.size()));
        }
        ++index_;
        return faults.isEmpty() ? QString() : QString("step %1: %2").arg(index_).arg(faults.join("; "));
    }

private:
    Scenario scenario_;
    std::size_t index_ = 0;
};

} // namespace chaoslab::test

#define STEP_STATES(lesson, ...)                                                                             \
    do {                                                                                                     \
        if (const QString faults = (lesson).checkAndTurn({__VA_ARGS__}); !faults.isEmpty()) {                \
            QTest::qFail(qPrintable(faults), __FILE__, __LINE__);                                            \
        }                                                                                                    \
    } while (false)
