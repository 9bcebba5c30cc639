#include "services/files.hpp"
#include "services/heroes.hpp"
#include "services/publishing.hpp"
#include "services/session.hpp"
#include "services/workspace.hpp"
#include "spire/save/save.hpp"
#include "store/migrations.hpp"
#include "support/old_formats.hpp"
#include "support/telemetry.hpp"

#include <QDir>

using namespace es;
using namespace es::test;

class DatabaseTest : public QObject {
    Q_OBJECT

    static void verifyRefusedAndUntouched(const std::string& path, const std::string& cause) {
        const QDir folder = QFileInfo(QString::fromStdString(path)).dir();
        const std::string bytes = bytesOf(path);
        const QStringList files = folder.entryList();
        VERIFY_REFUSED(services::openDatabase(path), path, cause);
        QVERIFY(bytesOf(path) == bytes);
        QCOMPARE(QDir(folder.path()).entryList(), files);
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
            services::writeFile(box.path("crashed.db" + suffix), bytesOf(box.path("test.db" + suffix)));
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
