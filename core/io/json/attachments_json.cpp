#include "core/io/json/attachments_json.hpp"

#include "core/io/json/json_text.hpp"
#include "core/io/json/measurement_json.hpp"
#include "core/io/json/system_json.hpp"
#include "core/run/handout.hpp"
#include "core/systems/channel_formulas.hpp"
#include "core/text/lists.hpp"

namespace chaoslab {
namespace {

Handout readHandout(const JsonField& field, const Description& description) {
    field.allowOnly({"hidden", "locked", "student"});
    Handout handout;
    field.read("student", handout.student, &JsonField::scalar);
    for (const auto& [name, ids] : {std::pair{"hidden", &handout.hidden}, {"locked", &handout.locked}}) {
        const auto list = field.find(name);
        for (const JsonField& item : list ? list->items() : std::vector<JsonField>{}) {
            const std::string given = item.string();
            const Key& key = *readingFrom(item.path(), [&] { return &description.key(given); });
            if (ids == &handout.hidden && !canBeHidden(key)) {
                throw item.error(
                    Text::tr("%1 cannot be hidden, only locked: the scene shows starting values, "
                             "counts and choices")
                        .arg(key.id));
            }
            if (std::ranges::count(*ids, key.id) == 0) {
                ids->push_back(key.id);
            }
        }
    }
    return handout;
}

QJsonObject handoutToJson(const Handout& handout) {
    return {{"hidden", listJson(handout.hidden, QString::fromStdString)},
            {"locked", listJson(handout.locked, QString::fromStdString)},
            {"student", handout.student.empty() ? leftOut : QString::fromStdString(handout.student)}};
}

} // namespace

Attachments readAttachments(const JsonField& field, const System& system) {
    Attachments attachments{&system};
    if (const auto handout = field.find("handout")) {
        attachments.handout = readHandout(*handout, widestDescription(system));
    }
    if (const auto measurement = field.find("measurement")) {
        attachments.measurement = share(readMeasurement(*measurement, widestDescription(system)));
    }
    return attachments;
}

std::vector<Attachments> readOtherSystems(const JsonField& field, const System& own) {
    std::vector<Attachments> all;
    for (const JsonField& item : field.items()) {
        item.allowOnly({"system", "equations", "define", "handout", "measurement"});
        const SystemPointer system = readSystem(item);
        const auto isIt = [&](const Attachments& each) { return each.holdFor(*system); };
        if (isIt({&own}) || std::ranges::any_of(all, isIt)) {
            throw item.error(Text::tr("%1 is given twice").arg(inQuotes(system->id)));
        }
        all.push_back(readAttachments(item, *system));
    }
    std::erase_if(all, [](const Attachments& each) { return each == Attachments{each.system}; });
    std::ranges::sort(all, {}, &Attachments::owner);
    return all;
}

void appendAttachments(QByteArrayList& fields, const Attachments& attachments) {
    if (attachments.handout != Handout{}) {
        fields.append(fieldJson("handout", handoutToJson(attachments.handout)));
    }
    if (attachments.measurement) {
        fields.append("  \"measurement\": " +
                      measurementToJson(*attachments.measurement, widestDescription(*attachments.system)));
    }
}

QByteArray otherSystemsToJson(const std::vector<Attachments>& all) {
    QByteArrayList items;
    for (const Attachments& attachments : all) {
        QByteArrayList fields = systemFields(*attachments.system);
        appendAttachments(fields, attachments);
        items.append("{\n" + fields.join(",\n") + "\n  }");
    }
    return "  \"other_systems\": [" + items.join(", ") + ']';
}

std::vector<Shared<Measurement>> readEarlierMeasurements(const JsonField& root, const System& system) {
    const auto list = root.find("earlier_measurements");
    return transformed(list ? list->items() : std::vector<JsonField>(), [&](const JsonField& item) {
        return share(readMeasurement(item, widestDescription(system)));
    });
}

QByteArray earlierMeasurementsToJson(const std::vector<Shared<Measurement>>& all, const System& system) {
    QByteArrayList items;
    for (const Shared<Measurement>& measurement : all) {
        items.append(measurementToJson(*measurement, widestDescription(system)));
    }
    return "  \"earlier_measurements\": [" + items.join(", ") + ']';
}

} // namespace chaoslab
