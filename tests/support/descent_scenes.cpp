#include "support/descent_scenes.hpp"

#include "abyss/rules/world.hpp"
#include "base/error.hpp"

namespace es::test {

using namespace abyss;

void beginDescent(GameDriver& game, int heroClass, const QString& seed) {
    game.activate("abyss");
    game.activate("class" + QString::number(heroClass));
    game.type("seed", seed);
    game.activate("begin");
    game.item("descentScreen");
    game.settle();
}

void hasten(game::DescentPlay& play, const std::function<bool(const Descent&)>& reached) {
    Descent& descent = play.session().stage();
    Bot bot(Skill::Heuristic, 1);
    for (int tick = 0; !reached(descent); ++tick) {
        if (tick > 600 * kTickRate) {
            fail("the scene does not come about");
        }
        descent.hero.hp = std::max(descent.hero.hp, maxHpOf(descent.hero) * 2 / 3);
        play.session().apply(bot.next(descent));
    }
    play.send({});
}

void goTo(game::DescentPlay& play, int depth, std::optional<int> phase) {
    Descent& descent = play.session().stage();
    Events events;
    World world(descent, &events);
    while (descent.hero.level < 2 * depth) {
        world.gainXp(xpToLeave(descent.hero.level));
    }
    hasten(play, [](const Descent& now) { return now.owedBoons == 0 && !now.choosing(); });
    world.enter(depth, phase.has_value());
    if (phase) {
        // So that the phase lasts.
        descent.enemies[0].hp = descent.enemies[0].maxHp *= 4;
    }
    for (Enemy& boss = descent.enemies[0]; boss.phase < phase.value_or(0);) {
        boss.stance = Stance::Chase;
        world.strike(boss, {.damage = kMostAmount});
    }
    std::erase_if(events, [](const Event& event) { return event.kind != Event::Kind::Entered; });
    // Listing the gifts anew follows from any boon.
    events.push_back({Event::Kind::BoonTaken});
    Q_EMIT play.happened(events);
}

} // namespace es::test
