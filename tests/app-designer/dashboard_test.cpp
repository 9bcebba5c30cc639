// Live balance, playtests, scenarios, the dashboard and the history.
#include "charts/chart.hpp"
#include "services/files.hpp"
#include "services/replay.hpp"
#include "spire/scenario/scenario.hpp"
#include "support/designer_fixture.hpp"

#include <QComboBox>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>
#include <qcustomplot.h>

using namespace es;
using designer::Chart;
using test::DesignerFixture;

namespace {

/// Stands in for the game on the PATH, and notes how it was started.
class GameDouble {
public:
    GameDouble() {
        const QString program = folder_.filePath("echospire-game");
        services::writeFile(
            program.toStdString(),
            "#!/bin/sh\n[ -f \"$ECHOSPIRE_DB\" ] && cp \"$2\" \"$0.part\" && mv \"$0.part\" \"$0$1\"\n");
        QFile::setPermissions(program, QFile::ReadOwner | QFile::ExeOwner);
        qputenv("PATH", folder_.path().toUtf8() + ':' + qgetenv("PATH"));
    }

    /// The file that came with an option.
    std::string given(test::DesignerDriver& designer, const QString& option) {
        const QString file = folder_.filePath("echospire-game" + option);
        designer.waitFor([&] { return QFile::exists(file); }, "the game");
        return services::readFile(file.toStdString());
    }

private:
    QTemporaryDir folder_;
};

void simulate(test::DesignerDriver& designer, const QString& tab, const QString& runs,
              const QString& result) {
    designer.select("navigation", "Simulation");
    designer.showTab("studies", tab);
    designer.type("runs", runs);
    designer.click("simulate");
    designer.waitForLabel("headline", result);
    designer.widget("deleteBatch");
    QTest::qWait(50);
}

void clickMark(test::DesignerDriver& designer, const QString& name, int mark) {
    auto* chart = designer.widget<Chart>(name);
    QTest::mouseClick(&chart->plot(), Qt::LeftButton, {}, chart->placeOf(mark));
}

} // namespace

class DashboardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBossesHpMovesTheResultsOfTheAbyss() {
        DesignerFixture app;
        test::DesignerDriver& designer = *app.designer;
        designer.select("navigation", "Abyss bosses");
        designer.select("grid", "malakor");
        designer.type("hp", "200000");
        designer.waitForLabel("balance", "worse");
        designer.screenshot("designer-abyss-boss");
        designer.select("navigation", "Simulation");
        designer.showTab("studies", "Abyss");
        designer.widget<QComboBox>("abyssAgainst")->setCurrentIndex(1);
        simulate(designer, "Abyss", "24", "Worse");
        designer.screenshot("designer-abyss-simulation");
        QVERIFY(
            designer.widget<Chart>("abyssDeaths")->marks().front().second.tip.contains("Archlich Malakor"));
        clickMark(designer, "abyssDeaths", 0);
        QCOMPARE(designer.widget<QSpinBox>("hp")->value(), 200'000);
        designer.publish("A long litany");
        QCOMPARE(services::loadContent(app.db, "2").row("abyss_bosses", "malakor")["hp"], 200'000);
    }

    void aHomeGarrisonChangesTheLengthOfMatches() {
        DesignerFixture app;
        test::DesignerDriver& designer = *app.designer;
        designer.select("navigation", "Galaxy planets");
        designer.select("grid", "mars");
        designer.screenshot("designer-galaxy-planet");
        designer.select("navigation", "Simulation");
        designer.showTab("studies", "Galaxy");
        simulate(designer, "Galaxy", "250", "Of 250");
        designer.screenshot("designer-galaxy-simulation");
        QCOMPARE(designer.widget<Chart>("galaxySeats")->marks().size(), 19);
        clickMark(designer, "galaxyWindows", 0);
        designer.type("homeGarrison", "5000");
        designer.select("navigation", "Simulation");
        simulate(designer, "Galaxy", "251", "Of 251");
        const QString tip = designer.widget<Chart>("galaxyWindows")->marks().front().second.tip;
        QVERIFY2(tip.contains("Tiny") && tip.contains("rate: 0.0%"), qPrintable(tip));
    }

    void theLiveBalanceNarrowsAndStartsAgainOnTheNextEdit() {
        DesignerFixture app;
        test::DesignerDriver& designer = *app.designer;
        const std::vector<sim::Paired>& rounds = designer.window().desk().balance.rounds();
        designer.select("grid", "iron_knuckle");
        designer.type("effects[0].params.baseDamage", "20");
        designer.waitFor([&] { return rounds.size() > 3; }, "rounds");
        designer.waitForLabel("balance", "better");
        designer.waitForLabel("balanceDetail", "Anchor heroes");
        QCOMPARE_LT(rounds.back().change().high - rounds.back().change().low,
                    rounds[0].change().high - rounds[0].change().low);
        designer.type("effects[0].params.baseDamage", "0");
        QVERIFY(rounds.empty());
        designer.waitForLabel("balance", "worse");
        designer.type("name", "");
        designer.waitForLabel("balanceDetail", "once its problems are fixed");
    }

    void aPlaytestBringsTheRowAndCanBeKeptAsATest() {
        GameDouble game;
        DesignerFixture app;
        test::DesignerDriver& designer = *app.designer;
        designer.select("grid", "iron_knuckle");
        designer.click("playtest");
        designer.pick("encounterId", "beachcombers");
        designer.click("confirm");
        const spire::Scenario fight =
            spire::readScenario(game.given(designer, "--playtest"), "", services::loadDraft(app.db));
        QCOMPARE(fight.content->cards[fight.deck.front().def].label.id, "iron_knuckle");
        QCOMPARE(fight.content->enemies[fight.enemies.front()].label.id, "bottle_crab");

        designer.click("playtest");
        designer.click("keepScenario");
        designer.type("newId", "a_punch");
        QTest::keyClick(designer.widget("newId"), Qt::Key_Return);
        designer.click("steps:add");
        designer.pick("steps[0].params.cardId", "iron knuckle");
        designer.click("expect:add");
        designer.pick("expect[0].check", "energy");
        designer.type("expect[0].params.is", "2");
        designer.waitForLabel("rules", "Passes");
        designer.select("navigation", "Cards");
        designer.type("cost", "0");
        designer.settle();
        designer.click("publish");
        designer.type("message", "A free punch");
        designer.waitForLabel("scenarioResults", "0 of 1");
        QVERIFY(!designer.widget("message")->window()->findChild<QPushButton*>("confirm")->isEnabled());
        QTest::keyClick(designer.widget("anyway"), Qt::Key_Space);
        designer.click("confirm");
        designer.waitForLabel("state", "Version 2 is live");
    }

    void marksOpenRowsAndReplaysAndChartsZoomAndExport() {
        GameDouble game;
        DesignerFixture app;
        test::DesignerDriver& designer = *app.designer;
        simulate(designer, "Overview", "250", "of 250 runs won");
        clickMark(designer, "heatChart", 6);
        const Json replay = services::parseReplay(game.given(designer, "--replay"), "");
        QCOMPARE(replay["classId"], "catalyst");
        QCOMPARE(replay["factionId"], "censors");

        auto* deaths = designer.widget<Chart>("killerChart");
        for (const auto& [suffix, start] :
             {std::pair{".png", "\x89PNG"}, {".pdf", "%PDF"}, {".csv", "encounterId,tier,fights,deaths"}}) {
            deaths->exportTo(app.folder.filePath("chart") + suffix);
            QVERIFY(
                services::readFile(app.folder.filePath("chart").toStdString() + suffix).starts_with(start));
        }
        const double span = deaths->plot().yAxis->range().size();
        QWheelEvent wheel(deaths->placeOf(0), {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&deaths->plot(), &wheel);
        QCOMPARE_LT(deaths->plot().yAxis->range().size(), span);
        const QString worst =
            QString::fromStdString(services::readFile(app.folder.filePath("chart.csv").toStdString()))
                .section('\n', 1)
                .section(',', 0, 0);
        clickMark(designer, "killerChart", 0);
        QCOMPARE(designer.widget<QAbstractItemView>("grid")->currentIndex().data(), worst);
    }

    void batchesAreKeptAndALongOneStops() {
        DesignerFixture app;
        simulate(*app.designer, "Difficulty", "10", "at tier 20");
        simulate(*app.designer, "Power", "2", "starting with one");
        QCOMPARE_GT(app.designer->widget<QTreeWidget>("results")->topLevelItemCount(), 50);
        simulate(*app.designer, "Loops", "10", "loop");
        app.designer->showTab("studies", "Overview");
        app.designer->type("runs", "100000000");
        app.designer->click("simulate");
        app.designer->waitFor([&] { return app.designer->widget("progress")->property("value").toInt() > 0; },
                              "progress");
        app.designer->click("stop");
        app.designer->waitForLabel("headline", "Stopped early");

        app.open();
        auto* kept = app.designer->widget<QComboBox>("kept");
        QTRY_COMPARE(kept->count(), 4);
        QTest::keyClick(kept, Qt::Key_End);
        app.designer->waitForLabel("headline", "at tier 20");
        QCOMPARE(app.designer->widget<QTreeWidget>("results")->topLevelItemCount(), 21);
        app.designer->click("deleteBatch");
        app.designer->click("confirm");
        QTRY_COMPARE(kept->count(), 3);
    }

    void theTunersAnswerIsAppliedAsOneStep() {
        DesignerFixture app;
        test::DesignerDriver& designer = *app.designer;
        designer.select("navigation", "Simulation");
        designer.showTab("studies", "Tuner");
        designer.widget<QComboBox>("class")->setCurrentText("Anchor");
        designer.widget<QComboBox>("bot")->setCurrentText("Greedy");
        designer.pick("addNumber", "iron knuckle");
        designer.search("base damage");
        designer.type("highest", "40");
        designer.type("target", "45");
        simulate(designer, "Tuner", "400", "Confirmed");
        QCOMPARE(app.changes(), QStringList());
        designer.click("applyTuning");
        QCOMPARE_GT(app.stored("cards", "iron_knuckle")["effects"][0]["params"]["baseDamage"].get<int>(), 6);
        designer.trigger("undo");
        QCOMPARE(app.changes(), QStringList());
    }

    void theHistoryComparesAnyTwoRevertsARowAndLogsItAll() {
        DesignerFixture app;
        test::DesignerDriver& designer = *app.designer;
        for (const QString card : {"iron_knuckle", "dig_in"}) {
            designer.select("grid", card);
            designer.type("cost", "2");
            designer.settle();
            designer.publish("Dearer");
        }
        designer.select("navigation", "Versions");
        designer.select("versions", "3");
        designer.waitForLabel("tally", "1 row changed");
        QTest::keyClick(designer.widget("since"), Qt::Key_Down);
        designer.waitForLabel("tally", "2 rows changed");
        designer.select("changes", "Dig In");
        designer.click("revert");
        QCOMPARE(app.changes(), QStringList("cards/iron_knuckle cost: 1 → 2"));
        designer.showTab("difference", "Patch notes");
        QTRY_COMPARE(designer.widget("notes")->property("plainText"),
                     "Cards\n- Dig In: Cost 1 → 2.\n- Iron Knuckle: Cost 1 → 2.\n");

        designer.select("navigation", "Audit log");
        designer.type("auditRow", "DIG_I");
        auto* log = designer.widget<QTreeWidget>("audit");
        QTRY_COMPARE(log->topLevelItemCount(), 3);
        QCOMPARE(log->topLevelItem(0)->text(2), "Revert");
        const QTreeWidgetItem* field = designer.widget<QTreeWidget>("changes")->topLevelItem(0);
        QCOMPARE(field->text(3) + field->text(4), "21");
    }
};

QTEST_MAIN(DashboardTest)
#include "dashboard_test.moc"
