#include "base/error.hpp"
#include "spire/run/score.hpp"
#include "spire/save/save.hpp"
#include "spire/text/story.hpp"
#include "support/fixtures.hpp"
#include "support/game_driver.hpp"
#include "view_list.hpp"

#include <QAbstractItemModelTester>

using namespace es;
using namespace es::spire;
using test::GameDriver;
using Kind = Command::Kind;

namespace {

constexpr int kCatalyst = 1;
constexpr int kMachinist = 4;
constexpr int kSalvari = 2;

struct Trace {
    Run end;
    std::set<Room> rooms;
    std::set<Kind> kinds;
};

/// The first seed whose run, played by the greedy bot on the shipped content, passes `wanted`.
QString findSeed(int heroClass, int faction, const std::function<bool(const Trace&)>& wanted) {
    const Content& content = test::shippedGame();
    const auto policy = makePolicy(PolicyKind::Greedy, content);
    for (std::uint64_t seed = 1; seed < 100'000; ++seed) {
        Trace trace;
        Run& run = trace.end;
        start(run, content, {seed, content.findPairing(heroClass, faction).value()}, nullptr);
        test::send(run, Kind::Leave);
        for (spire::Mind mind; run.outcome == Outcome::Open; trace.rooms.insert(run.room)) {
            const Command command = policy->choose(run, mind);
            trace.kinds.insert(command.kind);
            apply(run, command, nullptr);
        }
        if (wanted(trace)) {
            return QString::number(seed);
        }
    }
    fail("no seed gives such a run");
}

} // namespace

class GameTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWholeRunIsWonWithTheMouseAndUnlocksATier() {
        const QTemporaryDir folder;
        GameDriver game(folder.filePath("game.db"));
        const std::set needed{Kind::Choose,     Kind::UseAbility, Kind::UseTonic,
                              Kind::SpliceCard, Kind::RemoveCard, Kind::SellCard};
        const QString seed = findSeed(kMachinist, kSalvari, [&](const Trace& trace) {
            return trace.end.outcome == Outcome::Victory && std::ssize(trace.rooms) == kCount<Room> &&
                   std::ranges::includes(trace.kinds, needed);
        });
        game.beginRun("Ada", seed, kMachinist, kSalvari);
        game.playToEnd();
        QCOMPARE(game.run().outcome, Outcome::Victory);
        QCOMPARE(std::ssize(game.roomsSeen), kCount<Room>);
        QVERIFY(std::ranges::includes(game.kindsSent, needed));
        QCOMPARE(game.item("score")->property("text").toInt(), score(game.run()));
        game.activate("done");
        QVERIFY(game.item("record")->property("text").toString().startsWith("1 victory"));
        game.activate("begin");
        game.item("storyScreen");
        QCOMPARE(game.run().setup.difficulty, 1);
        QCOMPARE(game.warnings, QStringList());
    }

    void aWholeRunIsLostWithTheKeyboard() {
        const QTemporaryDir folder;
        GameDriver game(folder.filePath("game.db"), GameDriver::Input::Keyboard);
        const QString seed = findSeed(kCatalyst, 0, [](const Trace& trace) {
            return trace.end.realm == 0 && trace.rooms.size() >= 7 && trace.kinds.contains(Kind::UseTonic);
        });
        game.beginRun("", seed, kCatalyst, 0);
        game.playToEnd();
        QCOMPARE(game.run().outcome, Outcome::Defeat);
        QCOMPARE(game.warnings, QStringList());
    }

    void aNewHeroPlaysTheTutorialWithNoDatabase_data() {
        QTest::addColumn<bool>("byKeyboard");
        QTest::newRow("mouse") << false;
        QTest::newRow("keyboard") << true;
    }

    void aNewHeroPlaysTheTutorialWithNoDatabase() {
        QFETCH(bool, byKeyboard);
        GameDriver game(store::kInMemory,
                        byKeyboard ? GameDriver::Input::Keyboard : GameDriver::Input::Mouse);
        game.designHero("Ada", kMachinist, 0);
        game.activate("beginTutorial");
        game.activate("leave");
        game.perform(Command::of(Kind::Travel));
        QCOMPARE(game.item("beatHint")->property("text").toString().toStdString(),
                 beatsOnShow(game.run(), "Ada").at(0).hint);
        game.playToEnd();
        QCOMPARE(game.run().outcome, Outcome::Victory);
        game.activate("done");
        game.item("menuScreen");
        QCOMPARE(game.warnings, QStringList());
    }

    void aTutorialIsSkippedAndTheDailyRunBegins() {
        const QTemporaryDir folder;
        GameDriver game(folder.filePath("game.db"));
        game.designHero("Ada", 0, 1);
        game.activate("beginTutorial");
        game.activate("leave");
        game.activate("skip");
        QCOMPARE(game.run().outcome, Outcome::Open);
        game.activate("confirm");
        game.activate("back");
        game.activate("daily");
        game.activate("beginDaily");
        game.item("storyScreen");
        QVERIFY(!game.shows("hint"));
        game.press(Qt::Key_H);
        game.game().run()->adviser()->ask();
        QVERIFY(!game.shows("hintText"));
        const std::string daily = saveRun(game.run());
        const QString code = game.game().run()->property("code").toString();
        QCOMPARE(game.run().setup.difficulty, game.run().content->params.dailyDifficulty);
        game.leaveRun();
        game.activate("daily");
        game.activate("beginDaily");
        game.item("storyScreen");
        QCOMPARE(saveRun(game.run()), daily);
        game.leaveRun();
        game.game().beginShared(code);
        game.item("storyScreen");
        QVERIFY(!game.shows("hint"));
        QCOMPARE(game.warnings, QStringList());
    }

    void closedDuringAnAnimationItContinuesWhereItWas() {
        const QTemporaryDir folder;
        std::string state;
        {
            GameDriver game(folder.filePath("game.db"));
            game.beginRun("<b>x</b>", "5");
            game.press(Qt::Key_1);
            game.item("fightScreen");
            game.prefer("speed", 0);
            game.press(Qt::Key_E);
            game.press(Qt::Key_E);
            QVERIFY(game.game().run()->fight()->animating());
            QCOMPARE(game.run().fight.turn, 2);
            state = saveRun(game.run());
        }
        GameDriver game(folder.filePath("game.db"));
        game.activate("resume");
        game.item("fightScreen");
        QCOMPARE(saveRun(game.run()), state);
        QCOMPARE(game.item("heroName")->property("text"), "<b>x</b>");
        QCOMPARE(game.item("heroName")->property("textFormat").toInt(), Qt::PlainText);
    }

    void overlaysTakeTheKeysAndGiveThemBack() {
        const QTemporaryDir folder;
        GameDriver game(folder.filePath("game.db"));
        game.beginRun("Ada", "5");
        game.perform(Command::of(Kind::Travel));
        game.prefer("endTurnWarning", false);
        for (const Qt::Key opens : {Qt::Key_T, Qt::Key_A, Qt::Key_M, Qt::Key_G, Qt::Key_Escape}) {
            game.item("endTurn");
            QTest::qWait(20);
            const int turn = game.run().fight.turn;
            game.press(opens);
            QTest::qWait(20);
            game.press(Qt::Key_E);
            QCOMPARE(game.run().fight.turn, turn);
            game.press(Qt::Key_Escape);
            game.press(Qt::Key_E);
            QCOMPARE(game.run().fight.turn, turn + 1);
        }
        game.activate("pause");
        game.activate("abandon");
        QCOMPARE(game.run().outcome, Outcome::Open);
        game.activate("confirm");
        game.item("resultScreen");
        QCOMPARE(game.run().outcome, Outcome::Abandoned);
        QCOMPARE(game.warnings, QStringList());
    }

    void aDoubleClickPlaysOneCard() {
        const QTemporaryDir folder;
        GameDriver game(folder.filePath("game.db"));
        game.beginRun("Ada", "1");
        game.perform(Command::of(Kind::Travel));
        const auto& hand = game.run().fight.piles.hand;
        const auto unaimed = std::ranges::find_if(
            hand, [&](Card card) { return game.run().fight.defOf(card).target == Target::Self; });
        QQuickItem* card = game.item(QString("card%1").arg(unaimed - hand.begin()));
        QTest::mouseDClick(&game.window(), Qt::LeftButton, {},
                           card->mapToScene(card->boundingRect().center() + QPointF(30, 0)).toPoint());
        QCOMPARE(game.run().fight.cardsPlayed, 1);
        QCOMPARE(game.item("fightScreen")->property("picking"), false);
    }

    void aSaveThatFailedIsWrittenOnLeaving() {
        const QTemporaryDir folder;
        GameDriver game(folder.filePath("game.db"));
        game.beginRun("Ada", "5");
        game.leaveRun();
        game.activate("resume");
        game.item("mapScreen");
        store::Database other(folder.filePath("game.db").toStdString());
        other.run("CREATE TRIGGER jam BEFORE UPDATE ON saved_runs BEGIN SELECT RAISE(FAIL, 'jammed'); END");
        game.perform(Command::of(Kind::Travel));
        QTRY_VERIFY(game.text("toast").startsWith("Not saved"));
        other.run("DROP TRIGGER jam");
        const std::string state = saveRun(game.run());
        game.leaveRun();
        game.activate("resume");
        game.item("fightScreen");
        QCOMPARE(saveRun(game.run()), state);
    }

    void theWindowStaysOpenWhileAMoveIsNotSaved() {
        const QTemporaryDir folder;
        GameDriver game(folder.filePath("game.db"));
        game.beginRun("Ada", "5");
        store::Database other(folder.filePath("game.db").toStdString());
        QTRY_VERIFY(!game.game().play().unsaved());
        other.run("CREATE TRIGGER jam BEFORE UPDATE ON saved_runs BEGIN SELECT RAISE(FAIL, 'jammed'); END");
        game.perform(Command::of(Kind::Travel));
        game.window().close();
        QTRY_VERIFY(game.text("toast").contains("Leave again"));
        QVERIFY(game.window().isVisible());
        game.window().close();
        QVERIFY(!game.window().isVisible());
    }

    void aDamagedSaveIsReportedAndTheOtherOpens() {
        const QTemporaryDir folder;
        GameDriver game(folder.filePath("game.db"));
        for (const char* name : {"Sound", "Cut"}) {
            game.beginRun(name, "5");
            game.leaveRun();
        }
        store::Database(folder.filePath("game.db").toStdString())
            .run("UPDATE saved_runs SET state_json = '{' WHERE hero_id IN (SELECT id FROM heroes WHERE name "
                 "= 'Cut')");
        game.activate("resume");
        QVERIFY(game.item("toast")->property("text").toString().contains("is damaged, and has been kept"));
        game.activate("newRun");
        game.activate("hero1Continue");
        QCOMPARE(game.item("heroName")->property("text"), "Sound");
    }

    void viewListsAreSoundModels() {
        game::ViewList list;
        const QAbstractItemModelTester tester(&list);
        for (const QList<int>& values : {QList{1, 2}, {3, 4, 5}, {6}, {}}) {
            list.assign(values);
            QCOMPARE(list.rowCount(), values.size());
            QCOMPARE(list.data(list.index(0), Qt::UserRole).toInt(), values.value(0));
        }
    }
};

QTEST_MAIN(GameTest)
#include "game_test.moc"
