// The rules of the Galaxy: production, travel, combat and the order of a cycle's steps.
#include "galaxy/save/save.hpp"
#include "galaxy/text.hpp"
#include "support/fixtures.hpp"
#include "support/frontier.hpp"

using namespace es;
using namespace es::galaxy;
using enum OrderKind;
using test::Frontier;

class CycleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void planetsMakeGoldShipsAndResearch() {
        Frontier war;
        war.cycles();
        QCOMPARE(war.match.players[0].gold, 104'00);
        QCOMPARE(war.match.players[0].research, 1'00);
        QCOMPARE(std::pair(war.match.planets[0].ships, war.match.planets[0].progress), std::pair(21, 50));
        war.cycles();
        QCOMPARE(std::pair(war.match.planets[0].ships, war.match.planets[0].progress), std::pair(23, 0));
        QCOMPARE(war.match.planets[1].ships, 0);
    }

    void multipliersAndFocusScaleOutput() {
        Frontier war;
        war.content.planets[0].goldPercent = 150;
        war.content.planets[0].researchPercent = 300;
        QVERIFY((yieldOf(war.match, 0) == Yield{600, 150, 300}));
        war.order({OrderKind::Focus, 0, std::to_underlying(galaxy::Focus::Ships)});
        war.cycles();
        QVERIFY((yieldOf(war.match, 0) == Yield{300, 300, 150}));
        QCOMPARE(war.match.planets[0].ships, 23);
    }

    void aBuildingCostsGoldAndIsRefundedOnlyWhilePending() {
        Frontier war;
        war.order({Build, 0, Frontier::kMine});
        QCOMPARE(planOf(war.match, 0).players[0].gold, 70'00);
        war.order({Build, 0, Frontier::kYard});
        war.cycles();
        QCOMPARE(war.match.players[0].gold, 34'00);
        war.order({Demolish, 0, 1});
        QCOMPARE(planOf(war.match, 0).players[0].gold, 34'00);
        war.order({Demolish, 0, 0});
        QCOMPARE(planOf(war.match, 0).players[0].gold, 64'00);
        QVERIFY(planOf(war.match, 0).planets[0].buildings.empty());
    }

    void slotsAndGoldLimitBuilding() {
        Frontier war;
        QCOMPARE(war.order({Build, 0, Frontier::kLab}), Refusal::None);
        QCOMPARE(war.order({Hire, 0, 0, 1}), Refusal::None);
        QCOMPARE(war.order({Build, 0, Frontier::kLab}), Refusal::TooLittleGold);
        QCOMPARE(war.order({Build, 0, Frontier::kWall}), Refusal::None);
        QCOMPARE(war.order({Build, 0, Frontier::kWall}), Refusal::NoFreeSlot);
        QCOMPARE(planOf(war.match, 0).planets[0].ships, 21);
    }

    void researchRaisesTheTechLevelAndKeepsTheRest() {
        Frontier war;
        war.cycles(9);
        QCOMPARE(war.match.players[0].tech, 0);
        war.cycles();
        QCOMPARE(std::pair(war.match.players[0].tech, war.match.players[0].research), std::pair(1, 0));
        war.match.players[0].research = 85'00;
        war.cycles();
        QCOMPARE(std::pair(war.match.players[0].tech, war.match.players[0].research), std::pair(3, 6'00));
    }

    void rangeSpeedAndTravelTimeFollowTheFormulas() {
        const Params& params = test::shippedGalaxy().params;
        for (int tech = 0; tech <= 15; ++tech) {
            QCOMPARE(rangeAt(params, tech), (1 + tech) * kHop);
            QCOMPARE(speedAt(params, tech), kHop + tech * kHop / 2);
        }
        QCOMPARE(travelCycles(params, 0, 100), 1);
        QCOMPARE(travelCycles(params, 1, 150), 1);
        QCOMPARE(travelCycles(params, 1, 151), 2);
        QCOMPARE(travelCycles(params, 4, 500), 2);
    }

    void aFleetLeavesItsOriginAndArrivesOnTime() {
        Frontier war;
        QCOMPARE(war.order({Send, 0, 2, 12}), Refusal::OutOfRange);
        war.match.players[0].tech = 1;
        QCOMPARE(war.order({Send, 0, 3, 12}), Refusal::OutOfRange);
        QCOMPARE(war.order({Send, 0, 2, 12}), Refusal::None);
        war.cycles();
        QCOMPARE(war.match.planets[0].ships, 9);
        QCOMPARE(war.match.fleets.at(0).left, 1);
        QCOMPARE(war.match.planets[2].owner, kNone);
        war.cycles();
        QVERIFY(war.match.fleets.empty());
        QCOMPARE(std::pair(war.match.planets[2].owner, war.match.planets[2].ships), std::pair(0, 12));
    }

    void aRouteSendsWhatIsAboveItsReserveEachCycle() {
        Frontier war;
        war.match.planets[1].owner = 0;
        war.order({Route, 0, 1, 5});
        war.cycles();
        QCOMPARE(std::pair(war.match.planets[0].ships, war.match.planets[1].ships), std::pair(6, 16));
        war.cycles();
        QCOMPARE(war.match.arrivals.at(0).ships, 1);
        war.order({Route, 0, kNone});
        war.cycles();
        QVERIFY(war.match.arrivals.empty());
    }

    void aRefusedOrderChangesNothing() {
        Frontier war;
        war.order({Send, 0, 1, 15});
        const Json before = saveMatch(war.match);
        for (const auto& [order, refusal] :
             std::initializer_list<std::pair<Order, Refusal>>{{{Send, 5, 4, 1}, Refusal::NotYours},
                                                              {{Build, 1, 0}, Refusal::NotYours},
                                                              {{Send, 0, 1, 6}, Refusal::TooFewShips},
                                                              {{Send, 0, 1, 0}, Refusal::NoShips},
                                                              {{Send, 0, 1, -3}, Refusal::NoShips},
                                                              {{Send, 0, 0, 1}, Refusal::SamePlanet},
                                                              {{Send, 0, 6, 1}, Refusal::NoSuchTarget},
                                                              {{Send, -1, 1, 1}, Refusal::NoSuchTarget},
                                                              {{Route, 0, 4}, Refusal::OutOfRange},
                                                              {{Demolish, 0, 0}, Refusal::NoSuchTarget},
                                                              {{Build, 0, 4}, Refusal::NoSuchTarget},
                                                              {{Hire, 0, 0, 11}, Refusal::TooLittleGold},
                                                              {{GiftGold, 0, 0, 5}, Refusal::NotSandbox},
                                                              {{Claim, 1}, Refusal::NotSandbox}}) {
            QCOMPARE(war.order(order), refusal);
            QVERIFY(!reasonOf(refusal).empty());
        }
        QCOMPARE(submit(war.match, 0, Orders(kMaxOrders + 1, {OrderKind::Focus}), true).refusal,
                 Refusal::TooManyOrders);
        QCOMPARE(saveMatch(war.match), before);
    }

    void theChanceOfADuelFollowsTheFormula() {
        for (int lead = -20; lead <= 20; ++lead) {
            const Chance chance =
                duelChance(test::shippedGalaxy().params, std::max(lead, 0), std::max(-lead, 0));
            QCOMPARE(1.0 * chance.wins / chance.outOf, std::clamp(0.5 + lead * 0.4 / 15, 0.1, 0.9));
        }
    }

    void battlesGoAsTheShownOddsSay() {
        constexpr int kBattles = 3'000;
        for (const auto& [attackers, defenders, tech, duel] :
             {std::tuple{10, 10, 0, 0.5}, {1, 1, 15, 0.9}, {10, 14, 3, 0.58}}) {
            Frontier war;
            const Match start = war.match;
            int captures = 0;
            for (int seed = 0; seed < kBattles; ++seed) {
                war.match = start;
                war.match.seed = seed;
                war.match.players[0].tech = tech;
                war.match.planets[2].ships = defenders;
                war.incoming(0, 2, attackers);
                war.cycles();
                captures += war.match.planets[2].owner == 0 ? 1 : 0;
            }
            QCOMPARE_LT(std::abs(1.0 * captures / kBattles - oddsOf(attackers, defenders, duel)), 0.03);
        }
        QCOMPARE(oddsOf(10, 10, 0.5), 0.5);
        const int enough = shipsForOdds(0.9, 5'000, 0.5);
        QVERIFY(oddsOf(enough, 5'000, 0.5) >= 0.9 && oddsOf(enough - 1, 5'000, 0.5) < 0.9);
    }

    void aCapturedPlanetKeepsItsBuildings() {
        Frontier war;
        Planet& planet = war.match.planets[4];
        planet.owner = 1;
        planet.buildings.push({Frontier::kMine, 0});
        planet.buildings.push({Frontier::kYard, 3});
        war.incoming(0, 4, 100);
        war.cycles();
        QCOMPARE(planet.owner, 0);
        QCOMPARE(planet.ships, war.match.battles.at(0).end().attackers);
        QCOMPARE(std::pair(planet.buildings.size(), planet.buildings[1].pending), std::pair(2, 2));
        QCOMPARE(incomeOf(war.match, 0).gold, 11'00);
    }

    void aGarrisonFallsFirstAndIsWholeAgain() {
        Frontier war;
        war.match.planets[5].buildings.push({Frontier::kWall, 0});
        for (int attack = 0; attack < 2; ++attack) {
            war.incoming(0, 5, 300);
            war.cycles();
            QCOMPARE(war.match.battles.at(0).garrison, 1'000);
        }
        QCOMPARE(std::pair(war.match.planets[5].owner, war.match.planets[5].ships), std::pair(1, 23));
    }

    void losingTheHomeworldEliminatesAndEndsTheMatch() {
        Frontier war;
        war.match.planets[4].owner = 1;
        war.match.fleets.push_back({1, 5, 0, 500, 5, 4});
        war.incoming(0, 5, 200);
        war.cycles(3);
        QCOMPARE(war.match.players[1].fate, Fate::Conquered);
        QCOMPARE(war.match.planets[4].owner, kNone);
        QVERIFY(war.match.fleets.empty() && war.match.over);
        QCOMPARE(std::pair(war.match.winner, war.match.cycle), std::pair(0, 1));
        QCOMPARE(war.order({Hire, 0, 0, 1}), Refusal::Over);
    }

    void whenTheLastHomeworldsFallTogetherMostPlanetsWin() {
        Frontier war;
        war.match.planets[4].owner = 1;
        war.incoming(0, 5, 900);
        war.incoming(1, 0, 200);
        war.cycles();
        QCOMPARE(war.match.winner, 1);
    }

    // Each of these would end otherwise if two neighbouring steps changed places.
    void aBuildingIsCompletedBeforeProductionAndTechFollowsIt() {
        Frontier war;
        war.order({Build, 0, Frontier::kLab});
        war.order({Build, 0, Frontier::kYard});
        war.order({Build, 5, Frontier::kMine}, 1);
        war.cycles();
        QCOMPARE(war.match.planets[0].ships, 22);
        QCOMPARE(war.match.players[0].tech, 1);
        war.cycles();
        QCOMPARE(war.match.players[1].gold, (70 + 4 + 7) * 100);
    }

    void battlesUseThisCyclesShipsTechAndReinforcements() {
        Frontier war;
        war.match.players[0].research = 9'00;
        war.incoming(0, 5, 2);
        war.incoming(0, 5, 3);
        war.incoming(1, 5, 7);
        war.cycles();
        QCOMPARE(war.match.battles.size(), 1U);
        const Battle& battle = war.match.battles[0];
        QCOMPARE(std::pair(battle.course[0].attackers, battle.course[0].defenders), std::pair(5, 20 + 1 + 7));
        QCOMPARE(battle.chance, 5'266);
    }

    void aPlanetProducesForItsOldOwnerInTheCycleOfItsCapture() {
        Frontier war;
        war.match.planets[1].owner = 1;
        war.match.planets[0].ships = 200;
        war.order({Send, 0, 1, 200});
        war.cycles();
        QCOMPARE(war.match.planets[1].owner, 0);
        QCOMPARE(std::pair(war.match.players[0].gold, war.match.players[1].gold), std::pair(104'00, 108'00));
        QCOMPARE(std::pair(war.match.cycle, war.match.players[0].history.back().planets), std::pair(2, 2));
    }

    void theNewsComesInTheOrderOfTheSteps() {
        Frontier war;
        war.match.players[0].research = 9'00;
        war.incoming(0, 5, 200);
        war.cycles();
        std::vector<std::string> headlines;
        std::ranges::transform(war.match.news, std::back_inserter(headlines),
                               [&](const News& news) { return headlineOf(war.match, news); });
        QCOMPARE(Json(headlines), Json({"Axiom reached Tech Level 1", "Axiom took Plain from Censors",
                                        "Plain fell to Axiom, and Censors is out", "Axiom won the war"}));
    }

    void aViewHidesTheOthersOrdersAndTheSeed() {
        Frontier war(77);
        const Json before = saveMatch(viewOf(war.match, 0));
        war.order({Send, 5, 4, 9}, 1);
        war.order({Build, 5, Frontier::kMine}, 1);
        QCOMPARE(saveMatch(viewOf(war.match, 0)), before);
        QCOMPARE(before["seed"], "0");
        war.order({Route, 5, 4, 3}, 1);
        war.cycles();
        QCOMPARE(std::pair(viewOf(war.match, 0).planets[5].route, viewOf(war.match, 1).planets[5].route),
                 std::pair(kNone, 4));
    }

    void nobodyWaitsForOneWhoHasMissedThreeCyclesUntilTheyAreBack() {
        Frontier war;
        for (int cycle = 0; cycle < 3; ++cycle) {
            submit(war.match, 0, {}, true);
            QVERIFY(!allReady(war.match));
            war.cycles();
        }
        submit(war.match, 0, {}, true);
        QVERIFY(allReady(war.match));
        submit(war.match, 1, {}, false);
        QVERIFY(!allReady(war.match));
    }

    void theForecastOfDefendersCountsBuildingsThatWillBeReady() {
        Frontier war;
        war.match.planets[5].buildings.push({Frontier::kYard, 2});
        war.match.planets[5].buildings.push({Frontier::kWall, 3});
        war.match.fleets.push_back({0, 0, 5, 1, 3, 3});
        const int expected = defendersIn(war.match, 5, 3);
        war.cycles(3);
        QCOMPARE(war.match.battles.at(0).course[0].defenders, expected);
    }
};

QTEST_GUILESS_MAIN(CycleTest)
#include "cycle_test.moc"
