// Fire, frost, lightning and poison, and their fusions.
#include "abyss/rules/world.hpp"

namespace es::abyss {

void World::afflict(Enemy& enemy) {
    if (enemy.timers[Spell::Chill] > 0 && rolls(Stat::FreezeChance)) {
        freeze(enemy);
    }
    if (rolls(Stat::ChillChance)) {
        chill(enemy);
    }
    if (rolls(Stat::BurnChance)) {
        ignite(enemy);
    }
    if (rolls(Stat::PoisonChance)) {
        poison(enemy);
    }
    if (rolls(Stat::BleedChance)) {
        enemy.bleed.inflict(attackOf(descent_) * params_.bleedShare, params_.poisonTicks);
    }
}

void World::ignite(Enemy& enemy) {
    enemy.burn.inflict(attackOf(descent_) * params_.burnShare * boost(hero_, Stat::BurnDamage),
                       params_.burnTicks);
    detonate(enemy);
}

void World::chill(Enemy& enemy) {
    enemy.timers[Spell::Chill] = params_.chillTicks;
}

void World::freeze(Enemy& enemy) {
    // It has to be chilled again before the next freeze, so none lasts for ever.
    if (enemy.timers[Spell::Frozen] == 0) {
        enemy.timers[Spell::Chill] = 0;
        enemy.timers[Spell::Frozen] = params_.freezeTicks + ticksIn(stat(Stat::FreezeTime));
        detonate(enemy);
    }
}

void World::poison(Enemy& enemy) {
    enemy.poison.inflict(attackOf(descent_) * params_.poisonShare * boost(hero_, Stat::PoisonDamage),
                         params_.poisonTicks + ticksIn(stat(Stat::PoisonTime)));
}

void World::detonate(Enemy& enemy) {
    if (stat(Stat::ThermalShock) > 0 && enemy.burn.active() && enemy.timers[Spell::Frozen] > 0) {
        enemy.timers[Spell::Frozen] = 0;
        blast(enemy.at, params_.blastRadius, Element::Fire,
              [&](Enemy& near) { wound(near, power(Stat::ThermalShock), Element::Frost); });
        shake(7);
    }
}

void World::shatter(Enemy& enemy) {
    heal(stat(Stat::FrostHeal));
    if (stat(Stat::FrostNova) > 0) {
        blast(enemy.at, params_.blastRadius, Element::Frost, [&](Enemy& near) {
            if (&near != &enemy) {
                wound(near, power(Stat::FrostNova), Element::Frost);
                chill(near);
            }
        });
    }
    if (const int shards = std::min(stat(Stat::ToxicShards), 36); shards > 0 && enemy.poison.active()) {
        enemy.timers[Spell::Frozen] = 0;
        for (int shard = 0; shard < shards; ++shard) {
            addShot({.kind = ShotKind::Shard,
                     .element = Element::Venom,
                     .at = enemy.at,
                     .way = rotated(hero_.facing, kTurn * real(shard) / real(shards)),
                     .speed = 380,
                     .radius = 7,
                     .damage = attackOf(descent_) * params_.shardShare,
                     .life = 30,
                     .pierces = kMostStruck,
                     .poisons = true,
                     .struck = {enemy.uid}});
        }
    }
}

void World::shock(Enemy& enemy, float damage) {
    FixedVector<Enemy*, 16> chain;
    chain.push(&enemy);
    while (chain.size() <= params_.shockTargets + stat(Stat::ShockTargets) && !chain.full()) {
        const Vec from = chain[chain.size() - 1]->at;
        Enemy* next = nullptr;
        float nearest = params_.shockRange * boost(hero_, Stat::ShockRange);
        for (Enemy& other : descent_.enemies) {
            if (within(other.at, from, nearest) && other.vulnerable() && !chain.contains(&other) &&
                floor_.sees(from, other.at)) {
                next = &other;
                nearest = length(other.at - from);
            }
        }
        if (next == nullptr) {
            break;
        }
        chain.push(next);
    }
    damage *= boost(hero_, Stat::ShockDamage) * (chain.size() == 1 ? boost(hero_, Stat::LoneShock) : 1);
    Vec from = hero_.at;
    for (Enemy* link : chain) {
        emit({Event::Kind::Lightning, Shape::lane(from, unit(link->at - from), length(link->at - from), 4),
              Element::Shock});
        from = link->at;
        wound(*link, damage, Element::Shock);
        link->timers[Spell::Shred] = stat(Stat::ShockShred) > 0 ? params_.shredTicks : 0;
        if (link->burn.active() && stat(Stat::PlasmaPulse) > 0) {
            blast(from, params_.blastRadius, Element::Void, [&](Enemy& near) {
                if (&near != link) {
                    wound(near, power(Stat::PlasmaPulse), Element::Shock);
                    stun(near, params_.stunTicks / 2);
                }
            });
        }
    }
}

void World::burstFromDodge() {
    const auto burst = [&](Stat which, Element element, const auto& also) {
        if (stat(which) > 0) {
            blast(hero_.at, params_.blastRadius, element, [&](Enemy& near) {
                wound(near, power(which), element);
                also(near);
            });
        }
    };
    burst(Stat::DodgeFire, Element::Fire, [&](Enemy& near) { ignite(near); });
    burst(Stat::DodgeFrost, Element::Frost, [&](Enemy& near) { chill(near); });
    burst(Stat::DodgeShock, Element::Shock, [](Enemy& /*near*/) {});
}

} // namespace es::abyss
