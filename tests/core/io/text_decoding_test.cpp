#include "core/io/files.hpp"
#include "tests/support/suite.hpp"

#include <QStringEncoder>

namespace chaoslab::test {

class TextDecodingTest : public QObject {
    Q_OBJECT

private slots:
    void everyEncodingGivesTheSameText_data() {
        QTest::addColumn<QString>("text");
        const QString prose =
            "The pendulum is released from rest, and then it is left to swing for a while. ";
        QTest::newRow("short") << "{}";
        QTest::newRow("numbers") << "t\ta (°)\r\n0,5\t1\r\n";
        QTest::newRow("French") << "Durée (µs);Déplacement (mètre)\n1;2\n";
        QTest::newRow("one sign in prose") << prose.repeated(20) + "30°";
        QTest::newRow("one sign, late") << QString("0.5,1\n").repeated(50'000) + "1,é\n";
    }

    void everyEncodingGivesTheSameText() {
        QFETCH(QString, text);
        using enum QStringConverter::Encoding;
        QCOMPARE(asUtf8(text.toLatin1()), text.toUtf8());
        for (const auto encoding : {Utf8, Utf16LE, Utf16BE, Utf32LE, Utf32BE}) {
            for (const auto mark : {QStringConverter::Flag::Default, QStringConverter::Flag::WriteBom}) {
                QCOMPARE(asUtf8(QStringEncoder(encoding, mark)(text)), text.toUtf8());
            }
        }
    }

    void windowsHasSignsThatLatin1Lacks() {
        QCOMPARE(asUtf8("\x93 5 \x80\x94 \x96 1"), "“ 5 €” – 1");
        QCOMPARE(asUtf8(""), "");
    }

    void aLoggersZerosDoNotMakeItWide() {
        const QByteArray padded = "t,x\n0,1\n" + QByteArray(4088, '\0');
        QCOMPARE(asUtf8(padded), padded);
    }
};

CHAOSLAB_SUITE(TextDecodingTest)

} // namespace chaoslab::test

#include "text_decoding_test.moc"
