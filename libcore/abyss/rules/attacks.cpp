// The hero's plain attack, with each class's mechanic.
#include "abyss/rules/world.hpp"

namespace es::abyss {
namespace {

constexpr int kLongestSwing = ticksIn(220);

} // namespace

void World::attack() {
    ByTerm<Timer>& timers = hero_.timers;
    const float cadence = std::exchange(hero_.timely, false) ? 1 + class_.cadence.bonus : 1;
    const int cooldown = attackCooldownOf(descent_, cadence);
    timers[Timer::QueuedAttack] = 0;
    timers[Timer::Attack] = cooldown;
    timers[Timer::Swing] = std::min(cooldown, kLongestSwing);
    timers[Timer::Combo] = cooldown + params_.comboTicks;
    timers[Timer::Cadence] = class_.cadence.window > 0 ? cooldown + class_.cadence.window : 0;
    timers[Timer::Parry] = class_.parry.window;
    hero_.parried = false;
    hero_.comboStep = hero_.comboStep % class_.combo + 1;
    const bool finisher = class_.combo > 1 && hero_.comboStep == class_.combo;
    if (cadence > 1) {
        perform(Feat::Cadence, hero_.at);
    }
    if (class_.ranged()) {
        fire(false);
    } else if (finisher && class_.thrust.reach > 0) {
        swing(Shape::lane(hero_.at, hero_.facing, class_.thrust.reach * boost(hero_, Stat::Reach),
                          2 * kHeroRadius),
              true);
        hero_.at = floor_.blink(hero_.at, hero_.facing * class_.thrust.lunge, kHeroRadius);
    } else {
        swing({Shape::Kind::Cone, hero_.at, hero_.facing, reachOf(descent_) * cadence, class_.arc}, finisher);
    }
}

void World::swing(const Shape& shape, bool finisher) {
    emit({Event::Kind::Swung, shape, Element::Steel, hero_.comboStep});
    crack(shape, rounded(attackOf(descent_)));
    bool leads = true;
    std::optional<bool> lucky;
    for (Enemy& enemy : descent_.enemies) {
        if (!shape.covers(enemy.at, enemy.radius) || !enemy.vulnerable() ||
            !floor_.sees(hero_.at, enemy.at)) {
            continue;
        }
        Blow blow = meleeBlow(enemy, finisher);
        // One roll, or one charge, serves the whole swing.
        if (!blow.critical) {
            lucky = lucky ? *lucky : takeCritical();
            blow.critical = *lucky;
        }
        blow.leads = std::exchange(leads, false);
        strike(enemy, blow);
        stopFor(finisher ? params_.finisherStopTicks
                         : (blow.critical ? params_.critStopTicks : params_.glanceStopTicks));
        shake(finisher ? 6 : (blow.critical ? 4 : 2));
    }
    // A parry has a better use for them.
    for (Shot& shot : descent_.shots) {
        if (shot.hostile() && shot.turn > 0 && class_.parry.window == 0 &&
            shape.covers(shot.at, shot.radius)) {
            shot.life = 0;
        }
    }
}

Blow World::meleeBlow(Enemy& enemy, bool finisher) {
    Blow blow{.damage = attackOf(descent_) * (finisher ? 1 + params_.finisherShare : 1),
              .way = unit(enemy.at - hero_.at, hero_.facing),
              // Quick weapons push less, or they would drive everything out of reach.
              .knockback = params_.knockback * secondsIn(class_.cooldown) * (finisher ? 4.F : 2.F),
              .finisher = finisher,
              .startles = hero_.comboStep == 1};
    if (const SweetSpot& sweet = class_.sweetSpot; sweet.bonus > 0) {
        blow.critical = length(enemy.at - hero_.at) - enemy.radius >= sweetSpotOf(descent_);
        blow.damage *= blow.critical ? 1 + sweet.bonus : sweet.glance;
        blow.stun = blow.critical ? sweet.stun : 0;
        blow.interrupts = blow.critical && sweet.interrupts;
    }
    if (const Backstab& stab = class_.backstab;
        stab.angle > 0 && dot(blow.way, enemy.facing) > std::cos(stab.angle)) {
        blow.damage *= 1 + stab.bonus;
        blow.element = Element::Blood;
        enemy.bleed.inflict(attackOf(descent_) * stab.bleed / 2, stab.bleedTicks);
        hero_.timers[Timer::Sprint] = stab.sprintTicks;
        perform(Feat::Backstab, enemy.at);
    }
    return blow;
}

void World::fire(bool charged) {
    const Bolt& bolt = class_.bolt;
    if (charged) {
        hero_.timers[Timer::Attack] = attackCooldownOf(descent_);
        hero_.timers[Timer::Swing] = kLongestSwing;
        shake(4);
    }
    addShot({.kind = charged ? ShotKind::Sphere : ShotKind::Bolt,
             .element = class_.ability.element,
             .at = hero_.at,
             .way = hero_.facing,
             .speed = bolt.speed,
             .radius = charged ? 14.F : 7.F,
             .damage = attackOf(descent_) * (charged ? bolt.chargeDamage : 1),
             .life = static_cast<int>(reachOf(descent_) / bolt.speed * kTickRate),
             .pierces = charged ? bolt.chargePierces : 0});
    emit(
        {Event::Kind::Fired, {.at = hero_.at, .way = hero_.facing}, class_.ability.element, charged ? 1 : 0});
}

bool World::takeCritical() {
    if (hero_.critCharges > 0) {
        --hero_.critCharges;
        return true;
    }
    return descent_.chance.percent(params_.critPercent + stat(Stat::CritChance) +
                                   hero_.momentum * stat(Stat::Momentum));
}

} // namespace es::abyss
