// The step of time, and the formulas that no table holds.
#pragma once

#include "abyss/model/geometry.hpp"

#include <array>
#include <chrono>
#include <string_view>

namespace es::abyss {

inline constexpr int kTickRate = 60;
inline constexpr float kStep = 1.F / kTickRate;
inline constexpr float kHeroRadius = 13;
/// HP and damage stop here, however deep a descent goes.
inline constexpr float kMostAmount = 1e8F;

/// Of running and of knockback, however many perks add to them.
inline constexpr float kMostSpeed = 4'000;

/// To the nearest tick.
constexpr int ticksIn(int milliseconds) {
    return (milliseconds * kTickRate + 500) / 1'000;
}
constexpr float secondsIn(int ticks) {
    return real(ticks) * kStep;
}
constexpr float share(int percent) {
    return real(percent) / 100;
}

/// What is left of `raw` after a defence that halves it at `halving`.
inline int softened(float raw, int halving, int defence) {
    // Without the nudge, a product that is whole on paper could round down by one.
    const double left =
        double{std::min(raw, kMostAmount)} * halving / (halving + std::max(defence, 0)) + 1e-4;
    return std::max(static_cast<int>(left), 1);
}
inline int damageToHero(float raw, int defence) {
    return softened(raw, 60, defence);
}
inline int damageToEnemy(float raw, int defence, bool critical) {
    return softened(raw, 50, defence) * (critical ? 2 : 1);
}

constexpr int xpToLeave(int level) {
    return 40 + 28 * level + 2 * level * level;
}

struct Streak {
    int kills;
    std::string_view name;
};
inline constexpr auto kStreaks = std::to_array<Streak>(
    {{3, "Streak"}, {5, "Rampage"}, {8, "Carnage"}, {12, "Unstoppable"}, {15, "Godlike"}});

/// Empty below the first.
constexpr std::string_view streakName(int kills) {
    std::string_view name;
    for (const Streak& streak : kStreaks) {
        name = kills >= streak.kills ? streak.name : name;
    }
    return name;
}

/// The shares of its HP at which a boss enters its second and third phase.
inline constexpr std::array kPhasePercents{66, 33};

/// Turns the time between frames into ticks.
class Clock {
public:
    static constexpr int kMostTicks = 4;

    /// The ticks that are due. Past the most, time is dropped and the game slows down.
    int advance(std::chrono::nanoseconds passed) {
        owed_ += passed.count() * kTickRate;
        const auto due = static_cast<int>(std::min<std::int64_t>(owed_ / kSecond, kMostTicks));
        owed_ %= kSecond;
        return due;
    }
    /// How far the next tick has come, from 0 to 1.
    [[nodiscard]] float phase() const { return real(owed_) / real(kSecond); }

private:
    static constexpr std::int64_t kSecond = 1'000'000'000;

    std::int64_t owed_ = 0;
};

/// How far the screen shakes, in pixels. It changes nothing in the rules.
struct Shake {
    float reach = 0;

    void add(float strength) { reach = std::max(reach, std::clamp(strength, 2.F, 34.F)); }
    void fade(float seconds) { reach = std::max(reach - 40 * seconds, 0.F); }
};

} // namespace es::abyss
