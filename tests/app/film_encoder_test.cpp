#include "tests/app/program.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

class FilmEncoderTest : public QObject {
    Q_OBJECT

    /// With an ffmpeg that lists some encoders, fails with `broken`, and writes its arguments as the film.
    static Outcome film(Program& program, const QByteArray& listed, const QByteArray& broken = "none") {
        program.write("ffmpeg", "#!/bin/sh\ncase \"$*\" in\n*-encoders*) printf ' V..... %s text\\n' " +
                                    listed + ";;\n*" + broken +
                                    "*) exit 1;;\n*) cat > /dev/null; echo \"$*\" > film.mp4;;\nesac\n");
        return program.runInShell(R"(chmod +x ffmpeg; PATH="$PWD:$PATH" "$@")",
                                  "render lorenz --duration 0.1 --size 320x240 -o a.mp4");
    }

private slots:
    void theBestEncoderThatWorksIsNamedWithItsQuality() {
        Program program;
        QCOMPARE(film(program, "mpeg4 libvpx-vp9 libopenh264 libx264").err, "");
        VERIFY_CONTAINS(program.read("a.mp4"), "-c:v libx264 -crf 18");
        QCOMPARE(film(program, "mpeg4 libvpx-vp9 libopenh264 libx264rgb").err, "");
        VERIFY_CONTAINS(program.read("a.mp4"), "-c:v libopenh264 -qmin 18 -qmax 18");
        QCOMPARE(film(program, "mpeg4 libvpx-vp9 libopenh264", "libopenh264").err, "");
        VERIFY_CONTAINS(program.read("a.mp4"), "-c:v libvpx-vp9 -crf 18 -b:v 0");
    }

    void withNoGoodEncoderThereIsNoFilm() {
        Program program;
        const Outcome outcome = film(program, "mpeg4");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, "it needs libx264");
        QCOMPARE(program.files(), QStringList{"ffmpeg"});
    }
};

CHAOSLAB_SUITE(FilmEncoderTest)

} // namespace chaoslab::test

#include "film_encoder_test.moc"
