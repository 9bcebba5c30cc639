// Enemies' steering, elites and bosses, with the reference's numbers.
#include "support/arena.hpp"
#include "support/fixtures.hpp"

using namespace es;
using namespace es::abyss;
using test::about;
using test::Arena;

namespace {

/// The number and the speed of the first shots.
Json volley(Arena& arena) {
    arena.until([&] { return !arena.descent.shots.empty(); });
    return {arena.descent.shots.size(), rounded(arena.descent.shots[0].speed)};
}

int period(Arena& arena) {
    volley(arena);
    arena.descent.shots.clear();
    return arena.until([&] { return !arena.descent.shots.empty(); });
}

} // namespace

class FoesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void bodiesPushEachOtherApart() {
        Arena arena;
        const Enemy& left = arena.add("dummy", {100, 0});
        const Enemy& right = arena.add("dummy", {108, 0});
        arena.tick();
        QVERIFY(about(right.at.x - left.at.x, 8 + 2 * (20 - 8) / 2.0 * 5 / 60, 0.001));
    }

    void anEnemyGoesRoundAWall() {
        Arena arena;
        const Tile pillar = Tile::under(arena.hero.at + Vec{100, 10});
        arena.descent.floor.open[pillar.index()] = arena.descent.floor.open[(pillar + Tile{0, -1}).index()] =
            false;
        const Enemy& rat = arena.add("cellar_rat", {150, 0});
        QVERIFY(!arena.descent.floor.sees(rat.at, arena.hero.at));
        QVERIFY(arena.until([&] { return arena.count(Event::Kind::Hurt) > 0; }) < 4 * kTickRate);
    }

    void enemiesRollAwayFromShots() {
        for (const auto& [depth, affix, percent] :
             {std::tuple{1, Affix::None, 25}, {3, Affix::None, 45}, {1, Affix::Berserker, 75}}) {
            Arena arena("arcanist");
            arena.descent.depth = depth;
            int rolled = 0;
            for (int shot = 0; shot < 2'000; ++shot) {
                arena.descent.enemies.clear();
                const Enemy& ahead = arena.add("dummy", {125, 5}, affix);
                const Enemy& far = arena.add("dummy", {160, 0}, affix);
                const Enemy& aside = arena.add("dummy", {80, -60}, affix);
                arena.descent.shots.push(
                    {.kind = ShotKind::Bolt, .at = arena.hero.at, .way = {1, 0}, .speed = 60, .life = 1});
                arena.tick();
                QVERIFY(ahead.knock.x == 0 && far.knock == Vec() && aside.knock == Vec());
                rolled += ahead.knock.y > 0 ? 1 : 0;
            }
            QVERIFY2(std::abs(rolled - 20 * percent) < 70, qPrintable(QString::number(rolled)));
        }
    }

    void aimLeadsAndThenLocks() {
        Arena arena;
        arena.hero.at += {0, -150};
        const Enemy& archer = arena.add("marrow_archer", {200, 0});
        const Input running{.moveY = 1};
        arena.until(
            [&] {
                return archer.stance == Stance::Windup && archer.timers[Spell::Stance] == ticksIn(220) + 2;
            },
            running);
        const Vec before = archer.facing;
        arena.tick(1, running);
        const Vec locked = archer.facing;
        QVERIFY(locked != before && archer.target.y > arena.hero.at.y + 50);
        arena.until([&] { return !arena.descent.shots.empty(); }, {.moveY = -1});
        QVERIFY(arena.descent.shots[0].way == locked);
    }

    void aWardTakesDamageAndFlinches() {
        Arena arena;
        Enemy& elite = arena.add("dummy", {60, 0}, Affix::Shielded);
        QCOMPARE(elite.ward, elite.maxHp * 45 / 100);
        elite.ward = 150;
        const Blow heavy{.damage = 100, .way = {1, 0}, .knockback = 300, .stun = 60};
        for (const int lost : {0, 50}) {
            arena.world().strike(elite, heavy);
            QVERIFY(Arena::lost(elite) == lost && elite.stance == Stance::Chase && elite.knock == Vec());
        }
        arena.world().strike(elite, heavy);
        QVERIFY(elite.stance == Stance::Stunned && elite.knock.x == 300);
    }

    void aBerserkerRagesBelow55Percent() {
        const auto measure = [](int percent) {
            Arena arena;
            Enemy& rat = arena.add("cellar_rat", {300, 0}, Affix::Berserker);
            rat.maxHp = 100;
            rat.hp = percent;
            arena.tick();
            return std::pair(length(rat.at - rat.was), real(windupOf(arena.descent, rat)));
        };
        QVERIFY(about(measure(54).first / measure(55).first, 1.35));
        QVERIFY(about(measure(55).second / measure(54).second, 1.25, 0.03));
    }

    void aBlinkerBlinksAsideFromAnOpenerOrAShot() {
        for (const char* heroClass : {"vanguard", "arcanist"}) {
            Arena arena(heroClass);
            arena.content.params.eliteEvadePercent = 0;
            Enemy& elite = arena.add("dummy", {60, 0}, Affix::Blinker);
            const Vec from = elite.at;
            arena.hit(elite);
            QVERIFY(elite.at == from);
            arena.attack();
            arena.tick(10);
            QVERIFY(about(std::abs(elite.at.y - from.y), 65) && about(elite.at.x, from.x));
        }
    }

    void anEnemyThatBlowsItselfUpIsNoKill() {
        Arena arena;
        arena.add("live_coal", {40, 0}).xp = 50;
        arena.until([&] { return arena.descent.enemies.empty(); });
        QCOMPARE(Json({arena.count(Event::Kind::Hurt), arena.descent.record.kills, arena.hero.xp}),
                 Json({1, 0, 0}));
    }

    void aBossPassesThroughEachPhase() {
        for (const auto& [id, depth] : {std::pair{"vexia", 3}, {"malakor", 6}, {"ignis", 9}, {"xylar", 12}}) {
            Arena arena;
            Enemy& boss = arena.addBoss(id, 0, {}, {300, 0});
            QCOMPARE(arena.descent.depth, depth);
            for (const int percent : {66, 33}) {
                arena.descent.hazards.clear();
                arena.world().strike(boss, {.damage = 1e7F});
                QCOMPARE(boss.hp, boss.maxHp * percent / 100);
                const Hazard wave = arena.descent.hazards[0];
                QVERIFY(wave.span >= 400 && wave.span <= 480 && wave.damage >= 22 && wave.damage <= 40);
                const int hp = arena.hero.hp;
                arena.tick(89);
                QCOMPARE(hp - arena.hero.hp, damageToHero(wave.damage, 14));
                QCOMPARE(arena.hit(boss), 0);
                arena.tick();
                QVERIFY(arena.hit(boss) > 0);
            }
            arena.world().strike(boss, {.damage = 1e7F});
            arena.tick();
            QCOMPARE(arena.descent.hitStop, ticksIn(400));
            QCOMPARE(arena.descent.conquered, depth == 12);
            QVERIFY(std::ranges::contains(arena.descent.props, PropKind::Stairs, &Prop::kind));
        }
    }

    void vexiaChargesAndBites() {
        Arena arena;
        const Enemy& boss = arena.addBoss("vexia", 0, {}, {250, 0});
        arena.until([&] { return boss.stance == Stance::Charge; });
        arena.until([&] { return arena.hero.poison.active(); });
    }

    void vexiasVenomLeavesPools() {
        Arena arena;
        arena.addBoss("vexia", 1, MoveKind::Lob, {250, 0});
        arena.until([&] { return !arena.descent.hazards.empty(); });
        QCOMPARE(arena.descent.hazards.size(), 8);
        QVERIFY(std::ranges::all_of(arena.descent.hazards, [](const Hazard& gob) {
            return gob.shape.reach == 62 && gob.from != Vec();
        }));
        arena.descent.hazards.truncate(1);
        arena.until([&] { return arena.descent.hazards[0].kind == HazardKind::Pool; });
        arena.events.clear();
        arena.tick();
        QVERIFY(about(speedOf(arena.descent), 165 * 0.4));
        QCOMPARE(1 + arena.until([&] { return arena.descent.hazards.empty(); }), ticksIn(6'500));
        QCOMPARE(arena.count(Event::Kind::Hurt), 13);
    }

    void vexiasBroodAndAcidKeepTime() {
        Arena arena;
        arena.addBoss("vexia", 2, {}, {250, 0});
        arena.tick();
        QCOMPARE(arena.count(Event::Kind::Summoned), 2);
        QCOMPARE(arena.descent.kindOf(arena.descent.enemies[1]).label.id, "spiderling");
        QCOMPARE(arena.until([&] { return arena.count(Event::Kind::Summoned) == 4; }), 7 * kTickRate);
        Arena acid;
        acid.addBoss("vexia", 2, MoveKind::Volley, {250, 0});
        QCOMPARE(period(acid), ticksIn(1'100));
    }

    void malakorsBoltsPierce() {
        Arena arena;
        arena.addBoss("malakor", 0, MoveKind::Volley, {250, 0});
        QCOMPARE(volley(arena), Json({3, 260}));
        arena.until([&] { return arena.count(Event::Kind::Hurt) == 1; });
        QCOMPARE(arena.descent.shots.size(), 3);
    }

    void malakorsSkullsSpiralAndHome() {
        Arena arena;
        arena.hero.at += {-300, 0};
        const Enemy& boss = arena.addBoss("malakor", 1, MoveKind::Spiral, {300, 0});
        arena.until([&] { return boss.stance == Stance::Channel; });
        std::vector<Shot> launched;
        for (; boss.stance == Stance::Channel; arena.descent.shots.clear()) {
            arena.tick();
            launched.append_range(arena.descent.shots);
        }
        QCOMPARE(launched.size(), 16U);
        for (std::size_t step = 1; step < launched.size(); ++step) {
            const Vec now = launched[step].was - boss.at;
            const Vec before = launched[step - 1].was - boss.at;
            QVERIFY(about(length(now) - length(before), 3) &&
                    about(std::acos(dot(unit(now), unit(before))), kTurn / 16));
            QVERIFY(launched[step].speed == 150 && launched[step].life == ticksIn(5'500));
        }
        const Shot& skull = arena.descent.shots.push(launched[8]);
        const Vec way = skull.way;
        arena.tick(30);
        QVERIFY(about(std::acos(dot(skull.way, way)), 1.9 / 2));
    }

    void malakorsSigilsComeWithFourSkulls() {
        Arena arena;
        arena.addBoss("malakor", 2, {}, {300, 0});
        QCOMPARE(volley(arena), Json({4, 150}));
        QVERIFY(arena.descent.shots[0].turn > 0 && arena.descent.hazards[0].shape.reach == 70);
        QCOMPARE(arena.until([&] { return arena.count(Event::Kind::Blast) > 0; }), ticksIn(900));
        QCOMPARE(ticksIn(900) + arena.until([&] { return !arena.descent.hazards.empty(); }), ticksIn(2'200));
        QCOMPARE(std::ranges::count(arena.descent.shots, 1, &Shot::age), 4);
    }

    void ignisSlamsAndCharges() {
        Arena slam;
        const Enemy& standing = slam.addBoss("ignis", 0, MoveKind::Slam, {120, 0});
        slam.tick();
        const Shape area = telegraphOf(slam.descent, standing).value();
        QVERIFY(area.reach == 150 && area.covers(standing.at + Vec{160, 0}, kHeroRadius));
        slam.until([&] { return slam.count(Event::Kind::Hurt) == 1; });
        Arena line;
        const Enemy& running = line.addBoss("ignis", 0, MoveKind::Charge, {300, 0});
        line.until([&] { return running.stance == Stance::Charge; });
        line.tick();
        QVERIFY(about(length(running.at - running.was) * kTickRate, 520, 0.1));
    }

    void ignisRingsSpareThoseInTheGap() {
        for (const auto& [off, hits] : {std::pair{0.42F, 0}, {0.43F, 3}}) {
            Arena arena;
            arena.addBoss("ignis", 1, MoveKind::Rings, {200, 0});
            arena.content.params.mercyTicks = 0;
            arena.hero.stats[Stat::Steadfast] = 1;
            arena.until([&] { return !arena.descent.hazards.empty(); });
            QCOMPARE(arena.descent.hazards.size(), 3);
            for (Hazard& ring : arena.descent.hazards) {
                ring.shape.way = heading(kPi + off);
            }
            arena.tick(59);
            QVERIFY(about(arena.descent.hazards[0].shape.reach, 210));
            QCOMPARE(60 + arena.until([&] { return arena.descent.hazards.size() < 3; }),
                     static_cast<int>(std::ceil(620 / 3.5)));
            arena.until([&] { return arena.descent.hazards.empty(); });
            QCOMPARE(arena.count(Event::Kind::Hurt), hits);
        }
    }

    void ignisMeteorsLeaveMagma() {
        Arena arena;
        const Enemy& boss = arena.addBoss("ignis", 2, MoveKind::Mark, {300, 0});
        arena.tick();
        QVERIFY(arena.descent.hazards[0].shape.reach == 58 &&
                arena.descent.hazards[0].shape.at == arena.hero.at);
        QCOMPARE(arena.until([&] { return arena.count(Event::Kind::Hurt) == 1; }), ticksIn(1'100));
        QCOMPARE(arena.descent.record.hpLost, damageToHero(boss.attack, 14));
        QCOMPARE(arena.descent.hazards[0].kind, HazardKind::Pool);
    }

    void xylarFansAndStandsStillForIt() {
        Arena arena;
        const Enemy& boss = arena.addBoss("xylar", 0, {}, {250, 0});
        QCOMPARE(volley(arena), Json({5, 320}));
        for (int tick = 0; tick < 3'000; ++tick) {
            const bool winding = boss.stance == Stance::Windup;
            const Vec stood = boss.at;
            arena.tick();
            QVERIFY(!winding || within(boss.at, stood, 1));
        }
    }

    void xylarTeleportsOnTime() {
        Arena arena;
        arena.addBoss("xylar", 0, MoveKind::Teleport, {250, 0});
        arena.until([&] { return arena.count(Event::Kind::Blinked) == 2; });
        QCOMPARE(arena.until([&] { return arena.count(Event::Kind::Blinked) == 3; }), ticksIn(4'200));
    }

    void xylarsCrossTurns() {
        for (const auto& [phase, turn] : {std::pair{1, 0.8}, {2, 1.05}}) {
            Arena arena;
            arena.addBoss("xylar", phase, MoveKind::Lasers, {150, 0});
            arena.until([&] { return !arena.descent.hazards.empty() && arena.descent.hazards[0].armed(); });
            const Hazard beam = arena.descent.hazards[0];
            QVERIFY(arena.descent.hazards.size() == 4 && beam.span == 900 && beam.shape.width == 22);
            QVERIFY(about(dot(beam.shape.way, arena.descent.hazards[1].shape.way), 0));
            arena.tick(60);
            QVERIFY(about(std::acos(dot(beam.shape.way, arena.descent.hazards[0].shape.way)), turn));
            const int lasted = 60 + arena.until([&] { return arena.descent.hazards.empty(); });
            QVERIFY(lasted >= 5 * kTickRate && lasted <= 7 * kTickRate + 1 &&
                    arena.count(Event::Kind::Hurt) > 0);
        }
    }

    void xylarsWellsPullAndCollapse() {
        Arena arena;
        arena.addBoss("xylar", 2, MoveKind::Well, {300, 0});
        arena.tick();
        arena.descent.hazards.truncate(1);
        QCOMPARE(arena.descent.hazards[0].shape.reach, 80.F);
        arena.hero.at += {6, 0};
        arena.tick();
        QVERIFY(about((arena.hero.was.x - arena.hero.at.x) * kTickRate, 170, 5));
        QCOMPARE(arena.count(Event::Kind::Hurt), 0);
        arena.until([&] { return arena.descent.hazards.empty(); });
        QCOMPARE(arena.count(Event::Kind::Hurt), 1);
    }

    void depthsGoOnPastTheLastBossAndGrowHarder() {
        Arena arena;
        const auto bossOn = [&](int depth) {
            arena.world().enter(depth, true);
            return *arena.descent.boss();
        };
        const Enemy first = bossOn(3);
        const Enemy again = bossOn(15);
        QVERIFY(again.kind == first.kind && again.hp > 4 * first.hp && again.attack > 4 * first.attack);
        QVERIFY(&arena.content.biomeAt(13) == &arena.content.biomeAt(1));
        QVERIFY(bossOn(kMaxDepth).hp > again.hp && brokenInvariant(arena.descent).empty());
    }
};

QTEST_GUILESS_MAIN(FoesTest)
#include "foes_test.moc"
