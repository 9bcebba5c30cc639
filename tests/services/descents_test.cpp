// The Abyss in the pipeline: content, saves, the simulator and telemetry.
#include "abyss/bot/bot.hpp"
#include "abyss/rules/world.hpp"
#include "abyss/save/save.hpp"
#include "content/validate.hpp"
#include "services/abyss/descent_reports.hpp"
#include "services/abyss/descent_session.hpp"
#include "services/modes.hpp"
#include "services/patch_notes.hpp"
#include "services/publishing.hpp"
#include "services/telemetry/transfer.hpp"
#include "store/draft.hpp"
#include "support/telemetry.hpp"

using namespace es;
using namespace es::services;
using test::Sandbox;

namespace {

sim::Batch batchOf(int runs) {
    return {runs, 1, spire::PolicyKind::Heuristic};
}

void playOn(DescentSession& session, int ticks) {
    for (abyss::Bot bot(abyss::Skill::Heuristic, 1); ticks > 0; --ticks) {
        session.apply(bot.next(session.descent()));
    }
}

} // namespace

class DescentsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theBotFightsEveryBossWithEveryClass() {
        const sim::Party party = partyOf(shippedContent(), "");
        sim::Progress progress;
        const sim::DescentCounts counts = playDescents(party, batchOf(48), progress);
        const Json bosses = toJson(reportFrom(party, counts, "bosses"));
        QCOMPARE(bosses.size(), 16U);
        for (const Json& row : bosses) {
            QVERIFY2(row["lastPhases"] > 0 && row["kills"] > 0, row.dump().c_str());
        }
        const sim::Totals& all = counts.result.all;
        QVERIFY(all.stalled() == 0 && all.wins > 8 && all.losses > 8);
        std::int64_t deaths = 0;
        for (const Json& row : toJson(reportFrom(party, counts, "deaths"))) {
            deaths += row["deaths"].get<std::int64_t>();
        }
        QCOMPARE(deaths, all.losses);
    }

    void threadsChangeNothingAndSkillCounts() {
        const auto play = [](int threads, spire::PolicyKind policy) {
            sim::Progress progress;
            return playDescents(partyOf(shippedContent(), "SHADE"), {6, 1, policy, threads}, progress)
                .result.all;
        };
        const sim::Totals skilled = play(1, spire::PolicyKind::Heuristic);
        QCOMPARE(play(4, spire::PolicyKind::Heuristic).signature, skilled.signature);
        QVERIFY(skilled.floors > play(2, spire::PolicyKind::Greedy).floors);
        VERIFY_REFUSED(play(1, spire::PolicyKind::Mcts), "no mcts bot");
        VERIFY_REFUSED(partyOf(shippedContent(), "anchor"), "use one of: arcanist, paladin, shade, vanguard");
        VERIFY_REFUSED(partyOf(test::smallTables(), ""), "has no Abyss");
    }

    void anHourWithoutAnEndIsAStall() {
        content::Tables tables = test::edited(shippedContent(), "abyss_bosses", "vexia", "/hp", 10'000'000);
        tables = test::edited(tables, "abyss_bosses", "vexia", "/attack", 1);
        tables = test::edited(tables, "abyss_classes", "paladin", "/hp", 100'000);
        sim::Progress progress;
        const sim::Totals all = playDescents(partyOf(tables, "paladin"), batchOf(1), progress).result.all;
        QCOMPARE(Json({all.stalled(), all.turns, all.floors}), Json({1, 3'600, 3}));
    }

    void aBossesHpMovesTheResult() {
        const int hp = shippedContent().row("abyss_bosses", "malakor")["hp"];
        const content::Tables harder =
            test::edited(shippedContent(), "abyss_bosses", "malakor", "/hp", 8 * hp);
        sim::Progress progress;
        const sim::Paired change = compareDescents(shippedContent(), harder, {batchOf(24)}, progress).all;
        QVERIFY(change.clear() && change.lost > change.gained);
        const sim::Party party = partyOf(harder, "");
        std::vector<std::optional<bool>> wins(24);
        playDescents(party, batchOf(24), progress, wins);
        const sim::Paired again = compareParty(shippedContent(), party, batchOf(24), progress, wins).all;
        QCOMPARE(Json({again.baseWins, again.gained, again.lost}),
                 Json({change.baseWins, change.gained, change.lost}));
        QVERIFY(patchNotes(shippedContent(), harder)
                    .contains(fmt::format("Archlich Malakor: HP {} → {}.", hp, 8 * hp)));
    }

    void contentThatCannotBePlayedIsRefused() {
        const auto check = [](const char* table, const char* id, const char* pointer, const Json& value) {
            content::throwIfAny(
                content::validate(schema(), test::edited(shippedContent(), table, id, pointer, value)));
        };
        VERIFY_REFUSED(check("abyss_bosses", "ignis", "/depth", 6), "malakor", "ignis has its lair");
        VERIFY_REFUSED(check("abyss_biomes", "root_cellars", "/fromDepth", 2), "must begin on depth 1");
        VERIFY_REFUSED(check("abyss_enemies", "flitter", "/radius", 31), "flitter", "radius");
        VERIFY_REFUSED(check("abyss_biomes", "unlit", "/enemies/0/enemyId", "xylar"), "enemies[0].enemyId");
    }

    void aDescentKeepsItsContentThroughAPublishAndARollback() {
        Sandbox box(shippedContent());
        DescentSession first = DescentSession::begin(box.db, "paladin", 5);
        playOn(first, 3'000);
        first.save().write(box.db);
        store::writeDraft(box.db, schema(),
                          content::diff(shippedContent(),
                                        test::edited(shippedContent(), "abyss_classes", "paladin", "/hp", 7)),
                          "edit");
        publish(box.db, "Frail");
        QVERIFY(saveDescent(DescentSession::resume(box.db, first.id()).descent()) ==
                saveDescent(first.descent()));
        VERIFY_REFUSED(first.save().write(box.db), "another window");

        VERIFY_REFUSED(DescentSession::begin(box.db, "paladin", 5), "another window has begun");
        const DescentSession second = DescentSession::begin(box.db, "paladin", 5, first.id());
        QCOMPARE(second.descent().hero.hp, 7);
        QCOMPARE(store::listBestDescents(box.db, 9).at(0).outcome, "abandoned");
        VERIFY_REFUSED(DescentSession::resume(box.db, first.id()), "is over");
        rollBack(box.db, 1);
        QCOMPARE(DescentSession::begin(box.db, "paladin", 5, second.id()).descent().hero.hp, 130);
        QCOMPARE(store::listOpenDescents(box.db).size(), 1U);
    }

    void aDamagedSaveIsKeptAndBlocksNothing() {
        Sandbox box(shippedContent());
        const std::string id = DescentSession::begin(box.db, "shade", 1).id();
        box.db.run("UPDATE saved_descents SET state_json = 'torn'");
        VERIFY_REFUSED(DescentSession::resume(box.db, id), "damaged, and has been kept");
        DescentSession::begin(box.db, "shade", 2, id);
        QCOMPARE(store::listOpenDescents(box.db).size(), 1U);
        QCOMPARE(box.db.scalar("SELECT COUNT(*) FROM saved_descents WHERE state_json = 'torn'"), 1);
    }

    void aPlayersDescentReachesTheReportsOnce() {
        Sandbox box(shippedContent());
        DescentSession session = DescentSession::begin(box.db, "shade", 3);
        playOn(session, 4'000);
        // No save is confirmed, so each repeats the events of those before.
        session.save().write(box.db);
        playOn(session, 4'000);
        for (abyss::Bot bot(abyss::Skill::Greedy, 1); session.descent().outcome == abyss::Outcome::Open;) {
            session.stage().hero.hp = 1;
            session.apply(bot.next(session.descent()));
        }
        session.save().write(box.db);
        const abyss::Descent& descent = session.descent();
        const auto report = [&](const char* name) { return test::reportOn(box.db, name, {.mode = "abyss"}); };
        QCOMPARE(report("summary")[0]["losses"], 1);
        QCOMPARE(test::reportOn(box.db, "summary")[0]["runs"], 0);
        QVERIFY(report("deaths")[0].at("meanTurns").is_null());
        QCOMPARE(report("deaths")[0]["encounterId"], descent.content->kinds.at(descent.killedBy).label.id);
        QCOMPARE(Json({report("depths").size(), report("depths").back()["deaths"]}),
                 Json({descent.depth, 1}));
        int picked = 0;
        for (const Json& row : report("boons")) {
            picked += row["picked"].get<int>();
        }
        QVERIFY(picked > 0);
        QCOMPARE(picked, std::ranges::fold_left(descent.hero.tiers, 0, std::plus()));
    }

    void aDeathAfterAWinCountsAsBoth() {
        Sandbox box(shippedContent());
        DescentSession session = DescentSession::begin(box.db, "shade", 3);
        QCOMPARE(pruneTelemetry(box.db, telemetry::kEveryone, 0, false).runs, 0);
        abyss::Descent& descent = session.stage();
        descent.conquered = true;
        abyss::World(descent, nullptr).enter(15, true);
        while (descent.outcome == abyss::Outcome::Open) {
            session.apply({});
        }
        session.save().write(box.db);
        const auto report = [&](const char* name) { return test::reportOn(box.db, name, {.mode = "abyss"}); };
        QCOMPARE(Json({report("summary")[0]["wins"], report("deaths")[0]["encounterId"],
                       report("deaths")[0]["deaths"], report("depths").at(14)["deaths"]}),
                 Json({1, "vexia", 1, 1}));
    }

    void recordedRunsAgreeWithTheSimulator() {
        Sandbox box(shippedContent());
        sim::Progress progress;
        const sim::Party party = partyOf(shippedContent(), "");
        const Json depths = toJson(reportFrom(party, playDescents(party, batchOf(8), progress), "depths"));
        SimulationReport played;
        for (int time = 0; time < 2; ++time) {
            played = recordSimulation(box.db, shippedContent(), {.batch = batchOf(8), .mode = Mode::Abyss},
                                      {}, progress);
        }
        const telemetry::Filter bots{.source = telemetry::kBots, .mode = "abyss"};
        QCOMPARE(test::reportOn(box.db, "summary", bots)[0]["wins"], played.all.wins);
        for (const Json& row : test::reportOn(box.db, "depths", bots)) {
            QCOMPARE(row["reached"], depths.at(row["depth"].get<std::size_t>() - 1)["reached"]);
        }
    }
};

QTEST_GUILESS_MAIN(DescentsTest)
#include "descents_test.moc"
