// The telemetry workspace. With ECHOSPIRE_SCREENSHOTS set, it saves a picture of each tab.
#include "analysis/telemetry_page.hpp"
#include "services/files.hpp"
#include "services/telemetry/transfer.hpp"
#include "support/designer_fixture.hpp"
#include "support/telemetry.hpp"

#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QProcess>
#include <QTabBar>
#include <QTableView>
#include <QTreeWidget>
#include <qcustomplot.h>

using namespace es;
using namespace es::test;
using designer::Chart;

namespace {

struct Workspace : DesignerFixture {
    Workspace() {
        designer->window().showNormal();
        designer->window().resize(1'366, 700);
        designer->select("navigation", "Telemetry");
    }

    void settle() {
        designer->waitFor(
            [&] { return designer->window().findChild<designer::TelemetryPage*>()->upToDate(); },
            "the report");
        QCoreApplication::processEvents();
    }

    void ask(const QString& question) {
        designer->showTab("questions", question);
        settle();
    }

    void choose(const char* combo, const QString& text) {
        auto* box = designer->widget<QComboBox>(combo);
        designer->waitFor([&] { return box->findText(text) >= 0; }, text.toStdString());
        box->setCurrentText(text);
        settle();
    }

    void import(const QString& file) {
        designer->click("importEvents");
        designer->chooseFile(file);
    }

    void import(const Diary& diary) {
        services::writeFile(folder.filePath("runs.ndjson").toStdString(), diary.text);
        import(folder.filePath("runs.ndjson"));
    }

    /// The place among a chart's marks of the one whose tooltip starts so.
    int markOf(const char* chart, const QString& subject) {
        const auto& marks = designer->widget<Chart>(chart)->marks();
        return static_cast<int>(
            std::ranges::find_if(marks,
                                 [&](const auto& mark) { return mark.second.tip.startsWith(subject); }) -
            marks.begin());
    }

    /// That mark's area and tooltip.
    std::pair<QRectF, QString> drawn(const char* chart, const QString& subject) {
        const auto mark = designer->widget<Chart>(chart)->marks().value(markOf(chart, subject));
        return {mark.first, mark.second.tip};
    }

    /// Of the dots in the first chart, from the top, in per cent.
    QList<int> dots(int layer = 0) {
        QList<int> values;
        for (const QCPGraphData& dot : *designer->widget<Chart>("firstChart")->plot().graph(layer)->data()) {
            values.append(qRound(dot.value));
        }
        return values;
    }
};

} // namespace

class AnalysisTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theAbyssHasItsOwnQuestions() {
        Workspace app;
        sim::Progress progress;
        services::recordSimulation(
            app.db, services::shippedContent(),
            {.batch = {12, 1, spire::PolicyKind::Greedy}, .mode = services::Mode::Abyss}, {}, progress);
        app.choose("modePlayed", "Abyss");
        for (const auto& [question, subject] : {std::pair{"Depths", "Depth 2"},
                                                {"Boons", "Rime"},
                                                {"Deaths", "Broodmother Vexia"},
                                                {"Classes", "Paladin"}}) {
            app.ask(question);
            app.designer->screenshot(QString("telemetry-abyss-") + question);
            QVERIFY2(!app.drawn("firstChart", subject).second.isEmpty(), question);
        }
        const auto* questions = app.designer->widget<QTabBar>("questions");
        for (int tab = 0; tab < questions->count(); ++tab) {
            QVERIFY(questions->tabText(tab) != "Cards" || !questions->isTabVisible(tab));
        }
    }

    void theGalaxyHasItsOwnQuestions() {
        Workspace app;
        sim::Progress progress;
        services::recordSimulation(app.db, services::shippedContent(),
                                   {.batch = {50, 1}, .mode = services::Mode::Galaxy}, {}, progress);
        app.choose("modePlayed", "Galaxy");
        for (const auto& [question, subject] : {std::pair{"Sizes", "Huge"},
                                                {"Lengths", "30"},
                                                {"Seats", "Huge: Seat 5"},
                                                {"Difficulties", "Difficulty 3"}}) {
            app.ask(question);
            app.designer->screenshot(QString("telemetry-galaxy-") + question);
            QVERIFY2(!app.drawn("firstChart", subject).second.isEmpty(), question);
        }
    }

    void theChartsShowTheRealRunsFigures() {
        if (!QFile::exists(kRealRuns)) {
            QSKIP("The real runs are not beside this checkout");
        }
        Workspace app;
        for (int time = 0; time < 2; ++time) {
            app.import(QFileInfo(kRealRuns).absoluteFilePath());
            app.designer->waitForLabel(
                "summary",
                "Players: 200 finished (99 won, 101 lost, 0 abandoned), mean floor 43.29. Win rate 49.5%");
        }
        app.ask("Classes");
        QCOMPARE(app.dots(), QList({58, 56, 44, 40}));
        QVERIFY(app.drawn("firstChart", "IRONCLAD").second.contains("Runs: 50\nWins: 29"));
        app.ask("Deaths");
        for (const auto& [name, deaths, fights, hpLost] : {std::tuple{"The Heart", 10, "109", "42.165"},
                                                           {"Gremlin Nob", 8, "160", "13.644"},
                                                           {"Hexaghost", 8, "73", "17.603"}}) {
            const auto [bar, tip] = app.drawn("firstChart", name);
            QCOMPARE(qRound(bar.right()), deaths);
            QVERIFY2(tip.contains(QString("Fights: ") + fights) &&
                         tip.contains(QString("Mean HP lost: ") + hpLost),
                     qPrintable(tip));
        }
        app.designer->screenshot("analysis-real-deaths");
        app.ask("Cards");
        QVERIFY(app.drawn("firstChart", "Shrug It Off").second.contains("Offered: 113\nPicked: 64"));
        QVERIFY(app.drawn("firstChart", "Glacier").second.contains("Offered: 30\nPicked: 20"));
        QVERIFY(app.drawn("firstChart", "Clash").second.contains("Offered: 126\nPicked: 0"));
        app.designer->type("findRow", "shrug");
        const auto* table = app.designer->widget<QTreeWidget>("report");
        QCoreApplication::processEvents();
        QCOMPARE(table->itemAt(5, 5)->text(0), "Shrug It Off");
        app.ask("Days");
        app.designer->screenshot("analysis-real-days");
    }

    void anEmptyWorkspaceFillsItselfWithMarkedRunsAndEveryTabAnswers() {
        Workspace app;
        app.designer->widget("fill");
        app.designer->screenshot("analysis-empty");
        app.designer->click("fill");
        app.designer->waitForLabel("summary", "Bots (simulated): 2");
        const auto* tabs = app.designer->widget<QTabBar>("questions");
        for (int tab = 0; tab + 1 < tabs->count(); ++tab) {
            const QString question = tabs->tabText(tab);
            app.ask(question);
            app.designer->screenshot("analysis-" + question.toLower());
            const bool empty = app.designer->widget<QTreeWidget>("report")->topLevelItemCount() == 0;
            QVERIFY2(question == "Errors" || empty == (question == "Tutorial"), qPrintable(question));
            QVERIFY(app.designer->widget("firstChart")->accessibleName().endsWith("Bots"));
            QCOMPARE(app.designer->window().size(), QSize(1'366, 700));
        }
        app.ask("Deaths");
        auto* chart = app.designer->widget<Chart>("firstChart");
        chart->plot().replot();
        QTest::mouseClick(&chart->plot(), Qt::LeftButton, {}, chart->placeOf(0));
        app.designer->waitForLabel("runCount",
                                   QString("%1 runs lost here").arg(chart->marks().front().first.right()));
        const auto* timeline = app.designer->widget<QTreeWidget>("timeline");
        app.designer->waitFor([&] { return timeline->topLevelItemCount() > 10; }, "the timeline");
        QVERIFY(timeline->topLevelItem(timeline->topLevelItemCount() - 1)
                    ->text(2)
                    .contains("Killed by: " + chart->marks().front().second.tip.section(" · ", 0, 0)));
        app.designer->screenshot("analysis-runs");
        app.designer->click("closeRuns");
        chart->plot().yAxis->moveRange(1'000);
        QVERIFY(chart->plot().yAxis->range().contains(static_cast<double>(chart->marks().size() - 1)));

        app.choose("whoPlayed", "Players");
        app.designer->waitForLabel("summary", "Players: no finished run matches");
        app.designer->click("prune");
        app.designer->type("pruneDays", "0");
        app.designer->click("goOn");
        app.designer->click("confirm");
        app.designer->widget("fill");
    }

    void playersAreOverlaidOnBotsAndOneVersionOnAnother() {
        Workspace app;
        app.designer->settle();
        Diary diary;
        const std::string first = store::snapshotInfo(app.db, 1).hash;
        for (int i = 0; i < 20; ++i) {
            diary.begin({{"classId", "anchor"}, {"snapshot", i % 2 == 0 ? first : "<b>new"}}, store::now())
                .end(i % 2 == 0 && i < 10 ? "victory" : "defeat");
            diary.begin({{"classId", "anchor"}, {"source", "greedy"}}).end(i < 15 ? "victory" : "defeat");
        }
        diary.begin({{"classId", "anchor"}}).end("abandoned").text += "{cut";
        app.import(diary);
        QVERIFY(app.designer->dismissMessage().contains("Line 83: not valid JSON"));
        app.designer->waitForLabel("summary", "21 finished (5 won, 15 lost, 1 abandoned)");
        app.choose("compareWith", "Bots");
        QCOMPARE(app.dots(0) + app.dots(1), QList({25, 75}));
        app.designer->screenshot("analysis-overlay");
        auto* chart = app.designer->widget<Chart>("firstChart");
        for (const auto& [suffix, start] :
             {std::pair{"png", "\x89PNG"}, {"pdf", "%PDF"}, {"csv", "classId,sample,winRate"}}) {
            chart->exportTo(app.folder.filePath(QString("chart.") + suffix));
            QVERIFY(services::readFile(app.folder.filePath(QString("chart.") + suffix).toStdString())
                        .starts_with(start));
        }
        app.choose("versionPlayed", "Version 1");
        app.choose("compareWith", "Version <b>new");
        QCOMPARE(app.dots(0) + app.dots(1), QList({50, 0}));
        app.choose("period", "Between…");
        app.ask("Days");
        QCOMPARE(app.designer->widget<Chart>("firstChart")->plot().itemCount(), 2);
        app.designer->screenshot("analysis-overlay-days");
    }

    void aFileDialogLeavesTheDatabaseLocked() {
        Workspace app;
        const QString database = app.folder.filePath("designer.db");
        app.designer->click("importEvents");
        auto* dialog = qobject_cast<QFileDialog*>(app.designer->widget("fileNameEdit")->window());
        dialog->setDirectory(app.folder.path());
        dialog->selectNameFilter(dialog->nameFilters().back());
        const auto* files = dialog->findChild<QTreeView*>("treeView");
        app.designer->waitFor([&] { return files->model()->rowCount(files->rootIndex()) >= 3; }, "the files");
        QCOMPARE(QProcess::execute(ECHOSPIRE_BIN "/echospire", {"telemetry", "status", "--db", database}), 0);
        QVERIFY(QFile::exists(database + "-wal"));
    }

    void theConsoleRunsChartsSavesRefusesAndCancels() {
        Workspace app;
        app.ask("SQL");
        DesignerDriver& designer = *app.designer;
        designer.type("query", "SELECT data ->> 'type' AS type, COUNT(*) AS cards FROM cards GROUP BY 1");
        designer.type("rowLimit", "3");
        designer.click("runQuery");
        designer.waitForLabel("queryStatus", "more than the limit");
        QCOMPARE(designer.widget<QTableView>("queryResult")->model()->rowCount(), 3);
        designer.click("chartThis");
        QVERIFY(app.drawn("queryChart", "attack").first.right() > 50);
        designer.type("queryName", "Cards by type");
        designer.click("saveQuery");
        designer.widget("deleteQuery");
        designer.screenshot("analysis-console");

        designer.type("query", "DELETE FROM cards");
        designer.click("runQuery");
        designer.waitForLabel("queryStatus", "read-only: it runs SELECT");
        designer.type("query",
                      "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT MAX(i) FROM n");
        designer.click("runQuery");
        designer.click("cancelQuery");
        designer.waitForLabel("queryStatus", "cancelled");

        app.open();
        app.designer->select("navigation", "Telemetry");
        app.ask("SQL");
        auto* saved = app.designer->widget<QComboBox>("savedQueries");
        app.designer->waitFor([&] { return saved->count() > 0; }, "the saved queries");
        QTest::keyClick(saved, Qt::Key_Down);
        QVERIFY(app.designer->widget("query")->property("plainText").toString().contains("AS cards"));
    }
};

QTEST_MAIN(AnalysisTest)
#include "analysis_test.moc"
