#pragma once

#include "ui/type/type_box.hpp"

namespace chaoslab::ui {

/// The face of a textbook's equations, without a size.
QFont serifFace();

/// Letters and signs in type of one size, and the brackets, bars and roots that grow with what they hold.
class TypeShapes {
public:
    static constexpr double scriptScale = 0.7;

    /// `em` is the size of the type, in pixels.
    TypeShapes(const QFont& face, double em, const QColor& colour) : face_(face), em_(em), colour_(colour) {}

    [[nodiscard]] QFont font(bool italic) const;
    [[nodiscard]] TypeBox upright(const QString& text) const {
        return TypeBox::of(text, font(false), colour_);
    }
    [[nodiscard]] TypeBox spaced(const QString& sign) const;

    [[nodiscard]] TypeBox raised(TypeBox base, const TypeBox& exponent) const;
    [[nodiscard]] TypeBox bracketed(const TypeBox& inner) const;
    [[nodiscard]] TypeBox barred(const TypeBox& inner, double foot) const;
    [[nodiscard]] TypeBox fraction(const TypeBox& top, const TypeBox& bottom, double clearance) const;
    [[nodiscard]] TypeBox root(const TypeBox& inner) const;
    [[nodiscard]] TypeBox braced(const std::vector<TypeBox>& rows) const;

    /// With so many dots above it, for its rates of change.
    [[nodiscard]] TypeBox dotted(TypeBox letter, qsizetype dots) const;

protected:
    [[nodiscard]] double axis() const { return 0.27 * em_; } ///< the height of a minus sign
    [[nodiscard]] double thickness() const { return std::max(em_ / 18, 0.8); }

    QFont face_;
    double em_;
    QColor colour_;
};

} // namespace chaoslab::ui
