#pragma once

#include "core/io/import/mapping.hpp"
#include "core/model/key.hpp"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace chaoslab::ui {

/// Which parts of the form have a bearing on the columns that are in use.
struct ConventionNeeds {
    bool turning = false; ///< there are angles or their rates
    bool twoArms = false; ///< there are those of an arm and of the arm that it turns about
    bool pivoted = false; ///< the origin is a pivot
};

/// How the file's time, angles and positions are meant. What the user has not touched shows what was worked
/// out.
class ConventionsForm : public QWidget {
    Q_OBJECT

public:
    explicit ConventionsForm(AngleUnit shownAngles);

    /// Only what the user has set.
    [[nodiscard]] const Conventions& asked() const { return asked_; }

    /// Whether every field that shows can be read.
    [[nodiscard]] bool isValid() const;

    void showNeeds(const ConventionNeeds& needs);
    void showApplied(const Conventions& applied, std::span<const ImportDoubt> doubts = {});

    /// As if the user had typed it. Nothing leaves it to be worked out again.
    void askForSpan(std::optional<Range> span);

signals:
    void edited();

private:
    QLabel* addTitle(const QString& text);
    QLineEdit* addField(Key key, const QString& suffix,
                        const std::function<void(std::optional<double>)>& set);
    QCheckBox* addSwitch(const QString& text, const QString& help, const std::function<void(bool)>& set);
    QComboBox* addChoice(const QString& label, const QStringList& choices,
                         const std::function<void(int)>& set);
    void showRow(QWidget* control, bool shown);
    void showProblem();

    AngleUnit shownAngles_;
    Conventions asked_;
    bool countsFrames_ = false; ///< the user has said so, and must give their rate
    QFormLayout* form_;
    QLabel *anglesTitle_, *positionsTitle_, *problem_;
    QLineEdit *from_, *to_, *frameRate_, *zero_, *scale_, *originX_, *originY_, *confidence_;
    QComboBox *timeUnit_, *angleUnit_;
    QCheckBox *reversed_, *relative_, *wrapped_, *downwards_, *markers_;
};

} // namespace chaoslab::ui
