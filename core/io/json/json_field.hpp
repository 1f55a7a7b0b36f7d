#pragma once

#include "core/math/geometry.hpp"
#include "core/math/units.hpp"
#include "core/text/errors.hpp"

#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>

#include <functional>

namespace chaoslab {

/// A JSON value that knows where it stands. QJsonValue reads a wrong type as 0; this throws an InputError
/// such as "edits[2].t: expected a number".
class JsonField {
public:
    /// Far more than any list or object has a use for. Millions would cost gigabytes before they were
    /// refused.
    static constexpr qsizetype mostItems = 10'000;

    /// Parses a document. A syntax error is reported with its line.
    static JsonField parse(const QString& text, Warnings* warnings = nullptr);

    explicit JsonField(QJsonValue value, std::string path = {})
        : value_(std::move(value)), path_(std::move(path)) {}

    /// A member of this object, whatever its letter case. Nothing if it is absent or null.
    [[nodiscard]] std::optional<JsonField> find(const char* name) const;
    [[nodiscard]] JsonField require(const char* name) const;
    [[nodiscard]] std::vector<std::pair<std::string, JsonField>> members() const;
    /// For a short list: one above `mostItems` is refused.
    [[nodiscard]] std::vector<JsonField> items() const;

    /// For a list of any length.
    void forEachItem(const std::function<void(const JsonField&)>& take) const;

    /// Refuses any other member, and suggests the nearest of these.
    void allowOnly(const std::vector<std::string>& known) const;

    [[nodiscard]] std::string string() const;
    [[nodiscard]] bool boolean() const;

    /// A number, a string or a truth value, as text for the value parser.
    [[nodiscard]] std::string scalar() const;

    /// A number, bare or in quotes with its unit.
    [[nodiscard]] double number(Unit unit, Range allowed) const;

    /// The place in `names` of this string.
    [[nodiscard]] std::size_t oneOf(std::span<const std::string> names) const;

    [[nodiscard]] const QJsonValue& value() const { return value_; }
    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] InputError error(const Text& message) const;

private:
    [[nodiscard]] QJsonObject object() const;
    [[nodiscard]] std::string pathOf(const std::string& member) const;

    QJsonValue value_;
    std::string path_;
};

} // namespace chaoslab
