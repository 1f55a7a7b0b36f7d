#pragma once

#include "ui/figures/figure_access.hpp"
#include "ui/figures/part_form.hpp"

namespace chaoslab::ui {

/// Makes the form for each kind of part. A theory line or a note beyond those of `spec` is a new one.
struct PartForms {
    Q_DECLARE_TR_FUNCTIONS(PartForms)

public:
    FigureSpec spec;
    FigureSubject subject;
    AngleUnit angles;
    QWidget* parent;

    [[nodiscard]] PartForm* title(const QString& own) const;

    /// `shown` is the range as it now stands, if that is known.
    [[nodiscard]] PartForm* axis(std::size_t index, const QString& own, std::optional<Range> shown) const;

    /// Without an entry it has only the legend's place.
    [[nodiscard]] PartForm* legend(const QString& entry) const;

    [[nodiscard]] PartForm* theory(std::size_t index, const TheoryLine& line) const;
    [[nodiscard]] PartForm* note(std::size_t index, const FigureNote& note) const;

private:
    /// Adds a field for a place on an axis, and returns what reads it. It is nothing while the field is
    /// empty.
    std::function<std::optional<double>()> addCoordinate(PartForm& form, const QString& label,
                                                         std::size_t axis, std::optional<double> value,
                                                         const QString& placeholder = {}) const;
};

} // namespace chaoslab::ui
