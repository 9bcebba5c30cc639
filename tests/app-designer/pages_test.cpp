// Visits every page at a small and a large size, and follows the guide to a first card.
// With ECHOSPIRE_SCREENSHOTS set, it saves a picture of each.
#include "support/designer_fixture.hpp"

#include <QApplication>
#include <QListWidget>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabWidget>

using namespace es;
using test::DesignerFixture;

namespace {

void resize(test::DesignerDriver& designer, QSize size) {
    designer.window().showNormal();
    designer.window().resize(size);
    QTest::qWait(100);
    designer.trigger("resetLayout");
}

} // namespace

class PagesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyPageFits_data() {
        QTest::addColumn<QSize>("size");
        // Less what a title bar and a task bar take.
        QTest::newRow("1366x768") << QSize(1'366, 700);
        QTest::newRow("1920x1080") << QSize(1'920, 1'012);
    }

    void everyPageFits() {
        QFETCH(const QSize, size);
        DesignerFixture app;
        test::DesignerDriver& designer = *app.designer;
        resize(designer, size);
        const auto check = [&](const QString& name) {
            QTest::qWait(30);
            designer.screenshot(
                QString("designer-%1-%2").arg(QTest::currentDataTag(), name.toLower().replace(' ', '-')));
            QCOMPARE(designer.window().size(), size);
            for (const QScrollArea* area : designer.window().findChildren<QScrollArea*>()) {
                QVERIFY2(!area->isVisible() || area->horizontalScrollBar()->maximum() == 0, qPrintable(name));
            }
        };
        designer.select("grid", "iron_knuckle");
        designer.type("effects[0].params.baseDamage", "9");
        designer.click("playtest");
        check("playtest");
        designer.click("keepScenario");
        designer.type("newId", "a_first_punch");
        QTest::keyClick(designer.widget("newId"), Qt::Key_Return);
        designer.click("expect:add");
        designer.select("problems", "A first punch");
        check("problem");
        designer.pick("expect[0].check", "outcome");
        designer.waitForLabel("balance", "points");
        designer.click("publish");
        check("publish");
        QTest::keyClick(designer.widget("message"), Qt::Key_Escape);

        auto* navigation = designer.widget<QListWidget>("navigation");
        for (int page = 0; page < navigation->count(); ++page) {
            designer.select("navigation", navigation->item(page)->text());
            check(navigation->item(page)->text());
        }
        designer.select("navigation", "Simulation");
        const bool pictures = qEnvironmentVariableIsSet("ECHOSPIRE_SCREENSHOTS");
        for (const auto& [tab, runs] : {std::pair{"Overview", 5'000},
                                        {"Power", 100},
                                        {"Difficulty", 100},
                                        {"Compare", 1'000},
                                        {"Tuner", 200},
                                        {"Loops", 1'000},
                                        {"Abyss", 100}}) {
            designer.showTab("studies", tab);
            if (QString(tab) == "Tuner") {
                designer.pick("addNumber", "iron knuckle");
                designer.search("base damage");
                designer.type("target", "44");
            }
            if (pictures) {
                designer.type("runs", QString::number(runs));
                designer.click("simulate");
                designer.widget("deleteBatch");
            }
            check(tab);
        }
    }

    void theGuideToAFirstCardWorks() {
        DesignerFixture app;
        test::DesignerDriver& designer = *app.designer;
        resize(designer, {1'366, 740});
        designer.addRow("Cards", "mooring_hook");
        designer.type("name", "Mooring Hook");
        designer.click("icon");
        designer.type("pickSearch", "hook");
        designer.screenshot("guide-icon");
        designer.search("hook");
        designer.pick("classId", "Anchor");
        designer.click("effects:add");
        designer.type("effects[0].params.baseDamage", "14");
        designer.click("effects:add");
        designer.pick("effects[1].effectId", "gain block");
        designer.type("effects[1].params.baseBlock", "9");
        designer.waitForLabel("rules", "Deal 14 damage. Gain 9 Block.");
        const std::vector<sim::Paired>& rounds = designer.window().desk().balance.rounds();
        designer.waitFor(
            [&] { return rounds.size() > (qEnvironmentVariableIsSet("ECHOSPIRE_SCREENSHOTS") ? 12U : 0U); },
            "rounds");
        designer.screenshot("guide-card");
        designer.click("publish");
        designer.type("message", "A hook for the Anchor");
        designer.screenshot("guide-publish");
        designer.click("confirm");
        designer.waitForLabel("state", "Version 2 is live");
        QCOMPARE(services::loadContent(app.db, "2").row("cards", "mooring_hook")["classId"], "anchor");
    }
};

QTEST_MAIN(PagesTest)
#include "pages_test.moc"
