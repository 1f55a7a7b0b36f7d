#include "core/io/files.hpp"
#include "tests/support/imports.hpp"
#include "tests/support/stored_zip.hpp"
#include "tests/support/suite.hpp"

#include <random>

namespace chaoslab::test {

class ContainersTest : public QObject {
    Q_OBJECT

    static QByteArray sample(const QString& name) { return readFile(dataFile("measured/" + name), 1); }
    static QString refusalOf(const QByteArray& bytes) {
        return messageOf<InputError>([&] { parseMeasuredFile(bytes); });
    }

private slots:
    /// Written by openpyxl and xlwt. The notes of the .xls are long enough to run on into further records.
    void aWorkbookGivesEverySheet_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("xlsx") << "sheets.xlsx";
        QTest::newRow("xls") << "sheets.xls";
    }

    void aWorkbookGivesEverySheet() {
        QFETCH(QString, name);
        const MeasuredFile file = parseMeasuredFile(sample(name));
        QCOMPARE(file.tables.size(), 3U);
        QVERIFY(file.tables[0].fault);
        const MeasuredTable& first = file.tables[1];
        QCOMPARE(first.title, "Essai 1");
        QVERIFY(first.lines == (std::vector<std::uint32_t>{5, 6, 7, 8}));
        QCOMPARE(first.columns.size(), 3U); // without the calculation beside it
        QCOMPARE(first.columns[1].heading.name, "Angle θ");
        QVERIFY(first.columns[1].values == (std::vector{1.125, -20.0, 1234.567, 1e-7}));
        QCOMPARE(first.columns[2].values[2], -7.25);
        QCOMPARE(cleanCsvOf(file.tables[2]), "t (s),Angle (rad)\n0,1\n0.5,2\n1,3\n");

        const MappedTable mapped = importedFrom(scenarioOf("driven-pendulum").run, sample(name));
        QVERIFY(mapped.measurement.times == (std::vector{0.0, 0.25, 0.5, 0.75}));
        VERIFY_CONTAINS(remarksOf(mapped), "3 runs, and this is number 2, \"Essai 1\"");
    }

    /// The saved results are 0, 0.25 and #DIV/0!, as xlrd reads them.
    void aFormulaGivesItsSavedResult() {
        QCOMPARE(cleanCsvOf(parseMeasuredFile(sample("formulas.xls")).tables.at(0)),
                 "t,x\n0,0\n1,0.25\n2,\n");
    }

    void aSheetsCellsMayBeWrittenInAnyWay() {
        const QByteArray book =
            xlsxWithRows(R"(<row><c t="inlineStr"><is><t>t</t></is></c><c t="s"><v>0</v></c></row>)"
                         R"(<row r="3"><c s="1"><v>0.5</v></c><c><f>1+1</f><v>2</v></c></row>)"
                         R"(<row><c r="A4" s="1"><v>0.75</v></c><c t="e"><v>#DIV/0!</v></c></row>)"
                         R"(<row><c s="1"><v>1</v></c><c t="str"><v>4,5</v></c></row>)");
        QCOMPARE(cleanCsvOf(parseMeasuredFile(book).tables.at(0)),
                 "t (s),x (m)\n43200,0.02\n64800,\n86400,0.045\n");
    }

    /// The axes are turned by atan(3/4), and the marks lie 100 or 200 pixels from the origin.
    void aTrackerProjectGivesItsMarksInItsAxes() {
        const MeasuredTable table = parseMeasuredFile(sample("swing.trk")).tables.at(0);
        // Frame 4 came early, and the user has said that the video is four times as quick.
        const std::vector<std::vector<double>> expected{
            {1, 1.0175, 1.04, 1.06},    {2, 4, 6, 8},
            {50, 0, missing, 40},       {0, 50, missing, -30},
            {missing, 30, 60, missing}, {missing, 40, 80, missing}};
        QCOMPARE(table.columns.size(), expected.size());
        for (std::size_t i = 0; i < expected.size(); ++i) {
            QVERIFY2(std::ranges::equal(table.columns[i].values, expected[i],
                                        [](double a, double b) {
                                            return std::isnan(b) ? std::isnan(a) : std::abs(a - b) < 1e-12;
                                        }),
                     cleanCsvOf(table));
        }
        QCOMPARE(headingInSi(table.columns[4].heading), "blue ball: x (m)");

        const Run ball = scenarioOf("ball").run;
        const Measurement blue = importedFrom(ball, sample("swing.trk"), {}, {}, 2).measurement;
        VERIFY_NEAR(blue.find("y")->values.at(1), 0.8, 1e-12);
        QCOMPARE(importedFrom(ball, sample("swing.trk"), {.frameRate = 2}).measurement.times,
                 (std::vector{0.0, 1.0, 3.0}));
    }

    void anArchiveGivesTheTablesInIt() {
        const MeasuredFile file =
            parseMeasuredFile(storedZip({{"meta/time.csv", "event,t\nSTART,0\n"},
                                         {"videos/swing.mp4", "not unpacked", 4'000'000'000},
                                         {"__MACOSX/._swing.trk", "\1\2"},
                                         {"lab/swing.trk", sample("swing.trk")},
                                         {"Raw Data.csv", "t,x\n0,1\n"}}));
        QCOMPARE(file.tables.size(), 2U);
        QCOMPARE(file.tables[0].title, "swing.trk");
        QCOMPARE(cleanCsvOf(file.tables[1]), "t,x\n0,1\n");
    }

    void whatCannotBeUnpackedIsExplained() {
        VERIFY_CONTAINS(refusalOf(storedZip({{"a.csv", "t,x\n0,1\n", (500 << 20) + 1}})), "limit of 500 MB");
        VERIFY_CONTAINS(refusalOf(storedZip({{"a.csv", "t,x\n0,1\n1,2\n", 8}})),
                        "\"a.csv\" in the archive is damaged");
        VERIFY_CONTAINS(refusalOf(storedZip({{"a.csv", "t,x\n0,1\n"}}).replace("0,1", "0,2")), "damaged");
        VERIFY_CONTAINS(refusalOf(storedZip({{"a.csv", "t,x\n0,1\n"}}).chopped(10)), "cannot be unpacked");
        VERIFY_CONTAINS(refusalOf(storedZip({{"a.jpg", "picture"}})), "no table in it");
        VERIFY_CONTAINS(refusalOf(storedZip({{"content.xml", "<a/>"}})), "Save it as .xlsx");
        VERIFY_CONTAINS(refusalOf(xlsxWithRows("<row><c><v>1</c></row>")), "damaged at line 1");
        VERIFY_CONTAINS(refusalOf(xlsxWithRows(R"(<row r="2000000"><c><v>1</v></c></row>)")), "damaged");
        VERIFY_CONTAINS(refusalOf(sample("sheets.xls").left(2000)), "damaged");
        VERIFY_CONTAINS(refusalOf(sample("swing.trk").left(2000)), "damaged at line");
        VERIFY_CONTAINS(refusalOf(sample("swing.trk").replace("PointMass", "Vector")), "no point mass");
    }

    void damagedContainersAreReadOrRefused() {
        int refused = 0;
        for (unsigned seed = 0; seed < 300; ++seed) {
            std::mt19937 random(seed);
            QByteArray bytes = sample(std::array{"sheets.xls", "sheets.xlsx", "swing.trk"}[seed % 3]);
            for (int i = 0; i < 4; ++i) {
                bytes[qsizetype(random() % std::size_t(bytes.size()))] = char(random());
            }
            refused += refusalOf(bytes).isEmpty() ? 0 : 1; // any other exception fails the test
        }
        QVERIFY(refused > 0 && refused < 300);
    }
};

CHAOSLAB_SUITE(ContainersTest)

} // namespace chaoslab::test

#include "containers_test.moc"
