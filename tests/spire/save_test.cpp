#include "services/files.hpp"

#include "spire/bots/autoplay.hpp"
#include "spire/compile/compile.hpp"
#include "spire/save/save.hpp"
#include "spire/text/story.hpp"
#include "support/fixtures.hpp"

#include <rapidcheck.h>

using namespace es;
using namespace es::spire;
using namespace es::test;
using Kind = Command::Kind;

namespace {

std::uint64_t playedOut(Run run) {
    return autoplay(run, *makePolicy(PolicyKind::Greedy, *run.content), Rng(1)).fingerprint;
}

/// Any command at all is either listed as legal, or refused with no change and no event.
void checkStrayCommand(Run& run, const std::string& saved, Rng& rng) {
    const Command stray = Command::of(static_cast<Kind>(rng.below(ordinal(Kind::Abandon))),
                                      rng.between(-1, 12), rng.between(-1, 4));
    Commands legal;
    addLegalCommands(run, legal);
    RC_ASSERT(!legal.empty());
    RC_ASSERT(std::ranges::all_of(legal, [&](Command each) { return check(run, each) == Refusal::None; }));
    if (check(run, stray) == Refusal::None) {
        RC_ASSERT(std::ranges::any_of(legal, [&](Command each) { return each.kind == stray.kind; }));
        return;
    }
    std::vector<Event> events;
    RC_ASSERT(!legal.contains(stray));
    RC_ASSERT(apply(run, stray, &events) != Refusal::None);
    RC_ASSERT(events.empty());
    RC_ASSERT(saveRun(run) == saved);
}

/// Plays two copies side by side: one untouched and silent, one reloaded after every command.
void checkRun(const Content& content, std::uint64_t seed) {
    Rng rng(seed);
    const auto greedy = makePolicy(PolicyKind::Greedy, content);
    const auto random = makePolicy(PolicyKind::Random, content);
    Run straight;
    start(straight, content,
          {seed, static_cast<int>(seed % content.pairings.size()),
           rng.between(0, static_cast<int>(content.difficulties.size()))},
          nullptr);
    std::string saved = saveRun(straight);
    while (straight.outcome == Outcome::Open) {
        Run reloaded = loadRun(content, saved);
        checkStrayCommand(reloaded, saved, rng);
        Mind mind{Rng(rng.next())};
        const Command command = (rng.percent(10) ? random : greedy)->choose(straight, mind);
        std::vector<Event> events;
        RC_ASSERT(apply(straight, command, nullptr) == Refusal::None);
        RC_ASSERT(apply(reloaded, command, &events) == Refusal::None);
        RC_ASSERT(brokenInvariant(straight).empty());
        RC_ASSERT(!roomTitle(reloaded).empty());
        saved = saveRun(reloaded);
        RC_ASSERT(saved == saveRun(straight));
    }
}

} // namespace

class SaveTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRunReloadedAfterEveryCommandGoesOnAsIfItWasNot() {

        QVERIFY(rc::check([&] {
            checkRun(*rc::gen::inRange(0, 4) == 3 ? shippedGame() : fullGame(),
                     *rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())));
        }));
    }

    void reloadingDoesNotRerollAReward() {
        Run run = runAt(NodeType::Combat);
        Run beforeTheWin = loadRun(smallGame(), saveRun(run));
        finishFight(run);
        finishFight(beforeTheWin);
        QCOMPARE(run.room, Room::Reward);
        for (const Run& other : {beforeTheWin, loadRun(smallGame(), saveRun(run))}) {
            QVERIFY(std::ranges::equal(other.offers, run.offers, {}, &Offer::id, &Offer::id));
            QCOMPARE(playedOut(other), playedOut(run));
        }
    }

    void aSaveNamesContentById() {
        const Run run = runAt(NodeType::Boss);
        content::Tables grown = smallTables();
        grown.put("cards", "aaa", R"({"id": "aaa", "name": "A", "type": "curse", "cost": 0})"_json);
        grown.put("statuses", "AAA", R"({"id": "AAA", "name": "A"})"_json);
        const auto shifted = compile(grown);
        QCOMPARE(saveRun(loadRun(*shifted, saveRun(run))), saveRun(run));
    }

    void theFixtureOfEachVersionOpens() {
        const Run run = loadRun(fullGame(), services::readFile("tests/fixtures/save-1.json"));
        QCOMPARE(run.room, Room::Fight);
        QVERIFY(run.fight.choosing() && run.fight.lives(kFirstConstruct) && run.fight.lives(kWard) &&
                !run.quests.empty());
        QCOMPARE(Json::parse(saveRun(run)), Json::parse(services::readFile("tests/fixtures/save-1.json")));
    }

    /// Each value of a save in turn is replaced by wrong ones: the save is refused, or plays on soundly.
    void damageIsRefusedOrHarmless() {
        const Json whole = Json::parse(services::readFile("tests/fixtures/save-1.json"));
        const Json leaves = whole.flatten();
        int refused = 0;
        for (const auto& [pointer, value] : leaves.items()) {
            for (const Json& wrong :
                 {Json(), Json(-1), Json(0), Json(7), Json(1e12), Json("x"), Json("boss"), Json(true)}) {
                Json damaged = whole;
                damaged[Json::json_pointer(pointer)] = wrong;
                try {
                    Run run = loadRun(fullGame(), damaged.dump());
                    autoplay(run, *makePolicy(PolicyKind::Greedy, fullGame()), Rng(1));
                    QVERIFY2(run.outcome != Outcome::Open,
                             qPrintable(QString::fromStdString(pointer + " = " + wrong.dump())));
                } catch (const Error&) {
                    ++refused;
                }
            }
        }
        QCOMPARE_GT(refused, 4 * std::ssize(leaves));
        VERIFY_REFUSED(loadRun(fullGame(), R"({"version": 2})"), "newer release");
    }

    void aSaveWithoutAMapIsRefused() {
        Json save = Json::parse(saveRun(test::knightsRun()));
        save["map"] = Json::array();
        VERIFY_REFUSED(loadRun(fullGame(), save.dump()), "off the map");
    }
};

QTEST_APPLESS_MAIN(SaveTest)
#include "save_test.moc"
