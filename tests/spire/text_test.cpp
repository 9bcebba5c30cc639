#include "services/modes.hpp"
#include "spire/compile/compile.hpp"
#include "spire/text/row_text.hpp"
#include "spire/text/rules_text.hpp"
#include "support/fixtures.hpp"

using namespace es;
using namespace es::spire;
using namespace es::test;

class TextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void followsTheEffects_data() {
        for (const char* column : {"table", "id", "text"}) {
            QTest::addColumn<QString>(column);
        }
        const auto row = [](const char* table, const char* id, const char* text) {
            QTest::newRow(id) << table << id << text;
        };
        row("cards", "sap", "Deal 7 damage. Apply 2 Weak.");
        row("cards", "volley", "Deal 3 damage to a random enemy 4 times.");
        row("cards", "ram", "Deal 4 damage, plus 1 per Block.");
        row("cards", "burn", "Lose 1 HP for 8 Echo Burn. Deal 6 damage twice. Overload.");
        row("cards", "plate", "At the end of your turn, gain 4 Block.");
        row("cards", "recall", "Take back a card from your discard pile. Gain 4 Block.");
        row("cards", "ash", "Unplayable. If held as your turn ends, take 1 damage. Ethereal.");
        row("statuses", "WEAK", "Attacks deal 25% less damage. Loses a stack each round.");
        row("statuses", "thorns", "When attacked, deal 1 damage to the attacker per stack.");
        row("relics", "drum", "After you play an Attack, gain 1 Block.");
        row("relics", "apple", "When taken, gain 8 maximum HP.");
        row("cards", "build", "Deploy a Turret. Mutate a random card in your hand.");
        row("constructs", "turret",
            "6 HP. As your turn ends, deal 2 damage to a random enemy. After you play every 3rd card, you "
            "gain 1 Block.");
        row("encounters", "vigil",
            "Keep Lamp standing for 2 turns; your Block shields it. If it stands, gain Medal. If it falls, "
            "add Scar to your deck.");
        row("quest_templates", "haste", "Win 9. You have 2 floors. Reward: gain 1 gold.");
        row("relics", "ledger",
            "When you rest, gain 11 gold. When a Curse joins your deck, add Scar to your deck. When you take "
            "no card after a fight, gain 2 maximum HP. When you pay in a shop, heal 1 HP per 25 gold paid.");
        row("enemies", "drake",
            "Claw: Deal 5 damage twice.\nSmoke: Shuffle 2 copies of Ash into your draw pile. Gain 1 "
            "Strength.\nFlame: Deal 14 damage.");
        row("random_events", "well",
            "Pay: Only if you have 50 or more gold. Lose 50 gold. Remove a card from your deck. Splice a "
            "card.\n"
            "Dive: 67%: Gain a random relic. Gain a random rare card. 33%: Lose 12 HP. Add Ash to your "
            "deck.");
    }

    void followsTheEffects() {
        QFETCH(QString, table);
        QFETCH(QString, id);
        QFETCH(QString, text);
        QCOMPARE(QString::fromStdString(rowText(fullGame(), table.toStdString(), id.toStdString())), text);
    }

    void aConditionIsRepeatedWhereItIsAskedAgain() {
        const Json spend =
            R"({"effectId": "LOSE_BLOCK", "params": {"amount": 3}, "if": {"of": "self.block", "atLeast": 3}})"_json;
        const Json strike =
            R"({"effectId": "DEAL_DAMAGE", "params": {"baseDamage": 9}, "if": {"of": "self.block", "atLeast": 3}})"_json;
        const auto textOf = [](const Json& effects) {
            return rowText(*compile(edited(smallTables(), "cards", "jab", "/effects", effects)), "cards",
                           "jab");
        };
        QCOMPARE(textOf({strike, spend}), "If you have 3 or more Block, deal 9 damage and lose 3 Block.");
        QCOMPARE(textOf({spend, strike}),
                 "If you have 3 or more Block, lose 3 Block. If you have 3 or more Block, deal 9 damage.");
    }

    void inAFightItShowsWhatTheCardWillDo() {
        const Content& content = smallGame();
        const std::array deck{Card{findRow(content.cards, "jab").value(), bit(Splice::Damage)}};
        const std::array enemies{findRow(content.enemies, "drake").value()};
        const std::array statuses{Stacks{findRow(content.statuses(), "STRENGTH").value(), 2},
                                  Stacks{findRow(content.statuses(), "WEAK").value(), 1}};
        Fight fight;
        start(fight, content, {.deck = deck, .enemies = enemies, .statuses = statuses}, nullptr);
        QCOMPARE(cardText(content, deck[0]), "Deal 9 damage.");
        QCOMPARE(cardText(content, deck[0], &fight), "Deal 8 damage.");
        apply(fight, Command::of(Command::Kind::PlayCard), nullptr);
        QCOMPARE(fight.fighters[enemySeat(0)].hp, 120 - 8);
    }

    void noShippedRowHasABlankLeftInIt() {
        const content::Tables tables = services::shippedContent();
        const auto content = compile(tables);
        for (const char* table :
             {"cards", "statuses", "relics", "enemies", "classes", "factions", "random_events", "tonics",
              "constructs", "quest_templates", "difficulty_tiers"}) {
            for (const auto& [id, row] : tables.rows(table)) {
                const std::string text = rowText(*content, table, id);
                QVERIFY2(!text.empty() && text.find_first_of("{}") == std::string::npos, id.c_str());
            }
        }
    }
};

QTEST_APPLESS_MAIN(TextTest)
#include "text_test.moc"
