#include "core/io/containers/workbook.hpp"
#include "core/io/containers/xml_elements.hpp"

#include <QBuffer>

#include <map>

// The parts and their elements are those of ECMA-376, part 1, chapter 18.

namespace chaoslab {
namespace {

constexpr const char* workbookPart = "xl/workbook.xml";

class XlsxReader {
public:
    XlsxReader(ZipArchive& archive, UnpackingAllowance& allowance, const TaskContext& context)
        : archive_(archive), allowance_(allowance), context_(context) {}

    std::vector<WorkbookSheet> sheets() {
        readStrings();
        readStyles();
        std::map<QString, QString> parts;
        readPart("xl/_rels/workbook.xml.rels", [&](QXmlStreamReader& xml) {
            const QString target = attribute(xml, u"Target");
            parts[attribute(xml, u"Id")] = target.startsWith('/') ? target.mid(1) : "xl/" + target;
        });
        std::vector<std::pair<QString, QString>> listed;
        readPart(workbookPart, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"sheet" && !attribute(xml, u"state").contains("hidden", Qt::CaseInsensitive)) {
                listed.emplace_back(attribute(xml, u"name"), parts[attribute(xml, u"id")]);
            }
        });
        std::vector<WorkbookSheet> all;
        for (const auto& [name, part] : listed) {
            const auto progress = [&](double share) {
                context_.progress((double(all.size()) + share) / double(listed.size()));
            };
            all.push_back({name.toStdString(), textOfSheet(part.toStdString(), progress)});
        }
        return all;
    }

private:
    /// In whatever namespace.
    static QString attribute(const QXmlStreamReader& xml, QStringView name) {
        const QXmlStreamAttributes all = xml.attributes();
        const auto found = std::ranges::find(all, name, &QXmlStreamAttribute::name);
        return found == all.end() ? QString() : found->value().toString();
    }

    /// A part that is absent has no elements.
    void readPart(const std::string& name, const std::function<void(QXmlStreamReader&)>& visit) {
        if (archive_.has(name)) {
            QBuffer part; // from a device, Qt decodes a piece at a time
            part.setData(archive_.unpack(name));
            part.open(QIODevice::ReadOnly);
            QXmlStreamReader xml(&part);
            forEachElement(xml, [&] {
                context_.cancellation.check();
                visit(xml);
            });
        }
    }

    void readStrings() {
        readPart("xl/sharedStrings.xml", [&](QXmlStreamReader& xml) {
            if (xml.name() == u"si") {
                allowance_.spend(sizeof(std::string));
                strings_.emplace_back();
            } else if (xml.name() == u"rPh") { // a guide to pronunciation
                xml.skipCurrentElement();
            } else if (xml.name() == u"t" && !strings_.empty()) {
                strings_.back() += xml.readElementText().toStdString();
            }
        });
    }

    void readStyles() {
        bool ofCells = false;
        readPart("xl/styles.xml", [&](QXmlStreamReader& xml) {
            const int format = attribute(xml, u"numFmtId").toInt();
            if (xml.name() == u"numFmt") {
                styles_.addFormat(format, attribute(xml, u"formatCode"));
            } else if (xml.name() == u"cellXfs" || xml.name() == u"cellStyleXfs") {
                ofCells = xml.name() == u"cellXfs";
            } else if (xml.name() == u"xf" && ofCells) {
                styles_.addStyle(format);
            }
        });
    }

    /// Of "AB12", counted from 0.
    static std::size_t columnOf(QStringView reference) {
        std::size_t column = 0;
        for (const QChar letter : reference.left(4)) {
            column = letter.isLetter() ? 26 * column + std::size_t(letter.unicode() - u'A' + 1) : column;
        }
        return column - 1;
    }

    std::string textOfSheet(const std::string& part, const std::function<void(double)>& progress) {
        SheetText sheet(allowance_, styles_);
        std::size_t row = 0; // these two count from 1, and move on by one where the file does not give them
        std::size_t column = 0;
        QXmlStreamAttributes cell;
        readPart(part, [&](QXmlStreamReader& xml) {
            const QStringView element = xml.name();
            if (element == u"c") {
                cell = xml.attributes();
                column = cell.hasAttribute("r") ? columnOf(cell.value("r")) + 1 : column + 1;
            } else if (element == u"v" || element == u"is") {
                addCell(sheet, {row - 1, column - 1, cell.value("s").toUInt()}, cell.value("t"),
                        xml.readElementText(QXmlStreamReader::IncludeChildElements));
            } else if (element == u"row") {
                row = std::max<std::size_t>(row + 1, attribute(xml, u"r").toUInt());
                column = 0;
                progress(double(xml.device()->pos()) / double(xml.device()->size()));
            }
        });
        return sheet.finish();
    }

    void addCell(SheetText& sheet, CellPlace place, QStringView type, const QString& value) const {
        bool isNumber = false;
        const double number = value.toDouble(&isNumber);
        if (type == u"s") {
            sheet.addWords(place, value.toUInt() < strings_.size() ? strings_[value.toUInt()] : "");
        } else if (isNumber && (type.isEmpty() || type == u"n")) {
            sheet.addNumber(place, number);
        } else {
            sheet.addWords(place, value.toStdString());
        }
    }

    ZipArchive& archive_;
    UnpackingAllowance& allowance_;
    const TaskContext& context_;
    std::vector<std::string> strings_;
    CellStyles styles_;
};

} // namespace

bool isXlsx(const ZipArchive& archive) {
    return archive.has(workbookPart);
}

std::vector<WorkbookSheet> xlsxSheets(ZipArchive& archive, UnpackingAllowance& allowance,
                                      const TaskContext& context) {
    return XlsxReader(archive, allowance, context).sheets();
}

} // namespace chaoslab
