#include "content/validate.hpp"
#include "services/editing.hpp"
#include "services/exchange.hpp"
#include "services/files.hpp"
#include "services/mode.hpp"
#include "services/modes.hpp"
#include "services/publishing.hpp"
#include "support/fixtures.hpp"

using namespace es;
using namespace es::services;
using test::Sandbox;

namespace {

content::RowChanges importText(Sandbox& box, const std::string& table, const std::string& text,
                               const ImportOptions& options = {}) {
    writeFile(box.path(table + ".json"), text);
    return importContent(box.db, box.path(table + ".json"), options);
}

constexpr std::string_view kNewCard = R"({"id": "new", "name": "New", "type": "skill", "cost": 1})";

} // namespace

class ExchangeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theShippedContentIsValidAndInExportedForm() {
        QVERIFY(content::validate(schema(), shippedContent()).empty());
        const Sandbox box;
        exportContent(shippedContent(), box.path("out"));
        for (const content::TableSchema& table : schema().tables) {
            QVERIFY2(readFile(box.path("out/" + table.name + ".json")) ==
                         readFile(fmt::format("resources/content/{}/{}.json", nameOf(modeOfTable(table.name)),
                                              table.name)),
                     table.name.c_str());
        }
    }

    void importingAnExportChangesNothing() {
        Sandbox box(shippedContent());
        for (const char* format : {"json", "csv"}) {
            exportContent(shippedContent(), box.path(format), format);
            exportSchemas(box.path(format));
            QVERIFY(importContent(box.db, box.path(format), {.replace = true}).empty());
            // Also with no row to start from.
            QVERIFY(readContent(box.path(format)).tables == shippedContent());
        }
    }

    void importAddsUpdatesAndOnRequestDeletes() {
        Sandbox box;
        const std::string relics = R"([{"id": "salve", "name": "Balm"}, {"id": "new", "name": "New"}])";
        QCOMPARE(importText(box, "relics", relics, {.dryRun = true}).size(), 2U);
        QVERIFY(loadDraft(box.db) == test::smallTables());
        importText(box, "relics", relics);
        QCOMPARE(loadDraft(box.db).rows("relics").size(), 6U);
        QCOMPARE(loadDraft(box.db).row("relics", "salve")["name"], "Balm");
        importText(box, "relics", relics, {.replace = true});
        QCOMPARE(loadDraft(box.db).rows("relics").size(), 2U);
        VERIFY_REFUSED(importText(box, "relics", "[]", {.replace = true}),
                       "table classes, row knight, field startingRelics[0]");
    }

    void readsFilesAsPeopleSaveThem() {
        Sandbox box;
        importText(box, "Cards",
                   "\xEF\xBB\xBF// Cards\r\n[\r\n\r\n{\"ID\": \"new\", \"name\": \"New\", \"type\": "
                   "\"Skill\", \"cost\": 1.0}\r\n]\r\n");
        QCOMPARE(loadDraft(box.db).row("cards", "new").dump(), Json::parse(kNewCard).dump());
    }

    void refusesABadRowWithItsPlace_data() {
        for (const char* column : {"table", "id", "pointer", "value", "field", "cause"}) {
            QTest::addColumn<QString>(column);
        }
        const auto row = [](const char* table, const char* id, const char* pointer, const char* value,
                            const char* field, const char* cause) {
            QTest::addRow("%s %s", field, cause) << table << id << pointer << value << field << cause;
        };
        row("cards", "sap", "/effects/0/effectId", R"("EXPLODE")", "effects[0].effectId",
            "\"EXPLODE\" is unknown");
        row("cards", "sap", "/effects/0/params/dammage", "1", "effects[0].params.dammage", "unknown key");
        row("cards", "sap", "/effects/0/params", "{}", "effects[0].params.baseDamage", "is required");
        row("cards", "sap", "/effects/1/params/statusId", R"("GLEE")", "effects[1].params.statusId",
            "not an id in statuses");
        row("cards", "sap", "/effects/0/params/baseDamage", "10000", "effects[0].params.baseDamage",
            "from 0 to 9999");
        row("cards", "sap", "/cost", "-1", "cost", "not -1");
        row("cards", "sap", "/cost", "1.5", "cost", "not 1.5");
        row("cards", "sap", "/cost", "18446744073709551615", "cost", "not 18446744073709551615");
        row("cards", "sap", "/name", Json("a\x1b").dump().c_str(), "name", "control character");
        row("cards", "sap", "/icon", R"("../icons/abacus")", "icon", "no icon");
        row("cards", "sap", "/effects/0/target", R"("eventSource")", "effects[0].target", "only a trigger");
        row("cards", "sap", "/effects/0/params/hits", R"({"of": "stacks"})", "effects[0].params.hits.of",
            "only in a trigger");
        row("cards", "sap", "/effects/0/if", R"({"of": "energy"})", "effects[0].if", "atLeast or atMost");
        row("cards", "sap", "/effects/0", R"({"effectId": "CANCEL"})", "effects[0].effectId",
            "works only in a trigger");
        row("relics", "drum", "/triggers/0/effects/0", R"({"effectId": "ECHO_RECALL"})",
            "triggers[0].effects[0].effectId", "asks the player");
        row("cards", "sweep", "/effects/0/params/hits", R"({"of": "target.hp"})", "effects[0].effectId",
            "needs one target");
        row("relics", "drum", "/triggers/0/on", R"("Attacked")", "triggers[0].if.cardType", "has a card");
        row("enemies", "rat", "/hp", "[9, 3]", "hp", "lowest HP");
        row("enemies", "rat", "/intentPattern/0/next/0/move", R"("fly")", "intentPattern[0].next[0].move",
            "bite, spit");
        row("random_events", "well", "/choices/1/if", R"({"of": "gold", "atLeast": 1})", "choices",
            "trapped");
        row("economy_params", "restHealPercent", "/value", "101", "value", "from 0 to 100");
    }

    void refusesABadRowWithItsPlace() {
        const auto fetch = [](const char* column) {
            return static_cast<QString*>(QTest::qData(column, QMetaType::QString))->toStdString();
        };
        const std::string table = fetch("table");
        Sandbox box;
        content::Tables tables = test::edited(test::smallTables(), table, fetch("id"), fetch("pointer"),
                                              Json::parse(fetch("value")));
        tables.put("cards", "new", Json::parse(kNewCard));
        exportContent(tables, box.path("in"));
        VERIFY_REFUSED(
            importContent(box.db, box.path("in"), {}),
            fmt::format("in/{0}.json: table {0}, row {1}, field {2}: ", table, fetch("id"), fetch("field")),
            fetch("cause"));
        QVERIFY(loadDraft(box.db) == test::smallTables());
    }

    void refusesABadFileWithItsPlace() {
        Sandbox box;
        const auto after = [&](const std::string& rest) {
            importText(box, "cards", fmt::format("[{},\n{}", kNewCard, rest));
        };
        VERIFY_REFUSED(after(R"({"id": "jab", "cost": })"), "cards.json: table cards, row jab, field cost",
                       "line 2");
        VERIFY_REFUSED(after(R"({"id": "jab", "effects": )" + std::string(1'000'000, '[')),
                       "row jab, field effects[0]", "32 levels");
        VERIFY_REFUSED(after(R"({"id": "jab", "cost": 1, "cost": 2}])"), "row jab, field cost", "twice");
        VERIFY_REFUSED(after(fmt::format(R"({{"id": "jab", "name": "{}"}}])", "\xFF")), "row jab, field name",
                       "UTF-8");
        VERIFY_REFUSED(after(fmt::format("{}]", kNewCard)), "row new, field id", "two rows");
        VERIFY_REFUSED(after("7]"), "row #2, field id");
        VERIFY_REFUSED(importText(box, "cards", "{}"), "list of rows");
        VERIFY_REFUSED(importText(box, "cards", ""), "not valid JSON");
        VERIFY_REFUSED(importText(box, "cards", std::string(kMaxFileBytes + 1, ' ')), "32 MB");
        VERIFY_REFUSED(importText(box, "carts", "[]"), "carts.json", "no table");
        VERIFY_REFUSED(readContent(box.path("absent.json")), "absent.json", "No such file");
        QVERIFY(loadDraft(box.db) == test::smallTables());
    }

    void someoneElsesUnfinishedRowDoesNotBlockAnImport() {
        Sandbox box;
        editRows(box.db, {{"relics", "half", nullptr, {{"id", "half"}}}});
        QCOMPARE(importText(box, "cards", fmt::format("[{}]", kNewCard)).size(), 1U);
        VERIFY_REFUSED(
            importText(box, "enemies",
                       R"([{"id": "rat", "name": "Rat", "hp": [9, 3], "intentPattern": [{"id": "wait"}]}])"),
            "row rat, field hp");
    }
};

QTEST_GUILESS_MAIN(ExchangeTest)
#include "exchange_test.moc"
