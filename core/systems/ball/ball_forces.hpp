#pragma once

#include "core/math/vector2.hpp"
#include "core/model/key.hpp"
#include "core/model/picture.hpp"

#include <tuple>

// The forces on the ball. To add one, write a struct like these and name it in `Forces`: its keys, switch,
// arrow, line in the legend and share of the ledger follow. A force without a `potential` makes heat.

namespace chaoslab::ball {

template <class T>
struct Body {
    T mass, radius;
    Vector2<T> position, velocity;
};

/// What a force comes from. It stands at the keys `<force>_x` and `<force>_y`, and can be dragged.
struct Source {
    std::string handle;
    void (*draw)(Shapes& shapes, Vector source, Vector ball, double size, Ink ink);
};

struct ForceInfo {
    std::string id;
    Text label;
    std::string formula;
    Text help;
    Ink ink;
    std::vector<Key> keys; ///< the first is its strength
    std::optional<Source> source;

    [[nodiscard]] std::string switchId() const { return id + "_on"; }
};

ForceInfo gravityInfo();
ForceInfo airInfo();
ForceInfo springInfo();
ForceInfo magnetInfo();

template <class T>
struct Gravity {
    T g;

    static constexpr auto info = gravityInfo;
    static Gravity from(const Values& values) { return {values["g"]}; }

    [[nodiscard]] Vector2<T> on(const Body<T>& ball) const { return {T(0), -ball.mass * g}; }
    [[nodiscard]] T potential(const Body<T>& ball) const {
        return ball.mass * g * (ball.position.y - ball.radius);
    }
};

template <class T>
struct Air {
    T viscosity, drag;

    static constexpr auto info = airInfo;
    static Air from(const Values& values) { return {values["viscosity"], values["drag"]}; }

    [[nodiscard]] Vector2<T> on(const Body<T>& ball) const {
        return -(viscosity + drag * ball.velocity.length()) * ball.velocity;
    }
};

template <class T>
struct Spring {
    T stiffness, restLength;
    Vector2<T> anchor;

    static constexpr auto info = springInfo;
    static Spring from(const Values& values) {
        return {values["spring"], values["spring_length"], {values["spring_x"], values["spring_y"]}};
    }

    [[nodiscard]] Vector2<T> on(const Body<T>& ball) const {
        return stiffness * (1.0 - restLength / length(ball)) * (anchor - ball.position);
    }
    [[nodiscard]] T potential(const Body<T>& ball) const {
        const T stretch = length(ball) - restLength;
        return stiffness * stretch * stretch / 2.0;
    }

    /// Never under a micrometre, so that the force stays continuous as the ball passes through the anchor.
    [[nodiscard]] T length(const Body<T>& ball) const {
        using std::sqrt;
        const Vector2<T> d = anchor - ball.position;
        return sqrt(dot(d, d) + 1e-12);
    }
};

template <class T>
struct Magnet {
    static constexpr double core = 0.2; ///< within it the force fades to nothing, m

    T strength;
    Vector2<T> place;

    static constexpr auto info = magnetInfo;
    static Magnet from(const Values& values) {
        return {values["magnet"], {values["magnet_x"], values["magnet_y"]}};
    }

    [[nodiscard]] Vector2<T> on(const Body<T>& ball) const {
        const T s = softDistance(ball);
        return strength / (s * s * s) * (place - ball.position);
    }
    [[nodiscard]] T potential(const Body<T>& ball) const { return -strength / softDistance(ball); }

    [[nodiscard]] T softDistance(const Body<T>& ball) const {
        using std::sqrt;
        const Vector2<T> d = place - ball.position;
        return sqrt(dot(d, d) + core * core);
    }
};

/// Holds each of its forces that is switched on.
template <class T, template <class> class... Force>
class ForceList {
public:
    static const std::vector<ForceInfo>& infos() {
        static const std::vector<ForceInfo> all{Force<double>::info()...};
        return all;
    }

    explicit ForceList(const Values& values) {
        auto info = infos().begin();
        forces_ = {
            (values[(info++)->switchId()] != 0 ? std::optional(Force<T>::from(values)) : std::nullopt)...};
    }

    /// Calls `visit(force, place in the list)`.
    void forEach(const auto& visit) const {
        std::size_t index = 0;
        std::apply([&](const auto&... force) { (((force ? visit(*force, index) : void()), ++index), ...); },
                   forces_);
    }

private:
    std::tuple<std::optional<Force<T>>...> forces_;
};

template <class T>
using Forces = ForceList<T, Gravity, Air, Spring, Magnet>;

template <class Force>
concept Conservative = requires { &Force::potential; };

} // namespace chaoslab::ball
