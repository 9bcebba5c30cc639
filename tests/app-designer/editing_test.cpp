#include "editing/table_model.hpp"
#include "exchange_actions.hpp"
#include "services/files.hpp"
#include "services/looks.hpp"
#include "services/modes.hpp"
#include "services/publishing.hpp"
#include "support/designer_driver.hpp"
#include "support/fixtures.hpp"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTableView>

using namespace es;

class EditingTest : public QObject {
    Q_OBJECT

    Json stored(const std::string& table, const std::string& id) {
        return services::loadDraft(*db_).row(table, id);
    }

    void addRow(const QString& id) {
        designer_->click("newRow");
        designer_->type("newId", id);
        QTest::keyClick(designer_->widget("newId"), Qt::Key_Return);
    }

    /// Edit menu actions, whose shortcuts need a window manager to be in focus.
    void trigger(const QKeySequence& shortcut) {
        for (QAction* action : designer_->window().findChildren<QAction*>()) {
            if (action->shortcuts().contains(shortcut)) {
                action->trigger();
            }
        }
    }

    std::unique_ptr<QTemporaryDir> folder_;
    std::unique_ptr<test::DesignerDriver> designer_;
    std::unique_ptr<store::Database> db_;

private Q_SLOTS:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        designer_ = std::make_unique<test::DesignerDriver>(folder_->filePath("designer.db"));
        db_ = std::make_unique<store::Database>(folder_->filePath("designer.db").toStdString());
    }

    void cleanup() {
        designer_.reset();
        db_.reset();
    }

    void everyRowOpensWithoutBeingChanged() {
        const content::Tables shipped = services::shippedContent();
        for (const content::TableSchema& table : services::schema().tables) {
            designer_->select("navigation", QString::fromStdString(table.title));
            auto* grid = designer_->widget<QTableView>("grid");
            QCOMPARE(grid->model()->rowCount(), std::ssize(shipped.rows(table.name)));
            for (int row = 1; row < grid->model()->rowCount(); ++row) {
                QTest::keyClick(grid, Qt::Key_Down);
                // The event loop would do this; without it, a thousand old forms pile up.
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            }
            designer_->screenshot("designer-" + QString::fromStdString(table.name));
        }
        designer_.reset();
        QVERIFY(services::loadDraft(*db_) == shipped);
    }

    void aTableKeepsItsSelectedRow() {
        designer_->select("grid", "dig_in");
        designer_->select("navigation", "Tonics");
        designer_->select("navigation", "Cards");
        QCOMPARE(designer_->widget<QTableView>("grid")->currentIndex().siblingAtColumn(0).data().toString(),
                 "dig_in");
    }

    void everyTableTakesCreateUpdateAndDelete() {
        for (const content::TableSchema& table : services::schema().tables) {
            designer_->select("navigation", QString::fromStdString(table.title));
            // A parameter table has every id that it can have, so one must go first.
            const bool parameters = table.row->field("value") != nullptr;
            const std::string id =
                parameters ? services::loadDraft(*db_).rows(table.name).begin()->first : "fresh";
            if (parameters) {
                designer_->click("deleteRow");
            }
            addRow(QString::fromStdString(id));
            designer_->type(parameters ? "value" : "name", "7");
            QTRY_COMPARE(content::memberOf(stored(table.name, id), parameters ? "value" : "name"),
                         parameters ? Json(7) : Json("7"));
            designer_->click("deleteRow");
            QTRY_VERIFY(stored(table.name, id).is_null());
        }
    }

    void aCardIsMadeWithoutJson() {
        addRow("spark");
        designer_->type("name", "<b>Spark</b>");
        designer_->click("effects:add");
        designer_->click("effects[0].params.baseDamage:form");
        designer_->type("effects[0].params.baseDamage.times", "2");
        designer_->click("effects:add");
        designer_->pick("effects[1].effectId", "APPLY_STATUS");
        designer_->pick("effects[1].params.statusId", "WEAK");
        designer_->click("effects:up");
        designer_->click("keywords:add");
        designer_->pick("keywords[0]", "exhaust");
        designer_->waitForLabel("rules", "Apply 1 Weak. Deal 2 damage per Block. Exhaust.");
        designer_->screenshot("designer-new-card");
        designer_->publish("A new card");
        QCOMPARE(services::loadContent(*db_, "2").row("cards", "spark"),
                 R"({"id": "spark", "name": "<b>Spark</b>", "type": "attack", "cost": 1,
            "keywords": ["exhaust"], "effects": [{"effectId": "APPLY_STATUS", "params": {"statusId": "WEAK"}},
            {"effectId": "DEAL_DAMAGE", "params": {"baseDamage": {"of": "self.block", "times": 2}}}]})"_json);
    }

    void thePreviewIsThePlayersCardAndTakesAnImage() {
        designer_->type("search", "knuckle");
        const auto preview = [&] { return designer_->widget<QLabel>("preview")->pixmap().toImage(); };
        const art::Artwork card = services::rowArtwork(test::shippedGame(), "cards", "iron_knuckle").value();
        QTRY_COMPARE(preview(), art::render(card, card.canvas.scaled(150, 205, Qt::KeepAspectRatio), 1));
        QImage own(300, 200, QImage::Format_ARGB32);
        own.fill(Qt::magenta);
        own.save(folder_->filePath("own.png"));
        designer_->click("chooseImage");
        auto* dialog = designer_->window().findChild<QFileDialog*>();
        dialog->selectFile(folder_->filePath("own.png"));
        static_cast<QDialog*>(dialog)->accept();
        QTRY_COMPARE(preview().pixelColor(75, 65), QColor(Qt::magenta));
        designer_->screenshot("designer-own-image");
        QTRY_VERIFY(stored("cards", "iron_knuckle").contains("image"));
        designer_->click("removeImage");
        QTRY_VERIFY(!stored("cards", "iron_knuckle").contains("image"));
    }

    void afterASearchAnEditLandsOnTheSelectedRowAndCanBeUndone() {
        designer_->type("search", "knuckle");
        designer_->type("cost", "12");
        QTRY_COMPARE(stored("cards", "iron_knuckle")["cost"], 12);
        QCOMPARE(content::diff(services::shippedContent(), services::loadDraft(*db_)).size(), 1U);
        trigger(QKeySequence::Undo);
        QCOMPARE(designer_->widget<QSpinBox>("cost")->value(), 1);
        QTRY_VERIFY(services::loadDraft(*db_) == services::shippedContent());
    }

    void aRowInUseIsNotDeleted() {
        designer_->select("grid", "iron_knuckle");
        designer_->click("deleteRow");
        QVERIFY(designer_->dismissMessage().contains("classes/anchor, startingDeck[0]"));
        designer_.reset();
        QVERIFY(!stored("cards", "iron_knuckle").is_null());
    }

    void aProblemBlocksPublishingAndLeadsToItsField() {
        designer_->select("grid", "iron_knuckle");
        designer_->type("name", "");
        designer_->select("navigation", "Relics");
        designer_->select("problems", "cards");
        QCOMPARE(designer_->window().focusWidget()->objectName(), "name");
        designer_->screenshot("designer-problem");
        designer_->click("publish");
        designer_->type("message", "Broken");
        QVERIFY(!designer_->window().findChild<QPushButton*>("confirm")->isEnabled());
    }

    void changesFromElsewhereAppear() {
        designer_->select("grid", "iron_knuckle");
        const Json before = stored("cards", "iron_knuckle");
        Json after = before;
        after["cost"] = 3;
        services::editRow(*db_, {"cards", "iron_knuckle", before, after});
        QTRY_COMPARE(designer_->widget<QSpinBox>("cost")->value(), 3);
    }

    void anImportShowsItsChangesFirstAndABadOneItsPlace() {
        services::StoreWorker store(db_->location());
        designer::Draft draft(store);
        designer::TableModel model(draft);
        const QAbstractItemModelTester tester(&model);
        const QString file = folder_->filePath("cards.json");
        services::writeFile(file.toStdString(),
                            R"([{"id": "new", "name": "New", "type": "skill", "cost": 1}])");
        designer::offerImport(draft, &designer_->window(), file);
        QVERIFY(designer_->dismissMessage().contains("cards/new added"));
        QVERIFY(stored("cards", "new").is_null());
        designer::offerImport(draft, &designer_->window(), file);
        designer_->click("confirm");
        QTRY_VERIFY(model.indexOf("new").isValid());

        QString cause;
        connect(&draft, &designer::Draft::failed, this,
                [&](const QString&, const QString& text) { cause = text; });
        services::writeFile(file.toStdString(),
                            R"([{"id": "new", "name": "New", "type": "skill", "cost": -1}])");
        designer::offerImport(draft, &designer_->window(), file);
        QTRY_VERIFY(cause.contains("cards.json: table cards, row new, field cost"));
    }
};

QTEST_MAIN(EditingTest)
#include "editing_test.moc"
