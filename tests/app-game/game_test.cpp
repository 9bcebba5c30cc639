#include "services/modes.hpp"
#include "spire/compile/compile.hpp"
#include "spire/save/save.hpp"
#include "support/fixtures.hpp"
#include "support/game_driver.hpp"
#include "view_list.hpp"

#include <QAbstractItemModelTester>

using namespace es;
using namespace es::spire;
using test::GameDriver;
using Kind = Command::Kind;

namespace {

/// The first seed whose run, played by the greedy bot on the shipped content, passes `wanted`.
QString findSeed(const std::function<bool(const Run& end, const std::set<Room>& rooms, bool chose)>& wanted) {
    const auto content = compile(services::shippedContent());
    const auto policy = makePolicy(PolicyKind::Greedy, *content);
    Run run;
    for (std::uint64_t seed = 1; seed < 100'000; ++seed) {
        std::set<Room> rooms;
        bool chose = false;
        start(run, *content, {seed, 0}, nullptr);
        for (Rng rng; run.outcome == Outcome::Open; rooms.insert(run.room)) {
            const Command command = policy->choose(run, rng);
            chose = chose || command.kind == Kind::Choose;
            apply(run, command, nullptr);
        }
        if (wanted(run, rooms, chose)) {
            return QString::number(seed);
        }
    }
    fail("no seed gives such a run");
}

} // namespace

class GameTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWholeRunIsWonWithTheMouse() {
        const QTemporaryDir folder;
        GameDriver game(folder.filePath("game.db"));
        game.beginRun("Ada", findSeed([](const Run& end, const std::set<Room>& rooms, bool chose) {
                          return end.outcome == Outcome::Victory && std::ssize(rooms) == kCount<Room> &&
                                 chose;
                      }));
        game.playToEnd();
        QCOMPARE(game.run().outcome, Outcome::Victory);
        QCOMPARE(std::ssize(game.roomsSeen), kCount<Room>);
        game.activate("toTitle");
        game.item("menuScreen");
        QCOMPARE(game.warnings, QStringList());
    }

    void aWholeRunIsLostWithTheKeyboard() {
        const QTemporaryDir folder;
        GameDriver game(folder.filePath("game.db"), GameDriver::Input::Keyboard);
        game.beginRun("", findSeed([](const Run& end, const std::set<Room>& rooms, bool) {
                          return end.realm == 0 && rooms.size() >= 7;
                      }));
        game.playToEnd();
        QCOMPARE(game.run().outcome, Outcome::Defeat);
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
            game.press(Qt::Key_E);
            game.press(Qt::Key_E);
            QCOMPARE(game.run().fight.turn, 2);
            state = saveRun(game.run());
        }
        GameDriver game(folder.filePath("game.db"));
        game.activate("save0");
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
        for (const Qt::Key opens : {Qt::Key_D, Qt::Key_A, Qt::Key_M, Qt::Key_Escape}) {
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
        game.activate("abandon");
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
        QCOMPARE(game.item("fightScreen")->property("aiming"), -1);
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
        game.activate("save0");
        QVERIFY(game.item("toast")->property("text").toString().contains("is damaged, and has been kept"));
        game.screenshot("damaged-save");
        game.activate("save1");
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
