#include "core/io/measured/clock_time.hpp"

#include "core/math/geometry.hpp"
#include "core/math/order_statistics.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace chaoslab::measured {
namespace {

constexpr double secondsInADay = 86400;

/// Takes the parts of a date and a time off the front of a text.
class ClockScanner {
public:
    explicit ClockScanner(std::string_view text) : rest_(text) {}

    [[nodiscard]] bool atEnd() const { return rest_.empty(); }
    [[nodiscard]] std::size_t digitsAhead() const {
        return std::min(rest_.size(), rest_.find_first_not_of("0123456789"));
    }

    std::optional<int> number(std::size_t fewestDigits, std::size_t mostDigits) {
        const std::size_t digits = digitsAhead();
        if (digits < fewestDigits || digits > mostDigits) {
            return std::nullopt;
        }
        int value = 0;
        std::from_chars(rest_.data(), rest_.data() + digits, value);
        rest_.remove_prefix(digits);
        return value;
    }

    /// In either case, if it is given in lower case.
    bool take(std::string_view word) {
        const bool found = std::ranges::equal(rest_.substr(0, word.size()), word, {}, [](char c) {
            return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
        });
        rest_.remove_prefix(found ? word.size() : 0);
        return found;
    }

    void skip(std::string_view any) {
        rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(any)));
    }

    std::optional<int> monthName() {
        static constexpr std::array names{"jan", "feb", "mar", "apr", "may", "jun",
                                          "jul", "aug", "sep", "oct", "nov", "dec"};
        const auto found = std::ranges::find_if(names, [this](const char* name) { return take(name); });
        if (found == names.end()) {
            return std::nullopt;
        }
        skip("abcehilmorstuy");
        return static_cast<int>(found - names.begin()) + 1;
    }

private:
    std::string_view rest_;
};

/// Returns whether the text began with a date, which is then taken.
bool takeDate(ClockScanner& text, ClockTime& time) {
    ClockScanner ahead = text;
    const bool yearFirst = ahead.digitsAhead() == 4;
    std::array<int, 3> fields{};
    std::optional<std::size_t> named;
    for (std::size_t i = 0; i < fields.size(); ++i) {
        std::optional<int> field = ahead.number(1, 4);
        if (!field && i < 2 && (field = ahead.monthName())) {
            named = i;
        }
        if (!field) {
            return false;
        }
        fields[i] = *field;
        ahead.skip(i < 2 ? "-/., " : ",T_ ");
    }
    const auto dayOf = [&](int year, int month, int day) -> ClockTime::Day {
        const auto date = std::chrono::year(year < 100 ? 2000 + year : year) / month / day;
        return month <= 12 && day <= 31 && date.ok() ? ClockTime::Day(date) : std::nullopt;
    };
    const auto [a, b, c] = fields;
    time.dayFirst = yearFirst ? dayOf(a, b, c) : named == 0U ? dayOf(c, a, b) : dayOf(c, b, a);
    time.monthFirst = yearFirst || named ? time.dayFirst : dayOf(c, a, b);
    text = ahead;
    return time.dayFirst || time.monthFirst;
}

/// "Z", "+02:00" or "UTC-0500", in seconds ahead of Greenwich.
double takeTimeZone(ClockScanner& text) {
    static_cast<void>(text.take("z") || text.take("utc") || text.take("gmt"));
    const int sign = text.take("+") ? 1 : text.take("-") ? -1 : 0;
    if (sign == 0) {
        return 0;
    }
    const bool packed = text.digitsAhead() == 4;
    const int first = text.number(1, 4).value_or(0);
    const int minutes = packed ? first % 100 : text.take(":") ? text.number(2, 2).value_or(0) : 0;
    return sign * (3600.0 * (packed ? first / 100 : first) + 60.0 * minutes);
}

double takeFraction(ClockScanner& text) {
    const std::size_t digits = text.digitsAhead();
    return text.number(1, 9).value_or(0) / std::pow(10.0, digits);
}

} // namespace

std::optional<ClockTime> ClockTime::read(std::string_view written) {
    ClockTime time;
    ClockScanner text(written);
    const bool dated = written.find(':') != std::string_view::npos && takeDate(text, time);
    const auto first = text.number(1, 3);
    const auto second = text.take(":") ? text.number(2, 2) : std::nullopt;
    const bool hasThird = text.take(":");
    const auto third = hasThird ? text.number(2, 2) : std::nullopt;
    if (!first || !second || *second > 60 || (hasThird && (!third || *third > 60))) {
        return std::nullopt;
    }
    const bool inFourth = third && text.take(":");
    const bool hasFraction = inFourth || text.take(".") || text.take(",");
    if (inFourth && text.digitsAhead() == 2) {
        time.fourthField = text.number(2, 2);
    }
    const double fraction = hasFraction ? takeFraction(text) : 0;
    text.skip(" \u202f");
    const bool afternoon = text.take("pm");
    const bool ofHalfADay = afternoon || text.take("am");
    const bool hasHours = third || dated || ofHalfADay;
    const int leading = ofHalfADay ? *first % 12 + (afternoon ? 12 : 0) : *first;
    time.twoFields = !hasHours && !hasFraction;
    time.seconds = (hasHours ? 60.0 : 1.0) * (60 * leading + *second) + third.value_or(0) + fraction;
    text.skip(" ");
    time.seconds -= dated ? takeTimeZone(text) : 0;
    return text.atEnd() ? std::optional(time) : std::nullopt;
}

/// A timecode counts frames there, and so goes into the next second from far below 99.
double ClockColumn::fourthFieldsInASecond() const {
    int most = 0;
    int longestStep = 0;
    bool rollsOver = false;
    for (std::size_t i = 1; i < times_.size(); ++i) {
        const int before = times_[i - 1].second.fourthField.value_or(0);
        const int now = times_[i].second.fourthField.value_or(0);
        most = std::max({most, before, now});
        longestStep = std::max(longestStep, now - before);
        rollsOver |= now < before && times_[i].second.seconds == times_[i - 1].second.seconds + 1;
    }
    return rollsOver && most + 4 * longestStep < 100 ? most + 1 : 100;
}

/// Nothing if the order makes no difference to the time that passes.
std::optional<ClockTime::Day ClockTime::*> ClockColumn::orderOfDates(std::string_view title) const {
    const auto daysSpanned = [&](ClockTime::Day ClockTime::*order) {
        Range days;
        for (const auto& [row, time] : times_) {
            if (!(time.*order) && (time.dayFirst || time.monthFirst)) {
                return infinity;
            }
            days.include(time.*order ? double((time.*order)->time_since_epoch().count()) : missing);
        }
        return days.length();
    };
    const double byDay = daysSpanned(&ClockTime::dayFirst);
    const double byMonth = daysSpanned(&ClockTime::monthFirst);
    if (std::min(byDay, byMonth) == infinity) {
        throw InputError(Text::tr("some dates in the column %1 begin with the day, and others with the month")
                             .arg(inQuotes(title)));
    }
    const ClockTime& first = times_.front().second;
    if (byDay == byMonth && first.dayFirst != first.monthFirst) {
        return std::nullopt;
    }
    // Over midnight, the wrong order leaps by a month.
    return byDay <= byMonth ? &ClockTime::dayFirst : &ClockTime::monthFirst;
}

void ClockColumn::write(std::span<double> values, std::string_view title, std::string_view pattern,
                        Warnings& warnings) const {
    const bool hoursFirst = lowerCase(pattern).starts_with('h');
    if (times_.front().second.twoFields && pattern.empty()) {
        warn(warnings, Text::tr("the column %1 is read as minutes and seconds. For hours and minutes, add "
                                "(hh:mm) to its name")
                           .arg(inQuotes(title)));
    }
    const double fourths = fourthFieldsInASecond();
    const auto order = orderOfDates(title);
    double midnights = 0;
    double last = missing;
    for (const auto& [row, time] : times_) {
        const double clock =
            time.seconds * (time.twoFields && hoursFirst ? 60 : 1) + time.fourthField.value_or(0) / fourths;
        const ClockTime::Day day = order ? time.**order : std::nullopt;
        const bool overMidnight = last > secondsInADay - 3600 && last < secondsInADay && clock < 3600;
        midnights = day ? double(day->time_since_epoch().count()) : midnights + (overMidnight ? 1 : 0);
        values[row] = secondsInADay * midnights + clock;
        last = clock;
    }
}

std::optional<ColumnUnit> unitOfBareTimes(std::span<const double> times) {
    const Range extent = extentOf(times);
    const double step = usualStep(times);
    for (const auto& [unit, inASecond] : {std::pair("ms", 1e3), {"μs", 1e6}, {"ns", 1e9}}) {
        if (Range{1e9, 4e9}.contains(extent.low / inASecond)) { // the years 2001 to 2096
            return ColumnUnit::spelt(unit);
        }
    }
    // No clock that has run for hours is read ten thousand times a second, or at such odd intervals.
    const auto isRound = [](double x) { return std::abs(roundedToDigits(x, 2) / x - 1) < 2e-3; };
    const bool roundInDays = step > 0 && isRound(step * secondsInADay) && !isRound(step);
    const bool dates =
        extent.low > 20'000 && extent.high < 80'000 && (step < 1e-4 || (roundInDays && step < 4e-3));
    const bool timesOfDay = extent.low > 1000 * step && extent.high < 2 && step < 2e-4 && roundInDays;
    return dates || timesOfDay ? std::optional(ColumnUnit::spelt("days")) : std::nullopt;
}

} // namespace chaoslab::measured
