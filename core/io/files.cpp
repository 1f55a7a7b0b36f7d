#include "core/io/files.hpp"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

#include <cstdio>

namespace chaoslab {
namespace {

QString fromWindows1252(const QByteArray& bytes) {
    // Qt without ICU knows only Latin-1, which differs in these 32 places.
    static const QString from0x80 =
        QStringLiteral(u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ");
    QString text = QString::fromLatin1(bytes);
    for (QChar& character : text) {
        if (character.unicode() >= 0x80 && character.unicode() < 0xA0) {
            character = from0x80[character.unicode() - 0x80];
        }
    }
    return text;
}

} // namespace

QByteArray readFile(const QString& path, qint64 mostMegabytes) {
    const std::string name = path.toStdString();
    QFile file(path);
    if (QFileInfo(path).isDir()) {
        throw InputError(Text::tr("%1 is a folder, not a file").arg(name));
    }
    if (!file.open(QIODevice::ReadOnly)) {
        throw InputError(Text::tr("cannot read %1: %2").arg(name).arg(file.errorString().toStdString()));
    }
    const qint64 mostBytes = mostMegabytes << 20;
    QByteArray bytes;
    // A pipe has no size to ask for beforehand.
    for (qint64 before = -1;
         before < bytes.size() && std::max(file.size(), qint64{bytes.size()}) <= mostBytes;) {
        before = bytes.size();
        bytes += file.read(1 << 20);
    }
    if (std::max(file.size(), qint64{bytes.size()}) > mostBytes) {
        throw InputError(
            Text::tr("%1 is larger than the limit of %2 MB").arg(name).arg(std::to_string(mostMegabytes)));
    }
    if (file.error() != QFileDevice::NoError) {
        throw InputError(Text::tr("cannot read %1: %2").arg(name).arg(file.errorString().toStdString()));
    }
    return bytes;
}

QString decodeText(const QByteArray& bytes) {
    auto encoding = QStringConverter::encodingForData(bytes);
    if (!encoding && bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0')) {
        encoding = bytes[0] == '\0' ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    }
    QStringDecoder decoder(encoding.value_or(QStringConverter::Utf8));
    const QString text = decoder(bytes);
    return decoder.hasError() && !encoding ? fromWindows1252(bytes) : text;
}

OutputFile::OutputFile(std::unique_ptr<QFileDevice> device, std::string name)
    : device_(std::move(device)), name_(std::move(name)) {}

OutputFile::OutputFile(const QString& path) : name_(path.toStdString()) {
    const QFileInfo info(path);
    if (info.isDir()) {
        throw WorkError(Text::tr("cannot write %1: it is a folder").arg(name_));
    }
    // A pipe or a device must be written to, not replaced.
    if (info.exists() && !info.isFile()) {
        device_ = std::make_unique<QFile>(path);
    } else {
        device_ = std::make_unique<QSaveFile>(path);
    }
    if (!device_->open(QIODevice::WriteOnly)) {
        throw failure();
    }
}

OutputFile OutputFile::standardOutput() {
    auto file = std::make_unique<QFile>();
    const bool opened = file->open(stdout, QIODevice::WriteOnly);
    OutputFile output(std::move(file), Text::tr("the standard output").str());
    if (!opened) {
        throw output.failure();
    }
    return output;
}

OutputFile::OutputFile(OutputFile&&) noexcept = default;
OutputFile::~OutputFile() = default;

void OutputFile::write(std::string_view bytes) {
    const auto size = static_cast<qint64>(bytes.size());
    if (device_->write(bytes.data(), size) != size) {
        throw failure();
    }
}

void OutputFile::commit() {
    // QSaveFile::commit does not notice when its last buffer fails to reach a full disk.
    auto* atomic = qobject_cast<QSaveFile*>(device_.get());
    if (!device_->flush() || (atomic && !atomic->commit())) {
        throw failure();
    }
}

WorkError OutputFile::failure() const {
    return WorkError(Text::tr("cannot write %1: %2").arg(name_).arg(device_->errorString().toStdString()));
}

void writeFile(const QString& path, const QByteArray& bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace chaoslab
