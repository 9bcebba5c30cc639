// The Galaxy in the pipeline: content, saves, the simulator and telemetry.
#include "content/validate.hpp"
#include "galaxy/ai/ai.hpp"
#include "galaxy/save/save.hpp"
#include "services/batches.hpp"
#include "services/galaxy/open_match.hpp"
#include "services/modes.hpp"
#include "services/telemetry/transfer.hpp"
#include "store/matches.hpp"
#include "store/snapshots.hpp"
#include "support/frontier.hpp"
#include "support/telemetry.hpp"

using namespace es;
using namespace es::services;
using test::Sandbox;

namespace {

OpenMatch beginDuel(store::Database& db, galaxy::Way way = galaxy::Way::Single) {
    galaxy::Setup setup = test::aiSetup(0, {galaxy::kNone, 0}, 3);
    setup.way = way;
    return beginMatch(db, theatreOf(db, store::newestVersion(db)), setup);
}

void playAdvised(galaxy::Match& match, int cycles) {
    for (int cycle = 0; cycle < cycles && !match.over; ++cycle) {
        submit(match, 0, test::advice(viewOf(match, 0), 0), true);
        playCycle(match);
    }
}

} // namespace

class MatchesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void contentThatCannotBePlayedIsRefusedWithItsPlace() {
        for (const auto& [table, id, pointer, value, cause] :
             std::initializer_list<std::tuple<const char*, const char*, const char*, Json, const char*>>{
                 {"galaxy_planets", "vigil", "/slots", 1, "same multipliers"},
                 {"galaxy_factions", "salvari", "/homeId", "lemma", "another faction"},
                 {"galaxy_sizes", "huge", "/planets", 100, "the catalog has only"},
                 {"galaxy_sizes", "huge", "/planets", 8, "a homeworld and a neighbour"},
                 {"galaxy_templates", "blitz", "/sizeId", "tiny", "holds 2 players"},
                 {"galaxy_templates", "duel", "/purpose", "quick", "exactly one"}}) {
            VERIFY_REFUSED(content::throwIfAny(content::validate(
                               schema(), test::edited(shippedContent(), table, id, pointer, value))),
                           table, cause);
        }
        Sandbox box;
        VERIFY_REFUSED(theatreOf(box.db, 1), "has no Galaxy");
    }

    void aMatchIsSavedWithItsCardAndStaysOnItsVersion() {
        Sandbox box(shippedContent());
        OpenMatch open = beginDuel(box.db);
        playAdvised(open.match, 12);
        submit(open.match, 0, test::advice(viewOf(open.match, 0), 0), false);
        storeMatch(box.db, open);
        store::addSnapshot(box.db, test::edited(shippedContent(), "galaxy_params", "baseGold", "/value", 1),
                           "Lean years", {});
        const ListedMatch listed = savedMatches(box.db).at(0);
        const galaxy::Standing standing = standingOf(open.match, 0);
        QCOMPARE(
            Json({listed.name, listed.card.size, listed.card.cycle, listed.card.planets, listed.card.ships,
                  listed.card.tech}),
            Json({"Axiom against Censors", "Tiny", 13, standing.planets, standing.ships, standing.tech}));
        const OpenMatch again = resumeMatch(box.db, open.id);
        QCOMPARE(saveMatch(again.match), saveMatch(open.match));
        QCOMPARE(again.theatre.version, 1);
        VERIFY_REFUSED(storeMatch(box.db, open), "another window");
        store::deleteMatch(box.db, open.id);
        VERIFY_REFUSED(resumeMatch(box.db, open.id), "deleted");
    }

    void aDamagedSaveIsKept() {
        Sandbox box(shippedContent());
        const std::string id = beginDuel(box.db).id;
        box.db.run("UPDATE saved_matches SET state_json = '{', card_json = '[1]'");
        QCOMPARE(savedMatches(box.db).at(0).card.outcome, "open");
        VERIFY_REFUSED(resumeMatch(box.db, id), "damaged");
        QCOMPARE(box.db.run("SELECT state_json FROM saved_matches").texts().at(0), "{");
    }

    void aPlayersMatchIsRecordedOnceAndASandboxNever() {
        Sandbox box(shippedContent());
        for (const galaxy::Way way : {galaxy::Way::Sandbox, galaxy::Way::Single}) {
            OpenMatch open = beginDuel(box.db, way);
            playAdvised(open.match, galaxy::kMaxCycles);
            storeMatch(box.db, open);
            storeMatch(box.db, open);
            QCOMPARE(open.match.winner, 0);
            QCOMPARE(box.db.scalar("SELECT COUNT(*) FROM telemetry_events"),
                     way == galaxy::Way::Sandbox ? 0 : 2);
        }
        const Json seat = test::reportOn(box.db, "seats", {.mode = "galaxy"}).at(0);
        QCOMPARE(Json({seat["sizeId"], seat["seat"], seat["wins"], seat["meanCycles"]}),
                 Json({"tiny", "1", 1, 1.0 * savedMatches(box.db).at(0).card.cycle}));
        QCOMPARE(test::reportOn(box.db, "difficulties", {.mode = "galaxy"}).at(0)["difficulty"], 1);
    }

    void theTelemetryOfABatchAgreesWithItsReportsOnAnyThreads() {
        Sandbox box(shippedContent());
        sim::Progress progress;
        SimulationRequest request{.batch = {.runs = 100, .seed = 9, .threads = 3},
                                  .mode = Mode::Galaxy,
                                  .sizeId = "Small",
                                  .aiIds = {"hard", "easy"}};
        const Json recorded = toJson(recordSimulation(box.db, shippedContent(), request, {}, progress));
        request.batch.threads = 1;
        QCOMPARE(toJson(playBatch(shippedContent(), request, progress))["signature"], recorded["signature"]);
        const auto report = [&](const char* name) {
            return test::reportOn(box.db, name, {.source = telemetry::kBots, .mode = "galaxy"});
        };
        QCOMPARE(report("sizes")[0]["meanCycles"].get<double>(), recorded["meanCycles"].get<double>());
        QCOMPARE(report("seats")[2]["wins"], recorded["seats"][2]["wins"]);
        QCOMPARE(report("difficulties")[1]["wins"], recorded["difficulties"][0]["wins"]);
        QCOMPARE(report("lengths").back()["ended"], 3 * recorded["lengths"].back()["matches"].get<int>());
        request.aiIds = {"brutal"};
        VERIFY_REFUSED(playBatch(shippedContent(), request, progress), "no AI", "easy, normal, hard");
    }
};

QTEST_GUILESS_MAIN(MatchesTest)
#include "matches_test.moc"
