#pragma once

#include "core/run/scenario.hpp"
#include "core/studies/study_plot.hpp"

namespace chaoslab {

/// What runs along one axis of a figure.
struct AxisQuantity {
    std::string id; ///< its name in a formula, if it has one
    std::string name;
    Unit unit = Unit::None;
    bool logarithmic = false; ///< before the user has chosen
    bool numeric = true;      ///< and not categories

    bool operator==(const AxisQuantity&) const = default;
};

/// What a FigureSpec is applied to: the axes that its numbers are read in, and the keys that its formulas
/// use.
struct FigureSubject {
    enum class Kind : std::uint8_t { Scene, Chart, Study };

    Kind kind = Kind::Scene;
    bool flat = true;               ///< whether a point on it has two coordinates
    std::vector<AxisQuantity> axes; ///< none while a study's plot is awaited
    Values sliders;                 ///< the keys that are numbers, but for hidden ones
    std::vector<std::string> hiddenKeys;

    // Only of a study.
    std::size_t plots = 1;
    std::vector<std::string> variedKeys;
    EachValue each;
    std::vector<std::pair<std::string, std::string>> otherThanStudied; ///< "g", "g = 1.62 m/s²"

    static FigureSubject ofScene(const Description& description);

    // `present` holds the values as the edits have left them.
    static FigureSubject of(const ChartSpec& chart, const Description& description, const Handout& handout,
                            const Values& present);
    static FigureSubject of(const Study& study, const StudyPlot& plot, const Description& description,
                            const Values& present, AngleUnit angles);
};

/// Throws an InputError that says what of `figure` cannot be drawn for this subject.
void checkFigure(const FigureSpec& figure, const FigureSubject& subject);

/// The same for one axis.
void checkAxis(const AxisSpec& axis, const AxisQuantity& quantity);

} // namespace chaoslab
