#include "core/io/measured/layout.hpp"

#include "core/io/measured/cell.hpp"

#include <algorithm>
#include <ranges>

namespace chaoslab::measured {
namespace {

using Kind = Cell::Kind;

/// A line, with what each of its cells holds.
struct Row {
    Line line;
    std::vector<Kind> kinds; ///< up to the last cell that is not empty
    std::size_t cells = 0;
    std::size_t numbers = 0;
    std::size_t words = 0;
    std::size_t digits = 0; ///< in its numbers

    Row(const Line& source, Separator separator) : line(source) {
        std::vector<std::string_view> texts;
        splitCells(line.text, separator, texts, mostColumns + 1);
        cells = texts.size();
        while (!texts.empty() && trimmed(texts.back()).empty()) {
            texts.pop_back();
        }
        for (const std::string_view text : texts) {
            const Cell cell = readCell(text);
            const bool wordy = line.isComment() || (!cell.unit.empty() && !ColumnUnit::spelt(cell.unit).si);
            const Kind kind = kinds.emplace_back(wordy                      ? Kind::Words
                                                 : cell.kind == Kind::Clock ? Kind::Number
                                                                            : cell.kind);
            words += kind == Kind::Words ? 1 : 0;
            if (kind == Kind::Number) {
                ++numbers;
                digits += static_cast<std::size_t>(
                    std::ranges::count_if(text, [](char c) { return c >= '0' && c <= '9'; }));
            }
        }
    }

    [[nodiscard]] Kind kind(std::size_t column) const {
        return column < kinds.size() ? kinds[column] : Kind::Gap;
    }
};

std::vector<Line> firstLines(const Section& section) {
    constexpr std::size_t mostLines = 400;
    constexpr std::size_t mostBytes = 200'000;
    constexpr std::size_t fewestLines = 12;
    std::vector<Line> lines;
    LineReader reader(section.text, section.firstLine);
    std::size_t bytes = 0;
    while (const auto line = reader.next()) {
        lines.push_back(*line);
        bytes += line->text.size();
        if (lines.size() == mostLines || (bytes >= mostBytes && lines.size() >= fewestLines)) {
            break;
        }
    }
    return lines;
}

/// As a spreadsheet saves a CSV file that it had opened as one column.
bool isOneQuotedCell(const Line& line) {
    return line.text.starts_with('"') && line.text.find('"', 1) == line.text.size() - 1 &&
           line.text.find_first_of(",;\t") != std::string_view::npos;
}

/// Excel's "sep=;".
std::optional<Separator> declaredSeparator(const Line& line) {
    const std::string_view text = line.text.substr(line.text.starts_with('"') ? 1 : 0);
    const bool declared = text.size() > 4 && lowerCase(text.substr(0, 4)) == "sep=";
    return declared ? std::optional(static_cast<Separator>(text[4])) : std::nullopt;
}

/// The one that leaves the most digits standing in numbers: cut at its commas, "0,5;1,25" loses "5;1".
Separator likeliestSeparator(std::span<const Line> lines) {
    using enum Separator;
    const auto digitsWith = [&](Separator separator) {
        std::size_t digits = 0;
        for (const Line& line : lines) {
            const Row row(line, separator);
            const bool prose = separator == Spaces && row.words >= row.numbers;
            digits += (row.cells > 1 || separator == None) && !prose ? row.digits : 0;
        }
        return digits;
    };
    Separator best = None;
    std::size_t mostDigits = 0;
    for (const Separator candidate : {Tab, Semicolon, Comma, Bar, Spaces, None}) {
        // These also find the numbers of the best so far, so a stray one in a title must not tip the scale.
        const bool findsTheSame = candidate == None || (candidate == Spaces && best == Tab);
        if (const std::size_t digits = digitsWith(candidate); digits > (findsTheSame ? 2 : 1) * mostDigits) {
            best = candidate;
            mostDigits = digits;
        }
    }
    return best;
}

/// For each column, by how many its numbers outnumber its words.
std::vector<int> leadOfNumbers(std::span<const Row> rows) {
    std::vector<const Row*> numeric;
    for (const Row& row : rows) {
        if (row.numbers > 0) {
            numeric.push_back(&row);
        }
    }
    std::vector<int> lead;
    // The earlier half may be details about the table: "Frames per second,25".
    for (const Row* row : std::span(numeric).subspan(numeric.size() / 2)) {
        lead.resize(std::max(lead.size(), row->kinds.size()));
        for (std::size_t i = 0; i < row->kinds.size(); ++i) {
            lead[i] += row->kinds[i] == Kind::Number ? 1 : row->kinds[i] == Kind::Words ? -1 : 0;
        }
    }
    return lead;
}

/// Whether it has numbers, and no words in a column of numbers.
bool fitsColumns(const Row& row, std::span<const int> lead) {
    for (std::size_t i = 0; i < lead.size(); ++i) {
        if (lead[i] > 0 && row.kind(i) == Kind::Words) {
            return false;
        }
    }
    return row.numbers > 0;
}

std::size_t firstRowOfNumbers(std::span<const Row> rows, Separator separator) {
    const std::vector<int> lead = leadOfNumbers(rows);
    const auto begins = [&](std::size_t i) {
        const bool goesOn = i + 1 == rows.size() || rows[i + 1].numbers > 0 || rows[i + 1].line.isComment();
        return fitsColumns(rows[i], lead) && (goesOn || rows[i].kinds.size() >= lead.size());
    };
    std::size_t first = 0;
    while (first < rows.size() && !begins(first)) {
        ++first;
    }
    if (first == rows.size()) {
        first = static_cast<std::size_t>(std::ranges::find_if(rows, &Row::numbers) - rows.begin());
    }
    // Details above the names may have numbers in the same columns. So may a calculation beside the table,
    // which has no names of its own.
    std::vector<std::string_view> cells;
    const auto namesTheColumns = [&](std::size_t i) {
        splitCells(rows[i].line.text, separator, cells, mostColumns);
        const auto named =
            std::ranges::count_if(std::views::iota(std::size_t{0}, lead.size()), [&](std::size_t column) {
                return lead[column] > 0 && rows[i].kind(column) == Kind::Words;
            });
        return named > 1 && cells.size() >= lead.size() && !rows[i].line.isComment() && plainlyNames(cells);
    };
    constexpr std::size_t longestPreamble = 40;
    for (std::size_t i = 0; i + 1 < rows.size() && i < longestPreamble; ++i) {
        if (namesTheColumns(i)) {
            if (rows[i + 1].numbers > std::max<std::size_t>(1, rows[i + 1].words) && 2 * i < rows.size()) {
                return i + 1;
            }
            break;
        }
    }
    // Rows with slips in them, between the names and that one, belong to the table too.
    std::size_t top = first;
    while (top > 0 && rows[top - 1].numbers > 0) {
        --top;
    }
    const bool underNames = top > 0 && rows[top - 1].kinds.size() >= lead.size();
    return underNames ? top : first;
}

/// Leaves off what follows the table: a remark, or a row that has a label such as "Mean" for its first
/// number.
std::string_view withoutFooter(std::string_view body, const Row& first, Separator separator,
                               Warnings& warnings) {
    constexpr int longestFooter = 20;
    const auto labelColumn =
        static_cast<std::size_t>(std::ranges::find(first.kinds, Kind::Number) - first.kinds.begin());
    std::string_view kept = body;
    std::string_view footer;
    for (int count = 0; count < longestFooter;) {
        const std::size_t before = kept.find_last_of("\r\n");
        if (before == std::string_view::npos) {
            break;
        }
        const std::string_view text = kept.substr(before + 1);
        if (text.find_first_not_of("\t;,| \"`") != std::string_view::npos) {
            const Row row({text}, separator);
            const bool quoteEnds = std::ranges::count(text, '"') % 2 == 1;
            std::vector<std::string_view> cells;
            splitCells(text, separator, cells, labelColumn + 1);
            const bool labelled =
                row.kind(labelColumn) == Kind::Words &&
                (row.numbers == 0 || cells.back().find_first_of("0123456789") == std::string_view::npos);
            if (quoteEnds || !(labelled || row.line.isComment())) {
                break;
            }
            footer = row.line.isComment() ? footer : text;
            ++count;
        }
        kept = kept.substr(0, before);
    }
    if (!footer.empty()) {
        warn(warnings, Text::tr("the text below the table is left out, from %1").arg(inQuotes(footer)));
    }
    return kept;
}

/// Whether "0,5" under the one heading "t (s)" is one number rather than two.
bool isOneColumn(std::span<const Row> above, std::span<const Row> rows) {
    if (above.empty() || above.back().cells > 1) {
        return false;
    }
    const Heading heading = Heading::read(above.back().line.text);
    return (heading.unit.si || plainName(heading.name) == "t") && heading.group.empty() &&
           std::ranges::all_of(rows,
                               [](const Row& row) { return Row(row.line, Separator::None).words == 0; });
}

} // namespace

Layout findLayout(const Section& section, std::optional<Separator> declared, Warnings& warnings) {
    const std::string_view text = section.text;
    std::vector<Line> lines = firstLines(section);
    if (lines.empty()) {
        throw InputError(Text::tr("there is nothing in it"));
    }
    if (std::ranges::all_of(lines, isOneQuotedCell)) {
        throw InputError(Text::tr("line %1 is one cell in quotes, like those after it. Split it into columns "
                                  "in the spreadsheet, or import the original file")
                             .arg(lines.front().number));
    }
    if (const std::optional<Separator> written = declaredSeparator(lines.front())) {
        declared = written;
        lines.erase(lines.begin());
    }
    Layout layout{.separator = declared ? *declared : likeliestSeparator(lines)};

    std::vector<Row> rows;
    for (const Line& line : lines) {
        if (Row row(line, layout.separator); row.numbers + row.words > 0) {
            rows.push_back(std::move(row));
        }
    }
    if (std::ranges::none_of(rows, &Row::numbers)) {
        throw InputError(Text::tr("expected a table of numbers, but there is no row of them up to line %1")
                             .arg(lines.empty() ? 1 : lines.back().number));
    }
    const std::size_t first = firstRowOfNumbers(rows, layout.separator);
    const std::span<const Row> above = std::span(rows).first(first);
    const std::span<const Row> below = std::span(rows).subspan(first);
    const Line& firstLine = below.front().line;
    layout.firstLine = firstLine.number;
    layout.body = withoutFooter({firstLine.text.data(), text.data() + text.size()}, below.front(),
                                layout.separator, warnings);

    // The usual width is what the names must cover: a wider row is a fault of that row.
    std::vector<std::size_t> widths;
    for (const Row& row : below) {
        if (row.numbers == 0 && !row.line.isComment()) {
            break; // another table may begin here
        }
        if (row.numbers > 0 && row.line.text.data() < layout.body.data() + layout.body.size()) {
            widths.push_back(row.kinds.size());
        }
    }
    std::ranges::sort(widths);
    if (widths.back() > mostColumns) {
        throw InputError(
            Text::tr("it has more than the limit of %1 columns. Each quantity should be a column, and each "
                     "moment a row")
                .arg(mostColumns));
    }
    if (layout.separator == Separator::Comma && !declared && isOneColumn(above, below)) {
        layout.separator = Separator::None;
        widths = {1};
    }

    std::vector<Line> header;
    std::ranges::transform(above, std::back_inserter(header), &Row::line);
    layout.headings = findHeadings(header, layout.separator, widths[(widths.size() - 1) / 2]);
    if (layout.headings.empty()) {
        layout.headings.resize(widths.back());
    }
    for (const Row& row : above) {
        if (row.kinds.size() == 1 && row.words == 1 && layout.headings.size() > 1 && !row.line.isComment() &&
            &row != &above.back()) {
            layout.title =
                Heading::read(row.line.text.substr(0, row.line.text.find(char(layout.separator)))).title();
        }
    }
    for (const Row& row : above) {
        if (row.numbers > 0 && (row.words == 0 || (&row == &above.back() && row.numbers >= row.words))) {
            warn(warnings, Text::tr("line %1 is not read as a row of the table: %2")
                               .arg(row.line.number, inQuotes(row.line.text)));
            break;
        }
    }
    return layout;
}

} // namespace chaoslab::measured
