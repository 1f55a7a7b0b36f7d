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

    /// Letters, those with accents among them, in lower case.
    std::string word() {
        const auto end = std::ranges::find_if(
            rest_, [](char c) { return static_cast<unsigned char>(c) < 'A' || c == '_'; });
        const std::string letters = lowerCase({rest_.begin(), end});
        rest_.remove_prefix(letters.size());
        return letters;
    }

    /// In English, French, German or Spanish.
    std::optional<int> monthName() {
        static const std::array<std::vector<std::string_view>, 12> beginnings{{{"jan", "ene"},
                                                                               {"feb", "fév"},
                                                                               {"mar", "mär"},
                                                                               {"apr", "avr", "abr"},
                                                                               {"may", "mai"},
                                                                               {"jun", "juin"},
                                                                               {"jul", "juil"},
                                                                               {"aug", "aoû", "ago"},
                                                                               {"sep"},
                                                                               {"oct", "okt"},
                                                                               {"nov"},
                                                                               {"dec", "déc", "dez", "dic"}}};
        const std::string name = word();
        const auto found = std::ranges::find_if(beginnings, [&](const auto& month) {
            return std::ranges::any_of(
                month, [&](std::string_view beginning) { return name.starts_with(beginning); });
        });
        return found == beginnings.end() ? std::nullopt
                                         : std::optional(static_cast<int>(found - beginnings.begin()) + 1);
    }

private:
    std::string_view rest_;
};

/// Returns whether the text began with a date, which is then taken.
bool takeDate(ClockScanner& text, ClockTime& time) {
    ClockScanner ahead = text;
    if (ClockScanner past = text;
        past.word().size() == 3 && !ClockScanner(text).monthName()) { // the day of the week
        past.skip(", ");
        ahead = past;
    }
    const bool yearFirst = ahead.digitsAhead() == 4;
    std::array<int, 3> fields{};
    std::optional<std::size_t> named;
    for (std::size_t i = 0; i < fields.size(); ++i) {
        ClockScanner afterNumber = ahead;
        if (i == 2 && named && afterNumber.number(1, 2) && afterNumber.take(":")) {
            fields[i] = 2000; // C's asctime gives the year last, and only the days between the rows matter
            break;
        }
        std::optional<int> field = ahead.number(1, 4);
        if (!field && i < 2) {
            field = ahead.monthName();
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
    time.dates = {dayOf(c, b, a), dayOf(c, a, b), dayOf(a, b, c)};
    if (yearFirst || named) {
        time.dates.fill(time.dates[yearFirst ? 2 : named == 0U ? 1 : 0]);
    }
    text = ahead;
    return time.dates != decltype(time.dates){};
}

/// "+02:00" or "UTC-0500", in seconds ahead of Greenwich. A mere name, such as "CEST", counts as 0.
double takeTimeZone(ClockScanner& text) {
    text.word();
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
    if (written.find(':') == std::string_view::npos) {
        return std::nullopt;
    }
    ClockScanner pastDays = text; // as pandas writes a duration
    const auto days = pastDays.number(1, 3);
    const bool counted = days && pastDays.take(" days ");
    text = counted ? pastDays : text;
    const bool dated = !counted && takeDate(text, time);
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
    const bool afternoon = text.take("pm") || text.take("p.m.");
    const bool ofHalfADay = afternoon || text.take("am") || text.take("a.m.");
    const bool hasHours = third || dated || ofHalfADay;
    const int leading = ofHalfADay ? *first % 12 + (afternoon ? 12 : 0) : *first;
    time.twoFields = !hasHours && !hasFraction;
    time.seconds = (hasHours ? 60.0 : 1.0) * (60 * leading + *second) + third.value_or(0) + fraction;
    text.skip(" ");
    time.seconds += dated ? -takeTimeZone(text) : counted ? secondsInADay * *days : 0;
    if (!text.take("->") && dated) { // the Arduino monitor's arrow
        text.number(4, 4);
    }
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
std::optional<std::size_t> ClockColumn::orderOfDates(std::string_view title) const {
    std::array<double, 3> daysSpanned{};
    for (std::size_t order = 0; order < daysSpanned.size(); ++order) {
        Range days;
        for (const auto& [row, time] : times_) {
            if (const ClockTime::Day& day = time.dates[order]) {
                days.include(double(day->time_since_epoch().count()));
            } else if (time.dates != decltype(time.dates){}) {
                days.include({-infinity, infinity});
            }
        }
        daysSpanned[order] = days.length();
    }
    // Over midnight, a wrong order leaps by a month or a year.
    const auto best = static_cast<std::size_t>(std::ranges::min_element(daysSpanned) - daysSpanned.begin());
    if (daysSpanned[best] == infinity) {
        throw InputError(Text::tr("some dates in the column %1 begin with the day, and others with the month")
                             .arg(inQuotes(title)));
    }
    const auto& first = times_.front().second.dates;
    for (std::size_t order = 0; order < daysSpanned.size(); ++order) {
        if (daysSpanned[order] == 0 && first[order] != first[best]) {
            return std::nullopt;
        }
    }
    return best;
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
    double passed = 0;
    double last = missing;
    for (const auto& [row, time] : times_) {
        const double clock =
            time.seconds * (time.twoFields && hoursFirst ? 60 : 1) + time.fourthField.value_or(0) / fourths;
        // A clock without a date begins again after a day, after 12:59:59, or after 59:59 if it shows no
        // hours.
        for (const auto& [end, again] :
             {std::pair(secondsInADay, 0.0), {13 * 3600.0, 3600.0}, {3600.0, 0.0}}) {
            const double near = end == secondsInADay ? 3600 : 60;
            passed +=
                last > end - near && last < end && clock >= again && clock < again + near ? end - again : 0;
        }
        const ClockTime::Day day = order ? time.dates[*order] : std::nullopt;
        values[row] = (day ? secondsInADay * double(day->time_since_epoch().count()) : passed) + clock;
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
