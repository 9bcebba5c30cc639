// Entering a floor, and what stands on it.
#include "abyss/rules/world.hpp"

#include "abyss/floor/generate.hpp"

namespace es::abyss {
namespace {

Tile tileIn(const Room& room, Rng& rng) {
    const int x = room.x + rng.below(room.width);
    return {x, room.y + rng.below(room.height)};
}

/// Of a number that gains `growth` of itself with each depth.
float grownTo(int depth, float growth) {
    return 1 + growth * real(depth - 1);
}

} // namespace

void World::enter(int depth, bool lair) {
    settleTolls();
    descent_.depth = depth;
    descent_.inLair = lair;
    descent_.props.clear();
    descent_.enemies.clear();
    descent_.hazards.clear();
    descent_.shots.clear();
    Rng rng = Rng(descent_.setup.seed).fork("floor", depth);
    floor_ = lair ? generateLair() : generateFloor(rng, params_.secretHp).floor;
    const Vec middle = floor_.rooms[0].middle();
    hero_.was = hero_.at = middle + Vec{0, lair ? 5 * kTile : 0};
    hero_.knock = {};
    floor_.reveal(Tile::under(hero_.at));
    furnish(rng);
    if (lair) {
        Enemy& boss = *spawn(content_.bossAt(depth).value(), middle - Vec{0, 2 * kTile});
        wake(boss);
        boss.facing = {0, 1};
        boss.stance = Stance::Transition;
        boss.timers[Spell::Stance] = params_.transitionTicks;
    }
    for (const Room& room : std::span(floor_.rooms).subspan(1)) {
        populate(room, rng);
    }
    emitAt(Event::Kind::Entered, hero_.at);
}

void World::furnish(Rng& rng) {
    const auto torch = [&](Tile tile) {
        descent_.props.push({PropKind::Torch, tile.middle() - Vec{0, kTile * 0.4F}});
    };
    for (const Room& room : floor_.rooms) {
        const int inset = descent_.inLair ? 3 : 1;
        const int span = room.width - 1 - 2 * inset;
        const int gaps = descent_.inLair ? 3 : 1;
        for (int place = 0; place <= gaps; ++place) {
            const int x = room.x + inset + (span * place + gaps / 2) / gaps;
            if (floor_.solid(Tile{x, room.y - 1})) {
                torch({x, room.y});
            }
            if (room.height > 7 && floor_.solid(Tile{x, room.y + room.height})) {
                torch({x, room.y + room.height - 1});
            }
        }
    }
    if (descent_.inLair) {
        return;
    }
    torch({floor_.vault.x, floor_.vault.y});
    torch({floor_.vault.x + floor_.vault.width - 1, floor_.vault.y});
    descent_.props.push({PropKind::Reliquary, floor_.vault.middle()});
    descent_.props.push({PropKind::Stairs, floor_.rooms[kRooms - 1].middle()});
    const auto texts = static_cast<int>(descent_.biome().tablets.size());
    for (int tablet = 0; tablet < std::min(texts, 2); ++tablet) {
        const Room& room = floor_.rooms[tablet == 0 ? rng.between(1, 4) : rng.between(5, kRooms - 2)];
        descent_.props.push({PropKind::Tablet, tileIn(room.grown(-1), rng).middle(),
                             (2 * (descent_.depth - 1) + tablet) % texts});
    }
}

void World::populate(const Room& room, Rng& rng) {
    const std::vector<Biome::Dweller>& dwellers = descent_.biome().dwellers;
    const int count = 1 + room.width * room.height / params_.tilesPerEnemy +
                      std::min(descent_.depth / params_.depthsPerEnemy, 8);
    const int elite = std::min(params_.elitePercent + params_.eliteGrowthPercent * (descent_.depth - 1),
                               std::max(params_.elitePercent, 50));
    for (int i = 0; i < count; ++i) {
        const int kind = dwellers[rng.weighted(static_cast<int>(dwellers.size()), [&](int place) {
                             return dwellers[place].weight;
                         })].kind;
        const Vec at = tileIn(room.grown(-1), rng).middle();
        spawn(kind, at, rng.percent(elite) ? static_cast<Affix>(rng.between(1, 3)) : Affix::None);
    }
}

Enemy* World::spawn(int kind, Vec at, Affix affix) {
    const Kind& def = content_.kinds[kind];
    if (descent_.enemies.full() || !floor_.fits(at, def.radius)) {
        return nullptr;
    }
    const int depth = descent_.depth;
    const int home = std::max(def.depth, 1);
    const float endless = std::min(
        std::pow(1 + params_.endlessGrowthShare, real(std::max(depth - content_.lastDepth, 0))), kMostAmount);
    const auto scaled = [&](float base, float growth, float ifElite, float more) {
        return std::min(base * grownTo(depth, growth) / grownTo(home, growth) *
                            (affix != Affix::None ? ifElite : 1) * more,
                        kMostAmount);
    };
    const int hp = rounded(scaled(def.hp, params_.hpGrowthShare, params_.eliteHpShare, endless));
    Enemy& enemy = descent_.enemies.push(
        {.uid = ++descent_.lastUid,
         .kind = kind,
         .at = at,
         .was = at,
         .radius = def.radius,
         .attack = scaled(def.attack, params_.attackGrowthShare, params_.eliteAttackShare, endless),
         .hp = hp,
         .maxHp = hp,
         .ward = affix == Affix::Shielded ? rounded(real(hp) * params_.wardShare) : 0,
         .defence = def.defence + (depth - home) / params_.depthsPerDefence,
         .xp = rounded(scaled(def.xp, params_.xpGrowthShare, params_.eliteHpShare, 1)),
         .affix = affix,
         .side = descent_.lastUid % 2 * 2 - 1});
    return &enemy;
}

void World::touchProps() {
    constexpr float kTouch = 26;
    for (Prop& prop : descent_.props) {
        if (!within(prop.at, hero_.at, kTouch) || prop.used || prop.kind == PropKind::Torch) {
            continue;
        }
        if (prop.kind == PropKind::Stairs) {
            const bool lair = !descent_.inLair && content_.bossAt(descent_.depth);
            enter(std::min(descent_.depth + (lair ? 0 : 1), kMaxDepth), lair);
            return;
        }
        // An orb waits for a hero who needs it.
        prop.used = prop.kind != PropKind::Orb || hero_.hp < maxHpOf(hero_);
        if (prop.kind == PropKind::Reliquary) {
            findRelic(prop.at);
        } else if (prop.kind == PropKind::Tablet) {
            emitAt(Event::Kind::TabletRead, prop.at, 0, prop.index);
            gainXp(rounded(real(xpToLeave(hero_.level)) * params_.tabletXpShare));
        } else {
            heal(rounded(real(maxHpOf(hero_)) * params_.orbHealShare));
        }
    }
}

void World::settleTolls() {
    for (int kind = 0; kind < kMaxKinds; ++kind) {
        if (const int toll = std::exchange(descent_.tolls[kind], 0); toll > 0) {
            emitAt(Event::Kind::Fought, hero_.at, toll - 1, kind);
        }
    }
}

void World::crack(const Shape& shape, int damage) {
    const Vec wall = floor_.secret.middle();
    if (floor_.secretHp == 0 || !shape.covers(wall, kTile * 0.6F)) {
        return;
    }
    floor_.secretHp = std::max(floor_.secretHp - damage, 0);
    if (floor_.secretHp == 0) {
        floor_.openVault();
        floor_.reveal(floor_.secret);
        shake(10);
    }
    emitAt(Event::Kind::Crumbled, wall, floor_.secretHp);
}

} // namespace es::abyss
