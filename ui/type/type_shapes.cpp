#include "ui/type/type_shapes.hpp"

namespace chaoslab::ui {

QFont serifFace() {
    QFont serif(
        QStringList{"STIX Two Text", "Cambria", "Times New Roman", "Liberation Serif", "DejaVu Serif"});
    serif.setStyleHint(QFont::Serif);
    serif.setHintingPreference(QFont::PreferVerticalHinting);
    return serif;
}

QFont TypeShapes::font(bool italic) const {
    QFont sized = face_;
    sized.setPixelSize(std::max(1, qRound(em_)));
    sized.setItalic(italic);
    return sized;
}

TypeBox TypeShapes::spaced(const QString& sign) const {
    return TypeBox::gap(0.22 * em_) + upright(sign) + TypeBox::gap(0.22 * em_);
}

TypeBox TypeShapes::dotted(TypeBox letter, qsizetype dots) const {
    const double radius = 0.07 * em_, pitch = 0.22 * em_;
    letter.ascent += 0.17 * em_;
    for (qsizetype dot = 0; dot < dots; ++dot) {
        const double aside = pitch * static_cast<double>(2 * dot + 1 - dots) / 2;
        letter.rules.addEllipse({letter.width / 2 + 0.12 * letter.ascent + aside, -letter.ascent}, radius,
                                radius);
    }
    letter.ascent += radius;
    return letter;
}

TypeBox TypeShapes::raised(TypeBox base, const TypeBox& exponent) const {
    base.place(exponent,
               {base.width, -std::max({0.42 * em_, base.ascent - 0.35 * em_, exponent.descent + 0.2 * em_})});
    return base;
}

TypeBox TypeShapes::bracketed(const TypeBox& inner) const {
    if (inner.height() < 1.4 * em_) {
        return upright("(") + inner + upright(")");
    }
    const double half = std::max(inner.ascent - axis(), 0.8 * (inner.descent + axis())) + 0.06 * em_;
    const auto bracket = [&](double tips, double belly) {
        TypeBox box{.width = 0.45 * em_, .ascent = half + axis(), .descent = half - axis()};
        const double middle = (box.descent - box.ascent) / 2;
        box.rules.moveTo(tips * em_, -box.ascent);
        box.rules.quadTo(belly * em_ - 1.6 * thickness(), middle, tips * em_, box.descent);
        box.rules.quadTo(belly * em_ + 1.6 * thickness(), middle, tips * em_, -box.ascent);
        return box;
    };
    return bracket(0.42, -0.15) + inner + bracket(0.03, 0.6);
}

/// |x|, or with feet ⌊x⌋.
TypeBox TypeShapes::barred(const TypeBox& inner, double foot) const {
    const double top = -std::max(inner.ascent + 0.08 * em_, 0.75 * em_);
    const double bottom = std::max(inner.descent + 0.08 * em_, 0.22 * em_);
    const TypeBox margin{.width = 0.26 * em_, .ascent = -top, .descent = bottom};
    TypeBox box = margin + inner + margin;
    for (const auto& [x, inwards] : {std::pair(0.1 * em_, foot), std::pair(box.width - 0.1 * em_, -foot)}) {
        box.rule(QPolygonF({{x, top}, {x, bottom}, {x + inwards, bottom}}), thickness());
    }
    return box;
}

TypeBox TypeShapes::fraction(const TypeBox& top, const TypeBox& bottom, double clearance) const {
    const double level = 0.5 - std::round(axis() + 0.5); // on a pixel, so that the bar is sharp
    TypeBox box = TypeBox::gap(std::max(top.width, bottom.width) + 0.36 * em_);
    box.place(top, {(box.width - top.width) / 2, level - clearance - top.descent});
    box.place(bottom, {(box.width - bottom.width) / 2, level + clearance + bottom.ascent});
    box.rule(QPolygonF({QPointF(0.1 * em_, level), QPointF(box.width - 0.1 * em_, level)}), thickness());
    return box;
}

TypeBox TypeShapes::root(const TypeBox& inner) const {
    const double top = 0.5 - std::ceil(inner.ascent + 0.2 * em_);
    const double foot = inner.descent;
    TypeBox box{.ascent = thickness() - top};
    box.place(inner + TypeBox::gap(0.1 * em_), {0.7 * em_, 0});
    const QPointF hook(0.16 * em_, foot - 0.55 * em_), point(0.35 * em_, foot);
    box.rule(QPolygonF({{0.03 * em_, foot - 0.45 * em_}, hook, point, {0.62 * em_, top}, {box.width, top}}),
             thickness());
    box.rule(QPolygonF({hook, point}), 1.6 * thickness());
    return box;
}

TypeBox TypeShapes::braced(const std::vector<TypeBox>& rows) const {
    TypeBox column;
    for (const TypeBox& row : rows) {
        column.place(row, {0, column.descent + (&row == rows.data() ? 0 : 0.45 * em_) + row.ascent});
    }
    const double half = column.descent / 2;
    TypeBox box;
    box.place(column, {0.7 * em_, -axis() - half});
    for (const double side : {-1.0, 1.0}) {
        const auto at = [&](double across, double share) {
            return QPointF(across * em_, -axis() + side * share * half);
        };
        QPainterPath curl(at(0.05, 0));
        curl.cubicTo(at(0.55, 0.05), at(0, 1), at(0.5, 1));
        box.rule(curl.toSubpathPolygons().value(0), 1.2 * thickness());
    }
    return box;
}

} // namespace chaoslab::ui
