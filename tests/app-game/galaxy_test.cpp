// The Galaxy in the real window.
#include "support/match_scenes.hpp"
#include "support/sightseer.hpp"
#include "support/war_server.hpp"

#include <ranges>

using namespace es;
using namespace es::test;
using galaxy::OrderKind;
using game::MatchPlay;

namespace {

QString star(int planet) {
    return "star" + QString::number(planet);
}

int nearestToHome(const MatchPlay& play) {
    return std::ranges::min(std::views::iota(play.plan().seats(), play.plan().planetCount()), {},
                            [&](int planet) { return play.plan().distance(play.player().home, planet); });
}

void leaveMatch(GameDriver& game) {
    game.activate("pause");
    game.activate("toMenu");
    game.item("galaxyScreen");
    game.settle();
}

} // namespace

class GalaxyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theGuidedMatchLeadsThroughTheFirstCycle() {
        const QTemporaryDir folder;
        GameDriver game(folder.filePath("game.db"));
        game.activate("galaxy");
        game.activate("guided");
        MatchPlay& play = *game.game().galaxy()->play();
        const auto hinted = [&] {
            return game.game().galaxy()->guide()->property("lesson").value<game::LessonView>().control;
        };
        for (const char* lesson : {"Your homeworld", "The odds", "Buildings"}) {
            QCOMPARE(game.text("lesson"), lesson);
            game.activate(hinted());
        }
        game.activate("building2");
        game.activate(hinted());
        QTRY_COMPARE(game.item("verdict")->isVisible(), true);
        const galaxy::Battle& own = *std::ranges::find(play.plan().battles, 0, &galaxy::Battle::attacker);
        QCOMPARE(game.text("attackersLeft"),
                 QString("%1 of %2").arg(own.end().attackers).arg(own.course[0].attackers));
        game.activate("close");
        QCOMPARE(game.text("cycle"), "Cycle 2");
        QCOMPARE(play.plan().planets[play.player().home].buildings.size(), 1);
        QCOMPARE(game.warnings, QStringList());
    }

    void theMouseAimsSendsCallsOffPansAndZooms() {
        const QTemporaryDir folder;
        GameDriver game(folder.filePath("game.db"));
        game.activate("galaxy");
        const MatchPlay& play = beginMatch(game, {});
        const int near = nearestToHome(play);
        QTest::mouseClick(&game.window(), Qt::RightButton, {}, game.middleOf(star(1)));
        QCOMPARE(game.text("toast"), "That planet is out of range.");
        game.drag(star(0), game.middleOf(star(near)));
        game.release(game.middleOf(star(near)));
        QCOMPARE(game.text("arrival"), "1 cycle");
        QCOMPARE_GE(game.text("odds").chopped(1).toInt(), 90);
        game.activate("share0");
        game.activate("more");
        game.activate("send");
        QVERIFY((play.player().orders == galaxy::Orders{{OrderKind::Send, 0, near, 11}}));
        QCOMPARE(game.text("planetShips"), "9 ships");
        game.item("fleet");
        game.activate("traffic0Cancel");
        QCOMPARE(game.text("planetShips"), "20 ships");

        const QPoint sky(60, 400);
        const auto span = [&] {
            return (game.middleOf(star(0)) - game.middleOf(star(near))).manhattanLength();
        };
        const QPoint before = game.middleOf(star(0));
        const int spanBefore = span();
        QTest::mousePress(&game.window(), Qt::LeftButton, {}, sky);
        QTest::mouseMove(&game.window(), sky + QPoint(40, 0));
        game.release(sky + QPoint(40, 0));
        QCOMPARE(game.middleOf(star(0)), before + QPoint(40, 0));
        QWheelEvent wheel(before, before, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&game.window(), &wheel);
        QCOMPARE_GT(span(), spanBefore + 10);
        game.activate("showAll");
        QCOMPARE(game.middleOf(star(0)), before);
        QCOMPARE(game.warnings, QStringList());
    }

    void keysAlonePlayAndACardKeepsTheMatch() {
        const QTemporaryDir folder;
        {
            GameDriver game(folder.filePath("game.db"), GameDriver::Input::Keyboard);
            game.activate("galaxy");
            const MatchPlay& play = beginMatch(game, {"size1", "pace3"});
            for (const Qt::Key key :
                 {Qt::Key_Return, Qt::Key_3, Qt::Key_Minus, Qt::Key_Return, Qt::Key_Tab}) {
                game.press(key);
            }
            QCOMPARE(play.player().orders.at(0).amount, 19);
            while (!game.item("plot0")->hasActiveFocus()) {
                game.press(Qt::Key_Tab);
            }
            game.press(Qt::Key_Return);
            game.item("buildOverlay");
            game.press(Qt::Key_1);
            game.item("commandPage");
            game.press(Qt::Key_Z);
            QCOMPARE(play.player().orders.size(), 1U);
            game.press(Qt::Key_E);
            game.press(Qt::Key_Period);
            QCOMPARE(game.text("planetName").toStdString(),
                     play.plan().defOf(nearestToHome(play)).label.name);
            QCOMPARE(game.warnings, QStringList());
        }
        GameDriver game(folder.filePath("game.db"), GameDriver::Input::Keyboard);
        game.activate("galaxy");
        QCOMPARE(game.text("match0Terms"), "Single player · Small · 2 min");
        QVERIFY(game.text("match0Figures").startsWith("Cycle 2 · 2 planets · "));
        game.activate("match0Rename");
        game.type("newName", "<i>Mine</i>");
        game.activate("confirm");
        QTRY_COMPARE(game.text("match0Name"), "<i>Mine</i>");
        game.activate("match0Continue");
        QCOMPARE(game.text("planetName"), "Lemma");
        game.settle();
        std::set<QString> visited;
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Up, Qt::Key_Right, Qt::Key_Right, Qt::Key_Down}) {
            game.press(key);
            visited.insert(game.text("planetName"));
        }
        QCOMPARE_GE(visited.size(), 3U);
        game.press(Qt::Key_Escape);
        game.activate("toMenu");
        game.activate("match0Delete");
        game.activate("confirm");
        QTRY_VERIFY(game.shows("newMatch") && !game.shows("match0"));
        QCOMPARE(game.warnings, QStringList());
    }

    void passAndPlayHidesOrdersAndEachTurnHasItsOwnTime() {
        const QTemporaryDir folder;
        GameDriver game(folder.filePath("game.db"));
        game.activate("galaxy");
        MatchPlay& play = beginMatch(game, {"way1", "pace3"});
        play.pass(std::chrono::hours(1));
        QCOMPARE(game.text("whoseTurn"), "Over to Axiom");
        game.activate("takeOver");
        giveAdvised(play);
        game.item("fleet");
        game.activate("pause");
        play.pass(std::chrono::hours(1));
        game.activate("carryOn");
        play.pass(std::chrono::minutes(2));
        QCOMPARE(game.text("whoseTurn"), "Over to Censors");
        QVERIFY(!game.shows("starMap"));
        game.activate("takeOver");
        QCOMPARE(game.text("planetName"), "Imprimatur");
        QVERIFY(!game.shows("fleet") && play.plan().planets[0].buildings.empty() && play.secondsLeft() > 60);
        game.activate("endCycle");
        game.activate("takeOver");
        QCOMPARE(game.text("cycle") + game.text("commander"), "Cycle 2Axiom");
        QVERIFY(!play.plan().planets[0].buildings.empty());
        QCOMPARE(game.warnings, QStringList());
    }

    void oneWhoIsConqueredSeesTheBattleAndThenHowTheWarEnds() {
        const QTemporaryDir folder;
        GameDriver game(folder.filePath("game.db"));
        game.activate("galaxy");
        MatchPlay& play = beginMatch(game, {"size1"});
        services::OpenMatch doomed = play.opened();
        doomed.match.fleets.push_back({1, 1, 0, 900, 2, 1});
        play.open(doomed);
        game.activate("endCycle");
        QVERIFY(game.text("verdict").contains("took Lemma"));
        game.activate("close");
        QVERIFY(!play.over());
        game.activate("showResults");
        QCOMPARE(game.text("result"), "Defeat");
        QCOMPARE(game.warnings, QStringList());
    }

    void aFailedSaveIsShownAndLeavingAsksAgain() {
        const QTemporaryDir folder;
        GameDriver game(folder.filePath("game.db"));
        game.activate("galaxy");
        const MatchPlay& play = beginMatch(game, {"way2", "seat1Kind0"});
        game.activate(star(1));
        game.activate("claim");
        game.activate("giftTech");
        QCOMPARE(std::pair(play.plan().planets[1].owner, play.player().tech), std::pair(0, 1));
        store::Database(folder.filePath("game.db").toStdString())
            .run("UPDATE saved_matches SET holder = 'another'");
        game.activate("endCycle");
        QTRY_VERIFY(game.text("trouble").startsWith("Not saved."));
        game.activate("pause");
        game.activate("toMenu");
        QVERIFY(game.text("toast").contains("Leave again"));
        game.activate("toMenu");
        game.item("galaxyScreen");
    }

    void anOnlineMatchKeepsOrdersWhileTheServerIsAway() {
        WarServer war;
        store::Database other(war.path("bo.db"));
        war.signIn("Bo", other.location());
        const services::MatchClient bo(other, [] { return false; });
        war.signIn("Ada", war.path("ada.db"));
        Sightseer tour(QString::fromStdString(war.path("ada.db")), {1280, 720}, 0);
        GameDriver& game = tour.game;
        game.activate("galaxy");
        game.activate("quickMatch");
        game.item("waitingRoom");
        tour.look("galaxy-queue");
        game.activate("withdraw");
        MatchPlay& play = beginMatch(game, {"way3", "pace3"});
        tour.look("galaxy-waiting");
        services::OpenMatch theirs = bo.join(game.text("shownCode").toStdString());
        game.item("starMap");
        war.server.program.end(SIGKILL);
        giveAdvised(play);
        game.activate("endCycle");
        QTRY_VERIFY(game.text("trouble").startsWith("Reconnecting"));
        tour.look("galaxy-reconnecting");
        war.server.start();
        QTRY_VERIFY_WITH_TIMEOUT(bo.refresh(theirs).match.players[0].ready, 30'000);
        war.skipTime();
        QTRY_COMPARE_WITH_TIMEOUT(game.text("cycle"), "Cycle 2", 30'000);
        QVERIFY(!play.plan().battles.empty());
        leaveMatch(game);
        QTRY_COMPARE_WITH_TIMEOUT(game.text("match0Terms"), "Private match · Tiny · 2 min · Your turn",
                                  30'000);
        game.activate("match0Continue");
        game.activate("pause");
        game.activate("resign");
        game.activate("confirm");
        QCOMPARE(game.text("result"), "Defeat");
        QCOMPARE(bo.refresh(theirs).match.winner, 1);
        QVERIFY2(tour.faults.isEmpty(), qPrintable(tour.faults.join(u'\n')));
        QCOMPARE(game.warnings, QStringList());
    }

    void everyScreenFits_data() { addShapes(); }
    void everyScreenFits() {
        QFETCH(QSize, size);
        QFETCH(int, textSize);
        const QTemporaryDir folder;
        Sightseer tour(folder.filePath("game.db"), size, textSize);
        GameDriver& game = tour.game;
        game.activate("galaxy");
        game.activate("guided");
        game.item("guideNote");
        tour.look("galaxy-guide");
        leaveMatch(game);
        game.activate("newMatch");
        game.activate("size4");
        game.activate("way1");
        game.type("name1", "Wilhelmina Wolkenstein M");
        tour.look("galaxy-setup");
        game.press(Qt::Key_Escape);
        beginMatch(game, {});
        game.activate("takeOver");
        game.activate("endCycle");
        tour.look("galaxy-hand-over");
        game.activate("toMenu");
        game.item("galaxyScreen");
        MatchPlay& play =
            beginMatch(game, {"way0", "size3", "seat1Kind2", "seat2Kind2", "seat3Kind3", "seat4Kind2"}, "4");
        playAdvised(play, 27);
        giveAdvised(play);
        game.activate("nextOwn");
        tour.rest();
        tour.look("galaxy-map");
        game.activate("aim");
        tour.look("galaxy-fleet");
        game.activate("sendAlways");
        game.activate(star(0));
        game.activate(star(0));
        for (const char* control : {"plot0", "battles", "ticker", "history", "pause"}) {
            tour.peek(control, QString("galaxy-") + control);
        }
        playAdvised(play, galaxy::kMaxCycles);
        game.item("verdict");
        tour.look("galaxy-last-battle");
        game.activate("close");
        QCOMPARE(game.text("result"), "Victory");
        tour.look("galaxy-results");
        game.activate("toMenu");
        game.item("match2");
        tour.look("galaxy-matches");
        QVERIFY2(tour.faults.isEmpty(), qPrintable(tour.faults.join(u'\n')));
        QCOMPARE(game.warnings, QStringList());
    }
};

QTEST_MAIN(GalaxyTest)
#include "galaxy_test.moc"
