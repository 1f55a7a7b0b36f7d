#include "ui/export/mp4_encoder.hpp"

#include <QFile>
#include <QStandardPaths>

namespace chaoslab {
namespace {

constexpr int ffmpegPollMilliseconds = 50;
constexpr const char* ffmpegOutputName = "film.mp4";

} // namespace

QString findFfmpeg() {
    const QString program = QStandardPaths::findExecutable("ffmpeg");
    if (program.isEmpty()) {
        throw WorkError(Text::tr("MP4 needs the program ffmpeg, which is not on the PATH. Install it, or "
                                 "export a GIF instead"));
    }
    return program;
}

Mp4Encoder::Mp4Encoder(OutputFile& file, QSize size, double fps, Cancellation cancellation)
    : file_(file), cancellation_(cancellation) {
    if (!scratch_.isValid()) {
        throw WorkError(
            Text::tr("cannot make a temporary folder: %1").arg(scratch_.errorString().toStdString()));
    }
    const QString input = QString("-f rawvideo -pixel_format %1 -video_size %2x%3 -framerate %4 -i -")
                              .arg(QSysInfo::ByteOrder == QSysInfo::LittleEndian ? "bgr0" : "0rgb")
                              .arg(size.width())
                              .arg(size.height())
                              .arg(fps, 0, 'g', 10);
    // Players guess the colour space unless it is named, and often wrongly. ffmpeg picks its best codec.
    const QString output = "-vf scale=out_color_matrix=bt709 -pix_fmt yuv420p -colorspace bt709 "
                           "-color_primaries bt709 -color_trc iec61966-2-1 -crf 18 -movflags +faststart";
    ffmpeg_.setWorkingDirectory(scratch_.path());
    // Without -xerror it reports success even when the end of the file did not fit on the disk.
    ffmpeg_.start(findFfmpeg(), ("-xerror -loglevel error " + input + ' ' + output).split(' ')
                                    << ffmpegOutputName);
    if (!ffmpeg_.waitForStarted()) {
        fail();
    }
}

Mp4Encoder::~Mp4Encoder() {
    ffmpeg_.kill();
    ffmpeg_.waitForFinished();
}

void Mp4Encoder::add(const QImage& frame) {
    ffmpeg_.write(reinterpret_cast<const char*>(frame.constBits()), frame.sizeInBytes());
    // Waiting for each frame to be taken keeps them from piling up in memory.
    while (ffmpeg_.bytesToWrite() > 0 && ffmpeg_.state() == QProcess::Running) {
        cancellation_.check();
        if (!ffmpeg_.waitForBytesWritten(ffmpegPollMilliseconds) && ffmpeg_.error() != QProcess::Timedout) {
            fail();
        }
    }
    if (ffmpeg_.state() != QProcess::Running) {
        fail();
    }
}

void Mp4Encoder::finish() {
    ffmpeg_.closeWriteChannel();
    while (ffmpeg_.state() == QProcess::Running) {
        cancellation_.check();
        ffmpeg_.waitForFinished(ffmpegPollMilliseconds);
    }
    QFile film(scratch_.filePath(ffmpegOutputName));
    if (ffmpeg_.exitStatus() != QProcess::NormalExit || ffmpeg_.exitCode() != 0 ||
        !film.open(QIODevice::ReadOnly)) {
        fail();
    }
    while (!film.atEnd()) {
        const QByteArray piece = film.read(1 << 20);
        if (piece.isEmpty()) {
            throw WorkError(
                Text::tr("cannot read what ffmpeg wrote: %1").arg(film.errorString().toStdString()));
        }
        file_.write(piece);
    }
}

void Mp4Encoder::fail() {
    cancellation_.check(); // Ctrl+C reaches ffmpeg too
    ffmpeg_.waitForFinished(20 * ffmpegPollMilliseconds);
    const QString said = QString::fromLocal8Bit(ffmpeg_.readAllStandardError()).simplified().left(400);
    const Text silence = ffmpeg_.error() == QProcess::FailedToStart
                             ? Text::tr("it could not be started")
                             : Text::tr("it stopped without a message");
    throw WorkError(Text::tr("ffmpeg failed: %1").arg(said.isEmpty() ? silence.str() : said.toStdString()));
}

} // namespace chaoslab
