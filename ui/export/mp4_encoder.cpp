#include "ui/export/mp4_encoder.hpp"

#include <QFile>
#include <QStandardPaths>

namespace chaoslab::ui {
namespace {

constexpr int ffmpegPollMilliseconds = 50;
constexpr const char* ffmpegOutputName = "film.mp4";

struct VideoEncoder {
    const char* name;
    const char* quality;
};

/// Those whose films a browser plays, the best first. Left to itself, ffmpeg falls back on MPEG-4 Part 2 at a
/// rate that smears every line.
constexpr std::array<VideoEncoder, 3> videoEncoders{
    {{"libx264", "-crf 18"},
     {"libopenh264", "-qmin 18 -qmax 18"},
     {"libvpx-vp9", "-crf 18 -b:v 0 -deadline realtime -cpu-used 5 -row-mt 1"}}};

QString filmArguments(const VideoEncoder& encoder, QSize size, double fps) {
    // Without -xerror it reports success even when the end of the file did not fit on the disk. Players guess
    // the colour space unless it is named, and often wrongly.
    return QString(
               "-xerror -y -f rawvideo -pixel_format %1 -video_size %2x%3 -framerate %4 -i - "
               "-vf scale=out_color_matrix=bt709 -pix_fmt yuv420p -colorspace bt709 -color_primaries bt709 "
               "-color_trc iec61966-2-1 -c:v %5 %6 -movflags +faststart %7")
        .arg(QSysInfo::ByteOrder == QSysInfo::LittleEndian ? "bgr0" : "0rgb")
        .arg(size.width())
        .arg(size.height())
        .arg(fps, 0, 'g', 10)
        .arg(encoder.name, encoder.quality, ffmpegOutputName);
}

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
    ffmpeg_.setWorkingDirectory(scratch_.path());
    start("-encoders");
    awaitSuccess();
    const QByteArray listed = ffmpeg_.readAllStandardOutput();
    for (const VideoEncoder& encoder : videoEncoders) {
        const QString arguments = filmArguments(encoder, size, fps);
        // OpenH264 refuses a large frame, and some systems list a stand-in for it that refuses every one.
        if (listed.contains(' ' + QByteArray(encoder.name) + ' ') &&
            (&encoder == &videoEncoders.front() || encodesAFrame(arguments, size))) {
            start(arguments);
            return;
        }
    }
    throw WorkError(Text::tr("this ffmpeg has no good encoder for the film: it needs libx264, libopenh264 or "
                             "libvpx-vp9. Install a fuller build of ffmpeg, or export a GIF instead"));
}

Mp4Encoder::~Mp4Encoder() {
    ffmpeg_.kill();
    ffmpeg_.waitForFinished();
}

void Mp4Encoder::start(const QString& arguments) {
    ffmpeg_.start(findFfmpeg(), ("-loglevel error " + arguments).split(' '));
    if (!ffmpeg_.waitForStarted()) {
        fail();
    }
}

bool Mp4Encoder::encodesAFrame(const QString& arguments, QSize size) {
    QImage blank(size, QImage::Format_RGB32);
    blank.fill(Qt::white);
    try {
        start(arguments);
        add(blank);
        awaitSuccess();
        return true;
    } catch (const WorkError&) {
        ffmpeg_.close();
        return false;
    }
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

void Mp4Encoder::awaitSuccess() {
    ffmpeg_.closeWriteChannel();
    while (ffmpeg_.state() == QProcess::Running) {
        cancellation_.check();
        ffmpeg_.waitForFinished(ffmpegPollMilliseconds);
    }
    if (ffmpeg_.exitStatus() != QProcess::NormalExit || ffmpeg_.exitCode() != 0) {
        fail();
    }
}

void Mp4Encoder::finish() {
    awaitSuccess();
    QFile film(scratch_.filePath(ffmpegOutputName));
    if (!film.open(QIODevice::ReadOnly)) {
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

} // namespace chaoslab::ui
