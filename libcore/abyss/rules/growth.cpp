// Levels, boons and relics.
#include "abyss/rules/world.hpp"

namespace es::abyss {

void World::gainXp(int amount) {
    constexpr int kHighestLevel = 9'999;
    hero_.xp =
        rounded(std::min(real(hero_.xp) + real(amount) * boost(hero_, Stat::Learning), 5 * kMostAmount));
    while (hero_.xp >= xpToLeave(hero_.level) && hero_.level < kHighestLevel) {
        hero_.xp -= xpToLeave(hero_.level++);
        hero_.baseHp = rounded(std::min(real(hero_.baseHp) * (1 + params_.levelHpShare), kMostAmount));
        heal(rounded(real(maxHpOf(hero_)) * params_.levelHealShare));
        ++descent_.owedBoons;
        emitAt(Event::Kind::LevelGained, hero_.at, hero_.level);
    }
}

void World::offerBoons() {
    if (descent_.owedBoons == 0) {
        return;
    }
    Rng rng = Rng(descent_.setup.seed).fork("boons", hero_.level - --descent_.owedBoons);
    const auto weight = [&](int boon) {
        return hero_.tiers[boon] < kTiers && !descent_.offers.contains(boon) ? content_.boons[boon].weight
                                                                             : 0;
    };
    while (!descent_.offers.full()) {
        const int boon = rng.weighted(static_cast<int>(content_.boons.size()), weight);
        if (boon < 0) {
            break;
        }
        descent_.offers.push(boon);
    }
    descent_.lockout = params_.lockoutTicks;
}

void World::takeOffer(int place) {
    const int taken = descent_.offers.take(place);
    for (const int boon : descent_.offers) {
        emitAt(Event::Kind::Passed, hero_.at, 0, boon);
    }
    descent_.offers.clear();
    gainBoon(taken);
    // The player's hands need a moment to find the keys again.
    hero_.timers[Timer::Mercy] = params_.mercyTicks;
    offerBoons();
}

void World::gainBoon(int boon) {
    emitAt(Event::Kind::BoonTaken, hero_.at, ++hero_.tiers[boon], boon);
    refreshStats();
}

void World::findRelic(Vec at) {
    Rng rng = Rng(descent_.setup.seed).fork("relics", hero_.relics.size());
    const int relic = rng.among(static_cast<int>(content_.relics.size()),
                                [&](int each) { return !hero_.relics.contains(each); });
    if (relic < 0) {
        heal(maxHpOf(hero_));
        return;
    }
    emitAt(Event::Kind::RelicFound, at, 0, hero_.relics.push(relic));
    refreshStats();
}

void World::refreshStats() {
    const int missing = maxHpOf(hero_) - hero_.hp;
    hero_.stats = statsOf(descent_);
    hero_.hp = std::max(maxHpOf(hero_) - missing, 1);
}

} // namespace es::abyss
