#pragma once

#include "core/io/import/conventions.hpp"
#include "core/io/import/recorded_runs.hpp"
#include "core/run/measurement.hpp"
#include "core/run/scenario.hpp"

// The one way from a recorded run to a measurement, for the window and the shell.

namespace chaoslab {

/// What was decided for the user, or left out.
struct ImportRemark {
    std::string text;
    std::string flag; ///< that would overrule it, if there is one: "--angles"

    bool operator==(const ImportRemark&) const = default;
};

/// What the file cannot tell, so that the user must.
struct ImportDoubt {
    struct Reading {
        Text meaning;
        std::string flags; ///< that choose it
    };

    enum class About : std::uint8_t { TimeUnit, AngleUnit };

    About about;
    Text question;
    std::array<Reading, 2> readings;
};

struct MappedTable {
    Measurement measurement;
    Conventions conventions; ///< as they were applied; one that has no bearing on these columns is unset
    Values armLengths; ///< that the markers show, in metres if `scaled` and otherwise in the file's units
    bool scaled = false;
    Values values; ///< of the model, which `importRun` takes from the measurement
    std::vector<ImportRemark> remarks;
    std::vector<ImportDoubt> doubts; ///< the measurement is only for show until there are none

    /// Also for the measurement to keep.
    void remark(const Text& text, std::string flag = {});
};

/// The run in the terms of the model: its clock from 0, its channels, units, zeros and senses.
/// Throws InputError.
MappedTable mapTable(const RecordedRun& recorded, const Run& model, const ColumnMap& map,
                     const Conventions& conventions = {});

/// Which of the model's values an import may change.
struct ValuesToTake {
    bool start = false;
    bool lengths = false;
    std::vector<std::string> except; ///< the ids of those that the user has given
    Handout handout;                 ///< whose hidden and locked values stay too
};

/// All that the user has chosen, in the preview or by flags.
struct ImportChoices {
    std::size_t run = 0;
    ColumnMap map;
    Conventions conventions;
    ValuesToTake values;
};

/// Maps one of a file's `runs`, and finds the values in which it shows the model to differ. Throws
/// InputError.
MappedTable importRun(const MeasuredFile& file, std::span<const RecordedRun> runs, const Run& model,
                      const ImportChoices& choices);

} // namespace chaoslab
