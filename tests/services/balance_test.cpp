// The shipped game is balanced, and faults that are planted in it are found.
#include "services/modes.hpp"
#include "services/reports.hpp"
#include "services/tuner.hpp"
#include "sim/loops.hpp"
#include "support/fixtures.hpp"

#include <fmt/core.h>

using namespace es;
using spire::PolicyKind;

namespace {

services::SimulationReport simulate(const sim::Batch& batch) {
    sim::Progress progress;
    return services::simulate(services::shippedContent(), {batch}, progress);
}

} // namespace

class BalanceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyPairCanWinAndNoneTooOften() {
        const services::SimulationReport report = simulate({50'000, 1, PolicyKind::Heuristic});
        QCOMPARE(report.combos.size(), 25U);
        QCOMPARE(report.all.stalled() + report.all.chainCuts, 0);
        for (const services::Combo& combo : report.combos) {
            const double rate = combo.totals.winRate().value;
            QVERIFY2(rate > 0.25 && rate < 0.55,
                     fmt::format("{} {}: {}", combo.classId, combo.factionId, rate).c_str());
        }
    }

    void higherTiersAreHarder() {
        double easier = 1;
        for (int tier = 0; tier <= 20; tier += 4) {
            const Rate rate = simulate({2'000, 1, PolicyKind::Heuristic, 0, tier}).all.winRate();
            QCOMPARE_LT(rate.high, easier);
            easier = rate.value;
        }
        QCOMPARE_LT(easier, 0.05);
    }

    void noSmallSetOfCardsLoops() {
        sim::Progress progress;
        const std::vector<sim::Loop> loops =
            sim::findLoops(services::shippedContent(), {.tries = 20'000}, progress);
        QVERIFY2(loops.empty(), loops.empty() ? "" : loops.front().scenario["about"].dump().c_str());
    }

    void powerRanksATripledCommonFirstAndAnIdleCardNearTheBottom() {
        content::Tables tables = test::edited(services::shippedContent(), "cards", "clear_the_decks",
                                              "/effects/0/params/baseDamage", 27);
        tables.put(
            "cards", "idle",
            R"({"id": "idle", "name": "Idle", "type": "skill", "cost": 1, "rarity": "common", "effects": []})"_json);
        sim::Progress progress;
        const Json ranking = toJson(services::powerRanking(
            tables, {{400, 1, PolicyKind::Heuristic}, "anchor", "valerii"}, spire::Ware::Card, {}, progress));
        QCOMPARE_GT(ranking.size(), 50U);
        QCOMPARE(ranking.front()["cardId"], "clear_the_decks");
        const auto idle =
            std::ranges::find_if(ranking, [](const Json& row) { return row["cardId"] == "idle"; });
        QCOMPARE_GT(5 * (idle - ranking.begin()), 4 * std::ssize(ranking));
    }

    void theTunerUndoesADoubledBoss() {
        const sim::Batch batch{2'000, 1, PolicyKind::Heuristic};
        const double old = simulate(batch).all.winRate().value;
        const int hp = services::shippedContent().row("enemies", "lightkeeper")["hp"];
        sim::Progress progress;
        const services::Tuning tuning = services::tune(
            test::edited(services::shippedContent(), "enemies", "lightkeeper", "/hp", 2 * hp),
            {{batch}, {services::parseTunedField("enemies/lightkeeper/hp=100..400")}, old}, progress);
        QVERIFY(tuning.withinReach);
        QCOMPARE_LT(tuning.before, old - 0.05);
        QCOMPARE_LT(std::abs(tuning.confirmed - old), 0.03);
    }
};

QTEST_APPLESS_MAIN(BalanceTest)
#include "balance_test.moc"
