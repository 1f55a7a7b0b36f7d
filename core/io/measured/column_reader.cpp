#include "core/io/measured/column_reader.hpp"

#include "core/math/geometry.hpp"

namespace chaoslab::measured {

ColumnReader::ColumnReader(Heading heading, std::size_t position) {
    column_.named = !heading.name.empty();
    column_.heading = std::move(heading);
    if (!column_.named) {
        column_.heading.name = "column " + std::to_string(position + 1);
    }
}

bool ColumnReader::add(std::string_view text, std::uint32_t line) {
    const Cell cell = text.empty() ? Cell{.kind = Cell::Kind::Gap} : readCell(text);
    const std::optional<double> value = cell.kind == Cell::Kind::Number ? inColumnUnit(cell) : std::nullopt;
    if (cell.kind == Cell::Kind::Clock) {
        ++numbers_;
        clocks_.add(column_.values.size(), ClockTime::read(trimmed(text)).value_or(ClockTime()));
    } else if (value) {
        ++numbers_;
        firstHuge_ = std::isinf(*value) && firstHuge_.line == 0 ? Example{text, line} : firstHuge_;
        allZero_ &= *value == 0;
        if (cell.doubtful) {
            Doubts& doubts = doubts_[static_cast<std::size_t>(cell.mark)];
            doubts.first = doubts.rows.empty() ? Example{text, line} : doubts.first;
            doubts.rows.push_back(static_cast<std::uint32_t>(column_.values.size()));
        } else {
            marks_.point |= cell.mark == Mark::Point;
            marks_.comma |= cell.mark == Mark::Comma;
        }
    } else if (cell.kind != Cell::Kind::Gap && words_++ == 0) {
        firstWords_ = {text, line};
    }
    column_.values.push_back(value.value_or(missing));
    return cell.kind != Cell::Kind::Gap;
}

std::optional<double> ColumnReader::inColumnUnit(const Cell& cell) {
    ColumnUnit& unit = column_.heading.unit;
    if (cell.unit.empty() || cell.unit == unit.spelling) {
        return cell.value;
    }
    if (cell.unit != lastCellUnit_.spelling &&
        !(isText() && words_ > 100)) { // a column of remarks is not worth it
        lastCellUnit_ = Heading::read(column_.heading.name + " (" + std::string(cell.unit) + ')').unit;
    }
    if (cell.unit != lastCellUnit_.spelling || !lastCellUnit_.si) {
        return std::nullopt;
    }
    // Bare numbers above it would be in a unit that nobody has named, unless they are zero.
    if (unit.spelling.empty() && allZero_) {
        unit = lastCellUnit_;
    }
    if (unit.si != lastCellUnit_.si) {
        return std::nullopt;
    }
    const bool same = unit.times == lastCellUnit_.times && unit.over == lastCellUnit_.over;
    return same ? cell.value : lastCellUnit_.inSi(cell.value) * unit.over / unit.times;
}

void ColumnReader::settle(Mark mark, Mark decimal, Warnings& warnings) {
    const Doubts& doubts = doubts_[static_cast<std::size_t>(mark)];
    if (doubts.rows.empty() || mark == decimal) {
        return;
    }
    const double small = readCell(doubts.first.text).value;
    const auto about = [&](const Text& text) {
        return text.arg(doubts.first.line, inQuotes(doubts.first.text), 1000 * small, small);
    };
    // "1,250" among 0.5 and 1.5 is likelier a slip of the finger than a leap to thousands.
    Range others;
    std::size_t next = 0;
    for (std::size_t row = 0; row < column_.values.size(); ++row) {
        const bool doubtful = next < doubts.rows.size() && doubts.rows[next] == row;
        next += doubtful ? 1 : 0;
        others.include(doubtful ? missing : std::abs(column_.values[row]));
    }
    if (decimal == Mark::None ||
        (others.high > 0 && others.high < 30 * std::abs(small) && others.high < 100)) {
        throw InputError(
            about(Text::tr("line %1: %2 may be %3 or %4, and the other numbers do not tell which. Save "
                           "the numbers without a mark for thousands, or with four decimals")));
    }
    for (const std::uint32_t row : doubts.rows) {
        double& value = column_.values[row];
        const double whole = std::round(1000 * value);
        value = whole / 1000 == value ? whole : 1000 * value;
    }
    warn(warnings,
         about(Text::tr("line %1: %2 is read as %3, not %4, as the file has another decimal mark")));
}

MeasuredColumn ColumnReader::finish(MarksSeen inFile, Mark customary, Warnings& warnings) && {
    if (words_ > 0) {
        throw InputError(Text::tr("line %1: expected a number in the column %2, but got %3")
                             .arg(firstWords_.line, inQuotes(title()), inQuotes(firstWords_.text)));
    }
    if (firstHuge_.line != 0) {
        throw InputError(Text::tr("line %1: the number %3 in the column %2 is too large")
                             .arg(firstHuge_.line, inQuotes(title()), inQuotes(firstHuge_.text)));
    }
    const MarksSeen seen = marks_.any() ? marks_ : inFile;
    for (const Mark mark : {Mark::Point, Mark::Comma}) {
        settle(mark, !seen.any() && mark == customary ? mark : seen.only(), warnings);
    }
    Heading& heading = column_.heading;
    if (!clocks_.empty()) {
        std::ranges::transform(column_.values, column_.values.begin(),
                               [&](double value) { return heading.unit.inSi(value); });
        clocks_.write(column_.values, title(), heading.unit.spelling, warnings);
        heading.unit = ColumnUnit::spelt("s");
        column_.onClock = true;
    } else if (heading.unit.spelling.empty() &&
               (heading.namesTime() || plainName(heading.name).starts_with("date"))) {
        heading.unit = unitOfBareTimes(column_.values).value_or(ColumnUnit());
        heading.unitInferred = column_.onClock = heading.unit.si.has_value();
    }
    if (heading.unitInferred) {
        warn(warnings,
             Text::tr("the column %1 is taken to be in %2").arg(inQuotes(title()), heading.unit.spelling));
    }
    return std::move(column_);
}

} // namespace chaoslab::measured
