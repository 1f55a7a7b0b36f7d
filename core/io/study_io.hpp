#pragma once

#include "core/io/csv_writer.hpp"
#include "core/studies/study_job.hpp"

namespace chaoslab {

/// The table of a complete study.
void writeStudyTable(const StudyJob& job, const TextSink& sink, Dialect dialect,
                     Cancellation cancellation = {});

/// A command for a shell that gives the same table.
std::string studyCommand(const System& system, Study study);

} // namespace chaoslab
