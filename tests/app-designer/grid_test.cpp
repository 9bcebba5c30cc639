// The grid, commands on whole rows, files, and working beside a colleague.
#include "services/files.hpp"
#include "support/designer_fixture.hpp"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QMenu>
#include <QSpinBox>
#include <QTableView>
#include <QToolButton>

using namespace es;
using test::DesignerFixture;

namespace {

constexpr int kCost = 3;
constexpr int kRarity = 4;

/// Qt commits a cell from the event loop.
void enterCell(test::DesignerDriver& designer) {
    QTest::keyClick(designer.widget("cell"), Qt::Key_Return);
    QCoreApplication::processEvents();
}

void typeInCell(test::DesignerDriver& designer, const QString& text) {
    QTest::keyClick(designer.widget("grid"), Qt::Key_F2);
    designer.type("cell", text);
    enterCell(designer);
}

void tick(test::DesignerDriver& designer, const QString& button, const QString& text) {
    QMenu* menu = designer.widget<QToolButton>(button)->menu();
    Q_EMIT menu->aboutToShow();
    const QList<QAction*> actions = menu->findChildren<QAction*>();
    (*std::ranges::find(actions, text, &QAction::text))->trigger();
}

void colleagueSets(DesignerFixture& app, const std::string& pointer, const Json& value) {
    const content::Tables draft = services::loadDraft(app.db);
    services::editRows(app.db,
                       content::diff(draft, test::edited(draft, "cards", "iron_knuckle", pointer, value)));
}

} // namespace

class GridTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void afterSortingAndFilteringOnlyTheSelectedRowChanges() {
        DesignerFixture app;
        test::DesignerDriver& designer = *app.designer;
        auto* grid = designer.widget<QTableView>("grid");
        QHeaderView* header = grid->horizontalHeader();
        for (int click = 0; click < 2; ++click) {
            QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                              {header->sectionViewportPosition(kCost) + 15, 10}, 500);
        }
        tick(designer, "filter", "anchor");
        designer.type("search", "damage");
        const int rows = grid->model()->rowCount();
        QVERIFY(rows > 5 && rows < 50);
        QCOMPARE_GT(grid->model()->index(0, kCost).data().toInt(),
                    grid->model()->index(rows - 1, kCost).data().toInt());
        designer.clickCell("iron_knuckle", kCost);
        typeInCell(designer, "9");
        designer.clickCell("iron_knuckle", 0);
        designer.type("effects[0].params.baseDamage", "12");
        QCOMPARE(app.changes(), QStringList({"cards/iron_knuckle cost: 1 → 9",
                                             "cards/iron_knuckle effects[0].params.baseDamage: 6 → 12"}));
        designer.trigger("undo");
        designer.trigger("undo");
        QCOMPARE(designer.widget<QSpinBox>("cost")->value(), 1);
        QCOMPARE(app.changes(), QStringList());
    }

    void typingGoesToEverySelectedRowAsOneStep() {
        DesignerFixture app;
        test::DesignerDriver& designer = *app.designer;
        designer.clickCell("bad_air", 0);
        tick(designer, "columns", "Effects 1 › Base damage");
        QCOMPARE(designer.widget("name")->property("text"), "Bad Air");
        designer.clickCell("acid_test", kRarity);
        designer.clickCell("iron_knuckle", kRarity, Qt::ControlModifier);
        typeInCell(designer, "Rare");
        QCOMPARE(app.changes().filter("→ \"rare\"").size(), 2);
        typeInCell(designer, "legendary");
        QVERIFY(designer.dismissMessage().contains("acid_test, Rarity: \"legendary\" is unknown"));
        designer.trigger("undo");
        designer.clickCell("iron_knuckle", 6);
        typeInCell(designer, "8");
        designer.clickCell("iron_knuckle", 0);
        designer.trigger("provisional");
        QCOMPARE(app.changes(), QStringList({"cards/iron_knuckle confirmed: (none) → false",
                                             "cards/iron_knuckle effects[0].params.baseDamage: 6 → 8"}));
        tick(designer, "filter", "Provisional");
        designer.waitForLabel("count", "1 of ");
        designer.trigger("revertRow");
        QCOMPARE(app.changes(), QStringList());
    }

    void cellsAndRowsGoToASpreadsheetAndBack() {
        DesignerFixture app;
        test::DesignerDriver& designer = *app.designer;
        designer.clickCell("a_shade_sharp", kCost);
        designer.clickCell("acid_test", kRarity, Qt::ShiftModifier);
        designer.trigger("copy");
        QCOMPARE(QApplication::clipboard()->text(), "1\tcommon\r\n1\tspecial\r\n");
        QApplication::clipboard()->setText("2\tcommon\n1\tRare\n");
        designer.trigger("paste");
        QCOMPARE(app.changes(), QStringList({"cards/a_shade_sharp cost: 1 → 2",
                                             "cards/acid_test rarity: \"special\" → \"rare\""}));
        designer.trigger("undo");
        QApplication::clipboard()->setText("3\nmany\n");
        designer.trigger("paste");
        QVERIFY(designer.dismissMessage().contains("acid_test, Cost"));
        QCOMPARE(app.changes(), QStringList());

        designer.clickCell("a_shade_sharp", kRarity + 1);
        QApplication::clipboard()->setText("drifter\r\n\r\n");
        designer.trigger("paste");
        QCOMPARE(app.changes(), QStringList("cards/acid_test classId: \"catalyst\" → (none)"));

        designer.clickCell("iron_knuckle", 0);
        designer.trigger("copyRows");
        QApplication::clipboard()->setText(
            QApplication::clipboard()->text().replace("iron_knuckle", "tin_knuckle"));
        designer.trigger("paste");
        designer.click("confirm");
        Json copy = app.stored("cards", "iron_knuckle");
        copy["id"] = "tin_knuckle";
        QCOMPARE(app.stored("cards", "tin_knuckle"), copy);
    }

    void tabAndEnterMoveOnAndAPasteKeepsToTheSelection() {
        DesignerFixture app;
        test::DesignerDriver& designer = *app.designer;
        designer.clickCell("acid_test", kCost - 1);
        QTest::keyClick(designer.widget("grid"), 's');
        QTest::keyClicks(designer.widget("cell"), "kill");
        QTest::keyClick(designer.widget("cell"), Qt::Key_Tab);
        designer.settle();
        QTest::keyClick(designer.widget("cell"), '3');
        enterCell(designer);
        QCOMPARE(app.changes(), QStringList({"cards/acid_test cost: 1 → 3",
                                             "cards/acid_test type: \"attack\" → \"skill\""}));
        QCOMPARE(designer.widget("name")->property("text"), "Advance Notice");

        designer.clickCell("bad_air", kCost, Qt::ControlModifier);
        QApplication::clipboard()->setText("7\n8\n");
        designer.trigger("paste");
        QCOMPARE(app.changes().mid(2),
                 QStringList({"cards/advance_notice cost: 1 → 7", "cards/bad_air cost: 1 → 8"}));
        QApplication::clipboard()->setText("4\n5\n6\n");
        designer.trigger("paste");
        QVERIFY(designer.dismissMessage().contains("another shape"));
    }

    void rowsAreDuplicatedAndDeletedTogether() {
        DesignerFixture app;
        test::DesignerDriver& designer = *app.designer;
        designer.clickCell("agitate", 0);
        designer.clickCell("bad_air", 0, Qt::ControlModifier);
        designer.click("duplicateRow");
        QCOMPARE(app.changes(), QStringList({"cards/agitate_copy added", "cards/bad_air_copy added"}));
        designer.clickCell("agitate_copy", 0);
        designer.clickCell("bad_air_copy", 0, Qt::ControlModifier);
        QTest::keyClick(designer.widget("grid"), Qt::Key_Delete);
        QCOMPARE(app.changes(), QStringList());
    }

    void aRenameTakesReferencesAlongAndOneUndoRestoresBoth() {
        DesignerFixture app;
        test::DesignerDriver& designer = *app.designer;
        const auto grants = [&](const std::string& id) {
            designer.settle();
            return std::ranges::count(services::usagesOf(services::loadDraft(app.db), {"cards", id}),
                                      "random_events", &content::Usage::table);
        };
        const auto before = grants("hairline_crack");
        QCOMPARE_GT(before, 0);
        designer.select("grid", "hairline_crack");
        designer.click("renameRow");
        designer.type("newId", "fine_crack");
        QTest::keyClick(designer.widget("newId"), Qt::Key_Return);
        QCOMPARE(grants("fine_crack"), before);
        QCOMPARE(grants("hairline_crack"), 0);
        QVERIFY(designer.window().desk().draft.review().problems.empty());
        designer.trigger("undo");
        QCOMPARE(app.changes(), QStringList());
        designer.trigger("redo");
        QCOMPARE(grants("fine_crack"), before);
    }

    void aRowInUseIsNotDeleted() {
        DesignerFixture app;
        app.designer->select("grid", "iron_knuckle");
        app.designer->click("deleteRow");
        QVERIFY(app.designer->dismissMessage().contains("Classes: Anchor, Starting deck 1"));
        QCOMPARE(app.changes(), QStringList());
    }

    void aStaleFormKeepsAColleaguesSaveOrShowsTheConflict() {
        DesignerFixture app;
        test::DesignerDriver& designer = *app.designer;
        designer.select("grid", "iron_knuckle");
        // No event is handled between the two saves, so the form cannot have caught up.
        const auto bothSave = [&](const std::string& theirField, int theirs, int mine) {
            auto* damage = designer.widget<QSpinBox>("effects[0].params.baseDamage");
            designer.settle();
            colleagueSets(app, theirField, theirs);
            damage->setValue(mine);
        };
        bothSave("/cost", 3, 7);
        QCOMPARE(app.changes(), QStringList({"cards/iron_knuckle cost: 1 → 3",
                                             "cards/iron_knuckle effects[0].params.baseDamage: 6 → 7"}));
        QTRY_COMPARE(designer.widget<QSpinBox>("cost")->value(), 3);

        bothSave("/effects/0/params/baseDamage", 20, 8);
        QVERIFY(designer.dismissMessage().contains("Base damage: edited to 8, but the other version has 20"));
        QTRY_COMPARE(designer.widget<QSpinBox>("effects[0].params.baseDamage")->value(), 20);
        bothSave("/effects/0/params/baseDamage", 30, 9);
        designer.click("confirm");
        QTRY_COMPARE(app.stored("cards", "iron_knuckle")["effects"][0]["params"]["baseDamage"], 9);
        QTRY_COMPARE(designer.widget<QSpinBox>("effects[0].params.baseDamage")->value(), 9);
    }

    void aColleaguesEditDoesNotDisturbTyping() {
        DesignerFixture app;
        test::DesignerDriver& designer = *app.designer;
        const auto colleagueSaves = [&](int damage) {
            colleagueSets(app, "/effects/0/params/baseDamage", damage);
            designer.waitForLabel("rules", QString("Deal %1 damage").arg(damage));
        };
        designer.clickCell("iron_knuckle", kCost);
        QTest::keyClick(designer.widget("grid"), '2');
        colleagueSaves(7);
        QTest::keyClick(designer.widget("cell"), '3');
        enterCell(designer);
        QCOMPARE(app.stored("cards", "iron_knuckle")["cost"], 23);
        designer.clickCell("iron_knuckle", 0);
        designer.type("name", "Tin Fist");
        QTest::keyClick(designer.widget("name"), Qt::Key_Home);
        designer.settle();
        colleagueSaves(8);
        QTest::keyClicks(designer.window().focusWidget(), "A ");
        QCOMPARE(app.stored("cards", "iron_knuckle")["name"], "A Tin Fist");
    }

    void anEditIsStoredWithoutAnyHelpFromTheWindow() {
        DesignerFixture app;
        app.designer->select("grid", "iron_knuckle");
        app.designer->widget<QSpinBox>("cost")->setValue(5);
        // As after a crash, this thread handles no further event.
        for (int tries = 0;
             tries < 500 && services::loadDraft(app.db).row("cards", "iron_knuckle")["cost"] != 5; ++tries) {
            QThread::msleep(10);
        }
        QCOMPARE(services::loadDraft(app.db).row("cards", "iron_knuckle")["cost"], 5);
    }

    void anImportShowsItsChangesFirstAndIsOneStep() {
        DesignerFixture app;
        test::DesignerDriver& designer = *app.designer;
        const QString file = app.folder.filePath("from Mia.csv");
        const auto offer = [&](const std::string& text) {
            services::writeFile(file.toStdString(), text);
            designer.trigger("importTable");
            designer.chooseFile(file);
        };
        offer("Id;Name;Type;Cost\nnew;New;skill;-1\n");
        designer.waitForLabel("note", "from Mia.csv, Cards, new, Cost: must be");
        QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Escape);
        offer("Id;Name;Type;Cost\nnew;New;skill;1\ndig_in;Dig In;skill;0\n");
        designer.waitForLabel("note", "1 row added, 1 changed");
        QCOMPARE(app.changes(), QStringList());
        designer.click("confirm");
        QCOMPARE(app.changes(), QStringList({"cards/dig_in cost: 1 → 0", "cards/new added"}));

        designer.trigger("exportTable");
        designer.chooseFile(app.folder.filePath("out"));
        QTRY_VERIFY(QFile::exists(app.folder.filePath("out.csv")));
        designer.trigger("undo");
        QCOMPARE(app.changes(), QStringList());
        offer(services::readFile(app.folder.filePath("out.csv").toStdString()));
        designer.waitForLabel("note", "1 row added, 1 changed");
    }

    void closingWaitsForTheLastEditAndTellsIfItFailed() {
        const QTemporaryDir folder;
        test::DesignerDriver designer(folder.filePath("design.db"));
        designer.settle();
        store::Database other(folder.filePath("design.db").toStdString());
        const auto editAndClose = [&] {
            designer.window().desk().draft.edit({"economy_params", "startingGold"},
                                                Json{{"id", "startingGold"}, {"value", 7}});
            designer.window().close();
        };
        other.run("CREATE TRIGGER jam BEFORE INSERT ON audit_log BEGIN SELECT RAISE(FAIL, 'jammed'); END");
        editAndClose();
        QVERIFY(designer.dismissMessage().contains("jammed"));
        designer.settle();
        QVERIFY(designer.window().isVisible());
        other.run("DROP TRIGGER jam");
        editAndClose();
        QTRY_VERIFY(!designer.window().isVisible());
        QCOMPARE(services::loadDraft(other).row("economy_params", "startingGold")["value"], 7);
    }

    void aBackupIsRestoredIntoTheOpenWindow() {
        DesignerFixture app;
        test::DesignerDriver& designer = *app.designer;
        designer.trigger("backUp");
        designer.chooseFile(app.folder.filePath("monday.db"));
        QTRY_VERIFY(QFile::exists(app.folder.filePath("monday.db")));
        designer.select("grid", "iron_knuckle");
        designer.type("cost", "2");
        designer.publish("Dearer");
        designer.trigger("restore");
        designer.chooseFile(app.folder.filePath("monday.db"));
        designer.click("confirm");
        QVERIFY(designer.dismissMessage().contains("designer.db.before-"));
        designer.waitForLabel("state", "Version 1 is live");
        QCOMPARE(designer.widget<QSpinBox>("cost")->value(), 1);
    }
};

QTEST_MAIN(GridTest)
#include "grid_test.moc"
