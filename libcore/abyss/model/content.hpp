// Content as play uses it. Times are ticks, speeds pixels a second, and shares fractions of 1.
#pragma once

#include "abyss/model/params.hpp"
#include "abyss/model/stats.hpp"
#include "content/label.hpp"

#include <optional>
#include <span>
#include <string>

namespace es::abyss {

using content::findRow;
using content::kNone;
using content::Label;

inline constexpr int kMaxMoves = 6;
inline constexpr int kMaxKinds = 200; ///< Enemies and bosses together.
inline constexpr int kMaxBosses = 40;
inline constexpr int kMaxBoons = 200;
inline constexpr int kMaxRelics = 100;
inline constexpr int kMaxArchetypes = 20;
inline constexpr int kTiers = 3;
/// The boons of one archetype that its two set bonuses need. A fusion needs the first of two archetypes.
inline constexpr std::array kSetSizes{2, 4};

struct Move {
    MoveKind kind = MoveKind::Strike;
    Element element = Element::Steel;
    int every = 0;
    int windup = 0; ///< Without one it is made on its own clock, whatever else the enemy does.
    int recovery = 0;
    float range = 0;
    float damage = 0;
    bool poisons = false;
    // Each kind uses some of these.
    int count = 1;
    float speed = 0;
    float reach = 0;
    float arc = 0;
    float turn = 0; ///< A second.
    float width = 0;
    float slow = 0;
    float scatter = 0;
    int delay = 0;
    int life = 0;
    int longestLife = 0;
    int pulse = 0;
    int pierces = 0;
    bool fatal = false;
    int summoned = 0;
};

struct Phase {
    std::string title;
    std::vector<Move> moves;
    float keepAway = 0;
    // The shockwave with which it begins.
    float waveReach = 0;
    float waveDamage = 0;
};

/// An enemy has one phase, and a boss three.
struct Kind {
    Label label;
    float hp = 0;
    float attack = 0;
    int defence = 0;
    float speed = 0;
    float radius = 0;
    float xp = 0;
    int depth = 0; ///< Of a boss's lair; 0 for others.
    std::vector<Phase> phases;

    [[nodiscard]] bool boss() const { return depth > 0; }
};

// The parts that a class is made of. One that it lacks is all zeros.
struct SweetSpot {
    float fromShare = 0;
    float fromPixels = 0;
    float bonus = 0;
    float glance = 0;
    int stun = 0;
    bool interrupts = false;
};
struct Cadence {
    int window = 0;
    float bonus = 0;
};
struct Backstab {
    float angle = 0;
    float bonus = 0;
    float bleed = 0;
    int bleedTicks = 0;
    float sprint = 0;
    int sprintTicks = 0;
};
struct Thrust {
    float lunge = 0;
    float reach = 0;
};
struct Bolt {
    float speed = 0;
    float focusFrom = 0;
    float focusBonus = 0;
    float splash = 0;
    int chargeTicks = 0;
    float chargeDamage = 0;
    int chargePierces = 0;
};
struct Parry {
    int window = 0;
    float reflection = 0;
    int heal = 0;
};
struct Ability {
    Label label;
    Element element = Element::Steel;
    int cooldown = 0;
    int lunge = 0;
    float lungeSpeed = 0;
    float blink = 0;
    int grace = 0;
    int critCharges = 0;
    float radius = 0;
    float damage = 0;
    int stun = 0;
    float knockback = 0;
    float heal = 0;
};

struct ClassDef {
    Label label;
    std::string portrait;
    std::string weapon;
    int hp = 0;
    int attack = 0;
    int defence = 0;
    float speed = 0;
    float reach = 0;
    float arc = 0;
    int cooldown = 0;
    int combo = 0;
    SweetSpot sweetSpot;
    Cadence cadence;
    Backstab backstab;
    Thrust thrust;
    Bolt bolt;
    Parry parry;
    Ability ability;
    Perks perks;

    [[nodiscard]] bool ranged() const { return bolt.speed > 0; }
};

struct Archetype {
    Label label;
    std::array<Perks, kSetSizes.size()> bonuses;
};

struct Fusion {
    Label label;
    std::array<int, 2> archetypes{};
    Perks perks;
};

struct Boon {
    Label label;
    int archetype = -1;
    int weight = 0;
    std::array<Perks, kTiers> tiers; ///< Each replaces the one before.
};

struct Relic {
    Label label;
    Perks perks;
};

struct Biome {
    struct Dweller {
        int kind = 0;
        int weight = 0;
    };

    Label label;
    int fromDepth = 0;
    float darkness = 0;
    std::string fog;
    std::string flame;
    std::vector<Dweller> dwellers;
    std::vector<std::string> tablets;
};

struct Content {
    Params params;
    std::vector<ClassDef> classes;
    std::vector<Kind> kinds; ///< The enemies, then the bosses.
    std::vector<Archetype> archetypes;
    std::vector<Fusion> fusions;
    std::vector<Boon> boons;
    std::vector<Relic> relics;
    std::vector<Biome> biomes; ///< From the top down.
    int lastDepth = 1;         ///< That of the deepest boss. Below it, biomes and bosses come round again.

    [[nodiscard]] int lapDepth(int depth) const { return (depth - 1) % lastDepth + 1; }
    [[nodiscard]] const Biome& biomeAt(int depth) const {
        return *(std::ranges::upper_bound(biomes, lapDepth(depth), {}, &Biome::fromDepth) - 1);
    }
    [[nodiscard]] std::optional<int> bossAt(int depth) const {
        const auto found = std::ranges::find(kinds, lapDepth(depth), &Kind::depth);
        return found == kinds.end() ? std::nullopt : std::optional(static_cast<int>(found - kinds.begin()));
    }
};

} // namespace es::abyss
