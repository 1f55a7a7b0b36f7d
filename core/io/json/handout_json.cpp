#include "core/io/json/handout_json.hpp"

#include "core/run/handout.hpp"

namespace chaoslab {

Handout readHandout(const JsonField& field, const Description& description) {
    field.allowOnly({"hidden", "locked"});
    Handout handout;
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
    const auto listOf = [](const std::vector<std::string>& ids) {
        QJsonArray list;
        for (const std::string& id : ids) {
            list.append(QString::fromStdString(id));
        }
        return list;
    };
    return {{"hidden", listOf(handout.hidden)}, {"locked", listOf(handout.locked)}};
}

} // namespace chaoslab
