#include "tests/support/suite.hpp"
#include "ui/lab/preferences.hpp"
#include "ui/theme/named_themes.hpp"
#include "ui/theme/theme.hpp"

namespace chaoslab::test {

using namespace ui;

class ThemesTest : public QObject {
    Q_OBJECT

    /// IEC 61966-2-1.
    static double luminance(const QColor& colour) {
        const auto linear = [](double v) {
            return v <= 0.04045 ? v / 12.92 : std::pow((v + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.red() / 255.0) + 0.7152 * linear(colour.green() / 255.0) +
               0.0722 * linear(colour.blue() / 255.0);
    }

    /// WCAG 2.
    static double contrast(const QColor& a, const QColor& b) {
        return (std::max(luminance(a), luminance(b)) + 0.05) / (std::min(luminance(a), luminance(b)) + 0.05);
    }

    /// CIE L*.
    static double lightness(const QColor& colour) {
        return std::max(0.0, 116 * std::cbrt(luminance(colour)) - 16);
    }

private slots:
    void theMeasureAgreesWithPublishedFigures() {
        QCOMPARE(contrast(Qt::black, Qt::white), 21.0);
        QVERIFY(contrast(QColor("#767676"), Qt::white) > 4.5 && contrast(QColor("#777777"), Qt::white) < 4.5);
    }

    void textStandsOutFromWhateverItIsWrittenOn() {
        for (const NamedTheme& each : namedThemes()) {
            const Theme& theme = *each.theme;
            QList<std::pair<QColor, QColor>> pairs{
                {theme.onAccent, theme.accent},
                {theme.text, blend(theme.accent, theme.panel, 0.65)}, // progress
                {theme[Ink::Strong], theme[Ink::Paper]},
                {theme[Ink::Muted], theme[Ink::Paper]}};
            for (const QColor& ink : {theme.text, theme.quiet, theme.accent, theme.error}) {
                pairs.append({{ink, theme.window}, {ink, theme.panel}, {ink, theme.hover}});
            }
            for (const auto& [ink, paper] : pairs) {
                QVERIFY2(contrast(ink, paper) >= (theme == Theme::highContrast() ? 7 : 4.5),
                         qPrintable(each.id.c_str() + (": " + ink.name() + " on " + paper.name())));
            }
        }
    }

    void aSceneCanBeReadOnAnyPaper() {
        for (int code = 0; code < 512; ++code) {
            const QColor paper(code % 8 * 255 / 7, code / 8 % 8 * 255 / 7, code / 64 * 255 / 7);
            const Theme theme = Theme::onPaper(paper);
            for (const QColor& ink :
                 {theme[Ink::Strong], theme[Ink::Muted], legibleOn(paper, theme[Ink::Water])}) {
                QVERIFY2(contrast(ink, paper) >= 4.5, qPrintable(paper.name()));
            }
        }
    }

    void seriesDifferInGreyscale() {
        using enum Ink;
        for (const NamedTheme& each : namedThemes()) {
            for (const std::vector<Ink>& together :
                 {std::vector{First, Second, Third, Fourth, Fifth, Sixth, Paper},
                  std::vector{Kinetic, Potential, Heat, Work, Strong, Paper}}) {
                std::vector<double> greys;
                greys.reserve(together.size());
                for (const Ink ink : together) {
                    greys.push_back(lightness((*each.theme)[ink]));
                }
                std::ranges::sort(greys);
                for (std::size_t i = 1; i < greys.size(); ++i) {
                    QVERIFY2(greys[i] - greys[i - 1] >= 8,
                             qPrintable(QString("%1 at %2").arg(each.id.c_str()).arg(greys[i])));
                }
            }
        }
    }

    void themeAndTextSizeAreRemembered() {
        const Appearance chosen{Theme::highContrast(), AngleUnit::Radians, 1.75};
        saveAppearance(chosen);
        QVERIFY(savedAppearance() == chosen);
        userSettings().setValue("textSize", 9000);
        QCOMPARE(savedAppearance().textScale, 2.0);
        userSettings().clear();
        QVERIFY(savedAppearance() == Appearance{});
    }
};

CHAOSLAB_SUITE(ThemesTest)

} // namespace chaoslab::test

#include "themes_test.moc"
