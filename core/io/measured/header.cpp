#include "core/io/measured/layout.hpp"

#include <algorithm>

namespace chaoslab::measured {
namespace {

using HeaderCells = std::vector<std::string_view>;

bool isBracketed(std::string_view cell) {
    return cell.starts_with('(') || cell.starts_with('[');
}

HeaderCells headerCells(const Line& line, Separator separator) {
    const std::size_t start = line.isComment() ? line.text.find_first_not_of("#/% ") : 0;
    HeaderCells cells;
    splitCells(line.text.substr(std::min(start, line.text.size())), separator, cells, mostColumns);
    if (separator != Separator::Spaces || cells.empty() || isBracketed(cells.front())) {
        return cells;
    }
    // In "t (s) v (m s-1)" the units are no columns.
    HeaderCells whole;
    for (const std::string_view cell : cells) {
        const auto isOpen = [](std::string_view text) {
            return std::ranges::count(text, '(') > std::ranges::count(text, ')');
        };
        if (!whole.empty() && (isBracketed(cell) || isOpen(whole.back()))) {
            whole.back() = {whole.back().data(), cell.data() + cell.size()};
        } else {
            whole.push_back(cell);
        }
    }
    return whole;
}

/// Names with spaces in them, which stand apart by tabs or by several spaces.
HeaderCells widelySpacedCells(std::string_view line) {
    HeaderCells cells;
    for (line = trimmed(line); !line.empty() && cells.size() < mostColumns;) {
        std::size_t end = 0;
        while (end < line.size() && line[end] != '\t' && !line.substr(end).starts_with("  ")) {
            ++end;
        }
        cells.push_back(line.substr(0, end));
        line = trimmed(line.substr(end));
    }
    return cells;
}

bool areUnits(const HeaderCells& cells, const HeaderCells& names) {
    if (cells.empty() || names.empty() || plainlyNames(cells)) {
        return false;
    }
    std::size_t filled = 0;
    std::size_t units = 0;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const ColumnUnit unit = ColumnUnit::spelt(cells[i]);
        if (unit.si == Unit::Second && i < names.size() && Heading::read(names[i]).namesTime()) {
            return true;
        }
        filled += cells[i].empty() ? 0 : 1;
        units += unit.si || isBracketed(cells[i]) || cells[i] == "px" ? 1 : 0;
    }
    return 2 * units > filled;
}

class HeaderSearch {
public:
    HeaderSearch(std::span<const Line> above, Separator separator, std::size_t width)
        : above_(above), separator_(separator), width_(width) {}

    [[nodiscard]] std::vector<Heading> headings() const {
        if (above_.empty()) {
            return {};
        }
        const std::size_t last = above_.size() - 1;
        // A row of descriptions may follow the units.
        for (std::size_t back = 0; back < 2 && back < last; ++back) {
            const HeaderCells names = namesOn(last - back - 1);
            const HeaderCells units = unitsOn(last - back);
            if (areUnits(units, names) && (back == 0 || plainlyNames(names))) {
                return withLongNames(last - back - 1, units);
            }
        }
        // Comments may follow the names.
        std::size_t row = last;
        while (row > 0 && above_[row].isComment() && namesOn(row).empty()) {
            --row;
        }
        if (const HeaderCells cells = headerCells(above_[row], separator_);
            namesOn(row).empty() && !above_[row].isComment() && cells.size() > 1 && cells.size() < width_ &&
            plainlyNames(cells)) {
            throw tooFewNames(above_[row], cells.size());
        }
        return headingsFrom(row, {});
    }

private:
    /// Nothing if the line does not name every column.
    [[nodiscard]] HeaderCells namesOn(std::size_t row) const {
        const Line& line = above_[row];
        HeaderCells cells = headerCells(line, separator_);
        if (width_ > 1 && std::ranges::count(cells, "") + 1 == std::ssize(cells) && !cells.front().empty() &&
            headerCells({cells.front()}, Separator::Spaces).size() == width_) {
            cells.resize(1); // names that stand apart by spaces, and then empty cells
        }
        const bool couldBeProse = line.isComment() || separator_ == Separator::Spaces;
        if (couldBeProse ? cells.size() == width_ && (!line.isComment() || plainlyNames(cells))
                         : cells.size() >= width_) {
            return cells;
        }
        for (const HeaderCells& other :
             {headerCells(line, Separator::Comma), headerCells(line, Separator::Semicolon),
              widelySpacedCells(line.text), headerCells(line, Separator::Spaces)}) {
            if (other.size() == width_ && (cells.size() == 1 || couldBeProse) && plainlyNames(other)) {
                return other;
            }
        }
        return {};
    }

    [[nodiscard]] HeaderCells unitsOn(std::size_t row) const {
        const HeaderCells cells = headerCells(above_[row], separator_);
        const HeaderCells spaced = headerCells(above_[row], Separator::Spaces);
        if (separator_ == Separator::Spaces || (cells.size() == 1 && spaced.size() == width_)) {
            return spaced.size() == width_ ? spaced : HeaderCells();
        }
        return cells;
    }

    [[nodiscard]] std::vector<Heading> headingsFrom(std::size_t row, const HeaderCells& units) const {
        const HeaderCells names = namesOn(row);
        const HeaderCells groups = row > 0 && !above_[row - 1].isComment() && separator_ != Separator::Spaces
                                       ? headerCells(above_[row - 1], separator_)
                                       : HeaderCells();
        std::vector<Heading> headings;
        std::string group;
        for (std::size_t i = 0; i < names.size(); ++i) {
            Heading& heading =
                headings.emplace_back(Heading::read(names[i], i < units.size() ? units[i] : ""));
            if (const ColumnUnit alone = ColumnUnit::spelt(heading.name);
                heading.unit.spelling.empty() && alone.si == Unit::Radian && alone.times <= 1) {
                heading.unit = alone; // headed by nothing but "rad" or "degrees"
            }
            if (groups.size() > 1 && i < groups.size() && !groups[i].empty()) {
                group = Heading::read(groups[i]).title(); // it reaches to the next one
            }
            if (heading.group.empty() && !heading.name.empty()) {
                heading.group = group;
            }
        }
        return headings;
    }

    /// Logger Pro has a row of names above that of the symbols, and calls a height x.
    [[nodiscard]] std::vector<Heading> withLongNames(std::size_t row, const HeaderCells& units) const {
        const HeaderCells symbols = namesOn(row);
        const HeaderCells names = row > 0 ? namesOn(row - 1) : HeaderCells();
        if (names.size() != symbols.size() || !Heading::read(names.front()).namesTime() ||
            std::ranges::count(names, "") > 0) {
            return headingsFrom(row, units);
        }
        std::vector<Heading> headings = headingsFrom(row - 1, units);
        for (std::size_t i = 0; i < headings.size(); ++i) {
            headings[i].symbol = Heading::read(symbols[i]).name;
        }
        return headings;
    }

    [[nodiscard]] InputError tooFewNames(const Line& line, std::size_t names) const {
        const Text fault =
            separator_ == Separator::Comma
                ? Text::tr("line %1 names %2 columns, but the rows below it have %3. If commas are also "
                           "the decimal mark, save the file with semicolons or tabs between the cells")
                : Text::tr("line %1 names %2 columns, but the rows below it have %3");
        return InputError(fault.arg(line.number, names, width_));
    }

    std::span<const Line> above_;
    Separator separator_;
    std::size_t width_;
};

} // namespace

bool plainlyNames(const HeaderCells& cells) {
    return std::ranges::any_of(cells, [](std::string_view cell) {
        const Heading heading = Heading::read(cell);
        return heading.namesTime() || (heading.unit.si && !heading.name.empty());
    });
}

std::vector<Heading> findHeadings(std::span<const Line> above, Separator separator, std::size_t width) {
    return HeaderSearch(above, separator, width).headings();
}

} // namespace chaoslab::measured
