#include "services/files.hpp"
#include "services/modes.hpp"
#include "services/simulation.hpp"
#include "spire/scenario/scenario.hpp"
#include "support/fixtures.hpp"

using namespace es;
using spire::PolicyKind;

namespace {

services::SimulationReport simulate(const content::Tables& tables,
                                    const services::SimulationRequest& request) {
    sim::Progress progress;
    return services::simulate(tables, request, progress);
}

sim::Totals fightTotals(const Json& json) {
    sim::Progress progress;
    return simulateFights(spire::readScenario(json.dump(), "fight", test::smallTables()),
                          {3, 1, PolicyKind::Random}, progress)
        .all;
}

} // namespace

class BatchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theThreadCountChangesNothing() {
        for (const PolicyKind policy : spire::every<PolicyKind>()) {
            const auto played = [&](std::uint64_t seed, int threads) {
                const std::int64_t runs = policy == PolicyKind::Mcts ? 200 : 2'000;
                return toJson(simulate(test::smallTables(), {{runs, seed, policy, threads, 0, 10}}));
            };
            Json one = played(5, 1);
            Json eight = played(5, 8);
            one.erase("seconds");
            eight.erase("seconds");
            QCOMPARE(eight, one);
            QVERIFY(one["signature"] != played(6, 1)["signature"]);
        }
    }

    void runNumberIUsesSeedPlusI() {
        const auto totals = [](std::int64_t runs, std::uint64_t seed) {
            return simulate(test::smallTables(), {{runs, seed}, "ROGUE"}).all;
        };
        sim::Totals halves = totals(30, 100);
        halves += totals(20, 130);
        QCOMPARE(totals(50, 100).signature, halves.signature);
    }

    void runsGoRoundTheAllowedPairs() {
        const auto report = simulate(test::smallTables(), {{10, 1}});
        QStringList combos;
        for (const services::Combo& combo : report.combos) {
            combos.append(QString::fromStdString(
                fmt::format("{} {} {}", combo.classId, combo.factionId, combo.totals.runs)));
        }
        QCOMPARE(combos, QStringList({"knight guild 4", "knight order 3", "rogue guild 3"}));
        QCOMPARE(report.survival.back(), report.all.winRate().value);
        VERIFY_REFUSED(simulate(test::smallTables(), {{1, 1}, "rogue", "order"}), "does not allow");
        VERIFY_REFUSED(simulate(test::smallTables(), {{1, 1}, "bard"}), "knight, rogue");
    }

    /// The means and deviations are another simulator's, over 1,000,000 of the same fights.
    void agreesWithAnIndependentSimulator() {
        struct Figure {
            const char* fight;
            std::int64_t sim::Totals::* total;
            double mean;
            double deviation;
        };
        constexpr std::int64_t kRuns = 1'000'000;
        std::map<std::string, sim::Totals> results;
        for (const char* fight : {"ramping", "brawler"}) {
            results[fight] = simulate(services::shippedContent(),
                                      {.batch = {kRuns, 1, PolicyKind::Random},
                                       .scenarioFile = fmt::format("tests/fights/{}.json", fight)})
                                 .all;
        }
        for (const Figure& figure : {Figure{"ramping", &sim::Totals::hpLost, 12.371, 5.471},
                                     {"ramping", &sim::Totals::turns, 5.083, 0.885},
                                     {"ramping", &sim::Totals::decisions, 17.420, 3.629},
                                     {"brawler", &sim::Totals::hpLost, 15.972, 6.042},
                                     {"brawler", &sim::Totals::turns, 5.427, 1.373},
                                     {"brawler", &sim::Totals::decisions, 18.959, 5.516}}) {
            const double standardError = figure.deviation / std::sqrt(kRuns);
            QCOMPARE_LT(std::abs(mean(results[figure.fight].*figure.total, kRuns) - figure.mean),
                        4 * standardError);
        }
    }

    void endlessFightsStallAndAreNeitherWonNorLost() {
        Json json = R"({"player": {"hp": 9}, "enemies": ["rock"], "content": {
            "enemies": [{"id": "rock", "name": "Rock", "hp": 9, "intentPattern": [{"id": "wait"}]}],
            "cards": [{"id": "loop", "name": "Loop", "type": "skill", "cost": 0, "effects": [{"effectId": "DRAW_CARDS"}]}]}})"_json;
        const sim::Totals idle = fightTotals(json);
        QCOMPARE(idle.stalled(), 3);
        QCOMPARE(idle.decisions, 3 * 200);
        json["player"]["deck"] = {"loop", "loop"};
        const sim::Totals looping = fightTotals(json);
        QCOMPARE(looping.stalled(), 3);
        QCOMPARE(looping.decisions, 3 * 500);
    }

    void botsMoveOnFromACancelledPlay() {
        const sim::Totals totals = fightTotals(
            R"({"player": {"hp": 9, "deck": ["brace", "brace", "jab"]}, "enemies": ["warden"], "content": {
            "enemies": [{"id": "warden", "name": "Warden", "hp": 12, "intentPattern": [{"id": "wait"}], "passiveEffects": [
                {"on": "BeforeCardPlayed", "if": {"cardType": "skill"}, "effects": [{"effectId": "CANCEL"}]}]}]}})"_json);
        QCOMPARE(totals.wins, 3);
        QCOMPARE(totals.decisions, 3 * 3);
    }

    void cutChainsAreNamed() {
        const auto report =
            simulate(test::smallTables(),
                     {.batch = {2, 1}, .scenarioFile = "tests/scenarios/endless-chain-is-cut.json"});
        QCOMPARE(toJson(report)["chainCutIds"], Json::array({"mirror"}));
    }

    void aCancelledBatchPlaysNoFurther() {
        sim::Progress progress;
        progress.cancelled = true;
        QCOMPARE(services::simulate(test::smallTables(), {{sim::kMaxRuns, 1}}, progress).all.runs, 0);
    }

    /// Each relic gives one Block, and every third only once a turn, whatever its place among a hundred.
    void everyRelicOfAFullBagFires() {
        Json json = R"({"content": {"relics": []}, "player": {"hp": 50, "deck": ["jab", "jab"], "relics": []},
                        "enemies": ["drake"]})"_json;
        for (int i = 0; i < spire::kMaxRelics; ++i) {
            Json relic = R"({"name": "Pebble", "rarity": "special", "triggers": [{"on": "AfterCardPlayed",
                "effects": [{"effectId": "GAIN_BLOCK", "params": {"baseBlock": 1}}]}]})"_json;
            relic["id"] = "pebble" + std::to_string(i);
            if (i % 3 == 0) {
                relic["triggers"][0].update({{"limit", 1}, {"per", "turn"}});
            }
            json["player"]["relics"].push_back(relic["id"]);
            json["content"]["relics"].push_back(relic);
        }
        const spire::Scenario scenario = spire::readScenario(json.dump(), "fight", test::smallTables());
        spire::Fight fight;
        start(fight, *scenario.content, scenario.setup(1), nullptr);
        for (int turn = 0; turn < 2; ++turn) {
            apply(fight, spire::Command::of(spire::Command::Kind::PlayCard), nullptr);
            apply(fight, spire::Command::of(spire::Command::Kind::PlayCard), nullptr);
            QCOMPARE(fight.player().block, 100 + 66);
            apply(fight, spire::Command::of(spire::Command::Kind::EndTurn), nullptr);
        }
    }

    void theShippedGameCanBeWonButNotByChance() {
        const sim::Totals greedy = simulate(services::shippedContent(), {{4'000, 1, PolicyKind::Greedy}}).all;
        const sim::Totals random = simulate(services::shippedContent(), {{4'000, 1, PolicyKind::Random}}).all;
        QCOMPARE(greedy.stalled() + random.stalled() + greedy.chainCuts + random.chainCuts, 0);
        QCOMPARE_GT(greedy.winRate().value, 0.1);
        QCOMPARE_LT(greedy.winRate().value, 0.5);
        QCOMPARE_LT(random.winRate().value, 0.02);
    }

    void planningBeatsRulesOfThumb() {
        const sim::Totals greedy = simulate(services::shippedContent(), {{500, 1, PolicyKind::Greedy}}).all;
        const sim::Totals planned =
            simulate(services::shippedContent(), {{500, 1, PolicyKind::Heuristic}}).all;
        QCOMPARE_GT(planned.winRate().low, greedy.winRate().high);
    }
};

QTEST_APPLESS_MAIN(BatchTest)
#include "batch_test.moc"
