// The whole loop, with the game and the designer open on one database.
#include "charts/chart.hpp"
#include "support/designer_driver.hpp"
#include "support/game_driver.hpp"

#include "spire/text/rules_text.hpp"

#include <QComboBox>
#include <QTreeWidget>
#include <qcustomplot.h>

using namespace es;
using spire::Command;

namespace {

/// What the game's starting attack says in the run at hand.
std::string knuckleText(test::GameDriver& game) {
    const spire::Content& content = *game.run().content;
    return cardText(content, {findRow(content.cards, "iron_knuckle").value(), 0});
}

std::string inNewRun(test::GameDriver& game) {
    game.beginRun("Probe", "1");
    std::string text = knuckleText(game);
    game.leaveRun();
    return text;
}

/// The height of every bar, series by series.
QList<double> barsOf(test::DesignerDriver& designer, const QString& chart) {
    QCustomPlot* plot = &designer.widget<es::designer::Chart>(chart)->plot();
    QList<double> heights;
    for (int i = 0; i < plot->plottableCount(); ++i) {
        if (const auto* bars = qobject_cast<QCPBars*>(plot->plottable(i))) {
            std::ranges::transform(*bars->data(), std::back_inserter(heights), &QCPBarsData::value);
        }
    }
    return heights;
}

/// A status, a card that applies it, an enemy that the first fight is likely to hold, and an event that the
/// first event node is likely to hold, which gives the card.
void makeContent(test::DesignerDriver& designer) {
    designer.addRow("Statuses", "smoulder");
    designer.click("triggers:add");
    designer.pick("triggers[0].on", "turn ended");
    designer.click("triggers[0].effects:add");
    designer.pick("triggers[0].effects[0].effectId", "lose hp");
    designer.click("triggers[0].effects[0].params.amount:form");
    designer.pick("triggers[0].effects[0].params.amount.of", "stacks");

    designer.addRow("Cards", "ember_kiss");
    designer.type("cost", "0");
    designer.click("effects:add");
    designer.type("effects[0].params.baseDamage", "5");
    designer.click("effects:add");
    designer.pick("effects[1].effectId", "apply status");
    designer.pick("effects[1].params.statusId", "smoulder");
    designer.waitForLabel("rules", "Deal 5 damage. Apply 1 Smoulder.");

    designer.addRow("Enemies", "ash_moth");
    designer.type("hp", "30");
    designer.click("intentPattern[0].effects:add");
    designer.addRow("Encounters", "moth_lamp");
    designer.pick("realmId", "glass strand");
    designer.pick("tier", "easy");
    designer.type("weight", "9999");
    designer.pick("enemies[0]", "ash moth");

    designer.addRow("Events", "warm_ashes");
    designer.type("weight", "9999");
    designer.type("choices[0].label", "Stir them");
    designer.type("choices[0].outcomes[0].text", "Something glows.");
    designer.click("choices[0].outcomes[0].effects:add");
    designer.pick("choices[0].outcomes[0].effects[0].effectId", "gain card");
    designer.pick("choices[0].outcomes[0].effects[0].params.cardId", "ember kiss");
    designer.settle();
}

} // namespace

class LoopTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void editSimulatePublishPlayRollBackAndMeasure() {
        const QTemporaryDir folder;
        test::GameDriver game(folder.filePath("shared.db"));
        test::DesignerDriver designer(folder.filePath("shared.db"));
        game.beginRun("Early", "1");
        const std::string original = knuckleText(game);
        game.perform(Command::of(Command::Kind::Travel));
        game.leaveRun();

        designer.select("grid", "iron_knuckle");
        designer.type("effects[0].params.baseDamage", "14");
        designer.waitForLabel("rules", "Deal 14 damage.");
        designer.select("navigation", "Simulation");
        designer.showTab("studies", "Compare");
        designer.widget<QComboBox>("class")->setCurrentText("Anchor");
        designer.type("runs", "300");
        designer.click("simulate");
        designer.waitForLabel("headline", "Better: ");
        QCOMPARE(inNewRun(game), original);

        designer.publish("A heavier fist");
        QCOMPARE(inNewRun(game), "Deal 14 damage.");
        game.activate("newRun");
        game.activate("hero2Continue");
        game.item("fightScreen");
        QCOMPARE(game.item("heroName")->property("text"), "Early");
        QCOMPARE(knuckleText(game), original);
        while (game.run().outcome == spire::Outcome::Open) {
            game.perform(Command::of(Command::Kind::EndTurn));
        }
        game.activate("done");
        game.activate("back");

        designer.select("navigation", "Versions");
        designer.select("versions", "1");
        designer.click("rollBack");
        designer.click("confirm");
        designer.waitForLabel("state", "Version 3 is live");
        QCOMPARE(inNewRun(game), original);
        designer.select("navigation", "Cards");
        designer.select("grid", "dig_in");
        designer.type("cost", "0");
        designer.publish("A free guard");
        designer.waitForLabel("state", "Version 4 is live");
        QCOMPARE(inNewRun(game), original);

        designer.select("navigation", "Telemetry");
        designer.waitForLabel("summary", "Players: 1 finished (0 won, 1 lost");
        designer.showTab("questions", "Deaths");
        designer.waitForLabel("about", "Deaths");
        QCOMPARE(barsOf(designer, "firstChart"), QList<double>({1}));
        QCOMPARE(game.warnings, QStringList());
    }

    void newContentIsMadeSimulatedPublishedMetAndRolledBack() {
        const QTemporaryDir folder;
        test::GameDriver game(folder.filePath("shared.db"));
        test::DesignerDriver designer(folder.filePath("shared.db"));
        makeContent(designer);
        designer.waitForLabel("balance", "points");
        designer.select("navigation", "Simulation");
        designer.type("runs", "200");
        designer.click("simulate");
        designer.waitForLabel("headline", "of 200 runs won");
        const auto figure = [&](const QString& report, const QString& name, int column) {
            const QTreeWidgetItem* line =
                designer.window().findChild<QTreeWidget*>(report)->findItems(name, Qt::MatchExactly).value(0);
            return line != nullptr ? line->text(column).toInt() : 0;
        };
        QCOMPARE_GT(figure("encounters", "Moth lamp", 2), 100);
        QCOMPARE_GT(figure("cards", "Ember kiss", 4), 100);
        designer.publish("Embers");

        game.beginRun("Ada", "1");
        game.skipTo([](const spire::Run& run) { return run.room == spire::Room::Fight; });
        QCOMPARE(game.run().fight.labelOf(spire::enemySeat(0)).name, "Ash moth");
        game.skipTo([](const spire::Run& run) { return run.event && !run.inTransit; });
        QCOMPARE(game.run().scene()->name, "Warm ashes");
        const auto smoulders = [](const spire::Run& run) {
            return run.room == spire::Room::Fight &&
                   std::ranges::any_of(run.fight.statuses, [&](const spire::Handler& status) {
                       return run.content->handlers[status.def].label.id == "smoulder";
                   });
        };
        game.skipTo(smoulders);
        QVERIFY(smoulders(game.run()));
        game.leaveRun();

        designer.select("navigation", "Versions");
        designer.select("versions", "1");
        designer.click("rollBack");
        designer.click("confirm");
        designer.waitForLabel("state", "Version 3 is live.\nThe draft equals it");
        game.beginRun("Bea", "1");
        QVERIFY(!findRow(game.run().content->cards, "ember_kiss"));
        QVERIFY(!findRow(game.run().content->enemies, "ash_moth"));
        QCOMPARE(game.warnings, QStringList());
    }
};

QTEST_MAIN(LoopTest)
#include "loop_test.moc"
