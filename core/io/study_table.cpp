#include "core/io/study_table.hpp"

#include "core/studies/study_settings.hpp"
#include "core/studies/sweep/measures.hpp"

#include <map>

namespace chaoslab {
namespace {

InputError severalRowsInACell() {
    return InputError(Text::tr("a matrix has one value in each cell, and this study has several"));
}

/// A column of a study's table, as it is written.
class WrittenColumn {
public:
    WrittenColumn(StudyColumn column, std::vector<std::string> texts, const Study& study, AngleUnit angles)
        : column_(std::move(column)), texts_(std::move(texts)), angles_(angles) {
        for (const Variation& variation : variationsOf(study)) {
            if (variation.key == column_.name && unit() != column_.unit && !variation.logarithmic) {
                const double size = std::max(std::abs(variation.from), std::abs(variation.to));
                slack_ = 4 * std::numeric_limits<double>::epsilon() * shownValue(size, column_.unit, angles);
            }
        }
    }

    [[nodiscard]] const std::string& name() const { return column_.name; }
    [[nodiscard]] Unit unit() const { return shownUnit(column_.unit, angles_); }

    void write(CsvWriter& csv, double value) const {
        if (texts_.empty() || std::isnan(value)) {
            csv.number(shown(value));
        } else {
            csv.text(texts_.at(static_cast<std::size_t>(value)));
        }
    }

    /// "m2 (kg) = 2"
    [[nodiscard]] std::string equalling(double value) const {
        return headingOf(name(), unit()) + " = " +
               (texts_.empty() ? exactNumber(shown(value)) : texts_.at(static_cast<std::size_t>(value)));
    }

private:
    /// Even steps of an angle are taken in radians, and 3° must not come back as 3.0000000000000004°.
    [[nodiscard]] double shown(double value) const {
        const double exact = shownValue(value, column_.unit, angles_), tidy = std::round(exact * 1e6) / 1e6;
        return std::abs(tidy - exact) <= slack_ ? tidy : exact;
    }

    StudyColumn column_;
    std::vector<std::string> texts_;
    AngleUnit angles_;
    double slack_ = 0;
};

void writeRows(const StudyJob& job, std::span<const WrittenColumn> columns, CsvWriter& csv) {
    for (const WrittenColumn& column : columns) {
        csv.heading(column.name(), column.unit());
    }
    csv.endRow();
    job.forEachRow([&](std::span<const double> row) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            columns[i].write(csv, row[i]);
        }
        csv.endRow();
    });
}

/// One column of a map's rows, gathered by the values of its two keys.
class StudyMatrix {
public:
    explicit StudyMatrix(const std::vector<Variation>& keys)
        : height_(static_cast<std::size_t>(keys[1].count)),
          cells_(static_cast<std::size_t>(keys[0].count) * height_, missing), filled_(cells_.size()) {}

    void set(double x, double y, double value) {
        const std::size_t cell = across_.try_emplace(x, across_.size()).first->second * height_ +
                                 down_.try_emplace(y, down_.size()).first->second;
        if (filled_.at(cell)) {
            throw severalRowsInACell();
        }
        filled_[cell] = true;
        cells_[cell] = value;
    }

    void write(CsvWriter& csv, const std::string& title, const WrittenColumn& x, const WrittenColumn& y,
               const WrittenColumn& values) const {
        csv.text(title + headingOf(values.name(), values.unit()) + ": " + headingOf(y.name(), y.unit()) +
                 " \\ " + headingOf(x.name(), x.unit()));
        for (const auto& [value, column] : across_) {
            x.write(csv, value);
        }
        csv.endRow();
        for (const auto& [value, row] : down_) {
            y.write(csv, value);
            for (const auto& [ofColumn, column] : across_) {
                values.write(csv, cells_[column * height_ + row]);
            }
            csv.endRow();
        }
    }

private:
    std::size_t height_;
    std::vector<double> cells_;
    std::vector<bool> filled_;
    std::map<double, std::size_t> across_, down_; ///< the place of each of a key's values
};

/// The columns before the two keys tell one map from another.
void writeMatrices(const StudyJob& job, const Study& study, std::span<const WrittenColumn> columns,
                   CsvWriter& csv) {
    const std::vector<Variation> keys = variationsOf(study);
    const auto areTheKeys = [&](const WrittenColumn& a, const WrittenColumn& b) {
        return a.name() == keys[0].key && b.name() == keys[1].key;
    };
    const auto x =
        static_cast<std::size_t>(std::ranges::adjacent_find(columns, areTheKeys) - columns.begin());
    bool first = true;
    for (std::size_t measured = x + 2; measured < columns.size(); ++measured) {
        std::optional<StudyMatrix> matrix;
        std::vector<double> leading;
        const auto finishMatrix = [&] {
            std::string title;
            for (std::size_t i = 0; i < x; ++i) {
                title += columns[i].equalling(leading[i]) + ": ";
            }
            if (!std::exchange(first, false)) {
                csv.endRow();
            }
            matrix->write(csv, title, columns[x], columns[x + 1], columns[measured]);
        };
        job.forEachRow([&](std::span<const double> row) {
            if (!matrix || !std::ranges::equal(leading, row.first(x))) {
                if (matrix) {
                    finishMatrix();
                }
                matrix.emplace(keys);
                leading.assign(row.begin(), row.first(x).end());
            }
            matrix->set(row[x], row[x + 1], row[measured]);
        });
        if (matrix) {
            finishMatrix();
        }
    }
}

} // namespace

void checkMatrix(const Study& study) {
    if (variationsOf(study).size() != 2) {
        throw InputError(Text::tr("only a map, which varies two keys, can be written as a matrix"));
    }
    const auto* sweep = std::get_if<SweepStudy>(&study.what);
    if (sweep && std::ranges::any_of(measuresOf(*sweep), findsPoints, &Measure::kind)) {
        throw severalRowsInACell();
    }
}

void writeStudyTable(const StudyJob& job, const Study& study, const TextSink& sink,
                     const StudyTableOptions& options, Cancellation cancellation) {
    std::vector<WrittenColumn> columns;
    for (const StudyColumn& column : job.columns()) {
        columns.emplace_back(column, job.textsOf(columns.size()), study, options.angles);
    }
    const auto pass = [&](std::string_view rows) {
        cancellation.check();
        sink(rows);
    };
    CsvWriter csv(pass, options.dialect);
    if (options.matrix) {
        checkMatrix(study);
        writeMatrices(job, study, columns, csv);
    } else {
        writeRows(job, columns, csv);
    }
    csv.flush();
}

} // namespace chaoslab
