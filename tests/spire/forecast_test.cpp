// The forecast against what ending the turn really costs.
#include "spire/combat/forecast.hpp"

#include "sim/watched.hpp"
#include "spire/scenario/scenario.hpp"
#include "support/fixtures.hpp"

#include <QElapsedTimer>

using namespace es;
using namespace es::spire;

namespace {

constexpr Command kEndTurn = Command::of(Command::Kind::EndTurn);

int realLoss(Fight fight) {
    std::vector<Event> events;
    apply(fight, kEndTurn, &events);
    int lost = 0;
    for (const Event& event : events) {
        lost += event.kind == Event::Kind::Damaged && event.target == kPlayer ? event.amount : 0;
    }
    return lost;
}

Json shown(const Forecast& ahead) {
    Json all{ahead.leastHpLost, ahead.hpLost, ahead.wardHpLost, ahead.incoming};
    for (const Intent& intent : ahead.intents) {
        all.push_back({intent.damage, intent.hits, intent.totalDamage, intent.frozen});
    }
    return all;
}

/// Calls `look(fight)` wherever a bot ends a turn, in `rounds` shipped runs of each pair.
void atEachEndOfTurn(int rounds, const std::function<void(const Fight&)>& look) {
    const Content& content = test::shippedGame();
    const std::array policies{makePolicy(PolicyKind::Heuristic, content),
                              makePolicy(PolicyKind::Greedy, content)};
    const auto pairs = static_cast<int>(content.pairings.size());
    Run run;
    for (int i = 0; i < rounds * pairs && !QTest::currentTestFailed(); ++i) {
        start(run, content, {static_cast<std::uint64_t>(i), i % pairs}, nullptr);
        sim::playWatched(run, *policies[i / pairs % 2], [&](Command command) {
            if (command.kind == Command::Kind::EndTurn) {
                look(run.fight);
            }
        });
    }
}

/// A fight against an enemy that waits, with a relic that has this trigger.
Scenario withTrigger(const Json& trigger, int hp = 50) {
    Json json = R"({"steps": [], "enemies": ["idler"], "shuffle": false,
        "content": {"enemies": [{"id": "idler", "name": "Idler", "hp": 99, "intentPattern": [{"id": "wait", "effects": []}]}]},
        "player": {"relics": ["thorn"]}})"_json;
    json["player"]["hp"] = hp;
    json["player"]["deck"] = Json::array_t(19, "jab");
    json["player"]["deck"].push_back("brace");
    json["content"]["relics"][0] = {{"id", "thorn"}, {"name", "Thorn"}, {"triggers", Json::array({trigger})}};
    json["content"]["relics"][0]["triggers"][0]["effects"] =
        R"([{"effectId": "LOSE_HP", "target": "player", "params": {"amount": 3}}])"_json;
    return readScenario(json.dump(), "fight.json", test::smallTables());
}

std::string lossIn(const Scenario& scenario) {
    Fight fight;
    start(fight, *scenario.content, scenario.setup(1), nullptr);
    return forecast(fight).lossText();
}

} // namespace

class ForecastTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itCountsAllUntilThePlayerCanActAgain() {
        QCOMPARE(lossIn(withTrigger({{"on", "TurnEnding"}})), "3");
        QCOMPARE(lossIn(withTrigger({{"on", "TurnStarted"}})), "3");
        QCOMPARE(lossIn(withTrigger({{"on", "TurnEnding"}}, 2)), "2");
        QCOMPARE(lossIn(withTrigger({{"on", "CardDrawn"}, {"if", {{"cardType", "skill"}}}})), "0 to 3");
    }

    void itHoldsTheRealLossOfEveryBotPlayedTurn() {
        int turns = 0;
        int ranges = 0;
        int wrongFigures = 0;
        int wrongRanges = 0;
        qint64 nanoseconds = 0;
        QElapsedTimer timer;
        atEachEndOfTurn(20, [&](const Fight& fight) {
            timer.start();
            const Forecast ahead = forecast(fight);
            nanoseconds += timer.nsecsElapsed();
            const int lost = realLoss(fight);
            const bool ranged = ahead.leastHpLost < ahead.hpLost;
            ++turns;
            ranges += ranged ? 1 : 0;
            (ranged ? wrongRanges : wrongFigures) += lost < ahead.leastHpLost || lost > ahead.hpLost ? 1 : 0;
        });
        qInfo("%d turns, %d with a range; %d figures and %d ranges missed; %lld us each", turns, ranges,
              wrongFigures, wrongRanges, nanoseconds / turns / 1'000);
        QCOMPARE_GT(ranges, 0);
        // Tries can miss an outcome that is very rare.
        QCOMPARE_LE(wrongFigures + wrongRanges, turns / 5'000);
    }

    void withoutChanceItIsExact() {
        atEachEndOfTurn(2, [](const Fight& fight) {
            const Forecast ahead = forecast(fight);
            const int lost = realLoss(fight);
            if (ahead.leastHpLost == lost && ahead.hpLost == lost) {
                return;
            }
            bool chance = false;
            Fight other = fight;
            for (std::uint64_t dice = 0; dice < 20'000 && !chance; ++dice) {
                other.conceal(Rng(dice).fork("other"));
                chance = realLoss(other) != lost;
            }
            QVERIFY(chance);
        });
    }

    void itShowsNothingHidden() {
        Rng dice(1);
        atEachEndOfTurn(2, [&](const Fight& fight) {
            Fight other = fight;
            other.conceal(Rng(dice.next()));
            QCOMPARE(shown(forecast(other)), shown(forecast(fight)));
        });
    }
};

QTEST_GUILESS_MAIN(ForecastTest)
#include "forecast_test.moc"
