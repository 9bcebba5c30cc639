// The words of the Abyss, as content and saves spell them.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

namespace es::abyss {

template <class Term>
inline constexpr auto kNames = nullptr;

template <class Term>
constexpr std::string_view nameOf(Term term) {
    return kNames<Term>[std::to_underlying(term)];
}

/// One past the last for an unknown name.
template <class Term>
constexpr Term termNamed(std::string_view name) {
    return static_cast<Term>(std::ranges::find(kNames<Term>, name) - kNames<Term>.begin());
}

/// A number for each term.
template <class Term>
struct ByTerm {
    std::array<int, kNames<Term>.size()> values{};

    int& operator[](Term term) { return values[std::to_underlying(term)]; }
    int operator[](Term term) const { return values[std::to_underlying(term)]; }
    void countDown() {
        for (int& value : values) {
            value = std::max(value - 1, 0);
        }
    }
};

/// The colour of an attack.
enum class Element : std::uint8_t { Steel, Fire, Frost, Shock, Venom, Soul, Void, Holy, Blood };
template <>
inline constexpr auto kNames<Element> = std::to_array<std::string_view>(
    {"steel", "fire", "frost", "shock", "venom", "soul", "void", "holy", "blood"});

enum class MoveKind : std::uint8_t {
    Strike,
    Charge,
    Slam,
    Volley,
    Spiral,
    Lob,
    Mark,
    Rings,
    Lasers,
    Well,
    Summon,
    Mend,
    Teleport
};
template <>
inline constexpr auto kNames<MoveKind> =
    std::to_array<std::string_view>({"strike", "charge", "slam", "volley", "spiral", "lob", "mark", "rings",
                                     "lasers", "well", "summon", "mend", "teleport"});

enum class Stance : std::uint8_t {
    Idle,
    Wander,
    Chase,
    Windup,
    Charge,
    Recover,
    Stunned,
    Channel,
    Transition
};
template <>
inline constexpr auto kNames<Stance> = std::to_array<std::string_view>(
    {"idle", "wander", "chase", "windup", "charge", "recover", "stunned", "channel", "transition"});

enum class Affix : std::uint8_t { None, Shielded, Berserker, Blinker };
template <>
inline constexpr auto kNames<Affix> =
    std::to_array<std::string_view>({"none", "shielded", "berserker", "blinker"});

enum class ShotKind : std::uint8_t { Hostile, Bolt, Sphere, Returned, Skull, Wave, Shard };
template <>
inline constexpr auto kNames<ShotKind> =
    std::to_array<std::string_view>({"hostile", "bolt", "sphere", "returned", "skull", "wave", "shard"});

enum class HazardKind : std::uint8_t { Pool, Mark, Ring, Laser, Well };
template <>
inline constexpr auto kNames<HazardKind> =
    std::to_array<std::string_view>({"pool", "mark", "ring", "laser", "well"});

enum class PropKind : std::uint8_t { Torch, Tablet, Reliquary, Stairs, Orb };
template <>
inline constexpr auto kNames<PropKind> =
    std::to_array<std::string_view>({"torch", "tablet", "reliquary", "stairs", "orb"});

/// A descent that has slain the deepest boss ends in victory, however it ends.
enum class Outcome : std::uint8_t { Open, Victory, Defeat, Abandoned };
template <>
inline constexpr auto kNames<Outcome> =
    std::to_array<std::string_view>({"open", "victory", "defeat", "abandoned"});

/// The hero's, in ticks that are left.
enum class Timer : std::uint8_t {
    Attack,
    Swing,
    Combo,
    Cadence,
    Parry,
    Ability,
    Lunge,
    Dodge,
    Roll,
    Invulnerable,
    Mercy,
    Slow,
    Sprint,
    Adrenaline,
    Bloodthirst,
    Momentum,
    Streak,
    Regrowth,
    QueuedAttack,
    QueuedDodge,
    QueuedAbility
};
template <>
inline constexpr auto kNames<Timer> = std::to_array<std::string_view>(
    {"attack",      "swing",    "combo",        "cadence",  "parry",        "ability",     "lunge",
     "dodge",       "roll",     "invulnerable", "mercy",    "slow",         "sprint",      "adrenaline",
     "bloodthirst", "momentum", "streak",       "regrowth", "queuedAttack", "queuedDodge", "queuedAbility"});

/// An enemy's, in ticks that are left.
enum class Spell : std::uint8_t { Stance, Flash, Chill, Frozen, Shred, Wary, Sidestep, Blink, Memory };
template <>
inline constexpr auto kNames<Spell> = std::to_array<std::string_view>(
    {"stance", "flash", "chill", "frozen", "shred", "wary", "sidestep", "blink", "memory"});

} // namespace es::abyss
