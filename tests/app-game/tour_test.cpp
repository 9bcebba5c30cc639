// Visits every screen, and checks that all its text fits and all its controls are named.
// With ECHOSPIRE_SCREENSHOTS set to a folder, it does so in more shapes, and saves a picture of each screen
// there.
#include "base/error.hpp"
#include "spire/effects/verb.hpp"
#include "store/online/scores.hpp"
#include "support/crowd.hpp"
#include "support/sightseer.hpp"
#include "support/studio.hpp"

using namespace es;
using namespace es::spire;
using test::addShapes;
using test::GameDriver;
using Kind = Command::Kind;

namespace {

constexpr int kMachinist = 4;
constexpr int kSalvari = 2;
const char* const kLongestName = "Wilhelmina Wormwood-Mamm";

class Tour : public test::Sightseer {
public:
    using Sightseer::Sightseer;

    void lobby() {
        look("title-new");
        peek("history", "history-empty");
        peek("settings", "settings");
        peek("credits", "credits");
        peek("daily", "daily");
        game.activate("compendium");
        game.hover("entry2");
        look("compendium");
        game.activate("section3");
        game.hover("entry1");
        look("compendium-enemies");
        game.press(Qt::Key_Escape);
        game.designHero("Maren Ashwake", 0, 4);
        rest();
        look("new-hero");
    }

    void tutorial() {
        game.activate("beginTutorial");
        look("tutorial-story");
        game.skipTo([](const Run& run) { return run.room == Room::Fight; });
        look("tutorial-fight");
        game.skipTo([](const Run& run) { return run.room == Room::Fight && run.fight.wardTurns > 0; });
        look("tutorial-ward");
        game.leaveRun();
    }

    /// Plays on, and looks at each kind of room in each realm.
    void climb() {
        QSet<QString> seen;
        QString name;
        const auto unseen = [&](const Run& run) {
            const bool fights = run.room == Room::Fight;
            name = game::qt(termOf(run.room).id) + (fights || run.room == Room::Story || run.room == Room::Map
                                                        ? QString::number(run.realm + 1)
                                                        : "");
            if (fights && run.fight.choosing()) {
                name = run.fight.asking().verb->picking->from ? "choice" : "construct-choice";
            } else if (fights && run.fight.around.tier >= Tier::Elite) {
                name += '-' + game::qt(termOf(run.fight.around.tier).id);
            }
            const bool ripe =
                fights ? run.fight.choosing() || (run.fight.turn > 1 && run.floor % 16 > 3)
                       : run.room != Room::Map || (run.node >= 0 && run.map.nodes[run.node].row >= 3);
            return ripe && !seen.contains(name);
        };
        while (game.skipTo(unseen)) {
            seen.insert(name);
            rest();
            look(name);
            aside(name);
        }
    }

    void aside(const QString& name) {
        if (name == "map1") {
            game.activate(QString("node%1").arg(game.run().map.nodes.size() - 9));
            look("map-marked");
        } else if (name == "shop" && game.run().gold >= 100) {
            game.activate("option2");
            look("shop-splice");
            game.press(Qt::Key_Escape);
        } else if (name == "rest") {
            peek("option1", "splice");
        } else if (name == "fight2") {
            for (const char* overlay : {"deck", "drawPile", "tonics", "quests", "log", "map", "pause"}) {
                peek(overlay, QString("overlay-") + overlay);
            }
            game.activate("hint");
            game.press(Qt::Key_E);
            QTest::qWait(0);
            while (game.text("hintText").endsWith(u'…')) {
                QTest::qWait(10);
            }
            rest();
            look("hint-and-warning");
        }
    }

    void afterwards() {
        const QString code = game.text("copyCode");
        game.activate("watch");
        game.item("track");
        game.game().run()->replay()->seek(game.game().run()->replay()->floors().value(4) + 2);
        rest();
        look("replay");
        game.activate("closeReplay");
        game.game().go("menu");
        game.activate("code");
        game.type("codeText", code);
        game.item("invited");
        look("code");
        game.activate("beginShared");
        game.item("storyScreen");
        game.skipTo([](const Run& /*run*/) { return false; }, PolicyKind::Random);
        look("result-defeat");
        game.activate("done");
        game.item("heroesScreen");
        look("heroes");
        peek("hero0Rename", "rename");
        peek("hero0Delete", "delete");
        game.activate("back");
        game.hover("resume");
        look("title");
        peek("history", "history");
    }
};

/// The first seed that the planning bot wins with.
QString winningSeed() {
    const Content& content = test::shippedGame();
    const auto policy = makePolicy(PolicyKind::Heuristic, content);
    for (std::uint64_t seed = 1;; ++seed) {
        Run run;
        start(run, content, {seed, content.findPairing(kMachinist, kSalvari).value()}, nullptr);
        std::set<Room> rooms;
        for (Mind mind; run.outcome == Outcome::Open; rooms.insert(run.room)) {
            apply(run, policy->choose(run, mind), nullptr);
        }
        if (run.outcome == Outcome::Victory && std::ssize(rooms) == kCount<Room>) {
            return QString::number(seed);
        }
    }
}

} // namespace

class TourTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyScreenFits_data() { addShapes(); }
    void everyScreenFits() {
        QFETCH(QSize, size);
        QFETCH(int, textSize);
        const QTemporaryDir folder;
        Tour tour(folder.filePath("game.db"), size, textSize);
        tour.lobby();
        tour.tutorial();
        tour.game.designHero("Ada Tinwright", kMachinist, kSalvari);
        tour.game.activate("skipTutorial");
        tour.game.type("seed", winningSeed());
        tour.game.activate("begin");
        tour.game.item("storyScreen");
        tour.climb();
        QCOMPARE(tour.game.run().outcome, Outcome::Victory);
        tour.afterwards();
        QVERIFY2(tour.faults.isEmpty(), qPrintable(tour.faults.join(u'\n')));
        QCOMPARE(tour.game.warnings, QStringList());
    }

    void theOnlineScreensFit_data() { addShapes(); }
    void theOnlineScreensFit() {
        QFETCH(QSize, size);
        QFETCH(int, textSize);
        test::Studio studio;
        for (int place = 0; place < 12; ++place) {
            const std::string name =
                place == 1 ? std::string(services::kMaxAccountName, 'W') : fmt::format("Climber {}", place);
            store::addAccount(studio.db, {name, name, "Player"});
            store::offerScore(studio.db, services::today(), name,
                              {1'200 - 90 * place, place < 2 ? "victory" : "defeat", 45 - 3 * place});
        }
        Tour tour(studio.folder.filePath("game.db"), size, textSize);
        GameDriver& game = tour.game;
        game.activate("online");
        game.type("server", QString::fromStdString(studio.server.url()));
        game.type("accountName", "Ada");
        game.type("password", "short");
        game.activate("register");
        QTRY_VERIFY_WITH_TIMEOUT(game.text("signInRemark").contains("8 to 256"), 30'000);
        tour.look("sign-in");
        game.type("password", " no longer");
        game.activate("register");
        game.item("standing9");
        store::offerScore(studio.db, services::today(), store::accountNamed(studio.db, "Ada")->id,
                          {40, "defeat", 3});
        game.activate("syncNow");
        game.item("standing10");
        tour.look("account");
        game.activate("back");
        game.activate("daily");
        game.item("invited");
        tour.look("daily-online");
        studio.server.program.end(SIGKILL);
        game.activate("toLeaderboard");
        QTRY_VERIFY_WITH_TIMEOUT(game.text("linkState").startsWith("Offline"), 30'000);
        tour.look("account-offline");
        game.activate("back");
        game.item("menuScreen");
        tour.look("title-offline");
        QVERIFY2(tour.faults.isEmpty(), qPrintable(tour.faults.join(u'\n')));
        QCOMPARE(game.warnings, QStringList());
    }

    void theBusiestFightFits_data() { addShapes(); }
    void theBusiestFightFits() {
        QFETCH(QSize, size);
        QFETCH(int, textSize);
        const QTemporaryDir folder;
        test::publishCrowd(folder.filePath("game.db"));
        Tour tour(folder.filePath("game.db"), size, textSize);
        GameDriver& game = tour.game;
        game.beginRun(kLongestName, "1", kMachinist, 0);
        QVERIFY(game.skipTo(
            [](const Run& run) {
                return run.room == Room::Fight && run.fight.turn >= 3 && run.fight.piles.hand.size() == 10 &&
                       !run.fight.choosing();
            },
            PolicyKind::Greedy));
        QCOMPARE(game.run().fight.piles.hand.size(), 10);
        QVERIFY(std::popcount(game.run().fight.livingEnemies) >= 6);
        tour.rest();
        tour.look("crowd");
        game.hover("card4");
        tour.look("crowd-card");
        game.hover("enemy5");
        tour.look("crowd-intent");
        const auto& hand = game.run().fight.piles.hand;
        const auto aimed = std::ranges::find_if(hand, [&](Card card) {
            return game.run().fight.defOf(card).target == Target::Chosen && game.run().fight.affordable(card);
        });
        QVERIFY(aimed != hand.end());
        game.drag(QString("card%1").arg(aimed - hand.begin()), game.middleOf("enemy3"));
        tour.look("crowd-aim");
        QVERIFY2(tour.faults.isEmpty(), qPrintable(tour.faults.join(u'\n')));
        QCOMPARE(game.warnings, QStringList());
    }
};

QTEST_MAIN(TourTest)
#include "tour_test.moc"
