#include "ui/sheets/sheet_words.hpp"

#include "core/studies/study_kinds.hpp"
#include "core/text/lists.hpp"
#include "ui/studies/study_names.hpp"
#include "ui/theme/style.hpp"

#include <QRegularExpression>

namespace chaoslab::ui {
namespace {

QStringList gatheredSentences(std::span<const QStringList> ofPanels) {
    std::vector<std::pair<QStringList, QStringList>> groups; // letters, and what is said of just those
    for (const QStringList& sentences : ofPanels) {
        for (const QString& sentence : sentences) {
            QStringList letters;
            for (std::size_t i = 0; i < ofPanels.size(); ++i) {
                letters << (ofPanels[i].contains(sentence) ? QStringList{panelLetter(i)} : QStringList());
            }
            letters = std::cmp_equal(letters.size(), ofPanels.size()) ? QStringList() : letters;
            const auto group =
                std::ranges::find(groups, letters, [](const auto& each) { return each.first; });
            QStringList& said =
                (group == groups.end() ? groups.emplace_back(letters, QStringList()) : *group).second;
            said << sentence;
            said.removeDuplicates();
        }
    }
    std::ranges::stable_partition(groups, [](const auto& group) { return group.first.isEmpty(); });
    QStringList all;
    for (const auto& [letters, said] : groups) {
        all << (letters.join(", ") + ' ' + said.join(' ')).trimmed();
    }
    return all;
}

} // namespace

SheetTitles sheetTitles(const Sheet& sheet, const SheetPlotList& plots, const System& system,
                        AngleUnit angles) {
    std::vector<Study> studies;
    for (const SheetPanel& panel : sheet.panels) {
        if (const auto* study = std::get_if<Study>(&panel)) {
            studies.push_back(*study);
        }
    }
    const std::vector<std::string> names = studyNames(system, studies, angles);
    SheetTitles titles{.panels = std::vector<std::optional<QString>>(sheet.panels.size())};
    std::vector<QStringList> parts;
    for (std::size_t i = 0; i < plots.size(); ++i) {
        if (plots[i]) {
            // After the name of its tab comes what sets it apart from another of that name.
            const QString tab = toQString(titleOf(system, studies[parts.size()]));
            const QString apart =
                toQString(names[parts.size()]).mid(tab.size()).section(" · ", 0, 0).trimmed();
            const auto hasSameTitle = [&](const auto& other) {
                return other && other->title == plots[i]->title;
            };
            QStringList& own =
                parts.emplace_back((plots[i]->title.empty() ? tab : toQString(plots[i]->title)).split(", "));
            if (apart.startsWith('(') && std::ranges::count_if(plots, hasSameTitle) > 1) {
                own << apart.mid(1).chopped(1);
            }
            titles.panels[i] = own.join(", ");
        }
    }
    qsizetype shared = 0;
    const auto goesOnAlike = [&](const QStringList& own) {
        return shared < own.size() && own[shared] == parts.front()[shared];
    };
    while (parts.size() == plots.size() && shared < parts.front().size() &&
           std::ranges::all_of(parts, goesOnAlike)) {
        ++shared;
    }
    if (shared > 0) {
        titles.whole = toQString(
            Text::tr("%1: %2").arg(system.name, parts.front().first(shared).join(", ").toStdString()));
        std::ranges::transform(parts, titles.panels.begin(),
                               [&](const QStringList& own) { return own.sliced(shared).join(", "); });
    }
    return titles;
}

FigureWords gatheredWords(std::span<const FigureLayout* const> panels) {
    static const QRegularExpression sentenceEnd(R"((?<=\.) )");
    const auto caveats = transformed(panels, [](const FigureLayout* panel) { return panel->caveats; });
    const auto captions = transformed(panels, [](const FigureLayout* panel) {
        return panel->caption.split(sentenceEnd, Qt::SkipEmptyParts);
    });
    return {.caveats = gatheredSentences(caveats),
            .caption = [captions] { return gatheredSentences(captions).join(' '); }};
}

} // namespace chaoslab::ui
