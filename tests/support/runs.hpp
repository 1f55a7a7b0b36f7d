#pragma once

#include "core/run/scenario.hpp"
#include "core/run/simulation.hpp"

#include <QStringList>

namespace chaoslab::test {

/// A system or preset with settings such as "theta1=30deg".
Scenario scenarioOf(const QString& source, const QStringList& settings = {});

/// Fails the test if a channel's `value` is NaN, which QCOMPARE would take as equal to any other NaN.
double requireNumber(double value, std::string_view channel);

/// Reads a run's channels by name, moving forward in time. Reading one that has no value fails the test.
class Probe {
public:
    explicit Probe(const Run& run);
    explicit Probe(const QString& source, const QStringList& settings = {})
        : Probe(scenarioOf(source, settings).run) {}

    Probe& at(double time);
    double operator[](std::string_view channel) const { return ofCopy(0, channel); }
    [[nodiscard]] double ofCopy(std::size_t copy, std::string_view channel) const;
    [[nodiscard]] bool isMissing(std::string_view channel) const;

    /// Every channel of every copy, with or without a value.
    [[nodiscard]] const std::vector<double>& channels() const { return rows_; }

    /// The bits of every channel of copy 0 but the separation, to compare runs exactly.
    [[nodiscard]] QByteArray bits() const;

private:
    Simulation simulation_;
    std::vector<double> rows_;
};

/// The largest difference between a run and a table under tests/data whose columns are t and channels.
double largestDeviation(const Run& run, const QString& referenceFile);

} // namespace chaoslab::test
