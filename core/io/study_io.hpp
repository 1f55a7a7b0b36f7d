#pragma once

#include "core/io/csv_writer.hpp"
#include "core/io/json_field.hpp"
#include "core/run/run.hpp"
#include "core/studies/study_job.hpp"

namespace chaoslab {

/// The table of a complete study.
void writeStudyTable(const StudyJob& job, const TextSink& sink, Dialect dialect);

/// A command for a shell that gives the same table.
std::string studyCommand(const System& system, const Study& study);

/// The `studies` of a scenario file: their settings, not their results.
std::vector<Study> readStudies(const JsonField& field, const Run& main, Warnings* warnings);
QJsonArray studiesToJson(const System& system, std::span<const Study> studies);

} // namespace chaoslab
