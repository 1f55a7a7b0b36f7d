#pragma once

#include "core/model/system.hpp"

#include <functional>

// The settings of a study, described so that files, flags and the form can read and write them.

namespace chaoslab {

/// The study that some fields point into. The references must outlive those fields.
struct StudyDraft {
    const System& system;
    const Description& description;
    Study& study;
    AngleUnit angles = AngleUnit::Radians; ///< of the numbers within a text that only the form shows
    const Shared<Measurement>* measurement = nullptr; ///< the document's, for the form to offer
};

/// One of a list of words, such as a channel.
struct WordValue {
    using Options = std::vector<std::pair<std::string, std::string>>; ///< each word with its label

    std::string word;                            ///< empty if it is unset
    std::function<void(const std::string&)> set; ///< throws InputError
    std::function<Options()> options;            ///< what the form offers
    bool isChannel = false;                      ///< so that it also offers to add a formula
};

struct NumberValue {
    // A value of the key or the channel that another setting names. It has no unit if `id` is null.
    struct OfKey {
        const std::string* id;
        const System* varying = nullptr; ///< with one, `id` may be any that `variedKey` knows
    };
    struct OfChannel {
        const std::string* id;
    };

    std::variant<double*, int*, std::optional<double>*> place;
    std::variant<Key, OfKey, OfChannel> meaning; ///< a Key of its own needs only a unit, a kind and limits

    [[nodiscard]] std::optional<double> get() const;
    void set(std::optional<double> number) const;
    [[nodiscard]] Key key(const Description& description) const;
};

/// What the user types freely, such as a formula or a list of values.
struct TextValue {
    std::string text;                                       ///< empty if it is unset
    std::function<void(const std::string&, Warnings*)> set; ///< throws InputError
};

/// On or off, and saved only while it is on. Its flag takes no value. As the last part of a longer flag it is
/// on if its id is there, as in "FROM:TO[:log]".
struct SwitchValue {
    bool* place;
};

/// One word, number, text or switch of a study.
struct StudySetting {
    std::string id; ///< in a file; without one it is only in the form
    std::variant<WordValue, NumberValue, TextValue, SwitchValue> value;

    // In the form.
    Text label;                   ///< without one it is not shown
    std::string control = id;     ///< the widget's object name
    bool beside = false;          ///< whether it shares the row of the one before
    Text whenEmpty;               ///< what an optional number or a text says while it is unset
    std::optional<Key> entered;   ///< the unit and limits of a number, where they are not those of its flag
    std::function<void()> edited; ///< brings the other settings into line
    bool behindMore = false;      ///< whether it is hidden until the user asks for more

    /// As it reads back exactly. Empty if it is unset or off.
    [[nodiscard]] std::string exactText(const Description& description) const;

    /// Throws an InputError that names `place`.
    void read(const Description& description, const std::string& text, const std::string& place,
              Warnings* warnings) const;
};

using StudySettings = std::vector<StudySetting>;

/// The items of a field that is a list. Make one with `listOf`.
struct SettingsList {
    std::size_t size;
    std::function<StudySettings(std::size_t index)> item;
    std::function<std::size_t()> append; ///< returns the new item's index
    std::function<void()> clear;
};

/// A command whose flags are being read.
struct FlagReading {
    const Study& model; ///< what stands in for the flags that are not given
    bool modelIsSaved;  ///< whether the source holds it
    std::function<bool(const char* flag)> given;
    Warnings& warnings;
};

enum class Need : std::uint8_t {
    Optional,
    InFile, ///< a command takes it from a ready-made study
    Always,
};

/// One flag of a study, with the settings that it spells. A file holds each setting under its id, and a list
/// under the field's id.
struct StudyField {
    std::string id;
    std::string syntax; ///< "KEY=FROM:TO:COUNT", whose = and : part the settings; "A,B,..." for plain lists
    Text help;          ///< without one it has no flag, and a command gives it with --set
    StudySettings settings; ///< with a list, only those that the form shows after it
    std::optional<SettingsList> list;
    Need need = Need::Optional; ///< of its list, or else of its first setting
    std::string standard;       ///< for the help
    bool idle = false;          ///< whether it has no effect at present, and so is not written
    bool addsToList = false;    ///< whether its flag keeps the items that are there
    bool onlyOnce = false;      ///< whether a second use of its flag is an error
    Text whenRepeated;          ///< what comes of giving one item twice, if that deserves a warning

    /// Runs when this flag's turn has passed, whether it was given or not. Throws InputError.
    std::function<void(const FlagReading&)> afterFlag;

    /// The settings that are saved, item by item. A field that is not a list has one item.
    [[nodiscard]] std::vector<StudySettings> items() const;

    /// The settings to read into. A list grows by an item.
    [[nodiscard]] StudySettings nextItem() const;

    [[nodiscard]] StudySettings controls() const;
    [[nodiscard]] bool takesCommas() const { return list && syntax.find(',') != std::string::npos; }

    /// Reads one item. Throws InputError.
    void readFlag(const Description& description, const std::string& text, Warnings* warnings) const;

    /// A value for each use of the flag, which reads back exactly.
    [[nodiscard]] std::vector<std::string> flagValues(const Description& description) const;
};

/// `settingsOf` gives the settings of the item with an index.
template <class Item>
SettingsList listOf(std::vector<Item>& items, std::function<StudySettings(std::size_t index)> settingsOf) {
    const auto append = [&items] {
        items.emplace_back();
        return items.size() - 1;
    };
    return {items.size(), std::move(settingsOf), append, [&items] { items.clear(); }};
}

/// Text that reads back exactly, and without the warning that a bare angle of many turns gets.
std::string exactKeyText(const Key& key, double value);

} // namespace chaoslab
