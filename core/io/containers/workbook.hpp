#pragma once

#include "core/io/containers/zip_archive.hpp"
#include "core/tasks/background_task.hpp"

#include <QString>

#include <set>

namespace chaoslab {

/// A sheet as text, so that it is read like any other table: a line for each row, and tabs between the cells.
struct WorkbookSheet {
    std::string name;
    std::string text;
};

/// Rows and columns count from 0.
struct CellPlace {
    std::size_t row = 0;
    std::size_t column = 0;
    std::size_t style = 0;
};

/// Only the format of its style tells that a number counts days.
class CellStyles {
public:
    void addFormat(int number, QString code);
    void addStyle(int format) { clocks_.push_back(clockFormats_.contains(format)); }
    [[nodiscard]] bool showsAClock(std::size_t style) const {
        return style < clocks_.size() && clocks_[style];
    }

private:
    std::set<int> clockFormats_{18, 19, 20, 21, 22, 45, 46, 47}; ///< at first, those that are built in
    std::vector<bool> clocks_;
};

InputError damagedWorkbook();

/// Makes that text from cells that come row by row. Throws InputError.
class SheetText {
public:
    SheetText(UnpackingAllowance& allowance, const CellStyles& styles)
        : allowance_(allowance), styles_(styles) {}

    void addWords(CellPlace place, std::string_view words);
    void addNumber(CellPlace place, double number);

    /// Every line has as many cells as the longest.
    [[nodiscard]] std::string finish() const;

private:
    struct Row {
        std::size_t end = 0; ///< in `cells_`
        std::size_t tabs = 0;
    };

    void moveTo(CellPlace place);

    UnpackingAllowance& allowance_;
    const CellStyles& styles_;
    std::string cells_;
    std::vector<Row> rows_;
    std::size_t mostTabs_ = 0;
};

bool isXlsx(const ZipArchive& archive);

/// These give a formula's last result, and throw InputError.
std::vector<WorkbookSheet> xlsxSheets(ZipArchive& archive, UnpackingAllowance& allowance,
                                      const TaskContext& context);
std::vector<WorkbookSheet> xlsSheets(const QByteArray& bytes, UnpackingAllowance& allowance,
                                     Cancellation cancellation);

} // namespace chaoslab
