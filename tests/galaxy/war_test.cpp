// Whole matches on the shipped Galaxy: new maps, the catalog, the AI, pacing and saves.
#include "galaxy/ai/ai.hpp"
#include "galaxy/save/save.hpp"
#include "services/files.hpp"
#include "services/galaxy/match_reports.hpp"
#include "services/modes.hpp"
#include "support/fixtures.hpp"
#include "support/frontier.hpp"

#include <ranges>

using namespace es;
using namespace es::galaxy;
using test::aiSetup;
using test::shippedGalaxy;

namespace {

const PlanetDef& planetNamed(std::string_view id) {
    return shippedGalaxy().planets.at(findRow(shippedGalaxy().planets, id).value());
}

/// Each planet's rating, and its distance from this seat's home.
std::vector<std::pair<Rating, int>> outlookOf(const Match& match, int seat) {
    std::vector<std::pair<Rating, int>> outlook;
    outlook.reserve(match.planets.size());
    for (int planet = 0; planet < match.planetCount(); ++planet) {
        outlook.emplace_back(match.defOf(planet).rating, match.distance(match.players[seat].home, planet));
    }
    std::ranges::sort(outlook);
    return outlook;
}

/// The tables of 1,000 matches at each size.
Json thousandAtEachSize(const std::vector<std::string>& ais) {
    const sim::Contest contest = services::contestOf(services::shippedContent(), {.aiIds = ais});
    sim::Progress progress;
    return toJson(services::reportOf(contest, playMatches(contest, {.runs = 5'000, .seed = 1}, progress)));
}

} // namespace

class WarTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNameAlwaysHasTheSameQuality() {
        QCOMPARE_GE(shippedGalaxy().planets.size() - shippedGalaxy().factions.size(), 60U);
        QCOMPARE(planetNamed("mars").rating, Rating::S);
        QCOMPARE(planetNamed("sedna").rating, Rating::D);
        const PlanetDef& europa = planetNamed("europa");
        QVERIFY(europa.researchPercent > std::max({europa.goldPercent, europa.shipsPercent, 100}));
        for (const PlanetDef& def : shippedGalaxy().planets) {
            for (const PlanetDef& worse : shippedGalaxy().planets) {
                QVERIFY(worse.rating <= def.rating || worse.slotCount <= def.slotCount);
            }
        }
        QCOMPARE_GT(planetNamed("mars").slotCount, planetNamed("sedna").slotCount);
    }

    void eachSizeHasItsPlanetsAndEachPlayerAHomeWithANeighbour() {
        QCOMPARE(shippedGalaxy().sizes.size(), 5U);
        for (int round = 0; round < 1'000; ++round) {
            Setup setup = aiSetup(round % 5, {0}, round);
            setup.seats.resize(2 + round / 5 % (setup.seats.size() - 1));
            const Match match = start(shippedGalaxy(), setup);
            QCOMPARE(match.planetCount(), shippedGalaxy().sizes[setup.size].planets);
            QCOMPARE(std::set(std::from_range, match.planets | std::views::transform(&Planet::def)).size(),
                     match.planets.size());
            QCOMPARE(std::ranges::count_if(match.distances, [](int distance) { return distance < 50; }),
                     match.planetCount());
            QCOMPARE(match.players.size(), setup.seats.size());
            for (int seat = 0; seat < match.seats(); ++seat) {
                const int home = match.players[seat].home;
                QCOMPARE(match.planets[home].def, shippedGalaxy().factions[seat].home);
                QVERIFY(match.isHome(home) && standingOf(match, seat).planets == 1 &&
                        yieldOf(match, home) == yieldOf(match, match.players[0].home));
                QVERIFY(std::ranges::any_of(std::views::iota(0, match.planetCount()), [&](int planet) {
                    return match.planets[planet].owner == kNone && reaches(match, seat, home, planet);
                }));
            }
        }
    }

    void inAFullWorldEveryHomeHasTheSameOutlook() {
        for (int round = 0; round < 200; ++round) {
            const Match match = start(shippedGalaxy(), aiSetup(round % 5, {0}, round));
            for (int seat = 1; seat < match.seats(); ++seat) {
                for (const auto& [own, other] :
                     std::views::zip(outlookOf(match, 0), outlookOf(match, seat))) {
                    QVERIFY(own.first == other.first && std::abs(own.second - other.second) <= 3);
                }
            }
        }
    }

    void aSizeCapsItsPlayers() {
        Setup setup = aiSetup(1, {0}, 1);
        setup.size = 0;
        VERIFY_REFUSED(start(shippedGalaxy(), setup), "Tiny", "2 to 2 players");
        setup.seats.resize(2);
        setup.seats[1].faction = 0;
        VERIFY_REFUSED(start(shippedGalaxy(), setup), "both be the Axiom");
        setup.seats.resize(1);
        VERIFY_REFUSED(start(shippedGalaxy(), setup), "players");
        setup.way = Way::Sandbox;
        Match alone = start(shippedGalaxy(), setup);
        playCycle(alone);
        QVERIFY(!alone.over);
    }

    void everyDifficultyBuildsResearchesExpandsAndAttacksByTheRules() {
        for (int ai = 0; ai < 3; ++ai) {
            Match match = start(shippedGalaxy(), aiSetup(2, {ai}, 5));
            std::set<std::string> seen;
            while (!match.over) {
                for (int seat = 0; seat < match.seats(); ++seat) {
                    const Orders orders = planOrders(viewOf(match, seat), seat, shippedGalaxy().ais[ai],
                                                     Rng(match.cycle).fork("seat", seat));
                    QCOMPARE(submit(match, seat, orders, true).refusal,
                             match.players[seat].alive() ? Refusal::None : Refusal::Eliminated);
                    seen.insert(std::ranges::contains(orders, OrderKind::Build, &Order::kind) ? "builds"
                                                                                              : "waits");
                }
                resolve(match);
                QCOMPARE(brokenInvariant(match), "");
                for (const Battle& battle : match.battles) {
                    seen.insert(battle.defender == kNone ? "expands" : "attacks");
                }
            }
            QCOMPARE(Json(seen), Json({"attacks", "builds", "expands", "waits"}));
            QCOMPARE_GT(match.players.at(match.winner).tech, 1);
        }
    }

    void theAiSendsHelpToAThreatenedHome() {
        test::Frontier war;
        war.match.planets[1].owner = 0;
        war.match.planets[1].ships = 80;
        war.match.players[0].gold = 0;
        war.incoming(1, 0, 50);
        const Orders orders = test::advice(viewOf(war.match, 0), 0);
        QVERIFY(std::ranges::any_of(orders, [](const Order& order) {
            return order.kind == OrderKind::Send && order.target == 0 && order.amount > 30;
        }));
    }

    void matchesEndInTheirWindowsAndNoSeatIsFavoured() {
        const Json played = thousandAtEachSize({"normal"});
        QCOMPARE(Json({played["sizes"][0]["window"], played["sizes"][4]["window"]}),
                 Json({"15 to 60", "60 to 250"}));
        for (const Json& size : played["sizes"]) {
            QVERIFY2(size["matches"] == 1'000 && size["inWindowRate"] >= 0.95, size.dump().c_str());
        }
        for (const Json& seat : played["seats"]) {
            QVERIFY2(std::abs(seat["winRate"].get<double>() - seat["evenRate"].get<double>()) <= 0.05,
                     seat.dump().c_str());
        }
    }

    void eachDifficultyBeatsTheOneBelow() {
        for (const std::vector<std::string>& pair :
             {std::vector<std::string>{"normal", "easy"}, {"hard", "normal"}}) {
            const Json rows = thousandAtEachSize(pair)["difficulties"];
            QCOMPARE(rows.size(), 5U);
            for (const Json& row : rows) {
                QVERIFY2(row["aiId"] == pair[0] && row["winRate"] >= 0.7, row.dump().c_str());
            }
        }
    }

    void aMatchGoesOnTheSameFromASaveOfAnyCycle() {
        Match straight = start(shippedGalaxy(), aiSetup(1, {2, 1}, UINT64_MAX));
        Match reloaded = straight;
        while (!straight.over) {
            playCycle(straight);
            playCycle(reloaded);
            reloaded = loadMatch(shippedGalaxy(), Json::parse(saveMatch(reloaded).dump()));
        }
        QCOMPARE(saveMatch(reloaded), saveMatch(straight));
    }

    void aSaveOfTheFirstFormatOpensAndADamagedOneIsRefused() {
        const Json save = Json::parse(services::readFile("tests/fixtures/match-1.json"));
        const Match match = loadMatch(shippedGalaxy(), save);
        QCOMPARE(saveMatch(match), save);
        QVERIFY(!match.fleets.empty() && !match.battles.empty() && !match.players[0].orders.empty());
        for (const auto& [pointer, value, cause] :
             std::initializer_list<std::tuple<const char*, Json, const char*>>{
                 {"/version", 2, "newer release"},
                 {"/planets/3/id", "nowhere", "planets[3]: id"},
                 {"/planets/0/owner", 7, "a planet"},
                 {"/fleets/0/to", 99, "a fleet"},
                 {"/players/1/gold", "lots", "players[1]: gold"},
                 {"/players/0/home", -1, "a player"},
                 {"/battles/0/course", Json::array(), "a battle"},
                 {"/seed", 5, "seed"}}) {
            Json damaged = save;
            damaged[Json::json_pointer(pointer)] = value;
            VERIFY_REFUSED(loadMatch(shippedGalaxy(), damaged), cause);
        }
    }
};

QTEST_GUILESS_MAIN(WarTest)
#include "war_test.moc"
