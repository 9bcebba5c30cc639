// The forms and their previews.
#include "forms/picker.hpp"
#include "previews/map_preview.hpp"
#include "previews/move_graph.hpp"
#include "previews/preview_panel.hpp"
#include "services/looks.hpp"
#include "support/designer_fixture.hpp"

#include <QDockWidget>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTreeWidget>

using namespace es;
using test::DesignerFixture;

class EditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyRowOpensWithoutBeingChanged() {
        DesignerFixture app;
        const content::Tables shipped = services::shippedContent();
        for (const content::TableSchema& table : services::schema().tables) {
            app.designer->select("navigation", QString::fromStdString(table.title));
            auto* grid = app.designer->widget<QAbstractItemView>("grid");
            QCOMPARE(grid->model()->rowCount(), std::ssize(shipped.rows(table.name)));
            for (int row = 1; row < grid->model()->rowCount(); ++row) {
                QTest::keyClick(grid, Qt::Key_Down);
                // The event loop would do this; without it, a thousand old forms pile up.
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            }
        }
        QCOMPARE(app.changes(), QStringList());
    }

    void everyTableTakesCreateUpdateAndDelete() {
        DesignerFixture app;
        for (const content::TableSchema& table : services::schema().tables) {
            const QString page = QString::fromStdString(table.title);
            app.designer->select("navigation", page);
            // A parameter table has every id that it can have, so one must go first.
            const bool parameters = table.row->field("value") != nullptr;
            const std::string id =
                parameters ? services::loadDraft(app.db).rows(table.name).begin()->first : "fresh";
            if (parameters) {
                app.designer->select("grid", QString::fromStdString(id));
                app.designer->click("deleteRow");
            }
            app.designer->addRow(page, QString::fromStdString(id));
            app.designer->type(parameters ? "value" : "name", "7");
            QCOMPARE(content::memberOf(app.stored(table.name, id), parameters ? "value" : "name"),
                     parameters ? Json(7) : Json("7"));
            app.designer->click("deleteRow");
            QVERIFY(app.stored(table.name, id).is_null());
        }
    }

    void entriesAreScaledMovedCopiedAndRemoved() {
        DesignerFixture app;
        test::DesignerDriver& designer = *app.designer;
        designer.addRow("Cards", "spark");
        designer.type("name", "<b>Spark</b>");
        designer.pick("icon", "sparkles");
        designer.click("effects:add");
        designer.click("effects[0].params.baseDamage:form");
        designer.type("effects[0].params.baseDamage.times", "2");
        designer.click("effects[0]:copy");
        designer.pick("effects[1].effectId", "apply status");
        designer.pick("effects[1].params.statusId", "weak");
        designer.click("effects[1]:up");
        designer.click("keywords:add");
        designer.pick("keywords[0]", "exhaust");
        designer.click("heldEffects:add");
        designer.click("heldEffects[0]:remove");
        designer.click("effects[0]:fold");
        designer.waitForLabel("rules", "Apply 1 Weak. Deal 2 damage per Block. Exhaust.");
        QCOMPARE(app.stored("cards", "spark"),
                 R"({"id": "spark", "name": "<b>Spark</b>", "icon": "sparkles", "type": "attack",
            "cost": 1, "keywords": ["exhaust"], "effects": [{"effectId": "APPLY_STATUS", "params": {"statusId": "WEAK"}},
            {"effectId": "DEAL_DAMAGE", "params": {"baseDamage": {"of": "self.block", "times": 2}}}]})"_json);
    }

    void renamingAMoveTakesItsReferencesAlongAndTheGraphFollows() {
        DesignerFixture app;
        test::DesignerDriver& designer = *app.designer;
        designer.addRow("Enemies", "moth");
        designer.type("intentPattern[0].id", "bite");
        designer.click("intentPattern:add");
        for (const auto& [place, move] : {std::pair{"0", "untitled"}, {"1", "bite"}}) {
            designer.click("intentPattern[0].next:add");
            designer.pick(QString("intentPattern[0].next[%1].move").arg(place), move);
        }
        designer.type("intentPattern[0].next[0].weight", "3");
        // On the way, this id equals the other.
        designer.type("intentPattern[1].id", "bite2");
        QCOMPARE(app.stored("enemies", "moth")["intentPattern"][0]["next"],
                 R"([{"move": "bite2", "weight": 3}, {"move": "bite"}])"_json);
        QCOMPARE(designer.widget<designer::Picker>("intentPattern[0].next[0].move")->value(), "bite2");
        QStringList arrows;
        for (const auto& arrow : designer.widget<designer::MoveGraph>("moveGraph")->arrows()) {
            arrows.append(QString("%1>%2 %3").arg(arrow.from).arg(arrow.to).arg(arrow.odds).trimmed());
        }
        QCOMPARE(arrows, QStringList({"0>1", "1>2 75%", "1>1 25%", "2>1"}));
    }

    void theMapIsThatOfARunWithTheSeed() {
        DesignerFixture app;
        app.designer->select("navigation", "Realms");
        app.designer->select("grid", "glass_strand");
        app.designer->type("mapSeed", "77");
        spire::Run run;
        start(run, test::shippedGame(), {.seed = 77}, nullptr);
        const spire::Map& map = app.designer->widget<designer::MapPreview>("mapPreview")->map();
        const auto same = [](const spire::Node& a, const spire::Node& b) {
            return a.type == b.type && a.paths == b.paths;
        };
        QVERIFY(std::ranges::equal(map.nodes, run.map.nodes, same));
        app.designer->type("rows", "5");
        QTRY_COMPARE(map.rows(), 5);
    }

    void thePreviewIsThePlayersCardAndTakesAnImage() {
        DesignerFixture app;
        app.designer->type("search", "iron knuckle");
        const auto preview = [&] { return app.designer->widget<QLabel>("preview")->pixmap().toImage(); };
        const art::Artwork card = services::rowArtwork(test::shippedGame(), "cards", "iron_knuckle").value();
        QTRY_COMPARE(
            preview(),
            art::render(card, card.canvas.scaled(designer::PreviewPanel::kPictureSize, Qt::KeepAspectRatio),
                        1));
        QImage own(300, 200, QImage::Format_ARGB32);
        own.fill(Qt::magenta);
        own.save(app.folder.filePath("own.png"));
        app.designer->click("chooseImage");
        app.designer->chooseFile(app.folder.filePath("own.png"));
        QTRY_COMPARE(preview().pixelColor(92, 80), QColor(Qt::magenta));
        QVERIFY(app.stored("cards", "iron_knuckle").contains("image"));
        app.designer->click("removeImage");
        QCOMPARE(app.changes(), QStringList());
    }

    void theJsonViewTakesOnlyWhatFits() {
        DesignerFixture app;
        app.designer->select("grid", "iron_knuckle");
        app.designer->showTab("views", "JSON");
        QWidget* json = app.designer->widget("json");
        const QString text = json->property("plainText").toString();
        json->setProperty("plainText", QString(text).replace("\"cost\": 1", "\"cost\": []"));
        app.designer->waitForLabel("jsonProblem", "field cost");
        QCOMPARE(app.changes(), QStringList());
        json->setProperty("plainText", QString(text).replace("\"cost\": 1", "\"cost\": 4"));
        QCOMPARE(app.changes(), QStringList("cards/iron_knuckle cost: 1 → 4"));
    }

    void aProblemBlocksPublishingAndLeadsToItsField() {
        DesignerFixture app;
        test::DesignerDriver& designer = *app.designer;
        designer.select("navigation", "Enemies");
        designer.select("grid", "bottle_crab");
        designer.click("intentPattern[2]:fold");
        designer.type("intentPattern[2].id", "no id");
        designer.select("navigation", "Relics");
        designer.select("problems", "Bottle Crab");
        QCOMPARE(designer.window().focusWidget()->objectName(), "intentPattern[2].id");
        designer.click("publish");
        designer.type("message", "Broken");
        designer.waitForLabel("validity", "must be fixed");
        QVERIFY(!designer.window().findChild<QPushButton*>("confirm")->isEnabled());
    }

    void theJumpBoxReachesRowsEffectsAndPages() {
        DesignerFixture app;
        test::DesignerDriver& designer = *app.designer;
        designer.trigger("jump");
        const QAbstractItemModelTester tester(designer.widget<QAbstractItemView>("picks")->model());
        designer.search("bottle crab");
        QCOMPARE(designer.widget("name")->property("text"), "Bottle Crab");
        designer.trigger("findUsages");
        designer.select("usages", "Beachcombers");
        QVERIFY(designer.window().focusWidget()->objectName().startsWith("enemies["));
        designer.trigger("back");
        QCOMPARE(designer.widget("name")->property("text"), "Bottle Crab");
        designer.trigger("jump");
        designer.search("GAIN_DENSITY");
        QCOMPARE(designer.widget<QTreeWidget>("params")->topLevelItem(0)->text(0), "Stacks");
        designer.select("verbUsages", designer.widget<QTreeWidget>("verbUsages")->topLevelItem(0)->text(0));
        QCOMPARE(qobject_cast<designer::Picker*>(designer.window().focusWidget())->value(), "GAIN_DENSITY");
    }

    void theWindowComesBackAsItWasLeft() {
        DesignerFixture app;
        app.designer->window().showNormal();
        app.designer->window().resize(1'400, 800);
        app.designer->select("navigation", "Tonics");
        app.designer->widget<QDockWidget>("balanceDock")->close();
        app.open();
        QCOMPARE(app.designer->window().size(), QSize(1'400, 800));
        QCOMPARE(app.designer->widget<QListWidget>("navigation")->currentItem()->text(), "Tonics");
        QTRY_VERIFY(app.designer->window().findChild<QDockWidget*>("balanceDock")->isHidden());
        app.designer->trigger("resetLayout");
        QVERIFY(app.designer->widget("balance") != nullptr);
    }
};

QTEST_MAIN(EditingTest)
#include "editing_test.moc"
