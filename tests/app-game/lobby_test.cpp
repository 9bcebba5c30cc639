#include "services/files.hpp"
#include "spire/save/save.hpp"
#include "support/fixtures.hpp"
#include "support/game_driver.hpp"
#include "support/kusto_stand_in.hpp"

#include <QClipboard>
#include <QDir>
#include <QTranslator>

using namespace es;
using namespace es::spire;
using test::GameDriver;
using Kind = Command::Kind;

namespace {

/// Puts every text that asks for a translation in brackets.
class Brackets : public QTranslator {
public:
    QString translate(const char* context, const char* source, const char* /*comment*/,
                      int /*count*/) const override {
        return QByteArray(context) == "QShortcut" ? QString() : '[' + QString::fromUtf8(source) + ']';
    }
    [[nodiscard]] bool isEmpty() const override { return false; }
};

bool never(const Run& /*run*/) {
    return false;
}

} // namespace

class LobbyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aHeroIsRenamedContinuedAndDeletedByKeyboard() {
        const QTemporaryDir folder;
        GameDriver game(folder.filePath("game.db"), GameDriver::Input::Keyboard);
        for (const char* name : {"Kept", "Ada"}) {
            game.beginRun(name, "5");
            game.leaveRun();
        }
        game.activate("newRun");
        game.activate("hero0Rename");
        game.type("newName", "<b>x</b>");
        game.activate("confirm");
        QTRY_COMPARE(game.text("chosenName"), "<b>x</b>");
        game.activate("hero0Continue");
        QCOMPARE(game.text("heroName"), "<b>x</b>");
        game.leaveRun();
        game.activate("newRun");
        game.activate("hero0Delete");
        game.activate("cancel");
        QCOMPARE(game.game().roster()->heroes()->rowCount(), 2);
        game.activate("hero0Delete");
        game.activate("confirm");
        QTRY_COMPARE(game.text("chosenName"), "Kept");
        QCOMPARE(game.game().roster()->heroes()->rowCount(), 1);
        QCOMPARE(game.warnings, QStringList());
    }

    void aReplayStepsAndSeeksThroughTheRunAsItWasPlayed() {
        const QTemporaryDir folder;
        GameDriver game(folder.filePath("game.db"), GameDriver::Input::Keyboard);
        game.beginRun("Ada", "5");
        std::vector<std::string> states;
        game.skipTo([&](const Run& run) { return states.push_back(saveRun(run)), false; },
                    PolicyKind::Random);
        game.activate("done");
        game.activate("back");
        game.activate("history");
        game.activate("export0");
        game.activate("watch0");
        const game::ReplayModel& replay = *game.game().run()->replay();
        // The first state was noted after the story was left.
        const auto agrees = [&] { return saveRun(game.run()) == states.at(replay.position() - 1); };
        game.activate("floorOn");
        QCOMPARE(game.run().floor, 1);
        for (const Qt::Key key :
             {Qt::Key_Period, Qt::Key_Period, Qt::Key_1, Qt::Key_E, Qt::Key_E, Qt::Key_Comma}) {
            game.press(key);
            QVERIFY(agrees());
        }
        QCOMPARE(replay.position(), 3);
        QTest::mouseClick(&game.window(), Qt::LeftButton, {}, game.middleOf("track"));
        QVERIFY(std::abs(2 * replay.position() - replay.length()) <= 2 && agrees());
        const int middle = replay.position();
        game.press(Qt::Key_P);
        QTRY_VERIFY(replay.position() > middle + 1);
        QVERIFY(agrees());
        game.press(Qt::Key_Escape);
        game.item("historyScreen");

        const QString file = QDir(folder.filePath("replays")).entryInfoList(QDir::Files).at(0).filePath();
        Json later = Json::parse(services::readFile(file.toStdString()));
        later["rulesVersion"] = 99;
        services::writeFile(file.toStdString(), later.dump());
        game.game().watchFile(QUrl::fromLocalFile(file));
        game.item("replayStory");
        game.activate("floorOn");
        QVERIFY(game.game().run()->log()->rowCount() > 10);
        QCOMPARE(game.warnings, QStringList());
    }

    void aCodeBeginsTheSameRunElsewhere() {
        const QTemporaryDir folder;
        std::string state;
        QString code;
        {
            GameDriver game(folder.filePath("one.db"));
            game.beginRun("Ada", "123456789", 3, 2);
            state = saveRun(game.run());
            game.activate("pause");
            game.activate("copyCode");
            code = QGuiApplication::clipboard()->text();
        }
        GameDriver game(folder.filePath("other.db"), GameDriver::Input::Keyboard);
        game.activate("code");
        game.type("codeText", code.toLower() + "7");
        QVERIFY(!game.text("remark").isEmpty() && !game.shows("beginShared"));
        game.type("codeText", "\b");
        game.activate("beginShared");
        game.activate("leave");
        QCOMPARE(saveRun(game.run()), state);
        QCOMPARE(game.warnings, QStringList());
    }

    void marksOnTheMapOutlastTheWindow() {
        const QTemporaryDir folder;
        const auto marked = [](GameDriver& game, const char* node) {
            return game.item(node)->property("view").value<game::NodeView>().marked;
        };
        {
            GameDriver game(folder.filePath("game.db"));
            game.beginRun("Ada", "5");
            QCOMPARE(game.run().map.nodes[1].row, game.run().map.nodes[2].row);
            QTest::mouseClick(&game.window(), Qt::RightButton, {}, game.middleOf("node1"));
            QVERIFY(marked(game, "node1"));
            game.hover("node2");
            game.press(Qt::Key_N);
        }
        GameDriver game(folder.filePath("game.db"));
        game.activate("resume");
        QVERIFY(marked(game, "node2") && !marked(game, "node1"));
    }

    void theCompendiumFindsByNameAndByRules() {
        GameDriver game(store::kInMemory, GameDriver::Input::Keyboard);
        const auto first = [&] { return game.item("entry0")->property("view").value<game::CardView>(); };
        game.activate("compendium");
        game.type("search", "IRON knuckle");
        QCOMPARE(first().name, "Iron Knuckle");
        game.type("search", QString(12, '\b') + "density");
        QCOMPARE(first().name, "Density");
        game.activate("section1");
        QVERIFY(first().spoken.contains("elic.") && first().text.contains("Density"));
        game.type("search", "zz");
        QVERIFY(!game.shows("entry0"));
        QCOMPARE(game.warnings, QStringList());
    }

    void runsAreSharedOnlyAfterThePlayerSaysSo() {
        const QTemporaryDir folder;
        test::KustoStandIn cluster;
        cluster.configure(folder.filePath("game.db").toStdString(), "database, kusto");
        GameDriver game(folder.filePath("game.db"));
        game.beginRun("Before", "1");
        game.leaveRun();
        game.activate("settings");
        QVERIFY(game.text("recipient").contains("127.0.0.1"));
        QCOMPARE(game.item("sharing")->property("chosen"), 0);
        game.activate("sharing1");
        QTRY_COMPARE(game.item("sharing")->property("chosen"), 1);
        if (const QString pictures = qEnvironmentVariable("ECHOSPIRE_SCREENSHOTS"); !pictures.isEmpty()) {
            game.window().grabWindow().save(pictures + "/settings-sharing.png");
        }
        game.activate("back");
        game.beginRun("After", "2");
        QTRY_VERIFY_WITH_TIMEOUT(!cluster.ingested.empty(), 60'000);
        QCOMPARE(cluster.ingested.front()["data"]["seed"].get<std::string>(), "2");
        QCOMPARE(game.warnings, QStringList());
    }

    void settingsAndKeysAreKeptAndObeyed() {
        const QTemporaryDir folder;
        services::writeFile(folder.filePath("game.ini").toStdString(),
                            "speed=77\ntextSize=x\n[keys]\nmap=Esc\n");
        {
            GameDriver game(store::kInMemory, GameDriver::Input::Keyboard, folder.filePath("game.ini"));
            game.activate("settings");
            QCOMPARE(game.item("speed")->property("chosen"), 0);
            for (const char* control :
                 {"speed2", "warning0", "textSize1", "reducedMotion1", "musicLess", "key:endTurn"}) {
                game.activate(control);
            }
            game.press(Qt::Key_Shift);
            game.press(Qt::Key_D);
            QCOMPARE(game.warnings, QStringList());
        }
        GameDriver game(folder.filePath("game.db"), GameDriver::Input::Mouse, folder.filePath("game.ini"));
        game.beginRun("Ada", "5");
        QCOMPARE(game.item("heroName")->property("font").value<QFont>().pixelSize(), 23);
        game.perform(Command::of(Kind::Travel));
        game.item("endTurn");
        game.press(Qt::Key_D);
        QCOMPARE(game.run().fight.turn, 2);
        QVERIFY(!game.game().run()->fight()->animating());
        game.press(Qt::Key_E);
        game.item("cardsOverlay");
        game.press(Qt::Key_E);
        game.item("endTurn");
        game.press(Qt::Key_M);
        game.item("mapOverlay");
    }

    void theMenusAskForTranslations() {
        Brackets brackets;
        QCoreApplication::installTranslator(&brackets);
        const QTemporaryDir folder;
        GameDriver game(folder.filePath("game.db"));
        QStringList plain;
        const auto read = [&] {
            game.settle();
            for (const QQuickItem* item : game.items()) {
                const QString text =
                    item->inherits("QQuickText") ? item->property("text").toString() : QString();
                plain.append(text.contains(QRegularExpression("[a-z]{3}")) && !text.contains('[') &&
                                     !text.startsWith("EchoSpire")
                                 ? QStringList{text}
                                 : QStringList());
            }
        };
        for (const char* page : {"settings", "history", "code"}) {
            read();
            game.activate(page);
            read();
            game.activate("back");
        }
        game.beginRun("A", "5");
        game.skipTo(never, PolicyKind::Random);
        game.activate("done");
        read();
        // What is left are the content's own words.
        plain.removeIf([](const QString& text) {
            return text.startsWith("Axiom Anchor") || text.startsWith("The Glass Strand");
        });
        QCOMPARE(plain, QStringList());
    }
};

QTEST_MAIN(LobbyTest)
#include "lobby_test.moc"
