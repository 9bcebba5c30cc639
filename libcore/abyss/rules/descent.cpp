// The order of a tick.
#include "abyss/rules/world.hpp"

#include <memory>

namespace es::abyss {

void start(Descent& descent, const Content& content, Setup setup, Events* events) {
    std::construct_at(&descent);
    descent.content = &content;
    descent.setup = setup;
    descent.chance = chanceOf(setup.seed);
    descent.hero.baseHp = descent.heroClass().hp;
    descent.hero.stats = statsOf(descent);
    descent.hero.hp = maxHpOf(descent.hero);
    World(descent, events).enter(1, false);
}

Refusal apply(Descent& descent, const Input& input, Events* events) {
    if (descent.outcome != Outcome::Open) {
        return Refusal::Over;
    }
    World world(descent, events);
    if (input.abandon) {
        world.end(Outcome::Abandoned);
    } else if (input.pick == kNone) {
        world.tick(input);
    } else if (!descent.offers.hasIndex(input.pick)) {
        return Refusal::NotOffered;
    } else if (descent.lockout > 0) {
        return Refusal::LockedOut;
    } else {
        world.takeOffer(input.pick);
    }
    return Refusal::None;
}

void World::tick(const Input& input) {
    hero_.was = hero_.at;
    for (Enemy& enemy : descent_.enemies) {
        enemy.was = enemy.at;
    }
    for (Shot& shot : descent_.shots) {
        shot.was = shot.at;
    }
    if (descent_.choosing()) {
        descent_.lockout = std::max(descent_.lockout - 1, 0);
        descent_.last = input;
        return;
    }
    ++descent_.record.ticks;
    if (descent_.hitStop > 0) {
        --descent_.hitStop;
        notePresses(input);
        return;
    }
    passHerosTime();
    notePresses(input);
    act(input);
    // Those that are summoned meanwhile wait for the next tick.
    for (Enemy& enemy : std::span(descent_.enemies)) {
        think(enemy);
    }
    separate();
    flyShots();
    runHazards();
    reap();
    if (hero_.hp == 0) {
        end(Outcome::Defeat);
        return;
    }
    touchProps();
    if (descent_.hitStop == 0) {
        offerBoons();
    }
}

void World::end(Outcome outcome) {
    descent_.outcome = descent_.conquered ? Outcome::Victory : outcome;
    descent_.offers.clear();
    settleTolls();
    emitAt(Event::Kind::Ended, hero_.at);
}

} // namespace es::abyss
