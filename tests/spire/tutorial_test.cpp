#include "spire/bots/policy.hpp"
#include "spire/compile/compile.hpp"
#include "spire/text/story.hpp"
#include "support/fixtures.hpp"

using namespace es;
using namespace es::spire;
using namespace es::test;
using Kind = Command::Kind;

namespace {

std::string told(const Run& run) {
    std::string text;
    for (const Beat& beat : beatsOnShow(run, "Ada")) {
        text += beat.text + beat.hint;
    }
    return text;
}

enum class Effort : std::uint8_t { Full, NoneInTheRift, NoneAtTheBoss };

struct Ending {
    Run run;
    WardFate ward = WardFate::None;
    std::vector<std::string> prizes; ///< The cards and relics that the rift left.
    std::string words;
};

Ending playTutorial(int pairing, Effort effort) {
    const Content& content = shippedGame();
    const auto policy = makePolicy(PolicyKind::Greedy, content);
    Ending end;
    Run& run = end.run;
    Mind mind;
    for (start(run, content, {1, pairing, 0, true}, nullptr); run.outcome == Outcome::Open;) {
        const bool rift = run.room == Room::Fight && run.fight.wardTurns > 0;
        const bool idle =
            effort == Effort::NoneInTheRift ? rift : effort == Effort::NoneAtTheBoss && run.atBoss();
        std::vector<Event> events;
        apply(run, idle ? Command::of(Kind::EndTurn) : policy->choose(run, mind), &events);
        end.words += told(run) + (run.room == Room::Fight ? "" : roomText(run, "Ada"));
        end.ward = rift ? run.wardFate : end.ward;
        for (const Event& event : rift ? events : std::vector<Event>()) {
            if (event.kind == Event::Kind::CardGained || event.kind == Event::Kind::RelicGained) {
                end.prizes.push_back((event.kind == Event::Kind::CardGained ? content.cards[event.id].label
                                                                            : content.relics[event.id].label)
                                         .id);
            }
        }
    }
    return end;
}

} // namespace

class TutorialTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// The moth strikes the lamp's 10 HP for 6 a turn, twice.
    void beatsFollowTheFightAndTheWardDecidesThePrize() {
        Run run = knightsRun({.tutorial = true});
        send(run, Kind::Travel);
        QCOMPARE(told(run), "Keep Lamp for 2 turns from Moth.");
        send(run, Kind::EndTurn);
        QCOMPARE(told(run), "Use Rally.");
        QCOMPARE(run.fight.fighters[kWard].hp, 4);
        Run guarded = run;
        guarded.fight.fighters[kPlayer].block = 3;
        send(guarded, Kind::EndTurn);
        QCOMPARE(told(guarded), "Saved.");
        QCOMPARE(fullGame().relics[guarded.relics[guarded.relics.size() - 1]].label.id, "medal");
        QCOMPARE(guarded.deck.size(), 11);
        send(run, Kind::EndTurn);
        QCOMPARE(told(run), "Lost.");
        QCOMPARE(fullGame().cards[run.deck[11].def].label.id, "scar");
        QCOMPARE(run.hp, 70);
    }

    void aScriptThatCannotBePlayedIsRefused() {
        const auto with = [](const char* pointer, const Json& value) {
            compile(edited(fullTables(), "faction_tutorials", "drill", pointer, value));
        };
        VERIFY_REFUSED(with("/opening", "Hello, {Hero}."), "row drill", "opening", "\"Hero\" is no blank",
                       "HeroName");
        VERIFY_REFUSED(with("/steps/1/node", "elite"), "steps[1].node", "must be the boss");
        VERIFY_REFUSED(with("/steps/0/node", "rest"), "steps[0].node", "other rooms take neither");
    }

    void eachShippedOneIsWonAndLost_data() {
        QTest::addColumn<QString>("faction");
        QTest::addColumn<QString>("reward");
        QTest::addColumn<QString>("scar");
        QTest::newRow("axiom") << "axiom" << "true_bearing" << "scar_doubt";
        QTest::newRow("censors") << "censors" << "let_it_stand" << "scar_missing_name";
        QTest::newRow("salvari") << "salvari" << "aunts_spare_tin" << "scar_rusty_cut";
        QTest::newRow("syndicate") << "syndicate" << "partners_regard" << "scar_docked_pay";
        QTest::newRow("valerii") << "valerii" << "odas_whistle" << "scar_flinch";
    }

    void eachShippedOneIsWonAndLost() {
        QFETCH(QString, faction);
        QFETCH(QString, reward);
        QFETCH(QString, scar);
        const Content& content = shippedGame();
        for (std::size_t heroClass = 0; heroClass < content.classes.size(); ++heroClass) {
            const int pairing =
                content.findPairing(heroClass, findRow(content.factions, faction.toStdString()).value())
                    .value();
            const Ending won = playTutorial(pairing, Effort::Full);
            QCOMPARE(won.run.outcome, Outcome::Victory);
            QCOMPARE(won.ward, WardFate::Saved);
            QCOMPARE(Json(won.prizes), Json({reward.toStdString()}));
            QCOMPARE(won.words.find_first_of("{}"), std::string::npos);
            const Ending scarred = playTutorial(pairing, Effort::NoneInTheRift);
            QCOMPARE(scarred.ward, WardFate::Lost);
            QCOMPARE(Json(scarred.prizes), Json({scar.toStdString()}));
            const Ending lost = playTutorial(pairing, Effort::NoneAtTheBoss);
            QCOMPARE(lost.run.outcome, Outcome::Defeat);
            QVERIFY(lost.run.atBoss() && roomText(lost.run, "Ada") != roomText(won.run, "Ada"));
        }
    }
};

QTEST_APPLESS_MAIN(TutorialTest)
#include "tutorial_test.moc"
