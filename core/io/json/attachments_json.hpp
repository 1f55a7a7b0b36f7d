#pragma once

#include "core/io/json/json_field.hpp"
#include "core/run/lesson.hpp"

#include <QByteArrayList>

namespace chaoslab {

/// The fields `handout` and `measurement`, of a file or of an item of its `other_systems`.
Attachments readAttachments(const JsonField& field, const System& system);
void appendAttachments(QByteArrayList& fields, const Attachments& attachments);

/// The field `other_systems`, of a file whose own system is `own`.
std::vector<Attachments> readOtherSystems(const JsonField& field, const System& own);
QByteArray otherSystemsToJson(const std::vector<Attachments>& all);

/// The field `earlier_measurements` of a file: those that only its studies still hold.
std::vector<Shared<Measurement>> readEarlierMeasurements(const JsonField& root, const System& system);
QByteArray earlierMeasurementsToJson(const std::vector<Shared<Measurement>>& all, const System& system);

} // namespace chaoslab
