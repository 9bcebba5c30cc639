// Renames, stored scenarios, playtests, patch notes, the log, and backups.
#include "content/json_schema.hpp"
#include "content/merge.hpp"
#include "content/validate.hpp"
#include "services/editing.hpp"
#include "services/files.hpp"
#include "services/modes.hpp"
#include "services/patch_notes.hpp"
#include "services/playtest.hpp"
#include "services/publishing.hpp"
#include "services/review.hpp"
#include "services/session.hpp"
#include "spire/scenario/scenario.hpp"
#include "store/audit.hpp"
#include "store/backup.hpp"
#include "store/online/accounts.hpp"
#include "support/fixtures.hpp"

using namespace es;
using namespace es::services;
using test::edited;
using test::Sandbox;
using test::smallTables;

namespace {

constexpr const char* kDamage = "/effects/0/params/baseDamage";

Json jabScenario() {
    return R"({"id": "jab", "name": "A jab hurts", "deck": ["jab", "sap"], "enemies": ["rat"], "hp": 9,
        "steps": [{"action": "play", "params": {"cardId": "jab"}}],
        "expect": [{"check": "enemyHp", "params": {"is": 14}}, {"check": "heroHp", "params": {"is": 9}},
                   {"check": "enemyStatus", "params": {"statusId": "WEAK", "is": 0}},
                   {"check": "cardsInPile", "params": {"pile": "hand", "is": 1}},
                   {"check": "outcome", "params": {"is": "open"}}]})"_json;
}

content::Tables withScenario() {
    content::Tables tables = edited(smallTables(), "enemies", "rat", "/hp", 20);
    tables.put("scenarios", "jab", jabScenario());
    return tables;
}

void change(Sandbox& box, const std::string& pointer, const Json& value, const EditOptions& options = {}) {
    const content::Tables draft = loadDraft(box.db);
    editRows(box.db, content::diff(draft, edited(draft, "cards", "jab", pointer, value)), options);
}

} // namespace

class DraftingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyRowThatCanBeRenamedLeavesTheContentValid() {
        const content::Tables& tables = test::fullTables();
        int renamed = 0;
        for (const auto& [table, rows] : tables.all()) {
            for (const auto& [id, row] : rows) {
                try {
                    const content::Tables after =
                        content::rebase(renameRow(tables, {table, id}, "other", false), tables).tables;
                    QVERIFY2(content::validate(schema(), after).empty(), id.c_str());
                    QCOMPARE(usagesOf(after, {table, "other"}).size(), usagesOf(tables, {table, id}).size());
                    ++renamed;
                } catch (const Error&) {
                    QVERIFY2(table == "statuses" || table.ends_with("y_params") || table == "combat_params",
                             id.c_str());
                }
            }
        }
        QCOMPARE_GT(renamed, 50);
        VERIFY_REFUSED(renameRow(tables, {"cards", "jab"}, "sap", false), "already has");
        VERIFY_REFUSED(renameRow(tables, {"classes", "knight"}, "lord", true), "heroes");
        VERIFY_REFUSED(renameRow(shippedContent(), {"statuses", "ECHO_BURN"}, "BURN", false),
                       "knows this status");
        VERIFY_REFUSED(deleteRows(shippedContent(), "statuses", {"ECHO_BURN"}), "Cards: ");
    }

    void aScenarioThatFailsStopsAPublishUnlessOverruled() {
        QVERIFY(check(withScenario()).failures().empty());
        QCOMPARE(check(withScenario()).scenarios.size(), 1U);
        Sandbox box(withScenario());
        change(box, kDamage, 9);
        VERIFY_REFUSED(publish(box.db, "harder"), "table scenarios, row jab",
                       "The HP of enemy 1 is 11, not 14.");
        QCOMPARE(publish(box.db, "harder", {.despiteScenarios = true}).version, 2);
        const auto failure = [](const std::string& pointer, const Json& value) {
            return QString::fromStdString(
                check(edited(withScenario(), "scenarios", "jab", pointer, value)).failures().front().message);
        };
        QVERIFY(failure("/deck", {"sap", "sap"}).contains("Step 1 was refused"));
        QVERIFY(failure("/enemies", Json::array()).contains("nothing to fight"));
        QVERIFY(failure("/expect/0/params/enemy", 2).contains("no such enemy"));
    }

    void whatWasNotReviewedIsNotPublished() {
        Sandbox box;
        change(box, kDamage, 9);
        const std::int64_t reviewed = store::contentRevision(box.db);
        change(box, kDamage, 90, {.continues = true});
        VERIFY_REFUSED(publish(box.db, "nine", {.revision = reviewed}), "changed since it was reviewed");
    }

    void typingIsOneEntryOfTheLog() {
        Sandbox box;
        const std::int64_t start = store::contentRevision(box.db);
        change(box, "/name", "J");
        const std::int64_t first = store::contentRevision(box.db);
        change(box, "/name", "Jo", {.continues = true});
        change(box, "/cost", 2);
        const auto log = store::findAudit(box.db, {.action = "edit", .table = "cards", .rowPart = "JA"});
        QCOMPARE(log.size(), 2U);
        QCOMPARE(Json::parse(log[1].details)["before"], smallTables().row("cards", "jab"));
        QCOMPARE(Json::parse(log[1].details)["after"]["name"], "Jo");
        QVERIFY(store::findAudit(box.db, {.rowPart = "%"}).empty());
        for (const std::int64_t since : {start, first}) {
            QCOMPARE(newsSince(box.db, since).rows.at(0).second["cost"], 2);
        }
        QVERIFY(newsSince(box.db, store::contentRevision(box.db)).rows.empty());
    }

    void aPlaytestCanBeSetUpFromAnyRow() {
        const content::Tables tables = shippedContent();
        const Checked checked = check(tables);
        store::Database memory(store::kInMemory);
        for (const auto& [table, rows] : tables.all()) {
            for (const auto& [id, row] : rows) {
                const spire::Scenario scenario = spire::readScenario(
                    playtestFile(playtestSetup(tables, {table, id}, {}), tables), tables, checked.playable);
                if (table == "cards") {
                    QCOMPARE(checked.playable->cards[scenario.deck.front().def].label.id, id);
                }
                if (id == rows.begin()->first || table == "encounters") {
                    Session session = Session::beginPlaytest(memory, scenario);
                    QCOMPARE(session.run().fight.enemyCount, std::ssize(scenario.enemies));
                    spire::Run run = session.run();
                    test::finishFight(run);
                    QVERIFY2(brokenInvariant(run).empty(), id.c_str());
                    QVERIFY(session.shareCode().empty());
                }
            }
        }
    }

    void patchNotesTellPlayersWhatTheySee() {
        content::Tables next =
            edited(edited(smallTables(), "cards", "jab", kDamage, 9), "cards", "jab", "/cost", 2);
        next = edited(edited(next, "cards", "sap", "/confirmed", false), "enemies", "rat", "/hp", 77);
        next = content::rebase(renameRow(next, {"relics", "drum"}, "tabor", true), next).tables;
        next = content::rebase(renameRow(next, {"cards", "jab"}, "poke", true), next).tables;
        next.put("cards", "new",
                 R"({"id": "new", "name": "Nap", "type": "skill", "cost": 1, "confirmed": false,
                                     "effects": [{"effectId": "GAIN_BLOCK", "params": {"baseBlock": 3}}]})"_json);
        next.put("scenarios", "jab", jabScenario());
        const QStringList lines = QString::fromStdString(patchNotes(smallTables(), next)).split('\n');
        QCOMPARE(lines.mid(0, 5),
                 QStringList({"Cards", "- New: Nap. Gain 3 Block.",
                              "- Jab: Cost 1 → 2. Now \"Deal 9 damage.\" (was \"Deal 6 damage.\")", "",
                              "Enemies"}));
        QVERIFY(lines[5].startsWith("- Rat: HP ") && lines[5].endsWith(" → 77."));
        QCOMPARE(lines.size(), 7);
        const content::Tables shipped = shippedContent();
        next = edited(edited(shipped, "classes", "anchor", "/innateAbility/cost", 2), "classes", "anchor",
                      "/startingDeck/0", "dig_in");
        QVERIFY(patchNotes(shipped, next).contains("Starting deck 1 Iron Knuckle → Dig In. Now"));
        QVERIFY(!patchNotes(shipped, edited(shipped, "cards", "iron_knuckle", "/name", "Fist"))
                     .contains("Starting deck"));
    }

    void theJsonSchemaRefersOnlyToWhatItDefines() {
        for (const content::TableSchema& table : schema().tables) {
            const Json described = content::jsonSchemaOf(table);
            const Json flat = described.flatten();
            for (const auto& [place, value] : flat.items()) {
                QVERIFY(!place.ends_with("$ref") ||
                        described.contains(Json::json_pointer(value.get<std::string>().substr(1))));
            }
            const Json& row = described.at(
                Json::json_pointer(described["items"]["allOf"][0]["$ref"].get<std::string>().substr(1)));
            QCOMPARE(row["properties"].size(), table.row->fields.size());
            QCOMPARE(row["required"][0], "id");
        }
    }

    void aRestoreGivesBackNoPasswordOrRole() {
        Sandbox box;
        for (const char* name : {"gone", "demoted"}) {
            store::addAccount(box.db, {name, name, "SuperAdmin", "old", "first"});
        }
        store::backUp(box.db, box.path("earlier.db"));
        store::deleteAccount(box.db, "gone");
        store::updateAccount(box.db, {"demoted", "demoted", "Player", "new", "second"}, "first");
        store::addAccount(box.db, {"later", "later", "Player", "own", "first"});
        const auto accountsAfterRestoring = [&](store::Database& db) {
            store::restore(db, box.path("earlier.db"));
            Json all;
            for (const store::Account& account : store::listAccounts(db, {})) {
                all[account.name] = {account.role, account.passwordHash, account.stamp == "first"};
            }
            return all;
        };
        QCOMPARE(accountsAfterRestoring(box.db),
                 R"({"gone": ["SuperAdmin", "", false], "demoted": ["Player", "new", false],
                                                     "later": ["Player", "own", true]})"_json);
        Sandbox newMachine;
        QCOMPARE(accountsAfterRestoring(newMachine.db)["gone"], Json({"SuperAdmin", "old", true}));
    }

    void aRestoreBringsEverythingBackAndKeepsWhatItReplaces() {
        Sandbox box;
        change(box, kDamage, 7);
        store::backUp(box.db, box.path("it's.db"));
        const std::string bytes = readFile(box.path("it's.db"));
        change(box, kDamage, 8);
        publish(box.db, "eight");
        Session::beginDaily(box.db, "2027-01-01");
        const std::int64_t revision = store::contentRevision(box.db);

        store::Database earlier(store::restore(box.db, box.path("it's.db")));
        QVERIFY(loadDraft(box.db) == edited(smallTables(), "cards", "jab", kDamage, 7));
        QCOMPARE(store::newestVersion(box.db), 1);
        QVERIFY(store::listHeroes(box.db).empty());
        QVERIFY(newsSince(box.db, revision).draft == loadDraft(box.db));
        QCOMPARE(store::listHeroes(earlier).size(), 1U);
        QVERIFY(readFile(box.path("it's.db")) == bytes);

        // With runs, which refer to heroes and versions, on both sides.
        store::backUp(earlier, box.path("played.db"));
        store::restore(earlier, box.path("played.db"));
        QCOMPARE(store::listOpenRuns(earlier).size(), 1U);

        writeFile(box.path("cut.db"), bytes.substr(0, bytes.size() / 2));
        writeFile(box.path("empty.db"), "");
        writeFile(box.path("text.db"), std::string(2'000, 'x'));
        for (const char* name : {"cut.db", "empty.db", "text.db", "absent.db"}) {
            VERIFY_REFUSED(store::restore(box.db, box.path(name)), name);
        }
        if (!box.db.postgres()) {
            VERIFY_REFUSED(store::backUp(box.db, box.db.location()), "the open database");
        }
        QCOMPARE(store::findAudit(box.db, {.action = "restore"}).size(), 1U);
    }
};

QTEST_GUILESS_MAIN(DraftingTest)
#include "drafting_test.moc"
