// Points, directions and the areas that attacks cover. Lengths are pixels of the world, and angles radians.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace es::abyss {

inline constexpr float kPi = std::numbers::pi_v<float>;
inline constexpr float kTurn = 2 * kPi;

constexpr float real(auto number) {
    return static_cast<float>(number);
}
inline int rounded(float number) {
    return static_cast<int>(std::lround(std::clamp(number, -1e9F, 1e9F)));
}

struct Vec {
    float x = 0;
    float y = 0;

    constexpr Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
    constexpr Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
    constexpr Vec operator-() const { return {-x, -y}; }
    constexpr Vec operator*(float factor) const { return {x * factor, y * factor}; }
    constexpr Vec& operator+=(Vec other) { return *this = *this + other; }
    bool operator==(const Vec&) const = default;
};

constexpr float dot(Vec a, Vec b) {
    return a.x * b.x + a.y * b.y;
}
constexpr float cross(Vec a, Vec b) {
    return a.x * b.y - a.y * b.x;
}
constexpr Vec sideways(Vec way) {
    return {-way.y, way.x};
}
constexpr Vec between(Vec from, Vec to, float share) {
    return from + (to - from) * share;
}
constexpr bool within(Vec a, Vec b, float reach) {
    return dot(a - b, a - b) <= reach * reach;
}
inline float length(Vec v) {
    return std::sqrt(dot(v, v));
}
inline Vec heading(float angle) {
    return {std::cos(angle), std::sin(angle)};
}

/// Of length 1; `otherwise` where `v` has no direction.
inline Vec unit(Vec v, Vec otherwise = {1, 0}) {
    const float size = length(v);
    return size > 1e-4F ? v * (1 / size) : otherwise;
}

/// By the angle whose heading is `by`.
constexpr Vec rotated(Vec v, Vec by) {
    return v * by.x + sideways(v) * by.y;
}
inline Vec rotated(Vec v, float angle) {
    return rotated(v, heading(angle));
}

/// The direction `way`, turned by up to `most` towards the direction `goal`.
inline Vec turnedTo(Vec way, Vec goal, float most) {
    const Vec step = heading(std::min(most, kPi));
    return dot(way, goal) >= step.x
               ? goal
               : unit(rotated(way, Vec{step.x, std::copysign(step.y, cross(way, goal))}));
}

struct Shape {
    enum class Kind : std::uint8_t {
        Cone, ///< `arc` wide round `way`, out to `reach`. A whole turn makes a disc.
        Lane, ///< `width` wide, along `way` for `reach`.
        Ring, ///< `width` thick at the radius `reach`, with a gap of `arc` round `way`.
    };

    Kind kind = Kind::Cone;
    Vec at;
    Vec way{1, 0};
    float reach = 0;
    float arc = kTurn;
    float width = 0;

    static Shape disc(Vec centre, float radius) { return {Kind::Cone, centre, {1, 0}, radius}; }
    static Shape lane(Vec from, Vec towards, float span, float breadth) {
        return {Kind::Lane, from, towards, span, 0, breadth};
    }

    /// Whether it touches a body. A ring's gap spares one whose middle is in it.
    [[nodiscard]] bool covers(Vec body, float radius) const {
        const Vec offset = body - at;
        const float ahead = dot(offset, way);
        if (kind == Kind::Lane) {
            return within(body, at + way * std::clamp(ahead, 0.F, reach), radius + width / 2);
        }
        if (!within(body, at, reach + width / 2 + radius)) {
            return false;
        }
        const float distance = length(offset);
        const float edge = std::cos(arc / 2) * distance;
        if (kind == Kind::Ring) {
            return distance >= reach - width / 2 - radius && (arc == 0 || ahead < edge);
        }
        return distance <= radius || ahead + radius * std::sin(arc / 2) + 1e-3F >= edge;
    }
};

} // namespace es::abyss
