#pragma once

#include <cmath>
#include <utility>

namespace chaoslab {

/// The sine and the cosine. A number type that finds both for the price of one overloads this.
template <class T>
std::pair<T, T> sinCos(const T& angle) {
    using std::cos, std::sin;
    return {sin(angle), cos(angle)};
}

} // namespace chaoslab
