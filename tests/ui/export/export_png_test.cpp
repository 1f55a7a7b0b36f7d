#include "core/io/files.hpp"
#include "core/io/png_scenario.hpp"
#include "core/io/scenario_file.hpp"
#include "core/io/sources.hpp"
#include "core/run/lesson.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"

#include <QBuffer>
#include <QImage>
#include <QTemporaryDir>
#include <QtEndian>

namespace chaoslab::test {

/// The chunk code against libpng, which Qt's own reader and writer use.
class EmbeddedScenarioTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    Scenario scenario_;

    static QByteArray pngWithText(const QString& text = {}) {
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(Qt::red);
        if (!text.isEmpty()) {
            image.setText("chaoslab", text);
        }
        QBuffer buffer;
        image.save(&buffer, "png");
        return buffer.data();
    }

    Scenario opened(const QByteArray& bytes, const QString& name = "picture.png") {
        writeFile(folder_.filePath(name), bytes);
        return loadSource(folder_.filePath(name));
    }

    QString refusalOf(const QByteArray& bytes) {
        return messageOf<InputError>([&] { opened(bytes); });
    }

private slots:
    void initTestCase() {
        scenario_ = withEdit(scenarioOf("water-wheel/chaotic"), 2, Values{{"omega", 0.5}});
        scenario_.title = "θ → ω\n\n  indented";
        scenario_.notes.clear();
    }

    void aPictureCarriesOnlyWhatRunsIt() {
        Scenario lesson = loadScenario(dataFile("format_1.chaoslab"));
        lesson.handout.hidden.clear();
        lesson.foreignFields = R"({"marks": "of the class"})";
        lesson.studies.push_back(lesson.studies.front());
        lesson.studies.back().duration = 77;
        const Scenario scene = opened(withScenarioEmbedded(pngWithText(), lesson));
        QVERIFY(scene.run == lesson.run && scene.ghosts == lesson.ghosts && scene.view == lesson.view);
        QVERIFY(scene.notes.empty() && !scene.lesson && scene.foreignFields.empty() && !scene.measurement);
        QVERIFY(scene.studies.empty() && scene.handout == Handout{});

        const Scenario study =
            opened(withScenarioEmbedded(pngWithText(), lesson, {lesson.studies.size() - 1}));
        QVERIFY(study.studies == std::vector{lesson.studies.back()} && study.frontStudy == 0U);
        QVERIFY(opened(withScenarioEmbedded(pngWithText(), atStep(lesson, 1))).run.system->id == "lorenz");
    }

    void aPictureOfAHandoutCarriesNothing() {
        const QByteArray png =
            withScenarioEmbedded(pngWithText(), loadSource("double-pendulum/mystery-planet"));
        QCOMPARE(png, pngWithText());
        VERIFY_CONTAINS(refusalOf(png), "unless values were hidden");
    }

    void aPictureFromRelease1OpensWhole() {
        Scenario whole = loadScenario(dataFile("format_1.chaoslab"));
        whole.measurement = {}; // which no picture ever held
        QVERIFY(loadSource(dataFile("format_1.png")) == whole);
    }

    void theScenarioComesBackWhateverTheFileIsCalled() {
        const QByteArray png = withScenarioEmbedded(pngWithText(), scenario_);
        QVERIFY(opened(png) == scenario_);
        QVERIFY(opened(png, "download") == scenario_);
    }

    void otherReadersSeeThePictureAndTheText() {
        const QImage image = QImage::fromData(withScenarioEmbedded(pngWithText(), scenario_));
        QCOMPARE(image.pixelColor(3, 3), QColor(Qt::red));
        QCOMPARE(image.text("chaoslab").toUtf8(), scenarioToJson(scenario_));
    }

    void readsWhatOtherWritersMakeOfTheChunk() {
        const QByteArray plain = pngWithText(R"({"system":"water-wheel"})");
        const QByteArray packed =
            pngWithText(R"({"system": "water-wheel", "title": "Café au lait, packed"})");
        QVERIFY(plain.contains("tEXt") && packed.contains("zTXt"));
        QVERIFY(opened(plain).run.system->id == "water-wheel");
        QCOMPARE(opened(packed).title, "Café au lait, packed");
        QVERIFY(opened(pngWithText(scenarioToJson(scenario_))) == scenario_);
    }

    void thePixelsMayExceedTheLimitForScenarios() {
        constexpr quint32 length = 40 << 20;
        QByteArray pixels = "....IDAT" + QByteArray(length + 4, '\0');
        qToBigEndian(length, pixels.data());
        QByteArray png = withScenarioEmbedded(pngWithText(), scenario_);
        QVERIFY(opened(png.insert(png.indexOf("IDAT") - 4, pixels)) == scenario_);

        png.replace(png.indexOf("IDAT"), 13, QByteArray("tEXtchaoslab\0", 13));
        png.replace(png.indexOf("chaoslab"), 8, "whatever");
        VERIFY_CONTAINS(refusalOf(png), "limit of 32 MB");
    }

    void refusesEveryTruncation() {
        const QByteArray png = withScenarioEmbedded(pngWithText(), scenario_);
        for (qsizetype missing = 1; missing <= png.size(); missing += missing < 30 ? 1 : 37) {
            VERIFY_CONTAINS(refusalOf(png.chopped(missing)), "picture.png: this ");
        }
    }

    void refusesForeignAndDamagedPictures() {
        VERIFY_CONTAINS(refusalOf(pngWithText()), "picture.png: this picture holds no scenario");
        VERIFY_CONTAINS(refusalOf("GIF89a, with the wrong ending"), "not a PNG");
        VERIFY_CONTAINS(refusalOf(withScenarioEmbedded(pngWithText(), scenario_).replace("0.5", "0.6")),
                        "scenario in this picture is damaged");
    }

    void refusesAChunkThatUnpacksBeyondTheLimit() {
        VERIFY_CONTAINS(refusalOf(pngWithText(QString(33 << 20, 'x'))), "limit of 32 MB");
        VERIFY_CONTAINS(refusalOf(pngWithText(QString(70 << 20, 'x'))), "limit of 64 kB");
    }
};

CHAOSLAB_SUITE(EmbeddedScenarioTest)

} // namespace chaoslab::test

#include "export_png_test.moc"
