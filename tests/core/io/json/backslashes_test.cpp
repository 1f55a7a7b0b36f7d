#include "core/io/scenario_file.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"

#include <random>

namespace chaoslab::test {

class BackslashesTest : public QObject {
    Q_OBJECT

    static QByteArray typed(const QByteArray& notes) {
        return "{\"system\": \"lorenz\",\n\n \"notes\": \"" + notes + "\"}";
    }

    /// In the layout of version 1.0.
    static QByteArray saved(const QByteArray& notes) {
        return "{\n  \"format\": 1,\n  \"system\": \"lorenz\",\n  \"title\": \"\",\n  \"notes\": \"" + notes +
               "\"\n}\n";
    }

private slots:
    void aLoneBackslashIsRefusedWithItsLineAndTheFix_data() {
        QTest::addColumn<QString>("notes");
        QTest::addColumn<QString>("fix");
        const auto add = [](const char* notes, const char* fix) { QTest::newRow(notes) << notes << fix; };
        add(R"(\theta in C:\data)", R"("\\theta")");
        add(R"(in C:\data)", R"("\\data")");
        add(R"(C:\users)", R"("\\users")");
        add(R"(\\\omega)", R"("\\omega")");
        add(R"(50\%)", R"("\\")");
        add(R"(\theta_1)", R"("\\theta_1")");
        add(R"(2\times3)", R"("\\times3")");
        add(R"(\frac{1}{2})", R"("\\frac")");
        add(R"(\beta = 8/3)", R"("\\beta")");
        add(R"(with \rho = 28)", R"("\\rho")");
        add(R"(the brake \nu)", R"("\\nu")");
        add(R"($\nu$)", R"("\\nu")");
        add(R"(\nabla f)", R"("\\nabla")");
        add(R"(C:\temp)", R"("\\temp")");
        add(R"(D:\new)", R"("\\new")");
        add(R"(runs\table.csv)", R"("\\table.csv")");
    }

    void aLoneBackslashIsRefusedWithItsLineAndTheFix() {
        QFETCH(QString, notes);
        QFETCH(QString, fix);
        const QString message = messageOf<InputError>([&] { parseScenario(typed(notes.toUtf8())); });
        VERIFY_CONTAINS(message, "line 3: ");
        VERIFY_CONTAINS(message, "write " + fix);
    }

    void escapesThatAreMeantAreRead() {
        for (const auto& [written, meant] : std::initializer_list<std::pair<const char*, const char*>>{
                 {R"(\\theta in C:\\data\\new)", R"(\theta in C:\data\new)"},
                 {R"(One.\nnext\r\nu = 3\ne.g. this)", "One.\nnext\r\nu = 3\ne.g. this"},
                 {R"(Part C:\nthe end\tof it)", "Part C:\nthe end\tof it"},
                 {R"(\"\/\u03b8\u0009heta)", "\"/θ\theta"}}) {
            Warnings warnings;
            QCOMPARE(parseScenario(typed(written), &warnings).notes, meant);
            QVERIFY(warnings.empty());
        }
    }

    void whatVersionOneSavedOpensUnchanged() {
        Warnings warnings;
        QCOMPARE(parseScenario(saved(R"(\theta\nabla \rho C:\temp)"), &warnings).notes,
                 "\theta\nabla \rho C:\temp");
        VERIFY_CONTAINS(QString::fromStdString(warnings.at(0)), "line 5: ");
        // It never wrote this, so somebody has typed it in.
        VERIFY_CONTAINS(messageOf<InputError>([] { parseScenario(saved(R"(\omega)")); }), "line 5: ");
    }

    void anyNotesAreSavedSoThatTheyRaiseNoDoubt() {
        const std::vector<std::string> pieces{"\t", "\n", "\r", "\b", "\f",   "\\", "\"", "heta",
                                              "u",  " ",  "C:", "ew", ".csv", "$",  "\1"};
        std::mt19937 random(1);
        Scenario scenario = scenarioOf("lorenz");
        for (int i = 0; i < 5000; ++i) {
            scenario.notes += pieces[random() % pieces.size()];
        }
        Warnings warnings;
        QCOMPARE(parseScenario(scenarioToJson(scenario), &warnings).notes, scenario.notes);
        QVERIFY(warnings.empty());
    }
};

CHAOSLAB_SUITE(BackslashesTest)

} // namespace chaoslab::test

#include "backslashes_test.moc"
