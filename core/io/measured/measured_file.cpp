#include "core/io/measured/measured_file.hpp"

#include "core/io/containers/tracker_project.hpp"
#include "core/io/containers/workbook.hpp"
#include "core/io/containers/zip_archive.hpp"
#include "core/io/files.hpp"
#include "core/io/measured/layout.hpp"
#include "core/io/sources.hpp"

#include <QDir>

namespace chaoslab {
namespace measured {
namespace {

/// Gathers the tables of a file, and of the files in it.
class TableGatherer {
public:
    explicit TableGatherer(const TaskContext& context) : context_(context) {}

    /// `share` is the part of the whole work that this is.
    void addFile(const QByteArray& bytes, const std::string& title, Range share, bool inArchive) {
        if (bytes.startsWith("PK\3\4")) {
            ZipArchive archive(bytes, allowance_);
            if (isXlsx(archive)) {
                const Range tables = partOf(share, 7, 8); // the XML takes the rest of the time
                addSheets(xlsxSheets(archive, allowance_, contextFor({share.low, tables.low})), tables);
            } else if (!inArchive) {
                addEntries(archive);
            }
        } else if (bytes.startsWith("\xD0\xCF\x11\xE0")) {
            addSheets(xlsSheets(bytes, allowance_, context_.cancellation), share);
        } else if (isTrackerProject(bytes)) {
            add({trackerTable(bytes, context_.cancellation)}, title);
        } else {
            // Looking for the encoding takes twice as long as reading the table.
            const bool plain = bytes.isValidUtf8() && !bytes.contains(0) && !bytes.startsWith("\ufeff");
            const QByteArray text = plain ? bytes : asUtf8(bytes);
            add(tablesInText({text.begin(), text.end()}, {}, contextFor(share)), title);
        }
    }

    std::vector<MeasuredTable> take() && { return std::move(tables_); }

private:
    static Range partOf(Range whole, std::size_t part, std::size_t parts) {
        const double length = whole.length() / double(parts);
        return {whole.low + double(part) * length, whole.low + double(part + 1) * length};
    }

    [[nodiscard]] TaskContext contextFor(Range share) const {
        return {context_.cancellation,
                [this, share](double done) { context_.progress(share.low + done * share.length()); }};
    }

    void add(std::vector<MeasuredTable> found, const std::string& title) {
        for (MeasuredTable& table : found) {
            if (!title.empty()) {
                table.title = found.size() == 1 || table.title.empty() ? title : title + ": " + table.title;
                table.fault =
                    table.fault ? std::optional(table.fault->within(inQuotes(title))) : std::nullopt;
            }
            tables_.push_back(std::move(table));
        }
        if (tables_.size() > mostRuns) {
            throw tooManyRuns();
        }
    }

    void addSheets(const std::vector<WorkbookSheet>& sheets, Range share) {
        for (std::size_t i = 0; i < sheets.size(); ++i) {
            std::vector<MeasuredTable> found =
                tablesInText(sheets[i].text, Separator::Tab, contextFor(partOf(share, i, sheets.size())));
            for (MeasuredTable& table : found) {
                table.separator = Separator::None; // the tabs are not the user's
            }
            add(std::move(found), sheets[i].name);
        }
    }

    void addEntries(ZipArchive& archive) {
        std::vector<std::string> names = archive.names();
        if (std::ranges::count(names, "content.xml") > 0) {
            throw InputError(
                Text::tr("it is an OpenDocument file. Save it as .xlsx or CSV, or copy its cells "
                         "and paste them into the window"));
        }
        // phyphox describes the phone in "meta", and macOS adds a hidden twin of each file.
        std::erase_if(names, [](const std::string& name) {
            const QFileInfo entry(QString::fromStdString(name));
            return entry.dir().dirName() == "meta" || entry.fileName().startsWith('.') ||
                   !measuredFileEndings().contains(entry.suffix().toLower());
        });
        for (std::size_t i = 0; i < names.size(); ++i) {
            const QByteArray bytes = archive.unpack(names[i]);
            const std::string title = QFileInfo(QString::fromStdString(names[i])).fileName().toStdString();
            try {
                addFile(bytes, title, partOf({0, 1}, i, names.size()), true);
            } catch (const InputError& fault) {
                add({{.fault = fault}}, title);
            }
        }
    }

    const TaskContext& context_;
    UnpackingAllowance allowance_{mostUnpackedMegabytes};
    std::vector<MeasuredTable> tables_;
};

} // namespace
} // namespace measured

MeasuredFile parseMeasuredFile(const QByteArray& bytes, const TaskContext& context) {
    measured::TableGatherer gatherer(context);
    gatherer.addFile(bytes, "", {0, 1}, false);
    MeasuredFile file{.tables = std::move(gatherer).take()};
    if (file.tables.empty()) {
        throw InputError(Text::tr("there is no table in it"));
    }
    if (std::ranges::all_of(file.tables,
                            [](const MeasuredTable& table) { return table.fault.has_value(); })) {
        throw InputError(*file.tables.front().fault);
    }
    return file;
}

MeasuredFile readMeasuredFile(const QString& path, const TaskContext& context) {
    const QByteArray bytes = readFile(path, mostMeasuredMegabytes);
    MeasuredFile file = readingFrom(path.toStdString(), [&] { return parseMeasuredFile(bytes, context); });
    file.name = QFileInfo(path).fileName().toStdString();
    return file;
}

} // namespace chaoslab
