#include "spire/save/save.hpp"
#include "support/crowd.hpp"
#include "support/fixtures.hpp"
#include "support/game_driver.hpp"

#include <QAccessible>

using namespace es;
using namespace es::spire;
using test::GameDriver;
using Kind = Command::Kind;

namespace {

Json effect(const char* id, Json params) {
    return {{"effectId", id}, {"params", std::move(params)}};
}

/// A fight against six, with a hand of two blows, two guards, a mark that makes blows stronger, and a draw.
struct Skirmish {
    Skirmish() : game(publish(folder.filePath("game.db"))) {
        game.beginRun("Ada", "1");
        game.perform(Command::of(Kind::Travel));
    }

    static QString publish(const QString& database) {
        test::publishCrowd(database, [](content::Tables& tables) {
            const auto card = [&](const char* id, const char* name, const char* type, const Json& does) {
                tables.put("cards", id,
                           {{"id", id},
                            {"name", name},
                            {"type", type},
                            {"cost", 1},
                            {"effects", {does}},
                            {"target", does["effectId"] == "GAIN_BLOCK" || does["effectId"] == "DRAW_CARDS"
                                           ? "self"
                                           : "enemy"}});
            };
            card("blow", "<b>x</b>", "attack", effect("DEAL_DAMAGE", {{"baseDamage", 10}}));
            card("guard", "Guard", "skill", effect("GAIN_BLOCK", {{"baseBlock", 5}}));
            card("mark", "Mark", "skill", effect("APPLY_STATUS", {{"statusId", "BREACH"}, {"stacks", 2}}));
            card("look", "Look", "skill", effect("DRAW_CARDS", {{"count", 1}}));
            tables = test::edited(tables, "classes", "anchor", "/startingDeck",
                                  {"blow", "blow", "guard", "guard", "mark", "look"});
            tables = test::edited(tables, "classes", "anchor", "/startingRelics", Json::array());
        });
        return database;
    }

    [[nodiscard]] int placeOf(std::string_view id) {
        const auto& hand = fight().piles.hand;
        return static_cast<int>(
            std::ranges::find(hand, id,
                              [&](Card card) -> std::string_view { return fight().defOf(card).label.id; }) -
            hand.begin());
    }
    QString card(std::string_view id) { return QString("card%1").arg(placeOf(id)); }
    QString spoken(std::string_view id) {
        return QAccessible::queryAccessibleInterface(game.item(card(id)))->text(QAccessible::Name);
    }
    const Fight& fight() { return game.run().fight; }
    int hpOf(int enemy) { return fight().fighters[enemySeat(enemy)].hp; }
    int shownHp(const QString& fighter) {
        return game.item(fighter)->property("view").value<QObject*>()->property("hp").toInt();
    }

    QTemporaryDir folder;
    GameDriver game;
};

} // namespace

class FightTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDraggedCardIsPlayedOnlyWhereItCanLand() {
        Skirmish skirmish;
        GameDriver& game = skirmish.game;
        const std::string before = saveRun(game.run());
        for (const QPoint nowhere : {game.middleOf("energy"), game.middleOf("enemy2")}) {
            game.drag(skirmish.card("blow"), nowhere);
            QVERIFY(game.shows("arrow"));
            if (nowhere == game.middleOf("enemy2")) {
                QTest::mouseClick(&game.window(), Qt::RightButton, {}, nowhere);
            }
            game.release(nowhere);
            QVERIFY(!game.shows("arrow"));
            QCOMPARE(saveRun(game.run()), before);
        }
        game.drag(skirmish.card("blow"), game.middleOf("enemy2"));
        game.release(game.middleOf("enemy2"));
        QCOMPARE(skirmish.hpOf(2), 390);
        game.drag(skirmish.card("guard"), {600, 200});
        game.release({600, 200});
        QCOMPARE(skirmish.fight().player().block, 5);
        QCOMPARE(game.warnings, QStringList());
    }

    void numbersFollowTheEnemyUnderThePointerAndNamesStayAsTyped() {
        Skirmish skirmish;
        GameDriver& game = skirmish.game;
        game.perform(Command::of(Kind::PlayCard, skirmish.placeOf("mark"), 1));
        game.hover("enemy0");
        QCOMPARE(skirmish.spoken("blow"), "<b>x</b>. Attack. Costs 1. Deal 10 damage.");
        game.hover("enemy1");
        const QString promised = skirmish.spoken("blow");
        game.perform(Command::of(Kind::PlayCard, skirmish.placeOf("blow"), 1));
        QVERIFY(skirmish.hpOf(1) < 390);
        QVERIFY(promised.endsWith(QString("Deal %1 damage.").arg(400 - skirmish.hpOf(1))));
        game.activate("log");
        game.item("logList");
        QTRY_VERIFY(std::ranges::any_of(game.items(), [](const QQuickItem* item) {
            return item->property("text") == "You play <b>x</b>." &&
                   item->property("textFormat").toInt() == Qt::PlainText;
        }));
    }

    void theForecastOnScreenIsWhatTheTurnCosts() {
        Skirmish skirmish;
        GameDriver& game = skirmish.game;
        for (int turn = 0; turn < 3; ++turn) {
            game.perform(Command::of(Kind::PlayCard, skirmish.placeOf("guard")));
            const QString shown = game.text("loss");
            const int hp = skirmish.fight().player().hp;
            game.perform(Command::of(Kind::EndTurn));
            QCOMPARE(shown, QString("Lose %1 HP").arg(hp - skirmish.fight().player().hp));
        }
    }

    void undoGoesBackToTheLastCardDrawn() {
        Skirmish skirmish;
        GameDriver& game = skirmish.game;
        QVERIFY(!game.shows("undo"));
        game.perform(Command::of(Kind::PlayCard, skirmish.placeOf("guard")));
        game.perform(Command::of(Kind::PlayCard, skirmish.placeOf("blow"), 0));
        game.perform(Command::of(Kind::PlayCard, skirmish.placeOf("look")));
        QVERIFY(!game.shows("undo"));
        const std::string drawn = saveRun(game.run());
        const int hp = skirmish.hpOf(3);
        game.perform(Command::of(Kind::PlayCard, skirmish.placeOf("blow"), 3));
        game.perform(Command::of(Kind::PlayCard, skirmish.placeOf("guard")));
        for (int presses = 0; presses < 3; ++presses) {
            game.press(Qt::Key_Z);
        }
        QCOMPARE(saveRun(game.run()), drawn);
        QCOMPARE(skirmish.shownHp("enemy3"), hp);
        QVERIFY(skirmish.spoken("blow").startsWith("<b>x</b>"));
        QCOMPARE(game.warnings, QStringList());
    }

    void endingATurnWithPlayableCardsAsksOnce() {
        Skirmish skirmish;
        GameDriver& game = skirmish.game;
        game.activate("endTurn");
        QVERIFY(game.shows("endTurnWarning"));
        game.press(Qt::Key_Escape);
        QVERIFY(!game.shows("endTurnWarning"));
        game.activate("endTurn");
        QCOMPARE(skirmish.fight().turn, 1);
        game.activate("endTurn");
        QCOMPARE(skirmish.fight().turn, 2);
        while (skirmish.fight().playableCards().count() > 0) {
            game.perform(Command::of(Kind::PlayCard, *skirmish.fight().playableCards()));
        }
        game.activate("endTurn");
        QCOMPARE(skirmish.fight().turn, 3);
    }

    void movesMadeDuringAnimationAreAllTaken() {
        Skirmish skirmish;
        GameDriver& game = skirmish.game;
        game.prefer("speed", 0);
        game.prefer("reducedMotion", false);
        game.prefer("endTurnWarning", false);
        const auto key = [&](std::string_view id) {
            return static_cast<Qt::Key>(Qt::Key_1 + skirmish.placeOf(id));
        };
        game.press(Qt::Key_E);
        QVERIFY(game.game().run()->fight()->enemyTurn());
        QVERIFY(skirmish.shownHp("hero") > skirmish.fight().player().hp);
        game.press(key("guard"));
        game.press(key("blow"));
        game.press(Qt::Key_2);
        game.press(key("guard"));
        QCOMPARE(skirmish.fight().cardsPlayed, 3);
        // A second press skips the enemies' moves, and keeps the hand that nobody has seen yet.
        game.press(Qt::Key_E);
        game.press(Qt::Key_E);
        QCOMPARE(skirmish.fight().turn, 3);
        QCOMPARE(skirmish.shownHp("hero"), skirmish.fight().player().hp);
        QCOMPARE(skirmish.shownHp("enemy1"), skirmish.hpOf(1));
        QCOMPARE(game.warnings, QStringList());
    }

    void enterPlaysNoCardThatIsUnseenOrNotShownToHaveTheFocus() {
        Skirmish skirmish;
        GameDriver& game = skirmish.game;
        game.prefer("endTurnWarning", false);
        game.settle();
        game.press(Qt::Key_Space);
        QVERIFY(skirmish.fight().cardsPlayed == 0 && !game.game().run()->fight()->aiming());
        game.prefer("speed", 0);
        game.press(Qt::Key_E);
        QTRY_VERIFY(game.item("endTurn")->hasActiveFocus());
        game.press(Qt::Key_Return);
        QVERIFY(skirmish.fight().cardsPlayed == 0 && !game.game().run()->fight()->animating());
        QCOMPARE(skirmish.fight().turn, 2);
    }

    void aHintPointsAtALegalMoveAndChangesNothing() {
        Skirmish skirmish;
        GameDriver& game = skirmish.game;
        const std::string before = saveRun(game.run());
        game.press(Qt::Key_H);
        QTRY_VERIFY_WITH_TIMEOUT(game.text("hintText").endsWith('.'), 60'000);
        QCOMPARE(saveRun(game.run()), before);
        for (const QString& control : game.game().run()->adviser()->property("controls").toStringList()) {
            if (control != "none") {
                QVERIFY(game.item(control)->property("hinted").toBool());
                game.activate(control);
            }
        }
        QVERIFY(saveRun(game.run()) != before);
        QVERIFY(!game.shows("hintText"));
    }
};

QTEST_MAIN(FightTest)
#include "fight_test.moc"
