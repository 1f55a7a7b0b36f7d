#include "core/io/json/json_text.hpp"

#include <QJsonDocument>
#include <QJsonObject>

namespace chaoslab {

QByteArray compactJson(const QJsonValue& value) {
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

QByteArray fieldJson(const QString& name, const QJsonValue& value) {
    QByteArrayList lines;
    const QJsonObject members = value.toObject();
    for (auto member = members.begin(); member != members.end(); ++member) {
        lines.append(compactJson(member.key()) + ": " + compactJson(*member));
    }
    for (const auto& item : value.toArray()) {
        lines.append(compactJson(item));
    }
    const QByteArray start = "  " + compactJson(name) + ": ";
    if (lines.isEmpty()) {
        return start + compactJson(value);
    }
    return start + (value.isArray() ? "[" : "{") + "\n    " + lines.join(",\n    ") +
           (value.isArray() ? "\n  ]" : "\n  }");
}

} // namespace chaoslab
