#include "core/io/containers/compound_file.hpp"
#include "core/io/containers/workbook.hpp"

#include <QtEndian>

#include <bit>

// The records are those of Microsoft's [MS-XLS], as Excel has written them since 1997.

namespace chaoslab {
namespace {

enum class XlsRecord : std::uint16_t {
    Formula = 0x06,
    End = 0x0A,
    FilePass = 0x2F,
    Continue = 0x3C,
    BoundSheet = 0x85,
    MulRk = 0xBD,
    Style = 0xE0,
    SharedStrings = 0xFC,
    SharedLabel = 0xFD,
    Number = 0x203,
    Label = 0x204,
    FormulaString = 0x207,
    Rk = 0x27E,
    Format = 0x41E,
    Begin = 0x809,
};

/// Reads on from a record into those that continue it. Throws InputError past their end.
class XlsCursor {
public:
    explicit XlsCursor(std::string_view stream) : rest_(stream) {}

    XlsRecord nextRecord() {
        if (rest_.size() < 4 || rest_.size() < 4U + qFromLittleEndian<std::uint16_t>(rest_.data() + 2)) {
            throw damagedWorkbook();
        }
        const auto type = XlsRecord{qFromLittleEndian<std::uint16_t>(rest_.data())};
        record_ = rest_.substr(4, qFromLittleEndian<std::uint16_t>(rest_.data() + 2));
        rest_.remove_prefix(4 + record_.size());
        return type;
    }

    [[nodiscard]] std::size_t left() const { return record_.size(); }

    template <class Integer>
    Integer take() {
        Integer value = 0;
        for (std::size_t i = 0; i < sizeof value; ++i) {
            goOn();
            value |= static_cast<Integer>(Integer{static_cast<unsigned char>(record_.front())} << 8 * i);
            record_.remove_prefix(1);
        }
        return value;
    }

    void skip(std::size_t bytes) {
        while (bytes-- > 0) {
            take<std::uint8_t>();
        }
    }

    std::string text(std::size_t length) {
        constexpr unsigned wide = 1, phonetic = 4, rich = 8;
        unsigned flags = take<std::uint8_t>();
        std::size_t trailing = (flags & rich) != 0 ? 4U * take<std::uint16_t>() : 0;
        trailing += (flags & phonetic) != 0 ? take<std::uint32_t>() : 0;
        QString letters;
        while (length-- > 0) {
            flags = left() == 0 ? take<std::uint8_t>() : flags; // each record says anew how wide they are
            letters += QChar((flags & wide) != 0 ? take<std::uint16_t>() : take<std::uint8_t>());
        }
        skip(trailing);
        return letters.toStdString();
    }

    std::string text() { return text(take<std::uint16_t>()); }

    /// An integer or the top of a double, either of which may count hundredths.
    double shortNumber() {
        const auto bits = take<std::uint32_t>();
        const double number = (bits & 2) != 0 ? static_cast<std::int32_t>(bits) >> 2
                                              : std::bit_cast<double>(std::uint64_t{bits & ~3U} << 32);
        return (bits & 1) != 0 ? number / 100 : number;
    }

private:
    void goOn() {
        while (record_.empty()) {
            if (nextRecord() != XlsRecord::Continue) {
                throw damagedWorkbook();
            }
        }
    }

    std::string_view record_, rest_;
};

class XlsReader {
public:
    XlsReader(std::string_view stream, UnpackingAllowance& allowance, Cancellation cancellation)
        : stream_(stream), allowance_(allowance), cancellation_(cancellation) {}

    std::vector<WorkbookSheet> sheets() {
        std::vector<std::pair<std::string, std::size_t>> listed;
        XlsCursor cursor(stream_);
        for (XlsRecord type{}; (type = cursor.nextRecord()) != XlsRecord::End;) {
            if (type == XlsRecord::FilePass) {
                throw unreadable();
            }
            if (type == XlsRecord::BoundSheet) {
                const std::size_t place = cursor.take<std::uint32_t>();
                if (cursor.take<std::uint16_t>() == 0) { // neither hidden nor a chart
                    listed.emplace_back(cursor.text(cursor.take<std::uint8_t>()),
                                        std::min(place, stream_.size()));
                }
            } else if (type == XlsRecord::Format) {
                const int format = cursor.take<std::uint16_t>();
                styles_.addFormat(format, QString::fromStdString(cursor.text()));
            } else if (type == XlsRecord::Style) {
                cursor.skip(2);
                styles_.addStyle(cursor.take<std::uint16_t>());
            } else if (type == XlsRecord::SharedStrings) {
                cursor.skip(4);
                for (auto count = cursor.take<std::uint32_t>(); count > 0; --count) {
                    allowance_.spend(sizeof(std::string));
                    strings_.push_back(cursor.text());
                }
            }
        }
        std::vector<WorkbookSheet> all;
        all.reserve(listed.size());
        for (const auto& [name, place] : listed) {
            all.push_back({name, textOfSheet(XlsCursor(stream_.substr(place)))});
        }
        return all;
    }

    static InputError unreadable() {
        return InputError(
            Text::tr("it is damaged, has a password, or is no workbook. Save the table as .xlsx or CSV"));
    }

private:
    std::string textOfSheet(XlsCursor cursor) {
        using enum XlsRecord;
        SheetText sheet(allowance_, styles_);
        CellPlace place;
        int depth = 0; // a chart on the sheet has a beginning and an end of its own
        do {
            cancellation_.check();
            const XlsRecord type = cursor.nextRecord();
            allowance_.spend(4); // many sheets might all point at the same records
            depth += type == Begin ? 1 : type == End ? -1 : 0;
            if (depth == 1 && type == FormulaString) {
                sheet.addWords(place, cursor.text());
            } else if (depth == 1 &&
                       std::ranges::count(std::array{Formula, MulRk, SharedLabel, Number, Label, Rk}, type) >
                           0) {
                place = {cursor.take<std::uint16_t>(), cursor.take<std::uint16_t>(),
                         cursor.take<std::uint16_t>()};
                addCell(sheet, type, place, cursor);
            }
        } while (depth > 0);
        return sheet.finish();
    }

    void addCell(SheetText& sheet, XlsRecord type, CellPlace place, XlsCursor& cursor) const {
        using enum XlsRecord;
        if (type == Label) {
            sheet.addWords(place, cursor.text());
        } else if (type == SharedLabel) {
            const std::size_t index = cursor.take<std::uint32_t>();
            sheet.addWords(place, index < strings_.size() ? strings_[index] : "");
        } else if (type == Rk || type == MulRk) {
            sheet.addNumber(place, cursor.shortNumber());
            while (cursor.left() >= 6) {
                place = {place.row, place.column + 1, cursor.take<std::uint16_t>()};
                sheet.addNumber(place, cursor.shortNumber());
            }
        } else if (const auto number = std::bit_cast<double>(cursor.take<std::uint64_t>());
                   std::isfinite(number)) {
            sheet.addNumber(place, number); // a formula's other results are kinds of NaN
        }
    }

    std::string_view stream_;
    UnpackingAllowance& allowance_;
    Cancellation cancellation_;
    std::vector<std::string> strings_;
    CellStyles styles_;
};

} // namespace

std::vector<WorkbookSheet> xlsSheets(const QByteArray& bytes, UnpackingAllowance& allowance,
                                     Cancellation cancellation) {
    const std::optional<std::string> stream =
        compoundFileStream({bytes.begin(), bytes.end()}, "Workbook", allowance);
    if (!stream) {
        throw XlsReader::unreadable();
    }
    return XlsReader(*stream, allowance, cancellation).sheets();
}

} // namespace chaoslab
