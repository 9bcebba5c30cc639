// Measures the game's window: its start, the frames of the busiest fight, of each boss phase in the Abyss and
// of the star map, and its memory over ten runs. `game_bench [start] [fight] [abyss] [galaxy] [memory]`;
// without arguments, all. `game_bench pages DATABASE` measures the way to each screen, on a database that it
// changes.
#include "abyss/rules/figures.hpp"
#include "base/error.hpp"
#include "stage/easel.hpp"
#include "support/crowd.hpp"
#include "support/descent_scenes.hpp"
#include "support/match_scenes.hpp"

#include <QProcess>
#include <QTest>

#include <ctime>
#include <iostream>

using namespace es;
using test::GameDriver;

namespace {

constexpr int kMachinist = 4;

double threadMs() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

double quantile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values.at(static_cast<std::size_t>(share * static_cast<double>(values.size() - 1)));
}

int megabytes(const QByteArray& field) {
    QFile status("/proc/self/status");
    status.open(QFile::ReadOnly);
    const QByteArray text = status.readAll();
    return text.mid(text.indexOf(field) + field.size()).simplified().split(' ').first().toInt() / 1'024;
}

/// As the program's own loop, which QTest's waiting is not: that sleeps between rounds.
void wait(int ms) {
    QEventLoop loop;
    QTimer::singleShot(ms, &loop, &QEventLoop::quit);
    loop.exec();
}

/// The child of `timeStart`: says when the menu is ready for input, and its backdrop is painted.
int showMenu(const QString& folder) {
    services::StoreWorker store((folder + "/game.db").toStdString());
    game::GameWindow window(store, folder + "/game.ini");
    QObject::connect(&window.window(), &QQuickWindow::frameSwapped, &window.game(), [&] {
        if (!window.game().busy() && !game::Easel::instance().busy()) {
            std::cout << "up\n" << std::flush;
            QCoreApplication::quit();
        }
    });
    return QGuiApplication::exec();
}

void timeStart() {
    std::array<std::vector<double>, 2> times;
    for (int round = 0; round < 5; ++round) {
        const QTemporaryDir folder;
        for (std::vector<double>& kind : times) {
            QProcess child;
            QElapsedTimer clock;
            clock.start();
            child.start(QCoreApplication::applicationFilePath(), {"--menu", folder.path()});
            if (!child.waitForReadyRead()) {
                fail("the menu did not come up");
            }
            kind.push_back(static_cast<double>(clock.elapsed()));
            child.waitForFinished();
        }
    }
    fmt::print("menu up: {:.0f} ms at first use, {:.0f} ms after (medians of 5)\n", quantile(times[0], 0.5),
               quantile(times[1], 0.5));
}

/// Times a window's frames, and this thread's work in each.
class FrameWatch : public QObject {
public:
    explicit FrameWatch(QQuickWindow& window) {
        clock_.start();
        connect(&window, &QQuickWindow::afterAnimating, this,
                [this, lastFrame = 0.0, lastWork = threadMs()]() mutable {
                    const double now = 1'000 * seconds();
                    gaps_.push_back(now - std::exchange(lastFrame, now));
                    const double worked = threadMs();
                    work_.push_back(worked - std::exchange(lastWork, worked));
                });
    }

    [[nodiscard]] double seconds() const { return static_cast<double>(clock_.nsecsElapsed()) / 1e9; }

    void print(const std::string& title) const {
        const auto frames = static_cast<double>(gaps_.size());
        fmt::print("{}: {:.1f} frames a second; gaps {:.1f} ms (median), {:.1f} (95%), {:.1f} (worst)\n",
                   title, frames / seconds(), quantile(gaps_, 0.5), quantile(gaps_, 0.95),
                   quantile(gaps_, 1));
        fmt::print("  UI thread a frame: {:.2f} ms (mean), {:.2f} (median), {:.2f} (95%), {:.1f} (worst); "
                   "peak memory {} MB\n",
                   std::accumulate(work_.begin(), work_.end(), 0.0) / frames, quantile(work_, 0.5),
                   quantile(work_, 0.95), quantile(work_, 1), megabytes("VmHWM:"));
    }

private:
    QElapsedTimer clock_;
    std::vector<double> gaps_;
    std::vector<double> work_;
};

/// A move every 0.7 s, with the pointer sweeping over the hand and the enemies in between.
void timeFight() {
    constexpr int kSeconds = 20;
    const QTemporaryDir folder;
    test::publishCrowd(folder.filePath("game.db"));
    GameDriver game(folder.filePath("game.db"), GameDriver::Input::Mouse, folder.filePath("game.ini"));
    game.beginRun("Ada", "1", kMachinist, 0);
    game.perform(spire::Command::of(spire::Command::Kind::Travel));
    game.settle();

    FrameWatch frames(game.window());
    const auto policy = makePolicy(spire::PolicyKind::Greedy, *game.run().content);
    spire::Mind mind;
    int moves = 0;
    while (frames.seconds() < kSeconds) {
        for (int step = 0; step < 14; ++step) {
            const int place = 300 + (moves * 170 + step * 22) % 700;
            QTest::mouseMove(&game.window(), {place, moves % 2 == 0 ? 620 : 330}, 0);
            wait(50);
        }
        if (!game.game().run()->fight()->enemyTurn()) {
            game.game().play().send(policy->choose(game.run(), mind));
            ++moves;
        }
    }
    if (game.run().room != spire::Room::Fight) {
        fail("the fight ended before the measurement");
    }
    frames.print(fmt::format("busiest fight, {} moves", moves));
}

/// The bot plays a Shade, whose attacks are the most frequent, and each phase is held for the time.
void timeAbyss() {
    constexpr int kSeconds = 12;
    const QTemporaryDir folder;
    GameDriver game(folder.filePath("game.db"), GameDriver::Input::Mouse, folder.filePath("game.ini"));
    game::DescentPlay& play = *game.game().abyss()->play();
    test::beginDescent(game, 2, "1");
    for (int scene = 0; scene < 12; ++scene) {
        test::goTo(play, 3 + scene / 3 * 3, scene % 3);
        game.settle();
        abyss::Descent& descent = play.session().stage();
        play.pilot = [&descent, hp = descent.enemies[0].hp,
                      bot = abyss::Bot(abyss::Skill::Heuristic, 1)](const abyss::Descent& now) mutable {
            descent.enemies[0].hp = hp;
            descent.hero.hp = maxHpOf(now.hero);
            return bot.next(now);
        };
        FrameWatch frames(game.window());
        wait(kSeconds * 1'000);
        frames.print(descent.kindOf(descent.enemies[0]).label.id + ", " +
                     descent.phaseOf(descent.enemies[0]).title);
        play.pilot = {};
    }
}

/// A huge world in the middle of its war, with the map moved or zoomed in every frame.
void timeGalaxy() {
    const QTemporaryDir folder;
    GameDriver game(folder.filePath("game.db"), GameDriver::Input::Mouse, folder.filePath("game.ini"));
    game.activate("galaxy");
    game::MatchPlay& play = test::beginMatch(game, {"size4"}, "7");
    test::playAdvised(play, 42);
    game.settle();
    wait(1'000);
    QQuickItem* map = game.item("starMap");
    for (const char* moved : {"centre", "zoom", "flight"}) {
        const QObject watcher;
        double phase = 0;
        QObject::connect(&game.window(), &QQuickWindow::afterAnimating, &watcher, [&] {
            const double wave = std::sin(phase += 0.05);
            map->setProperty(
                moved, std::string_view(moved) == "centre"
                           ? QVariant(QPointF(wave, wave))
                           : QVariant(std::string_view(moved) == "zoom" ? 1.5 + wave / 2 : 0.5 + wave / 2));
            game.window().update();
        });
        FrameWatch frames(game.window());
        game.window().update();
        wait(8'000);
        frames.print(fmt::format("star map with {} fleets, {} changing",
                                 play.plan().fleets.size() + play.plan().arrivals.size(), moved));
        game.press(Qt::Key_M);
    }
    const double before = threadMs();
    play.endTurn();
    fmt::print("ending a cycle: {:.1f} ms on the UI thread\n", threadMs() - before);
}

/// From the request to the first frame with the screen's pictures.
void timePages(const QString& database) {
    GameDriver driver(database);
    game::Game& game = driver.game();
    const auto time = [&](const char* what, const std::function<void()>& ask) {
        driver.settle();
        QElapsedTimer clock;
        clock.start();
        ask();
        do {
            wait(1);
        } while (game.busy() || game::Easel::instance().busy());
        fmt::print("{}: {} ms\n", what, clock.elapsed());
    };
    for (const char* page : {"history", "daily", "creation"}) {
        time(page, [&] { game.go(page); });
    }
    time("a new hero", [&] { game.createHero("Ada", false); });
    time("a new run", [&] { game.begin({}); });
    time("leaving it", [&] { game.leaveRun(); });
    time("resuming it", [&] { driver.activate("resume"); });
    game.leaveRun();
    time("the compendium",
         [&] { QMetaObject::invokeMethod(&driver.window(), "open", Q_ARG(QString, "compendium")); });
    driver.press(Qt::Key_Escape);
    time("the Abyss", [&] { game.goBelow(); });
    time("the Galaxy", [&] { game.goBeyond(); });
}

/// Every move is shown for a frame or more.
void measureMemory() {
    const QTemporaryDir folder;
    GameDriver game(folder.filePath("game.db"), GameDriver::Input::Mouse, folder.filePath("game.ini"));
    fmt::print("resident MB after each run (floors):");
    for (int run = 0; run < 10; ++run) {
        game.beginRun("Ada", QString::number(run + 1), run % 5, run / 2);
        game.skipTo([](const spire::Run& /*run*/) {
            wait(20);
            return false;
        });
        game.item("resultScreen");
        fmt::print(" {} ({})", megabytes("VmRSS:"), game.run().floor);
        game.activate("done");
        game.activate("back");
    }
    fmt::print("; peak {}\n", megabytes("VmHWM:"));
}

} // namespace

int main(int argc, char** argv) try {
    const QGuiApplication application(argc, argv);
    const QStringList wanted = QCoreApplication::arguments().mid(1);
    if (wanted.value(0) == "--menu") {
        return showMenu(wanted.value(1));
    }
    if (wanted.value(0) == "pages") {
        timePages(wanted.value(1));
        return 0;
    }
    for (const auto& [name, measure] : {std::pair{"start", &timeStart},
                                        {"memory", &measureMemory},
                                        {"fight", &timeFight},
                                        {"abyss", &timeAbyss},
                                        {"galaxy", &timeGalaxy}}) {
        if (wanted.isEmpty() || wanted.contains(name)) {
            measure();
        }
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << "game_bench: " << error.what() << '\n';
    return 1;
}
