#pragma once

#include "core/io/csv_writer.hpp"
#include "core/run/class_handouts.hpp"

#include <QString>

namespace chaoslab {

/// "Student 1", "Student 2", ….
std::vector<std::string> numberedStudents(std::size_t count);

/// The table of answers lies beside the folder, so that the folder can be shared whole.
QString answerTablePath(const QString& folder);

/// Makes `folder` with a copy for each student, and the table of answers. Throws InputError, before it writes
/// anything, if the plan is unfit or either would replace something; otherwise WorkError.
void writeClassHandouts(const QString& folder, const Scenario& handout, const ClassPlan& plan,
                        Dialect dialect);

} // namespace chaoslab
