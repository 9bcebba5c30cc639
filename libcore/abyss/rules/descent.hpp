// One descent into the Abyss as a value, and the one function that moves it on.
#pragma once

#include "abyss/floor/floor.hpp"
#include "abyss/model/formulas.hpp"
#include "abyss/rules/bodies.hpp"
#include "abyss/rules/event.hpp"
#include "base/rng.hpp"

namespace es::abyss {

inline constexpr int kMaxEnemies = 256;
inline constexpr int kMaxShots = 2'560;
inline constexpr int kMaxDepth = 9'999;

/// The command: one tick of input.
struct Input {
    /// Only the direction counts.
    std::int8_t moveX = 0;
    std::int8_t moveY = 0;
    /// From the hero, in pixels. Zero leaves the hero facing as before.
    std::int16_t aimX = 0;
    std::int16_t aimY = 0;
    // Whether each is down.
    bool attack = false;
    bool dodge = false;
    bool ability = false;
    std::int8_t pick = kNone; ///< The place of the boon to take.
    bool abandon = false;

    [[nodiscard]] Vec move() const { return unit({real(moveX), real(moveY)}, {}); }
    [[nodiscard]] Vec aim() const { return {real(aimX), real(aimY)}; }
    void setMove(Vec way) {
        moveX = static_cast<std::int8_t>(unit(way, {}).x * 100);
        moveY = static_cast<std::int8_t>(unit(way, {}).y * 100);
    }
    void setAim(Vec offset) {
        aimX = static_cast<std::int16_t>(std::clamp(offset.x, -9'999.F, 9'999.F));
        aimY = static_cast<std::int16_t>(std::clamp(offset.y, -9'999.F, 9'999.F));
    }
};

enum class Refusal : std::uint8_t { None, Over, LockedOut, NotOffered };

struct Setup {
    std::uint64_t seed = 0;
    int classId = 0;
};

struct Record {
    int ticks = 0; ///< Of play; choosing a boon takes none.
    int kills = 0;
    int bossesSlain = 0;
    int bestStreak = 0;
    std::int64_t damageDealt = 0;
    std::int64_t hpLost = 0;
};

/// It is large: keep it on the heap.
struct Descent {
    const Content* content = nullptr;
    Setup setup;
    Rng chance;
    Outcome outcome = Outcome::Open;
    bool conquered = false; ///< The deepest boss has been slain.
    int killedBy = kNone;
    int depth = 1;
    bool inLair = false;
    int hitStop = 0;
    int streak = 0;
    int lastUid = 0;
    Input last;
    Record record;
    /// For each kind that was met on this floor, 1 more than the HP that it took.
    std::array<int, kMaxKinds> tolls{};

    int owedBoons = 0;
    /// While any is on offer, the world stands still.
    FixedVector<int, 3> offers;
    int lockout = 0;

    Hero hero;
    Floor floor;
    FixedVector<Prop, 160> props;
    FixedVector<Enemy, kMaxEnemies> enemies;
    FixedVector<Hazard, 256> hazards;
    FixedVector<Shot, kMaxShots> shots;

    [[nodiscard]] const ClassDef& heroClass() const { return content->classes[setup.classId]; }
    [[nodiscard]] const Kind& kindOf(const Enemy& enemy) const { return content->kinds[enemy.kind]; }
    [[nodiscard]] const Phase& phaseOf(const Enemy& enemy) const { return kindOf(enemy).phases[enemy.phase]; }
    [[nodiscard]] const Move& moveOf(const Enemy& enemy) const { return phaseOf(enemy).moves[enemy.move]; }
    [[nodiscard]] const Biome& biome() const { return content->biomeAt(depth); }
    [[nodiscard]] bool choosing() const { return !offers.empty(); }
    /// Null when none is alive here.
    [[nodiscard]] const Enemy* boss() const {
        return !enemies.empty() && kindOf(enemies[0]).boss() ? &enemies[0] : nullptr;
    }
};

/// The stream of the fights. Floors, boons and relics have their own, so a seed's do not depend on how one
/// plays.
inline Rng chanceOf(std::uint64_t seed) {
    return Rng(seed).fork("abyss");
}

/// `events` may be null, here and below.
void start(Descent& descent, const Content& content, Setup setup, Events* events);
/// Plays one tick, or refuses and changes nothing.
Refusal apply(Descent& descent, const Input& input, Events* events);

} // namespace es::abyss
