#include "support/arena.hpp"

#include "abyss/compile/compile.hpp"
#include "abyss/floor/generate.hpp"
#include "base/error.hpp"
#include "services/modes.hpp"

namespace es::test {

using namespace abyss;

const Content& shippedAbyss() {
    static const auto content = compile(services::shippedContent());
    return *content;
}

Arena::Arena(const std::string& classId) {
    content.params.critPercent = content.params.orbPercent = 0;
    for (ClassDef& def : content.classes) {
        def.perks.clear();
    }
    for (Boon& boon : content.boons) {
        boon.tiers = {};
    }
    content.kinds.push_back({.label = {"dummy"},
                             .hp = 100'000,
                             .attack = 30,
                             .radius = 10,
                             .phases = {{.moves = {{.range = -23}}}}});
    for (Kind& kind : content.kinds) {
        kind.xp = 0;
    }
    start(descent, content, {1, findRow(content.classes, classId).value()}, nullptr);
    descent.floor = generateLair();
    descent.inLair = true;
    descent.enemies.clear();
    descent.props.clear();
    hero.was = hero.at = descent.floor.rooms[0].middle();
}

Enemy& Arena::add(const std::string& kind, Vec offset, Affix affix) {
    Enemy& enemy = *world().spawn(findRow(content.kinds, kind).value(), hero.at + offset, affix);
    enemy.stance = Stance::Chase;
    enemy.sees = true;
    enemy.target = hero.at;
    enemy.facing = unit(-offset);
    return enemy;
}

Enemy& Arena::addBoss(const std::string& id, int phase, std::optional<MoveKind> only, Vec offset) {
    Kind& kind = content.kinds[findRow(content.kinds, id).value()];
    if (only) {
        kind.speed = 0;
        std::erase_if(kind.phases[phase].moves, [&](const Move& move) { return move.kind != only; });
    }
    descent.depth = kind.depth;
    hero.hp = hero.baseHp = 1'000'000;
    Enemy& boss = add(id, offset);
    boss.phase = phase;
    return boss;
}

void Arena::giveSet(const std::string& archetype, int count) {
    for (int boon = 0; count > 0; ++boon) {
        if (content.boons.at(boon).archetype == findRow(content.archetypes, archetype)) {
            count -= hero.tiers[boon] == 0 ? 1 : 0;
            if (hero.tiers[boon] == 0) {
                world().gainBoon(boon);
            }
        }
    }
}

void Arena::tick(int count, const Input& input) {
    for (; count > 0; --count) {
        apply(descent, input, &events);
    }
}

int Arena::until(const std::function<bool()>& done, const Input& input) {
    int ticks = 0;
    for (; !done(); tick(1, input)) {
        if (++ticks > 60 * kTickRate) {
            fail("it does not happen within a minute");
        }
    }
    return ticks;
}

void Arena::attack() {
    tick(1, {.attack = true});
    tick(descent.hitStop);
}

void Arena::rest() {
    until([&] { return hero.timers[Timer::Attack] == 0 && hero.timers[Timer::Cadence] == 0; });
}

int Arena::hit(Enemy& enemy, bool critical) {
    const int before = enemy.hp;
    world().strike(enemy, {.damage = 100, .way = {1, 0}, .critical = critical, .leads = true});
    return before - enemy.hp;
}

} // namespace es::test
