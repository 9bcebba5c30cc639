// Heroes, their tiers, the daily run and where tutorials come from.
#include "services/heroes.hpp"
#include "services/modes.hpp"
#include "services/publishing.hpp"
#include "services/session.hpp"
#include "spire/bots/policy.hpp"
#include "spire/save/save.hpp"
#include "spire/text/names.hpp"
#include "store/telemetry.hpp"
#include "support/fixtures.hpp"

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
    editRow(box.db, {table, id, row, after});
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
        QVERIFY(store::outcomesBySnapshot(box.db).empty());
    }
};

QTEST_GUILESS_MAIN(HeroesTest)
#include "heroes_test.moc"
