
#include "services/files.hpp"
#include "services/modes.hpp"
#include "spire/combat/forecast.hpp"
#include "spire/save/save.hpp"
#include "spire/scenario/runner.hpp"
#include "support/fixtures.hpp"

#include <QDir>

using namespace es;
using namespace es::spire;

namespace {

Scenario scenarioOf(const Json& json) {
    return readScenario(json.dump(), "fight.json", test::smallTables());
}

} // namespace

class ScenarioTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void holds_data() {
        QTest::addColumn<QString>("file");
        for (const QFileInfo& file : QDir("tests/scenarios").entryInfoList({"*.json"})) {
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
        }
    }

    /// Over the shipped content, and again with a save and a load after each step.
    void holds() {
        QFETCH(QString, file);
        const Scenario scenario = readScenario(services::readFile(file.toStdString()), file.toStdString(),
                                               services::shippedContent());
        QVERIFY(!scenario.expect.empty());
        const ScenarioResult straight = runScenario(scenario);
        QCOMPARE(Json(straight.differences), Json::array());
        const ScenarioResult reloaded = runScenario(scenario, [&](Fight& fight) {
            fight = loadFight(*scenario.content, scenario.setup(scenario.seed), saveFight(fight));
        });
        QCOMPARE(reloaded.state, straight.state);
    }

    void reportsEachDifference() {
        const ScenarioResult result = runScenario(scenarioOf(
            R"({"player": {"hp": 9}, "enemies": ["crab"], "expect": {"/player/hp": 8, "/enemies/3/hp": 1, "/turn": 1}})"_json));
        QCOMPARE(Json(result.differences),
                 Json({"/enemies/3/hp: expected 1, found nothing there", "/player/hp: expected 8, found 9"}));
    }

    void refusesBadFiles() {
        const auto with = [](const char* pointer, const Json& value) {
            Json json = R"({"player": {"hp": 9}, "enemies": ["rat"]})"_json;
            json[Json::json_pointer(pointer)] = value;
            return scenarioOf(json);
        };
        VERIFY_REFUSED(with("/enemies/0", "cat"), "fight.json", "enemies[0]", "\"cat\"");
        VERIFY_REFUSED(with("/player/statuses/GLEE", 1), "player.statuses.GLEE");
        VERIFY_REFUSED(with("/player/statuses/WEAK", 10'000), "player.statuses.WEAK", "9999");
        VERIFY_REFUSED(with("/player/maxHp", 3), "player.hp", "above maxHp");
        VERIFY_REFUSED(with("/player", 3), "player", "an object");
        VERIFY_REFUSED(with("/steps/0", Json::object()), "steps[0]", "exactly one");
        VERIFY_REFUSED(with("/stepz", 1), "stepz", "unknown key");
        VERIFY_REFUSED(with("/seed", "-1"), "seed");
        VERIFY_REFUSED(with("/expect/turn", 1), "expect.turn", "JSON Pointer");
        VERIFY_REFUSED(with("/content/cards/0", {{"id", "jab"}}), "fight.json",
                       "table cards, row jab, field name");
        VERIFY_REFUSED(with("/content/carts/0", {{"id", "jab"}}), "table carts", "unknown table");
    }

    void holdsSixEnemiesAnd250Cards() {
        Json json =
            R"({"player": {"hp": 9999}, "steps": [], "content": {"cards": [{"id": "flood", "name": "Flood", "type": "skill",
            "cost": 0, "keywords": ["innate"], "effects": [{"effectId": "ADD_CARD", "params": {"cardId": "jab", "count": 99}}]}]}})"_json;
        json["enemies"] = Json::array_t(6, "rat");
        json["player"]["deck"] = Json::array_t(249, "jab");
        json["player"]["deck"].push_back("flood");
        json["steps"] = Json::array_t(60, {{"endTurn", true}});
        json["steps"][0] = {{"play", "flood"}};
        const Json state = runScenario(scenarioOf(json), [](const Fight& fight) {
                               QCOMPARE(brokenInvariant(fight), "");
                           }).state;
        QCOMPARE(state["turn"], 60);
        QCOMPARE(state["hand"].size() + state["draw"].size() + state["discard"].size(),
                 std::size_t{kMaxCards});
    }

    /// The enemy gains 3 Strength as its turn starts, and the hero 4 Block as theirs ends.
    void theForecastSeesWhatComesBeforeTheBlow() {
        Json json = Json::parse(services::readFile("tests/fights/ramping.json"));
        json["player"]["statuses"] = {{"plating", 4}};
        const Scenario scenario = scenarioOf(json);
        Fight fight;
        start(fight, *scenario.content, scenario.setup(1), nullptr);
        apply(fight, Command::of(Command::Kind::EndTurn), nullptr);
        const Forecast ahead = forecast(fight);
        QCOMPARE(ahead.intents[enemySeat(0)].damage, 6);
        QCOMPARE(ahead.hpLost, 2);
        apply(fight, Command::of(Command::Kind::EndTurn), nullptr);
        QCOMPARE(fight.hpLost, 2);
    }
};

QTEST_APPLESS_MAIN(ScenarioTest)
#include "scenario_test.moc"
