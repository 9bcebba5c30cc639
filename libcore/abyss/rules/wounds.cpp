// What happens to a hero who is hit.
#include "abyss/rules/world.hpp"

namespace es::abyss {

bool World::harm(const Harm& harm) {
    ByTerm<Timer>& timers = hero_.timers;
    if (timers[Timer::Invulnerable] > 0 || timers[Timer::Mercy] > 0 || hero_.hp == 0) {
        return false;
    }
    const bool attacking = timers[Timer::Swing] > 0 || timers[Timer::Lunge] > 0;
    const float guarded = attacking ? std::max(1 - share(stat(Stat::Guard)), 0.2F) : 1;
    timers[Timer::Mercy] = params_.mercyTicks;
    timers[Timer::Adrenaline] = params_.frenzyTicks;
    hero_.knock = stat(Stat::Steadfast) > 0 ? Vec() : harm.knock;
    if (harm.poisons) {
        hero_.poison.inflict(real(damageToHero(harm.damage, defenceOf(descent_))) * params_.poisonShare / 2,
                             params_.poisonTicks);
        hero_.poisoner = harm.source;
    }
    loseHp(damageToHero(harm.damage * guarded, defenceOf(descent_)), harm.source);
    shake(10);
    if (stat(Stat::Thorns) > 0) {
        blast(hero_.at, params_.blastRadius, Element::Steel,
              [&](Enemy& near) { wound(near, power(Stat::Thorns), Element::Steel); });
    }
    return true;
}

void World::loseHp(int amount, int source) {
    const int lost = std::min(amount, hero_.hp);
    if (lost == 0) {
        return;
    }
    hero_.hp -= lost;
    descent_.record.hpLost += lost;
    if (source != kNone) {
        descent_.tolls[source] = std::min(std::max(descent_.tolls[source], 1) + lost, 1'000'000'000);
    }
    emitAt(Event::Kind::Hurt, hero_.at, amount, source);
    if (hero_.hp == 0 && stat(Stat::Revive) > 0 && !std::exchange(hero_.revived, true)) {
        hero_.hp = std::max(rounded(real(maxHpOf(hero_)) * std::min(share(stat(Stat::Revive)), 1.F)), 1);
        hero_.timers[Timer::Invulnerable] = 2 * kTickRate;
        hero_.poison = {};
        perform(Feat::Revival, hero_.at);
    } else if (hero_.hp == 0) {
        descent_.killedBy = source;
    }
}

void World::heal(int amount) {
    if (const int gained = std::min(amount, maxHpOf(hero_) - hero_.hp); gained > 0 && hero_.hp > 0) {
        hero_.hp += gained;
        emitAt(Event::Kind::Healed, hero_.at, gained);
    }
}

bool World::parries(Vec from) {
    if (hero_.timers[Timer::Parry] == 0 || dot(from - hero_.at, hero_.facing) < 0) {
        return false;
    }
    if (!std::exchange(hero_.parried, true)) {
        heal(class_.parry.heal);
        perform(Feat::Parry, hero_.at);
        stopFor(params_.critStopTicks);
    }
    return true;
}

} // namespace es::abyss
