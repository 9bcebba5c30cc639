#include "services/editing.hpp"
#include "services/publishing.hpp"
#include "services/workspace.hpp"
#include "store/audit.hpp"
#include "support/fixtures.hpp"

using namespace es;
using namespace es::services;
using test::edited;
using test::Sandbox;
using test::smallTables;

namespace {

constexpr const char* kDamage = "/effects/0/params/baseDamage";

content::RowChange changeOf(const content::Tables& from, const std::string& id, const std::string& pointer,
                            const Json& value) {
    return {"cards", id, from.row("cards", id), edited(from, "cards", id, pointer, value).row("cards", id)};
}

void setCard(Sandbox& box, const std::string& id, const std::string& pointer, const Json& value) {
    editRows(box.db, {changeOf(loadDraft(box.db), id, pointer, value)});
}

Json valueIn(Sandbox& box, const std::string& which, const std::string& id, const std::string& pointer) {
    return loadContent(box.db, which).row("cards", id).at(Json::json_pointer(pointer));
}

} // namespace

class PublishingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void publishFreezesTheDraft() {
        Sandbox box;
        VERIFY_REFUSED(publish(box.db, "nothing"), "equals version 1");
        setCard(box, "jab", kDamage, 9);
        QCOMPARE(valueIn(box, "", "jab", kDamage), 6);
        QCOMPARE(publish(box.db, "it's '; DROP TABLE cards --").version, 2);
        setCard(box, "jab", kDamage, 12);
        QCOMPARE(valueIn(box, "1", "jab", kDamage), 6);
        QCOMPARE(valueIn(box, "", "jab", kDamage), 9);
        QCOMPARE(store::snapshotInfo(box.db, 2).message, "it's '; DROP TABLE cards --");
        const auto log = store::findAudit(box.db, {.limit = 3});
        QCOMPARE(log[1].action, "publish");
        QCOMPARE(log[2].row, "jab");
        QCOMPARE(Json::parse(log[2].details)["before"], smallTables().row("cards", "jab"));
    }

    void invalidContentCannotBePublished() {
        Sandbox box;
        setCard(box, "jab", "/classId", "bard");
        VERIFY_REFUSED(publish(box.db, "broken"), "table cards, row jab, field classId");
        setCard(box, "jab", "/classId", "rogue");
        editRows(box.db, {{"encounters", "boss2", smallTables().row("encounters", "boss2"), nullptr}});
        VERIFY_REFUSED(publish(box.db, "broken"), "row realm2", "tier boss");
        QCOMPARE(store::newestVersion(box.db), 1);
    }

    void theNextPublishDoesNotBringARolledBackChangeBack() {
        Sandbox box;
        setCard(box, "jab", kDamage, 60);
        publish(box.db, "too much");
        setCard(box, "jab", "/effects/1", R"({"effectId": "DRAW_CARDS"})"_json);
        setCard(box, "brace", "/cost", 2);

        const Rollback result = rollBack(box.db, 1);
        QCOMPARE(result.snapshot.version, 3);
        QCOMPARE(store::snapshotInfo(box.db, 3).source, std::optional(1));
        QCOMPARE(result.snapshot.hash, store::snapshotInfo(box.db, 1).hash);
        QVERIFY(result.conflicts.empty());

        publish(box.db, "the other edits");
        QCOMPARE(valueIn(box, "4", "jab", kDamage), 6);
        QCOMPARE(valueIn(box, "4", "jab", "/effects/1/effectId"), "DRAW_CARDS");
        QCOMPARE(valueIn(box, "4", "brace", "/cost"), 2);
        QCOMPARE(valueIn(box, "2", "jab", kDamage), 60);
    }

    void aRollbackListsEditsThatOverlapIt() {
        Sandbox box;
        setCard(box, "jab", kDamage, 60);
        publish(box.db, "too much");
        setCard(box, "jab", kDamage, 7);
        const Rollback result = rollBack(box.db, 1);
        QCOMPARE(result.conflicts.size(), 1U);
        QCOMPARE(result.conflicts[0].field, "effects[0].params.baseDamage");
        QCOMPARE(valueIn(box, "draft", "jab", kDamage), 7);
        VERIFY_REFUSED(rollBack(box.db, 1), "nothing to roll back");
        VERIFY_REFUSED(rollBack(box.db, 9), "no version 9");
    }

    void aStaleEditKeepsAColleaguesChange() {
        Sandbox box;
        setCard(box, "jab", "/cost", 2);
        editRows(box.db, {changeOf(smallTables(), "jab", kDamage, 9)});
        VERIFY_REFUSED(editRows(box.db, {changeOf(smallTables(), "jab", "/cost", 3)}), "field cost");
        QCOMPARE(valueIn(box, "draft", "jab", "/cost"), 2);
        QCOMPARE(valueIn(box, "draft", "jab", kDamage), 9);
    }

    void aDamagedSnapshotIsNoticed() {
        Sandbox box;
        box.db.run("UPDATE snapshots SET data = REPLACE(data, 'Jab', 'Jib')");
        VERIFY_REFUSED(loadContent(box.db, "1"), "version 1 is damaged");
    }

    void aNewReleaseUpdatesAnUntouchedDatabaseOnce() {
        Sandbox box;
        receiveRelease(box.db, edited(smallTables(), "cards", "jab", kDamage, 7));
        receiveRelease(box.db, smallTables());
        QCOMPARE(store::newestVersion(box.db), 2);
        QCOMPARE(valueIn(box, "", "jab", kDamage), 7);
        QCOMPARE(valueIn(box, "draft", "jab", kDamage), 7);
    }

    void aNewReleaseIsOnlyOfferedToAnEditedDatabase() {
        Sandbox box;
        setCard(box, "jab", "/cost", 2);
        const content::Tables release = edited(smallTables(), "cards", "jab", kDamage, 7);
        receiveRelease(box.db, release);
        QCOMPARE(valueIn(box, "draft", "jab", kDamage), 6);
        QCOMPARE(releaseOffer(box.db, release).value().changes.size(), 1U);
        acceptRelease(box.db, release);
        QCOMPARE(valueIn(box, "draft", "jab", kDamage), 7);
        QCOMPARE(valueIn(box, "draft", "jab", "/cost"), 2);
        QCOMPARE(store::newestVersion(box.db), 1);
        QVERIFY(!releaseOffer(box.db, release));
    }
};

QTEST_GUILESS_MAIN(PublishingTest)
#include "publishing_test.moc"
