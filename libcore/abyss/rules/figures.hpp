// What follows from a descent's state, for the rules, the bot and the screen alike.
#pragma once

#include "abyss/rules/descent.hpp"

namespace es::abyss {

/// 1 and the stat's percentage.
inline float boost(const Hero& hero, Stat stat) {
    return 1 + share(hero.stats[stat]);
}

int maxHpOf(const Hero& hero);
int defenceOf(const Descent& descent);
float attackOf(const Descent& descent);
float speedOf(const Descent& descent);
float reachOf(const Descent& descent);
/// From the hero's middle to the rim of an enemy; 0 for a class without one.
float sweetSpotOf(const Descent& descent);
/// `quickened` is a further factor of speed.
int attackCooldownOf(const Descent& descent, float quickened = 1);
int dodgeCooldownOf(const Descent& descent);
int abilityCooldownOf(const Descent& descent);
inline bool cadenceReady(const Hero& hero) {
    return hero.timers[Timer::Attack] == 0 && hero.timers[Timer::Cadence] > 0;
}

/// How many different boons of each archetype the hero has.
std::array<int, kMaxArchetypes> setCountsOf(const Descent& descent);
bool holds(const Fusion& fusion, const std::array<int, kMaxArchetypes>& counts);
ByTerm<Stat> statsOf(const Descent& descent);

bool raging(const Descent& descent, const Enemy& enemy);
/// Of the move that an enemy makes, in ticks.
int windupOf(const Descent& descent, const Enemy& enemy);
/// What an enemy that winds up or charges is about to hit; nothing for a move that gives its own warning.
std::optional<Shape> telegraphOf(const Descent& descent, const Enemy& enemy);

/// The first rule that every state must keep and this one does not; empty if it keeps them all.
std::string brokenInvariant(const Descent& descent);

} // namespace es::abyss
