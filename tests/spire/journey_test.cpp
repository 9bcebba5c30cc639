// What shapes a run beyond its rooms: interruptions, events, relics, tonics, quests, tiers, the campaign and
// the score.
#include "spire/compile/compile.hpp"
#include "spire/run/journey.hpp"
#include "spire/run/score.hpp"
#include "spire/text/story.hpp"
#include "support/fixtures.hpp"

using namespace es;
using namespace es::spire;
using namespace es::test;
using Kind = Command::Kind;

namespace {

/// Moves to the next node, made to be of this type.
void enter(Run& run, NodeType type) {
    const int node = run.map.exits(run.node)[0];
    run.map.nodes[node].type = type;
    send(run, Kind::Travel, node);
}

Run afterEvent(const char* id) {
    Run run = knightsRun();
    enter(run, NodeType::Event);
    run.event = findRow(fullGame().events, id);
    send(run, Kind::Decide);
    return run;
}

void give(Run& run, const char* relic) {
    Journey(run, nullptr).gainRelic(findRow(run.content->relics, relic).value());
}

int copiesOf(const Run& run, const char* card) {
    return static_cast<int>(
        std::ranges::count(run.deck, findRow(run.content->cards, card).value(), &Card::def));
}

/// Wins every fight and takes nothing, until `done`.
void walk(Run& run, const std::function<bool()>& done) {
    while (!done()) {
        if (run.room == Room::Fight) {
            winAtOnce(run);
        } else if (run.room == Room::Map) {
            send(run, Kind::Travel, run.map.exits(run.node)[0]);
        } else if (send(run, Kind::Leave) != Refusal::None) {
            run.eventChoice = run.eventOutcome = 0;
        }
    }
}

} // namespace

class JourneyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anInterruptionComesBeforeTheNodeAndCostsNoFloor() {
        for (const auto& [key, room] :
             {std::pair{"/ambushPercent", Room::Fight}, {"/transitEventPercent", Room::Event}}) {
            const auto content = compile(edited(fullTables(), "map_params", "realm1", key, 100));
            Run run = knightsRun({}, *content);
            enter(run, NodeType::Anchor);
            QCOMPARE(run.room, Room::Anchor);
            send(run, Kind::Leave);
            enter(run, NodeType::Rest);
            QCOMPARE(run.room, room);
            QCOMPARE(run.scene()->id, room == Room::Fight ? "easy1" : "road");
            walk(run, [&] { return !run.inTransit; });
            QCOMPARE(run.room, Room::Rest);
            QCOMPARE(run.floor, 2);
        }
    }

    void anEventIsMetOnlyByThoseItIsFor() {
        Run run = knightsRun();
        enter(run, NodeType::Event);
        QCOMPARE(run.scene()->id, "well");
        start(run, fullGame(), {0, 0}, nullptr);
        QCOMPARE(run.faction().label.id, "guild");
        send(run, Kind::Leave);
        enter(run, NodeType::Event);
        QCOMPARE(run.scene()->id, "guildhall");
    }

    void anEventLeadsIntoAFightWithItsOwnPrize() {
        Run run = afterEvent("challenge");
        send(run, Kind::Leave);
        QCOMPARE(run.scene()->id, "duel");
        QCOMPARE(run.fight.stacksOf(kPlayer, findRow(fullGame().statuses(), "STRENGTH").value()), 2);
        winAtOnce(run);
        QCOMPARE(run.gold, 99 + 15 + 7);
        QVERIFY(run.nextFightStatuses.empty());
    }

    void anEventTransformsCopiesAndOffers() {
        Run run = afterEvent("studio");
        const int jabs = copiesOf(run, "jab");
        QVERIFY(std::ranges::all_of(run.map.nodes, &Node::revealed));
        QCOMPARE(send(run, Kind::TransformCard, 0), Refusal::None);
        QCOMPARE(send(run, Kind::TransformCard, 0), Refusal::NotNow);
        QCOMPARE(copiesOf(run, "jab"), jabs - 1);
        run.deck[0].splices = bit(Splice::Damage);
        QCOMPARE(send(run, Kind::CopyCard, 0), Refusal::None);
        QVERIFY(run.deck[11] == run.deck[0]);
        QCOMPARE(run.offers.size(), 2);
        QCOMPARE(send(run, Kind::Take, 1), Refusal::None);
        QCOMPARE(send(run, Kind::Take, 0), Refusal::NoSuchOption);
        QCOMPARE(run.deck.size(), 13);
        QCOMPARE(run.gold, 99);
    }

    void chanceRemovesAndSplicesOnlyCardsOfItsKind() {
        const Run before = knightsRun();
        const Run run = afterEvent("gale");
        QCOMPARE(run.deck.size(), before.deck.size() - 1);
        QCOMPARE(copiesOf(run, "jab"), copiesOf(before, "jab"));
        QCOMPARE(std::ranges::count(run.deck, bit(Splice::Damage), &Card::splices), 2);
        QCOMPARE(run.kit.tonics.size(), 2);
        QCOMPARE(run.kit.charge, 5);
    }

    void tonicsAndChargeLastFromFightToFight() {
        Run run = knightsRun();
        for (const char* id : {"fire", "balm", "ice", "ice"}) {
            Journey(run, nullptr).gainTonic(findRow(fullGame().tonics, id).value());
        }
        QCOMPARE(run.kit.tonics.size(), 3);
        run.hp = 20;
        QCOMPARE(send(run, Kind::UseTonic, 0), Refusal::OnlyInFights);
        QCOMPARE(send(run, Kind::UseTonic, 1), Refusal::None);
        QCOMPARE(run.hp, 29);
        enter(run, NodeType::Combat);
        send(run, Kind::UseTonic, 1);
        send(run, Kind::UseAbility, ordinal(AbilityKind::Innate));
        send(run, Kind::Choose);
        QCOMPARE(run.fight.player().block, 10);
        winAtOnce(run);
        QCOMPARE(run.kit.charge, 2);
        QCOMPARE(run.kit.tonics.size(), run.tonicFound ? 2 : 1);
        QCOMPARE(send(run, Kind::DropTonic, 0), Refusal::None);
        QCOMPARE(run.kit.tonics.size(), run.tonicFound ? 1 : 0);
    }

    void withAFullBeltATonicWaitsBesideTheCards() {
        const auto content = compile(edited(fullTables(), "economy_params", "tonicPercent", "/value", 100));
        Run run = knightsRun({}, *content);
        while (run.kit.tonics.size() < 3) {
            run.kit.tonics.push(0);
        }
        enter(run, NodeType::Combat);
        winAtOnce(run);
        QCOMPARE(send(run, Kind::Take, 3), Refusal::NoRoom);
        send(run, Kind::DropTonic);
        QCOMPARE(send(run, Kind::Take, 3), Refusal::None);
        QCOMPARE(send(run, Kind::Take, 0), Refusal::None);
    }

    void relicsChangePricesHealingAndRewards() {
        Run run = knightsRun();
        give(run, "coupon");
        QCOMPARE(run.restHealing(), 28);
        enter(run, NodeType::Combat);
        winAtOnce(run);
        QCOMPARE(run.goldFound, 30);
        QCOMPARE(run.offers.size(), 4);
        send(run, Kind::Leave);
        enter(run, NodeType::Shop);
        QCOMPARE(run.priceOf(Favour::Remove), 60);
        QCOMPARE(run.priceOf(run.offers[0]), run.offers[0].price * 4 / 5);
    }

    void relicsAnswerEventsBetweenFightsButNotEachOther() {
        Run run = knightsRun();
        give(run, "ledger");
        Journey(run, nullptr).gainCard({findRow(fullGame().cards, "scar").value()});
        QCOMPARE(copiesOf(run, "scar"), 2);
        enter(run, NodeType::Combat);
        winAtOnce(run);
        send(run, Kind::Leave);
        QCOMPARE(run.maxHp, 72);
        enter(run, NodeType::Rest);
        send(run, Kind::Rest);
        QCOMPARE(run.gold, 99 + 15 + 11);
        enter(run, NodeType::Shop);
        run.hp = 10;
        send(run, Kind::RemoveCard);
        QCOMPARE(run.hp, 13);
    }

    void aQuestIsOfferedCountedAndPaidOnce() {
        Run run;
        start(run, fullGame(), {1, 0}, nullptr);
        QCOMPARE(run.room, Room::Story);
        QCOMPARE(run.offers.size(), 1);
        QVERIFY(run.offers[0].goal >= 2 && run.offers[0].goal <= 4);
        run.offers[0].goal = 2;
        send(run, Kind::Take);
        for (const int gold : {99 + 15, 99 + 30 + 100, 99 + 45 + 100}) {
            enter(run, NodeType::Combat);
            run.fight.kills = 1 - run.fight.enemyCount;
            winAtOnce(run);
            QCOMPARE(run.gold, gold);
            send(run, Kind::Leave);
        }
        QCOMPARE(run.questsDone, 1);
        enter(run, NodeType::Anchor);
        QVERIFY(run.offers.empty());
    }

    void aQuestFailsByItsRuleOrItsDeadline() {
        Run rested = afterEvent("gale");
        send(rested, Kind::Leave);
        Run late = rested;
        enter(rested, NodeType::Rest);
        QCOMPARE(rested.quests.size(), 1);
        send(rested, Kind::Rest);
        QCOMPARE(rested.quests.size(), 0);
        for (const int open : {1, 1, 0}) {
            enter(late, NodeType::Shop);
            QCOMPARE(late.quests.size(), open);
            send(late, Kind::Leave);
        }
    }

    void tiersAddUp() {
        const Index strength = findRow(fullGame().statuses(), "STRENGTH").value();
        int base = 0;
        for (const auto& [tier, percent, stacks] : {std::tuple{0, 100, 0}, {1, 150, 1}, {2, 200, 3}}) {
            Run run = knightsRun({.difficulty = tier});
            enter(run, NodeType::Combat);
            base = tier == 0 ? run.fight.fighters[enemySeat(0)].hp : base;
            QCOMPARE(run.fight.fighters[enemySeat(0)].hp, base * percent / 100);
            QCOMPARE(run.fight.stacksOf(enemySeat(0), strength), stacks);
            QCOMPARE(copiesOf(run, "scar"), tier / 2);
        }
    }

    void aCampaignIsToldEndsWithItsOwnBossAndIsScored() {
        Run run = knightsRun({.difficulty = 2});
        start(run, fullGame(), run.setup, nullptr);
        QCOMPARE(roomText(run, "{BossName}"), "{BossName} of the Order sets out.");
        walk(run, [&] { return run.atBoss() && run.room == Room::Treasure; });
        QCOMPARE(fullGame().relics[run.offers[0].id].label.id, "crown");
        send(run, Kind::Take);
        QCOMPARE(roomText(run, ""), "Halfway.");
        walk(run, [&] { return run.outcome != Outcome::Open; });
        QCOMPARE(run.scene()->id, "nemesis");
        QCOMPARE(roomText(run, ""), "Nemesis is no more.");
        run.floor = 30;
        run.elitesWon = 2;
        run.flawlessWins = 4;
        run.questsDone = 1;
        // 30 × 5 + 2 × 20 + 3 × 50 + 4 × 10 + 25 + 250 = 655, and 20% for the tier.
        QCOMPARE(score(run), 786);
    }
};

QTEST_APPLESS_MAIN(JourneyTest)
#include "journey_test.moc"
