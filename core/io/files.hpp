#pragma once

#include "core/text/errors.hpp"

#include <QFileDevice>

#include <memory>

namespace chaoslab {

/// A path that the user gave, in a form that Qt cannot take for one of the program's resources.
QString diskPath(const QString& given);

/// Throws an InputError that names the file if it is missing, unreadable or above `mostMegabytes`.
void checkReadable(const QString& path, qint64 mostMegabytes);

/// A whole file. Throws likewise.
QByteArray readFile(const QString& path, qint64 mostMegabytes);

/// Text from UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or else from Windows-1252.
QByteArray asUtf8(const QByteArray& bytes);

/// Where output goes. A file appears only at `commit`: until then, and after any failure, the one that was
/// there is untouched. A pipe, a device or a stream that is already open, such as /dev/stdout, is written to
/// as it stands. Every failure throws a WorkError that names the file and the cause.
class OutputFile {
public:
    explicit OutputFile(const QString& path);
    static OutputFile standardOutput();

    void write(std::string_view bytes);
    void write(const QByteArray& bytes) { write(std::string_view(bytes.begin(), bytes.end())); }
    void commit();

    /// Whether `commit` would put it in the place of another file.
    [[nodiscard]] bool replacesAFile() const;

private:
    OutputFile(int descriptor, std::string name);
    void adopt(int descriptor);
    [[nodiscard]] WorkError failure() const;

    std::unique_ptr<QFileDevice> device_;
    std::string name_;
};

/// Throws the WorkError that beginning this file would, so that long work need not be done first.
void checkWritable(const QString& path);

/// Writes a whole file atomically.
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace chaoslab
