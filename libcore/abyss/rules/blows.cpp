// What happens to an enemy that is hit, down to its death.
#include "abyss/rules/world.hpp"

#include <functional>

namespace es::abyss {

void World::strike(Enemy& enemy, const Blow& blow) {
    const bool frozen = enemy.timers[Spell::Frozen] > 0;
    const float bonus = (frozen ? params_.shatterShare + share(stat(Stat::Shatter)) : 0) +
                        share(enemy.hp == enemy.maxHp ? stat(Stat::Opener) : 0);
    const bool shielded = enemy.ward > 0;
    wound(enemy, blow.damage * (1 + bonus) * (blow.critical ? boost(hero_, Stat::CritDamage) : 1),
          blow.element, blow.critical);
    if (enemy.hp > 0 && real(enemy.hp) < real(enemy.maxHp) * share(stat(Stat::Execute)) &&
        !descent_.kindOf(enemy).boss()) {
        drain(enemy, enemy.hp + enemy.ward, Element::Blood, Event::Kind::Critical);
    }
    if (frozen) {
        shatter(enemy);
    }
    afflict(enemy);
    if (blow.leads) {
        leadOff(enemy, blow);
    }
    if (enemy.hp > 0 && !shielded) {
        react(enemy, blow);
    }
}

void World::react(Enemy& enemy, const Blow& blow) {
    constexpr int kFlinch = ticksIn(250);
    if (descent_.kindOf(enemy).boss()) {
        return;
    }
    enemy.knock = blow.way * std::min(blow.knockback * boost(hero_, Stat::Knockback), kMostSpeed);
    if (blow.interrupts && enemy.stance == Stance::Windup) {
        stun(enemy, kFlinch);
        perform(Feat::Interrupt, enemy.at);
    }
    stun(enemy, std::max(blow.stun, rolls(Stat::StunChance) ? params_.stunTicks : 0));
    if (enemy.affix == Affix::Blinker && blow.startles && enemy.timers[Spell::Blink] == 0) {
        const Vec way = sideways(blow.way) * real(enemy.side = -enemy.side);
        const Vec from =
            std::exchange(enemy.at, floor_.blink(enemy.at, way * params_.blinkDistance, enemy.radius));
        enemy.was = enemy.at;
        enemy.knock = {};
        enemy.timers[Spell::Blink] = params_.blinkTicks;
        emit({Event::Kind::Blinked, Shape::lane(from, way, length(enemy.at - from), 2 * enemy.radius),
              Element::Void});
    }
}

void World::leadOff(Enemy& enemy, const Blow& blow) {
    const bool due =
        stat(Stat::ShockEvery) > 0 && (hero_.strikes = (hero_.strikes + 1) % stat(Stat::ShockEvery)) == 0;
    if (due || rolls(Stat::ShockChance) || (blow.critical && rolls(Stat::CritShock))) {
        shock(enemy, attackOf(descent_) * params_.shockShare);
    }
    if (stat(Stat::Momentum) > 0) {
        hero_.momentum = std::min(hero_.momentum + 1, params_.momentumStacks);
        hero_.timers[Timer::Momentum] = params_.momentumTicks;
    }
    if (stat(Stat::PhantomWave) > 0 && (blow.finisher || blow.critical) &&
        ++hero_.flourishes >= params_.waveEvery) {
        hero_.flourishes = 0;
        addShot({.kind = ShotKind::Wave,
                 .at = hero_.at,
                 .way = hero_.facing,
                 .speed = 420,
                 .radius = 22,
                 .damage = power(Stat::PhantomWave),
                 .life = 36,
                 .pierces = kMostStruck});
    }
    if (std::exchange(hero_.charged, false)) {
        blast(enemy.at, params_.blastRadius, Element::Shock, [&](Enemy& near) {
            wound(near, power(Stat::Capacitor), Element::Shock);
            stun(near, params_.stunTicks);
        });
    }
}

void World::wound(Enemy& enemy, float raw, Element element, bool critical) {
    const int bonus = (enemy.burn.active() ? stat(Stat::VsBurning) : 0) +
                      (enemy.poison.active() ? stat(Stat::VsPoisoned) : 0) +
                      (enemy.timers[Spell::Chill] > 0 ? stat(Stat::VsChilled) : 0);
    const int defence = enemy.defence - (enemy.timers[Spell::Shred] > 0 ? stat(Stat::ShockShred) : 0);
    enemy.timers[Spell::Flash] = 6;
    drain(enemy, damageToEnemy(raw * (1 + share(bonus)), defence, critical), element,
          critical ? Event::Kind::Critical : Event::Kind::Hit);
}

void World::drain(Enemy& enemy, int amount, Element element, Event::Kind shown) {
    if (!enemy.vulnerable()) {
        return;
    }
    wake(enemy);
    const int warded = std::min(amount, enemy.ward);
    enemy.ward -= warded;
    // A boss stops at each threshold, so that no phase is skipped.
    const bool lastPhase = enemy.phase + 1 == std::ssize(descent_.kindOf(enemy).phases);
    const int least =
        lastPhase
            ? 0
            : std::max(static_cast<int>(std::int64_t{enemy.maxHp} * kPhasePercents[enemy.phase] / 100), 1);
    const int lost = std::clamp(enemy.hp - least, 0, amount - warded);
    enemy.hp -= lost;
    descent_.record.damageDealt += warded + lost;
    emit({shown, {.at = enemy.at, .way = unit(enemy.at - hero_.at), .reach = enemy.radius}, element, amount});
    if (!lastPhase && enemy.hp <= least) {
        beginPhase(enemy);
    }
}

void World::stun(Enemy& enemy, int ticks) {
    if (ticks > 0 && enemy.ward == 0 && !descent_.kindOf(enemy).boss()) {
        enemy.timers[Spell::Stance] =
            std::max(ticks, enemy.stance == Stance::Stunned ? enemy.timers[Spell::Stance] : 0);
        enemy.stance = Stance::Stunned;
    }
}

void World::reap() {
    const auto fallen = [](const Enemy& enemy) { return enemy.hp == 0 && !enemy.dead; };
    // One death can cause others.
    for (Enemy* enemy = nullptr;
         (enemy = std::ranges::find_if(descent_.enemies, fallen)) != descent_.enemies.end();) {
        enemy->dead = true;
        mourn(*enemy);
    }
    sweepOut(descent_.enemies, std::mem_fn(&Enemy::dead));
}

void World::mourn(Enemy& enemy) {
    constexpr int kSpareProps = 2;
    Record& record = descent_.record;
    emit({Event::Kind::Killed, Shape::disc(enemy.at, enemy.radius), Element::Steel, ++descent_.streak,
          enemy.kind});
    ++record.kills;
    record.bestStreak = std::max(record.bestStreak, descent_.streak);
    hero_.timers[Timer::Streak] = params_.streakTicks;
    hero_.bloodthirst =
        stat(Stat::Bloodthirst) > 0 ? std::min(hero_.bloodthirst + 1, params_.bloodthirstStacks) : 0;
    hero_.timers[Timer::Bloodthirst] = params_.frenzyTicks;
    heal(stat(Stat::KillHeal) + (enemy.poison.active() ? stat(Stat::PoisonHeal) : 0));
    gainXp(enemy.xp);
    if (rolls(Stat::KillReset)) {
        hero_.timers[Timer::Dodge] = hero_.timers[Timer::Ability] = 0;
    }
    if (enemy.burn.active() && stat(Stat::BurnBlast) > 0) {
        blast(enemy.at, params_.burnBlastRadius, Element::Fire,
              [&](Enemy& near) { wound(near, power(Stat::BurnBlast), Element::Fire); });
    }
    if (enemy.poison.active() && rolls(Stat::PoisonSpread)) {
        blast(enemy.at, params_.blastRadius, Element::Venom, [&](Enemy& near) { poison(near); });
    }
    if (stat(Stat::SoulSkull) > 0) {
        addShot({.kind = ShotKind::Skull,
                 .element = Element::Soul,
                 .at = enemy.at,
                 .way = unit(enemy.at - hero_.at),
                 .speed = 240,
                 .radius = 8,
                 .damage = power(Stat::SoulSkull),
                 .turn = 9,
                 .life = 3 * kTickRate});
    }
    sweepOut(descent_.props, [](const Prop& prop) { return prop.kind == PropKind::Orb && prop.used; });
    if (descent_.kindOf(enemy).boss()) {
        slayBoss();
    } else if (enemy.xp > 0 && descent_.props.size() < decltype(descent_.props)::kCapacity - kSpareProps &&
               descent_.chance.percent(params_.orbPercent)) {
        descent_.props.push({PropKind::Orb, enemy.at});
    }
}

void World::slayBoss() {
    ++descent_.record.bossesSlain;
    descent_.conquered = descent_.conquered || descent_.depth >= content_.lastDepth;
    for (Enemy& minion : descent_.enemies) {
        minion.hp = 0;
    }
    descent_.hazards.clear();
    descent_.shots.clear();
    hero_.poison = {};
    stopFor(params_.bossStopTicks);
    shake(34);
    const Vec middle = floor_.rooms[0].middle();
    descent_.props.push({PropKind::Reliquary, middle});
    // On the side that is further from the hero, who should not fall in by chance.
    descent_.props.push({PropKind::Stairs, middle + Vec{(hero_.at.x < middle.x ? 5.F : -5.F) * kTile, 0}});
}

} // namespace es::abyss
