#include "core/studies/study_field.hpp"

#include "core/math/quantity_parser.hpp"
#include "core/studies/sweep/varied_keys.hpp"

namespace chaoslab {
namespace {

constexpr const char* partMarks = "=:";

StudySettings savedAmong(StudySettings settings) {
    std::erase_if(settings, [](const StudySetting& setting) { return setting.id.empty(); });
    return settings;
}

bool isSwitch(const StudySetting& setting) {
    return std::holds_alternative<SwitchValue>(setting.value);
}

bool hasKeyOfItsOwn(const StudySetting& setting) {
    const auto* number = std::get_if<NumberValue>(&setting.value);
    return number && std::holds_alternative<Key>(number->meaning);
}

/// Splits `text` at the marks of `syntax`. A last part that stands in brackets there may be left out. In
/// small letters it stands for itself.
std::vector<std::string> partsOf(const std::string& text, const std::string& syntax) {
    const auto malformed = [&] {
        return InputError(Text::tr("expected %1, but got %2").arg(syntax, inQuotes(text)));
    };
    const std::size_t bracket = syntax.find('[');
    std::vector<std::string> parts{text};
    for (std::size_t mark = 0; (mark = syntax.find_first_of(partMarks, mark)) != std::string::npos; ++mark) {
        const std::size_t at = parts.back().find(syntax[mark]);
        if (at == std::string::npos && mark > bracket) {
            break;
        }
        const bool tooMany =
            syntax[mark] == ':' && std::ranges::count(text, ':') > std::ranges::count(syntax, ':');
        if (at == std::string::npos || tooMany || text.starts_with('=')) {
            throw malformed();
        }
        std::string rest = parts.back().substr(at + 1);
        if (const std::string word = syntax.substr(mark + 1);
            mark > bracket && word == lowerCase(word) && lowerCase(trimmed(rest)) + ']' != word) {
            throw malformed();
        }
        parts.back().resize(at);
        parts.push_back(std::move(rest));
    }
    return parts;
}

} // namespace

std::optional<double> NumberValue::get() const {
    return std::visit([](const auto* number) -> std::optional<double> { return *number; }, place);
}

void NumberValue::set(std::optional<double> number) const {
    if (const auto* optional = std::get_if<std::optional<double>*>(&place)) {
        **optional = number;
    } else if (const auto* whole = std::get_if<int*>(&place)) {
        **whole = static_cast<int>(number.value());
    } else {
        *std::get<double*>(place) = number.value();
    }
}

Key NumberValue::key(const Description& description) const {
    if (const auto* channel = std::get_if<OfChannel>(&meaning)) {
        return {.unit =
                    channel->id ? description.channels[description.channel(*channel->id)].unit : Unit::None};
    }
    if (const auto* named = std::get_if<OfKey>(&meaning)) {
        return named->varying ? variedKey(*named->varying, description, *named->id)
                              : description.key(*named->id);
    }
    return std::get<Key>(meaning);
}

std::string StudySetting::exactText(const Description& description) const {
    if (const auto* number = std::get_if<NumberValue>(&value)) {
        return number->get() ? exactKeyText(number->key(description), *number->get()) : "";
    }
    if (const auto* onOrOff = std::get_if<SwitchValue>(&value)) {
        return *onOrOff->place ? "on" : "";
    }
    const auto* typed = std::get_if<TextValue>(&value);
    return typed ? typed->text : std::get<WordValue>(value).word;
}

void StudySetting::read(const Description& description, const std::string& text, const std::string& place,
                        Warnings* warnings) const {
    if (const auto* word = std::get_if<WordValue>(&value)) {
        readingFrom(place, [&] { word->set(text); });
        return;
    }
    if (const auto* typed = std::get_if<TextValue>(&value)) {
        readingFrom(place, [&] { typed->set(text, warnings); });
        return;
    }
    if (const auto* onOrOff = std::get_if<SwitchValue>(&value)) {
        *onOrOff->place = Key{.id = place, .kind = KeyKind::Switch}.parse(text) != 0;
        return;
    }
    const auto& number = std::get<NumberValue>(value);
    Key key = readingFrom(place, [&] { return number.key(description); });
    if (hasKeyOfItsOwn(*this)) {
        key.id = place;
        number.set(key.parse(text, warnings));
    } else if (std::holds_alternative<NumberValue::OfKey>(number.meaning)) {
        number.set(readingFrom(place, [&] { return key.parse(text, warnings); }));
    } else {
        number.set(readingFrom(place, [&] { return parseQuantity(text, key.unit, warnings); }));
    }
}

std::vector<StudySettings> StudyField::items() const {
    std::vector<StudySettings> all(list ? list->size : 1);
    for (std::size_t i = 0; i < all.size(); ++i) {
        all[i] = savedAmong(list ? list->item(i) : settings);
    }
    return all;
}

StudySettings StudyField::nextItem() const {
    return savedAmong(list ? list->item(list->append()) : settings);
}

StudySettings StudyField::controls() const {
    StudySettings shown;
    const auto hasLabel = [](const StudySetting& setting) { return !setting.label.empty(); };
    for (std::size_t i = 0; list && i < list->size; ++i) {
        std::ranges::copy_if(list->item(i), std::back_inserter(shown), hasLabel);
    }
    std::ranges::copy_if(settings, std::back_inserter(shown), hasLabel);
    return shown;
}

void StudyField::readFlag(const Description& description, const std::string& text, Warnings* warnings) const {
    const std::string flag = "--" + id;
    const StudySettings item = nextItem();
    const std::vector<std::string> parts =
        item.size() > 1 ? readingFrom(flag, [&] { return partsOf(text, syntax); }) : std::vector{text};
    const std::string required = syntax.substr(0, syntax.find('['));
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const StudySetting& setting = item.at(i);
        const bool needsName = parts.size() > 1 && hasKeyOfItsOwn(setting);
        const std::string place =
            needsName ? Text::tr("%1: %2").arg(flag, partsOf(required, required)[i]).str() : flag;
        setting.read(description, isSwitch(setting) ? "on" : parts[i], place, warnings);
    }
}

std::vector<std::string> StudyField::flagValues(const Description& description) const {
    std::vector<std::string> values;
    for (const StudySettings& item : items()) {
        std::string text = item.front().exactText(description);
        std::size_t mark = 0;
        for (const StudySetting& setting : std::span(item).subspan(1)) {
            mark = syntax.find_first_of(partMarks, mark + 1);
            if (const std::string part = setting.exactText(description); !part.empty()) {
                text += syntax.at(mark) + (isSwitch(setting) ? setting.id : part);
            }
        }
        if (!idle && !text.empty()) {
            values.push_back(text);
        }
    }
    return takesCommas() && !values.empty() ? std::vector{joined(values, ",")} : values;
}

std::string exactKeyText(const Key& key, double value) {
    return key.exactText(value) + (key.unit == Unit::Radian && std::abs(value) > 2 * pi ? "rad" : "");
}

} // namespace chaoslab
