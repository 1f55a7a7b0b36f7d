#pragma once

#include "core/io/json/json_field.hpp"
#include "core/model/figure_spec.hpp"

namespace chaoslab {

FigureSpec readFigure(const JsonField& field);

/// Undefined, and so left out of an object, if nothing has been chosen.
QJsonValue figureToJson(const FigureSpec& figure);

/// Two numbers, the lower one first.
Range readRange(const JsonField& field);

/// An object with an `x` and a `y`.
Point readPoint(const JsonField& field);
QJsonObject pointToJson(Point point);

} // namespace chaoslab
