#include "spire/bots/policy.hpp"
#include "spire/compile/compile.hpp"
#include "spire/save/save.hpp"
#include "support/fixtures.hpp"

#include <set>

using namespace es;
using namespace es::spire;
using namespace es::test;
using Kind = Command::Kind;

namespace {

/// A run that has won the fight at such a node, with no relic that adds gold.
Run wonAt(NodeType type) {
    Run run = runAt(type);
    run.relics.clear();
    run.fight.fighters[kPlayer].hp = run.fight.fighters[kPlayer].maxHp = 999;
    run.fight.fixtures.clear();
    finishFight(run);
    return run;
}

Run reloaded(const Run& run) {
    return loadRun(*run.content, saveRun(run));
}

} // namespace

class RoomsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFightPaysGoldAndOneOfThreeCards() {
        Run run = wonAt(NodeType::Combat);
        QCOMPARE(run.room, Room::Reward);
        QCOMPARE(run.gold, 99 + 15);
        QVERIFY(!run.relicFound);
        QCOMPARE(run.offers.size(), 3);
        QVERIFY(run.offers[0].id != run.offers[1].id && run.offers[1].id != run.offers[2].id &&
                run.offers[0].id != run.offers[2].id);
        const Index wanted = run.offers[1].id;
        QCOMPARE(send(run, Kind::Take, 1), Refusal::None);
        QCOMPARE(run.deck.size(), 11);
        QCOMPARE(run.deck[10].def, wanted);
        QCOMPARE(send(run, Kind::Take, 0), Refusal::NoSuchOption);
    }

    void anElitePaysMoreAndARelic() {
        const Run run = wonAt(NodeType::Elite);
        QCOMPARE(run.goldFound, 30);
        QVERIFY(run.relics.contains(run.relicFound.value()));
    }

    void aBossOffersRaresAndOpensTheNextRealm() {
        Run run = wonAt(NodeType::Boss);
        QCOMPARE(run.goldFound, 75);
        QVERIFY(std::ranges::all_of(run.offers, [](const Offer& offer) {
            return smallGame().cards[offer.id].rarity == Rarity::Rare;
        }));
        run.hp = 10;
        run.maxHp = 100;
        QCOMPARE(send(run, Kind::Leave), Refusal::None);
        QCOMPARE(run.realm, 1);
        QCOMPARE(run.hp, 85);
        QCOMPARE(send(run, Kind::Travel, 1), Refusal::NoPath);
        QCOMPARE(send(run, Kind::Travel, 0), Refusal::None);
    }

    void dyingEndsTheRun() {
        Run run = runAt(NodeType::Combat);
        while (run.room == Room::Fight) {
            send(run, Kind::EndTurn);
        }
        QCOMPARE(run.outcome, Outcome::Defeat);
        QCOMPARE(run.hpLost, 70);
        QCOMPARE(run.scene()->id, "easy1");
        QCOMPARE(send(run, Kind::Abandon), Refusal::NotNow);
    }

    void aRestHealsOrSplicesOnce() {
        Run run = runAt(NodeType::Rest);
        run.hp = 10;
        run.maxHp = 70;
        Run spliced = run;
        QCOMPARE(send(run, Kind::Rest), Refusal::None);
        QCOMPARE(run.hp, 31);
        QCOMPARE(send(run, Kind::Rest), Refusal::NotNow);
        QCOMPARE(send(run, Kind::SpliceCard, 0, ordinal(Splice::Damage)), Refusal::NotNow);

        QCOMPARE(send(spliced, Kind::SpliceCard, 0, ordinal(Splice::Block)), Refusal::NoEffect);
        QCOMPARE(send(spliced, Kind::SpliceCard, 0, ordinal(Splice::Damage)), Refusal::None);
        QVERIFY(spliced.deck[0].has(Splice::Damage) && !spliced.deck[1].has(Splice::Damage));
        QCOMPARE(send(spliced, Kind::Rest), Refusal::NotNow);
    }

    void splicesChangeOnlyTheirCopy() {
        const Content& content = smallGame();
        const auto card = [&](const char* id, std::uint32_t splices) {
            return Card{findRow(content.cards, id).value(), static_cast<std::uint8_t>(splices)};
        };
        const std::array deck{card("jab", bit(Splice::Damage) | bit(Splice::Exhaust)), card("jab", 0),
                              card("brace", bit(Splice::Block)), card("brace", bit(Splice::Retain))};
        const std::array enemies{findRow(content.enemies, "drake").value()};
        Fight fight;
        start(fight, content, {.hp = 50, .maxHp = 50, .deck = deck, .enemies = enemies, .shuffle = false},
              nullptr);
        for (int i = 0; i < 3; ++i) {
            apply(fight, Command::of(Kind::PlayCard), nullptr);
        }
        QCOMPARE(fight.fighters[enemySeat(0)].hp, 120 - 9 - 6);
        QCOMPARE(fight.player().block, 8);
        QCOMPARE(fight.piles.size(Pile::Exhaust), 1);
        apply(fight, Command::of(Kind::EndTurn), nullptr);
        QVERIFY(fight.piles.hand[0] == deck[3]);
    }

    void oneOfTwoEqualCardsKeepsItsSpliceThroughAReload() {
        Run run = runAt(NodeType::Rest);
        const Card jab{findRow(smallGame().cards, "jab").value()};
        run.deck.clear();
        run.deck.push(jab);
        run.deck.push(jab);
        QCOMPARE(send(run, Kind::SpliceCard, 1, ordinal(Splice::Damage)), Refusal::None);
        run = reloaded(run);
        QVERIFY(run.deck[0] == jab);
        QCOMPARE(smallGame().bonusOf(run.deck[1], Splice::Damage), 3);
    }

    void reloadingGivesNoSecondRestAndNoNewStock() {
        Run rest = runAt(NodeType::Rest);
        send(rest, Kind::Rest);
        rest = reloaded(rest);
        QCOMPARE(send(rest, Kind::Rest), Refusal::NotNow);
        QCOMPARE(send(rest, Kind::Travel, rest.node), Refusal::NoPath);

        Run shop = runAt(NodeType::Shop);
        shop.gold = 999;
        send(shop, Kind::Take, 0);
        send(shop, Kind::RemoveCard, 0);
        Run again = reloaded(shop);
        QVERIFY(std::ranges::equal(again.offers, shop.offers, {}, &Offer::id, &Offer::id));
        QCOMPARE(send(again, Kind::Take, 0), Refusal::NoSuchOption);
        QCOMPARE(send(again, Kind::RemoveCard, 0), Refusal::NotNow);
    }

    /// No gold, no cards, nothing in any pool: every room, and every shipped event, still has a way on.
    void noRoomTrapsAHeroWhoHasNothing() {
        Content bare = shippedGame();
        for (Pairing& pairing : bare.pairings) {
            pairing.cardPools = {};
            pairing.relicPools = {};
        }
        bare.tonicPools = {};
        const auto policy = makePolicy(PolicyKind::Random, bare);
        std::set<Room> rooms;
        Run run;
        Mind mind;
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            for (start(run, bare, {seed, static_cast<int>(seed % 25)}, nullptr);
                 run.outcome == Outcome::Open;) {
                run.gold = 0;
                run.deck.clear();
                rooms.insert(run.room);
                if (run.room == Room::Fight) {
                    winAtOnce(run);
                    continue;
                }
                const bool mustDecide =
                    run.room == Room::Map || (run.room == Room::Event && run.eventChoice < 0);
                QCOMPARE(
                    apply(run, mustDecide ? policy->choose(run, mind) : Command::of(Kind::Leave), nullptr),
                    Refusal::None);
            }
        }
        QCOMPARE(std::ssize(rooms), kCount<Room> - 1);
    }

    void aShopBuysFoundCardsByRarity() {
        Run run = runAt(NodeType::Shop);
        run.gold = 0;
        run.deck.truncate(1);
        QCOMPARE(send(run, Kind::SellCard, 0), Refusal::NoEffect);
        int expected = 0;
        for (const auto& [rarity, price] : {std::pair{0, 15}, {1, 30}, {2, 60}}) {
            run.deck.push({run.pairing().cardPools[rarity].front()});
            QCOMPARE(send(run, Kind::SellCard, 1), Refusal::None);
            expected += price;
            QCOMPARE(run.gold, expected);
            QCOMPARE(run.deck.size(), 1);
        }
    }

    void aShopChargesAndSellsEachThingOnce() {
        Run run = runAt(NodeType::Shop);
        const int price = run.offers[0].price;
        run.gold = price - 1;
        QCOMPARE(send(run, Kind::Take, 0), Refusal::NoGold);
        run.gold = price + 75 + 100;
        QCOMPARE(send(run, Kind::Take, 0), Refusal::None);
        QCOMPARE(send(run, Kind::Take, 0), Refusal::NoSuchOption);
        QCOMPARE(send(run, Kind::RemoveCard, 0), Refusal::None);
        QCOMPARE(send(run, Kind::RemoveCard, 0), Refusal::NotNow);
        QCOMPARE(run.gold, 100);
        run.deck[0] = {findRow(smallGame().cards, "jab").value(), 0};
        QCOMPARE(send(run, Kind::SpliceCard, 0, ordinal(Splice::Damage)), Refusal::None);
        QCOMPARE(run.gold, 0);
        QCOMPARE(send(run, Kind::Leave), Refusal::None);
    }

    void aTreasureGivesGoldAndOneRelic() {
        Run run = runAt(NodeType::Treasure);
        const Index relic = run.offers[0].id;
        QCOMPARE(run.goldFound, 25);
        QVERIFY(run.offers[0].ware == Ware::Relic && !run.relics.contains(relic));
        QCOMPARE(send(run, Kind::Take, 0), Refusal::None);
        QVERIFY(run.relics.contains(relic));
        QCOMPARE(run.room, Room::Map);
    }

    void anEventChecksItsRequirementAndGrantsItsFavours() {
        Run run = runAt(NodeType::Event);
        run.gold = 49;
        QCOMPARE(send(run, Kind::Leave), Refusal::NotNow);
        QCOMPARE(send(run, Kind::Decide, 0), Refusal::Unmet);
        run.gold = 50;
        QCOMPARE(send(run, Kind::Decide, 0), Refusal::None);
        QCOMPARE(run.gold, 0);
        QCOMPARE(send(run, Kind::Decide, 1), Refusal::NotNow);
        QCOMPARE(send(run, Kind::RemoveCard, 0), Refusal::None);
        QCOMPARE(send(run, Kind::RemoveCard, 0), Refusal::NotNow);
        QCOMPARE(send(run, Kind::Leave), Refusal::None);
    }

    void anEventCanKill() {
        const auto content = compile(edited(
            smallTables(), "random_events", "well", "/choices/1/outcomes",
            R"([{"text": "", "effects": [{"effectId": "LOSE_HP", "params": {"amount": {"of": "self.hp"}}},
                                                                         {"effectId": "HEAL", "params": {"amount": 5}}]}])"_json));
        Run run = runAt(NodeType::Event, *content);
        send(run, Kind::Decide, 1);
        QCOMPARE(run.outcome, Outcome::Defeat);
        QCOMPARE(run.scene()->id, "well");
    }
};

QTEST_APPLESS_MAIN(RoomsTest)
#include "rooms_test.moc"
