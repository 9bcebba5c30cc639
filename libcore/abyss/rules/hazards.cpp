// Pools, marks, rings, lasers and wells.
#include "abyss/rules/world.hpp"

namespace es::abyss {

void World::addHazard(const Hazard& hazard) {
    if (!descent_.hazards.full()) {
        descent_.hazards.push(hazard).damage = std::min(hazard.damage, kMostAmount);
    }
}

void World::lay(Enemy& enemy, const Move& move) {
    constexpr float kRingWidth = 16;
    const int life =
        move.longestLife > move.life ? descent_.chance.between(move.life, move.longestLife) : move.life;
    const float turn = move.kind == MoveKind::Lasers && descent_.chance.percent(50) ? -move.turn : move.turn;
    for (int i = 0; i < move.count; ++i) {
        Hazard hazard{.element = move.element,
                      .source = enemy.kind,
                      .damage = enemy.attack * move.damage,
                      .delay = move.delay,
                      .life = life,
                      .speed = move.speed,
                      .slow = move.slow,
                      .pulse = move.pulse,
                      .span = move.reach,
                      .poisons = move.poisons};
        if (move.kind == MoveKind::Rings) {
            hazard.kind = HazardKind::Ring;
            // Near enough to the hero to be reached.
            hazard.shape = {Shape::Kind::Ring, enemy.at,  rotated(enemy.facing, random(-0.8F, 0.8F)), 0,
                            move.arc,          kRingWidth};
            hazard.delay = i * move.delay;
        } else if (move.kind == MoveKind::Lasers) {
            hazard.kind = HazardKind::Laser;
            // The hero starts between two of them.
            hazard.shape = Shape::lane(
                enemy.at, rotated(enemy.facing, kTurn * (real(i) + 0.5F) / real(move.count)), 0, move.width);
            hazard.speed = turn;
            hazard.owner = enemy.uid;
            enemy.stance = Stance::Channel;
            enemy.timers[Spell::Stance] = move.delay + life;
        } else {
            hazard.kind = move.kind == MoveKind::Well ? HazardKind::Well : HazardKind::Mark;
            const Vec at =
                i == 0 ? enemy.target
                       : placeNear(enemy.target, move.scatter / 2, move.scatter, 8).value_or(enemy.target);
            hazard.shape = Shape::disc(at, move.reach);
            hazard.from = move.kind == MoveKind::Lob ? enemy.at : Vec();
        }
        addHazard(hazard);
    }
}

void World::runHazards() {
    // Hurting the hero can start a boss's next phase, and so add one.
    for (Hazard& hazard : std::span(descent_.hazards)) {
        hazard.age = runHazard(hazard) ? hazard.age + 1 : kNone;
    }
    sweepOut(descent_.hazards, [](const Hazard& hazard) { return hazard.age == kNone; });
}

bool World::runHazard(Hazard& hazard) {
    Shape& shape = hazard.shape;
    if (hazard.kind == HazardKind::Laser) {
        const Enemy* owner = std::ranges::find(descent_.enemies, hazard.owner, &Enemy::uid);
        if (owner == descent_.enemies.end() || owner->stance != Stance::Channel) {
            return false;
        }
        shape.at = owner->at;
        shape.way = hazard.armed() ? unit(rotated(shape.way, hazard.speed * kStep)) : shape.way;
        shape.reach = floor_.ray(shape.at, shape.way, hazard.span);
    }
    if (!hazard.armed()) {
        return true;
    }
    const auto hit = [&] {
        return shape.covers(hero_.at, kHeroRadius) &&
               harm({hazard.damage, hazard.source, unit(hero_.at - shape.at) * 140, hazard.poisons});
    };
    const auto goOff = [&] {
        emit({Event::Kind::Blast, shape, hazard.element});
        shake(4);
        hit();
    };
    switch (hazard.kind) {
    case HazardKind::Ring:
        shape.reach = std::min(shape.reach + hazard.speed * kStep, hazard.span);
        hazard.spent = hazard.spent || hit();
        return shape.reach < hazard.span;
    case HazardKind::Laser: hit(); return true;
    case HazardKind::Mark:
        goOff();
        hazard.kind = HazardKind::Pool;
        break;
    case HazardKind::Well:
        pull(hazard);
        if (hazard.age >= hazard.life) {
            goOff();
        }
        break;
    case HazardKind::Pool: soak(hazard); break;
    }
    return hazard.age < hazard.delay + hazard.life;
}

void World::pull(const Hazard& well) {
    const Vec inwards = well.shape.at - hero_.at;
    const float strength = well.speed * std::max(1 - length(inwards) / (3 * well.shape.reach), 0.F);
    hero_.at =
        floor_.slide(hero_.at, unit(inwards, {}) * std::min(strength * kStep, length(inwards)), kHeroRadius);
}

void World::soak(const Hazard& pool) {
    // It is the feet that count.
    if (!within(hero_.at, pool.shape.at, pool.shape.reach) || hero_.timers[Timer::Invulnerable] > 0) {
        return;
    }
    if (stat(Stat::Steadfast) == 0 && pool.slow > 0) {
        hero_.slow = pool.slow;
        hero_.timers[Timer::Slow] = 6;
    }
    if (pool.pulse > 0 && (pool.age - pool.delay) % pool.pulse == 0) {
        loseHp(softenedForHero(pool.damage / 4), pool.source);
    }
}

} // namespace es::abyss
