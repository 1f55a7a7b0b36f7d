#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chaoslab {

/// Numbers by key id, each in its key's own unit. A choice is held as its enumerator's number.
class Values {
public:
    using Entry = std::pair<std::string, double>;

    Values() = default;
    Values(std::initializer_list<Entry> entries);

    [[nodiscard]] std::optional<double> find(std::string_view id) const;
    [[nodiscard]] bool contains(std::string_view id) const { return find(id).has_value(); }

    /// The key must be present: a miss is a programming error, and throws std::out_of_range.
    double operator[](std::string_view id) const;

    template <class Enum>
    [[nodiscard]] Enum choice(std::string_view id) const {
        return static_cast<Enum>(static_cast<int>((*this)[id]));
    }

    void set(std::string_view id, double value);
    void erase(std::string_view id);

    /// These values, overridden by `changes`.
    [[nodiscard]] Values with(const Values& changes) const;

    [[nodiscard]] bool empty() const { return entries_.empty(); }
    [[nodiscard]] std::size_t size() const { return entries_.size(); }
    [[nodiscard]] auto begin() const { return entries_.begin(); }
    [[nodiscard]] auto end() const { return entries_.end(); }

    bool operator==(const Values&) const = default;

private:
    std::vector<Entry> entries_; // sorted by id
};

} // namespace chaoslab
