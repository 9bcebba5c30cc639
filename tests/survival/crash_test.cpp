// Each program is killed, or finds the disk full, at seeded writes. ECHOSPIRE_CRASHES is how many for each
// job.
#include "services/exchange.hpp"
#include "services/files.hpp"
#include "services/heroes.hpp"
#include "services/publishing.hpp"
#include "services/workspace.hpp"
#include "store/backup.hpp"
#include "store/snapshots.hpp"
#include "support/old_formats.hpp"
#include "support/studio.hpp"
#include "support/telemetry.hpp"

#include <QDir>
#include <QRegularExpression>

using namespace es;
using namespace es::test;

namespace {

struct Ending {
    int status; ///< -1 if it was killed.
    QString out;
    QString err;

    [[nodiscard]] int writes() const { return err.section("writes: ", -1).toInt(); }
};

QProcessEnvironment tripped(const char* trip, int write) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LD_PRELOAD", ECHOSPIRE_BIN "/../tests/libtripwire.so");
    environment.insert(trip, QString::number(write));
    environment.insert("QT_QPA_PLATFORM", "offscreen");
    environment.insert("QT_QUICK_BACKEND", "software");
    return environment;
}

/// All that the jobs below can change. It throws unless the database opens and is sound.
Json contentsOf(const std::string& file) {
    const auto db = services::openDatabase(file);
    if (const auto findings = db->run("PRAGMA integrity_check").texts(); findings.front() != "ok") {
        fail("{}", findings.front());
    }
    Json contents{{"draft", store::contentHash(services::loadDraft(*db))},
                  {"events", db->scalar("SELECT COUNT(*) FROM telemetry_events")},
                  {"summary", reportOn(*db, "summary")}};
    for (const store::SnapshotInfo& each : store::listSnapshots(*db)) {
        contents["versions"].push_back(store::contentHash(store::loadSnapshot(*db, each.version)));
    }
    for (const store::SavedRun& run : store::listOpenRuns(*db)) {
        contents["saves"].push_back(store::loadRun(*db, run.id).progress.state);
        services::Session::resume(*db, run.id);
    }
    return contents;
}

/// How many edits and publishes of the starting gold, which go 1, 2 and so on, it holds.
std::int64_t goldSteps(store::Database& db) {
    const int published = store::newestVersion(db) - 2;
    const Json gold = services::loadDraft(db).row("economy_params", "startingGold")["value"];
    return 2 * published + (gold == published + 1 ? 1 : 0);
}

std::int64_t movesSaved(store::Database& db) {
    return std::ranges::count(store::loadRun(db, store::listOpenRuns(db).at(0).id).progress.journal, '\n');
}

} // namespace

class CrashTest : public QObject {
    Q_OBJECT

    /// Puts a fresh copy of a prepared database in place; with no name, none.
    void reset(const QString& prepared) const {
        for (const char* suffix : {"", "-wal", "-shm", "-journal"}) {
            QFile::remove(QString::fromStdString(db_ + suffix));
        }
        QFile::copy(box_.folder.filePath(prepared), QString::fromStdString(db_));
    }

    Ending run(const QString& program, const QStringList& arguments, const char* trip, int write,
               const QByteArray& input = {}) {
        QProcess process;
        QProcessEnvironment environment = tripped(trip, write);
        environment.insert("ECHOSPIRE_DB", QString::fromStdString(db_));
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(box_.folder.path());
        process.start(program, arguments);
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished(-1);
        const bool killed = process.exitStatus() == QProcess::CrashExit;
        kills_ += killed ? 1 : 0;
        return {killed ? -1 : process.exitCode(), process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    /// Seeded numbers of writes, up to `writes`.
    [[nodiscard]] std::vector<int> moments(int writes) const {
        Rng rng = Rng(1).fork("moments", writes);
        std::vector<int> picked(each_);
        std::ranges::generate(picked, [&] { return 1 + static_cast<int>(rng.below(writes)); });
        return picked;
    }

    Sandbox box_{fullTables()};
    const std::string db_ = box_.path("hit.db");
    const QString cli_ = ECHOSPIRE_BIN "/echospire";
    const int each_ = std::max(qEnvironmentVariableIntValue("ECHOSPIRE_CRASHES"), 3);
    int kills_ = 0;

private Q_SLOTS:
    void initTestCase() {
        store::Database& db = box_.db;
        store::addShipped(db, services::shippedContent());
        store::backUp(db, box_.path("bare.db"));
        const auto setGold = [&](int gold) {
            services::importRows(db, services::schema().table("economy_params"),
                                 {{"id", "startingGold"}, {"value", gold}});
        };
        setGold(500);
        services::publish(db, "Rich");
        const store::Hero hero =
            services::createHero(db, fullGame(), {.classId = "knight", .factionId = "order"}, 1);
        services::Session::begin(db, hero.id, 4);
        Diary diary;
        for (int i = 0; i < 300; ++i) {
            diary.begin().offer(1, "jab", i % 2 == 0).end(i % 3 == 0 ? "victory" : "defeat");
        }
        importText(db, diary.text.substr(0, diary.text.find('\n', 5'000)));
        services::writeFile(box_.path("events.ndjson"), diary.text);
        store::backUp(db, box_.path("played.db"));
        setGold(600);
        store::backUp(db, box_.path("edited.db"));
        store::backUp(db, box_.path("old.db"));
        store::Database old(box_.path("old.db"));
        goBackToFormat7(old);

        content::Tables more;
        for (Json card = fullTables().rows("cards").begin()->second; more.rows("cards").size() < 300;) {
            card["id"] = fmt::format("copy{}", more.rows("cards").size());
            more.put("cards", card["id"], card);
        }
        services::exportTable(more, "cards", box_.path("cards.csv"));
    }

    void cleanupTestCase() const { qInfo("%d kills", kills_); }

    void aCommandIsDoneWholeOrNotAtAll_data() {
        QTest::addColumn<QString>("prepared");
        QTest::addColumn<QString>("command");
        QTest::newRow("first use") << "none" << "heroes";
        QTest::newRow("migration") << "old.db" << "heroes";
        QTest::newRow("content import") << "played.db" << "content import cards.csv";
        QTest::newRow("telemetry import") << "played.db" << "telemetry import events.ndjson";
        QTest::newRow("publish") << "edited.db" << "snapshot publish -m Richer";
        QTest::newRow("rollback") << "edited.db" << "snapshot rollback 1";
        QTest::newRow("restore") << "played.db" << "database restore bare.db";
    }

    void aCommandIsDoneWholeOrNotAtAll() {
        QFETCH(QString, prepared);
        QFETCH(QString, command);
        reset(prepared);
        const Json before = contentsOf(db_);
        reset(prepared);
        const Ending whole = run(cli_, command.split(' '), "TRIP_KILL", 0);
        QVERIFY2(whole.status == 0, qPrintable(whole.err));
        const Json after = contentsOf(db_);
        QCOMPARE(before == after, command == "heroes");
        for (int turn = 0; const int write : moments(whole.writes())) {
            reset(prepared);
            const Ending killed = run(cli_, command.split(' '), "TRIP_KILL", write);
            const Json left = contentsOf(db_);
            const bool said = killed.status == 0 || killed.out.size() + killed.err.size() > 0;
            QVERIFY2(left == after || (left == before && !said), qPrintable(QString::number(write)));
            if (turn++ % 3 == 0) {
                reset(prepared);
                const Ending full = run(cli_, command.split(' '), "TRIP_FULL", write);
                QVERIFY2(full.status == 0 || full.err.contains(QRegularExpression("make room|No space")),
                         qPrintable(full.err));
                QCOMPARE(contentsOf(db_), full.status == 0 ? after : before);
            }
        }
    }

    void aFullDiskLeavesEarlierFilesWhole() {
        reset("edited.db");
        for (const QString command :
             {"content export out", "content schema out", "telemetry export out/all.ndjson",
              "simulate --replay out/run.json", "database backup out/b.db --overwrite"}) {
            const auto files = [&] {
                std::map<QString, std::string> bytes;
                for (const QFileInfo& file :
                     QDir(box_.folder.filePath("out")).entryInfoList(QDir::Files | QDir::Hidden)) {
                    bytes[file.fileName()] = bytesOf(file.filePath().toStdString());
                }
                return bytes;
            };
            const Ending whole = run(cli_, command.split(' '), "TRIP_FULL", 0);
            QVERIFY2(whole.status == 0, qPrintable(whole.err));
            const auto good = files();
            // The last writes only tidy the database up.
            Ending full = whole;
            for (int write = whole.writes(); full.status == 0 && write > 0; --write) {
                full = run(cli_, command.split(' '), "TRIP_FULL", write);
                QVERIFY(files() == good);
            }
            QVERIFY2(full.status == 1 && full.err.contains(QRegularExpression("make room|No space")),
                     qPrintable(command + full.err));
        }
    }

    void theTerminalGameKeepsEveryMoveThatItShowed() {
        const auto play = [&](int lines, int write) {
            reset("played.db");
            return run(cli_, {"play", "--continue"}, "TRIP_KILL", write, QByteArray("1\n").repeated(lines));
        };
        constexpr int kLines = 10;
        std::vector<Json> afterLines;
        int writes = 0;
        for (int lines = 0; lines <= kLines; ++lines) {
            writes = play(lines, 0).writes();
            afterLines.push_back(contentsOf(db_));
        }
        QVERIFY(afterLines.front() != afterLines.back());
        for (const int write : moments(writes)) {
            const qsizetype answered = std::max<qsizetype>(play(kLines, write).out.count("\n> ") - 1, 0);
            const Json left = contentsOf(db_);
            QVERIFY(left == afterLines[answered] || left == afterLines.at(answered + 1));
        }
    }

    void aWindowKeepsWhatItKnewToBeStored_data() {
        QTest::addColumn<QString>("program");
        QTest::newRow("game") << "game";
        QTest::newRow("designer") << "designer";
    }

    void aWindowKeepsWhatItKnewToBeStored() {
        QFETCH(QString, program);
        const auto work = [&](int write) {
            reset("played.db");
            return run(ECHOSPIRE_BIN "/../tests/busy_window", {program, QString::fromStdString(db_)},
                       "TRIP_KILL", write);
        };
        const Ending whole = work(0);
        QVERIFY2(whole.status == 0 && whole.out.size() >= 4, qPrintable(whole.err));
        for (const int write : moments(whole.writes())) {
            const qsizetype known = work(write).out.size();
            contentsOf(db_);
            store::Database db(db_);
            const std::int64_t kept = program == "game" ? movesSaved(db) : goldSteps(db);
            QVERIFY2(kept == known || kept == known + 1,
                     fmt::format("{} of {} at {}", kept, known, write).c_str());
        }
    }

    void theServerKeepsWhatItAcknowledged() {
        for (const int write : moments(160)) {
            reset("played.db");
            Json save;
            int steps = 0;
            try {
                const ApiServer server(db_, {}, tripped("TRIP_KILL", write));
                const std::string token = server.tokenFor("Sam", services::kSuperAdmin);
                const Json hero =
                    server.ok("POST", "heroes", token, {{"classId", "knight"}, {"factionId", "order"}});
                save = server.ok("POST", "runs/start", token, {{"heroId", hero["id"]}});
                for (int gold = 1; gold < 100; ++gold) {
                    server.ok("POST", "admin/economy_params", token,
                              {{"id", "startingGold"}, {"value", gold}});
                    ++steps;
                    server.ok("POST", "admin/publish", token, {{"message", "Less gold"}});
                    ++steps;
                    save["revision"] = server.ok("PUT", "runs/state", token, save)["revision"];
                }
                QFAIL("the server was not killed");
            } catch (const Error& error) {
                // It died as it started, or a request got no status.
                QVERIFY2(QString(error.what()).contains(QRegularExpression("has ended|: 0 $")), error.what());
            }
            ++kills_;
            contentsOf(db_);
            store::Database db(db_);
            QVERIFY(goldSteps(db) == steps || goldSteps(db) == steps + 1);
            QVERIFY(save.is_null() || db.scalar("SELECT revision FROM server_runs") >= save["revision"]);
        }
    }
};

QTEST_GUILESS_MAIN(CrashTest)
#include "crash_test.moc"
