#include "core/io/import/column_map.hpp"
#include "core/io/import/column_quantity.hpp"
#include "core/io/import/draft_measurement.hpp"
#include "core/model/measurement_aids.hpp"
#include "core/text/lists.hpp"

#include <map>
#include <ranges>

namespace chaoslab {
namespace {

Range rangeOf(const MeasuredColumn& column) {
    return extentOf(column.values);
}

class ColumnGuesser {
public:
    ColumnGuesser(const MeasuredTable& table, const Run& run, ColumnSet open, ColumnMap& map)
        : table_(table), columns_(table.columns), description_(run.describe()),
          aids_(run.system->measurementAids.get()), targets_(targetsOf(run)), map_(map),
          open_(std::move(open)) {}

    void guess() {
        setStillTracksAside();
        setPolarAnglesAside();
        if (!matchNames()) {
            matchQuantities({ColumnQuantity::X, ColumnQuantity::Y, ColumnQuantity::Vx, ColumnQuantity::Vy});
            dropLoneCoordinates();
            // Beside x and y, a video tracker's angles are about its own origin and from its own axis.
            if (!aids_ || !(taken(aids_->markers[0].x) && taken(aids_->markers[0].y))) {
                keepLiveliestAxis();
                matchQuantities({ColumnQuantity::Angle, ColumnQuantity::Rate});
            }
            matchOrder();
        }
        putInnerMarkerFirst();
    }

private:
    static constexpr std::size_t rowsToJudgeBy = 20;

    [[nodiscard]] bool taken(const std::string& target) const { return columnFor(map_, target).has_value(); }

    void assign(std::size_t column, std::string target) {
        map_[column] = std::move(target);
        open_[column] = false;
    }

    /// A typed system may have both x and X, or a T that is not the time.
    [[nodiscard]] bool isExactName(const MeasuredColumn& column) const {
        return description_.findChannel(column.heading.name).has_value();
    }

    [[nodiscard]] bool fitsByName(const MeasuredColumn& column, const Channel& target) const {
        const auto namesIt = [&](const MeasuredColumn& each) { return each.heading.name == target.id; };
        const auto sameLetters = [&](const Channel& each) {
            return lowerCase(each.id) == lowerCase(target.id);
        };
        if (std::ranges::count_if(targets_, sameLetters) > 1 || isExactName(column)) {
            return namesIt(column);
        }
        return plainName(target.id) == plainName(column.heading.name);
    }

    /// Such as a mark on the pivot.
    void setStillTracksAside() {
        std::map<std::size_t, std::string> trackOfColumn;
        std::map<std::string, double> reach;
        double farthest = 0;
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            const Heading& heading = columns_[i].heading;
            const auto quantity = open_[i] ? quantityIn(heading) : std::nullopt;
            if (quantity == ColumnQuantity::X || quantity == ColumnQuantity::Y) {
                double& own = reach[trackOfColumn[i] = trackOf(heading)];
                own = std::max(own, rangeOf(columns_[i]).length());
                farthest = std::max(farthest, own);
            }
        }
        const bool spare = aids_ && reach.size() > aids_->markers.size();
        for (const auto& [column, track] : trackOfColumn) {
            const bool paired = std::ranges::count(trackOfColumn | std::views::values, track) >= 2;
            const bool own = isExactName(columns_[column]) && columns_[column].heading.group.empty();
            if (paired && reach[track] < 0.02 * farthest && (spare || !own)) {
                open_[column] = false;
                renumbered_ = true;
            }
        }
    }

    /// Tracker's θ of a second mass is about the origin, and so is not the angle of the second arm.
    void setPolarAnglesAside() {
        bool seen = false;
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            const Heading& heading = columns_[i].heading;
            if (open_[i] && heading.name.starts_with("θ") && lowerCase(heading.group).starts_with("mas")) {
                open_[i] = !std::exchange(seen, true);
            }
        }
    }

    /// A rotary sensor's "Position" is that of a string on its pulley.
    void dropLoneCoordinates() {
        for (const Marker& marker : aids_ ? std::span(aids_->markers) : std::span<const Marker>()) {
            const auto x = columnFor(map_, marker.x);
            const auto y = columnFor(map_, marker.y);
            if (const auto lone = x ? x : y;
                !marker.angle.empty() && lone && !(x && y) && !isExactName(columns_[*lone])) {
                map_[*lone].clear();
            }
        }
    }

    /// Whichever was marked first, the one on the first arm keeps to a circle.
    void putInnerMarkerFirst() {
        if (!aids_ || !aids_->angleOf || aids_->markers.size() != 2 || table_.rowCount() < rowsToJudgeBy) {
            return;
        }
        std::vector<std::size_t> places;
        std::vector<std::vector<double>> values;
        for (const Marker& marker : aids_->markers) {
            for (const std::string& id : {marker.x, marker.y}) {
                const auto column = columnFor(map_, id);
                if (!column) {
                    return;
                }
                places.push_back(*column);
                values.push_back(
                    confidentValues(table_, *column, usualConfidence).value_or(columns_[*column].values));
            }
        }
        using namespace measured;
        const Point pivot = pivotOf(values[2], values[3]);
        const Orbit first = orbitAbout(pivotOf(values[0], values[1]), values[0], values[1]);
        const Orbit second = orbitAbout(pivot, values[2], values[3]);
        if (3 * second.scatter < first.scatter && first.scatter > 1e-3 * first.radius &&
            second.scatter < 0.02 * second.radius &&
            orbitAbout(pivot, values[0], values[1]).radius > 0.9 * second.radius) {
            std::swap(map_[places[0]], map_[places[2]]);
            std::swap(map_[places[1]], map_[places[3]]);
        }
    }

    /// Returns whether the table is plainly one of this system's own, in which nothing is left to guess.
    bool matchNames() {
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            const Heading& heading = columns_[i].heading;
            const auto quantity = renumbered_ ? quantityIn(heading) : std::nullopt;
            if (!open_[i] || quantity == ColumnQuantity::X || quantity == ColumnQuantity::Y) {
                continue;
            }
            const auto target = std::ranges::find_if(
                targets_, [&](const Channel& each) { return fitsByName(columns_[i], each); });
            if (target != targets_.end() && !taken(target->id) &&
                (!heading.unit.si || target->unit == Unit::None || heading.unit.convertingTo(target->unit))) {
                assign(i, target->id);
            }
        }
        return std::ranges::none_of(open_, std::identity());
    }

    [[nodiscard]] std::vector<std::string> targetsFor(ColumnQuantity quantity) const {
        static constexpr std::array members{&Marker::angle, &Marker::rate, &Marker::x,
                                            &Marker::y,     &Marker::vx,   &Marker::vy};
        std::vector<std::string> ids;
        for (const Marker& marker : aids_ ? std::span(aids_->markers) : std::span<const Marker>()) {
            if (const std::string& id = marker.*members.at(static_cast<std::size_t>(quantity)); !id.empty()) {
                ids.push_back(id);
            }
        }
        return ids;
    }

    void matchQuantities(std::initializer_list<ColumnQuantity> wanted) {
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            const auto quantity =
                open_[i] && !rangeOf(columns_[i]).empty() ? quantityIn(columns_[i].heading) : std::nullopt;
            if (!quantity || std::ranges::find(wanted, *quantity) == wanted.end()) {
                continue;
            }
            const std::vector<std::string> ids = targetsFor(*quantity);
            const std::size_t first = ids.size() > 1 && !renumbered_ ? ordinalIn(columns_[i].heading) : 0;
            for (std::size_t k = first; k < ids.size() && open_[i]; ++k) {
                if (!taken(ids[k])) {
                    assign(i, ids[k]);
                }
            }
        }
    }

    /// Of a gyroscope's three axes, the one that it turns about.
    void keepLiveliestAxis() {
        std::optional<std::size_t> best;
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            if (open_[i] && quantityIn(columns_[i].heading) == ColumnQuantity::Rate &&
                hasAnyWord(wordsOfName(columns_[i].heading.name), {"x", "y", "z"})) {
                open_[i] = false;
                best = !best || rangeOf(columns_[i]).length() > rangeOf(columns_[*best]).length() ? i : best;
            }
        }
        if (best) {
            open_[*best] = true;
        }
    }

    /// No pendulum's angle grows evenly, so after a count of the rows such a column is the time.
    void takeTimeAfterCounter() {
        if (!aids_ || !aids_->hangs || columns_.size() < 3 || map_[0] != timeId || !open_[1] ||
            table_.rowCount() < 5) {
            return;
        }
        const std::vector<double>& times = columns_[1].values;
        const double step = usualStep(times);
        const auto isUneven = [&](double a, double b) { return !(std::abs(b - a - step) < 0.1 * step); };
        if (areWholeNumbers(columns_[0].values) && usualStep(columns_[0].values) == 1 &&
            std::ranges::adjacent_find(times, isUneven) == times.end()) {
            map_[0].clear();
            assign(1, timeId);
        }
    }

    void matchOrder() {
        if (std::ranges::any_of(columns_, &MeasuredColumn::named)) {
            return;
        }
        takeTimeAfterCounter();
        const std::vector<std::string> ids =
            beginsWithAMarker() ? markerCoordinates()
                                : transformed(description_.stateChannels(), [&](std::size_t channel) {
                                      return description_.channels[channel].id;
                                  });
        for (const std::string& id : ids) {
            if (const auto open = std::ranges::find(open_, true); open != open_.end()) {
                assign(static_cast<std::size_t>(open - open_.begin()), id);
            }
        }
        dropLoneCoordinates();
        // The column after an angle may as well be its uncertainty.
        for (const Marker& marker : aids_ ? std::span(aids_->markers) : std::span<const Marker>()) {
            const auto angle = columnFor(map_, marker.angle);
            const auto rate = columnFor(map_, marker.rate);
            if (angle && rate && table_.rowCount() >= rowsToJudgeBy && !risesWith(*rate, *angle)) {
                map_[*rate].clear();
            }
        }
    }

    [[nodiscard]] std::vector<std::string> markerCoordinates() const {
        std::vector<std::string> ids;
        for (const Marker& marker : aids_->markers) {
            ids.insert(ids.end(), {marker.x, marker.y});
        }
        return ids;
    }

    /// Whether the one is large where the other is steep, either way round.
    [[nodiscard]] bool risesWith(std::size_t rate, std::size_t angle) const {
        const std::vector<double>& rates = columns_[rate].values;
        const std::vector<double>& angles = columns_[angle].values;
        double agreement = 0;
        double moving = 0;
        for (std::size_t row = 1; row < rates.size(); ++row) {
            const double product = (rates[row] + rates[row - 1]) * (angles[row] - angles[row - 1]);
            agreement += product > 0 ? 1 : product < 0 ? -1 : 0;
            moving += std::abs(product) > 0 ? 1 : 0;
        }
        return std::abs(agreement) >= 0.4 * moving;
    }

    /// Whether the first two open columns go to and fro on a circle, and are no angle with its rate.
    [[nodiscard]] bool beginsWithAMarker() const {
        const auto x = static_cast<std::size_t>(std::ranges::find(open_, true) - open_.begin());
        if (!aids_ || !aids_->angleOf || x + 1 >= open_.size() || !open_[x + 1] ||
            table_.rowCount() < rowsToJudgeBy) {
            return false;
        }
        using namespace measured;
        const std::vector<double>& across = columns_[x].values;
        const std::vector<double>& up = columns_[x + 1].values;
        const Orbit orbit = orbitAbout(pivotOf(across, up), across, up);
        const double width = std::max(rangeOf(columns_[x]).length(), rangeOf(columns_[x + 1]).length());
        const bool isRate = risesWith(x + 1, x) && aids_->hangs;
        return turningPoints(across).size() >= 2 && orbit.scatter < 0.02 * std::min(orbit.radius, width) &&
               orbit.radius < 30 * width && !isRate;
    }

    const MeasuredTable& table_;
    const std::vector<MeasuredColumn>& columns_;
    Description description_;
    const MeasurementAids* aids_;
    std::vector<Channel> targets_;
    ColumnMap& map_;
    bool renumbered_ = false; ///< a mark was set aside, so the numbers in the others' names say nothing
    ColumnSet open_;          ///< those that may still be given a target
};

} // namespace

void guessChannels(const MeasuredTable& table, const Run& run, ColumnSet open, ColumnMap& map) {
    ColumnGuesser(table, run, std::move(open), map).guess();
}

} // namespace chaoslab
