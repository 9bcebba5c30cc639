// The hero's input, movement, dodge and ability.
#include "abyss/rules/world.hpp"

namespace es::abyss {

void World::passHerosTime() {
    constexpr int kRegrowth = 5 * kTickRate;
    hero_.timers.countDown();
    for (const auto& [timer, count] : {std::pair{Timer::Combo, &hero_.comboStep},
                                       {Timer::Momentum, &hero_.momentum},
                                       {Timer::Bloodthirst, &hero_.bloodthirst},
                                       {Timer::Streak, &descent_.streak}}) {
        *count = hero_.timers[timer] > 0 ? *count : 0;
    }
    if (hero_.timers[Timer::Regrowth] == 0) {
        hero_.timers[Timer::Regrowth] = kRegrowth;
        heal(stat(Stat::Regrowth));
    }
    if (const int due = hero_.poison.pass(); due > 0) {
        loseHp(due, hero_.poisoner);
    }
}

void World::notePresses(const Input& input) {
    const Input last = std::exchange(descent_.last, input);
    for (const auto& [down, queue] : {std::pair{&Input::attack, Timer::QueuedAttack},
                                      {&Input::dodge, Timer::QueuedDodge},
                                      {&Input::ability, Timer::QueuedAbility}}) {
        if (input.*down && !(last.*down)) {
            hero_.timers[queue] = params_.bufferTicks;
        }
    }
    if (input.attack && !last.attack) {
        hero_.timely = cadenceReady(hero_);
    }
}

void World::act(const Input& input) {
    ByTerm<Timer>& timers = hero_.timers;
    const auto free = [&] { return timers[Timer::Roll] == 0 && timers[Timer::Lunge] == 0; };
    hero_.facing = unit(input.aim(), hero_.facing);
    if (free() && timers[Timer::QueuedDodge] > 0 && timers[Timer::Dodge] == 0) {
        dodge(input);
    }
    if (free() && timers[Timer::QueuedAbility] > 0 && timers[Timer::Ability] == 0) {
        useAbility(input);
    }
    const bool pressed = timers[Timer::QueuedAttack] > 0 || (input.attack && !class_.ranged());
    if (free() && class_.ranged() && !input.attack && hero_.held >= class_.bolt.chargeTicks) {
        fire(true);
    } else if (free() && pressed && timers[Timer::Attack] == 0) {
        attack();
    }
    // A sphere that is let go in a dodge waits for its end.
    hero_.held = input.attack ? std::min(hero_.held + 1, 60 * kTickRate) : (free() ? 0 : hero_.held);
    moveHero(input);
}

void World::moveHero(const Input& input) {
    constexpr float kFriction = 0.85F;
    const bool rolling = hero_.timers[Timer::Roll] > 0;
    const bool lunging = hero_.timers[Timer::Lunge] > 0;
    hero_.velocity = lunging
                         ? hero_.rush * class_.ability.lungeSpeed
                         : (rolling ? hero_.rush * params_.rollSpeedShare : input.move()) * speedOf(descent_);
    hero_.at = floor_.slide(hero_.at, (hero_.velocity + hero_.knock) * kStep, kHeroRadius);
    hero_.knock = within(hero_.knock, {}, 5) ? Vec() : hero_.knock * kFriction;
    if (Tile::under(hero_.at) != Tile::under(hero_.was)) {
        floor_.reveal(Tile::under(hero_.at));
    }
    if (lunging) {
        ram();
    }
    if (rolling && !hero_.perfected && threatened()) {
        hero_.perfected = true;
        hero_.critCharges += 1 + stat(Stat::DodgeCharges);
        perform(Feat::PerfectDodge, hero_.at);
    }
}

void World::ram() {
    const Shape shield = Shape::disc(hero_.at + hero_.rush * kHeroRadius, 22);
    crack(shield, floor_.secretHp);
    for (Enemy& enemy : descent_.enemies) {
        if (shield.covers(enemy.at, enemy.radius) && enemy.vulnerable() && enemy.bashedBy != hero_.lunges) {
            bash(enemy, !std::ranges::contains(descent_.enemies, hero_.lunges, &Enemy::bashedBy));
            enemy.bashedBy = hero_.lunges;
        }
    }
}

bool World::threatened() const {
    const auto covers = [&](const Shape& shape) {
        return shape.covers(hero_.was, kHeroRadius) || shape.covers(hero_.at, kHeroRadius);
    };
    return std::ranges::any_of(descent_.enemies,
                               [&](const Enemy& enemy) {
                                   return telegraphOf(descent_, enemy).transform(covers).value_or(false);
                               }) ||
           std::ranges::any_of(descent_.hazards, [&](const Hazard& hazard) {
               return hazard.kind != HazardKind::Pool && covers(hazard.shape);
           });
}

void World::dodge(const Input& input) {
    ByTerm<Timer>& timers = hero_.timers;
    timers[Timer::QueuedDodge] = timers[Timer::Swing] = timers[Timer::Slow] = 0;
    timers[Timer::Roll] = params_.rollTicks;
    timers[Timer::Dodge] = dodgeCooldownOf(descent_);
    timers[Timer::Invulnerable] =
        std::max(timers[Timer::Invulnerable], params_.rollGraceTicks + ticksIn(stat(Stat::DodgeGrace)));
    hero_.rush = unit(input.move(), hero_.facing);
    hero_.perfected = false;
    hero_.charged = stat(Stat::Capacitor) > 0;
    emit({Event::Kind::Dodged, {.at = hero_.at, .way = hero_.rush}});
    burstFromDodge();
}

void World::useAbility(const Input& input) {
    const Ability& ability = class_.ability;
    ByTerm<Timer>& timers = hero_.timers;
    timers[Timer::QueuedAbility] = 0;
    timers[Timer::Ability] = abilityCooldownOf(descent_);
    timers[Timer::Invulnerable] = std::max(timers[Timer::Invulnerable], ability.grace);
    timers[Timer::Lunge] = ability.lunge;
    hero_.rush = hero_.facing;
    hero_.critCharges += ability.critCharges;
    ++hero_.lunges;
    heal(rounded(real(maxHpOf(hero_)) * ability.heal));
    if (ability.lunge > 0) {
        emit({Event::Kind::Dodged, {.at = hero_.at, .way = hero_.rush}, ability.element});
    }
    if (ability.blink > 0) {
        const float wanted =
            input.aim() == Vec() ? ability.blink : std::min(length(input.aim()), ability.blink);
        const Vec from = std::exchange(hero_.at, floor_.blink(hero_.at, hero_.facing * wanted, kHeroRadius));
        emit({Event::Kind::Blinked, Shape::lane(from, hero_.facing, length(hero_.at - from), 2 * kHeroRadius),
              ability.element});
    }
    if (ability.radius > 0) {
        bool leads = true;
        blast(hero_.at, ability.radius, ability.element,
              [&](Enemy& enemy) { bash(enemy, std::exchange(leads, false)); });
        crack(Shape::disc(hero_.at, ability.radius), rounded(attackOf(descent_) * ability.damage));
        shake(9);
    }
}

void World::bash(Enemy& enemy, bool leads) {
    const Ability& ability = class_.ability;
    strike(enemy, {.damage = attackOf(descent_) * ability.damage,
                   .way = unit(enemy.at - hero_.at, hero_.facing),
                   .knockback = ability.knockback,
                   .stun = ability.stun,
                   .element = ability.element,
                   .leads = leads});
    shake(8);
}

} // namespace es::abyss
