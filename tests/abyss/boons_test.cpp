// Set bonuses and fusions, with the reference's numbers. The Vanguard's ATK is 16.
#include "abyss/bot/bot.hpp"
#include "abyss/save/save.hpp"
#include "abyss/text.hpp"
#include "support/arena.hpp"
#include "support/fixtures.hpp"

using namespace es;
using namespace es::abyss;
using test::about;
using test::Arena;

class BoonsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theShippedContentIsWhole() {
        const Content& content = test::shippedAbyss();
        QVERIFY(content.boons.size() >= 30 && content.kinds.size() >= 12 + 4);
        QCOMPARE(Json({content.classes.size(), content.biomes.size(), content.archetypes.size(),
                       content.fusions.size()}),
                 Json({4, 4, 6, 4}));
        for (const Biome& biome : content.biomes) {
            QVERIFY(biome.darkness >= 0.74F && biome.darkness <= 0.88F && !biome.tablets.empty());
        }
        for (const Boon& boon : content.boons) {
            // The second tier raises the first by half to three quarters, give or take rounding, and each
            // tier adds something new.
            const float raised = real(boon.tiers[1].at(0).amount) / real(boon.tiers[0].at(0).amount);
            QVERIFY2(raised > 1.45F && raised < 1.76F, boon.label.id.c_str());
            QVERIFY2(boon.tiers[0].size() < boon.tiers[1].size() &&
                         boon.tiers[1].size() < boon.tiers[2].size(),
                     boon.label.id.c_str());
        }
        QCOMPARE(rowText(content, "abyss_archetypes", "necrotic"),
                 "2 boons: Poison lasts 2.5 s longer. Killing a poisoned enemy heals 4 HP.\n4 boons: Kills "
                 "launch a homing skull for 120% ATK.");
    }

    void aTierReplacesTheOneBeforeAndCountsOnce() {
        Arena arena;
        arena.content.boons[0].tiers = {{{{Stat::Attack, 1}}, {{Stat::Attack, 10}}, {{Stat::Attack, 100}}}};
        for (const int attack : {17, 26, 116}) {
            arena.world().gainBoon(0);
            QCOMPARE(rounded(attackOf(arena.descent)), attack);
        }
        QCOMPARE(setCountsOf(arena.descent).at(arena.content.boons[0].archetype), 1);
    }

    void tempestHastensAndChains() {
        Arena arena;
        arena.giveSet("tempest", 2);
        arena.attack();
        QCOMPARE(arena.hero.timers[Timer::Attack], rounded(real(ticksIn(480)) / 1.15F));
        const float leap = arena.content.params.shockRange;
        Enemy& first = arena.add("dummy", {-leap, 0});
        const Enemy& second = arena.add("dummy", {-1, 0});
        Enemy& third = arena.add("dummy", {1.59F * leap - 1, 0});
        const auto strikeThrice = [&] {
            const int before = Arena::lost(second);
            arena.hit(first);
            arena.hit(first);
            const bool early = Arena::lost(second) > before;
            arena.hit(first);
            return !early && Arena::lost(second) > before;
        };
        third.defence = 54;
        QVERIFY(strikeThrice() && Arena::lost(third) == 0);
        arena.giveSet("tempest", 2);
        QVERIFY(strikeThrice() && Arena::lost(third) > 0);
        QCOMPARE(arena.hit(third), 50);
    }

    void infernoBurnsFasterAndExplodes() {
        const auto ticksOfBurning = [](int boons) {
            Arena arena;
            arena.giveSet("inferno", boons);
            arena.content.params.burnTicks = 10 * kTickRate;
            arena.world().ignite(arena.add("dummy", {100, 0}));
            arena.tick(700);
            return arena.count(Event::Kind::Worn);
        };
        QCOMPARE(Json({ticksOfBurning(1), ticksOfBurning(2)}), Json({20, 28}));
        Arena arena;
        arena.giveSet("inferno", 4);
        Enemy& victim = arena.add("dummy", {100, 0});
        arena.add("dummy", {184, 0});
        arena.add("dummy", {100, 86});
        QCOMPARE(arena.hit(victim), 100);
        arena.world().ignite(victim);
        QCOMPARE(arena.hit(victim), 120);
        victim.hp = 0;
        arena.tick();
        QCOMPARE(Json({Arena::lost(arena.descent.enemies[0]), Arena::lost(arena.descent.enemies[1])}),
                 Json({24, 0}));
    }

    void frostbiteSlowsShattersAndHeals() {
        const auto slowed = [](int boons) {
            Arena arena;
            arena.giveSet("frostbite", boons);
            Enemy& rat = arena.add("cellar_rat", {300, 0});
            arena.world().chill(rat);
            arena.tick();
            return 1 - length(rat.at - rat.was) * kTickRate / arena.descent.kindOf(rat).speed;
        };
        QVERIFY(about(slowed(2) / slowed(1), 1.25));
        Arena arena;
        arena.hero.hp = 100;
        Enemy& frozen = arena.add("dummy", {100, 0});
        const Enemy& near = arena.add("dummy", {150, 0});
        arena.world().freeze(frozen);
        arena.giveSet("frostbite", 2);
        QCOMPARE(Json({arena.hit(frozen), Arena::lost(near), arena.hero.hp}), Json({150, 0, 100}));
        arena.giveSet("frostbite", 2);
        arena.hit(frozen);
        QVERIFY(Arena::lost(near) > 0 && near.timers[Spell::Chill] > 0 && arena.hero.hp == 103);
    }

    void necroticLingersFeedsAndHaunts() {
        Arena arena;
        arena.hero.hp = 100;
        arena.giveSet("necrotic", 4);
        Enemy& victim = arena.add("dummy", {100, 0});
        arena.add("dummy", {100, 150});
        arena.world().poison(victim);
        QCOMPARE(victim.poison.left - arena.content.params.poisonTicks, ticksIn(2'500));
        victim.hp = 0;
        arena.tick(120);
        QCOMPARE(Json({arena.hero.hp, Arena::lost(arena.descent.enemies[0])}), Json({104, 19}));
    }

    void aJuggernautEnduresAndStandsFirm() {
        Arena arena;
        arena.giveSet("juggernaut", 2);
        arena.content.params.mercyTicks = 0;
        QCOMPARE(arena.hero.hp, 180);
        arena.world().harm({74, kNone, {200, 0}});
        QVERIFY(arena.hero.hp == 120 && arena.hero.knock.x == 200);
        arena.attack();
        arena.giveSet("juggernaut", 2);
        arena.world().harm({74, kNone, {200, 0}});
        QVERIFY(arena.hero.hp == 120 - 48 && arena.hero.knock == Vec());
        QVERIFY(about(attackOf(arena.descent), 16 + 0.35 * 14));
        arena.descent.hazards.push({.shape = Shape::disc(arena.hero.at, 62), .life = 99, .slow = 0.6F});
        arena.tick();
        QVERIFY(about(speedOf(arena.descent), 165));
    }

    void aBladeGathersMomentum() {
        Arena arena("shade");
        arena.giveSet("blade", 2);
        Enemy& dummy = arena.add("dummy", {100, 0});
        for (int hits = 1; hits <= 8; ++hits) {
            arena.hit(dummy);
            QVERIFY(about(speedOf(arena.descent), 215 * (1 + 0.03 * std::min(hits, 6))));
        }
        arena.tick(299);
        QCOMPARE(arena.hero.momentum, 6);
        arena.tick();
        QCOMPARE(arena.hero.momentum, 0);
        arena.events.clear();
        for (int swing = 0; swing < 2'000; ++swing) {
            arena.hero.momentum = 6;
            arena.hero.timers[Timer::Momentum] = 99;
            arena.hero.comboStep = 0;
            dummy.at = arena.hero.at + Vec{40, 0};
            arena.attack();
            arena.rest();
        }
        QVERIFY(std::abs(arena.count(Event::Kind::Critical) - 20 * 18) < 55);
    }

    void everyThirdCriticalLaunchesAWave() {
        Arena arena;
        arena.giveSet("blade", 4);
        Enemy& struck = arena.add("dummy", {-50, 0});
        const Enemy& ahead = arena.add("dummy", {150, 0});
        for (int more = 0; more < 5; ++more) {
            arena.add("dummy", {150.F + real(more), 1});
        }
        for (const bool critical : {true, false, true, false}) {
            arena.hit(struck, critical);
        }
        QVERIFY(arena.descent.shots.empty());
        arena.hit(struck, true);
        arena.tick(60);
        QCOMPARE(Arena::lost(ahead), 16);
    }

    void thermalShockDetonatesEitherWayRound() {
        for (const auto& [frost, fireFirst] : {std::pair{2, true}, {2, false}, {1, true}}) {
            Arena arena;
            arena.giveSet("inferno", 2);
            arena.giveSet("frostbite", frost);
            Enemy& victim = arena.add("dummy", {100, 0});
            const Enemy& near = arena.add("dummy", {140, 0});
            fireFirst ? arena.world().ignite(victim) : arena.world().freeze(victim);
            fireFirst ? arena.world().freeze(victim) : arena.world().ignite(victim);
            QCOMPARE(Arena::lost(near), frost == 2 ? 32 : 0);
        }
    }

    void plasmaStaggersThoseNextToABurningEnemy() {
        Arena arena;
        arena.giveSet("inferno", 2);
        arena.giveSet("tempest", 2);
        Enemy& victim = arena.add("dummy", {100, 0});
        const Enemy& near = arena.add("dummy", {140, 0});
        arena.world().shock(victim, 10);
        QCOMPARE(near.stance, Stance::Chase);
        arena.world().ignite(victim);
        arena.world().shock(victim, 10);
        QCOMPARE(near.stance, Stance::Stunned);
    }

    void cryoToxinShattersIntoSixShards() {
        Arena arena;
        arena.giveSet("frostbite", 2);
        arena.giveSet("necrotic", 2);
        Enemy& victim = arena.add("dummy", {50, 0});
        const Enemy& near = arena.add("dummy", {100, 0});
        const Enemy& far = arena.add("dummy", {160, 0});
        arena.world().freeze(victim);
        arena.hit(victim);
        QVERIFY(arena.descent.shots.empty());
        arena.world().poison(victim);
        arena.hit(victim);
        QCOMPARE(arena.descent.shots.size(), 6);
        arena.tick(30);
        QVERIFY(near.poison.active() && far.poison.active());
    }

    void aDodgeChargesTheThunderBrawlersNextAttack() {
        Arena arena;
        arena.giveSet("tempest", 2);
        arena.giveSet("juggernaut", 2);
        Enemy& victim = arena.add("dummy", {100, 0});
        const Enemy& near = arena.add("dummy", {140, 0});
        arena.tick(20, {.moveY = 1, .dodge = true});
        arena.hit(victim);
        const int blasted = Arena::lost(near);
        QVERIFY(blasted > 0 && near.stance == Stance::Stunned);
        arena.hit(victim);
        QCOMPARE(Arena::lost(near), blasted);
    }

    void eachRevivalServesOnce() {
        Arena arena;
        for (const auto& [revive, hp] : {std::pair{30, 45}, {70, 60}, {70, 0}}) {
            arena.hero.stats[Stat::Revive] = revive;
            arena.hero.timers = {};
            arena.world().harm({1e6F});
            QCOMPARE(arena.hero.hp, hp);
        }
    }

    /// No stat is only a word on a card.
    void everyStatChangesADescent() {
        Content content = test::shippedAbyss();
        const auto course = [&](const Perks& perks) {
            content.classes[0].perks = perks;
            const auto descent = std::make_unique<Descent>();
            start(*descent, content, {1, 0}, nullptr);
            World(*descent, nullptr).enter(4, false);
            Bot bot(Skill::Greedy, 1);
            int waited = 0;
            for (int tick = 0; tick < 9'000 && descent->outcome == Outcome::Open; ++tick) {
                // It is hit often, and some of its dodges are perfect by chance.
                Input input = bot.next(*descent);
                input.dodge = tick % 90 == 0;
                apply(*descent, input, nullptr);
                waited += std::ranges::fold_left(descent->hero.timers.values, descent->hero.hp, std::plus());
            }
            return std::pair(waited, saveDescent(*descent));
        };
        content.classes[0] = content.classes[findRow(content.classes, "shade").value()];
        content.classes[0].attack = 25;
        content.boons.clear();
        const Perks base{{Stat::ShockChance, 30},
                         {Stat::BurnChance, 40},
                         {Stat::ChillChance, 60},
                         {Stat::FreezeChance, 50},
                         {Stat::PoisonChance, 40}};
        for (const StatInfo& info : kStats) {
            // A revival shows only in a hero who dies.
            content.classes[0].hp = info.stat == Stat::Revive ? 5 : 2'000;
            Perks more = base;
            more.push_back(
                {info.stat, info.text.contains("{s}") ? 300 : (info.stat == Stat::ShockEvery ? 2 : 45)});
            QVERIFY2(course(base) != course(more), std::string(info.id).c_str());
        }
    }
};

QTEST_GUILESS_MAIN(BoonsTest)
#include "boons_test.moc"
