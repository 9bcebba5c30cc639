// Projectiles, the hero's and the enemies'.
#include "abyss/rules/world.hpp"

namespace es::abyss {
namespace {

constexpr int kHeroUid = -1;

/// Notes a hit, unless the shot has passed through that body.
bool strikesAnew(Shot& shot, int uid) {
    if (std::ranges::contains(shot.struck, uid)) {
        return false;
    }
    int& last = *std::ranges::find(shot.struck.begin(), shot.struck.end() - 1, 0);
    last = uid;
    shot.life = shot.pierces-- > 0 && &last != &shot.struck.back() ? shot.life : 0;
    return true;
}

} // namespace

void World::addShot(Shot shot) {
    if (!descent_.shots.full()) {
        shot.was = shot.at;
        shot.damage = std::min(shot.damage, kMostAmount);
        descent_.shots.push(shot);
    }
}

void World::flyShots() {
    // Those that are launched meanwhile wait for the next tick.
    for (Shot& shot : std::span(descent_.shots)) {
        if (shot.age >= shot.life) {
            continue;
        }
        ++shot.age;
        shot.at += shot.way * (shot.speed * kStep);
        if (floor_.solid(shot.at)) {
            shot.life = 0;
            if (!shot.hostile()) {
                crack(Shape::disc(shot.at, shot.radius), rounded(shot.damage));
            }
        } else {
            shot.hostile() ? flyHostile(shot) : flyOwn(shot);
        }
    }
    sweepOut(descent_.shots, [&](const Shot& shot) {
        const bool over = shot.age >= shot.life;
        if (over) {
            emit({Event::Kind::Fizzled, {.at = shot.at, .way = shot.way}, shot.element});
        }
        return over;
    });
}

void World::flyHostile(Shot& shot) {
    constexpr float kParryReach = 16;
    if (shot.turn > 0) {
        shot.way = turnedTo(shot.way, unit(hero_.at - shot.at, shot.way), shot.turn * kStep);
    }
    if (within(shot.at, hero_.at, shot.radius + kHeroRadius + kParryReach) && parries(shot.at)) {
        shot = {.kind = ShotKind::Returned,
                .element = Element::Holy,
                .at = shot.at,
                .was = shot.was,
                .way = -shot.way,
                .speed = shot.speed * 1.4F,
                .radius = shot.radius,
                .damage = std::min(shot.damage * class_.parry.reflection, kMostAmount),
                .life = 2 * kTickRate};
    } else if (within(shot.at, hero_.at, shot.radius + kHeroRadius) &&
               hero_.timers[Timer::Invulnerable] == 0 && strikesAnew(shot, kHeroUid)) {
        harm({shot.damage, shot.source, shot.way * 90, shot.poisons});
    }
}

void World::flyOwn(Shot& shot) {
    constexpr float kHunt = 260;
    if (shot.turn > 0) {
        Vec prey = shot.at + shot.way * kHunt;
        crowd_.eachNear(shot.at, kHunt, [&](int place) {
            const Enemy& enemy = descent_.enemies[place];
            prey = enemy.vulnerable() && enemy.awake() && length(enemy.at - shot.at) < length(prey - shot.at)
                       ? enemy.at
                       : prey;
        });
        shot.way = turnedTo(shot.way, unit(prey - shot.at, shot.way), shot.turn * kStep);
    }
    crowd_.eachNear(shot.at, shot.radius, [&](int place) {
        Enemy& enemy = descent_.enemies[place];
        if (within(enemy.at, shot.at, shot.radius + enemy.radius) && shot.life > 0 && enemy.vulnerable() &&
            strikesAnew(shot, enemy.uid)) {
            land(shot, enemy);
        }
    });
    if (shot.kind <= ShotKind::Returned && shot.age % 3 == 1) {
        alarm(shot);
    }
}

void World::land(Shot& shot, Enemy& enemy) {
    if (shot.kind != ShotKind::Bolt && shot.kind != ShotKind::Sphere) {
        wound(enemy, shot.damage, shot.element);
        if (shot.poisons) {
            poison(enemy);
        }
        return;
    }
    const bool sphere = shot.kind == ShotKind::Sphere;
    const bool focused = !sphere && shot.speed * secondsIn(shot.age) >= class_.bolt.focusFrom;
    Blow blow{.damage = shot.damage * (focused ? 1 + class_.bolt.focusBonus : 1),
              .way = shot.way,
              .knockback = params_.knockback * (sphere ? 2.F : 1.F),
              .element = shot.element,
              .critical = takeCritical(),
              .leads = shot.struck[1] == 0,
              .finisher = sphere,
              .startles = true};
    strike(enemy, blow);
    stopFor(blow.critical ? params_.critStopTicks : 0);
    if (focused) {
        blow.leads = false;
        perform(Feat::Focus, shot.at);
        blast(shot.at, class_.bolt.splash, shot.element, [&](Enemy& near) {
            if (&near != &enemy) {
                strike(near, blow);
            }
        });
    }
}

void World::alarm(const Shot& shot) {
    constexpr float kInLine = 0.82F;
    constexpr float kRollSpeed = 420;
    crowd_.eachNear(shot.at, params_.evadeRange, [&](int place) {
        Enemy& enemy = descent_.enemies[place];
        if (enemy.timers[Spell::Wary] > 0 || enemy.stance != Stance::Chase ||
            !within(enemy.at, shot.at, params_.evadeRange) || enemy.timers[Spell::Frozen] > 0 ||
            descent_.kindOf(enemy).boss() || dot(shot.way, unit(enemy.at - shot.at)) <= kInLine) {
            return;
        }
        const int usual =
            descent_.depth >= params_.evadeDepth ? params_.deepEvadePercent : params_.evadePercent;
        const bool evades = descent_.chance.percent(enemy.elite() ? params_.eliteEvadePercent : usual);
        // One roll for each shot, and a rest after one that worked.
        enemy.timers[Spell::Wary] = ticksIn(evades ? 1'400 : 400);
        if (evades) {
            enemy.timers[Spell::Sidestep] = ticksIn(250);
            enemy.knock = sideways(shot.way) * std::copysign(kRollSpeed, cross(shot.way, enemy.at - shot.at));
        }
    });
}

} // namespace es::abyss
