// Enemies' moves, from the windup to the recovery, and the phases of bosses.
#include "abyss/rules/world.hpp"

#include <tuple>

namespace es::abyss {
namespace {

/// These take the enemy's whole body for a while.
bool occupies(const Move& move) {
    return move.windup > 0 || move.kind == MoveKind::Charge || move.kind == MoveKind::Spiral ||
           move.kind == MoveKind::Lasers;
}

} // namespace

bool World::isDue(const Enemy& enemy, int place) const {
    return enemy.cooldowns[place] == 0 && enemy.sees &&
           within(enemy.at, hero_.at,
                  descent_.phaseOf(enemy).moves[place].range + enemy.radius + kHeroRadius);
}

void World::keepTime(Enemy& enemy) {
    const std::vector<Move>& moves = descent_.phaseOf(enemy).moves;
    for (int place = 0; place < std::ssize(moves) && enemy.stance != Stance::Transition; ++place) {
        const Move& move = moves[place];
        enemy.cooldowns[place] = std::max(enemy.cooldowns[place] - 1, 0);
        const bool hindered = enemy.stance == Stance::Stunned ||
                              (move.kind == MoveKind::Teleport && enemy.stance != Stance::Chase &&
                               enemy.stance != Stance::Recover);
        if (!occupies(move) && !hindered && isDue(enemy, place)) {
            enemy.cooldowns[place] = move.every;
            // What it is winding up keeps its aim.
            const std::pair aimed(enemy.facing, enemy.target);
            aim(enemy, move);
            release(enemy, move);
            std::tie(enemy.facing, enemy.target) = aimed;
        }
    }
}

bool World::beginMove(Enemy& enemy) {
    const std::vector<Move>& moves = descent_.phaseOf(enemy).moves;
    const auto count = static_cast<int>(moves.size());
    for (int turn = 1; turn <= count; ++turn) {
        const int place = (enemy.move + turn) % count;
        // It cannot strike behind itself.
        if (occupies(moves[place]) && isDue(enemy, place) && dot(enemy.facing, hero_.at - enemy.at) >= 0) {
            enemy.move = place;
            enemy.cooldowns[place] = moves[place].every;
            enemy.stance = Stance::Windup;
            enemy.timers[Spell::Stance] = windupOf(descent_, enemy);
            aim(enemy, moves[place]);
            return true;
        }
    }
    return false;
}

void World::aim(Enemy& enemy, const Move& move) {
    constexpr float kLongestLead = 0.6F;
    const bool leads = move.kind == MoveKind::Volley || move.kind == MoveKind::Charge;
    const float lead = leads ? std::min(length(hero_.at - enemy.at) / move.speed, kLongestLead) : 0;
    // A dodge does not throw the aim further off than running does.
    enemy.target =
        hero_.at + unit(hero_.velocity, {}) * (std::min(length(hero_.velocity), speedOf(descent_)) * lead);
    enemy.facing = unit(enemy.target - enemy.at, enemy.facing);
}

void World::windUp(Enemy& enemy) {
    const Move& move = descent_.moveOf(enemy);
    const int left = enemy.timers[Spell::Stance];
    // A swing is committed from its start, which is what lets a hero get behind it.
    if (left > params_.aimLockTicks && move.kind != MoveKind::Strike) {
        aim(enemy, move);
    } else if (left == 0) {
        enemy.step = 0;
        recover(enemy);
        release(enemy, move);
    }
}

void World::recover(Enemy& enemy) {
    const int usual = descent_.moveOf(enemy).recovery;
    enemy.stance = Stance::Recover;
    enemy.timers[Spell::Stance] =
        raging(descent_, enemy) ? rounded(real(usual) / (1 + params_.berserkHasteShare)) : usual;
}

void World::release(Enemy& enemy, const Move& move) {
    switch (move.kind) {
    case MoveKind::Strike:
        lash(enemy, move, {Shape::Kind::Cone, enemy.at, enemy.facing, move.reach, move.arc});
        break;
    case MoveKind::Slam:
        lash(enemy, move, Shape::disc(enemy.at, move.reach));
        shake(rounded(move.reach / 10));
        if (move.fatal && !descent_.kindOf(enemy).boss()) {
            // That is no kill of the hero's.
            enemy.hp = 0;
            enemy.dead = true;
        }
        break;
    case MoveKind::Charge:
        enemy.stance = Stance::Charge;
        enemy.timers[Spell::Stance] = std::max(rounded(move.reach / move.speed * kTickRate), 1);
        break;
    case MoveKind::Volley:
        for (int shot = 0; shot < move.count; ++shot) {
            launch(enemy, move,
                   rotated(enemy.facing,
                           move.count > 1 ? move.arc * (real(shot) / real(move.count - 1) - 0.5F) : 0),
                   0);
        }
        break;
    case MoveKind::Spiral:
        enemy.stance = Stance::Channel;
        enemy.timers[Spell::Stance] = move.count * move.delay;
        break;
    case MoveKind::Summon: summon(enemy, move); break;
    case MoveKind::Mend:
        blast(enemy.at, move.reach, move.element, [&](Enemy& near) {
            if (&near != &enemy && !descent_.kindOf(near).boss()) {
                near.hp =
                    std::min(near.hp + rounded(real(near.maxHp) * std::min(move.damage, 1.F)), near.maxHp);
            }
        });
        break;
    case MoveKind::Teleport: {
        const Vec from = std::exchange(
            enemy.at, placeNear(hero_.at, 0.7F * move.reach, move.reach, enemy.radius).value_or(enemy.at));
        enemy.was = enemy.at;
        emit({Event::Kind::Blinked,
              Shape::lane(from, unit(enemy.at - from), length(enemy.at - from), 2 * enemy.radius),
              move.element});
        break;
    }
    default: lay(enemy, move);
    }
}

void World::summon(const Enemy& enemy, const Move& move) {
    constexpr int kMostCalled = 12;
    const auto called = [&](const Enemy& other) { return other.kind == move.summoned && other.xp == 0; };
    for (int i = 0; i < move.count && std::ranges::count_if(descent_.enemies, called) < kMostCalled; ++i) {
        const std::optional<Vec> at =
            placeNear(enemy.at, enemy.radius + 12, enemy.radius + 40, content_.kinds[move.summoned].radius);
        if (Enemy* minion = at ? spawn(move.summoned, *at) : nullptr) {
            minion->xp = 0;
            wake(*minion);
            emit({Event::Kind::Summoned, Shape::disc(*at, minion->radius), move.element});
        }
    }
}

void World::charge(Enemy& enemy) {
    const Move& move = descent_.moveOf(enemy);
    const Vec step = enemy.facing * (move.speed * kStep);
    const Vec from = std::exchange(enemy.at, floor_.slide(enemy.at, step, enemy.radius));
    if (enemy.timers[Spell::Stance] == 0 || within(enemy.at, from, length(step) / 2)) {
        recover(enemy);
    }
    if (enemy.step == 0 && within(enemy.at, hero_.at, enemy.radius + kHeroRadius) &&
        hero_.timers[Timer::Invulnerable] == 0) {
        enemy.step = 1;
        lash(enemy, move, Shape::disc(enemy.at, enemy.radius));
    }
}

void World::channel(Enemy& enemy) {
    constexpr float kWidening = 3;
    const Move& move = descent_.moveOf(enemy);
    const int left = enemy.timers[Spell::Stance];
    if (move.kind == MoveKind::Spiral && left % move.delay == 0) {
        launch(enemy, move, rotated(enemy.facing, kTurn * real(enemy.step) / real(move.count)),
               kWidening * real(enemy.step));
        ++enemy.step;
    }
    if (left == 0) {
        recover(enemy);
    }
}

void World::lash(Enemy& enemy, const Move& move, const Shape& shape) {
    constexpr float kKnock = 220;
    emit({Event::Kind::Lashed, shape, move.element});
    if (!shape.covers(hero_.at, kHeroRadius) || !floor_.sees(enemy.at, hero_.at)) {
        return;
    }
    if (move.kind != MoveKind::Slam && parries(enemy.at)) {
        stun(enemy, params_.stunTicks);
    } else {
        harm({enemy.attack * move.damage, enemy.kind, unit(hero_.at - enemy.at) * kKnock, move.poisons});
    }
}

void World::launch(const Enemy& enemy, const Move& move, Vec way, float offset) {
    addShot({.element = move.element,
             .at = enemy.at + way * (floor_.ray(enemy.at, way, enemy.radius + offset) - 8),
             .way = way,
             .speed = move.speed,
             .radius = move.turn > 0 ? 8.F : 6.F,
             .damage = enemy.attack * move.damage,
             .turn = move.turn,
             .life = move.life,
             .pierces = move.pierces,
             .source = enemy.kind,
             .poisons = move.poisons});
}

std::optional<Vec> World::placeNear(Vec at, float nearest, float furthest, float radius) {
    for (int tries = 0; tries < 12; ++tries) {
        const Vec way = heading(random(0, kTurn));
        if (const Vec there = at + way * random(nearest, furthest);
            floor_.fits(there, radius) && floor_.sees(at, there)) {
            return there;
        }
    }
    return {};
}

void World::beginPhase(Enemy& boss) {
    constexpr int kWarning = ticksIn(450);
    constexpr float kWaveSpeed = 420;
    ++boss.phase;
    boss.move = 0;
    boss.cooldowns = {};
    boss.stance = Stance::Transition;
    boss.timers[Spell::Stance] = params_.transitionTicks;
    for (Shot& shot : descent_.shots) {
        shot.life = shot.hostile() ? 0 : shot.life;
    }
    const Phase& phase = descent_.phaseOf(boss);
    if (phase.waveReach > 0) {
        addHazard({.kind = HazardKind::Ring,
                   .element = phase.moves.front().element,
                   .source = boss.kind,
                   .damage = phase.waveDamage * boss.attack / descent_.kindOf(boss).attack,
                   .shape = {Shape::Kind::Ring, boss.at, {1, 0}, 0, 0, 20},
                   .delay = kWarning,
                   .speed = kWaveSpeed,
                   .span = phase.waveReach});
    }
    emitAt(Event::Kind::PhaseBegan, boss.at, boss.phase, boss.kind);
    shake(20);
}

} // namespace es::abyss
