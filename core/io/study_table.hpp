#pragma once

#include "core/io/csv_writer.hpp"
#include "core/studies/study_job.hpp"

namespace chaoslab {

struct StudyTableOptions {
    AngleUnit angles = AngleUnit::Radians;
    Dialect dialect = Dialect::Standard;

    /// Whether the first key runs across and the second down. Each further column of the table, and each
    /// value that the study is repeated for, makes another matrix after an empty line.
    bool matrix = false;
};

/// Throws InputError unless the study is a map, with one row in its table for each cell.
void checkMatrix(const Study& study);

/// The table of a complete study. The command line and the window both export through this.
void writeStudyTable(const StudyJob& job, const Study& study, const TextSink& sink,
                     const StudyTableOptions& options, Cancellation cancellation = {});

} // namespace chaoslab
