#include "core/text/errors.hpp"
#include "tests/support/suite.hpp"
#include "ui/theme/paper.hpp"
#include "ui/type/mixed_text.hpp"

#include <random>

namespace chaoslab::test {

using namespace ui;

class MixedTextTest : public QObject {
    Q_OBJECT

    static TypeBox set(const QString& text) { return setText(text, paperFont(), Qt::black); }

    static QString complaint(const QString& text) {
        return messageOf<InputError>([&] { checkMathematics(text); });
    }

private slots:
    void onlyAPairOfDollarsIsMathematics() {
        for (const QString text :
             {"$5 or $6", "from $5 to 6$7", "a $ b $ c", "one $", "<b>x_1^2</b> \\theta"}) {
            QCOMPARE(plainText(text), text);
        }
        QCOMPARE(plainText("\\$x\\$"), "$x$");
        QCOMPARE(plainText("Angle $\\theta_1^2 \\pm \\sin\\omega t$ ($^\\circ$)"), "Angle θ²₁±sinωt (°)");
    }

    void lettersLeanAndScriptsLeaveTheLine() {
        const std::vector<TypeBox::Run> runs = set("$x_{\\mathrm{a}}^2 \\sin 3$").runs;
        QCOMPARE(runs.size(), 5U);
        QVERIFY(runs[0].font.italic() && runs[0].at.y() == 0);
        QVERIFY(runs[1].text == "2" && runs[1].at.y() < 0 && runs[1].font.pixelSize() < 12);
        QVERIFY(runs[2].text == "a" && runs[2].at.y() > 0 && !runs[2].font.italic() &&
                runs[2].at.x() == runs[1].at.x());
        QVERIFY(runs[3].text == "sin" && !runs[3].font.italic() && !runs[4].font.italic());

        const TypeBox fraction = set("$\\frac{g}{l}$");
        QVERIFY(fraction.runs[0].at.y() < fraction.rules.boundingRect().top());
        QVERIFY(fraction.runs[1].at.y() > fraction.rules.boundingRect().bottom());
    }

    void aMistakeIsNamedAndShownAsItWasTyped() {
        VERIFY_CONTAINS(complaint("$\\thetta$"), "Did you mean \"\\theta\"");
        VERIFY_CONTAINS(complaint("$x^{2$"), "\"}\" is missing");
        VERIFY_CONTAINS(complaint("$\\frac{1}$"), "something more is expected");
        VERIFY_CONTAINS(complaint('$' + QString(400, '{') + '$'), "nested");
        QCOMPARE(plainText("a $\\thetta$"), "a $\\thetta$");
        QCOMPARE(
            complaint("$\\omega_\\pm^2 = (2\\pm\\sqrt{2})\\,g/l$, $\\left|\\dot x\\right| \\le \\text{a b}$"),
            "");
    }

    void unitsAndWordsAreNotTakenForSymbols() {
        QCOMPARE(withItalicSymbols("Upper angle θ₁ (m)"), "Upper angle $θ$₁ (m)");
        QCOMPARE(withItalicSymbols("(a) g = 9.81 m for a while, t = 2 s"),
                 "(a) $g$ = 9.81 m for a while, $t$ = 2 s");
    }

    void anyTextIsWrappedWithinItsWidth() {
        const QStringList pieces =
            QString("$|$|\\|{|}|^|_|\\frac|\\sqrt|\\left(|\\right|\\text|[|x| | |😀|é|\n|\\dot").split('|');
        std::mt19937 random(17);
        for (int round = 0; round < 2000; ++round) {
            QString text;
            for (unsigned count = random() % 14; count > 0; --count) {
                text += pieces[qsizetype(random() % pieces.size())];
            }
            const TextBlock block(text, paperFont(), Qt::black, 60);
            QVERIFY2(std::isfinite(block.size.height()) && (block.size.width() <= 60 || hasMathematics(text)),
                     qPrintable(text));
        }
    }
};

CHAOSLAB_SUITE(MixedTextTest)

} // namespace chaoslab::test

#include "mixed_text_test.moc"
