// Floors, walls, the clock and saves, over many seeds.
#include "abyss/bot/bot.hpp"
#include "abyss/floor/generate.hpp"
#include "abyss/save/save.hpp"
#include "services/files.hpp"
#include "support/arena.hpp"
#include "support/fixtures.hpp"

using namespace es;
using namespace es::abyss;
using test::about;

namespace {

std::unique_ptr<Descent> begun(std::uint64_t seed, int classId) {
    auto descent = std::make_unique<Descent>();
    start(*descent, test::shippedAbyss(), {seed, classId}, nullptr);
    return descent;
}

} // namespace

class DescentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBodyIsPushedOutOfAWallAndACorner() {
        Floor floor{};
        floor.carve({10, 10, 5, 5});
        floor.open[Tile{12, 12}.index()] = false;
        QVERIFY(floor.pushedOut({325, 330}, 13) == (Vec{333, 333}));
        // 3 and 4 from the pillar's corner, so 5 from it and 8 too near.
        const Vec round = floor.pushedOut({384 - 3, 384 - 4}, 13);
        QVERIFY(about(round.x, 384 - 13 * 0.6) && about(round.y, 384 - 13 * 0.8));
    }

    void sightIsTestedEveryEightPixels() {
        Floor floor{};
        floor.carve({10, 10, 5, 5});
        floor.open[Tile{12, 12}.index()] = false;
        QVERIFY(!floor.sees({340, 400}, {460, 400}) && floor.sees({340, 380}, {460, 380}));
        QCOMPARE(floor.ray({341, 400}, {1, 0}, 500), 48.F);
    }

    void everyRoomOfTenThousandFloorsCanBeReached() {
        for (std::uint64_t seed = 0; seed < 10'000; ++seed) {
            Rng rng = Rng(seed).fork("floor", 1 + seed % 20);
            auto [floor, corridors] = generateFloor(rng, 20);
            QVERIFY(floor.rooms.size() == 11 && corridors.size() == 10 + 2);
            QVERIFY(floor.vault.width == 5 && floor.vault.height == 5 && floor.solid(floor.secret) &&
                    floor.solid(floor.vault.centre()));
            floor.openVault();
            const Distances steps = distancesTo(floor, floor.rooms[0].centre());
            QVERIFY(steps[floor.vault.centre().index()] != kUnreached);
            for (const Room& room : floor.rooms) {
                QVERIFY(room.width >= 6 && room.width <= 12 && room.height >= 6 && room.height <= 11);
                QVERIFY(steps[room.centre().index()] != kUnreached &&
                        steps[(Tile{room.x, room.y}).index()] != kUnreached);
            }
        }
    }

    void nothingPutsAnyoneInAWallOverTenThousandSeeds() {
        Content content = test::shippedAbyss();
        content.params.elitePercent = 50;
        const auto descent = std::make_unique<Descent>();
        for (int seed = 0; seed < 10'000; ++seed) {
            Rng rng(seed);
            start(*descent, content, {static_cast<std::uint64_t>(seed), seed % 4}, nullptr);
            World world(*descent, nullptr);
            descent->floor.openVault();
            descent->hero.hp = descent->hero.baseHp = 100'000;
            // Beside the vault's narrow door, or among enemies in a corner, with a boss's wide body at times.
            const Room room = descent->floor.rooms[rng.between(1, kRooms - 1)];
            descent->hero.at = seed % 5 == 0 ? descent->floor.secret.middle() : Tile{room.x, room.y}.middle();
            descent->enemies.truncate(0);
            for (int body = 0; body < 4; ++body) {
                world.spawn(rng.below(static_cast<int>(content.kinds.size())),
                            Tile{room.x + 1 + rng.below(2), room.y + 1 + rng.below(2)}.middle(),
                            static_cast<Affix>(body));
            }
            for (int round = 0; round < 3; ++round) {
                const auto way = [&] { return heading(real(rng.below(3'600)) * kTurn / 3'600); };
                Input input{.attack = round == 0, .dodge = round != 1, .ability = round == 1};
                input.setMove(way());
                input.setAim(way() * real(rng.between(1, 400)));
                descent->hero.timers = {};
                descent->hero.knock = way() * real(rng.below(2'000));
                for (Enemy& enemy : descent->enemies) {
                    world.strike(enemy, {.damage = 1,
                                         .way = way(),
                                         .knockback = real(rng.below(4'000)),
                                         .startles = round == 0});
                }
                for (int tick = 0; tick < 10; ++tick) {
                    apply(*descent, input, nullptr);
                    QVERIFY2(brokenInvariant(*descent).empty(),
                             fmt::format("seed {}: {}", seed, brokenInvariant(*descent)).c_str());
                }
            }
        }
    }

    void aVaultOpensToBlowsOrABash() {
        for (const bool bash : {false, true}) {
            const auto descent = begun(7, findRow(test::shippedAbyss().classes, "vanguard").value());
            Floor& floor = descent->floor;
            descent->enemies.clear();
            const Vec in = unit(floor.vault.middle() - floor.secret.middle());
            descent->hero.at = floor.secret.middle() - in * kTile;
            Input input{.attack = !bash, .ability = bash};
            input.setAim(in * 50);
            QCOMPARE(floor.secretHp, 20);
            apply(*descent, input, nullptr);
            QCOMPARE(floor.secretHp, bash ? 0 : 20 - 16);
            input.setMove(in);
            for (int tick = 0; tick < 120; ++tick) {
                apply(*descent, input, nullptr);
            }
            QCOMPARE(descent->hero.relics.size(), 1);
            QCOMPARE(std::ranges::count_if(descent->props,
                                           [&](const Prop& prop) {
                                               return prop.kind == PropKind::Torch &&
                                                      floor.vault.holds(Tile::under(prop.at));
                                           }),
                     2);
        }
    }

    void theClockGivesSixtyTicksASecondAndAtMostFourAFrame() {
        using namespace std::chrono_literals;
        Clock clock;
        QCOMPARE(clock.advance(25ms), 1);
        QCOMPARE(clock.phase(), 0.5F);
        QCOMPARE(clock.advance(1s), 4);
        QCOMPARE(clock.advance(9ms), 1);
    }

    void recordedInputGivesTheSameEndAtAnyFrameRateAndAcrossSaves() {
        for (int classId = 0; classId < 4; ++classId) {
            const auto played = begun(11, classId);
            Bot bot(Skill::Heuristic, 11);
            std::vector<Input> inputs;
            while (played->outcome == Outcome::Open && played->depth < 7) {
                apply(*played, inputs.emplace_back(bot.next(*played)), nullptr);
            }
            QVERIFY(played->record.kills > 50);
            for (const int rate : {30, 60, 144}) {
                const auto again = begun(11, classId);
                Clock clock;
                Events events;
                for (std::size_t next = 0, frame = 0; next < inputs.size(); ++frame) {
                    for (int due = clock.advance(std::chrono::nanoseconds(1'000'000'000 / rate));
                         due > 0 && next < inputs.size(); --due) {
                        QCOMPARE(apply(*again, inputs[next++], &events), Refusal::None);
                    }
                    if (rate == 60 && frame % 199 == 0) {
                        loadDescent(*again, test::shippedAbyss(), saveDescent(*again));
                    }
                }
                QVERIFY(saveDescent(*again) == saveDescent(*played));
            }
        }
    }

    void aSaveOfFormat1Opens() {
        const auto descent = std::make_unique<Descent>();
        loadDescent(*descent, test::shippedAbyss(), services::readFile("tests/fixtures/descent-1.json"));
        QCOMPARE(Json({descent->heroClass().label.id, descent->depth,
                       descent->kindOf(*descent->boss()).label.id, descent->boss()->phase}),
                 Json({"paladin", 3, "vexia", 2}));
        QCOMPARE(apply(*descent, {}, nullptr), Refusal::None);
    }

    void aDamagedSaveIsRefusedWithItsPlace() {
        const auto descent = begun(1, 0);
        const Json sound = Json::parse(saveDescent(*descent));
        const auto load = [&](const char* pointer, const Json& value) {
            Json save = sound;
            save[Json::json_pointer(pointer)] = value;
            loadDescent(*descent, test::shippedAbyss(), save.dump());
        };
        VERIFY_REFUSED(loadDescent(*descent, test::shippedAbyss(), "{"), "no save");
        VERIFY_REFUSED(load("/version", 2), "newer release");
        VERIFY_REFUSED(load("/hero/hp", "many"), "hero: hp:");
        VERIFY_REFUSED(load("/hero/at/x", 3), "in a wall");
        VERIFY_REFUSED(load("/hero/boons/rime", 4), "hero: boons:");
        VERIFY_REFUSED(load("/enemies/0/kind", "dragon"), "no such row");
        VERIFY_REFUSED(load("/enemies/0/move", 5), "a move that it does not have");
        VERIFY_REFUSED(load("/floor/tiles", "#."), "floor:");
    }

    void aFinishedDescentTakesNoInput() {
        const auto descent = begun(1, 0);
        QCOMPARE(apply(*descent, {.abandon = true}, nullptr), Refusal::None);
        const std::string ended = saveDescent(*descent);
        QCOMPARE(apply(*descent, {.moveX = 1}, nullptr), Refusal::Over);
        QVERIFY(descent->outcome == Outcome::Abandoned && saveDescent(*descent) == ended);
    }
};

QTEST_GUILESS_MAIN(DescentTest)
#include "descent_test.moc"
