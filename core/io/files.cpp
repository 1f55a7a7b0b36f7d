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

bool isPipeOrDevice(const QFileInfo& info) {
    return info.exists() && !info.isFile() && !info.isDir();
}

InputError unreadable(const QFile& file) {
    return InputError(Text::tr("cannot read %1: %2")
                          .arg(file.fileName().toStdString())
                          .arg(file.errorString().toStdString()));
}

void checkFileSize(const QFile& file, qint64 bytes, qint64 mostMegabytes) {
    if (bytes > mostMegabytes << 20) {
        throw InputError(Text::tr("%1 is larger than the limit of %2 MB")
                             .arg(file.fileName().toStdString())
                             .arg(std::to_string(mostMegabytes)));
    }
}

void openToRead(QFile& file, qint64 mostMegabytes) {
    if (QFileInfo(file).isDir()) {
        throw InputError(Text::tr("%1 is a folder, not a file").arg(file.fileName().toStdString()));
    }
    if (!file.open(QIODevice::ReadOnly)) {
        throw unreadable(file);
    }
    checkFileSize(file, file.size(), mostMegabytes);
}

} // namespace

void checkReadable(const QString& path, qint64 mostMegabytes) {
    if (QFile file(path);
        !isPipeOrDevice(QFileInfo(path))) { // whose other end would take this for the reading
        openToRead(file, mostMegabytes);
    }
}

QByteArray readFile(const QString& path, qint64 mostMegabytes) {
    QFile file(path);
    openToRead(file, mostMegabytes);
    std::vector<char> piece(1 << 20);
    QByteArray bytes;
    bytes.reserve(file.size());
    // A pipe has no size to ask for beforehand.
    for (qint64 count = 0; (count = file.read(piece.data(), std::ssize(piece))) > 0;) {
        checkFileSize(file, bytes.size() + count, mostMegabytes);
        bytes.append(piece.data(), count);
    }
    if (file.error() != QFileDevice::NoError) {
        throw unreadable(file);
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
    // It must be written to, not replaced.
    if (isPipeOrDevice(info)) {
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

void checkWritable(const QString& path) {
    if (!isPipeOrDevice(QFileInfo(path))) {
        const OutputFile abandoned(path);
    }
}

void writeFile(const QString& path, const QByteArray& bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace chaoslab
