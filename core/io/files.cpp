#include "core/io/files.hpp"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <cstdio>
#include <filesystem>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace chaoslab {
namespace {

bool isPipeOrDevice(const QFileInfo& info) {
    return info.exists() && !info.isFile() && !info.isDir();
}

/// A file that a process holds open.
struct OpenStream {
    int descriptor;
    bool ours;
};

/// What /dev/stdout, /dev/fd/3 or a link to one of them stands for. Such a path resolves to the file that
/// the shell has opened, so each link is followed by hand.
std::optional<OpenStream> streamNamed(const QString& path) {
    static const QRegularExpression entry(R"(^/(?:dev|proc/(\d+)(?:/task/\d+)?)/fd/(\d+)$)");
    constexpr int mostLinks = 40;
    std::filesystem::path place = QFileInfo(path).filesystemFilePath();
    std::error_code failed;
    for (int links = 0; links < mostLinks && !failed; ++links) {
        const auto folder = std::filesystem::canonical("." / place.parent_path(), failed);
        if (const auto match = entry.match(QFileInfo(folder / place.filename()).filePath());
            match.hasMatch()) {
            const qint64 owner = match.captured(1).toLongLong();
            return OpenStream{match.captured(2).toInt(),
                              owner == 0 || owner == QCoreApplication::applicationPid()};
        }
        place = folder / std::filesystem::read_symlink(place, failed);
    }
    return std::nullopt;
}

/// Qt's buffer gives up at a short write, before the system has said why.
constexpr QIODevice::OpenMode directWriting = QIODevice::WriteOnly | QIODevice::Unbuffered;

InputError unreadable(const QFile& file) {
    return InputError(
        Text::tr("cannot read %1: %2").arg(file.fileName().toStdString(), file.errorString().toStdString()));
}

void checkFileSize(const QFile& file, qint64 bytes, qint64 mostMegabytes) {
    if (bytes > mostMegabytes << 20) {
        throw InputError(Text::tr("%1 is larger than the limit of %2 MB")
                             .arg(file.fileName().toStdString(), mostMegabytes));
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

QString diskPath(const QString& given) {
    return given.startsWith(':') ? "./" + given : given;
}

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

QByteArray asUtf8(const QByteArray& bytes) {
    const auto size = static_cast<std::int32_t>(bytes.size());
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.constData(), size, &status);
    std::int32_t count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    // ICU also guesses among the old code pages, but from words, which a table of numbers lacks.
    const auto* const* unicode = std::find_if(matches, matches + count, [&](const UCharsetMatch* match) {
        constexpr std::int32_t doubtful = 25;
        return std::string_view(ucsdet_getName(match, &status)).starts_with("UTF") &&
               ucsdet_getConfidence(match, &status) > doubtful;
    });
    const char* charset = unicode == matches + count ? "windows-1252" : ucsdet_getName(*unicode, &status);

    status = U_ZERO_ERROR;
    QByteArray text(3 * bytes.size(), Qt::Uninitialized);
    text.truncate(ucnv_convert("UTF-8", charset, text.data(), 3 * size, bytes.constData(), size, &status));
    return text.startsWith("\ufeff") ? text.remove(0, 3) : text;
}

OutputFile::OutputFile(int descriptor, std::string name) : name_(std::move(name)) {
    adopt(descriptor);
}

OutputFile::OutputFile(const QString& path) : name_(path.toStdString()) {
    const QFileInfo info(diskPath(path));
    if (info.isDir()) {
        throw WorkError(Text::tr("cannot write %1: it is a folder").arg(name_));
    }
    const std::optional<OpenStream> stream = streamNamed(info.filePath());
    if (stream && stream->ours) {
        adopt(stream->descriptor); // opened anew, it would not share the shell's place in the file
        return;
    }
    if (stream || isPipeOrDevice(info)) {
        device_ = std::make_unique<QFile>(info.filePath());
    } else {
        device_ = std::make_unique<QSaveFile>(info.filePath());
    }
    if (!device_->open(stream ? directWriting | QIODevice::Append : directWriting)) {
        throw failure();
    }
}

OutputFile OutputFile::standardOutput() {
    return {fileno(stdout), Text::tr("the standard output").str()};
}

void OutputFile::adopt(int descriptor) {
    auto file = std::make_unique<QFile>();
    const bool opened = file->open(descriptor, directWriting);
    device_ = std::move(file);
    if (!opened) {
        throw failure();
    }
}

void OutputFile::write(std::string_view bytes) {
    // A disk that fills takes what it can, and names the cause only when it is given the rest.
    while (!bytes.empty()) {
        const qint64 taken = device_->write(bytes.data(), std::ssize(bytes));
        if (taken <= 0) {
            throw failure();
        }
        bytes.remove_prefix(static_cast<std::size_t>(taken));
    }
}

void OutputFile::commit() {
    auto* atomic = qobject_cast<QSaveFile*>(device_.get());
#ifdef Q_OS_UNIX
    // A network disk reports a full quota only now, and QSaveFile does not listen.
    if (atomic && fsync(atomic->handle()) != 0 && errno != EINVAL && errno != ENOTSUP) {
        throw WorkError(Text::tr("cannot write %1: %2").arg(name_, qt_error_string().toStdString()));
    }
#endif
    if (atomic && !atomic->commit()) {
        throw failure();
    }
}

bool OutputFile::replacesAFile() const {
    return qobject_cast<QSaveFile*>(device_.get()) && QFileInfo(device_->fileName()).size() > 0;
}

WorkError OutputFile::failure() const {
    return WorkError(Text::tr("cannot write %1: %2").arg(name_, device_->errorString().toStdString()));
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
