// What the programs of each release stored opens, whole. The folders in tests/fixtures are never changed.
#include "galaxy/ai/ai.hpp"
#include "services/abyss/descent_session.hpp"
#include "services/exchange.hpp"
#include "services/files.hpp"
#include "services/galaxy/open_match.hpp"
#include "services/hosting/accounts.hpp"
#include "services/playback.hpp"
#include "services/publishing.hpp"
#include "services/replay.hpp"
#include "services/review.hpp"
#include "services/workspace.hpp"
#include "store/snapshots.hpp"
#include "support/api.hpp"
#include "support/fixtures.hpp"
#include "support/telemetry.hpp"

using namespace es;
using namespace es::test;

class ReleaseTest : public QObject {
    Q_OBJECT

    static std::string stored(const char* name) { return std::string("tests/fixtures/release-0.1/") + name; }

    QTemporaryDir folder_;
    std::unique_ptr<store::Database> db_;

private Q_SLOTS:
    void initTestCase() {
        const std::string copy = folder_.filePath("echospire.db").toStdString();
        services::writeFile(copy, bytesOf(stored("echospire.db")));
        db_ = services::openDatabase(copy);
    }

    void versionsKeepTheirHashesAndStayPlayable() {
        QCOMPARE(store::newestVersion(*db_), 2);
        for (const store::SnapshotInfo& version : store::listSnapshots(*db_)) {
            const content::Tables tables = store::loadSnapshot(*db_, version.version);
            QCOMPARE(store::contentHash(tables), version.hash);
            QVERIFY(services::compiled(tables).problems.empty());
        }
    }

    void exportsImportWithoutAChange() {
        for (const char* file : {"tonics.csv", "economy_params.json"}) {
            QVERIFY(services::importContent(*db_, stored(file), {.replace = true}).empty());
        }
        Sandbox box;
        store::Database& other = box.db;
        QVERIFY(importText(other, services::readFile(stored("events.ndjson"))).empty());
        QCOMPARE(reportOn(other, "deaths"), reportOn(*db_, "deaths"));
        QCOMPARE(reportOn(other, "summary")[0]["losses"], 1);
    }

    void replaysCanBeWatched() {
        const std::string finished = store::listFinishedRuns(*db_, 1, 0).at(0).id;
        for (const services::Playback& replay : {services::Playback::ofRun(*db_, finished),
                                                 services::Playback::ofFile(*db_, stored("replay.json"))}) {
            QVERIFY(replay.length() > 10 && !replay.lines(replay.length() - 1).empty());
        }
    }

    void theAccountSignsIn() { QVERIFY(services::checkPassword(*db_, "admin", "a password").has_value()); }

    void theRunGoesOnToItsEnd() {
        auto session = services::Session::resume(*db_, store::listOpenRuns(*db_).at(0).id);
        QCOMPARE(session.run().room, spire::Room::Fight);
        playOn(*db_, session);
        QCOMPARE(store::countFinishedRuns(*db_), 2);
    }

    void theDescentGoesOn() {
        auto session = services::DescentSession::resume(*db_, store::listOpenDescents(*db_).at(0).id);
        const int ticks = session.descent().record.ticks;
        session.apply({});
        QVERIFY(ticks > 0 && session.descent().record.ticks == ticks + 1);
    }

    void theMatchGoesOn() {
        services::OpenMatch open = services::resumeMatch(*db_, services::savedMatches(*db_).at(0).id);
        const int cycle = open.match.cycle;
        galaxy::playCycle(open.match);
        QVERIFY(cycle > 1 && open.match.cycle == cycle + 1);
    }
};

QTEST_GUILESS_MAIN(ReleaseTest)
#include "release_test.moc"
