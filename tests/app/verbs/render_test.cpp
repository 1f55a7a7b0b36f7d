#include "tests/app/program.hpp"
#include "tests/support/suite.hpp"

#include <QImageReader>
#include <QStandardPaths>
#include <QXmlStreamReader>

namespace chaoslab::test {

class RenderTest : public QObject {
    Q_OBJECT

    /// The root-mean-square difference of two images of one size, on the scale of 0 to 255.
    static double difference(const QImage& a, const QImage& b) {
        double sum = 0;
        for (int y = 0; y < a.height(); ++y) {
            for (int x = 0; x < a.width(); ++x) {
                const QRgb p = a.pixel(x, y);
                const QRgb q = b.pixel(x, y);
                for (const int step : {qRed(p) - qRed(q), qGreen(p) - qGreen(q), qBlue(p) - qBlue(q)}) {
                    sum += step * step;
                }
            }
        }
        return std::sqrt(sum / (3.0 * a.width() * a.height()));
    }

    static QImage picture(const QString& arguments) {
        Program program;
        program.run("render " + arguments + " -o still.png");
        return QImage(program.path("still.png"));
    }

private slots:
    void drawsEveryView_data() {
        QTest::addColumn<QString>("view");
        for (const char* view : {"scene", "window", "energy", "theta1:t", "Omega2:Theta2", "y1:x1:t"}) {
            QTest::newRow(view) << view;
        }
    }

    void drawsEveryView() {
        QFETCH(QString, view);
        const QString arguments = "double-pendulum --size 801x603 --view " + view;
        const QImage early = picture(arguments + " --duration 1");
        QCOMPARE(early.size(), QSize(801, 603));
        QVERIFY(difference(early, picture(arguments + " --duration 3")) > 2);
        const QImage dark = picture(arguments + " --duration 1 --theme dark");
        const auto lightness = [](const QImage& image) {
            return qGray(image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0));
        };
        QVERIFY(lightness(early) > 180);
        QVERIFY(lightness(dark) < 80);
    }

    void survivesExtremeSizes() {
        for (const char* view : {"scene", "window", "energy"}) {
            for (const QSize size : {QSize(1, 1), QSize(16384, 2), QSize(3, 16384)}) {
                const QString flags =
                    QString::asprintf("--view %s --size %dx%d", view, size.width(), size.height());
                QCOMPARE(picture("double-pendulum --duration 1 " + flags).size(), size);
            }
        }
    }

    void aLargePictureIsTheSameOnlyFiner() {
        const QImage small = picture("double-pendulum --duration 3 --size 1280x720");
        const QImage large = picture("double-pendulum --duration 3 --size 2560x1440");
        QVERIFY(!small.isNull());
        QVERIFY(difference(small,
                           large.scaled(small.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)) < 6);
    }

    void titlesStayTextInVectorFiles() {
        Program program;
        program.write("odd.chaoslab",
                      R"({"system": "double-pendulum", "title": "<b>θ & \u0001\u0022(ω)\u0022"})");
        QCOMPARE(program.run("render odd.chaoslab --duration 2 -o odd.svg").err, "");
        QXmlStreamReader svg(program.read("odd.svg"));
        QString title;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"title") {
                title = svg.readElementText();
            }
        }
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        QCOMPARE(title, "<b>θ & \"(ω)\": Scene");
        QVERIFY(!program.read("odd.svg").contains("<image"));

        QCOMPARE(program.run("render odd.chaoslab --duration 2 --size 800x400 -o odd.pdf").err, "");
        const QByteArray pdf = program.read("odd.pdf");
        QVERIFY(pdf.startsWith("%PDF"));
        QVERIFY(pdf.contains("/MediaBox [0 0 600.000000 300.000000]")); // 72 points to 96 pixels
        QVERIFY(pdf.contains(QByteArray::fromHex("003c0062003e03b8"))); // "<b>θ" in UTF-16

        // The colour space is an object of its own, and the table still leads to every object.
        const QList<QByteArray> table =
            pdf.mid(pdf.mid(pdf.lastIndexOf("startxref")).split('\n')[1].trimmed().toInt()).split('\n');
        QCOMPARE(table[0], "xref");
        const int last = table[1].mid(2).toInt() - 1;
        for (int object = 1; object <= last; ++object) {
            QVERIFY(pdf.mid(table[2 + object].left(10).toInt())
                        .startsWith(QByteArray::number(object) + " 0 obj"));
        }
        QVERIFY(pdf.contains("/CSp " + QByteArray::number(last) + " 0 R"));
        QVERIFY(pdf.contains(QByteArray::number(last) + " 0 obj\n[/DeviceRGB]"));
    }

    void aPictureBringsItsRunBack() {
        Program program;
        program.write("moon.chaoslab", R"({"system": "double-pendulum", "duration": 3,
                                           "edits": [{"t": 1, "set": {"g": 1.62}}]})");
        QCOMPARE(program.run("render moon.chaoslab --set m2=1/3 --view phase -o moon.png").status, 0);
        const QByteArray table = program.run("run moon.png").out;
        QCOMPARE(table.count('\n'), 302);
        QCOMPARE(table, program.run("run moon.chaoslab --set m2=1/3").out);
    }

    void aGifPlaysAtTrueSpeed_data() {
        QTest::addColumn<QString>("flags");
        QTest::addColumn<int>("frames");
        QTest::addColumn<int>("milliseconds");
        QTest::newRow("25") << "--duration 0.28" << 7 << 280;
        QTest::newRow("30") << "--duration 2 --fps 30" << 60 << 2000;
        QTest::newRow("50") << "--from 1 --duration 1.5 --fps 50" << 25 << 500;
        QTest::newRow("slow motion") << "--duration 0.5 --speed 1/4 --fps 7" << 14 << 2000;
    }

    void aGifPlaysAtTrueSpeed() {
        QFETCH(QString, flags);
        Program program;
        QCOMPARE(program.run("render double-pendulum --size 161x121 -o film.gif " + flags).err, "");
        QImageReader reader(program.path("film.gif"));
        QCOMPARE(reader.size(), QSize(161, 121));
        QTEST(reader.imageCount(), "frames");
        int total = 0;
        while (!reader.read().isNull()) {
            QVERIFY(reader.nextImageDelay() >= 20);
            total += reader.nextImageDelay();
        }
        QTEST(total, "milliseconds");
    }

    void aGifFrameIsTheStillOfItsTime() {
        const QString scene = "double-pendulum/ribbon --size 480x360";
        Program program;
        program.run("render " + scene + " --duration 3 --fps 10 -o film.gif");
        QImageReader reader(program.path("film.gif"));
        QImage frame;
        for (int i = 0; i <= 23; ++i) {
            frame = reader.read();
        }
        QVERIFY(!frame.isNull());
        const double error = difference(frame, picture(scene + " --duration 2.3"));
        QVERIFY2(error < 255 / 100.0, qPrintable(QString::number(error))); // 40 dB
        QVERIFY(difference(frame, picture(scene + " --duration 2.4")) > 2 * error);
    }

    void anMp4HasEveryFrameAndEvenSides() {
#ifdef Q_OS_WIN
        QSKIP("A file's name cannot hold a colon");
#endif
        if (QStandardPaths::findExecutable("ffprobe").isEmpty()) {
            QSKIP("ffmpeg is not installed");
        }
        const Outcome outcome = Program().runInShell(
            R"("$@" && ffprobe -v error -show_entries stream=width,height,duration,nb_frames -of csv ./-a:b.mp4)",
            "render double-pendulum --duration 1.5 --fps 30 --size 321x241 -o -a:b.mp4");
        QCOMPARE(outcome.err, "");
        QCOMPARE(outcome.out.trimmed(), "stream,322,242,1.500000,45");
    }
};

CHAOSLAB_SUITE(RenderTest)

} // namespace chaoslab::test

#include "render_test.moc"
