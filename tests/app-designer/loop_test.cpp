// The whole loop, with the game and the designer open on one database.
#include "support/designer_driver.hpp"
#include "support/game_driver.hpp"

#include "spire/text/rules_text.hpp"

#include <QComboBox>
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
    auto* plot = designer.widget<QCustomPlot>(chart);
    QList<double> heights;
    for (int i = 0; i < plot->plottableCount(); ++i) {
        if (const auto* bars = qobject_cast<QCPBars*>(plot->plottable(i))) {
            std::ranges::transform(*bars->data(), std::back_inserter(heights), &QCPBarsData::value);
        }
    }
    return heights;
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
        designer.screenshot("designer-edit");
        designer.select("navigation", "Simulation");
        designer.widget<QComboBox>("class")->setCurrentText("anchor");
        designer.click("simulate");
        designer.waitForLabel("headline", "Draft wins");
        const QList<double> rates = barsOf(designer, "rateChart");
        QCOMPARE(rates.size(), 2);
        QCOMPARE_GT(rates[1], rates[0] + 10);
        designer.screenshot("designer-simulation");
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
        designer.select("versions", "2");
        designer.screenshot("designer-versions");
        QCOMPARE(inNewRun(game), original);
        designer.select("navigation", "Cards");
        designer.select("grid", "dig_in");
        designer.type("cost", "0");
        designer.publish("A free guard");
        designer.waitForLabel("state", "Version 4 is live");
        QCOMPARE(inNewRun(game), original);

        designer.select("navigation", "Telemetry");
        designer.waitForLabel("summary", "Finished runs: 1 (0 won, 1 lost");
        QCOMPARE(barsOf(designer, "outcomeChart"), QList<double>({0, 1, 0}));
        QCOMPARE(barsOf(designer, "deathChart"), QList<double>({1}));
        designer.screenshot("designer-telemetry");
        QCOMPARE(game.warnings, QStringList());
    }

    void aLongBatchLeavesTheWindowFreeAndStops() {
        const QTemporaryDir folder;
        test::DesignerDriver designer(folder.filePath("designer.db"));
        designer.select("navigation", "Simulation");
        designer.type("runs", "100000000");
        designer.click("simulate");
        designer.waitFor([&] { return designer.widget("progress")->property("value").toInt() > 0; },
                         "progress");
        designer.click("stop");
        designer.waitForLabel("headline", "Stopped early");
        QCOMPARE(barsOf(designer, "rateChart").size(), 1);
    }
};

QTEST_MAIN(LoopTest)
#include "loop_test.moc"
