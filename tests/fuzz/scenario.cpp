// A libFuzzer harness for scenario files, bare or inside a PNG: see docs/testing.md.

#include "core/io/png_scenario.hpp"
#include "core/io/scenario_file.hpp"
#include "tests/fuzz/require.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryFile>
#include <QtEndian>

#include <boost/crc.hpp>

#include <random>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace chaoslab {
namespace {

/// Or no mutation of a chunk would get past its checksum.
QByteArray withChecksumsMended(QByteArray png) {
    for (qsizetype at = 8; at + 12 <= png.size();) {
        const qsizetype length = qFromBigEndian<quint32>(png.constData() + at);
        if (at + 12 + length <= png.size()) {
            boost::crc_32_type crc;
            crc.process_bytes(png.constData() + at + 4, static_cast<std::size_t>(length + 4));
            qToBigEndian<quint32>(crc.checksum(), png.data() + at + 8 + length);
        }
        at += 12 + length;
    }
    return png;
}

Scenario openPicture(const QByteArray& png, Warnings* warnings) {
    QTemporaryFile file;
    require(file.open() && file.write(png) == png.size() && file.flush(), "a temporary file");
    return loadEmbeddedScenario(file.fileName(), warnings);
}

void checkScenarioFile(const QByteArray& bytes) {
    Warnings warnings;
    Scenario opened;
    if (!refuses([&] {
            opened = bytes.startsWith("\x89PNG")
                         ? openPicture(bytes.size() % 8 == 0 ? bytes : withChecksumsMended(bytes), &warnings)
                         : parseScenario(bytes, &warnings);
        })) {
        require(parseScenario(scenarioToJson(opened)) == opened, "what opens saves, and reopens equal");
    }
}

/// Changes one place in a JSON document and leaves it well formed, which a change of bytes seldom does.
class JsonMutator {
public:
    explicit JsonMutator(unsigned seed) : random_(seed) {}

    /// What is undefined is to be removed.
    QJsonValue mutated(const QJsonValue& value) {
        if (QJsonObject members = value.toObject(); !members.isEmpty() && below(12) > 0) {
            const QString name = members.keys().at(below(members.size()));
            below(8) == 0 ? members.insert(mutatedText(name), members.value(name))
                          : members.insert(name, mutated(members.value(name)));
            return members;
        }
        if (QJsonArray items = value.toArray(); !items.isEmpty() && below(12) > 0) {
            const qsizetype place = below(items.size());
            const QJsonValue item = mutated(below(4) == 0 ? items.at(place) : items.takeAt(place));
            if (!item.isUndefined()) {
                items.insert(place, item);
            }
            return items;
        }
        static const QJsonArray edges{
            0,     -0.0, 1,    -1, 2,   13,        0.5,          1e-300,       5e-324,       1e9,
            1e300, 4096, true, "", "t", "forever", QJsonValue(), QJsonArray(), QJsonObject()};
        switch (below(5)) {
        case 0:
            return QJsonValue::Undefined;
        case 1:
        case 2:
            return edges.at(below(edges.size()));
        default:
            return mutatedText(value.toVariant().toString());
        }
    }

private:
    qsizetype below(qsizetype count) { return static_cast<qsizetype>(random_() % count); }

    QString mutatedText(const QString& text) {
        QByteArray bytes = below(2) == 0 ? text.toUtf8() : QByteArray();
        const auto size = static_cast<std::size_t>(bytes.size());
        bytes.append(24, ' ');
        const auto length = LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(bytes.data()), size, size + 24);
        return QString::fromUtf8(bytes.left(static_cast<qsizetype>(length)));
    }

    std::minstd_rand random_;
};

QByteArray bytesAt(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)};
}

} // namespace
} // namespace chaoslab

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chaoslab::checkScenarioFile(chaoslab::bytesAt(data, size));
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                               unsigned seed) {
    const QJsonObject whole = QJsonDocument::fromJson(chaoslab::bytesAt(data, size)).object();
    if (!whole.isEmpty() && seed % 4 != 0) {
        const QByteArray json = QJsonDocument(chaoslab::JsonMutator(seed).mutated(whole).toObject())
                                    .toJson(QJsonDocument::Compact);
        if (std::cmp_less_equal(json.size(), room)) {
            return static_cast<std::size_t>(std::ranges::copy(json, data).out - data);
        }
    }
    return LLVMFuzzerMutate(data, size, room);
}
