// Heroes, their tiers, the daily run and where tutorials come from.
#include "services/editing.hpp"
#include "services/heroes.hpp"
#include "services/modes.hpp"
#include "services/publishing.hpp"
#include "services/session.hpp"
#include "spire/bots/policy.hpp"
#include "spire/save/save.hpp"
#include "spire/text/names.hpp"
#include "support/telemetry.hpp"

#include <set>

using namespace es;
using namespace es::services;
using spire::Outcome;
using test::Sandbox;

namespace {

std::string heroIn(Sandbox& box, const store::Hero& hero) {
    return createHero(box.db, *contentForTutorials(box.db), hero, 0).id;
}

Outcome playOut(Sandbox& box, Session session) {
    const auto policy = makePolicy(spire::PolicyKind::Greedy, *session.run().content);
    Autosave last;
    for (spire::Mind mind; session.run().outcome == Outcome::Open;) {
        last = session.apply(policy->choose(session.run(), mind)).save;
    }
    Autosaver().write(box.db, last);
    return session.run().outcome;
}

void change(Sandbox& box, const std::string& table, const std::string& id, const char* key,
            const Json& value) {
    const Json row = loadDraft(box.db).row(table, id);
    Json after = key != nullptr ? row : Json();
    if (key != nullptr) {
        after[key] = value;
    }
    editRows(box.db, {{table, id, row, after}});
    publish(box.db, "a change");
}

} // namespace

class HeroesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void madeUpNamesVaryAndFit() {
        std::set<std::string> names;
        for (std::uint64_t seed = 0; seed < 1'000; ++seed) {
            QCOMPARE_LE(std::ssize(*names.insert(spire::heroName(Rng(seed))).first), kMaxHeroName);
        }
        QCOMPARE_GT(names.size(), 980U);
    }

    void everyPortraitExists() {
        QVERIFY(std::ranges::all_of(
            kPortraits, [](std::string_view name) { return schema().hasIcon(std::string(name)); }));
    }

    void aHeroKeepsItsLookAndMustSuitItsFaction() {
        Sandbox box;

        VERIFY_REFUSED(heroIn(box, {"Ada", "rogue", "order"}), "order does not allow the class rogue");
        VERIFY_REFUSED(heroIn(box, {"Ada", "knight", "order", "no-face"}), "no appearance", "cowled");
        QVERIFY(store::listHeroes(box.db).empty());
        const std::string id = heroIn(box, {"", "KNIGHT", "order", "cowled", "#f0c674"});
        const store::HeroRecord record = store::loadHero(box.db, id);
        QVERIFY(record.fresh && !record.hero.name.empty());
        QCOMPARE(record.hero.classId + record.hero.portrait + record.hero.colour, "knightcowled#f0c674");
        change(box, "factions", "order", "allowedClasses", {"rogue"});
        VERIFY_REFUSED(Session::begin(box.db, id, 1), "does not allow");
    }

    void winningATierUnlocksTheNextForThatHeroAlone() {
        Sandbox box(test::fullTables());
        const std::string ada = heroIn(box, {"Ada", "knight", "order"});
        const std::string bo = heroIn(box, {"Bo", "knight", "order"});
        QCOMPARE(playOut(box, Session::beginTutorial(box.db, ada)), Outcome::Victory);
        change(box, "combat_params", "drawPerTurn", "value", 0);
        QCOMPARE(playOut(box, Session::begin(box.db, ada, 1)), Outcome::Defeat);
        VERIFY_REFUSED(Session::begin(box.db, ada, 1, 1), "Ada can play up to tier 0");
        change(box, "combat_params", "drawPerTurn", "value", 5);
        change(box, "classes", "knight", "maxHp", 5'000);
        for (const int tier : {0, 1, 2}) {
            QCOMPARE(playOut(box, Session::begin(box.db, ada, 1, tier)), Outcome::Victory);
        }
        VERIFY_REFUSED(Session::begin(box.db, ada, 1, 3), "up to tier 2");
        VERIFY_REFUSED(Session::begin(box.db, bo, 1, 1), "Bo can play up to tier 0");
        QVERIFY(recordText(store::loadHero(box.db, ada))
                    .starts_with("3 victories · 1 failed echo · best score "));
        QCOMPARE(store::listRunsOfHero(box.db, ada).size(), 5U);
    }

    void theDailyRunIsTheSameEverywhereAndKeepsItsVersionAllDay() {
        Sandbox here(test::fullTables());
        Sandbox there(test::fullTables());
        const Session first = Session::beginDaily(here.db, "2027-03-01");
        const std::string start = saveRun(first.run());
        QCOMPARE(saveRun(Session::beginDaily(there.db, "2027-03-01").run()), start);
        QCOMPARE(first.run().setup.difficulty, 2);
        Session resumed = Session::beginDaily(here.db, "2027-03-01");
        QCOMPARE(resumed.id(), first.id());
        playOut(here, resumed);
        change(here, "economy_params", "startingGold", "value", 5);
        const Session second = Session::beginDaily(here.db, "2027-03-01");
        QCOMPARE(saveRun(second.run()), start);
        QCOMPARE(second.hero().id, first.hero().id);
        const Session tomorrow = Session::beginDaily(here.db, "2027-03-02");
        QVERIFY(tomorrow.run().setup.seed != first.run().setup.seed);
        QCOMPARE(tomorrow.run().gold, 5);
    }

    void thePreviewOfTheDailyRunStoresNothingAndComesTrue() {
        Sandbox box(test::fullTables());
        const DailyPreview preview = previewDaily(box.db, "2027-03-01");
        QVERIFY(store::listHeroes(box.db).empty() && !preview.open && preview.tries == 0);
        change(box, "combat_params", "drawPerTurn", "value", 4);
        const Session session = Session::beginDaily(box.db, "2027-03-01");
        const auto looks = [](const store::Hero& hero) {
            return hero.name + hero.classId + hero.factionId + hero.portrait + hero.colour;
        };
        QCOMPARE(looks(session.hero()), looks(preview.hero));
        QCOMPARE(std::to_string(session.run().setup.seed), preview.seed);
        QCOMPARE(session.run().setup.difficulty, preview.difficulty);
        QCOMPARE(session.run().content->params.drawPerTurn, preview.content->params.drawPerTurn);
        QVERIFY(previewDaily(box.db, "2027-03-01").open);
        playOut(box, session);
        QVERIFY(!previewDaily(box.db, "2027-03-01").open);
        Session::beginDaily(box.db, "2027-03-01");
        const DailyPreview later = previewDaily(box.db, "2027-03-01");
        QCOMPARE(later.tries, 2);
        QCOMPARE(later.bestScore, store::loadRun(box.db, session.id()).progress.score);
        QVERIFY(store::loadHero(box.db, later.hero.id).dailyOnly);
        QVERIFY(Session::beginShared(box.db, session.shareCode()).hero().id != later.hero.id);
        Session::begin(box.db, later.hero.id, 1);
        QVERIFY(!store::loadHero(box.db, later.hero.id).dailyOnly);
        QVERIFY(!store::loadHero(box.db, heroIn(box, {})).dailyOnly);
    }

    void aNewNameIsCheckedLikeTheFirst() {
        Sandbox box;
        const std::string id = heroIn(box, {"Ada"});
        VERIFY_REFUSED(renameHero(box.db, id, "  "), "needs a name");
        VERIFY_REFUSED(renameHero(box.db, id, std::string(25, 'a')), "24 characters");
        VERIFY_REFUSED(renameHero(box.db, "nobody", "Bo"), "no hero");
        renameHero(box.db, id, " Zoë ");
        QCOMPARE(store::loadHero(box.db, id).hero.name, "Zoë");
    }

    void aDeletedHeroTakesItsRunsAndLeavesTheTelemetry() {
        Sandbox box;
        const std::string ada = heroIn(box, {"Ada"});
        playOut(box, Session::begin(box.db, ada, 1));
        playOut(box, Session::begin(box.db, heroIn(box, {"Bo"}), 1));
        const Session open = Session::begin(box.db, ada, 2);
        const auto rowsIn = [&](const std::string& table) {
            return box.db.scalar("SELECT COUNT(*) FROM " + table);
        };
        const auto events = rowsIn("telemetry_events");
        store::deleteHero(box.db, ada);
        VERIFY_REFUSED(playOut(box, open), "deleted with its hero");
        VERIFY_REFUSED(store::deleteHero(box.db, ada), "no hero");
        for (const char* table : {"heroes", "saved_runs", "replays"}) {
            QCOMPARE(rowsIn(table), 1);
        }
        QCOMPARE(rowsIn("telemetry_events"), events);
    }

    void finishedRunsComeInPagesNewestFirst() {
        Sandbox box(test::fullTables());
        const std::string ada = heroIn(box, {"Ada", "knight", "order", "cowled", "#f0c674"});
        playOut(box, Session::beginTutorial(box.db, ada));
        Session::begin(box.db, ada, 9);
        for (const int seed : {2, 3, 1}) {
            playOut(box, Session::begin(box.db, ada, seed));
        }
        box.db.run("UPDATE saved_runs SET updated_at = seed");
        QCOMPARE(store::countFinishedRuns(box.db), 3);
        const std::vector<store::SavedRun> page = store::listFinishedRuns(box.db, 2, 0);
        QCOMPARE(page.size(), 2U);
        QCOMPARE(page[0].seed + page[1].seed + store::listFinishedRuns(box.db, 2, 2).at(0).seed, "321");
        QCOMPARE(page[0].classId + page[0].factionId + page[0].portrait + page[0].colour,
                 "knightordercowled#f0c674");
        QVERIFY(store::listFinishedRuns(box.db, 2, 3).empty());
    }

    void aValidRowOverridesTheBuiltInTutorial() {
        Sandbox box(shippedContent());
        const std::string hero = heroIn(box, {"Ada", "anchor", "axiom"});
        const std::string builtIn = shippedContent().row("faction_tutorials", "axiom")["opening"];
        change(box, "faction_tutorials", "axiom", "opening", "Ours.");
        QCOMPARE(Session::beginTutorial(box.db, hero).run().tutorial()->opening, "Ours.");
        change(box, "faction_tutorials", "axiom", nullptr, {});
        const Session session = Session::beginTutorial(box.db, hero);
        QCOMPARE(session.run().tutorial()->opening, builtIn);
        QCOMPARE(Session::resume(box.db, session.id()).run().tutorial()->opening, builtIn);
    }

    void aTutorialPlaysOnDamagedContentAndIsNoRunInTheReports() {
        Sandbox box(shippedContent());
        box.db.run("UPDATE snapshots SET data = '{'");
        const std::string hero = heroIn(box, {"Ada", "drifter", "salvari"});
        VERIFY_REFUSED(Session::begin(box.db, hero, 1), "");
        QCOMPARE(playOut(box, Session::beginTutorial(box.db, hero)), Outcome::Victory);
        QVERIFY(test::reportOn(box.db, "classes").empty());
        QCOMPARE(test::rowWith(test::reportOn(box.db, "tutorial"), "step", "won")["reached"], 1);
    }
};

QTEST_GUILESS_MAIN(HeroesTest)
#include "heroes_test.moc"
