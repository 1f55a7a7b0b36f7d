#include "core/io/catalogue.hpp"
#include "core/io/scenario_file.hpp"
#include "core/io/sources.hpp"
#include "core/io/translation.hpp"
#include "core/run/lesson.hpp"
#include "core/run/rewording.hpp"
#include "tests/support/suite.hpp"

#include <QXmlStreamReader>

namespace chaoslab::test {

class TranslationTest : public QObject {
    Q_OBJECT

    struct Message {
        QString context, source, translation;
    };

    /// One for each plural form.
    static QList<Message> messagesOf(const QString& code) {
        QFile file(dataFile("../../resources/translations/chaoslab_" + code + ".ts"));
        QXmlStreamReader xml(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
        QList<Message> messages;
        Message message;
        bool plural = false;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement) {
                continue;
            }
            if (xml.name() == u"name") {
                message.context = xml.readElementText();
            } else if (xml.name() == u"message") {
                plural = xml.attributes().hasAttribute("numerus");
            } else if (xml.name() == u"source") {
                message.source = xml.readElementText();
            } else if (xml.name() == (plural ? u"numerusform" : u"translation")) {
                message.translation = xml.readElementText();
                messages.append(message);
            }
        }
        return messages;
    }

    static QStringList sortedMatches(const QString& text, const QString& pattern) {
        QStringList found;
        for (const auto& match : QRegularExpression(pattern).globalMatch(text)) {
            found.append(match.captured());
        }
        found.sort();
        return found;
    }

    /// Their digits, whatever marks the decimals and the thousands.
    static QStringList numbersIn(QString text) {
        return sortedMatches(text.remove(QRegularExpression(R"((?<=\d)[.,\x{a0}\x{202f}](?=\d))")), R"(\d+)");
    }

    static std::vector<Preset> everythingBuiltIn() {
        std::vector<Preset> all = builtInLessons();
        for (const SystemListing& system : listedSystems()) {
            std::ranges::move(presetsOf(*listedSystem(system.id)), std::back_inserter(all));
        }
        return all;
    }

    static void addLanguages() {
        QTest::addColumn<QString>("code");
        for (const Language& language : languages()) {
            if (language.code != "en") {
                QTest::newRow(qPrintable(language.code)) << language.code;
            }
        }
    }

private slots:
    void cleanup() { useLanguage("en"); }

    void choosesTheFirstLanguageThatItSpeaks() {
        QCOMPARE(languageAmong({"fr-CA"}), "fr");
        QCOMPARE(languageAmong({"", "tlh", "fr_FR", "en"}), "fr");
        QCOMPARE(languageAmong({"en-GB", "fr"}), "en");
        QCOMPARE(languageAmong({"C", "../fr", "french"}), "en");
        QCOMPARE(std::ranges::count(languages(), QString("Français"), &Language::name), 1);
    }

    void keepsWhatIsNotWords_data() { addLanguages(); }
    void keepsWhatIsNotWords() {
        QFETCH(const QString, code);
        const QList<Message> messages = messagesOf(code);
        QVERIFY(messages.size() > 1000);
        const QString marks = R"(%L?\K[1-9n]|\[\*\]|\*\*|\n|--[a-z]+|\*\.\w+|;;|&)";
        for (const auto& [context, source, translation] : messages) {
            QVERIFY2(!translation.isEmpty(), qPrintable(source));
            QVERIFY2(sortedMatches(translation, marks) == sortedMatches(source, marks),
                     qPrintable(translation));
            QVERIFY2(numbersIn(translation) == numbersIn(source), qPrintable(translation));
        }
    }

    void findsEveryMessageOfTheCore_data() { addLanguages(); }
    void findsEveryMessageOfTheCore() {
        QFETCH(const QString, code);
        useLanguage(code);
        int found = 0;
        for (const auto& [context, source, translation] : messagesOf(code)) {
            if (context.section("::", -1) == "Text") {
                QCOMPARE(QString::fromStdString(Text::tr(source.toUtf8().constData()).str()), translation);
                ++found;
            }
        }
        QVERIFY(found > 500);
    }

    void translatesTheWordsOfPresetsAndLessonsAndNothingElse_data() { addLanguages(); }
    void translatesTheWordsOfPresetsAndLessonsAndNothingElse() {
        QFETCH(const QString, code);
        const Rewording erased = [](const std::string& /*words*/) { return std::string(); };
        const auto wordsOf = [&](const Scenario& scenario) {
            std::vector<std::string> all;
            reworded(withReadyChartsReworded(scenario, erased),
                     [&](const std::string& words) { return all.emplace_back(words); });
            return all;
        };
        QSet<QString> catalogued{""};
        for (const Message& message : messagesOf(code)) {
            catalogued.insert(message.translation);
        }
        const std::vector<Preset> english = everythingBuiltIn();
        useLanguage(code);
        const std::vector<Preset> translated = everythingBuiltIn();
        for (std::size_t i = 0; i < english.size(); ++i) {
            QCOMPARE(translated[i].id, english[i].id);
            QVERIFY2(translated[i].scenario.notes != english[i].scenario.notes, english[i].id.c_str());
            QVERIFY2(reworded(translated[i].scenario, erased) == reworded(english[i].scenario, erased),
                     english[i].id.c_str());
            for (const std::string& words : wordsOf(translated[i].scenario)) {
                QVERIFY2(catalogued.contains(QString::fromStdString(words)), words.c_str());
            }
        }
    }

    void aLessonsStudyStillLooksAtItsMeasurement() {
        useLanguage("fr");
        const Scenario step = atStep(loadSource("lessons/fitting"), 1);
        QVERIFY(step.measurement && step.studies.at(0).data == step.measurement);
    }

    void leavesTheWordsOfAUsersFileAlone() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("mine.chaoslab");
        saveScenario(path, loadSource("lessons/butterfly-effect"));
        useLanguage("fr");
        QCOMPARE(loadSource("lessons/butterfly-effect").title, "L’effet papillon");
        const Scenario mine = loadSource(path);
        QCOMPARE(mine.title, "The butterfly effect");
        QCOMPARE(mine.lesson->steps.front().title, "Nothing is random");
    }
};

CHAOSLAB_SUITE(TranslationTest)

} // namespace chaoslab::test

#include "translation_test.moc"
