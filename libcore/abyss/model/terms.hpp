// The words of the Abyss, as content and saves spell them.
#pragma once

#include "base/names.hpp"

#include <array>
#include <cstdint>

namespace es::abyss {

using es::nameOf;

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
constexpr auto namesOf(Element /*term*/) {
    return std::to_array<std::string_view>(
        {"steel", "fire", "frost", "shock", "venom", "soul", "void", "holy", "blood"});
}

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
constexpr auto namesOf(MoveKind /*term*/) {
    return std::to_array<std::string_view>({"strike", "charge", "slam", "volley", "spiral", "lob", "mark",
                                            "rings", "lasers", "well", "summon", "mend", "teleport"});
}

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
constexpr auto namesOf(Stance /*term*/) {
    return std::to_array<std::string_view>(
        {"idle", "wander", "chase", "windup", "charge", "recover", "stunned", "channel", "transition"});
}

enum class Affix : std::uint8_t { None, Shielded, Berserker, Blinker };
constexpr auto namesOf(Affix /*term*/) {
    return std::to_array<std::string_view>({"none", "shielded", "berserker", "blinker"});
}

enum class ShotKind : std::uint8_t { Hostile, Bolt, Sphere, Returned, Skull, Wave, Shard };
constexpr auto namesOf(ShotKind /*term*/) {
    return std::to_array<std::string_view>(
        {"hostile", "bolt", "sphere", "returned", "skull", "wave", "shard"});
}

enum class HazardKind : std::uint8_t { Pool, Mark, Ring, Laser, Well };
constexpr auto namesOf(HazardKind /*term*/) {
    return std::to_array<std::string_view>({"pool", "mark", "ring", "laser", "well"});
}

enum class PropKind : std::uint8_t { Torch, Tablet, Reliquary, Stairs, Orb };
constexpr auto namesOf(PropKind /*term*/) {
    return std::to_array<std::string_view>({"torch", "tablet", "reliquary", "stairs", "orb"});
}

/// A descent that has slain the deepest boss ends in victory, however it ends.
enum class Outcome : std::uint8_t { Open, Victory, Defeat, Abandoned };
constexpr auto namesOf(Outcome /*term*/) {
    return std::to_array<std::string_view>({"open", "victory", "defeat", "abandoned"});
}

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
constexpr auto namesOf(Timer /*term*/) {
    return std::to_array<std::string_view>(
        {"attack",       "swing",       "combo",        "cadence",      "parry",  "ability",
         "lunge",        "dodge",       "roll",         "invulnerable", "mercy",  "slow",
         "sprint",       "adrenaline",  "bloodthirst",  "momentum",     "streak", "regrowth",
         "queuedAttack", "queuedDodge", "queuedAbility"});
}

/// An enemy's, in ticks that are left.
enum class Spell : std::uint8_t { Stance, Flash, Chill, Frozen, Shred, Wary, Sidestep, Blink, Memory };
constexpr auto namesOf(Spell /*term*/) {
    return std::to_array<std::string_view>(
        {"stance", "flash", "chill", "frozen", "shred", "wary", "sidestep", "blink", "memory"});
}

} // namespace es::abyss
