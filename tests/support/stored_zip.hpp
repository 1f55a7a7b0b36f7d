#pragma once

#include <QDataStream>
#include <QIODevice>

#include <vector>

namespace chaoslab::test {

struct ZipEntry {
    QByteArray name, bytes;
    quint32 statedSize = 0; ///< if it is to differ from the true one
};

/// A zip file without compression, by PKWARE's APPNOTE.
inline QByteArray storedZip(const std::vector<ZipEntry>& entries) {
    QByteArray files, directory;
    QDataStream toFiles(&files, QIODevice::WriteOnly), toDirectory(&directory, QIODevice::WriteOnly);
    toFiles.setByteOrder(QDataStream::LittleEndian);
    toDirectory.setByteOrder(QDataStream::LittleEndian);
    for (const auto& [name, bytes, statedSize] : entries) {
        quint32 crc = ~0U;
        for (const char byte : bytes) {
            crc ^= static_cast<unsigned char>(byte);
            for (int bit = 0; bit < 8; ++bit) {
                crc = crc >> 1 ^ (crc & 1) * 0xEDB88320;
            }
        }
        const auto size = quint32(bytes.size());
        const quint32 stated = statedSize > 0 ? statedSize : size;
        const auto nameSize = quint16(name.size());
        toDirectory << quint32{0x02014B50} << quint16{10} << quint16{10} << quint64{0} << ~crc << size
                    << stated << nameSize << quint64{0} << quint32{0} << quint32(files.size());
        toDirectory.writeRawData(name.data(), nameSize);
        toFiles << quint32{0x04034B50} << quint16{10} << quint64{0} << ~crc << size << stated << nameSize
                << quint16{0};
        toFiles.writeRawData((name + bytes).constData(), int(name.size() + bytes.size()));
    }
    const auto length = quint32(directory.size());
    const auto count = quint16(entries.size());
    toDirectory << quint32{0x06054B50} << quint32{0} << count << count << length << quint32(files.size())
                << quint16{0};
    return files + directory;
}

/// A workbook of one sheet with these <row> elements. Its one shared string is "x (cm)", and style 1 is a
/// clock.
inline QByteArray xlsxWithRows(const QByteArray& rows) {
    return storedZip(
        {{"xl/workbook.xml", R"(<workbook xmlns:r="r"><sheet name="Data" r:id="a"/></workbook>)"},
         {"xl/_rels/workbook.xml.rels", R"(<all><Relationship Id="a" Target="/xl/one.xml"/></all>)"},
         {"xl/sharedStrings.xml",
          "<sst><si><r><t>x </t></r><r><t>(cm)</t></r><rPh><t>ekkusu</t></rPh></si></sst>"},
         {"xl/styles.xml", R"(<all><cellXfs><xf numFmtId="0"/><xf numFmtId="21"/></cellXfs></all>)"},
         {"xl/one.xml", "<sheetData>" + rows + "</sheetData>"}});
}

} // namespace chaoslab::test
