// How enemies rest, chase and keep apart.
#include "abyss/rules/world.hpp"

namespace es::abyss {
namespace {

/// Resting enemies further off than this do nothing.
constexpr float kStirring = 560;
constexpr int kMemory = 6 * kTickRate;
/// Sight is tested once in this many ticks.
constexpr int kGlance = 6;

} // namespace

void World::think(Enemy& enemy) {
    if ((!enemy.awake() && !within(enemy.at, hero_.at, kStirring)) || enemy.hp == 0) {
        return;
    }
    for (const auto& [due, element] : {std::pair{enemy.burn.pass(stat(Stat::BurnRate)), Element::Fire},
                                       {enemy.poison.pass(), Element::Venom},
                                       {enemy.bleed.pass(), Element::Blood}}) {
        if (due > 0) {
            drain(enemy, due, element, Event::Kind::Worn);
        }
    }
    if (enemy.knock != Vec()) {
        enemy.at = floor_.slide(enemy.at, enemy.knock * kStep, enemy.radius);
        enemy.knock = within(enemy.knock, {}, 8) ? Vec() : enemy.knock * 0.86F;
    }
    // Ice holds a windup and breaks a channel. A boss is only slowed by it.
    const bool stiff = enemy.timers[Spell::Frozen] > 0 && !descent_.kindOf(enemy).boss();
    const int stance = enemy.timers[Spell::Stance];
    enemy.timers.countDown();
    if (stiff || enemy.hp == 0) {
        enemy.timers[Spell::Stance] = enemy.stance == Stance::Channel ? 0 : stance;
        enemy.stance = enemy.stance == Stance::Channel ? Stance::Recover : enemy.stance;
        return;
    }
    if ((descent_.record.ticks + enemy.uid) % kGlance == 0) {
        enemy.sees =
            (enemy.awake() || within(enemy.at, hero_.at, params_.sight)) && floor_.sees(enemy.at, hero_.at);
    }
    if (!enemy.awake()) {
        rest(enemy);
        return;
    }
    keepTime(enemy);
    switch (enemy.stance) {
    case Stance::Chase: chase(enemy); break;
    case Stance::Windup: windUp(enemy); break;
    case Stance::Charge: charge(enemy); break;
    case Stance::Channel: channel(enemy); break;
    default: enemy.stance = enemy.timers[Spell::Stance] == 0 ? Stance::Chase : enemy.stance;
    }
}

void World::rest(Enemy& enemy) {
    if (enemy.sees) {
        wake(enemy);
    } else if (enemy.timers[Spell::Stance] == 0) {
        enemy.stance = enemy.stance == Stance::Idle ? Stance::Wander : Stance::Idle;
        enemy.timers[Spell::Stance] = descent_.chance.between(40, enemy.stance == Stance::Idle ? 240 : 80);
        enemy.facing = heading(random(0, kTurn));
    } else if (enemy.stance == Stance::Wander) {
        enemy.at = floor_.slide(enemy.at, enemy.facing * (0.3F * paceOf(enemy) * kStep), enemy.radius);
    }
}

void World::wake(Enemy& enemy) {
    constexpr float kCall = 150;
    enemy.timers[Spell::Memory] = kMemory;
    if (enemy.awake()) {
        return;
    }
    for (Enemy& other : descent_.enemies) {
        if (!other.awake() && within(other.at, enemy.at, kCall) && floor_.sees(enemy.at, other.at)) {
            other.stance = Stance::Recover;
            other.timers[Spell::Stance] = descent_.chance.between(6, 24);
            other.timers[Spell::Memory] = kMemory;
            other.target = hero_.at;
            descent_.tolls[other.kind] = std::max(descent_.tolls[other.kind], 1);
        }
    }
}

float World::paceOf(const Enemy& enemy) const {
    const bool cold = enemy.timers[Spell::Chill] > 0 || enemy.timers[Spell::Frozen] > 0;
    const float slow = cold ? std::min(params_.chillShare * boost(hero_, Stat::ChillStrength), 0.9F) : 0;
    return descent_.kindOf(enemy).speed * (1 - slow) *
           (raging(descent_, enemy) ? 1 + params_.berserkSpeedShare : 1);
}

void World::chase(Enemy& enemy) {
    constexpr float kTurnRate = 5;
    constexpr float kSlack = 30;
    if (enemy.sees) {
        enemy.timers[Spell::Memory] = kMemory;
    } else if (enemy.timers[Spell::Memory] == 0 && !descent_.inLair) {
        enemy.stance = Stance::Idle;
        return;
    }
    if (enemy.sees || within(enemy.at, enemy.target, kTile)) {
        enemy.target = hero_.at;
    }
    const Vec way = unit(enemy.target - enemy.at);
    enemy.facing = turnedTo(enemy.facing, way, kTurnRate * kStep);
    if (enemy.timers[Spell::Sidestep] > 0 || beginMove(enemy)) {
        return;
    }
    const float gap = length(hero_.at - enemy.at) - enemy.radius - kHeroRadius;
    const float keep = descent_.phaseOf(enemy).keepAway;
    const Vec round = sideways(way) * real(enemy.side);
    if (!enemy.sees || gap > keep + (keep > 0 ? kSlack : 8)) {
        // A pack fans out as it closes in.
        steer(enemy, enemy.sees && gap > 2 * kSlack ? unit(way + round * 0.45F) : way, paceOf(enemy));
    } else {
        steer(enemy, gap < keep - kSlack ? -way : round, paceOf(enemy) * 0.6F);
    }
}

void World::steer(Enemy& enemy, Vec way, float speed) {
    constexpr float kHalf = std::numbers::sqrt2_v<float> / 2;
    constexpr auto kOffsets = std::to_array<Vec>(
        {{1, 0}, {kHalf, kHalf}, {kHalf, -kHalf}, {0, 1}, {0, -1}, {-kHalf, kHalf}, {-kHalf, -kHalf}});
    for (const Vec offset : kOffsets) {
        const Vec tried = rotated(way, Vec{offset.x, offset.y * real(enemy.side)});
        if (!floor_.solid(enemy.at + tried * (enemy.radius + 16))) {
            enemy.at = floor_.slide(enemy.at, tried * (speed * kStep), enemy.radius);
            return;
        }
    }
}

void World::separate() {
    constexpr float kStiffness = 5;
    crowd_.gather(descent_.enemies);
    for (Enemy& enemy : descent_.enemies) {
        if (!enemy.awake()) {
            continue;
        }
        crowd_.eachNear(enemy.at, enemy.radius, [&](int place) {
            Enemy& other = descent_.enemies[place];
            const float apart = enemy.radius + other.radius;
            if ((other.uid > enemy.uid || !other.awake()) && within(enemy.at, other.at, apart)) {
                const Vec push = unit(enemy.at - other.at) *
                                 ((apart - length(enemy.at - other.at)) / 2 * kStiffness * kStep);
                enemy.at = floor_.slide(enemy.at, push, enemy.radius);
                other.at = floor_.slide(other.at, -push, other.radius);
            }
        });
        // The hero cannot walk through a body, only roll.
        if (const float apart = enemy.radius + kHeroRadius; within(enemy.at, hero_.at, apart) &&
                                                            hero_.timers[Timer::Roll] == 0 &&
                                                            enemy.stance != Stance::Charge) {
            const Vec push = unit(hero_.at - enemy.at) * ((apart - length(hero_.at - enemy.at)) * 0.25F);
            hero_.at = floor_.slide(hero_.at, push, kHeroRadius);
            enemy.at = descent_.kindOf(enemy).boss() ? enemy.at : floor_.slide(enemy.at, -push, enemy.radius);
        }
    }
}

} // namespace es::abyss
