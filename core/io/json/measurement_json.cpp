#include "core/io/json/measurement_json.hpp"

#include "core/io/json/json_text.hpp"
#include "core/run/run.hpp"
#include "core/text/lists.hpp"

namespace chaoslab {
namespace {

/// A null is a gap. Plain numbers take a short cut, since there may be a million.
std::vector<double> readMeasuredNumbers(const JsonField& field, Unit unit) {
    std::vector<double> numbers;
    for (const auto& item : field.array()) {
        const bool plain = item.isDouble() || item.isNull();
        numbers.push_back(plain ? item.toDouble(missing)
                                : field.item(numbers.size()).number(unit, {-1e300, 1e300}));
    }
    return numbers;
}

std::vector<double> readMeasuredTimes(const JsonField& field) {
    std::vector<double> times = readMeasuredNumbers(field, Unit::Second);
    if (times.empty()) {
        throw field.error(Text::tr("expected at least one time"));
    }
    for (std::size_t row = 0; row < times.size(); ++row) {
        if (!Range{0, longestRun}.contains(times[row]) || (row > 0 && times[row] <= times[row - 1])) {
            throw field.item(row).error(
                Text::tr("expected a time from 0 to %1, and later than the one before").arg(longestRun));
        }
    }
    return times;
}

void appendMeasuredNumbers(QByteArray& json, const std::vector<double>& numbers) {
    json += '[';
    for (const double& number : numbers) {
        json += &number == numbers.data() ? "" : ",";
        json += std::isfinite(number) ? exactNumber(number).c_str() : "null";
    }
    json += ']';
}

} // namespace

Measurement readMeasurement(const JsonField& field, const Description& description) {
    field.allowOnly({"name", "remarks", "times", "channels"});
    const auto name = field.find("name");
    Measurement measurement{name ? name->scalar() : "", readMeasuredTimes(field.require("times"))};
    if (const auto remarks = field.find("remarks")) {
        measurement.remarks =
            transformed(remarks->items(), [](const JsonField& item) { return item.string(); });
    }
    const std::vector<std::string> known = idsOf(description.channels);
    const JsonField channels = field.require("channels");
    for (const JsonField& item : channels.items()) {
        item.allowOnly({"id", "formula", "values"});
        bool ofFormula = false;
        item.read("formula", ofFormula, &JsonField::boolean);
        const JsonField id = item.require("id");
        const Channel channel = ofFormula ? Channel{id.string()} : description.channels[id.oneOf(known)];
        if (measurement.find(channel.id)) {
            throw item.error(Text::tr("%1 is given twice").arg(inQuotes(channel.id)));
        }
        const JsonField values = item.require("values");
        measurement.channels.push_back({channel.id, readMeasuredNumbers(values, channel.unit)});
        if (const std::size_t count = measurement.channels.back().values.size();
            count != measurement.times.size()) {
            throw values.error(
                Text::tr("expected a value for each of the %1 times, but got %2; null marks a gap")
                    .arg(measurement.times.size(), count));
        }
    }
    if (measurement.channels.empty()) {
        throw channels.error(Text::tr("expected at least one channel"));
    }
    checkMeasurementSize(measurement);
    return measurement;
}

QByteArray measurementToJson(const Measurement& measurement, const Description& description) {
    checkMeasurementSize(measurement);
    QByteArray json = "{\n    \"name\": " + compactJson(QString::fromStdString(measurement.name));
    if (!measurement.remarks.empty()) {
        QJsonArray remarks;
        std::ranges::transform(measurement.remarks, std::back_inserter(remarks), &QString::fromStdString);
        json += ",\n    \"remarks\": " + compactJson(remarks);
    }
    appendMeasuredNumbers(json += ",\n    \"times\": ", measurement.times);
    json += ",\n    \"channels\": [";
    for (const MeasuredChannel& channel : measurement.channels) {
        json += &channel == measurement.channels.data() ? "\n      " : ",\n      ";
        json += "{\"id\": " + compactJson(channel.id.c_str());
        // In a lesson, only some of the pages may have its formula.
        json += description.findChannel(channel.id) ? "" : ", \"formula\": true";
        json += ", \"values\": ";
        appendMeasuredNumbers(json, channel.values);
        json += '}';
    }
    return json += "\n    ]\n  }";
}

Shared<Measurement> StoredMeasurements::named(const JsonField& data) const {
    const std::string name = data.scalar();
    if (own && name == "measurement") {
        return own;
    }
    for (std::size_t place = 0; place < earlier.size(); ++place) {
        if (name == std::to_string(place)) {
            return earlier[place];
        }
    }
    throw data.error(Text::tr("the file holds no such measurement. Write \"measurement\" for its own, or a "
                              "place in \"earlier_measurements\", counted from 0"));
}

QJsonValue StoredMeasurements::nameFor(const Shared<Measurement>& measurement) {
    if (measurement == own) {
        return "measurement";
    }
    const auto place = std::ranges::find(earlier, measurement) - earlier.begin();
    if (place == std::ssize(earlier)) {
        earlier.push_back(measurement);
    }
    return static_cast<int>(place);
}

} // namespace chaoslab
