#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"
#include "ui/export/vector_picture.hpp"
#include "ui/theme/clip.hpp"

#include <QPainter>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QXmlStreamReader>

namespace chaoslab::test {

using namespace ui;

class VectorPictureTest : public QObject {
    Q_OBJECT

    /// A line of text, and under it a red bar that is clipped to its left half.
    struct Caption : Figure {
        QString text;

        void paint(QPainter& painter, QSizeF /*size*/, const Recording& /*recording*/,
                   Medium /*medium*/) override {
            painter.drawText(10, 30, text);
            {
                const Clip clip(painter, {0, 60, 200, 20});
                painter.fillRect(0, 60, 400, 20, Qt::red);
            }
            painter.fillRect(0, 90, 400, 10, Qt::blue);
        }
    };

    static QByteArray drawn(decltype(svgOf) format, const QString& text) {
        Caption figure;
        figure.text = text;
        return format(figure, Recording(scenarioOf("lorenz")), {{400, 100}, {400, 100}}, text);
    }

    static QByteArray poppler(const QString& command, const QByteArray& pdf) {
        QProcess reader;
        reader.startCommand(command);
        reader.write(pdf);
        reader.closeWriteChannel();
        reader.waitForFinished();
        return reader.readAllStandardOutput();
    }

    static bool hasPoppler() { return !QStandardPaths::findExecutable("pdftotext").isEmpty(); }

private slots:
    void aPdfsTextIsWhatWasDrawn() {
        if (!hasPoppler()) {
            QSKIP("Poppler's tools are not installed");
        }
        for (const QString text :
             {"−180", "g = 9.81 ± 0.02 (−3 to +4)", "θ₁, ω, σ, ρ, λ, Δt, Ω: 2 × 10⁻³ °/s",
              "A-B [1:2] 3x4 -> first fit", "Énergie cinétique"}) {
            QCOMPARE(QString::fromUtf8(poppler("pdftotext - -", drawn(pdfOf, text))).trimmed(), text);
        }
    }

    void aPdfKeepsItsShapesAndClipping() {
        QTest::failOnWarning(QRegularExpression("."));
        if (!hasPoppler()) {
            QSKIP("Poppler's tools are not installed");
        }
        const QImage page = QImage::fromData(poppler("pdftoppm -r 96 -", drawn(pdfOf, "a")));
        QCOMPARE(page.size(), QSize(400, 100));
        QCOMPARE(page.pixelColor(190, 70), Qt::red);
        QCOMPARE(page.pixelColor(210, 70), Qt::white);
        QCOMPARE(page.pixelColor(390, 95), Qt::blue);
    }

    void anSvgKeepsItsClipping() {
        const QString svg = QString(drawn(svgOf, "a")).simplified().replace('"', '\'');
        VERIFY_CONTAINS(svg, "x='0' y='60' width='200' height='20'/></clipPath>");
        const QRegularExpression onlyTheRedBar(
            "<g clip-path='url.#clip1.'> <g fill='#ff0000'[^>]*> <rect [^>]*> </g> </g>");
        QVERIFY2(svg.contains(onlyTheRedBar), qPrintable(svg.right(1500)));
        QVERIFY(!svg.contains("miterlimit"));
    }

    void anSvgIsWellFormedAndNamesAFallbackFont() {
        QString text = "<a & \"b\" ]]>";
        for (char16_t code = 0; code < u' '; ++code) {
            text += QChar(code);
        }
        QXmlStreamReader svg(drawn(svgOf, text + QChar(0xFFFE) + QChar(0xFFFF) + QChar(0xD800) + 'z'));
        QString shown;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text") {
                QVERIFY(svg.attributes().value("font-family").endsWith(u", sans-serif"));
                shown += svg.readElementText();
            }
        }
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        VERIFY_CONTAINS(shown, "<a & \"b\" ]]>");
    }
};

CHAOSLAB_SUITE(VectorPictureTest)

} // namespace chaoslab::test

#include "vector_picture_test.moc"
