#include "core/math/quantity_parser.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"

#include <bit>
#include <random>

namespace chaoslab::test {

class QuantityParserTest : public QObject {
    Q_OBJECT

private slots:
    void readsWhatPeopleWrite() {
        using enum Unit;
        struct Case {
            const char* text;
            Unit unit;
            double value;
        };
        for (const Case& each :
             std::initializer_list<Case>{{"120deg", Radian, 2.0943951023931953},
                                         {"120°", Radian, 2.0943951023931953},
                                         {"108 DEG/S", RadianPerSecond, 1.8849555921538759},
                                         {"25 cm", Metre, 0.25},
                                         {"35cm", Metre, 0.35},
                                         {"50 g", Kilogram, 0.05},
                                         {"1e-5", None, 1e-5},
                                         {"1,62E+2", None, 162},
                                         {"8/3", None, 8.0 / 3},
                                         {"pi/2", Radian, 1.5707963267948966},
                                         {"-pi", Radian, -3.141592653589793},
                                         {"3π/4", Radian, 2.356194490192345},
                                         {"−10", Metre, -10},
                                         {"9,81", MetrePerSecondSquared, 9.81},
                                         {"9.81 m/s²", MetrePerSecondSquared, 9.81},
                                         {"0.2/s", PerSecond, 0.2},
                                         {"0.2 1/s", PerSecond, 0.2},
                                         {"0.2 s⁻¹", PerSecond, 0.2},
                                         {"0.1 kg·m²", KilogramSquareMetre, 0.1},
                                         {" +.5\u00a0", None, 0.5},
                                         {"2 min", Second, 120},
                                         {"1/30 s", Second, 1.0 / 30},
                                         {"pi rad", Degree, 180}}) {
            QVERIFY2(parseQuantity(each.text, each.unit) == each.value, each.text);
        }
    }

    void refusesTheRest() {
        for (const char* text : {"", " ", "nan", "inf", "-inf", "1e999", "1/0", "0/0", "abc", "1.2.3",
                                 "1,000.5", "1 000", "--1", "0x10", "1e", "2 kg", "1+1", "pi pi x", "."}) {
            QVERIFY2(!messageOf<InputError>([&] { parseQuantity(text, Unit::Metre); }).isEmpty(), text);
        }
        VERIFY_CONTAINS(messageOf<InputError>([] { parseQuantity("2 kg", Unit::Metre); }), "value in m,");
    }

    void bareAnglesAreInTheUnitShown() {
        QCOMPARE(parseQuantity("90", Unit::Radian, nullptr, AngleUnit::Degrees), pi / 2);
        QCOMPARE(parseQuantity("1 rad", Unit::Radian, nullptr, AngleUnit::Degrees), 1.0);
        QCOMPARE(parseQuantity("pi/2", Unit::Radian, nullptr, AngleUnit::Degrees), pi / 2);
    }

    void warnsOfLikelySlips() {
        const auto warningsFor = [](const char* text, Unit unit) {
            Warnings warnings;
            parseQuantity(text, unit, &warnings);
            return QString::fromStdString(joined(warnings, "\n"));
        };
        VERIFY_CONTAINS(warningsFor("120", Unit::Radian), "120deg");
        VERIFY_CONTAINS(warningsFor("1,500", Unit::Kilogram), "decimal mark");
        QCOMPARE(warningsFor("120 rad", Unit::Radian) + warningsFor("6", Unit::Radian) +
                     warningsFor("0,125", Unit::None),
                 "");
    }

    void countsRefuseCommasAndFractions() {
        QCOMPARE(parseWholeNumber("1e4"), 10000.0);
        VERIFY_CONTAINS(messageOf<InputError>([] { parseWholeNumber("10,000"); }), "ambiguous");
        VERIFY_CONTAINS(messageOf<InputError>([] { parseWholeNumber("2.5"); }), "whole number");
    }

    void everyDoubleSurvivesItsText() {
        std::mt19937_64 random(1);
        for (int i = 0; i < 20'000; ++i) {
            const auto value = std::bit_cast<double>(random());
            if (std::isfinite(value)) {
                QVERIFY2(parseQuantity(exactNumber(value), Unit::Metre) == value, exactNumber(value).c_str());
            }
        }
    }

    void anyTextGivesAFiniteNumberOrAMessage() {
        const std::array pieces{"1", "0", "9",  ".", ",",   "e", "-",   "−",    "+",
                                "/", "*", "pi", " ", "deg", "°", "308", "\xff", "nan"};
        std::mt19937 random(2);
        int accepted = 0;
        for (int i = 0; i < 20'000; ++i) {
            std::string text;
            for (auto count = random() % 7; count > 0; --count) {
                text += pieces[random() % pieces.size()];
            }
            double value = 0;
            accepted +=
                messageOf<InputError>([&] { value = parseQuantity(text, Unit::Radian); }).isEmpty() ? 1 : 0;
            QVERIFY2(std::isfinite(value), text.c_str());
        }
        QVERIFY(accepted > 1000);
    }

    void keysNameThemselvesAndTheirLimits() {
        const auto refusal = [](const QString& setting) {
            return messageOf<InputError>([&] { scenarioOf("double-pendulum", {setting}); });
        };
        QCOMPARE(refusal("m1=0"), "m1 must be greater than 0 kg, but is 0 kg");
        QCOMPARE(refusal("g=-1"), "g must be at least 0 m/s², but is -1 m/s²");
        VERIFY_CONTAINS(refusal("m2=nan"), "m2: expected a number");
        VERIFY_CONTAINS(refusal("copies=100001"), "at most 100000");
        VERIFY_CONTAINS(refusal("tehta1=1"), "Did you mean \"theta1\"?");
        VERIFY_CONTAINS(refusal("shape=rods"), "Did you mean \"rod\"?");
        QCOMPARE(refusal("SHAPE=Rod"), "");
    }

    void argumentsStayText() { QCOMPARE(Text::tr("%1 and %2").arg("%2").arg("%1").str(), "%2 and %1"); }

    void severalArgumentsFillInOrder() {
        QCOMPARE(Text::tr("%3, %1, %2").arg("%2", 100000, Text::tr("text")).str(), "text, %2, 100000");
    }
};

CHAOSLAB_SUITE(QuantityParserTest)

} // namespace chaoslab::test

#include "quantity_parser_test.moc"
