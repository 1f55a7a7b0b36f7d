#pragma once

#include <QJsonArray>

namespace chaoslab {

/// A member that is given this value is left out of its QJsonObject.
inline const QJsonValue leftOut = QJsonValue::Undefined;

QJsonArray listJson(const auto& items, auto toJson) {
    QJsonArray list;
    std::transform(items.begin(), items.end(), std::back_inserter(list), toJson);
    return list;
}

/// On one line.
QByteArray compactJson(const QJsonValue& value);

/// A line for each member or item: easy to read and to compare, yet small when there are many edits.
QByteArray fieldJson(const QString& name, const QJsonValue& value);

} // namespace chaoslab
