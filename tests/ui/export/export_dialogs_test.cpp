#include "core/io/sources.hpp"
#include "core/run/lesson.hpp"
#include "tests/app/program.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"
#include "tests/ui/open_window.hpp"
#include "ui/charts/chart_figure.hpp"
#include "ui/export/export_dialog.hpp"
#include "ui/export/exporter.hpp"
#include "ui/export/figure_preview.hpp"
#include "ui/lab/preferences.hpp"
#include "ui/scene/scene_figure.hpp"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QImageReader>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QMimeData>
#include <QProgressDialog>
#include <QPushButton>
#include <QSignalSpy>
#include <QThread>

#include <future>

namespace chaoslab::test {

/// A lab with an exporter, and a user's hands on its dialogs.
struct ExportDesk {
    static constexpr int patience = 120'000;

    static std::unique_ptr<Figure> makeScene(const Appearance& appearance) {
        return makeSceneFigure(appearance);
    }

    /// Unlike the scene, a chart is painted on the GUI thread.
    static std::unique_ptr<Figure> makeChart(const Appearance& appearance) {
        return makeChartFigure({.series = againstTime({"theta1"})}, appearance);
    }

    Program program;
    QWidget window;
    Lab lab{Origin{.scenario = scenarioOf("double-pendulum/classic")}};
    Exporter exporter{lab, &window, [] {
                          return std::vector<ExportSource>{{"Scene", makeScene, {400, 300}},
                                                           {"Pixels", makeChart, {500, 250}, false}};
                      }};
    QSignalSpy finished{&exporter, &Exporter::finished};

    /// The first visible widget of a kind whose accessible name or text begins with `name`.
    template <class Widget>
    [[nodiscard]] Widget* find(const QString& name = {}) const {
        for (Widget* widget : window.findChildren<Widget*>()) {
            const QString label = widget->accessibleName() + widget->property("text").toString().remove('&');
            if (widget->isVisible() && label.startsWith(name)) {
                return widget;
            }
        }
        return nullptr;
    }

    template <class Widget>
    Widget& await(const QString& name = {}) const {
        if (!QTest::qWaitFor([&] { return find<Widget>(name) != nullptr; }, patience)) {
            qFatal("No %s \"%s\" appeared", Widget::staticMetaObject.className(), qPrintable(name));
        }
        return *find<Widget>(name);
    }

    void type(const QString& field, const QString& text) const {
        auto& edit = await<QLineEdit>(field);
        edit.selectAll();
        QTest::keyClicks(&edit, text);
    }

    void choose(const QString& box, const QString& item) const {
        auto& choices = await<QComboBox>(box);
        choices.setCurrentIndex(choices.findText(item, Qt::MatchStartsWith));
    }

    void click(const QString& text) const {
        auto& button = await<QAbstractButton>(text);
        QTest::mouseClick(&button, Qt::LeftButton, {}, {8, button.height() / 2});
    }

    void saveAs(const QString& name) const {
        click("Save…");
        QDialog& chooser = await<QFileDialog>();
        chooser.findChild<QLineEdit*>("fileNameEdit")->setText(program.path(name));
        chooser.accept();
    }

    [[nodiscard]] bool canSave() const { return await<QPushButton>("Save…").isEnabled(); }

    QString message() {
        return !finished.isEmpty() || finished.wait(patience) ? finished.takeFirst().front().toString() : "";
    }

    void goTo(double time) {
        lab.player().seek(time);
        lab.player().settle();
    }
};

class ExportDialogsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() {
        QLocale::setDefault(QLocale::system());
        userSettings().remove("pictureFormat");
    }

    void theTableEqualsRunOnTheScenarioBesideIt() {
        ExportDesk desk;
        desk.goTo(1.2345);
        desk.lab.setValue(desk.lab.description().key("g"), 1.62);
        desk.goTo(2.5);
        desk.lab.beginGesture();
        desk.lab.pull({0, {0.3, 0.8}});
        desk.goTo(2.9);
        desk.lab.endGesture();
        desk.goTo(26);

        desk.exporter.exportData();
        desk.choose("Angles", "Radians");
        desk.choose("Dialect", "Standard");
        desk.click("Also save");
        desk.saveAs("moon");
        QCOMPARE(desk.message(), "Saved moon.csv, moon.chaoslab.");
        const QByteArray table = desk.program.read("moon.csv");
        QCOMPARE(table.count('\n'), 2602);
        QCOMPARE(desk.program.run("run moon.chaoslab").out, table);
        QVERIFY(desk.program.run("run double-pendulum/classic --duration 26").out != table);
    }

    void everyChoiceHasItsFlag() {
        QLocale::setDefault(QLocale(QLocale::German));
        ExportDesk desk;
        desk.exporter.exportData();
        desk.type("From", "0,5");
        desk.type("To", "2.25");
        desk.type("Interval", "1/30");
        desk.click("None");
        QVERIFY(!desk.canSave());
        desk.await<QListWidget>("Columns").item(2)->setCheckState(Qt::Checked);
        desk.saveAs("part.csv");
        QCOMPARE(desk.message(), "Saved part.csv.");
        QCOMPARE(desk.program.files(), QStringList{"part.csv"});
        QCOMPARE(desk.program.read("part.csv"),
                 desk.program
                     .run("run double-pendulum/classic --from 0.5 --duration 2.25 --every 1/30 "
                          "--columns omega1 --angles degrees --dialect european")
                     .out);
    }

    void aBadEntryIsExplainedBesideItsField() {
        ExportDesk desk;
        desk.exporter.exportData();
        desk.type("Interval", "<b>x");
        const auto& problem = desk.await<QLabel>("Interval: expected a number");
        QCOMPARE(problem.textFormat(), Qt::PlainText);
        QCOMPARE(problem.parent(), desk.await<QLineEdit>("Interval").parent());
        QVERIFY(!desk.canSave());
        desk.type("Interval", "1e-9");
        VERIFY_CONTAINS(desk.await<QLabel>("Cannot export").text(), "limit is 10^9");
        QVERIFY(!desk.canSave());
        desk.type("Interval", "20 ms");
        QVERIFY(desk.canSave());
    }

    void theRunWaitsWhileADialogIsOpen() {
        ExportDesk desk;
        desk.lab.player().setPlaying(true);
        desk.exporter.exportPicture();
        QVERIFY(!desk.lab.player().isPlaying());
        desk.click("Close");
        QVERIFY(desk.lab.player().isPlaying());
    }

    void asksBeforeReplacingTheScenarioBeside() {
        ExportDesk desk;
        desk.program.write("run.chaoslab", "old");
        desk.exporter.exportData();
        desk.click("Also save");
        for (const auto answer : {QMessageBox::No, QMessageBox::Yes}) {
            QCOMPARE(desk.program.files(), QStringList{"run.chaoslab"});
            desk.saveAs("run.csv");
            auto& question = desk.await<QMessageBox>();
            VERIFY_CONTAINS(question.text(), "run.chaoslab");
            question.button(answer)->click();
        }
        VERIFY_CONTAINS(desk.message(), "Saved");
        QVERIFY(desk.program.read("run.chaoslab") != "old");
    }

    void aFailureIsAPlainMessageAndWritesNothing() {
        ExportDesk desk;
        desk.lab.setValue(desk.lab.description().key("method"), static_cast<int>(Method::Euler));
        desk.lab.setValue(desk.lab.description().key("dt"), 0.5);
        desk.exporter.exportData();
        desk.type("To", "100");
        desk.click("Also save");
        desk.saveAs("run.csv");
        const auto& box = desk.await<QMessageBox>();
        VERIFY_CONTAINS(box.text(), "dt");
        QCOMPARE(box.textFormat(), Qt::PlainText);
        QCOMPARE(desk.program.files(), QStringList());
    }

    void longWorkShowsProgressAndCanBeCancelled() {
        ExportDesk desk;
        desk.exporter.exportData();
        desk.type("To", "1e8");
        desk.type("Interval", "1e4");
        desk.saveAs("long.csv");
        desk.await<QProgressDialog>().findChild<QPushButton*>()->click();
        QCOMPARE(desk.message(), "Cancelled: long.csv was not written.");
        QCOMPARE(desk.program.files(), QStringList());
    }

    void aPictureKeepsItsProportionsAndItsScenario() {
        ExportDesk desk;
        desk.goTo(2);
        desk.lab.setValue(desk.lab.description().key("m2"), 3);
        desk.exporter.exportPicture(1);
        desk.choose("Format", "SVG");
        QVERIFY(!desk.canSave());
        desk.choose("Format", "PNG");
        desk.type("Width", "16385");
        QVERIFY(!desk.canSave());
        desk.type("Width", "1500");
        const auto& preview = desk.await<FigurePreview>("Preview");
        QTRY_COMPARE(preview.image().size(), QSize(1500, 750));
        desk.saveAs("scene.v2");
        QCOMPARE(desk.message(), "Saved scene.v2.png.");
        QCOMPARE(QImage(desk.program.path("scene.v2.png")).size(), QSize(1500, 750));
        QVERIFY(setUpOf(loadSource(desk.program.path("scene.v2.png"))) == setUpOf(desk.lab.scenario()));
    }

    void theDialogSaysSoWhileAPictureHoldsUpTheWindow() {
        struct Onlooker : Figure {
            std::function<void()> look;
            void paint(QPainter&, QSizeF, const Recording&, Medium) override { look(); }
        };
        ExportDesk desk;
        QString said;
        const auto makeOnlooker = [&](const Appearance&) {
            auto figure = std::make_unique<Onlooker>();
            figure->look = [&] { said += desk.window.findChild<QLabel*>("summary")->text(); };
            return figure;
        };
        Exporter exporter(desk.lab, &desk.window, [&] {
            return std::vector<ExportSource>{{"Slow", makeOnlooker, {40, 30}}};
        });
        exporter.exportPicture();
        desk.saveAs("slow");
        QTRY_VERIFY_WITH_TIMEOUT(desk.program.files().contains("slow.png"), ExportDesk::patience);
        VERIFY_CONTAINS(said, "Drawing the picture");
    }

    void savesVectors() {
        ExportDesk desk;
        for (const auto& [format, start] : {std::pair{"svg", "<?xml"}, {"pdf", "%PDF"}}) {
            desk.exporter.exportPicture();
            desk.choose("Format", format);
            desk.saveAs("scene");
            VERIFY_CONTAINS(desk.message(), "Saved");
            QVERIFY(desk.program.read(QString("scene.") + format).startsWith(start));
        }
    }

    void aTypedEndingChoosesTheFormatAndTheFormatIsRemembered() {
        ExportDesk desk;
        for (const char* name : {"typed.svg", "next"}) {
            desk.exporter.exportPicture();
            desk.saveAs(name);
            VERIFY_CONTAINS(desk.message(), "Saved");
        }
        QCOMPARE(desk.program.files(), (QStringList{"next.svg", "typed.svg"}));
        QVERIFY(desk.program.read("typed.svg").startsWith("<?xml"));
    }

    void copiesThePictureWithItsScenario() {
        ExportDesk desk;
        desk.exporter.copyPicture();
        QCOMPARE(QGuiApplication::clipboard()->image().size(), QSize(800, 600));
        desk.program.write("pasted.png", QGuiApplication::clipboard()->mimeData()->data("image/png"));
        const Scenario pasted = loadSource(desk.program.path("pasted.png"));
        QVERIFY(setUpOf(pasted) == setUpOf(desk.lab.scenario()));
        QVERIFY(pasted.notes.empty() && !desk.lab.scenario().notes.empty());
    }

    void recordsAnAnimationWithoutMovingThePlayer() {
        ExportDesk desk;
        desk.goTo(2);
        desk.exporter.recordAnimation();
        desk.type("Width", "200");
        desk.type("To", "2");
        desk.type("Frame rate", "60");
        QVERIFY(!desk.canSave());
        desk.type("Frame rate", "15");
        desk.saveAs("film");
        QCOMPARE(desk.message(), "Saved film.gif.");
        const QImageReader reader(desk.program.path("film.gif"));
        QCOMPARE(reader.size(), QSize(200, 150));
        QCOMPARE(reader.imageCount(), 30);
        QCOMPARE(desk.lab.player().time(), 2.0);

        desk.exporter.recordAnimation(1);
        desk.type("To", "0.4");
        desk.saveAs("chart");
        QCOMPARE(desk.message(), "Saved chart.gif.");
        QCOMPARE(QImageReader(desk.program.path("chart.gif")).imageCount(), 10);
    }

    void closingAsksAboutAnExportAndCanWaitForIt() {
        ExportDesk desk;
        desk.window.show();
        std::promise<void> asked;
        struct Waiting : Figure {
            std::shared_future<void> go;
            [[nodiscard]] bool needsGuiThread() const override { return false; }
            void paint(QPainter&, QSizeF, const Recording&, Medium) override {
                if (QThread::currentThread() != qApp->thread()) {
                    go.wait();
                }
            }
        };
        const auto makeWaiting = [go = asked.get_future().share()](const Appearance&) {
            auto figure = std::make_unique<Waiting>();
            figure->go = go;
            return figure;
        };
        Exporter exporter(desk.lab, &desk.window, [&] {
            return std::vector<ExportSource>{{"Slow", makeWaiting, {40, 30}}};
        });
        QVERIFY(exporter.mayClose());
        exporter.exportPicture();
        desk.saveAs("slow");
        QTRY_VERIFY(exporter.isWriting());
        QList<bool> closes;
        QString question;
        for (const auto role :
             {QMessageBox::RejectRole, QMessageBox::DestructiveRole, QMessageBox::AcceptRole}) {
            question = answering(role, [&] { closes.append(exporter.mayClose()); });
        }
        asked.set_value();
        VERIFY_CONTAINS(question, "slow.png");
        QCOMPARE(closes, (QList{false, true, false}));
        QTRY_VERIFY_WITH_TIMEOUT(!desk.window.isVisible(), ExportDesk::patience);
        QCOMPARE(desk.program.files(), QStringList{"slow.png"});
    }

    void quittingInTheMiddleOfAnAnimationLeavesNothing() {
        ExportDesk desk;
        auto exporter = std::make_unique<Exporter>(desk.lab, &desk.window, [] {
            return std::vector<ExportSource>{{"Chart", ExportDesk::makeChart, {400, 300}}};
        });
        exporter->recordAnimation();
        desk.type("To", "800");
        desk.saveAs("film");
        desk.await<QProgressDialog>();
        exporter.reset();
        QCOMPARE(desk.program.files(), QStringList());
        QVERIFY(!desk.find<QProgressDialog>());
    }
};

CHAOSLAB_SUITE(ExportDialogsTest)

} // namespace chaoslab::test

#include "export_dialogs_test.moc"
