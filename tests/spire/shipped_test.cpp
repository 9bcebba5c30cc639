// The shipped content as a whole.
#include "base/text.hpp"
#include "services/modes.hpp"
#include "sim/sweep.hpp"
#include "spire/compile/compile.hpp"
#include "spire/compile/reach.hpp"
#include "support/fixtures.hpp"

using namespace es;
using namespace es::spire;
using namespace es::test;

namespace {

std::string unreachableIn(const content::Tables& tables) {
    std::vector<std::string> rows;
    for (const content::Problem& problem : unreachable(tables)) {
        rows.push_back(problem.row + problem.field);
    }
    return join(rows, " ");
}

/// What a row does, with every number blanked.
Json shapeOf(Json value) {
    if (!value.is_structured()) {
        return value.is_number() ? Json(0) : value;
    }
    for (Json& item : value) {
        item = shapeOf(item);
    }
    return value;
}

sim::SweepResult swept(const Content& content, std::int64_t runs) {
    sim::Progress progress;
    return sim::sweep(content, {.runs = runs, .seed = 1}, progress);
}

} // namespace

class ShippedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itIsAFullGame() {
        const Content& content = shippedGame();
        QCOMPARE(content.pairings.size(), 25U);
        QCOMPARE(content.difficulties.size(), 20U);
        QVERIFY(content.cards.size() >= 300 && content.relics.size() >= 100 && content.tonics.size() >= 20);
        QVERIFY(content.enemies.size() >= 60 && content.events.size() >= 40 && content.quests.size() >= 15);
        for (Index i = 0; i < 5; ++i) {
            QCOMPARE_GE(std::ranges::count_if(content.cards,
                                              [&](const CardDef& card) {
                                                  return card.classId == i && card.rarity != Rarity::Special;
                                              }),
                        45);
            QCOMPARE_GE(std::ranges::count_if(
                            content.cards,
                            [&](const CardDef& card) { return card.factionId == i && card.offered(); }),
                        8);
            QCOMPARE(content.classes[i].abilities.size(), 2U);
            const FactionDef& faction = content.factions[i];
            QVERIFY(faction.tutorial && faction.campaign.boss && faction.campaign.beats.size() == 3 &&
                    !faction.campaign.ending.empty());
        }
        std::size_t encounters = 0;
        for (const RealmDef& realm : content.realms) {
            QCOMPARE(realm.encounters[ordinal(Tier::Elite)].rows().size(), 3U);
            QCOMPARE(realm.encounters[ordinal(Tier::Boss)].rows().size(),
                     &realm == &content.realms.back() ? 5U : 3U);
            for (const auto& pool : realm.encounters) {
                encounters += pool.rows().size();
            }
        }
        QCOMPARE_GE(encounters, 55U);
    }

    void everyRowHasAPictureAndSomeHaveLore() {
        const content::Tables tables = services::shippedContent();
        for (const char* table : {"cards", "relics", "enemies", "tonics", "constructs", "statuses",
                                  "random_events", "quest_templates"}) {
            const bool told = QStringList{"relics", "enemies", "random_events"}.contains(table);
            for (const auto& [id, row] : tables.rows(table)) {
                QVERIFY2(row.contains("icon") && (!told || row.contains("lore") || row.contains("text")),
                         id.c_str());
            }
        }
    }

    void noTwoCardsDifferOnlyInTheirNumbers() {
        const content::Tables tables = services::shippedContent();
        std::map<std::string, std::string> seen;
        for (auto [id, row] : tables.rows("cards")) {
            const bool basic = row.value("rarity", "") == "starter" && row["effects"].size() == 1;
            for (const char* key : {"id", "name", "icon", "lore", "rarity", "classId", "factionId"}) {
                row.erase(key);
            }
            const auto [other, fresh] = seen.try_emplace(shapeOf(row).dump(), id);
            QVERIFY2(fresh || basic, (id + " and " + other->second).c_str());
        }
    }

    void allOfItCanBeReached() { QCOMPARE(Json(unreachableIn(services::shippedContent())), ""); }

    void whatNothingLeadsToIsReported() {
        const std::string known = unreachableIn(fullTables());
        QCOMPARE(Json(known), "build turret duel haste challenge gale road studio coupon ledger");
        QVERIFY(!unreachableIn(edited(fullTables(), "cards", "build", "/rarity", "rare"))
                     .starts_with("build turret"));
        QVERIFY(unreachableIn(edited(fullTables(), "enemies", "drake", "/intentPattern/1/next",
                                     R"([{"move": "claw"}])"_json))
                    .ends_with("drakeintentPattern[2]"));
    }

    void botsMeetAllOfItWithNoStallOrCutChain() {
        const sim::SweepResult result = swept(shippedGame(), 100'000);
        QCOMPARE(result.runs, 100'000);
        QCOMPARE(Json(result.faults), Json::array());
        QCOMPARE(Json(result.missed), Json::array());
    }

    void aSweepFindsAnEndlessTurnAndWhatIsNeverMet() {
        const Json loop = R"({"id": "loop", "name": "Loop", "type": "skill", "cost": 0,
                              "effects": [{"effectId": "ADD_CARD", "params": {"cardId": "loop", "pile": "hand"}}, {"effectId": "ECHO_RECALL"}]})"_json;
        content::Tables tables = fullTables();
        tables.put("cards", "loop", loop);
        const sim::SweepResult result = swept(*compile(tables), 300);
        QVERIFY(result.faults.at(0).ends_with("an endless turn, with loop"));
        QVERIFY(std::ranges::count(result.missed, "choice 1 of event gale") == 1);
    }
};

QTEST_APPLESS_MAIN(ShippedTest)
#include "shipped_test.moc"
