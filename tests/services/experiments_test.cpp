// Faults are planted in the small game, and the balancing tools must find them.
#include "services/reports.hpp"
#include "services/tuner.hpp"
#include "sim/loops.hpp"
#include "spire/scenario/runner.hpp"
#include "support/fixtures.hpp"

using namespace es;

namespace {

Json reportOf(std::string_view name, int threads = 0) {
    sim::Progress progress;
    return toJson(services::batchReport(test::smallTables(), {{.runs = 300, .seed = 1, .threads = threads}},
                                        name, progress));
}

std::int64_t total(const Json& rows, const char* column) {
    std::int64_t sum = 0;
    for (const Json& row : rows) {
        sum += row[column].get<std::int64_t>();
    }
    return sum;
}

services::Tuning tuned(const content::Tables& tables, const std::string& field, double target,
                       const std::string& encounterId = {}) {
    sim::Progress progress;
    return services::tune(tables, {{{3'000, 1}}, {services::parseTunedField(field)}, target, encounterId},
                          progress);
}

} // namespace

class ExperimentsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void reportsAgreeWithEachOtherOnAnyThreadCount() {
        for (const std::string_view name : services::kBatchReports) {
            const Json rows = reportOf(name, 1);
            QVERIFY(!rows.empty());
            QCOMPARE(reportOf(name, 5), rows);
        }
        const std::int64_t wins = total(reportOf("pairs"), "wins");
        QCOMPARE(total(reportOf("classes"), "wins"), wins);
        QCOMPARE(total(reportOf("factions"), "runs"), 300);
        const std::int64_t finished = 300 - total(reportOf("pairs"), "stalled");
        QCOMPARE(total(reportOf("encounters"), "deaths"), finished - wins);
        QCOMPARE(reportOf("floors").back()["survivalRate"], mean(wins, finished));
    }

    void aTableKeepsTextAsText() {
        const services::Table table{{"cardId", "winRate", "change"}, {{"-a", 0.5, -0.25}}};
        QCOMPARE(toCsv(table), "cardId,winRate,change\r\n'-a,0.5,-0.25\r\n");
        QCOMPARE(toText(table), "cardId  winRate  change\n-a        50.0%   -25.0\n");
    }

    void contentAgainstItselfDiffersByExactlyZero() {
        sim::Progress progress;
        const auto same = services::compare(test::smallTables(), test::smallTables(), {{500, 1}}, progress);
        QCOMPARE_GT(same.all.baseWins, 0);
        QCOMPARE(same.all.gained + same.all.lost, 0);
        QCOMPARE(toJson(same)["verdict"], "no clear change");
        const auto harder =
            test::edited(test::smallTables(), "enemies", "ogre", "/hp", Json::array({132, 138}));
        QCOMPARE(toJson(services::compare(test::smallTables(), harder, {{500, 1}}, progress))["verdict"],
                 "worse");
    }

    /// 20 gained and 10 lost of 98: 0.1 ± 1.96 × √30 ÷ 100.
    void aPairedIntervalHasItsWorkedValue() {
        const sim::Paired paired{98, 40, 20, 10};
        QCOMPARE(std::lround(10'000 * paired.change().low), -74);
        QCOMPARE(std::lround(10'000 * paired.change().high), 2'074);
        QVERIFY(!paired.clear());
    }

    void powerRanksATripledCardFirstAndAnIdleOneLow() {
        content::Tables tables =
            test::edited(test::smallTables(), "cards", "sap", "/effects/0/params/baseDamage", 21);
        tables.put(
            "cards", "idle",
            R"({"id": "idle", "name": "Idle", "type": "skill", "cost": 1, "rarity": "common", "effects": []})"_json);
        sim::Progress progress;
        const Json ranking =
            toJson(services::powerRanking(tables, {{20'000, 1}}, spire::Ware::Card,
                                          {"idle", "SAP", "sap", "sweep", "volley", "wall"}, progress));
        QCOMPARE(ranking.size(), 5U);
        QCOMPARE(ranking.front()["cardId"], "sap");
        QCOMPARE(ranking.front()["verdict"], "better");
        QVERIFY(ranking[3]["cardId"] == "idle" || ranking[4]["cardId"] == "idle");
        VERIFY_REFUSED(services::powerRanking(tables, {{1, 1}}, spire::Ware::Relic, {"sap"}, progress),
                       "no relic", "sap");
    }

    void theTunerUndoesDoubledHp() {
        sim::Progress progress;
        const double old =
            services::simulate(test::smallTables(), {{3'000, 1}}, progress).all.winRate().value;
        const auto tuning =
            tuned(test::edited(test::smallTables(), "enemies", "ogre", "/hp", Json::array({132, 138})),
                  "enemies/ogre/hp=20..300", old);
        QVERIFY(tuning.withinReach);
        QCOMPARE_LT(tuning.before, old - 0.1);
        QCOMPARE_LT(std::abs(tuning.confirmed - old), 0.03);
        QCOMPARE_LT(std::abs(tuning.patch.at(0).after["hp"][0].get<int>() - 66), 10);
    }

    void theTunerMovesARangeAsOneAndKnowsItsLimits() {
        const auto tuning = tuned(test::smallTables(), "enemies/ogre/hp=60..70", 500, "elite1");
        QVERIFY(!tuning.withinReach);
        QCOMPARE(tuning.patch.at(0).after["hp"], Json::array({70, 76}));
        VERIFY_REFUSED(tuned(test::smallTables(), "enemies/ogre/name=1..2", 0.5), "enemies/ogre/name",
                       "no number");
        VERIFY_REFUSED(tuned(test::smallTables(), "enemies/troll/hp=1..2", 0.5), "troll");
        VERIFY_REFUSED(services::parseTunedField("enemies/ogre/hp=9..1"), "lower number first");
    }

    void aTargetBetweenTwoStepsIsNotMet() {
        const auto tuning = tuned(test::smallTables(), "combat_params/ENERGYPERTURN/value=1..2", 0.05);
        QVERIFY(tuning.withinReach);
        QVERIFY(!tuning.met);
    }

    void aFieldThatMovesNothingIsNotTuned() {
        VERIFY_REFUSED(tuned(test::smallTables(), "economy_params/floorScore/value=1..9", 0.5),
                       "no field changes");
        QCOMPARE(services::parseTunedField("enemies/ogre/intentPattern[1].effects[0].params.baseDamage=1..9")
                     .path.to_string(),
                 "/intentPattern/1/effects/0/params/baseDamage");
    }

    void aTwoCardLoopIsFoundAndItsScenarioShowsIt() {
        content::Tables tables = test::smallTables();
        tables.put("cards", "tick",
                   R"({"id": "tick", "name": "Tick", "type": "skill", "cost": 1, "rarity": "common",
            "effects": [{"effectId": "DRAW_CARDS", "params": {"count": 3}}]})"_json);
        tables.put("cards", "tock",
                   R"({"id": "tock", "name": "Tock", "type": "skill", "cost": 0, "rarity": "common",
            "effects": [{"effectId": "GAIN_ENERGY", "params": {"amount": 2}}]})"_json);
        sim::Progress progress;
        const std::vector<sim::Loop> loops = sim::findLoops(tables, {}, progress);
        const auto loop = std::ranges::find(loops, std::vector<std::string>{"tick", "tock"}, &sim::Loop::ids);
        QVERIFY(loop != loops.end());
        const spire::Scenario scenario = spire::readScenario(loop->scenario.dump(), "loop.json", tables);
        QCOMPARE_GE(std::ssize(scenario.steps), sim::kEndlessPlays);
        QVERIFY(spire::runScenario(scenario).differences.empty());
    }
};

QTEST_APPLESS_MAIN(ExperimentsTest)
#include "experiments_test.moc"
