#include "tests/app/program.hpp"
#include "tests/support/suite.hpp"

#include <QFontMetricsF>
#include <QImageReader>
#include <QPainterPath>
#include <QRawFont>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QXmlStreamReader>

namespace chaoslab::test {

class FigureFlagsTest : public QObject {
    Q_OBJECT

    static QString poppler(const QString& tool, const QStringList& arguments) {
        QProcess reader;
        reader.start(tool, arguments);
        reader.waitForFinished();
        return QString::fromUtf8(reader.readAllStandardOutput());
    }

    static double numberAfter(const QString& text, const QString& pattern) {
        return QRegularExpression(pattern + "\\s*([0-9.]+)").match(text).captured(1).toDouble();
    }

private slots:
    void aPngHasItsSizeAndItsResolution() {
        Program program;
        for (const QString size : {"3x2in", "76.2x50.8mm", "216x144pt"}) {
            QCOMPARE(
                program.run("render lorenz --view z:t --duration 2 --dpi 200 -o a.png --size " + size).err,
                "");
            const QImage image(program.path("a.png"));
            QCOMPARE(image.size(), QSize(600, 400));
            QCOMPARE(image.dotsPerMeterX(), 7874);
        }
    }

    void aPdfHasItsSizeItsTypeSizeAndItsWords() {
        if (QStandardPaths::findExecutable("pdfinfo").isEmpty()) {
            QSKIP("Poppler's tools are not installed");
        }
        Program program;
        const QString pdf = program.path("a.pdf");
        std::vector<double> widths;
        for (const QString points : {"9", "12.5"}) {
            QCOMPARE(program
                         .run("render lorenz --view z:t --duration 2 --size 8.5x6cm --title (<b>&) --x-label "
                              "00000000 -o a.pdf --font-size " +
                              points)
                         .err,
                     "");
            const QString words = poppler("pdftotext", {"-bbox", pdf, "-"});
            const QRegularExpressionMatch label =
                QRegularExpression(R"re(xMin="([\d.]+)"[^>]*xMax="([\d.]+)"[^>]*>00000000<)re").match(words);
            widths.push_back((label.captured(2).toDouble() - label.captured(1).toDouble()) /
                             points.toDouble());
            VERIFY_CONTAINS(words, "(&lt;b&gt;&amp;)");
        }
        QFont font("Inter");
        font.setPixelSize(1000);
        const double eightNoughts = QFontMetricsF(font).horizontalAdvance("00000000") / 1000; // in ems
        VERIFY_NEAR(widths[0], eightNoughts, 0.03);
        VERIFY_NEAR(widths[1], eightNoughts, 0.03);
        const QString info = poppler("pdfinfo", {pdf});
        VERIFY_NEAR(numberAfter(info, "Page size:"), 8.5 / 2.54 * 72, 1e-3);
        VERIFY_NEAR(numberAfter(info, "Page size:.* x "), 6 / 2.54 * 72, 1e-3);
    }

    void anSvgCarriesTheFontOfItsText() {
        Program program;
        QCOMPARE(
            program
                .run(
                    "render lorenz --view z:t --duration 2 --size 8.5x6cm --x-label Qüiz</text>]]>& -o a.svg")
                .err,
            "");
        QXmlStreamReader svg(program.read("a.svg"));
        QString texts, css;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"svg") {
                QCOMPARE(svg.attributes().value("width"), u"85mm");
            } else if (svg.isStartElement() && (svg.name() == u"text" || svg.name() == u"style")) {
                QString& into = svg.name() == u"text" ? texts : css;
                into += svg.readElementText();
            }
        }
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        VERIFY_CONTAINS(texts, "Qüiz</text>]]>&");
        const QString file =
            QRegularExpression(R"(font-weight: 400; font-style: normal;[^}]*base64,([^)]*)\))")
                .match(css)
                .captured(1);
        const QRawFont font(QByteArray::fromBase64(file.toLatin1()), 12);
        QVERIFY(font.supportsCharacter(u'ü') && !font.supportsCharacter(u'W'));
        QVERIFY(!font.pathForGlyph(font.glyphIndexesForString("Q").value(0)).isEmpty());
    }

    void aMillionPointsStayUnderTwoMegabytes() {
        Program program;
        program.write("logistic.eqs", "x(n+1) = r*x*(1 - x)\nr = 3.5\nx(0) = 0.3\n");
        const QString diagram = "sweep logistic.eqs --vary r=3.5:4:1800 --measure peaks:x --transient 100 "
                                "--duration 1600 --size two-columns ";
        QCOMPARE(program.run(diagram + "-o a.svg").status, 0);
        QCOMPARE(program.run(diagram + "-o a.pdf").status, 0);
        QVERIFY(program.run(diagram).out.count('\n') > 1'000'000);
        QVERIFY(program.read("a.svg").size() < 2'000'000 && program.read("a.pdf").size() < 2'000'000);
        // The layer is nearly as wide as the page: 17.5 cm at 300 dpi are 2,067 pixels.
        const double width =
            numberAfter(QString::fromLatin1(program.read("a.pdf")), "/Subtype /Image\\s*/Width");
        QVERIFY2(width > 1750 && width < 2067, qPrintable(QString::number(width)));
    }

    void theNumbersOfAChartAreThoseOfTheRun() {
        Program program;
        QCOMPARE(
            program
                .run("render double-pendulum --view theta1:t --duration 3 --x-range 1:2 --curve t^2 -o a.csv")
                .err,
            "");
        const QList<QByteArray> rows = program.read("a.csv").split('\n');
        const QList<QByteArray> run =
            program.run("run double-pendulum --from 1 --duration 2 --every 0.5 --columns theta1")
                .out.split('\n');
        QCOMPARE(rows.front(), "t (s),theta1 (rad),Theory: t (s),Theory: θ₁ (rad)");
        QCOMPARE(rows.at(1), run.at(1) + ",1,1");
        const QList<QByteArray> later = rows.at(200).split(',');
        VERIFY_NEAR(later.at(3).toDouble(), std::pow(later.at(2).toDouble(), 2), 1e-14);
    }

    void aLineIsFittedOnTheScalesThatAreAskedFor() {
        Program program;
        program.write("square.eqs", "x' = 3*a^2\na = 1\nx(0) = 0\n");
        const QString sweep = "sweep square.eqs --vary a=1:9:5 --measure final:x --fit line --log xy";
        QCOMPARE(program.run(sweep).err.trimmed(), "slope 2");
        QCOMPARE(program.run(sweep + " -o a.svg").err, "");
        QVERIFY(program.read("a.svg").contains(">slope 2<"));
    }

    void aLineAtPlainArithmeticIsInTheUnitThatIsShown() {
        Program program;
        const QString chart = "render double-pendulum --view theta1:t --duration 3 --size 400x300 --hline ";
        QCOMPARE(program.run(chart + "60/2 -o a.png").err + program.run(chart + "pi/6 -o b.png").err, "");
        QCOMPARE(QImage(program.path("a.png")), QImage(program.path("b.png")));
    }

    void aFitWithWarningsStillFitsOneColumn() {
        Program program;
        QCOMPARE(program
                     .run("run double-pendulum --set theta1=0.5 --set l1=0.8 --duration 5 --every 0.1 "
                          "--columns theta1,theta2 -o a.csv")
                     .err,
                 "");
        const Outcome outcome =
            program.run("fit double-pendulum a.csv --free m1,m2,theta1,theta2 --size column -o a.svg");
        VERIFY_CONTAINS(outcome.err, "The residuals are left off");
        QVERIFY(program.read("a.svg").contains("Warning: The data cannot determine"));
    }

    void aFilmHoldsTheSceneAndAChart() {
        Program program;
        QCOMPARE(
            program.run("render double-pendulum --panels scene,angles --duration 0.4 --size 640x300 -o a.gif")
                .err,
            "");
        QImageReader reader(program.path("a.gif"));
        QVERIFY(reader.size() == QSize(640, 300) && reader.imageCount() == 10);
    }

    void whatCannotBeDrawnIsRefusedWithTheReason_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("reason");
        const auto add = [](const char* command, const char* reason) {
            QTest::newRow(command) << command << reason;
        };
        add("render lorenz --view z:t --size 2x1.5cm", "no room for");
        add("render lorenz --size a4 --dpi 2400", "the limit is 16384");
        add("render lorenz --view z:t --x-range 5:1", "--x-range: a range must end above");
        add("render lorenz --view z:t --log y --y-range 0:10", "must begin above 0");
        add("render lorenz --view z:t --y-range 1s:2s", "without a unit");
        add("render lorenz --view z:t --title $\\foo$", "\"\\foo\" is not known");
        add("render lorenz --x-range 0:1", "a scene has no axes");
        add("render lorenz --panels scene,z:t,x:t --grid 1x2", "no room for 3 panels");
        add("render lorenz --view window --theme print", "its own type and colours");
        add("render lorenz --hide clok", "Did you mean \"clock\"");
        add("render lorenz --numbers a.png", "a file of its own");
        add("sweep lorenz --vary rho=1:99:9999 --measure lyapunov --duration 9999 --curve rh",
            "Did you mean \"rho\"");
        add("render lorenz --size 8.5x6", "as in 8.5x6cm");
        add("render lorenz --caption", "--caption needs a value");
        add("figure lorenz", "holds no sheet");
    }

    void whatCannotBeDrawnIsRefusedWithTheReason() {
        QFETCH(const QString, command);
        QFETCH(const QString, reason);
        Program program;
        const Outcome outcome = program.run(command + " -o a.png");
        VERIFY_CONTAINS(outcome.err, reason);
        QVERIFY(outcome.status == 2 && program.files().isEmpty());
    }
};

CHAOSLAB_SUITE(FigureFlagsTest)

} // namespace chaoslab::test

#include "figure_flags_test.moc"
