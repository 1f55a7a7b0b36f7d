#include "core/io/measured/measured_table.hpp"

#include "core/io/measured/column_reader.hpp"
#include "core/io/measured/layout.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace chaoslab::measured {
namespace {

std::string_view readableText(std::string_view text) {
    // A logger pads its file with zeros, and DOS ended one with Ctrl+Z.
    text = text.substr(0, text.find_last_not_of(std::string_view("\0\x1A", 2)) + 1);
    constexpr int mostStrayZeros = 4;
    if (const std::size_t zero = text.find('\0');
        zero != std::string_view::npos && std::ranges::count(text, '\0') > mostStrayZeros) {
        throw InputError(Text::tr("line %1 is not text. Expected a table of numbers, such as a CSV file")
                             .arg(std::ranges::count(text.substr(0, zero), '\n') + 1));
    }
    return text;
}

/// Is given the place in the text that has been reached.
using Reached = std::function<void(const char* place)>;

InputError misshapenRow(const Line& line, std::size_t cells, const Layout& layout) {
    const Text fault =
        cells < layout.headings.size()
            ? Text::tr("line %1 has %2 cells, but the table has %3 columns. With spaces between the cells, "
                       "there is no telling which is missing: write NaN for it")
        : layout.separator == Separator::Comma
            ? Text::tr("line %1 has %2 cells, but the table has %3 columns. If commas are also the decimal "
                       "mark, save the file with semicolons or tabs between the cells")
            : Text::tr("line %1 has %2 cells, but the table has %3 columns");
    return InputError(fault.arg(line.number, cells, layout.headings.size()));
}

/// Hands every cell to its column, and returns the line of each row that holds anything.
std::vector<std::uint32_t> readRows(const Layout& layout, std::vector<ColumnReader>& columns,
                                    Warnings& warnings, const Reached& reached) {
    // Short rows are padded, which must not make a small file into a huge table.
    constexpr std::size_t cellsInTheFullestFile = mostMeasuredMegabytes << 20;
    const std::size_t mostRows =
        std::min(4 * layout.body.size() + 100'000, cellsInTheFullestFile) / columns.size();
    std::vector<std::uint32_t> lines;
    std::vector<std::string_view> cells;
    std::uint32_t firstShort = 0;
    LineReader reader(layout.body, layout.firstLine);
    for (std::size_t read = 0; const auto line = reader.next();) {
        if (read % 1024 == 0) {
            reached(line->text.data());
        }
        if (line->isComment()) {
            continue;
        }
        splitCells(line->text, layout.separator, cells, 2 * mostColumns);
        while (cells.size() > columns.size() && trimmed(cells.back()).empty()) {
            cells.pop_back();
        }
        const bool isShort = cells.size() < columns.size();
        if (isShort &&
            std::ranges::all_of(cells, [](std::string_view cell) { return trimmed(cell).empty(); })) {
            continue;
        }
        if (cells.size() > columns.size() || (isShort && layout.separator == Separator::Spaces)) {
            throw misshapenRow(*line, cells.size(), layout);
        }
        if (++read > mostRows) {
            throw InputError(Text::tr("line %1: the rows are far shorter than the %2 columns of the table")
                                 .arg(line->number, columns.size()));
        }
        if (isShort && firstShort == 0 && !layout.headings[cells.size()].name.empty()) {
            firstShort = line->number;
        }
        cells.resize(columns.size());
        bool filled = false;
        for (std::size_t i = 0; i < columns.size(); ++i) {
            filled |= columns[i].add(cells[i], line->number);
        }
        if (filled) {
            lines.push_back(line->number);
        } else {
            std::ranges::for_each(columns, &ColumnReader::dropGap);
        }
    }
    if (firstShort != 0) {
        warn(warnings, Text::tr("line %1 is short: its last columns are taken to be empty").arg(firstShort));
    }
    return lines;
}

MarksSeen marksIn(std::span<const ColumnReader> columns) {
    MarksSeen seen;
    for (const ColumnReader& column : columns) {
        seen.point |= !column.isText() && column.marks().point;
        seen.comma |= !column.isText() && column.marks().comma;
    }
    return seen;
}

MeasuredTable tableIn(const Section& section, std::optional<Separator> separator, const Reached& reached) {
    MeasuredTable table;
    const Layout layout = findLayout(section, separator, table.remarks);
    std::vector<ColumnReader> readers;
    readers.reserve(layout.headings.size());
    for (const Heading& heading : layout.headings) {
        readers.emplace_back(heading, readers.size());
    }
    table.title = layout.title;
    table.lines = readRows(layout, readers, table.remarks, reached);
    table.separator = layout.separator;
    const MarksSeen marks = marksIn(readers);
    const Mark customary = layout.separator == Separator::Semicolon ? Mark::Comma : Mark::Point;
    const bool hasNames =
        std::ranges::any_of(layout.headings, [](const Heading& each) { return !each.name.empty(); });
    if (!hasNames && readers.front().isText() && readers.size() > 10 + 2 * table.rowCount()) {
        throw InputError(
            Text::tr("its quantities seem to stand in rows. Each should be a column, and each moment a row"));
    }
    table.decimalMark = marks.only();
    for (ColumnReader& reader : readers) {
        if (reader.isText() || (hasNames && reader.isJottings() && !table.columns.empty())) {
            warn(table.remarks,
                 Text::tr("the column %1 holds text, and is left out").arg(inQuotes(reader.title())));
        } else if (!reader.isBlank()) {
            table.columns.push_back(std::move(reader).finish(marks, customary, table.remarks));
        }
    }
    if (table.columns.empty()) {
        throw InputError(
            Text::tr("expected a table of numbers, but from line %1 on every column is mostly text")
                .arg(layout.firstLine));
    }
    makeTitlesUnique(table.columns);
    return table;
}

} // namespace

std::vector<MeasuredTable> tablesInText(std::string_view text, std::optional<Separator> separator,
                                        const TaskContext& context) {
    const Reached reached = [&](const char* place) {
        context.cancellation.check();
        context.progress(double(place - text.data()) / double(text.size()));
    };
    std::vector<MeasuredTable> tables;
    for (const Section& section : sectionsOf(text)) {
        try {
            tables.push_back(tableIn({readableText(section.text), section.firstLine}, separator, reached));
        } catch (const InputError& fault) {
            tables.push_back({.fault = fault});
        }
    }
    return tables;
}

void makeTitlesUnique(std::vector<MeasuredColumn>& columns) {
    std::set<std::string> names;
    const bool needsGroups = !std::ranges::all_of(
        columns, [&](const MeasuredColumn& column) { return names.insert(column.heading.name).second; });
    std::map<std::string, int> uses;
    for (MeasuredColumn& column : columns) {
        Heading& heading = column.heading;
        heading.group = needsGroups ? heading.group : "";
        for (int& count = uses[heading.title()]; (heading.repeat = ++count) > 1;) {
            if (uses.try_emplace(heading.title(), 1).second) {
                break;
            }
        }
    }
}

} // namespace chaoslab::measured
