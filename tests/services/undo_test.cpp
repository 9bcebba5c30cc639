// Taking back plays that revealed nothing.
#include "services/heroes.hpp"
#include "services/modes.hpp"
#include "services/session.hpp"
#include "spire/bots/policy.hpp"
#include "spire/save/save.hpp"
#include "support/fixtures.hpp"

#include <QElapsedTimer>

using namespace es;
using namespace es::services;
using spire::Command;
using Kind = Command::Kind;
using test::Sandbox;

namespace {

/// What the player sees of a command: its events, and the fight afterwards without what is hidden.
Json seen(spire::Fight fight, Command command) {
    std::vector<spire::Event> events;
    apply(fight, command, &events);
    fight.conceal(Rng(0));
    Json all = Json::array({saveFight(fight)});
    for (const auto& [kind, source, target, id, amount, detail] : events) {
        all.push_back({spire::ordinal(kind), source, target, id, amount, detail});
    }
    return all;
}

/// The small game, where the knight's first hand holds five free cards with these effects.
content::Tables withTrick(const char* effects, int foresight = 0) {
    content::Tables tables = test::smallTables();
    tables.put("cards", "trick",
               {{"id", "trick"},
                {"name", "Trick"},
                {"type", "skill"},
                {"cost", 0},
                {"target", "self"},
                {"keywords", {"innate"}},
                {"effects", Json::parse(effects)}});
    Json deck = Json::array_t(5, "trick");
    for (const char* card : {"jab", "jab", "jab", "brace", "brace", "brace"}) {
        deck.push_back(card);
    }
    tables = test::edited(tables, "classes", "knight", "/startingDeck", deck);
    if (foresight > 0) {
        tables.put("relics", "lens",
                   {{"id", "lens"},
                    {"name", "Lens"},
                    {"modifiers", Json::array({{{"stat", "foresight"}, {"amount", foresight}}})}});
        tables = test::edited(tables, "classes", "knight", "/startingRelics", Json::array({"lens"}));
    }
    return tables;
}

struct Table : Sandbox {
    explicit Table(const content::Tables& tables)
        : Sandbox(tables), session(Session::begin(
                               db, createHero(db, *newestContent(db), {"Ada", "knight", "order"}, 0).id, 1)) {
        send(Kind::Leave);
        send(Kind::Travel);
    }

    void send(Kind kind, int index = 0) {
        if (Session::Step step = session.apply(Command::of(kind, index));
            step.refusal == spire::Refusal::None) {
            Autosaver().write(db, std::move(step.save));
        }
    }
    void undo() { Autosaver().write(db, session.undo()); }
    void resume() { session = Session::resume(db, session.id()); }
    [[nodiscard]] std::string state() const { return saveRun(session.run()); }

    Session session;
};

constexpr const char* kBlock = R"([{"effectId": "GAIN_BLOCK", "params": {"baseBlock": 1}}])";
constexpr const char* kDraw = R"([{"effectId": "DRAW_CARDS", "params": {"count": 1}}])";
constexpr const char* kPeek =
    R"([{"effectId": "GAIN_ENERGY", "params": {"amount": 1}, "if": {"of": "topCard", "cards": "attack"}}])";

} // namespace

class UndoTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whatRevealsCannotBeUndone_data() {
        QTest::addColumn<QByteArray>("effects");
        QTest::addColumn<int>("foresight");
        QTest::addColumn<bool>("undoable");
        QTest::newRow("block") << QByteArray(kBlock) << 0 << true;
        QTest::newRow("a draw") << QByteArray(kDraw) << 0 << false;
        QTest::newRow("a foreseen draw that uncovers another card") << QByteArray(kDraw) << 1 << false;
        QTest::newRow("a draw from a pile that is all foreseen") << QByteArray(kDraw) << 20 << true;
        QTest::newRow("a look at a hidden card") << QByteArray(kPeek) << 0 << false;
        QTest::newRow("a look at a foreseen card") << QByteArray(kPeek) << 1 << true;
        QTest::newRow("a discard from the top")
            << QByteArray(R"([{"effectId": "DISCARD_TOP", "params": {"count": 1}}])") << 0 << false;
        QTest::newRow("a random pick")
            << QByteArray(R"([{"effectId": "DISCARD_CARDS", "params": {"count": 1, "pick": "random"}}])") << 0
            << false;
        QTest::newRow("the last blow")
            << QByteArray(R"([{"effectId": "LOSE_HP", "target": "allEnemies", "params": {"amount": 999}}])")
            << 0 << false;
    }

    void whatRevealsCannotBeUndone() {
        QFETCH(QByteArray, effects);
        QFETCH(int, foresight);
        Table table(withTrick(effects.constData(), foresight));
        QCOMPARE(table.session.run().room, spire::Room::Fight);
        QVERIFY(!table.session.canUndo());
        table.send(Kind::PlayCard);
        QTEST(table.session.canUndo(), "undoable");
    }

    void theStackSurvivesAResumeAndEndsWithTheTurn() {
        Table table(withTrick(kBlock));
        const std::string first = table.state();
        table.send(Kind::PlayCard);
        const std::string second = table.state();
        table.send(Kind::PlayCard);
        table.send(Kind::PlayCard, 99);
        for (const std::string& state : {second, first}) {
            table.resume();
            QVERIFY(table.session.canUndo());
            table.undo();
            QCOMPARE(table.state(), state);
        }
        table.resume();
        QVERIFY(!table.session.canUndo());
        table.send(Kind::PlayCard);
        table.send(Kind::EndTurn);
        QVERIFY(!table.session.canUndo());
    }

    void choicesAreUndoneWithTheCardThatAsked() {
        Table table(
            withTrick(R"([{"effectId": "DISCARD_CARDS", "params": {"count": 2, "pick": "choose"}}])"));
        const std::string before = table.state();
        for (const int picks : {0, 1, 2}) {
            table.send(Kind::PlayCard);
            for (int i = 0; i < picks; ++i) {
                table.send(Kind::Choose);
            }
            table.resume();
            QCOMPARE(table.session.run().fight.choosing(), picks < 2);
            QVERIFY(table.session.canUndo());
            table.undo();
            QCOMPARE(table.state(), before);
            QVERIFY(!table.session.canUndo());
        }
    }

    void aChoiceAfterADrawGoesBackOnlyToTheQuestion() {
        Table table(withTrick(R"([{"effectId": "DRAW_CARDS", "params": {"count": 1}},
                                  {"effectId": "DISCARD_CARDS", "params": {"count": 2, "pick": "choose"}}])"));
        table.send(Kind::PlayCard);
        const std::string asked = table.state();
        table.send(Kind::Choose);
        table.send(Kind::Choose);
        QVERIFY(table.session.canUndo());
        table.undo();
        QCOMPARE(table.state(), asked);
        QVERIFY(!table.session.canUndo());
    }

    void aSaveWithoutItsJournalCanUndoWhatComesNext() {
        Table table(withTrick(kBlock));
        table.send(Kind::PlayCard);
        const std::string saved = table.state();
        table.db.run("UPDATE saved_runs SET journal = ''");
        table.resume();
        QVERIFY(!table.session.canUndo());
        table.send(Kind::PlayCard);
        table.undo();
        QCOMPARE(table.state(), saved);
    }

    void inShippedRunsWhatCanBeUndoneShowsNothingAndLeavesNoTrace() {
        Sandbox box(shippedContent());
        const spire::Content& content = test::shippedGame();
        Rng dice(1);
        int plays = 0;
        int undoable = 0;
        qint64 nanoseconds = 0;
        QElapsedTimer timer;
        for (const spire::Pairing& pair : content.pairings) {
            const store::Hero hero{"", content.classes[pair.classId].label.id,
                                   content.factions[pair.factionId].label.id};
            Session session = Session::begin(box.db, createHero(box.db, content, hero, 0).id, dice.next());
            const auto policy = makePolicy(spire::PolicyKind::Heuristic, *session.run().content);
            store::RunProgress settled;
            for (spire::Mind mind; session.run().outcome == spire::Outcome::Open;) {
                const spire::Run before = session.run();
                const Command command = policy->choose(before, mind);
                timer.start();
                const Autosave save = session.apply(command).save;
                nanoseconds += command.kind == Kind::PlayCard ? timer.nsecsElapsed() : 0;
                plays += command.kind == Kind::PlayCard ? 1 : 0;
                if (session.canUndo()) {
                    undoable += command.kind == Kind::PlayCard ? 1 : 0;
                    for (int i = 0; i < 3; ++i) {
                        spire::Fight other = before.fight;
                        other.conceal(Rng(dice.next()));
                        QCOMPARE(seen(other, command), seen(before.fight, command));
                    }
                    const Autosave undone = Session(session).undo();
                    QVERIFY(save.events.empty() && undone.events.empty());
                    QCOMPARE(undone.progress.state, settled.state);
                    QCOMPARE(undone.progress.journal, settled.journal);
                    QCOMPARE(undone.progress.nextSeq, settled.nextSeq);
                }
                const bool midChoice = session.canUndo() && session.run().fight.choosing();
                settled = midChoice ? settled : save.progress;
            }
        }
        qInfo("%d of %d plays can be undone; %lld us each, with its save", undoable, plays,
              nanoseconds / plays / 1'000);
        QCOMPARE_GT(undoable, plays / 3);
    }
};

QTEST_GUILESS_MAIN(UndoTest)
#include "undo_test.moc"
