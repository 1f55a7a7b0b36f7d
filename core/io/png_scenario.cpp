#include "core/io/png_scenario.hpp"

#include "core/io/scenario_file.hpp"

#include <QFile>
#include <QFileInfo>
#include <QtEndian>

#include <boost/crc.hpp>

namespace chaoslab {
namespace {

// A chunk is its length, its type, its data and a checksum: https://www.w3.org/TR/png/#5Chunk-layout
const QByteArray pngSignature = QByteArrayLiteral("\x89PNG\r\n\x1a\n");
const QByteArray pngKeyword = QByteArrayLiteral("chaoslab\0");
constexpr qint64 pngWord = 4;
constexpr qint64 pngHeaderEnd = 33;

QByteArray bigEndianWord(quint32 number) {
    QByteArray word(pngWord, '\0');
    qToBigEndian(number, word.data());
    return word;
}

QByteArray chunkChecksum(const QByteArray& typeAndData) {
    boost::crc_32_type crc;
    crc.process_bytes(typeAndData.data(), static_cast<std::size_t>(typeAndData.size()));
    return bigEndianWord(crc.checksum());
}

InputError damagedScenarioChunk() {
    return InputError(Text::tr("the scenario in this picture is damaged"));
}

void checkChunkSize(qint64 bytes, qint64 mostMegabytes) {
    if (bytes > mostMegabytes << 20) {
        throw InputError(
            Text::tr("the scenario in this picture is larger than the limit of %1 MB").arg(mostMegabytes));
    }
}

/// We never compress the chunk, but programs that convert or optimise pictures do.
QByteArray inflatedChunk(const QByteArray& packed) {
    // qUncompress cannot be told when to stop, and deflate expands up to 1032-fold.
    constexpr qsizetype mostKilobytes = 64;
    if (packed.size() > mostKilobytes << 10) {
        throw InputError(Text::tr("another program has compressed the scenario in this picture, and it is "
                                  "above the limit of %1 kB for that. Open the original picture")
                             .arg(mostKilobytes));
    }
    const QByteArray text = qUncompress(bigEndianWord(static_cast<quint32>(packed.size())) + packed);
    if (text.isEmpty()) {
        throw damagedScenarioChunk();
    }
    return text;
}

/// `body` is what follows the keyword.
QByteArray textOfChunk(const QByteArray& type, const QByteArray& body) {
    if (type == "tEXt") {
        return body;
    }
    if (type == "zTXt") {
        return inflatedChunk(body.mid(1));
    }
    // A flag for compression and its method; then a language and a translated keyword, each ended by a zero.
    const qsizetype languageEnd = body.indexOf('\0', 2);
    const qsizetype keywordEnd = languageEnd < 0 ? -1 : body.indexOf('\0', languageEnd + 1);
    if (keywordEnd < 0) {
        throw damagedScenarioChunk();
    }
    const QByteArray text = body.mid(keywordEnd + 1);
    return body[0] == '\0' ? text : inflatedChunk(text);
}

/// Reads the chunk whose data `file` stands at.
QByteArray readScenarioChunk(QFile& file, const QByteArray& type, qint64 length) {
    constexpr qint64 roomForKeywords = 1024;
    checkChunkSize(length - roomForKeywords, mostMeasuredScenarioMegabytes);
    const QByteArray data = file.read(length);
    checkChunkSize(length - roomForKeywords, mostMegabytesOf(data));
    if (file.read(pngWord) != chunkChecksum(type + data)) {
        throw damagedScenarioChunk();
    }
    return textOfChunk(type, data.mid(pngKeyword.size()));
}

QByteArray findScenarioText(QFile& file) {
    std::optional<QByteArray> text;
    QByteArray type;
    for (qint64 start = pngSignature.size(); type != "IEND";) {
        const QByteArray head = file.seek(start) ? file.read(2 * pngWord) : QByteArray();
        const qint64 length = head.size() == 2 * pngWord ? qFromBigEndian<quint32>(head.data()) : 0;
        start += length + 3 * pngWord;
        type = head.mid(pngWord);
        if (start > file.size() || !type.isValidUtf8() || type.contains('\0')) {
            throw InputError(Text::tr("this picture is cut short or damaged"));
        }
        const bool holdsText = type == "iTXt" || type == "tEXt" || type == "zTXt";
        if (holdsText && !text && file.peek(pngKeyword.size()) == pngKeyword) {
            text = readScenarioChunk(file, type, length);
        }
    }
    if (!text) {
        throw InputError(
            Text::tr("this picture holds no scenario. Only a PNG that Chaos Lab exported has "
                     "one, unless values were hidden, and picture editors and websites often remove it"));
    }
    return *text;
}

} // namespace

bool isPngFile(const QString& path) {
    QFile file(path);
    // A look into a pipe would use up its first bytes.
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
           file.read(pngSignature.size()) == pngSignature;
}

bool canBeEmbedded(const Scenario& scenario) {
    return scenario.handout.hidden.empty();
}

QByteArray withScenarioEmbedded(QByteArray png, const Scenario& scenario, const Pictured& pictured) {
    if (!canBeEmbedded(scenario)) {
        return png;
    }
    // Named one by one, so that a field which is added to scenarios does not leak by default.
    Scenario embedded{.run = scenario.run,
                      .title = scenario.title,
                      .duration = scenario.duration,
                      .view = scenario.view,
                      .ghosts = scenario.ghosts,
                      .beside = scenario.beside};
    if (pictured.sheet) {
        embedded.sheets = {scenario.sheets.at(*pictured.sheet)};
    }
    if (pictured.study) {
        embedded.studies = {scenario.studies.at(*pictured.study)};
        embedded.frontStudy = 0;
        embedded.measurement = embedded.studies.front().data; // only if it is what the picture shows
    }
    const QByteArray uncompressedAndInNoLanguage(4, '\0');
    const QByteArray chunk = "iTXt" + pngKeyword + uncompressedAndInNoLanguage + scenarioToJson(embedded);
    const auto length = static_cast<quint32>(chunk.size() - pngWord);
    return png.insert(pngHeaderEnd, bigEndianWord(length) + chunk + chunkChecksum(chunk));
}

Scenario loadEmbeddedScenario(const QString& path, Warnings* warnings) {
    return readingFrom(path.toStdString(), [&] {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly) || file.read(pngSignature.size()) != pngSignature) {
            throw InputError(Text::tr("this is not a PNG picture"));
        }
        return parseScenario(findScenarioText(file), warnings);
    });
}

} // namespace chaoslab
