#include "core/io/trajectory_table.hpp"
#include "core/systems/registry.hpp"
#include "tests/support/imports.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"

#include <QStringEncoder>
#include <QTemporaryFile>

#include <random>

namespace chaoslab::test {

MeasuredTable onlyTableIn(const QByteArray& bytes, Warnings* warnings = nullptr) {
    MeasuredFile file = parseMeasuredFile(bytes);
    if (warnings) {
        *warnings = file.tables.front().remarks;
    }
    return file.tables.size() == 1 ? file.tables.front() : MeasuredTable();
}

QByteArray cleanCsvOf(const QByteArray& bytes, Warnings* warnings = nullptr) {
    return cleanCsvOf(onlyTableIn(bytes, warnings));
}

QByteArray encodedAs(QStringConverter::Encoding encoding, const QString& text, bool mark = true) {
    return QStringEncoder(encoding,
                          mark ? QStringConverter::Flag::WriteBom : QStringConverter::Flag::Default)(text);
}

/// Writes random numbers down in a random one of the ways that programs do.
class RandomFile {
public:
    explicit RandomFile(unsigned seed) : random_(seed) {
        const QString separator = pick({",", ";", "\t", ", ", "   "});
        const bool comma = !separator.contains(',') && chance(2);
        const bool spaced = separator == "   ";
        const QString end = (!spaced && chance(5) ? separator : "") + pick({"\n", "\r\n", "\r"});
        const bool quoted = chance(4);
        const auto line = [&](const QStringList& cells) {
            return (quoted ? '"' + cells.join('"' + separator + '"') + '"' : cells.join(separator)) + end;
        };
        columns.resize(2 + random_() % 6);
        QStringList names, units, both;
        for (std::size_t i = 0; i < columns.size(); ++i) {
            names.append(i == 0 ? QString("t") : QString("höhe%1").arg(i));
            units.append(i == 0 ? "s" : "m");
            both.append(names.back() + " (" + units.back() + ')');
        }
        QString text = pick({"", "Group 4" + end + end, "# filmed at 25 frames a second" + end});
        text += chance(2) ? line(both) : line(names) + line(units);
        for (unsigned row = 0, rows = 1 + random_() % 40; row < rows; ++row) {
            QStringList cells;
            for (std::vector<double>& column : columns) {
                const QString number = row == 0 ? "0.5" : randomNumber();
                const bool gap = row > 0 && !cells.isEmpty() && chance(10);
                column.push_back(gap ? missing : number.toDouble());
                cells.append(gap ? pick({spaced ? "nan" : "", "NaN", "#N/A"})
                                 : QString(number).replace('.', comma ? ',' : '.'));
            }
            text += line(cells) + (chance(30) ? end : "");
        }
        const auto encoding = std::array{QStringConverter::Utf8, QStringConverter::Latin1,
                                         QStringConverter::Utf16LE, QStringConverter::Utf16BE}[random_() % 4];
        bytes = encodedAs(encoding, text, chance(2));
    }

    std::vector<std::vector<double>> columns;
    QByteArray bytes;

private:
    bool chance(unsigned oneIn) { return random_() % oneIn == 0; }
    QString pick(const QStringList& choices) {
        return choices[qsizetype(random_() % std::size_t(choices.size()))];
    }

    QString randomNumber() {
        const double value = (double(random_()) / 0x1p31 - 1) * std::pow(10, double(random_() % 9) - 4);
        return QString::number(value, "feEg"[random_() % 4], int(random_() % 18));
    }

    std::mt19937 random_;
};

class MeasuredTableTest : public QObject {
    Q_OBJECT

private slots:
    void ordinaryFilesAreReadAsTheyAre_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QByteArray>("clean");
        const auto row = [](const char* name, const QByteArray& file, const QByteArray& clean) {
            QTest::newRow(name) << file << clean;
        };
        const QByteArray txy = "t (s),x (m),y (m)\n0,1.5,-2\n0.04,1.625,3\n";
        row("Tracker", "mass A\nt\tx\ty\n0.000000000E0\t1.5E0\tInfinity\n5.000000000E-2\t\t-2.5E-1\n",
            "t,x,y\n0,1.5,\n0.05,,-0.25\n");
        row("Tracker, names split by spaces", "mass A\nt x y\n0\t1.5\t2\n0.05\t3\t4\n",
            "t,x,y\n0,1.5,2\n0.05,3,4\n");
        row("Tracker, two masses", "#multi:\n,mass A,,mass B,,\nt,x,y,x,y,\n0,1,2,3,4,\n",
            "t,mass A: x,mass A: y,mass B: x,mass B: y\n0,1,2,3,4\n");
        const QByteArray gyroscope = "Time (s),Gyroscope z (rad/s)\n12.5,0.25\n12.51,\n";
        row("phyphox, commas", "\"Time (s)\",\"Gyroscope z (rad/s)\"\n1.25E1,2.5E-1\n1.251E1,NaN\n",
            gyroscope);
        row("phyphox, tabs", "\"Time (s)\"\t\"Gyroscope z (rad/s)\"\n1,25E1\t2,5E-1\n1,251E1\tNaN\n",
            gyroscope);
        row("phyphox, semicolons", "\"Time (s)\";\"Gyroscope z (rad/s)\"\n1,25E1;2,5E-1\n1,251E1;NaN\n",
            gyroscope);
        row("Logger Pro", "\"VideoAnalysis: Time (s)\",\"VideoAnalysis: X (cm)\"\r\n0,35\r\n0.5,7\r\n",
            "Time (s),X (m)\n0,0.35\n0.5,0.07\n");
        row("Capstone",
            "\ufeff\"Time (s) Run #1\";\"Angle (rad) Run #1\";\"Time (s) Run #2\";\"Angle (rad) Run "
            "#2\"\r\n0;0,5;0;1\r\n0,05;0,25;;\r\n",
            "Run #1: Time (s),Run #1: Angle (rad),Run #2: Time (s),Run #2: Angle "
            "(rad)\n0,0.5,0,1\n0.05,0.25,,\n");
        row("Regavi", "t\tx\ty\r\ns\tm\tm\r\n0\t1,5\t-2\r\n0,04\t1,625\t3\r\n", txy);
        row("Regavi, with descriptions",
            "t\tx\ty\ns\tm\tm\nTemps\tAbscisse\tOrdonnée\n0\t1,5\t-2\n0,04\t1,625\t3\n", txy);
        row("AviMéca",
            encodedAs(QStringConverter::Latin1, "Pointages "
                                                "AviMéca\r\nt\tx\ty\r\n(s)\t(m)\t(m)\r\n0,000\t1,50E+0\t-2,"
                                                "00E+0\r\n0,040\t1,625E+0\t3,00E+0\r\n"),
            txy);
        row("pymecavideo",
            "#pymecavideo\n#suivi de 1 point(s)\n#\ntemps\tX1\tY1\t\n0,000\t1,5\t2,0\t\n0,120\t3,5\t4,0\t\n",
            "temps,X1,Y1\n0,1.5,2\n0.12,3.5,4\n");
        row("pymecavideo, no names", "#pymecavideo\n#lancer de balle\n0,000\t1,5\t2,0\t\n0,120\t3,5\t4,0\t\n",
            "column 1,column 2,column 3\n0,1.5,2\n0.12,3.5,4\n");
        row("Excel", "sep=;\r\nt (s);x (m);y (m)\r\n0;1,5;-2\r\n0,04;1,625;3\r\n;;\r\n;;\r\n", txy);
        row("Excel, Unicode text",
            encodedAs(QStringConverter::Utf16LE, "t (s)\tx (m)\ty (m)\r\n0\t1,5\t-2\r\n0,04\t1,625\t3\r\n"),
            txy);
        row("Excel, decimal commas in quotes", "t (s),x (m),y (m)\n0,\"1,5\",-2\n\"0,04\",\"1,625\",3\n",
            txy);
        row("Excel, away from the corner", ";;;\n;Our throw;;\n;t/s;x/m;y/m\n;0;1,5;-2\n;0,04;1,625;3\n",
            txy);
        row("NumPy", "# t (s) x (m) y (m)\n0.0e+00 1.5e+00 -2.0e+00\n4.0e-02 1.625e+00 3.0e+00\n", txy);
        row("Markdown", "| t (s) | x (m) | y (m) |\n|---|---:|---|\n| 0 | 1.5 | −2 |\n| 0.04 | 1.625 | 3 |\n",
            txy);
        row("details above", "Frames,2\nRate,25\n\nt [s],x [m],y [m]\n0,1.5,-2\n0.04,1.625,3\n", txy);
        row("units in the cells", "t,x,y\n0,1.5 m,-2m\n40 ms,162.5 cm,3m\n", txy);
        row("a number in the title", "Group 4\nt\tx\ty\n0\t\t2\n", "t,x,y\n0,,2\n");
        row("the time last", "x (m),y (m),time_ms\n1.5,-2,0\n1.625,3,40\n", "time (s)" + txy.mid(5));
        row("a clock", "time,x\n10:59:59.5,1\n11:00:00.25,2\n", "time (s),x\n39599.5,1\n39600.25,2\n");
        row("dates", "time,x\n1970-01-02T00:00:01.5Z,1\n", "time (s),x\n86401.5,1\n");
        row("thousands", "t;x\n0,5;1.234,5\n1;1 000 000\n", "t,x\n0.5,1234.5\n1,1e+06\n");
        row("names by spaces, then empty cells", "t x y\t\t\n0\t1\t2\n", "t,x,y\n0,1,2\n");
        row("details in the table's columns", "Length,0.4,\nMass,0.1,\n,t,x\n,0,1\n,1,2\n,2,3\n",
            "t,x\n0,1\n1,2\n2,3\n");
        row("too small to hold", "t,x\n0,1e-999\n", "t,x\n0,0\n");
        row("one column", "t (s)\n0\n0,5\n", "t (s)\n0\n0.5\n");
        row("a name twice", "t,x,x\n0,1,2\n", "t,x,x 2\n0,1,2\n");
        row("names that are not harmless", "t;=1+1;\"a, \"\"b\"\"\"\n0;1;2\n",
            "t,'=1+1,\"a, \"\"b\"\"\"\n0,1,2\n");
    }

    void ordinaryFilesAreReadAsTheyAre() {
        QFETCH(QByteArray, file);
        QFETCH(QByteArray, clean);
        Warnings warnings;
        QCOMPARE(cleanCsvOf(file, &warnings), clean);
        QCOMPARE(joined(warnings, "\n").c_str(), "");
        QCOMPARE(cleanCsvOf(clean), clean);
    }

    void unitsBecomeSi_data() {
        QTest::addColumn<QString>("heading");
        QTest::addColumn<QString>("clean");
        QTest::addColumn<double>("factor");
        const auto row = [](const char* heading, const char* clean, double factor) {
            QTest::newRow(heading) << heading << clean << factor;
        };
        row("θ (°)", "θ (rad)", pi / 180);
        row("w [deg/s]", "w (rad/s)", pi / 180);
        row("w (rad.s-1)", "w (rad/s)", 1);
        row("w (tr/min)", "w (rad/s)", pi / 30);
        row("v / cm s⁻¹", "v (m/s)", 0.01);
        row("v/(km/h)", "v (m/s)", 1 / 3.6);
        row("a (cm/s²)", "a (m/s^2)", 0.01);
        row("a (m/s/s)", "a (m/s^2)", 1);
        row("x(t) (ft)", "x(t) (m)", 0.3048);
        row("x en mm", "x (m)", 0.001);
        row("delay (µs)", "delay (s)", 1e-6);
        row("mass (g)", "mass (kg)", 0.001);
        row("p (kg·m²/s)", "p (kg m^2/s)", 1);
        row("Acceleration (g)", "Acceleration (g)", 1);
        row("U (mV)", "U (mV)", 1);
        row("x_min", "x_min", 1);
        row("dx/dt", "dx/dt", 1);
    }

    void unitsBecomeSi() {
        QFETCH(QString, heading);
        QFETCH(QString, clean);
        QFETCH(double, factor);
        const MeasuredColumn column = onlyTableIn(("t;" + heading + "\n0;7\n").toUtf8()).columns.at(1);
        QCOMPARE(QString::fromStdString(headingInSi(column.heading)), clean);
        QCOMPARE(column.heading.unit.inSi(column.values.at(0)), 7 * factor);
    }

    void whatIsLeftOutOrInferredIsTold_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* warning, const QByteArray& file, const QByteArray& rows) {
            QTest::newRow(warning) << file << rows << warning;
        };
        row("\"note\" holds text", "t,note,x\n0,\"let\ngo\",1\n1,5\" up,2\n", "0,1\n1,2\n");
        row("left out, from \"Mean,1.5\"", "t,x\n0,1\n1,2\nMean,1.5\n\nthe end\n", "0,1\n1,2\n");
        row("line 3 is short", "t,x,y\n0,1,2\n1,2", "0,1,2\n1,2,\n");
        row("line 3: \"1.250\" is read as 1250, not 1.25", "t;x\n0,5;999\n1;1.250\n", "0.5,999\n1,1250\n");
        row("\"x\" is taken to be in cm", "t,x_cm\n0,50\n", "0,0.5\n");
    }

    void whatIsLeftOutOrInferredIsTold() {
        QFETCH(QByteArray, file);
        QFETCH(QByteArray, rows);
        QFETCH(QString, warning);
        Warnings warnings;
        const QByteArray clean = cleanCsvOf(file, &warnings);
        QCOMPARE(clean.mid(clean.indexOf('\n') + 1), rows);
        VERIFY_CONTAINS(QString::fromStdString(joined(warnings, "\n")), warning);
    }

    void whatIsAmbiguousNamesTheLineAndTheCause_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* message, const QByteArray& file) {
            QTest::newRow(message) << file << message;
        };
        row("line 2: \"1,250\" may be 1250 or 1.25", "t\tx\n0\t1,250\n1\t2,500\n");
        row("line 3: \"2.500\" may be 2500 or 2.5", "t;x\n0;1\n1;2.500\n");
        row("line 3: \"1,750\" may be 1750 or 1.75", "t\tx\n0\t1.5\n1\t1,750\n");
        row("line 1 names 2 columns, but the rows below it have 4. If commas", "t,x\n0,5,1,25\n1,5,2,25\n");
        row("line 4 has 3 cells, but the table has 2 columns. If commas", "t,x\n0,1\n1,2\n2,3,5\n");
        row("line 3 has 2 cells, but the table has 3 columns. With spaces", "t x y\n0 1 2\n1   3\n2 3 4\n");
        row("line 2: expected a number in the column \"x\", but got \"1.5?\"", "t,x\n0,1.5?\n1,2\n2,3\n");
        row("line 5: expected a number in the column \"x\", but got \"3 kg\"",
            "t,x (m),note\n0,1,\"a\nb\"\n1,2,\n2,3 kg,\n");
        row("line 4: the number \"1e999\" in the column \"x\" is too large", "t,x\n0,1\n1,2\n2,1e999\n");
        row("no row of them up to line 2", "t,x\ns,m\n");
        row("line 1 is one cell in quotes", "\"t,x\"\n\"0,1\"\n");
        row("seem to stand in rows",
            "t" + QByteArray(",1").repeated(30) + "\nx" + QByteArray(",2").repeated(30));
        row("nothing in it", "\ufeff\r\n");
        row("line 1 is not text", QByteArray("ELF\0\0\0\0\0\0\1", 10));
        row("limit of 2000 columns", QByteArray("1;").repeated(3000));
        row("far shorter than the 1001 columns",
            "t" + QByteArray(",x").repeated(1000) + QByteArray("\n1,2").repeated(2000));
    }

    void whatIsAmbiguousNamesTheLineAndTheCause() {
        QFETCH(QByteArray, file);
        QFETCH(QString, message);
        VERIFY_CONTAINS(messageOf<InputError>([&] { cleanCsvOf(file); }), message);
    }

    void aFileAboveTheLimitIsRefused() {
        QTemporaryFile file;
        QVERIFY(file.open() && file.resize((qint64{200} << 20) + 1));
        VERIFY_CONTAINS(messageOf<InputError>([&] { readMeasuredFile(file.fileName()); }), "limit of 200 MB");
    }

    void readingCanBeCancelled() {
        const std::atomic<bool> stop = true;
        QVERIFY_THROWS_EXCEPTION(Cancelled, parseMeasuredFile("t,x\n0,1\n", {Cancellation(stop)}));
    }

    void readingReportsItsProgress() {
        std::vector<double> shares;
        parseMeasuredFile("t,x\n" + QByteArray("0,1\n").repeated(10'000),
                          {.progress = [&](double share) { shares.push_back(share); }});
        QVERIFY(shares.size() > 5 && std::ranges::is_sorted(shares) && shares.back() > 0.9 &&
                shares.back() <= 1);
    }

    void everyExportComesBackBitForBit() {
        for (const System* system : allSystems()) {
            for (const char* copies : {"copies=1", "copies=3"}) {
                const Run run = scenarioOf(QString::fromUtf8(system->id), {copies}).run;
                const auto exported = [&](Dialect dialect, AngleUnit angles) {
                    QByteArray csv;
                    TrajectoryTable(run, {.to = 2, .every = 0.125, .angles = angles, .dialect = dialect})
                        .write(
                            [&](std::string_view rows) { csv.append(rows.data(), qsizetype(rows.size())); });
                    return csv;
                };
                for (const AngleUnit angles : {AngleUnit::Radians, AngleUnit::Degrees}) {
                    const QList<QByteArray> lines = exported(Dialect::Standard, angles).trimmed().split('\n');
                    for (const Dialect dialect : {Dialect::Standard, Dialect::European, Dialect::Tab}) {
                        Warnings warnings;
                        const MeasuredTable table = onlyTableIn(exported(dialect, angles), &warnings);
                        QCOMPARE(joined(warnings, "\n").c_str(), "");
                        compareWith(table, lines);
                    }
                }
            }
        }
    }

    void randomFilesGiveBackTheirNumbers() {
        for (unsigned seed = 0; seed < 400; ++seed) {
            const RandomFile file(seed);
            MeasuredTable table;
            const QString refusal = messageOf<InputError>([&] { table = onlyTableIn(file.bytes); });
            const QByteArray where = QString("seed %1 %2").arg(seed).arg(refusal).toUtf8();
            QVERIFY2(table.columns.size() == file.columns.size(), where);
            for (std::size_t i = 0; i < file.columns.size(); ++i) {
                QVERIFY2(headingInSi(table.columns[i].heading) ==
                             (i == 0 ? "t (s)" : "höhe" + std::to_string(i) + " (m)"),
                         where);
                QVERIFY2(std::ranges::equal(
                             table.columns[i].values, file.columns[i],
                             [](double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); }),
                         where);
            }
        }
    }

    void damagedFilesAreReadWholeOrRefused() {
        int refused = 0;
        for (unsigned seed = 0; seed < 400; ++seed) {
            std::mt19937 random(seed);
            QByteArray bytes = RandomFile(seed).bytes;
            for (int i = 0; i < 3; ++i) {
                bytes[qsizetype(random() % std::size_t(bytes.size()))] =
                    "\",;\t\n\r (#e-.\xff"[random() % 14];
            }
            try {
                const MeasuredTable table = onlyTableIn(bytes);
                QVERIFY(std::ranges::is_sorted(table.lines) && table.rowCount() > 0);
                for (const MeasuredColumn& column : table.columns) {
                    QCOMPARE(column.values.size(), table.rowCount());
                }
            } catch (const InputError& error) {
                VERIFY_CONTAINS(QString(error.what()), "line ");
                ++refused;
            }
        }
        QVERIFY(refused > 0 && refused < 400);
    }

private:
    /// With a plain table as Qt reads it.
    static void compareWith(const MeasuredTable& table, const QList<QByteArray>& lines) {
        QCOMPARE(qsizetype(table.rowCount()), lines.size() - 1);
        for (qsizetype line = 0; line < lines.size(); ++line) {
            const QList<QByteArray> cells = lines[line].split(',');
            QCOMPARE(qsizetype(table.columns.size()), cells.size());
            for (qsizetype i = 0; const MeasuredColumn& column : table.columns) {
                const QByteArray& cell = cells[i++];
                const ColumnUnit& unit = column.heading.unit;
                if (line == 0) {
                    QCOMPARE(column.heading.name + (unit.si ? " (" + unit.spelling + ')' : ""),
                             cell.toStdString());
                } else {
                    const double value = column.values[std::size_t(line - 1)];
                    QVERIFY(cell.isEmpty() ? std::isnan(value) : value == cell.toDouble());
                }
            }
        }
    }
};

CHAOSLAB_SUITE(MeasuredTableTest)

} // namespace chaoslab::test

#include "measured_table_test.moc"
