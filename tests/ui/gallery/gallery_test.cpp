#include "core/io/catalogue.hpp"
#include "core/io/files.hpp"
#include "core/io/sources.hpp"
#include "tests/support/suite.hpp"
#include "tests/ui/open_window.hpp"
#include "ui/gallery/card_grid.hpp"
#include "ui/gallery/gallery.hpp"
#include "ui/lab/preferences.hpp"
#include "ui/present/presenter.hpp"

#include <QLineEdit>
#include <QPushButton>
#include <QTemporaryDir>

namespace chaoslab::test {

class GalleryTest : public QObject {
    Q_OBJECT

    struct OpenGallery : OpenWindow {
        OpenGallery() : OpenWindow("lorenz") {
            trigger("gallery");
            gallery = window.findChild<Gallery*>();
            cards = static_cast<CardGrid*>(gallery->findChild<QListWidget*>("cards"));
        }

        void search(const QString& words) const { gallery->findChild<QLineEdit*>()->setText(words); }

        [[nodiscard]] QStringList listed() const {
            QStringList sources;
            for (int row = 0; row < cards->count(); ++row) {
                if (!cards->card(row).isHidden()) {
                    sources.append(cards->card(row).entry.source);
                }
            }
            return sources;
        }

        Gallery* gallery;
        CardGrid* cards;
    };

    static qsizetype coloursIn(const QImage& image) {
        QSet<QRgb> colours;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                colours.insert(image.pixel(x, y));
            }
        }
        return colours.size();
    }

private slots:
    void cleanup() { userSettings().clear(); }

    void everyLessonAndPresetHasACardWithALineAndAPicture() {
        const OpenGallery open;
        QVERIFY(!open.cards->card(0).thumbnail); // it did not wait for them
        std::size_t count = builtInLessons().size();
        for (const SystemListing& system : listedSystems()) {
            count += presetsOf(*listedSystem(system.id)).size();
        }
        QCOMPARE(open.listed().size(), qsizetype(count));
        QTRY_VERIFY_WITH_TIMEOUT(!open.cards->nextToDraw(), 120'000);
        for (int row = 0; row < open.cards->count(); ++row) {
            const Card& card = open.cards->card(row);
            QVERIFY2(card.entry.line.size() > 15 && !card.entry.line.contains('*'),
                     qPrintable(card.entry.line));
            QVERIFY2(coloursIn(card.thumbnail.value()) > 20, qPrintable(card.entry.source));
        }
    }

    void searchTakesEveryWordWhateverItsCaseAndAccents() {
        OpenGallery open;
        open.search("TÉNNIS baseline");
        QCOMPARE(open.listed(), QStringList{"ball/tennis"});
        open.search("tennis bucket");
        QVERIFY(open.listed().isEmpty());
        QVERIFY(!open.gallery->findChild<QPushButton*>("gallery-open")->isEnabled());
        open.search("sinai");
        QTest::keyClick(open.gallery->findChild<QLineEdit*>(), Qt::Key_Return);
        QCOMPARE(open.lab.document().origin().preset, "ball/billiard");
        QVERIFY(!open.gallery->isVisible() && !open.window.presenter().isPresenting());
    }

    void searchKnowsTheTextbooksWords() {
        const OpenGallery open;
        for (const auto& [word, source] : {std::pair{"bifurcation", "lessons/bifurcations"},
                                           {"poincare", "lessons/sections"},
                                           {"Feigenbaum", "logistic/chaos"},
                                           {"limit-cycle", "lessons/limit-cycles"},
                                           {"fractal", "magnetic-pendulum/basins"}}) {
            open.search(word);
            QVERIFY2(open.listed().contains(source), word);
        }
    }

    void aSearchOffersFirstTheCardThatHasItsTitle() {
        const OpenGallery open;
        const QStringList everything = open.listed();
        open.search("bifurcation");
        QCOMPARE(open.listed().front(), "lessons/bifurcations");
        QCOMPARE(open.cards->currentCard()->entry.source, "lessons/bifurcations");
        open.search("");
        QCOMPARE(open.listed(), everything);
    }

    void theShelfOfLessonsHasTheOrderOfTheCourse() {
        const OpenGallery open;
        QStringList course;
        for (const Preset& lesson : builtInLessons()) {
            course << QString::fromStdString(lesson.id);
        }
        open.gallery->findChild<QListWidget*>("shelves")->setCurrentRow(1);
        QCOMPARE(open.listed(), course);
    }

    void twoClicksPresentTheButterflyEffect() {
        OpenGallery open;
        QTest::mouseClick(open.gallery->findChild<QPushButton*>("gallery-present"), Qt::LeftButton);
        QCOMPARE(open.lab.document().origin().preset, "lessons/butterfly-effect");
        QVERIFY(open.window.isFullScreen());
        QTRY_VERIFY(open.window.findChild<QWidget*>("presented-lesson")->isVisible());
    }

    void theOwnFolderIsListedAndBadFilesDoNoHarm() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.chaoslab"), "{\"system\": ");
        writeFile(
            folder.filePath("b.chaoslab"),
            R"json({"system": "ball", "title": "<b>Mine</b>", "notes": "It *falls*. ![](/x.png)\n\nMore."})json");
        writeFile(
            folder.filePath("endless.chaoslab"),
            R"({"system": "double-pendulum", "values": {"method": "rk4", "dt": 1e-6, "copies": 1000}})");
        writeFile(folder.filePath("notes.txt"), "not a scenario");
        OpenGallery open;
        const int first = open.cards->count();
        open.gallery->setFolder(folder.path());
        QTRY_COMPARE(open.listed().size(), 3);
        QVERIFY(open.cards->card(first).entry.broken);
        QVERIFY(!open.gallery->findChild<QPushButton*>("gallery-open")->isEnabled());
        QCOMPARE(open.cards->card(first + 1).entry.title, "<b>Mine</b>");
        QCOMPARE(open.cards->card(first + 1).entry.line, "It falls.");
        QCOMPARE(open.cards->card(first + 2).entry.title, "endless");
        QTRY_VERIFY_WITH_TIMEOUT(open.cards->card(first + 2).thumbnail, 60'000);
        QVERIFY(!open.cards->card(first + 2).thumbnail.value().isNull());

        open.cards->setCurrentRow(first + 1);
        QTest::keyClick(open.cards, Qt::Key_Return);
        QCOMPARE(open.lab.document().origin().path, folder.filePath("b.chaoslab"));

        QVERIFY(QFile::remove(folder.filePath("endless.chaoslab")));
        const OpenGallery later;
        QTRY_COMPARE(later.cards->count(), first + 2);
    }
};

CHAOSLAB_SUITE(GalleryTest)

} // namespace chaoslab::test

#include "gallery_test.moc"
