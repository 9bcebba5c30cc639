// What happens to a hero who is hit.
#include "abyss/rules/world.hpp"

namespace es::abyss {

int World::softenedForHero(float raw) const {
    const bool attacking = hero_.timers[Timer::Swing] > 0 || hero_.timers[Timer::Lunge] > 0;
    return damageToHero(raw * (attacking ? std::max(1 - share(stat(Stat::Guard)), 0.2F) : 1),
                        defenceOf(descent_));
}

bool World::harm(const Harm& harm) {
    ByTerm<Timer>& timers = hero_.timers;
    if (timers[Timer::Invulnerable] > 0 || timers[Timer::Mercy] > 0 || hero_.hp == 0) {
        return false;
    }
    timers[Timer::Mercy] = params_.mercyTicks;
    timers[Timer::Adrenaline] = params_.frenzyTicks;
    hero_.knock = stat(Stat::Steadfast) > 0 ? Vec() : harm.knock;
    if (harm.poisons) {
        hero_.poison.inflict(real(damageToHero(harm.damage, defenceOf(descent_))) * params_.poisonShare / 2,
                             params_.poisonTicks);
        hero_.poisoner = harm.source;
    }
    loseHp(softenedForHero(harm.damage), harm.source);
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
    if (const int unused = stat(Stat::Revive) - hero_.revived; hero_.hp == 0 && unused > 0) {
        hero_.revived += unused;
        hero_.hp = std::max(rounded(real(maxHpOf(hero_)) * share(std::min(unused, 100))), 1);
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
