#pragma once

#include "core/run/settings.hpp"
#include "core/systems/typed/typed_system.hpp"
#include "tests/support/finished_study.hpp"

#include <complex>

namespace chaoslab::test {

/// A finished study of a system, a preset or typed equations, whose table is read by the names of its
/// columns.
class StructureTable {
public:
    static Scenario scenarioFrom(const QString& source, const Values& changes = {}) {
        const bool typed = source.contains('=');
        return withValues(typed ? Scenario::of(*typedSystem(source.toStdString())) : scenarioOf(source),
                          changes);
    }

    StructureTable(const QString& source, const Study& study, const Values& changes = {})
        : scenario(scenarioFrom(source, changes)), done(scenario, study) {}

    [[nodiscard]] std::size_t size() const { return done.rows.size(); }
    [[nodiscard]] double at(std::size_t row, std::string_view column) const {
        return done.rows.at(row).at(placeOf(column));
    }

    [[nodiscard]] QString word(std::size_t row, std::string_view column) const {
        const double cell = at(row, column);
        return std::isnan(cell)
                   ? QString()
                   : QString::fromStdString(done.job->textsOf(placeOf(column)).at(std::size_t(cell)));
    }

    [[nodiscard]] std::vector<std::size_t> rowsWith(std::string_view column, const QString& text) const {
        std::vector<std::size_t> rows;
        for (std::size_t row = 0; row < size(); ++row) {
            if (word(row, column) == text) {
                rows.push_back(row);
            }
        }
        return rows;
    }

    /// A column in the rows of one kind of bifurcation, the least first.
    [[nodiscard]] std::vector<double> atPoints(const QString& point, std::string_view column) const {
        std::vector<double> values;
        for (const std::size_t row : rowsWith("point", point)) {
            values.push_back(at(row, column));
        }
        std::ranges::sort(values);
        return values;
    }

    /// Counted from 1.
    [[nodiscard]] std::complex<double> eigenvalue(std::size_t row, int number) const {
        return {at(row, "re" + std::to_string(number)), at(row, "im" + std::to_string(number))};
    }

    [[nodiscard]] QString warnings() const {
        return QString::fromStdString(done.job->failure() + joined(done.job->warnings(), "\n"));
    }

    [[nodiscard]] QString findings() const {
        QString text;
        for (const Readout& finding : done.job->plot().findings) {
            text += QString::fromStdString(finding.text) + '\n';
        }
        return text;
    }

    Scenario scenario;
    FinishedStudy done;

private:
    [[nodiscard]] std::size_t placeOf(std::string_view column) const {
        const std::vector<StudyColumn> columns = done.job->columns();
        return std::size_t(std::ranges::find(columns, column, &StudyColumn::name) - columns.begin());
    }
};

inline QString structureRefusal(const QString& source, const Study& study, const Values& changes = {}) {
    return FinishedStudy::refusal(StructureTable::scenarioFrom(source, changes), study);
}

inline const QString logisticMap = "x(n+1) = r*x*(1 - x); x(0) = 0.2; r = 3.2";
inline const QString rosslerFlow =
    "x' = -y - z; y' = x + 0.2*y; z' = 0.2 + z*(x - c); c = 5.7; y(0) = 6.09; z(0) = 1.3";
inline const QString vanDerPol = "x'' = mu*(1 - x^2)*x' - x; mu = 1; x(0) = 0.5";
inline const QString simplePendulum = "theta'' = -sin(theta); angle theta; theta(0) = 1";
inline const QString kapitzaPendulum =
    "theta'' = -(1 + a*100*cos(10*t))*sin(theta); angle theta; theta(0) = 3; a = 0.2";

} // namespace chaoslab::test
