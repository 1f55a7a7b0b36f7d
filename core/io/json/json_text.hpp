#pragma once

#include <QByteArray>
#include <QJsonValue>

namespace chaoslab {

/// On one line.
QByteArray compactJson(const QJsonValue& value);

/// A line for each member or item: easy to read and to compare, yet small when there are many edits.
QByteArray fieldJson(const QString& name, const QJsonValue& value);

} // namespace chaoslab
