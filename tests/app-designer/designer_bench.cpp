// Measures the designer's window on the shipped content, and with 10,000 more cards.
// With the arguments `telemetry DATABASE`, it measures the reports on that database.
#include "analysis/telemetry_page.hpp"
#include "base/text.hpp"
#include "look.hpp"
#include "services/modes.hpp"
#include "services/publishing.hpp"
#include "services/workspace.hpp"
#include "support/designer_driver.hpp"

#include <QApplication>
#include <QLabel>
#include <QProcess>
#include <QTableView>
#include <QTemporaryDir>
#include <QTreeWidget>

#include <iostream>
#include <ranges>

using namespace es;
using test::DesignerDriver;

namespace {

constexpr int kRounds = 5;

void addCards(const QString& database, int count) {
    const auto db = services::openDatabase(database.toStdString());
    const content::Rows cards = services::shippedContent().rows("cards");
    content::RowChanges copies;
    for (auto card = cards.begin(); std::ssize(copies) < count;
         card = std::next(card) == cards.end() ? cards.begin() : std::next(card)) {
        copies.push_back({"cards", fmt::format("{}_{}", card->first, copies.size()), nullptr, card->second});
        copies.back().after["id"] = copies.back().id;
    }
    if (count > 0) {
        services::editRows(*db, copies);
        services::publish(*db, "More cards");
    }
}

/// As the program's own loop, which QTest's waiting is not: that sleeps between rounds.
void waitUntil(const std::function<bool()>& done) {
    QTimer ticker;
    for (ticker.start(1); !done();) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

/// Up to the repaint that follows `work`. `prepare` is not timed.
void report(
    const char* what, const std::function<void(int)>& work,
    const std::function<void(int)>& prepare = [](int) {}) {
    std::vector<qint64> times;
    for (int round = 0; round < kRounds; ++round) {
        prepare(round);
        QElapsedTimer clock;
        clock.start();
        work(round);
        QCoreApplication::processEvents();
        times.push_back(clock.elapsed());
    }
    std::ranges::sort(times);
    fmt::print("  {}: {} ms (median), {} (worst)\n", what, times[kRounds / 2], times.back());
}

/// The child of `measure`: says when its rows are listed and checked.
int showRows(const QString& database) {
    designer::applyLook();
    services::StoreWorker store(database.toStdString());
    designer::MainWindow window(store, database + ".ini");
    window.show();
    waitUntil([&] { return window.desk().draft.reviewedRevision().has_value(); });
    QCoreApplication::processEvents();
    std::cout << "up\n" << std::flush;
    return 0;
}

void measure(int cards) {
    const QTemporaryDir folder;
    const QString database = folder.filePath("bench.db");
    addCards(database, cards);
    fmt::print("{} more cards\n", cards);
    QProcess child;
    report(
        "open, with every row checked",
        [&](int) {
            child.start(QCoreApplication::applicationFilePath(), {database});
            if (!child.waitForReadyRead()) {
                fail("the window did not come up");
            }
        },
        [&](int) { child.waitForFinished(); });
    child.waitForFinished();

    DesignerDriver designer(database);
    const designer::Desk& desk = designer.window().desk();
    QWidget* search = designer.widget("search");
    auto* grid = designer.widget<QTableView>("grid");
    const auto settle = [&](int) { designer.settle(); };
    report("a key in the search", [&](int round) { QTest::keyClick(search, "e zqx"[round]); });
    report(
        "clearing the search", [&](int) { search->setProperty("text", ""); },
        [&](int) { search->setProperty("text", "block"); });
    report("sorting", [&](int round) { grid->sortByColumn(round + 1, Qt::AscendingOrder); });
    report("selecting a row", [&](int) { QTest::keyClick(grid, Qt::Key_Down); });
    designer.clickCell("iron_knuckle", 0);
    const QString field = "effects[0].params.baseDamage";
    QWidget* damage = designer.widget(field);
    report("a key in the form", [&](int) { QTest::keyClick(damage, Qt::Key_Up); }, settle);
    report(
        "from an edit to the first live figure",
        [&](int) {
            QTest::keyClick(damage, Qt::Key_Up);
            waitUntil([&] { return !desk.balance.rounds().empty(); });
        },
        settle);
    report("adding an effect", [&](int) { designer.click("effects:add"); }, settle);
    report(
        "the jump box", [&](int) { designer.trigger("jump"); },
        [&](int) { delete QApplication::activePopupWidget(); });
    delete QApplication::activePopupWidget();
    const auto review = [&](int) {
        QTest::keyClick(designer.widget(field), Qt::Key_Up);
        designer.settle();
        designer.click("publish");
        designer.type("message", "Harder");
        designer.widget("confirm");
    };
    auto* state = designer.widget<QLabel>("state");
    report(
        "publishing, until the window says so",
        [&](int) {
            designer.click("confirm");
            waitUntil([&] { return state->text().contains("equals"); });
        },
        review);
    report(
        "the first live figure after a publish",
        [&](int) {
            QTest::keyClick(designer.widget(field), Qt::Key_Up);
            waitUntil([&] { return !desk.balance.rounds().empty(); });
        },
        [&](int round) {
            review(round);
            designer.click("confirm");
            designer.waitForLabel("state", "equals");
        });
}

/// From a click on each tab to its painted charts, and from a mark to its runs.
int measureTelemetry(const QString& database) {
    DesignerDriver designer(database);
    const auto* page = designer.window().findChild<designer::TelemetryPage*>();
    designer.select("navigation", "Telemetry");
    const auto ask = [&](const QString& question) {
        designer.showTab("questions", question);
        waitUntil([&] { return page->upToDate(); });
        QCoreApplication::processEvents();
    };
    for (const services::TelemetryReport& each : services::telemetryReports() | std::views::drop(1)) {
        report(
            each.name.c_str(), [&](int) { ask(QString::fromStdString(capitalised(each.name))); },
            [&](int) { ask("SQL"); });
    }
    ask("Cards");
    report("the runs behind a card", [&](int) {
        designer.widget<designer::Chart>("firstChart")->marks().front().second.runs();
        waitUntil([&] { return designer.widget<QTreeWidget>("timeline")->topLevelItemCount() > 0; });
        designer.click("closeRuns");
    });
    return 0;
}

} // namespace

int main(int argc, char** argv) try {
    const QApplication application(argc, argv);
    if (argc > 2) {
        return measureTelemetry(QCoreApplication::arguments().at(2));
    }
    if (argc > 1) {
        return showRows(QCoreApplication::arguments().at(1));
    }
    measure(0);
    measure(10'000);
    return 0;
} catch (const std::exception& error) {
    std::cerr << "designer_bench: " << error.what() << '\n';
    return 1;
}
