// Seeded clicks, drags and keys, anywhere and at any moment.
#include "support/fixtures.hpp"
#include "support/game_driver.hpp"
#include "support/servers.hpp"

#include <QNetworkProxy>

using namespace es;
using test::GameDriver;

namespace {

constexpr auto kKeys = std::to_array<Qt::Key>(
    {Qt::Key_Return, Qt::Key_Return, Qt::Key_Space,  Qt::Key_Escape,   Qt::Key_Tab, Qt::Key_Backtab,
     Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Up,     Qt::Key_Down,     Qt::Key_1,   Qt::Key_1,
     Qt::Key_2,      Qt::Key_2,      Qt::Key_3,      Qt::Key_4,        Qt::Key_7,   Qt::Key_0,
     Qt::Key_E,      Qt::Key_E,      Qt::Key_E,      Qt::Key_Z,        Qt::Key_H,   Qt::Key_Q,
     Qt::Key_W,      Qt::Key_R,      Qt::Key_T,      Qt::Key_L,        Qt::Key_L,   Qt::Key_D,
     Qt::Key_M,      Qt::Key_N,      Qt::Key_J,      Qt::Key_G,        Qt::Key_A,   Qt::Key_X,
     Qt::Key_P,      Qt::Key_Comma,  Qt::Key_Period, Qt::Key_Backspace});

class Monkey {
public:
    Monkey(GameDriver& game, std::uint64_t seed) : game_(game), rng_(seed) {}

    void act() {
        waitForTheStore();
        QQuickWindow* window = &game_.window();
        const int roll = rng_.below(100);
        if (roll < 46) {
            game_.press(kKeys[rng_.below(kKeys.size())]);
        } else if (roll < 78) {
            QTest::mouseClick(window, roll < 74 ? Qt::LeftButton : Qt::RightButton, {}, place());
        } else if (roll < 82) {
            QTest::mouseDClick(window, Qt::LeftButton, {}, place());
        } else if (roll < 93) {
            // At times a key is pressed in the middle of a drag.
            QTest::mousePress(window, Qt::LeftButton, {}, place());
            const QPoint to = place();
            QTest::mouseMove(window, to);
            if (roll < 85) {
                game_.press(kKeys[rng_.below(kKeys.size())]);
            }
            game_.release(to);
        } else {
            QTest::mouseMove(window, place());
        }
        waitForTheStore();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    /// Whatever is open, keys alone must lead back to the title.
    bool findsTheTitle() {
        for (int tries = 0; tries < 12 && !game_.shows("menuScreen"); ++tries) {
            game_.shows("toMenu") ? game_.activate("toMenu") : game_.press(Qt::Key_Escape);
            game_.settle();
        }
        return game_.shows("menuScreen");
    }

private:
    /// It answers before the next act, so that a seed always does the same.
    void waitForTheStore() {
        QVERIFY(
            QTest::qWaitFor([&] { return !game_.game().busy() && !game_.game().play().unsaved(); }, 20'000));
    }

    /// Mostly on a control.
    QPoint place() {
        QList<QQuickItem*> controls = game_.items();
        controls.removeIf([](const QQuickItem* item) {
            return !item->activeFocusOnTab() || !item->isEnabled() || item->property("passive").toBool();
        });
        const QRect whole({1, 1}, game_.window().size() - QSize(2, 2));
        if (!controls.isEmpty() && rng_.percent(80)) {
            const QQuickItem* control = controls[rng_.below(static_cast<int>(controls.size()))];
            if (const QPoint middle = control->mapToScene(control->boundingRect().center()).toPoint();
                whole.contains(middle)) {
                return middle;
            }
        }
        const int x = rng_.between(1, whole.width());
        return {x, rng_.between(1, whole.height())};
    }

    GameDriver& game_;
    Rng rng_;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Whatever it types as a server's address, no request leaves this machine.
    void initTestCase() {
        QNetworkProxy::setApplicationProxy(
            {QNetworkProxy::HttpProxy, "127.0.0.1", static_cast<quint16>(test::freePort())});
    }

    void nothingCrashesOrStrandsTheGame_data() {
        QTest::addColumn<int>("speed");
        QTest::newRow("animated") << 0;
        QTest::newRow("instant") << 2;
    }

    void nothingCrashesOrStrandsTheGame() {
        constexpr int kRounds = 12;
        constexpr int kActs = 150;
        QFETCH(int, speed);
        const int seed = qEnvironmentVariableIntValue("ECHOSPIRE_MONKEY_SEED") * 10 + speed;
        const QTemporaryDir folder;
        GameDriver game(folder.filePath("game.db"), GameDriver::Input::Keyboard);
        // The same screens with a quarter of the pixels, whose drawing is most of the time here.
        game.window().resize(game.window().minimumSize());
        Monkey monkey(game, seed);
        int moves = 0;
        connect(&game.game().play(), &game::Play::advanced,
                [&](const std::vector<spire::Event>& events) { moves += events.empty() ? 0 : 1; });
        int ownMoves = 0;
        // Any change to a screen changes its luck, so it plays on until it has made enough moves of its own.
        for (int round = 0; round < (ownMoves > 50 ? kRounds : 2 * kRounds); ++round) {
            game.prefer("speed", 2);
            game.prefer("fullScreen", false);
            // Each round starts somewhere else: on the title, in each kind of room, or in a replay.
            if (round > 0) {
                game.beginRun("Ada", QString::number(seed + round), round % 5, round % 3);
                const auto room = static_cast<spire::Room>(round % spire::kCount<spire::Room>);
                game.skipTo([&](const spire::Run& run) { return run.room == room && run.floor > 1; });
            }
            if (round == kRounds - 1) {
                game.skipTo([](const spire::Run& /*run*/) { return false; }, spire::PolicyKind::Random);
                game.activate("watch");
            }
            game.prefer("speed", speed);
            game.prefer("reducedMotion", speed == 2);
            ownMoves -= moves;
            for (int act = 0; act < kActs; ++act) {
                monkey.act();
                QVERIFY(game.game().play().run() == nullptr || brokenInvariant(game.run()).empty());
            }
            ownMoves += moves;
            QVERIFY2(monkey.findsTheTitle(), qPrintable(QString("round %1").arg(round)));
        }
        QVERIFY2(ownMoves > 50, qPrintable(QString::number(ownMoves)));
        QCOMPARE(game.warnings, QStringList());
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
