#include "abyss/rules/figures.hpp"

namespace es::abyss {

int maxHpOf(const Hero& hero) {
    return rounded(std::min(real(hero.baseHp) * boost(hero, Stat::MaxHp), kMostAmount));
}

int defenceOf(const Descent& descent) {
    const Hero& hero = descent.hero;
    return descent.heroClass().defence + (hero.level - 1) * descent.content->params.levelDefence +
           hero.stats[Stat::Defence];
}

float attackOf(const Descent& descent) {
    const Hero& hero = descent.hero;
    const int flat = descent.heroClass().attack + (hero.level - 1) * descent.content->params.levelAttack +
                     hero.stats[Stat::Attack];
    return std::min(
        (real(flat) + real(defenceOf(descent)) * share(hero.stats[Stat::Bulwark])) *
            (1 + share(hero.stats[Stat::Might] + hero.bloodthirst * hero.stats[Stat::Bloodthirst])),
        kMostAmount);
}

float speedOf(const Descent& descent) {
    constexpr float kWhileCharging = 0.7F;
    constexpr int kTap = 12;
    const Hero& hero = descent.hero;
    const ClassDef& def = descent.heroClass();
    const float gain = share(hero.stats[Stat::Speed] + hero.momentum * hero.stats[Stat::Momentum]) +
                       (hero.timers[Timer::Sprint] > 0 ? def.backstab.sprint : 0);
    return std::min(def.speed * (1 + gain), kMostSpeed) * (hero.timers[Timer::Slow] > 0 ? 1 - hero.slow : 1) *
           (def.ranged() && hero.held > kTap ? kWhileCharging : 1);
}

float reachOf(const Descent& descent) {
    return descent.heroClass().reach * boost(descent.hero, Stat::Reach);
}

float sweetSpotOf(const Descent& descent) {
    const SweetSpot& sweet = descent.heroClass().sweetSpot;
    return std::max(sweet.fromShare * reachOf(descent), sweet.fromPixels);
}

int attackCooldownOf(const Descent& descent, float quickened) {
    const Hero& hero = descent.hero;
    const int haste =
        hero.stats[Stat::Haste] + (hero.timers[Timer::Adrenaline] > 0 ? hero.stats[Stat::Adrenaline] : 0);
    return std::max(rounded(real(descent.heroClass().cooldown) / (1 + share(haste)) / quickened), 3);
}

int dodgeCooldownOf(const Descent& descent) {
    const Params& params = descent.content->params;
    // Some time between two dodges is always unprotected.
    const int shortest = params.rollGraceTicks + ticksIn(descent.hero.stats[Stat::DodgeGrace] + 100);
    return std::max(params.rollCooldownTicks - ticksIn(descent.hero.stats[Stat::DodgeCooldown]),
                    std::min(shortest, params.rollCooldownTicks));
}

int abilityCooldownOf(const Descent& descent) {
    return descent.heroClass().ability.cooldown *
           std::max(100 - descent.hero.stats[Stat::AbilityCooldown], 20) / 100;
}

std::array<int, kMaxArchetypes> setCountsOf(const Descent& descent) {
    std::array<int, kMaxArchetypes> counts{};
    for (std::size_t boon = 0; boon < descent.content->boons.size(); ++boon) {
        if (const int archetype = descent.content->boons[boon].archetype;
            archetype != kNone && descent.hero.tiers[boon] > 0) {
            ++counts[archetype];
        }
    }
    return counts;
}

bool holds(const Fusion& fusion, const std::array<int, kMaxArchetypes>& counts) {
    return std::ranges::all_of(fusion.archetypes,
                               [&](int archetype) { return counts[archetype] >= kSetSizes[0]; });
}

ByTerm<Stat> statsOf(const Descent& descent) {
    const Content& content = *descent.content;
    ByTerm<Stat> stats;
    const auto add = [&](const Perks& perks) {
        for (const auto [stat, amount] : perks) {
            // Of two rhythms, the quicker holds.
            stats[stat] = stat == Stat::ShockEvery && stats[stat] > 0 ? std::min(stats[stat], amount)
                                                                      : stats[stat] + amount;
        }
    };
    add(descent.heroClass().perks);
    for (std::size_t boon = 0; boon < content.boons.size(); ++boon) {
        if (const int tier = descent.hero.tiers[boon]; tier > 0) {
            add(content.boons[boon].tiers[tier - 1]);
        }
    }
    for (const int relic : descent.hero.relics) {
        add(content.relics[relic].perks);
    }
    const auto counts = setCountsOf(descent);
    for (std::size_t archetype = 0; archetype < content.archetypes.size(); ++archetype) {
        for (std::size_t step = 0; step < kSetSizes.size() && counts[archetype] >= kSetSizes[step]; ++step) {
            add(content.archetypes[archetype].bonuses[step]);
        }
    }
    for (const Fusion& fusion : content.fusions) {
        if (holds(fusion, counts)) {
            add(fusion.perks);
        }
    }
    return stats;
}

bool raging(const Descent& descent, const Enemy& enemy) {
    return enemy.affix == Affix::Berserker &&
           real(enemy.hp) / real(enemy.maxHp) < descent.content->params.berserkBelowShare;
}

int windupOf(const Descent& descent, const Enemy& enemy) {
    const int usual = descent.moveOf(enemy).windup;
    return raging(descent, enemy) ? rounded(real(usual) / (1 + descent.content->params.berserkHasteShare))
                                  : usual;
}

std::optional<Shape> telegraphOf(const Descent& descent, const Enemy& enemy) {
    constexpr float kSightLine = 300;
    if (enemy.stance != Stance::Windup && enemy.stance != Stance::Charge) {
        return {};
    }
    const Move& move = descent.moveOf(enemy);
    const auto lane = [&](float span, float width) {
        return Shape::lane(enemy.at, enemy.facing, descent.floor.ray(enemy.at, enemy.facing, span), width);
    };
    switch (move.kind) {
    case MoveKind::Strike: return Shape{Shape::Kind::Cone, enemy.at, enemy.facing, move.reach, move.arc};
    case MoveKind::Slam: return Shape::disc(enemy.at, move.reach);
    case MoveKind::Charge:
        return lane(enemy.stance == Stance::Charge ? move.speed * secondsIn(enemy.timers[Spell::Stance])
                                                   : move.reach,
                    2 * enemy.radius);
    case MoveKind::Volley:
        return move.count > 1 && move.arc > 0
                   ? Shape{Shape::Kind::Cone, enemy.at, enemy.facing, kSightLine / 2, move.arc}
                   : lane(kSightLine, 8);
    default: return {};
    }
}

std::string brokenInvariant(const Descent& descent) {
    const Hero& hero = descent.hero;
    if (descent.floor.solid(hero.at) || !descent.floor.fits(hero.at, kHeroRadius)) {
        return "the hero is in a wall";
    }
    if (hero.hp > maxHpOf(hero) || hero.hp < (descent.outcome == Outcome::Open ? 1 : 0)) {
        return "the hero's HP is out of range";
    }
    for (const Enemy& enemy : descent.enemies) {
        const Kind& kind = descent.kindOf(enemy);
        if (enemy.radius != kind.radius || descent.floor.solid(enemy.at) ||
            !descent.floor.fits(enemy.at, enemy.radius)) {
            return kind.label.id + " is in a wall";
        }
        if (enemy.hp < 1 || enemy.hp > enemy.maxHp) {
            return "the HP of " + kind.label.id + " is out of range";
        }
        if (enemy.phase < 0 || enemy.phase >= std::ssize(kind.phases) || enemy.move < 0 ||
            enemy.move >= std::ssize(descent.phaseOf(enemy).moves)) {
            return kind.label.id + " makes a move that it does not have";
        }
    }
    return {};
}

} // namespace es::abyss
