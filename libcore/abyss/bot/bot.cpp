#include "abyss/bot/bot.hpp"

#include "abyss/bot/danger.hpp"
#include "abyss/rules/figures.hpp"

namespace es::abyss {
namespace {

constexpr int kGlanceTicks = 6;
/// Each look may begin a lapse, in which it misses all danger. That is about a third of the time.
constexpr int kLapsePercent = 12;
constexpr int kLapseLooks = 4;

/// The nearest that it can see.
const Enemy* foeOf(const Descent& descent) {
    const Enemy* foe = nullptr;
    float nearest = descent.inLair ? 2'000 : 300;
    for (const Enemy& enemy : descent.enemies) {
        if (within(enemy.at, descent.hero.at, nearest) && descent.floor.sees(descent.hero.at, enemy.at)) {
            foe = &enemy;
            nearest = length(enemy.at - descent.hero.at);
        }
    }
    return foe;
}

bool wantsAbility(const Descent& descent, const Enemy& foe, float gap) {
    const Ability& ability = descent.heroClass().ability;
    if (ability.heal > 0) {
        return real(descent.hero.hp) < (1 - ability.heal) * real(maxHpOf(descent.hero));
    }
    return foe.vulnerable() && gap < 0.7F * std::max({ability.radius, ability.blink,
                                                      ability.lungeSpeed * secondsIn(ability.lunge)});
}

/// Of eight ways, standing still and the wished one, the safest that is most like that.
Vec safest(const Danger& danger, Vec wish) {
    Vec best = wish;
    float least = danger.along(wish) - 0.15F;
    for (int turn = 0; turn <= 8 && least > 0; ++turn) {
        const Vec way = turn == 8 ? Vec() : heading(kTurn * real(turn) / 8);
        if (const float cost = danger.along(way) + 0.1F * (1 - dot(way, wish)); cost < least) {
            least = cost;
            best = way;
        }
    }
    return best;
}

} // namespace

Input Bot::next(const Descent& descent) {
    if (descent.choosing()) {
        return {.pick = descent.lockout > 0 ? std::int8_t{kNone} : pickBoon(descent)};
    }
    if (skill_ == Skill::Random) {
        return mash();
    }
    if (wait_-- <= 0) {
        wait_ = kGlanceTicks - 1;
        decide(descent);
    }
    Input input = plan_;
    plan_.dodge = plan_.ability = false;
    const Hero& hero = descent.hero;
    if (const ClassDef& def = descent.heroClass(); def.ranged()) {
        // It charges a sphere whenever the foe is too near for a burst.
        const bool charging =
            hero.held > 0 && hero.held < def.bolt.chargeTicks && within(input.aim(), {}, def.bolt.focusFrom);
        input.attack = charging || (input.attack && hero.timers[Timer::Attack] <= 1 && hero.held == 0);
    } else if (def.cadence.window > 0) {
        input.attack = input.attack && hero.timers[Timer::Attack] == 0 && !descent.last.attack;
    }
    return input;
}

Input Bot::mash() {
    if (wait_-- <= 0) {
        wait_ = rng_.between(5, 40);
        plan_ = {.attack = rng_.percent(60), .dodge = rng_.percent(30), .ability = rng_.percent(30)};
        plan_.setMove(heading(real(rng_.below(360)) * kPi / 180));
        plan_.setAim(heading(real(rng_.below(360)) * kPi / 180) * 220);
    }
    return plan_;
}

std::int8_t Bot::pickBoon(const Descent& descent) {
    const auto counts = setCountsOf(descent);
    // It leans to what completes a set.
    return static_cast<std::int8_t>(rng_.weighted(descent.offers.size(), [&](int place) {
        const int archetype = descent.content->boons[descent.offers[place]].archetype;
        return 1 + (archetype == kNone || skill_ != Skill::Heuristic ? 0 : 2 * counts[archetype]);
    }));
}

void Bot::decide(const Descent& descent) {
    plan_ = {};
    const Enemy* foe = foeOf(descent);
    Vec way = foe != nullptr ? fight(descent, *foe) : travel(descent);
    lapse_ = lapse_ > 0 ? lapse_ - 1 : (rng_.percent(kLapsePercent) ? kLapseLooks : 0);
    if (skill_ == Skill::Heuristic && lapse_ == 0) {
        if (const Danger danger(descent); danger.any()) {
            way = safest(danger, way);
            plan_.dodge = descent.hero.timers[Timer::Dodge] < kGlanceTicks && danger.imminent(way);
        }
    }
    plan_.setMove(way);
}

Vec Bot::fight(const Descent& descent, const Enemy& foe) {
    const ClassDef& def = descent.heroClass();
    const Vec offset = foe.at - descent.hero.at;
    const Vec towards = unit(offset);
    const float gap = length(offset) - foe.radius;
    const float reach = reachOf(descent);
    plan_.setAim(def.ranged() ? offset + (foe.at - foe.was) * (gap / def.bolt.speed * kTickRate) : offset);
    plan_.attack = gap <= reach + 8 && foe.vulnerable();
    plan_.ability = descent.hero.timers[Timer::Ability] == 0 && wantsAbility(descent, foe, gap);
    if (plan_.ability && def.ability.blink > 0) {
        plan_.setAim(offset - foe.facing * (foe.radius + 2 * kHeroRadius));
        plan_.attack = false;
    }
    const float nearest =
        def.ranged() ? def.bolt.focusFrom + 20 : std::max(sweetSpotOf(descent) + 6, 0.4F * reach);
    if (gap > 0.88F * reach) {
        // A straight line past a corner can be too tight for a body.
        return descent.floor.fits(descent.hero.at + towards * kTile, kHeroRadius) ? towards
                                                                                  : walkTo(descent, foe.at);
    }
    if (descent.floor.solid(descent.hero.at + sideways(towards) * (real(side_) * 1.5F * kTile))) {
        side_ = -side_;
    }
    const Vec round = sideways(towards) * real(side_);
    if (gap < nearest) {
        return descent.floor.solid(descent.hero.at - towards * (1.5F * kTile)) ? round : -towards;
    }
    return def.backstab.angle > 0 && dot(towards, foe.facing) < 0.5F ? round : Vec();
}

Vec Bot::travel(const Descent& descent) {
    const Hero& hero = descent.hero;
    const Floor& floor = descent.floor;
    std::optional<Vec> goal;
    const auto consider = [&](Vec at) {
        goal = !goal || length(at - hero.at) < length(*goal - hero.at) ? at : *goal;
    };
    for (const Enemy& enemy : descent.enemies) {
        consider(enemy.at);
    }
    const bool hurt = hero.hp < maxHpOf(hero) * 4 / 5;
    for (const Prop& prop : descent.props) {
        if (!prop.used && prop.kind != PropKind::Torch && prop.kind != PropKind::Stairs &&
            (prop.kind != PropKind::Orb || hurt) && !floor.hides(prop.at)) {
            consider(prop.at);
        }
    }
    if (floor.secretHp > 0) {
        const Vec wall = floor.secret.middle();
        const Vec before = wall + unit(wall - floor.vault.middle()) * kTile;
        consider(before);
        plan_.attack = within(hero.at, before, kTile / 2);
        plan_.setAim(wall - hero.at);
    }
    // It keeps to a goal until it gets there, or it could turn back and forth between two for ever.
    if (goal && place_ == std::pair(descent.depth, descent.inLair) &&
        !within(hero.at, goal_.middle(), kTile)) {
        goal = goal_.middle();
    }
    return walkTo(descent,
                  goal ? *goal : std::ranges::find(descent.props, PropKind::Stairs, &Prop::kind)->at);
}

Vec Bot::walkTo(const Descent& descent, Vec goal) {
    const Floor& floor = descent.floor;
    const Tile here = Tile::under(descent.hero.at);
    const std::pair place(descent.depth, descent.inLair);
    if (goal_ != Tile::under(goal) || place_ != place || steps_[here.index()] == kUnreached) {
        goal_ = Tile::under(goal);
        place_ = place;
        steps_ = distancesTo(floor, goal_);
    }
    Tile best = here;
    Room{here.x, here.y, 1, 1}.grown(1).eachTile([&](Tile tile) {
        if (!floor.solid(tile) && !floor.solid(Tile{tile.x, here.y}) && !floor.solid(Tile{here.x, tile.y}) &&
            steps_[tile.index()] < steps_[best.index()]) {
            best = tile;
        }
    });
    return unit((best == goal_ ? goal : best.middle()) - descent.hero.at, {});
}

} // namespace es::abyss
