#include "core/io/catalogue.hpp"
#include "core/io/sources.hpp"
#include "core/io/translation.hpp"
#include "tests/support/markdown.hpp"
#include "tests/support/places.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"
#include "tests/ui/open_window.hpp"
#include "ui/charts/chart_view.hpp"
#include "ui/manual/manual_pages.hpp"
#include "ui/manual/manual_view.hpp"
#include "ui/manual/manual_window.hpp"
#include "ui/theme/text_size.hpp"

#include <QApplication>
#include <QDesktopServices>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolButton>

namespace chaoslab::test {

class ManualTest : public QObject {
    Q_OBJECT

    /// The window, with its manual opened by F1.
    struct CoordinateReader : OpenWindow {
        explicit CoordinateReader(const QString& source = "lorenz") : OpenWindow(source) { pressF1(); }

        void pressF1() {
            window.activateWindow();
            QTRY_COMPARE(QApplication::activeWindow(), &window);
            QTest::keyClick(&window, Qt::Key_F1);
            QTRY_VERIFY(view().hasFocus());
        }

        [[nodiscard]] ManualWindow& manual() const { return *window.findChild<ManualWindow*>(); }
        [[nodiscard]] ManualView& view() const { return *manual().findChild<ManualView*>(); }
        [[nodiscard]] QListWidget& list(const char* name) const {
            return *manual().findChild<QListWidget*>(name);
        }
        [[nodiscard]] QString place() const { return view().source().toString().section("/manual/", 1); }
        [[nodiscard]] QString topLine() const { return view().cursorForPosition({0, 20}).block().text(); }

        void clickOn(const QString& words) const {
            QTextCursor cursor = view().document()->find(words);
            cursor.setPosition(cursor.selectionStart() + 1);
            view().setTextCursor(cursor);
            QTest::mouseClick(view().viewport(), Qt::LeftButton, {}, view().cursorRect().center());
        }
    };

    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }

    static QStringList captures(const char* pattern, const QString& text) {
        QStringList found;
        for (const QRegularExpressionMatch& match :
             QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text)) {
            found.append(match.captured(1));
        }
        return found;
    }

    static QStringList anchorsOf(const QString& file) {
        QStringList anchors = captures("^#+ (.*)", readMarkdown(file).prose);
        std::ranges::transform(anchors, anchors.begin(), anchorOf);
        return anchors;
    }

    QList<QUrl> sentOut_;

public slots:
    void browse(const QUrl& address) { sentOut_.append(address); }

private slots:
    void cleanup() {
        useLanguage("en");
        applyAppearance({});
    }

    void anchorsAreThoseOfGitHub() {
        QCOMPARE(anchorOf("Impacts, edges and limits: the largest"), "impacts-edges-and-limits-the-largest");
        QCOMPARE(anchorOf("2. Poincaré's `fast_copies`"), "2-poincarés-fast_copies");
    }

    void everyLinkLeadsSomewhere_data() { addMarkdownFiles(); }
    void everyLinkLeadsSomewhere() {
        QFETCH(const QString, file);
        QCOMPARE(anchorsOf(file).removeDuplicates(), 0);
        for (const QString& link : captures(R"(\]\((?!https:)([^)]*)\))", readMarkdown(file).prose)) {
            const QUrl target = QUrl(file).resolved(link);
            QVERIFY2(QFileInfo::exists(sourcePath(target.path())), qPrintable(link));
            QVERIFY2(!target.hasFragment() || anchorsOf(target.path()).contains(target.fragment()),
                     qPrintable(link));
            QVERIFY2(file == "README.md" || !target.path().startsWith("docs/") ||
                         !manualFile(manualAddress(target.path().mid(5))).isEmpty(),
                     qPrintable(link + " is not in the program"));
        }
    }

    void everyFileThatIsNamedExists_data() { addMarkdownFiles(); }
    void everyFileThatIsNamedExists() {
        QFETCH(const QString, file);
        for (const QString& path :
             captures("`((?:app|core|docs|resources|tests|ui)/[a-z0-9_/]*(?:\\.[ch]pp|\\.md)?)`",
                      readMarkdown(file).prose)) {
            QVERIFY2(QFileInfo::exists(sourcePath(path)), qPrintable(path));
        }
    }

    void theContentsListEveryPageOnce() {
        QStringList listed{"README.md", "docs/README.md"};
        for (const ManualEntry& entry : manualContents()) {
            listed.append(entry.address.path().replace("/manual/", "docs/"));
        }
        listed.sort();
        QCOMPARE(listed.join('\n'), markdownFiles().join('\n'));
    }

    void eachSystemHasAPageThatNamesItsKeysAndPresets() {
        for (const SystemListing& listing : listedSystems()) {
            const SystemPointer system = listedSystem(listing.id);
            const QString page = readMarkdown("docs/systems/" + QString::fromUtf8(system->id) + ".md").prose;
            const Description own = system->describeOwn({});
            for (const Key* key : own.keys()) {
                QVERIFY2(!key->standard || page.contains('`' + QString::fromStdString(key->id) + '`'),
                         key->id.c_str());
            }
            for (const Preset& preset : presetsOf(*system)) {
                QVERIFY2(page.contains('`' + QString::fromStdString(preset.id).section('/', 1) + '`'),
                         preset.id.c_str());
            }
        }
    }

    void theTimesInTheFirstLessonAreTrue() {
        const QStringList rows = captures(R"(^\| (120.* s) \|)", readMarkdown("docs/first-lesson.md").prose);
        QCOMPARE(rows.size(), 3);
        for (const QString& row : rows) {
            Probe ghost("double-pendulum/classic");
            Probe twin("double-pendulum/classic", {"theta1=" + row.section(' ', 0, 0)});
            double time = 0;
            ghost.at(time);
            twin.at(time);
            while (time < 30 && std::hypot(ghost["x2"] - twin["x2"], ghost["y2"] - twin["y2"]) < 0.5) {
                time += 0.01;
                ghost.at(time);
                twin.at(time);
            }
            VERIFY_NEAR(time, row.section(' ', 2, 2).toDouble(), 0.5);
        }
    }

    void f1OpensThePageThatSuitsTheMoment() {
        CoordinateReader open;
        QVERIFY(open.manual().isVisible() && !open.manual().isModal());
        QCOMPARE(open.place(), "README.md");

        open.control<QLineEdit>("rho")->setFocus();
        open.pressF1();
        QCOMPARE(open.place(), "systems/lorenz.md");
        QCOMPARE(open.list("manualContents").currentItem()->text(), "Lorenz system");
        open.view().setSource(manualAddress("methods.md"));
        open.pressF1();
        QCOMPARE(open.place(), "methods.md"); // the moment is the same, so the reader is left alone

        open.window.findChild<ChartView*>()->setFocus();
        open.pressF1();
        QCOMPARE(open.place(), "charts.md");

        open.scene().setFocus();
        open.lab.setStudies({{ReturnMapStudy{"z"}, 0, 5}}, {});
        open.pressF1();
        QCOMPARE(open.place(), "spectra.md#return-maps");
        QCOMPARE(CoordinateReader("lessons/energy").place(), "lessons.md");
    }

    void linksLeadToTheirHeadingAndBack() {
        CoordinateReader open;
        open.manual().resize(800, 400);
        open.view().setSource(manualAddress("systems/ball.md"));
        open.clickOn("energy ledger");
        QCOMPARE(open.place(), "systems/README.md#the-energy-ledger");
        QCOMPARE(open.topLine(), "The energy ledger");
        press(Qt::Key_Left, Qt::AltModifier);
        QTRY_COMPARE(open.place(), "systems/ball.md");
        QVERIFY(open.view().verticalScrollBar()->value() > 400);
        open.manual().findChild<QToolButton*>("forward")->click();
        QCOMPARE(open.topLine(), "The energy ledger");

        open.lab.setAppearance({Theme::dark()});
        const int heading = open.view().cursorRect(open.view().document()->find("The energy ledger")).top();
        QVERIFY(heading >= 0 && heading < 100);
    }

    void keysAloneFollowALinkAndTurnThePages() {
        const CoordinateReader open;
        press(Qt::Key_Tab);
        press(Qt::Key_Return);
        QCOMPARE(open.place(), "first-lesson.md");
        press(Qt::Key_F, Qt::ControlModifier);
        press(Qt::Key_Down);
        press(Qt::Key_Down);
        QCOMPARE(open.place(), "window.md");
        press(Qt::Key_Return);
        QVERIFY(open.view().hasFocus());
        press(Qt::Key_Space);
        QVERIFY(open.view().verticalScrollBar()->value() > 0);
        press(Qt::Key_Escape);
        QVERIFY(!open.manual().isVisible());
    }

    void searchFindsSectionsOnAnyPage() {
        const CoordinateReader open;
        const QListWidget& hits = open.list("manualHits");
        const auto search = [](const QString& words) {
            press(Qt::Key_F, Qt::ControlModifier);
            QTest::keyClicks(QApplication::focusWidget(), words);
            press(Qt::Key_Return);
        };
        search("POINCARE");
        QCOMPARE(open.place(), "sections.md");
        search("feigenbaum");
        QVERIFY(open.place().startsWith("continuation.md#cascades"));
        search("singular jacob");
        QCOMPARE(hits.count(), 1);
        QCOMPARE(hits.item(0)->text(), "Fitting › The method");
        QCOMPARE(open.view().extraSelections().size(), 2);
        const QTextCursor mark = open.view().extraSelections().front().cursor;
        QCOMPARE(mark.selectedText(), "Jacob");
        QVERIFY(open.view().viewport()->rect().contains(open.view().cursorRect(mark)));

        search("(zebra[");
        QCOMPARE(hits.count(), 0);
        VERIFY_CONTAINS(open.manual().findChild<QLabel*>()->text(), "No section");
        press(Qt::Key_Escape);
        QVERIFY(open.list("manualContents").isVisible() && open.view().extraSelections().isEmpty());
    }

    void nothingOutsideTheManualIsLoadedAndTheWebIsLeftToTheBrowser() {
        QDesktopServices::setUrlHandler("https", this, "browse");
        const CoordinateReader open;
        const QUrl outside = QUrl::fromLocalFile(sourcePath("README.md"));
        QCOMPARE(open.view().loadResource(QTextDocument::HtmlResource, outside).toString(), "");
        open.view().setSource(manualAddress("systems/lorenz.md"));
        open.clickOn("reference table"); // a file of the source tree
        QCOMPARE(open.place(), "systems/lorenz.md");

        open.view().setHtml("<a href='https://example.invalid/'>elsewhere</a>");
        QVERIFY(sentOut_.isEmpty());
        open.clickOn("elsewhere");
        QCOMPARE(sentOut_, QList{QUrl("https://example.invalid/")});
        QDesktopServices::unsetUrlHandler("https");
    }

    void everyPageKeepsItsWordsAndFitsTheWindow() {
        CoordinateReader open;
        for (const auto& [scale, width] : {std::pair{1.0, 1000}, {2.0, 1900}}) {
            applyAppearance({.textScale = scale});
            open.lab.setAppearance({.textScale = scale});
            open.manual().resize(width, 700);
            for (const ManualEntry& entry : manualContents()) {
                open.view().setSource(entry.address);
                const double excess =
                    open.view().document()->size().width() - open.view().viewport()->width();
                QVERIFY2(excess <= 0, qPrintable(entry.title + ' ' + QString::number(excess)));
                const QString shown = open.view().toPlainText();
                for (const QString& line : parsedPage(entry.address)->toPlainText().split('\n')) {
                    QVERIFY2(shown.contains(line.trimmed()), qPrintable(line));
                }
            }
        }
    }

    void inFrenchItSaysThatThePagesAreEnglish() {
        QVERIFY(!CoordinateReader().manual().findChild<QLabel*>()->isVisible());
        useLanguage("fr");
        const CoordinateReader open;
        QCOMPARE(open.manual().windowTitle(), "Manuel");
        QVERIFY(open.manual().findChild<QLabel*>()->isVisible());
        VERIFY_CONTAINS(open.manual().findChild<QLabel*>()->text(), "en anglais");
    }
};

CHAOSLAB_SUITE(ManualTest)

} // namespace chaoslab::test

#include "manual_test.moc"
