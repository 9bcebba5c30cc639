// Everything that stands or flies on a floor. `was` is where it was a tick ago, for drawing in between.
#pragma once

#include "abyss/model/content.hpp"
#include "abyss/model/formulas.hpp"
#include "base/fixed_vector.hpp"

namespace es::abyss {

/// In place of a kind of enemy, or another row.

/// Burning, poison or bleeding.
struct Ailment {
    float damage = 0; ///< Of one of its two ticks a second.
    int left = 0;
    int phase = 0;
    float owed = 0; ///< The fraction of an HP that is carried over.

    [[nodiscard]] bool active() const { return left > 0; }
    void inflict(float each, int ticks) {
        each = std::min(each, kMostAmount);
        *this = active() ? Ailment{std::max(each, damage), std::max(ticks, left), phase, owed}
                         : Ailment{each, ticks};
    }
    /// Lets a tick pass, and returns the HP that is due.
    int pass(int fasterPercent = 0) {
        constexpr int kPeriod = 30 * 100;
        if (!active()) {
            return 0;
        }
        --left;
        phase += 100 + fasterPercent;
        const int pulses = phase / kPeriod;
        phase %= kPeriod;
        owed += damage * real(pulses);
        const auto due = static_cast<int>(std::min(owed + 1e-3F, kMostAmount));
        owed = std::min(owed - real(due), 1.F);
        return due;
    }
};

struct Hero {
    Vec at;
    Vec was;
    Vec velocity;
    Vec facing{1, 0};
    Vec knock;
    Vec rush; ///< The direction of a dodge or a lunge.
    int hp = 0;
    int baseHp = 0; ///< Max HP without perks.
    int level = 1;
    int xp = 0;
    ByTerm<Timer> timers;
    float slow = 0;
    Ailment poison;
    int poisoner = kNone;
    int comboStep = 0; ///< Of the last attack, from 1.
    int held = 0;      ///< Ticks for which the attack has been held.
    int critCharges = 0;
    int momentum = 0;
    int bloodthirst = 0;
    int strikes = 0;    ///< Towards the next that chains lightning.
    int flourishes = 0; ///< Finishers and criticals towards the next phantom wave.
    int lunges = 0;
    int revived = 0;        ///< How much of its Revive is used up.
    bool timely = false;    ///< The queued attack was pressed in cadence.
    bool parried = false;   ///< In this swing.
    bool perfected = false; ///< In this dodge.
    bool charged = false;   ///< The capacitor.
    std::array<int, kMaxBoons> tiers{};
    FixedVector<int, kMaxRelics> relics;
    ByTerm<Stat> stats; ///< What all of its perks add up to.
};

struct Enemy {
    int uid = 0;
    int kind = 0;
    Vec at;
    Vec was;
    Vec facing{1, 0};
    Vec knock;
    Vec target; ///< Where its move is aimed; in a chase, where it last saw the hero.
    float radius = 0;
    float attack = 0;
    int hp = 0;
    int maxHp = 0;
    int ward = 0;
    int defence = 0;
    int xp = 0;
    Stance stance = Stance::Idle;
    Affix affix = Affix::None;
    int phase = 0;
    int move = 0;     ///< The one that it is making, or made last.
    int step = 0;     ///< Within that move.
    int side = 1;     ///< Which way round it flanks: 1 or -1.
    int bashedBy = 0; ///< The number of the hero's last lunge that struck it.
    bool sees = false;
    bool dead = false; ///< Until the end of the tick.
    ByTerm<Spell> timers;
    std::array<int, kMaxMoves> cooldowns{};
    Ailment burn;
    Ailment poison;
    Ailment bleed;

    [[nodiscard]] bool awake() const { return stance > Stance::Wander; }
    [[nodiscard]] bool elite() const { return affix != Affix::None; }
    [[nodiscard]] bool vulnerable() const { return hp > 0 && stance != Stance::Transition; }
};

inline constexpr int kMostStruck = 10;

struct Shot {
    ShotKind kind = ShotKind::Hostile;
    Element element = Element::Steel;
    Vec at;
    Vec was;
    Vec way;
    float speed = 0;
    float radius = 0;
    float damage = 0;
    float turn = 0;
    int life = 0;
    int pierces = 0;
    int source = kNone;
    bool poisons = false;
    int age = 0;
    /// The uids of those that it has hit, and then zeros; the hero's is -1. It ends when this is full.
    std::array<int, kMostStruck> struck{};

    [[nodiscard]] bool hostile() const { return kind == ShotKind::Hostile; }
};

struct Hazard {
    HazardKind kind = HazardKind::Pool;
    Element element = Element::Steel;
    int source = kNone;
    float damage = 0;
    Shape shape;
    int delay = 0;   ///< It is only a warning until it is this old.
    int life = 0;    ///< After that; of a mark, that of its pool. A ring or a laser ends in its own way.
    float speed = 0; ///< A ring's growth, a laser's turn or a well's pull.
    float slow = 0;
    int pulse = 0;
    int owner = 0;  ///< The uid of a laser's enemy.
    float span = 0; ///< How far a ring spreads, or a laser reaches where no wall stops it.
    Vec from;       ///< Where a mark was thrown from; zero for one that was not.
    bool poisons = false;
    bool spent = false; ///< A ring hits once.
    int age = 0;

    [[nodiscard]] bool armed() const { return age >= delay; }
};

struct Prop {
    PropKind kind = PropKind::Torch;
    Vec at;
    int index = 0; ///< Of a tablet's text in its biome.
    bool used = false;
};

} // namespace es::abyss
