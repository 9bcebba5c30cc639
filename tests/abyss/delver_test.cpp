// The formulas, and each class's mechanic and ability, with the reference's numbers.
#include "support/arena.hpp"
#include "support/fixtures.hpp"

using namespace es;
using namespace es::abyss;
using test::about;
using test::Arena;

class DelverTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void defenceSoftensDamage() {
        QCOMPARE(damageToHero(100, 0), 100);
        QCOMPARE(damageToHero(100, 14), 81);
        QCOMPARE(damageToHero(37, 14), 30);
        QCOMPARE(damageToHero(1, 500), 1);
        QCOMPARE(damageToEnemy(100, 25, false), 66);
        QCOMPARE(damageToEnemy(100, 25, true), 132);
        QCOMPARE(damageToEnemy(0.5F, 90, true), 2);
    }

    void classesHaveTheirFigures() {
        const auto figures = [](const char* id) {
            const Arena arena(id);
            const ClassDef& def = arena.descent.heroClass();
            return Json{arena.hero.hp,      def.attack,          def.defence,
                        rounded(def.speed), rounded(def.reach),  rounded(100 * def.arc / kPi),
                        def.cooldown,       def.ability.cooldown};
        };
        QCOMPARE(figures("vanguard"), Json({150, 16, 14, 165, 64, 95, ticksIn(480), 6 * 60}));
        QCOMPARE(figures("shade"), Json({95, 13, 5, 215, 46, 65, ticksIn(220), 5 * 60}));
        QCOMPARE(figures("arcanist"), Json({90, 12, 3, 175, 280, 0, ticksIn(520), 7 * 60}));
        QCOMPARE(figures("paladin"), Json({130, 14, 10, 172, 58, 80, ticksIn(460), 9 * 60}));
    }

    void aLevelHealsAndStrengthens() {
        QCOMPARE(xpToLeave(1), 70);
        QCOMPARE(xpToLeave(10), 520);
        Arena arena;
        arena.hero.hp = 10;
        arena.world().gainXp(69);
        QCOMPARE(arena.hero.level, 1);
        arena.world().gainXp(3);
        QCOMPARE(Json({arena.hero.level, arena.hero.xp, maxHpOf(arena.hero), arena.hero.hp,
                       rounded(attackOf(arena.descent)), defenceOf(arena.descent)}),
                 Json({2, 2, 159, 50, 18, 15}));
    }

    void theChoiceOfABoonIsLockedForASecond() {
        Arena arena;
        const Enemy& rat = arena.add("cellar_rat", {200, 0});
        QCOMPARE(apply(arena.descent, {.pick = 0}, nullptr), Refusal::NotOffered);
        arena.world().gainXp(70 + 104);
        arena.tick();
        QCOMPARE(arena.descent.offers.size(), 3);
        const Vec stood = rat.at;
        arena.tick(59, {.attack = true});
        QCOMPARE(apply(arena.descent, {.pick = 0}, nullptr), Refusal::LockedOut);
        arena.tick();
        QCOMPARE(apply(arena.descent, {.pick = 3}, nullptr), Refusal::NotOffered);
        const int second = arena.descent.offers[1];
        QCOMPARE(apply(arena.descent, {.pick = 1}, nullptr), Refusal::None);
        QCOMPARE(arena.hero.tiers[second], 1);
        QVERIFY(rat.at == stood);
        // The second level's choice follows, locked anew.
        QCOMPARE(apply(arena.descent, {.pick = 0}, nullptr), Refusal::LockedOut);
    }

    void aStreakLastsThreeAndAHalfSeconds() {
        for (const auto& [kills, name] : {std::pair{2, ""},
                                          {3, "Streak"},
                                          {5, "Rampage"},
                                          {8, "Carnage"},
                                          {12, "Unstoppable"},
                                          {15, "Godlike"}}) {
            QVERIFY(streakName(kills) == name && streakName(kills - 1) != (kills > 2 ? name : "?"));
        }
        Arena arena;
        for (int kill = 0; kill < 3; ++kill) {
            arena.add("dummy", {100, 0}).hp = 0;
            arena.tick(209);
        }
        QCOMPARE(arena.descent.streak, 3);
        arena.tick(2);
        QCOMPARE(arena.descent.streak, 0);
        QCOMPARE(arena.descent.record.bestStreak, 3);
    }

    void theShakeFadesAtFortyASecond() {
        Shake shake;
        shake.add(0.5F);
        QCOMPARE(shake.reach, 2.F);
        shake.add(99);
        shake.fade(0.5F);
        QCOMPARE(shake.reach, 14.F);
    }

    void aPressWaitsForItsActionFor280Milliseconds() {
        for (const auto& [early, swings] : {std::pair{16, 2}, {17, 1}}) {
            Arena arena("paladin");
            arena.attack();
            arena.tick(arena.hero.timers[Timer::Attack] - early - 1);
            arena.attack();
            arena.tick(30);
            QCOMPARE(arena.count(Event::Kind::Swung), swings);
        }
    }

    void hitsStopTheWorld() {
        Arena arena;
        Enemy& dummy = arena.add("dummy", {30, 0});
        std::vector<int> stops;
        for (const float distance : {30.F, 60.F, 60.F}) {
            dummy.at = arena.hero.at + Vec{distance, 0};
            arena.tick(1, {.attack = true});
            stops.push_back(arena.descent.hitStop);
            const Vec stood = dummy.at;
            arena.tick(stops.back());
            QVERIFY(dummy.at == stood);
            arena.rest();
        }
        QCOMPARE(Json(stops), Json({ticksIn(30), ticksIn(50), ticksIn(60)}));
    }

    void aDodgeRollsProtectsAndWaits() {
        Arena arena;
        const Vec from = arena.hero.at;
        arena.tick(1, {.moveX = 1, .dodge = true});
        arena.tick(19);
        QVERIFY(about(arena.hero.at.x - from.x, 165 * 2.7 * 0.3, 0.1));
        QVERIFY(!arena.world().harm({50}));
        arena.tick();
        QVERIFY(arena.world().harm({50}));
        QCOMPARE(20 + arena.until([&] { return arena.hero.timers[Timer::Dodge] == 0; }), ticksIn(850));
        QCOMPARE(arena.hero.critCharges, 0);
    }

    void aDodgeThroughAWindupMakesTheNextHitCritical() {
        Arena arena("shade");
        Enemy& guard = arena.add("ossuary_guard", {45, 0});
        arena.until([&] { return guard.stance == Stance::Windup; });
        arena.tick(20, {.moveX = 1, .dodge = true});
        QCOMPARE(arena.hero.critCharges, 1);
        const Enemy& dummy = arena.add("dummy", {40, 0});
        arena.attack();
        QCOMPARE(Arena::lost(dummy), 26);
        QCOMPARE(arena.hero.critCharges, 0);
    }

    void theVanguardsTipIsSweetAndItsHiltGlances() {
        // The sweet spot begins at 0.48 of 64, and the dummy's rim is 10 nearer than its middle.
        for (const auto& [distance, damage] : {std::pair{40.6F, 12}, {40.8F, 46}, {73.9F, 46}, {74.1F, 0}}) {
            Arena arena;
            const Enemy& dummy = arena.add("dummy", {distance, 0});
            const Enemy& behind = arena.add("dummy", {-40, 0});
            arena.attack();
            QCOMPARE(Arena::lost(dummy), damage);
            QCOMPARE(Arena::lost(behind), 0);
        }
    }

    void theTipBreaksAWindup() {
        Arena arena;
        Enemy& guard = arena.add("ossuary_guard", {55, 0});
        arena.until([&] { return guard.stance == Stance::Windup; });
        arena.attack();
        QCOMPARE(guard.stance, Stance::Stunned);
    }

    void aPressInCadenceCleavesFasterAndFurther() {
        for (const auto& [late, cadence] : {std::pair{0, true}, {13, true}, {14, false}, {-3, false}}) {
            Arena arena;
            arena.attack();
            arena.tick(ticksIn(480) - 1 + late);
            const Enemy& dummy = arena.add("dummy", {89, 0});
            arena.attack();
            QCOMPARE(Arena::lost(dummy) > 0, cadence);
            QCOMPARE(arena.hero.timers[Timer::Attack] == rounded(real(ticksIn(480)) / 1.25F), cadence);
        }
    }

    void aShieldBashLungesStunsAndThrows() {
        Arena arena;
        const Enemy& dummy = arena.add("dummy", {70, 0});
        arena.tick(1, {.ability = true});
        QCOMPARE(arena.hero.timers[Timer::Lunge], ticksIn(260));
        arena.until([&] { return Arena::lost(dummy) > 0; });
        QCOMPARE(dummy.timers[Spell::Stance] + 1, ticksIn(1'600));
        QVERIFY(dummy.stance == Stance::Stunned && dummy.knock.x > 500);
        arena.tick(30);
        QCOMPARE(Arena::lost(dummy), 25);
    }

    void aBackstabHurtsBleedsAndSpeeds() {
        for (const auto& [off, stabbed] : {std::pair{0.41F, true}, {0.43F, false}}) {
            Arena arena("shade");
            Enemy& dummy = arena.add("dummy", {40, 0});
            dummy.facing = heading(off * kPi);
            arena.attack();
            QCOMPARE(Arena::lost(dummy), stabbed ? 28 : 13);
            QVERIFY(about(speedOf(arena.descent), stabbed ? 215 * 1.35 : 215));
            arena.tick(36);
            QVERIFY(about(speedOf(arena.descent), 215));
            arena.tick(300);
            // 45% of 13 for four seconds is 23.4.
            QCOMPARE(Arena::lost(dummy), stabbed ? 28 + 23 : 13);
        }
    }

    void theFourthStrikeThrustsThrough() {
        Arena arena("shade");
        const Enemy& first = arena.add("dummy", {62, 0});
        const Enemy& second = arena.add("dummy", {95, 0});
        const Vec from = arena.hero.at;
        arena.until([&] { return arena.count(Event::Kind::Swung) == 3; }, {.attack = true});
        QCOMPARE(Arena::lost(first), 0);
        arena.until([&] { return arena.count(Event::Kind::Swung) == 4; }, {.attack = true});
        QVERIFY(Arena::lost(first) > 13 && Arena::lost(second) > 13 && arena.hero.at.x > from.x + 20);
    }

    void aShadowstepBlinksToTheAim() {
        for (const auto& [aim, gone] : {std::pair<std::int16_t, int>{120, 120}, {350, 200}}) {
            Arena arena("shade");
            const Vec from = arena.hero.at;
            arena.tick(1, {.aimX = aim, .ability = true});
            QCOMPARE(Json({rounded(arena.hero.at.x - from.x), arena.hero.timers[Timer::Invulnerable],
                           arena.hero.critCharges}),
                     Json({gone, 24, 3}));
        }
    }

    void aBoltBurstsInTheFocusZone() {
        for (const auto& [distance, damage, splash] :
             {std::tuple{160.F, 12, 0}, {185.F, 16, 16}, {290.F, 16, 16}, {300.F, 0, 0}}) {
            Arena arena("arcanist");
            arena.content.params.evadePercent = 0;
            const Enemy& dummy = arena.add("dummy", {distance, 0});
            const Enemy& beside = arena.add("dummy", {distance - 12, 60});
            const Enemy& beyond = arena.add("dummy", {distance - 12, -70});
            arena.attack();
            arena.tick(60);
            QCOMPARE(Json({Arena::lost(dummy), Arena::lost(beside), Arena::lost(beyond)}),
                     Json({damage, splash, 0}));
        }
    }

    void aHeldAttackLetsASphereGo() {
        for (const int held : {38, 39}) {
            Arena arena("arcanist");
            arena.content.params.evadePercent = 0;
            arena.tick(held, {.attack = true});
            for (const float distance : {60.F, 110.F, 160.F, 210.F}) {
                arena.add("dummy", {distance, 0});
            }
            arena.tick(60);
            Json lost;
            std::ranges::transform(arena.descent.enemies, std::back_inserter(lost), Arena::lost);
            QCOMPARE(lost, held == ticksIn(650) ? Json({22, 22, 22, 0}) : Json({0, 0, 0, 0}));
        }
    }

    void aNovaThrowsAllBack() {
        Arena arena("arcanist");
        const Enemy& near = arena.add("dummy", {-179, 0});
        const Enemy& far = arena.add("dummy", {181, 0});
        const Vec from = near.at;
        arena.tick(1, {.ability = true});
        QCOMPARE(Json({Arena::lost(near), Arena::lost(far)}), Json({28, 0}));
        QVERIFY(about((from.x - near.at.x) * kTickRate, 520, 0.1));
    }

    void theMacesHeadSmites() {
        for (const auto& [distance, damage] : {std::pair{45.9F, 14}, {46.1F, 42}}) {
            Arena arena("paladin");
            const Enemy& dummy = arena.add("dummy", {distance, 0});
            arena.attack();
            QCOMPARE(Arena::lost(dummy), damage);
            QCOMPARE(dummy.stance == Stance::Stunned && dummy.timers[Spell::Stance] + 1 == ticksIn(750),
                     damage == 42);
        }
    }

    void theStartOfASwingParriesABlow() {
        for (const auto& [ahead, parried] : {std::pair{8, true}, {9, false}}) {
            Arena arena("paladin");
            arena.hero.hp = 100;
            const Enemy& guard = arena.add("ossuary_guard", {36, 0}, Affix::Shielded);
            arena.until(
                [&] { return guard.stance == Stance::Windup && guard.timers[Spell::Stance] == ahead; });
            arena.attack();
            arena.tick(12);
            QVERIFY(parried ? arena.hero.hp == 106 : arena.hero.hp < 100);
        }
    }

    void aParryTurnsAShotBack() {
        Arena arena("paladin");
        const Enemy& dummy = arena.add("dummy", {200, 0});
        arena.descent.shots.push({.at = arena.hero.at + Vec{50, 0},
                                  .way = {-1, 0},
                                  .speed = 300,
                                  .radius = 6,
                                  .damage = 20,
                                  .life = 99});
        arena.content.params.evadePercent = 0;
        arena.attack();
        arena.tick(60);
        QCOMPARE(Json({arena.hero.hp, Arena::lost(dummy)}), Json({130, 50}));
    }

    void radianceHealsAndBurns() {
        Arena arena("paladin");
        arena.hero.hp = 10;
        const Enemy& near = arena.add("dummy", {0, 159});
        const Enemy& far = arena.add("dummy", {161, 0});
        arena.tick(1, {.ability = true});
        QCOMPARE(Json({arena.hero.hp, Arena::lost(near), Arena::lost(far)}), Json({49, 23, 0}));
    }
};

QTEST_GUILESS_MAIN(DelverTest)
#include "delver_test.moc"
