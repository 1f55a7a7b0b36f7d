#pragma once

#include <QList>
#include <QRegularExpression>
#include <QUrl>

namespace chaoslab::ui {

/// The words that a reader typed. Each matches the start of a word, whatever its case and accents.
class SearchWords {
public:
    struct Match {
        qsizetype start, length;
    };

    explicit SearchWords(const QString& typed = {});

    [[nodiscard]] bool areAllIn(const QString& text) const;

    /// Of any of the words, in the order of the text.
    [[nodiscard]] QList<Match> matchesIn(const QString& text) const;

private:
    QList<QRegularExpression> words_;
};

/// The text from one heading to the next.
struct ManualSection {
    QUrl address;
    QString page, heading, text;
};

/// Of every page in the contents.
QList<ManualSection> manualSections();

/// The sections that have all the words, the most telling first. Their text is cut to begin near a match.
QList<ManualSection> sectionsWith(const SearchWords& words, const QList<ManualSection>& sections);

} // namespace chaoslab::ui
