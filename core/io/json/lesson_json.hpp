#pragma once

#include "core/io/json/measurement_json.hpp"
#include "core/run/lesson.hpp"

namespace chaoslab {

/// The fields `values`, `duration`, `edits`, `compare`, `view`, `studies`, `sheets` and `beside`, of a file
/// or of a step's `setup`.
SetUp readSetUp(const JsonField& field, const System& system, const StoredMeasurements& stored,
                Warnings* warnings);
QJsonObject setUpToJson(const SetUp& setUp, StoredMeasurements& stored);

/// The `steps` of a file whose own set-up is `opening`. Empty if there are none.
Shared<Lesson> readLesson(const JsonField& field, const SetUp& opening, const StoredMeasurements& stored,
                          Warnings* warnings);
QJsonArray lessonToJson(const Lesson& lesson, StoredMeasurements& stored);

TeacherNote readTeacherNote(const JsonField& field);
QJsonObject teacherNoteToJson(const TeacherNote& note);

} // namespace chaoslab
