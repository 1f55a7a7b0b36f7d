#include "core/io/import/column_map.hpp"
#include "core/math/order_statistics.hpp"

namespace chaoslab {
namespace {

/// How a column moves from each row to the next.
struct RowSteps {
    std::size_t up = 0;
    std::size_t level = 0;
    std::size_t down = 0;
    std::size_t leapsDown = 0; ///< as where another run begins

    explicit RowSteps(std::span<const double> values) {
        const double leap = 2.5 * usualStep(values);
        double last = missing;
        for (const double value : values) {
            up += value > last ? 1 : 0;
            level += value == last ? 1 : 0;
            down += value < last ? 1 : 0;
            leapsDown += value < last - leap ? 1 : 0;
            last = std::isnan(value) ? last : value;
        }
    }

    [[nodiscard]] bool rise() const { return up > level && 100 * (down - leapsDown) <= up && 2 * down < up; }
};

} // namespace

bool countsFrames(const Heading& heading) {
    // DeepLabCut's first column is headed "coords".
    static constexpr auto names =
        std::to_array<std::string_view>({"frame", "frames", "image", "slice", "coords", "bild", "fotograma"});
    const std::vector<std::string> words = wordsOfName(heading.name);
    const auto isAxis = [](const std::string& word) { return word == "x" || word == "y" || word == "rate"; };
    return !heading.unit.si && std::ranges::find_first_of(words, names) != words.end() &&
           !heading.namesTime() && std::ranges::none_of(words, isAxis);
}

bool areWholeNumbers(std::span<const double> values) {
    return std::ranges::none_of(values, [](double value) { return value > std::floor(value); });
}

std::optional<std::size_t> guessTimeColumn(const MeasuredTable& table, const ColumnSet& among) {
    using Sign = bool (*)(const MeasuredColumn&);
    const std::array<Sign, 5> signs{
        [](const MeasuredColumn& column) { return column.heading.namesTime() && !column.onClock; },
        [](const MeasuredColumn& column) { return column.heading.namesTime(); },
        [](const MeasuredColumn& column) {
            return column.heading.unit.si == Unit::Second && RowSteps(column.values).rise();
        },
        [](const MeasuredColumn& column) { return countsFrames(column.heading); },
        [](const MeasuredColumn& column) { return !column.named && RowSteps(column.values).rise(); }};
    for (const Sign sign : signs) {
        for (std::size_t i = 0; i < table.columns.size(); ++i) {
            if (among[i] && sign(table.columns[i]) && !extentOf(table.columns[i].values).empty()) {
                return i;
            }
        }
    }
    return std::nullopt;
}

} // namespace chaoslab
