#include "core/io/json/json_field.hpp"
#include "core/io/json/json_text.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

class JsonFieldTest : public QObject {
    Q_OBJECT

private slots:
    void readsOnlyWhatIsGiven() {
        const JsonField field = JsonField::parse(R"({"Span": "2 min", "title": null})");
        double span = 1;
        std::optional<double> pause;
        std::string title = "kept";
        field.readNumber("span", span, Unit::Second, {0, 1000});
        field.readNumber("pause", pause, Unit::Second, {0, 1000});
        field.read("title", title, &JsonField::string);
        QCOMPARE(span, 120.0);
        QVERIFY(!pause);
        QCOMPARE(title, "kept");
    }

    void anItemKnowsItsPlace() {
        const JsonField item = JsonField::parse(R"({"times": [5, 7]})").require("times").item(1);
        QCOMPARE(item.path(), "times[1]");
        QCOMPARE(item.scalar(), "7");
    }

    void aMemberCanBeLeftOut() {
        const std::vector<std::string> ids{"y", "x"};
        QCOMPARE(compactJson(QJsonObject{{"a", leftOut}, {"b", listJson(ids, QString::fromStdString)}}),
                 R"({"b":["y","x"]})");
    }
};

CHAOSLAB_SUITE(JsonFieldTest)

} // namespace chaoslab::test

#include "json_field_test.moc"
