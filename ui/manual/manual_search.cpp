#include "ui/manual/manual_search.hpp"

#include "ui/manual/manual_pages.hpp"

#include <QTextBlock>
#include <QTextDocument>

#include <map>

namespace chaoslab::ui {
namespace {

/// Letter for letter, so that a place in the result is the same place in the text.
QString plainLetters(QString text) {
    for (QChar& letter : text) {
        while (letter.decompositionTag() != QChar::NoDecomposition) {
            letter = letter.decomposition().front();
        }
        letter = letter.toCaseFolded();
    }
    return text;
}

QString fromNear(qsizetype place, const QString& text) {
    constexpr qsizetype lead = 20;
    const qsizetype space = place > lead ? text.lastIndexOf(' ', place - lead) : -1;
    return space < 0 ? text : "…" + text.mid(space + 1);
}

} // namespace

SearchWords::SearchWords(const QString& typed) {
    for (const QString& word : plainLetters(typed).simplified().split(' ', Qt::SkipEmptyParts)) {
        words_.append(QRegularExpression(R"((?<![\p{L}\p{N}]))" + QRegularExpression::escape(word)));
    }
}

bool SearchWords::areAllIn(const QString& text) const {
    const QString plain = plainLetters(text);
    return !words_.isEmpty() &&
           std::ranges::all_of(words_, [&](const QRegularExpression& word) { return plain.contains(word); });
}

QList<SearchWords::Match> SearchWords::matchesIn(const QString& text) const {
    const QString plain = plainLetters(text);
    QList<Match> matches;
    for (const QRegularExpression& word : words_) {
        for (const QRegularExpressionMatch& match : word.globalMatch(plain)) {
            matches.append({match.capturedStart(), match.capturedLength()});
        }
    }
    std::ranges::sort(matches, {}, &Match::start);
    return matches;
}

QList<ManualSection> manualSections() {
    QList<ManualSection> sections;
    for (const ManualEntry& entry : manualContents()) {
        const std::unique_ptr<QTextDocument> page = parsedPage(entry.address);
        sections.append({entry.address, entry.title, page->begin().text(), {}});
        for (QTextBlock block = page->begin().next(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0) {
                sections.append(
                    {entry.address.resolved('#' + anchorOf(block.text())), entry.title, block.text(), {}});
            } else if (const QString text =
                           block.text().remove(QChar::ObjectReplacementCharacter).simplified();
                       !text.isEmpty()) {
                sections.back().text += text + ' ';
            }
        }
    }
    return sections;
}

QList<ManualSection> sectionsWith(const SearchWords& words, const QList<ManualSection>& sections) {
    std::multimap<qsizetype, ManualSection, std::greater<>> byScore;
    for (ManualSection section : sections) {
        if (words.areAllIn(section.page + ' ' + section.heading + ' ' + section.text)) {
            const QList<SearchWords::Match> inText = words.matchesIn(section.text);
            const qsizetype score = 10 * words.matchesIn(section.heading).size() +
                                    4 * words.matchesIn(section.page).size() +
                                    std::min<qsizetype>(inText.size(), 8);
            section.text = fromNear(inText.isEmpty() ? 0 : inText.front().start, section.text);
            byScore.emplace(score, section);
        }
    }
    QList<ManualSection> found;
    for (const auto& [score, section] : byScore) {
        found.append(section);
    }
    return found;
}

} // namespace chaoslab::ui
