#include "ui/window/language.hpp"

#include "core/io/sources.hpp"
#include "core/io/translation.hpp"
#include "core/run/lesson.hpp"
#include "core/run/rewording.hpp"
#include "core/systems/registry.hpp"
#include "ui/lab/lab.hpp"
#include "ui/lab/preferences.hpp"
#include "ui/theme/style.hpp"

#include <QLocale>

namespace chaoslab::ui {
namespace {

using Phrases = std::vector<std::string>;

Phrases phrasesOfPreset(const std::string& id) {
    Phrases phrases;
    if (!id.empty()) {
        reworded(loadSource(QString::fromStdString(id)),
                 [&](const std::string& words) { return phrases.emplace_back(words); });
    }
    return phrases;
}

Phrases readyChartTitles(const Document& document) {
    Phrases titles;
    for (const Scenario* scenario : {&document.scenario(), &document.origin().scenario}) {
        withEverySetUp(*scenario, [&](const SetUp& setUp) {
            std::ranges::transform(setUp.run.describe().charts, std::back_inserter(titles),
                                   &ChartSpec::title);
        });
    }
    return titles;
}

/// The two lists say the same things in the same order.
Rewording phrasebook(const Phrases& from, const Phrases& to) {
    return [from, to](const std::string& words) {
        const auto place = static_cast<std::size_t>(std::ranges::find(from, words) - from.begin());
        return place < to.size() ? to[place] : words;
    };
}

/// The player describes a run once, in the language of the day, and keeps that until another run comes.
void describeAnew(Lab& lab) {
    const auto systems = allSystems();
    const System* other = lab.scenario().run.system == systems.front() ? systems.back() : systems.front();
    lab.player().setScenario(Scenario::of(*other), Position{});
    lab.player().setScenario(lab.scenario(), Position{});
}

} // namespace

QString chosenLanguage() {
    return userSettings().value("language").toString();
}

void saveChosenLanguage(const QString& code) {
    userSettings().setValue("language", code);
}

QString startingLanguage() {
    return languageAmong(QStringList{qEnvironmentVariable("CHAOSLAB_LANGUAGE"), chosenLanguage()} +
                         QLocale::system().uiLanguages());
}

void changeLanguage(Lab& lab, const QString& code) {
    lab.endGesture();
    Origin origin = lab.document().origin();
    const Phrases oldWords = phrasesOfPreset(origin.preset);
    const Phrases oldTitles = readyChartTitles(lab.document());
    useLanguage(code);
    const Rewording words = phrasebook(oldWords, phrasesOfPreset(origin.preset));
    const Rewording titles = phrasebook(oldTitles, readyChartTitles(lab.document()));
    const auto translated = [&](const Scenario& scenario) {
        return withReadyChartsReworded(reworded(scenario, words), titles);
    };

    Player& player = lab.player();
    const Position position = player.position();
    const double speed = player.speed();
    origin.scenario = translated(origin.scenario);
    describeAnew(lab);
    lab.document().apply({toQString(Text::tr("Change the language")), translated(lab.scenario()), position,
                          position, 0, std::make_shared<Origin>(std::move(origin))});
    player.setSpeed(speed);
}

} // namespace chaoslab::ui
