#include "services/files.hpp"
#include "services/heroes.hpp"
#include "services/publishing.hpp"
#include "services/session.hpp"
#include "services/workspace.hpp"
#include "spire/save/save.hpp"
#include "store/migrations.hpp"
#include "support/telemetry.hpp"

#include <QDir>

using namespace es;
using test::Sandbox;

class DatabaseTest : public QObject {
    Q_OBJECT

    static void verifyRefusedAndUntouched(const std::string& path, const std::string& cause) {
        const QDir folder = QFileInfo(QString::fromStdString(path)).dir();
        const std::string bytes = services::readFile(path);
        const QStringList files = folder.entryList();
        VERIFY_REFUSED(services::openDatabase(path), path, cause);
        QVERIFY(services::readFile(path) == bytes);
        QCOMPARE(QDir(folder.path()).entryList(), files);
    }

    static void goBackToFormat7(store::Database& db) {
        for (const std::string& table : store::tableNames(db)) {
            if (table.starts_with("abyss_") || table.starts_with("galaxy_") || table == "saved_descents" ||
                table == "saved_matches") {
                db.run("DROP TABLE " + table);
            }
        }
        for (const char* step :
             {"DELETE FROM echospire_migrations WHERE version > 7",
              "DROP TABLE server_seats",
              "DROP TABLE server_matches",
              "DROP TABLE synced_runs",
              "DROP TABLE synced_heroes",
              "DROP TABLE served_content",
              "DROP TABLE server_batches",
              "DROP TABLE server_scores",
              "DROP TABLE server_runs",
              "DROP TABLE server_heroes",
              "DROP TABLE server_accounts",
              "DROP TABLE telemetry_names",
              "DROP TABLE telemetry_blocks",
              "DROP TABLE telemetry_outbox",
              "DROP TABLE saved_queries",
              "CREATE TABLE plain AS SELECT run_id, seq, time, type, data FROM telemetry_events",
              "DROP VIEW telemetry_events",
              "DROP TABLE telemetry_log",
              "ALTER TABLE plain RENAME TO telemetry_events",
              "CREATE TABLE telemetry_fights (run_id TEXT)"}) {
            db.run(step);
        }
    }

    static void goBackToFormat4(store::Database& db) {
        goBackToFormat7(db);
        for (const char* step : {"DELETE FROM echospire_migrations WHERE version > 4", "DROP TABLE replays",
                                 "DROP INDEX saved_runs_finished", "ALTER TABLE saved_runs DROP COLUMN marks",
                                 "ALTER TABLE saved_runs DROP COLUMN journal", "DROP TABLE scenarios",
                                 "DROP TABLE simulation_batches"}) {
            db.run(step);
        }
    }

private Q_SLOTS:
    void aFileThatIsNoDatabaseIsLeftAlone() {
        const Sandbox box;
        for (const std::string& text :
             {std::string("x"), std::string("my notes\n"), std::string(5'000, 'z')}) {
            services::writeFile(box.path("notes"), text);
            verifyRefusedAndUntouched(box.path("notes"), "not a database");
        }
        VERIFY_REFUSED(services::openDatabase(box.path("")), "not a database");
    }

    void aNewerReleasesDatabaseIsLeftAlone() {
        const Sandbox box;
        store::Database(box.path("new.db"))
            .run("INSERT INTO echospire_migrations VALUES (?, '')", store::latestMigration() + 1);
        verifyRefusedAndUntouched(box.path("new.db"), "newer release");
    }

    void anotherProgramsDatabaseIsLeftAlone() {
        const Sandbox box;
        store::Database(box.path("other.db")).run("DROP TABLE echospire_migrations");
        verifyRefusedAndUntouched(box.path("other.db"), "another program's");
    }

    void aLogLeftByACrashIsNotFoldedIntoARefusedFile() {
        Sandbox box;
        box.db.run("DROP TABLE echospire_migrations");
        for (const std::string suffix : {"", "-wal", "-shm"}) {
            services::writeFile(box.path("crashed.db" + suffix),
                                services::readFile(box.path("test.db" + suffix)));
        }
        verifyRefusedAndUntouched(box.path("crashed.db"), "another program's");
    }

    void missingMigrationsAreApplied() {
        Sandbox box;
        goBackToFormat4(box.db);
        box.db.run("DELETE FROM echospire_migrations WHERE version = 4");
        for (const char* table : {"telemetry_events", "telemetry_runs", "telemetry_fights"}) {
            box.db.run(std::string("DROP TABLE ") + table);
        }
        store::Database reopened(box.path("test.db"));
        QVERIFY(test::reportOn(reopened, "deaths").empty());
        QVERIFY(services::loadDraft(reopened) == test::smallTables());
    }

    void heroesAndRunsOfFormat4OpenWhole() {
        using services::Session;
        using Kind = spire::Command::Kind;
        Sandbox box;
        const store::Hero hero = services::createHero(box.db, test::smallGame(), {"Ada"}, 0);
        Session open = Session::begin(box.db, hero.id, 1);
        open.apply(spire::Command::of(Kind::Leave));
        const services::Autosave save = open.apply(spire::Command::of(Kind::Travel)).save;
        services::Autosaver().write(box.db, save);
        services::Autosaver().write(
            box.db, Session::begin(box.db, hero.id, 2).apply(spire::Command::of(Kind::Abandon)).save);
        goBackToFormat4(box.db);

        store::Database db(box.path("test.db"));
        Session resumed = Session::resume(db, open.id());
        QCOMPARE(resumed.hero().name, "Ada");
        QCOMPARE(spire::saveRun(resumed.run()), save.progress.state);
        services::Autosaver().write(db, resumed.apply(spire::Command::of(Kind::Abandon)).save);
        const std::vector<store::SavedRun> finished = store::listFinishedRuns(db, 9, 0);
        QCOMPARE(finished.size(), 2U);
        QVERIFY(std::ranges::none_of(finished, &store::SavedRun::hasReplay));
        QCOMPARE(test::reportOn(db, "summary")[0]["runs"], 2);
    }

    void telemetryOfFormat7IsReportedWhole() {
        Sandbox box;
        test::Diary diary;
        diary.begin()
            .add("CombatEnded", {{"floor", 1}, {"encounterId", "boss1"}, {"turns", 2}, {"hpLost", 10}})
            .end("defeat");
        diary.begin({{"source", "tutorial"}}).end("victory");
        test::importText(box.db, diary.text);
        const Json deaths = test::reportOn(box.db, "deaths");
        goBackToFormat7(box.db);
        store::Database db(box.path("test.db"));
        QCOMPARE(test::reportOn(db, "deaths"), deaths);
        QCOMPARE(deaths.at(0)["meanHpLost"], 10.0);
        QCOMPARE(test::reportOn(db, "tutorial").back()["reached"], 1);
    }
};

QTEST_GUILESS_MAIN(DatabaseTest)
#include "database_test.moc"
