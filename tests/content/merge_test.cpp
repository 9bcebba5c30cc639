#include "content/merge.hpp"
#include "support/fixtures.hpp"

using namespace es;
using namespace es::content;

class MergeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void carriesAnEditOver_data() {
        for (const char* column : {"base", "edited", "onto", "merged", "conflict"}) {
            QTest::addColumn<QString>(column);
        }
        QTest::newRow("other fields")
            << R"({"a":1,"b":1})" << R"({"a":2,"b":1})" << R"({"a":1,"b":3})" << R"({"a":2,"b":3})" << "";
        QTest::newRow("same field") << R"({"a":{"b":1}})" << R"({"a":{"b":2}})" << R"({"a":{"b":3}})"
                                    << R"({"a":{"b":2}})" << "a.b";
        QTest::newRow("same change") << R"({"a":1})" << R"({"a":2})" << R"({"a":2})" << R"({"a":2})" << "";
        QTest::newRow("removed key") << R"({"a":1,"b":1})" << R"({"b":1})" << R"({"a":1,"c":1})"
                                     << R"({"c":1})" << "";
        QTest::newRow("entry added before a changed one")
            << R"([{"v":"hit","n":60}])" << R"([{"v":"block","m":1},{"v":"hit","n":60}])"
            << R"([{"v":"hit","n":6}])"
            << R"([{"v":"block","m":1},{"v":"hit","n":6}])" << "";
        QTest::newRow("entry dropped beside an edited one")
            << R"([{"v":"bad"},{"v":"hit","n":6}])" << R"([{"v":"bad"},{"v":"hit","n":7}])"
            << R"([{"v":"hit","n":6}])" << R"([{"v":"hit","n":7}])" << "";
        QTest::newRow("entries moved")
            << R"([{"v":"a","n":9},{"v":"b"}])" << R"([{"v":"b"},{"v":"a","n":9}])"
            << R"([{"v":"a","n":1},{"v":"b"}])" << R"([{"v":"b"},{"v":"a","n":1}])" << "";
        QTest::newRow("plain lists") << R"(["a","b"])" << R"(["a","b","c"])" << R"(["z","a"])"
                                     << R"(["z","a","c"])" << "";
        QTest::newRow("repaired by hand as well")
            << R"([{"v":"hit"}])" << R"([{"v":"hit"},{"v":"block"},{"v":"draw"}])"
            << R"([{"v":"hit"},{"v":"block"}])" << R"([{"v":"hit"},{"v":"block"},{"v":"draw"}])" << "";
        QTest::newRow("repaired with another number")
            << "[]" << R"([{"v":"block","n":6}])" << R"([{"v":"block","n":5}])" << R"([{"v":"block","n":6}])"
            << "[0]";
        QTest::newRow("both start a list")
            << "{}" << R"({"k":["a","b"]})" << R"({"k":["a"]})" << R"({"k":["a","b"]})" << "";
        QTest::newRow("a range that slid") << "[44,50]" << "[44,52]" << "[40,44]" << "[40,52]" << "[1]";
        QTest::newRow("both ends of a range") << "[40,90]" << "[41,90]" << "[40,44]" << "[41,44]" << "";
        QTest::newRow("edited entry that the other side dropped")
            << R"([{"v":"a","n":1}])" << R"([{"v":"a","n":2}])" << "[]" << R"([{"v":"a","n":2}])" << "[0]";
    }

    void carriesAnEditOver() {
        QFETCH(QString, base);
        QFETCH(QString, edited);
        QFETCH(QString, onto);
        QFETCH(QString, merged);
        QFETCH(QString, conflict);
        const auto json = [](const QString& text) { return Json::parse(text.toStdString()); };
        Problems conflicts;
        QCOMPARE(rebaseRow({"cards", "jab", json(base), json(edited)}, json(onto), conflicts), json(merged));
        QCOMPARE(conflicts.size(), conflict.isEmpty() ? 0U : 1U);
        QCOMPARE(conflicts.empty() ? "" : conflicts.front().field, conflict.toStdString());
    }

    void aDiffTurnsOneSetIntoTheOther() {
        Tables changed = test::edited(test::smallTables(), "cards", "jab", "/effects/0/params/baseDamage", 9);
        changed.put("cards", "sap", nullptr);
        changed.put("relics", "new", {{"id", "new"}});
        const RowChanges changes = diff(test::smallTables(), changed);
        QCOMPARE(Json(describe(changes)), Json({"cards/jab effects[0].params.baseDamage: 6 → 9",
                                                "relics/new added", "cards/sap removed"}));
        QVERIFY(rebase(changes, test::smallTables()).tables == changed);
        QVERIFY(Tables::fromCanonical(changed.canonical()) == changed);
    }
};

QTEST_APPLESS_MAIN(MergeTest)
#include "merge_test.moc"
