// The Abyss in the real window. With ECHOSPIRE_SCREENSHOTS set, it saves a picture of each screen, biome and
// boss phase.
#include "abyss/rules/world.hpp"
#include "abyss/save/save.hpp"
#include "store/database.hpp"
#include "support/descent_scenes.hpp"
#include "support/sightseer.hpp"
#include "support/telemetry.hpp"

using namespace es;
using namespace es::abyss;
using test::GameDriver;

namespace {

constexpr int kArcanist = 0;
constexpr int kShade = 2;
constexpr int kVanguard = 3;

struct Below {
    explicit Below(int heroClass, GameDriver::Input input = GameDriver::Input::Mouse) {
        open(input);
        test::beginDescent(*game, heroClass, "5");
        descent().enemies.clear();
    }

    void open(GameDriver::Input input = GameDriver::Input::Mouse) {
        game.emplace(folder.filePath("game.db"), input);
        game->window().resize(game->window().minimumSize());
    }
    game::DescentPlay& play() { return *game->game().abyss()->play(); }
    Descent& descent() { return play().session().stage(); }
    Enemy& rat(Vec offset) {
        Enemy& enemy =
            *World(descent(), nullptr)
                 .spawn(findRow(descent().content->kinds, "cellar_rat").value(), descent().hero.at + offset);
        enemy.stance = Stance::Stunned;
        enemy.timers[Spell::Stance] = 100'000;
        return enemy;
    }
    /// In game time.
    void wait(int ticks) {
        const int end = descent().record.ticks + ticks;
        QTRY_VERIFY_WITH_TIMEOUT(descent().record.ticks >= end, 20'000);
    }

    QTemporaryDir folder;
    std::optional<GameDriver> game;
};

/// The moment that shows most of a floor, or of a boss's phase.
bool isBusy(const Descent& descent, std::optional<int> phase) {
    const auto winding = [](const Enemy& enemy) {
        return enemy.stance == Stance::Windup && enemy.timers[Spell::Stance] == 24;
    };
    if (descent.choosing() || !phase) {
        return !descent.choosing() && std::ranges::count_if(descent.enemies, &Enemy::awake) > 3 &&
               std::ranges::any_of(descent.enemies, winding);
    }
    const auto ripe = [](const Hazard& hazard) {
        return hazard.age > 30 &&
               (hazard.kind == HazardKind::Mark ||
                (hazard.shape.arc != 0) == (hazard.kind != HazardKind::Laser)) &&
               hazard.age > hazard.delay + (hazard.kind == HazardKind::Laser ? 10 : -30);
    };
    const auto shots = std::ranges::count_if(
        descent.shots, [](const Shot& shot) { return shot.hostile() && shot.age > 12; });
    const auto hazards = std::ranges::count_if(descent.hazards, ripe);
    if (phase == 0) {
        return shots > 1 ||
               (winding(*descent.boss()) && descent.moveOf(*descent.boss()).kind != MoveKind::Volley);
    }
    return phase == 1 ? hazards > 1 || shots > 8
                      : (hazards > 1 || descent.enemies.size() > 2) && shots + hazards > 0 &&
                            descent.record.ticks % 10 == 0;
}

int brightness(const QImage& image) {
    return image.copy(image.rect().marginsRemoved({540, 260, 540, 260}))
        .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .pixelColor(0, 0)
        .value();
}

} // namespace

class AbyssTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keysMoveAndTheMouseAimsAndAttacks() {
        Below below(kArcanist);
        QQuickWindow* window = &below.game->window();
        const Hero& hero = below.descent().hero;
        const Vec start = hero.at;
        QTest::keyPress(window, Qt::Key_W);
        QTRY_VERIFY(hero.at.y < start.y - 20);
        QTest::keyRelease(window, Qt::Key_W);
        QCOMPARE(hero.at.x, start.x);

        const Enemy& left = below.rat({-60, 0});
        const Enemy& right = below.rat({45, 0});
        QTest::mouseClick(window, Qt::LeftButton, {}, {20, window->height() / 2});
        QTRY_VERIFY(left.hp < left.maxHp);
        QCOMPARE(right.hp, right.maxHp);
        QTest::mouseClick(window, Qt::RightButton, {}, {20, window->height() / 2});
        QTRY_VERIFY(hero.timers[Timer::Dodge] > 0);
        below.wait(20);
        below.game->press(Qt::Key_E);
        QTRY_VERIFY(hero.timers[Timer::Ability] > 0);
        QCOMPARE(below.game->warnings, QStringList());
    }

    void theKeyboardAloneFightsAndPicksABoonAfterTheLockout() {
        Below below(kShade, GameDriver::Input::Keyboard);
        GameDriver& game = *below.game;
        const Descent& descent = below.descent();
        below.rat({0, 45}).hp = 1;
        game.press(Qt::Key_Down);
        QTRY_COMPARE(descent.record.kills, 1);
        // Presses in two ticks in a row would be one attack that is held.
        below.wait(2);
        Enemy& second = below.rat({-30, -30});
        second.hp = 1;
        second.xp = xpToLeave(1);
        game.press(Qt::Key_J);
        QTRY_VERIFY(descent.choosing());
        const int offered = descent.offers[1];
        below.descent().lockout = 600;
        for (const Qt::Key key : {Qt::Key_2, Qt::Key_Space, Qt::Key_Return, Qt::Key_Space}) {
            game.press(key);
        }
        QVERIFY(descent.choosing());
        below.descent().lockout = 1;
        game.item("boon1");
        game.press(Qt::Key_2);
        QCOMPARE(descent.hero.tiers[offered], 1);

        QVERIFY(game.shows("minimap"));
        const double compact = game.item("minimap")->width();
        game.press(Qt::Key_M);
        QVERIFY(game.item("minimap")->width() > 2 * compact);
        game.press(Qt::Key_M);
        QVERIFY(!game.shows("minimap"));
        game.press(Qt::Key_Escape);
        game.activate("toMenu");
        game.item("abyssScreen");
        QCOMPARE(game.warnings, QStringList());
    }

    void losingTheFocusPausesAndLetsGoOfKeys() {
        Below below(kVanguard);
        below.game->press(Qt::Key_Shift);
        QTest::keyPress(&below.game->window(), Qt::Key_D);
        below.wait(3);
        QWindow other;
        other.show();
        other.requestActivate();
        below.game->item("pauseOverlay");
        const std::string paused = saveDescent(below.descent());
        const Vec stood = below.descent().hero.at;
        QTest::qWait(100);
        QVERIFY(saveDescent(below.descent()) == paused);
        other.close();
        below.game->press(Qt::Key_Escape);
        below.wait(10);
        QVERIFY(below.descent().hero.at == stood);
    }

    void theRedOfTheHpBarFollowsLate() {
        Below below(kVanguard);
        World(below.descent(), nullptr).harm({74});
        below.play().send({});
        const QQuickItem* bar = below.game->item("hp");
        QCOMPARE(bar->property("share").toDouble(), 0.6);
        QCOMPARE(bar->property("trail").toDouble(), 1.0);
        QTRY_COMPARE(bar->property("trail").toDouble(), 0.6);
    }

    void closingTheWindowSavesAndADeathIsRecorded() {
        Below below(kVanguard);
        test::goTo(below.play(), 3, 1);
        test::hasten(below.play(), [](const Descent& descent) { return descent.hazards.size() > 4; });
        const std::string left = saveDescent(below.descent());
        below.open();
        GameDriver& game = *below.game;
        game.activate("abyss");
        game.activate("resume");
        game.item("pauseOverlay");
        QVERIFY(saveDescent(below.descent()) == left);

        below.descent().hero.hp = 1;
        below.descent().hero.revived = 1'000;
        game.activate("carryOn");
        game.item("descentEnd");
        game.activate("toMenu");
        game.item("abyssScreen");
        QVERIFY(!game.shows("resume"));
        QCOMPARE(game.game().abyss()->records()->rowCount(), 1);
        store::Database db(below.folder.filePath("game.db").toStdString());
        QCOMPARE(test::reportOn(db, "deaths", {.mode = "abyss"})[0]["encounterId"], "vexia");
        QCOMPARE(game.warnings, QStringList());
    }

    void aSaveThatFailsKeepsTheDescentOpen() {
        Below below(kVanguard);
        GameDriver& game = *below.game;
        store::Database db(below.folder.filePath("game.db").toStdString());
        services::DescentSession::resume(db, below.play().session().id());
        below.wait(2);
        game.press(Qt::Key_Escape);
        QTRY_VERIFY(game.shows("toast") && game.text("toast").contains("another window"));
        game.activate("toMenu");
        QTRY_VERIFY(game.text("toast").contains("Leave again"));
        QVERIFY(below.play().active());
        game.activate("toMenu");
        game.item("abyssScreen");
    }

    void everyScreenFits_data() { test::addShapes(); }
    void everyScreenFits() {
        QFETCH(QSize, size);
        QFETCH(int, textSize);
        const QTemporaryDir folder;
        test::Sightseer tour(folder.filePath("game.db"), size, textSize);
        GameDriver& game = tour.game;
        game::DescentPlay& play = *game.game().abyss()->play();
        game.activate("abyss");
        for (int heroClass = 0; heroClass < 4; ++heroClass) {
            game.activate("class" + QString::number(heroClass));
            tour.look("abyss-class" + QString::number(heroClass));
        }
        game.press(Qt::Key_Escape);
        test::beginDescent(game, kShade, "18446744073709551615");
        tour.look("abyss-start");
        const auto wanted = [](const Prop& prop) { return prop.kind == PropKind::Tablet && prop.used; };
        test::hasten(play, [&](const Descent& descent) {
            return std::ranges::any_of(descent.props, wanted) && !descent.choosing();
        });
        game.prefer("minimap", 1);
        tour.look("abyss-tablet");
        game.prefer("minimap", 0);
        test::goTo(play, 11);
        test::hasten(play, [](const Descent& descent) { return descent.choosing() && descent.lockout == 0; });
        tour.look("abyss-boons");
        game.press(Qt::Key_Escape);
        tour.look("abyss-pause");
        game.activate("toMenu");
        game.activate("begin");
        tour.look("abyss-give-up");
        game.activate("cancel");
        game.activate("resume");
        game.activate("carryOn");
        game.activate("boon0");
        test::goTo(play, 12, 2);
        tour.look("abyss-boss");
        test::hasten(play, [](const Descent& descent) { return descent.conquered && !descent.choosing(); });
        game.press(Qt::Key_Escape);
        game.activate("abandon");
        game.activate("confirm");
        QCOMPARE(game.text("verdict"), "The Abyss has heard you");
        tour.look("abyss-end");
        game.activate("toMenu");
        tour.look("abyss-records");
        QVERIFY2(tour.faults.isEmpty(), qPrintable(tour.faults.join(u'\n')));
        QCOMPARE(game.warnings, QStringList());
    }

    void everyBiomeAndBossPhaseIsDrawn() {
        const QTemporaryDir folder;
        test::Sightseer tour(folder.filePath("game.db"), {1'280, 720}, 0);
        GameDriver& game = tour.game;
        game::DescentPlay& play = *game.game().abyss()->play();
        game.prefer("reducedMotion", false);
        const bool pictures = !test::picturesFolder().isEmpty();
        for (int biome = 0; biome < 4; ++biome) {
            test::beginDescent(game, (biome + 3) % 4, "5");
            for (const std::optional<int> phase : {std::optional<int>(), {0}, {1}, {2}}) {
                test::goTo(play, 3 * biome + (phase ? 3 : 2), phase);
                // The world waits while the banner fades.
                play.session().stage().hitStop = 100'000;
                game.settle();
                QTest::qWait(pictures ? 3'200 : 0);
                play.session().stage().hitStop = 0;
                test::hasten(play, [&](const Descent& descent) { return isBusy(descent, phase); });
                play.pilot = [bot = Bot(Skill::Heuristic, 1)](const Descent& descent) mutable {
                    return bot.next(descent);
                };
                QTest::qWait(pictures ? 150 : 0);
                tour.look(QString("abyss-%1-%2").arg(3 * biome + 3).arg(phase.value_or(-1) + 1));
                // The hero's own light shows the floor in the middle of the view.
                QVERIFY(brightness(game.window().grabWindow()) > 25);
                play.pilot = {};
            }
            play.abandon();
            game.activate("toMenu");
            game.activate("back");
        }
        QVERIFY2(tour.faults.isEmpty(), qPrintable(tour.faults.join(u'\n')));
        QCOMPARE(game.warnings, QStringList());
    }
};

QTEST_MAIN(AbyssTest)
#include "abyss_test.moc"
