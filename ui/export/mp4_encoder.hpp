#pragma once

#include "core/io/files.hpp"
#include "core/model/cancellation.hpp"

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

namespace chaoslab::ui {

/// Where ffmpeg is. Throws a WorkError that says what to do if it is not on the PATH.
QString findFfmpeg();

/// Pipes frames through ffmpeg. Every failure throws WorkError, and every wait can throw Cancelled.
class Mp4Encoder {
public:
    /// Both sides of `size` must be even.
    Mp4Encoder(OutputFile& file, QSize size, double fps, Cancellation cancellation);
    ~Mp4Encoder();

    /// `frame` must be in Format_RGB32.
    void add(const QImage& frame);
    void finish();

private:
    void start(const QString& arguments);
    [[nodiscard]] bool encodesAFrame(const QString& arguments, QSize size);
    void awaitSuccess();
    [[noreturn]] void fail();

    OutputFile& file_;
    Cancellation cancellation_;
    QTemporaryDir scratch_; ///< ffmpeg needs a file in which it can seek
    QProcess ffmpeg_;
};

} // namespace chaoslab::ui
