#pragma once

#include "core/math/geometry.hpp"

namespace chaoslab {

/// A vector in the plane, for equations that are templates over the number type.
template <class T>
struct Vector2 {
    T x{};
    T y{};

    friend Vector2 operator+(const Vector2& a, const Vector2& b) { return {a.x + b.x, a.y + b.y}; }
    friend Vector2 operator-(const Vector2& a, const Vector2& b) { return {a.x - b.x, a.y - b.y}; }
    friend Vector2 operator*(const T& factor, const Vector2& a) { return {factor * a.x, factor * a.y}; }
    friend T dot(const Vector2& a, const Vector2& b) { return a.x * b.x + a.y * b.y; }

    [[nodiscard]] T length() const {
        using std::sqrt;
        return sqrt(x * x + y * y);
    }

    /// A quarter turn clockwise.
    [[nodiscard]] Vector2 turned() const { return {y, -x}; }

    bool operator==(const Vector2&) const = default;
};

using Vector = Vector2<double>;

inline Point pointAt(Vector place) {
    return {place.x, place.y};
}

} // namespace chaoslab
