#include "services/files.hpp"
#include "store/saves.hpp"
#include "support/fixtures.hpp"

#include <QDir>
#include <QImage>
#include <QProcess>

using namespace es;

class CliTest : public QObject {
    Q_OBJECT

    struct Result {
        int status;
        QString out;
        QString err;

        [[nodiscard]] Json json() const { return Json::parse(out.toStdString()); }
    };

    void launch(QProcess& process, const QStringList& arguments, const QString& program = "echospire") {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("ECHOSPIRE_DB", path("cli.db"));
        process.setProcessEnvironment(environment);
        process.start(ECHOSPIRE_BIN "/" + program, arguments);
    }

    Result run(const QStringList& arguments, const QByteArray& input = {},
               const QString& program = "echospire") {
        QProcess process;
        launch(process, arguments, program);
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), process.readAllStandardError()};
    }

    /// Starts the terminal game, gives it these lines, and kills it once it asks for another.
    void playUntilKilled(const QStringList& arguments, const QByteArray& lines) {
        QProcess process;
        launch(process, arguments);
        process.write(lines);
        for (QByteArray seen; seen.count("\n> ") <= lines.count('\n');
             seen += process.readAllStandardOutput()) {
            QVERIFY(process.waitForReadyRead());
        }
        process.kill();
        process.waitForFinished();
    }

    std::string newestSave() {
        store::Database db(path("cli.db").toStdString());
        return store::loadRun(db, store::listOpenRuns(db).at(0).id).progress.state;
    }

    [[nodiscard]] QString path(const QString& name) const { return folder_->filePath(name); }

    std::unique_ptr<QTemporaryDir> folder_;

private Q_SLOTS:
    void init() { folder_ = std::make_unique<QTemporaryDir>(); }

    void aSpreadsheetEditIsTestedPublishedNotedAndRestored() {
        QCOMPARE(run({"database", "backup", path("monday.db")}).status, 0);
        QCOMPARE(run({"database", "backup", path("monday.db")}).status, 1);
        QCOMPARE(run({"database", "backup", path("monday.db"), "--overwrite"}).status, 0);
        QCOMPARE(QFile::permissions(path("monday.db")) & (QFile::ReadGroup | QFile::ReadOther), 0);
        QCOMPARE(run({"content", "export", path("all"), "--format", "CSV"}).status, 0);
        QCOMPARE(run({"content", "schema", path("all")}).status, 0);
        QVERIFY(QFile::exists(path("all/cards.csv")) && QFile::exists(path("all/cards.schema.json")));
        QVERIFY(run({"content", "import", path("all"), "--replace"}).err.contains("0 draft rows"));
        services::writeFile(path("scenarios.csv").toStdString(),
                            "id,name,deck,enemies,steps[0].action,steps[0].params.cardId,expect[0].check,"
                            "expect[0].params.is\n"
                            "punch,A punch,iron_knuckle,bottle_crab,play,iron_knuckle,energy,2\n");
        QCOMPARE(run({"content", "import", path("scenarios.csv")}).out, "scenarios/punch added\n");
        QCOMPARE(run({"content", "test"}).out, "ok   punch\n1 of 1 scenario passed.\n");
        services::writeFile(path("costs.csv").toStdString(), "ID;Cost\r\niron_knuckle;0\r\n");
        QCOMPARE(run({"content", "import", path("costs.csv"), "--table", "cards"}).out,
                 "cards/iron_knuckle cost: 1 → 0\n");
        QCOMPARE(run({"content", "test"}).status, 1);
        QVERIFY(run({"snapshot", "publish", "-m", "Free"}).err.contains("The Energy left is 3, not 2."));
        QCOMPARE(run({"snapshot", "publish", "-m", "Free", "--anyway"}).status, 0);
        QCOMPARE(run({"snapshot", "notes", "1", "2"}).out, "Cards\n- Iron Knuckle: Cost 1 → 0.\n");
        QCOMPARE(run({"database", "restore", path("monday.db")}).status, 0);
        QCOMPARE(run({"snapshot", "list", "--json"}).json().size(), 1U);
    }

    void wrongUsageIsStatus2AndCreatesNothing() {
        for (const char* line :
             {"", "fly", "simulate --runs 0", "simulate --runs -1", "simulate --seed 1x",
              "simulate --policy psychic", "simulate --difficulty 100", "play --daily --seed 1", "content",
              "content import", "snapshot publish", "snapshot rollback x", "scenario"}) {
            const Result result = run(QString(line).split(' ', Qt::SkipEmptyParts));
            QVERIFY2(result.status == 2 && result.out.isEmpty() && !result.err.isEmpty(), line);
        }
        for (const char* program : {"echospire", "echospire-game", "echospire-designer"}) {
            const Result help = run({"--help"}, {}, program);
            QVERIFY2(help.status == 0 && help.out.contains("--db"), program);
        }
        QVERIFY(!QFile::exists(path("cli.db")));
    }

    void refusedInputIsStatus1() {
        for (const char* line :
             {"simulate --class bard", "simulate --snapshot 7", "scenario absent.json",
              "content import absent", "snapshot rollback 9", "snapshot publish -m nothing",
              "play --continue", "simulate --difficulty 21",
              "play --class anchor --faction axiom --difficulty 1", "--db README.md snapshot list"}) {
            const Result result = run(QString(line).split(' '));
            QVERIFY2(result.status == 1 && !result.err.isEmpty(), line);
        }
    }

    void scenarioPrintsDifferencesAndStates() {
        QCOMPARE(run({"scenario", "tests/scenarios/stasis.json", "--json"}).json()["player"]["hp"], 77);
        Json wrong = Json::parse(services::readFile("tests/scenarios/stasis.json"));
        wrong["expect"]["/player/hp"] = 1;
        services::writeFile(path("wrong.json").toStdString(), wrong.dump());
        const Result result = run({"scenario", path("wrong.json"), "tests/scenarios/stasis.json"});
        QCOMPARE(result.status, 1);
        QVERIFY(result.out.contains("/player/hp: expected 1, found 77") && result.out.contains("1 of 2"));
    }

    void editSimulatePublishAndRollBack() {
        const auto simulate = [&](const QString& snapshot) {
            return run({"simulate", "--runs", "500", "--class", "ANCHOR", "--snapshot", snapshot, "--json"})
                .json();
        };
        const QString file = path("rules.json");
        QCOMPARE(run({"content", "export", file, "--table", "combat_params"}).status, 0);
        services::writeFile(file.toStdString(), R"([{"id": "energyPerTurn", "value": 5}])");
        QCOMPARE(run({"content", "import", file, "--table", "combat_params"}).out,
                 "combat_params/energyPerTurn value: 3 → 5\n");
        QCOMPARE(run({"content", "validate"}).status, 0);
        const Json before = simulate("1");
        QVERIFY(simulate("draft")["winRateLow"] > before["winRateHigh"]);
        QCOMPARE(run({"snapshot", "publish", "-m", "More energy"}).status, 0);
        QCOMPARE(run({"snapshot", "rollback", "1"}).status, 0);
        QCOMPARE(run({"snapshot", "diff", "2", "draft"}).out, "combat_params/energyPerTurn value: 5 → 3\n");
        QCOMPARE(run({"snapshot", "list", "--json", "--db", path("cli.db")}).json()[2]["source"], 1);
        QCOMPARE(simulate("3")["signature"], before["signature"]);
        for (const char* key : {"runs", "wins", "losses", "stalled", "winRate", "decisions", "meanHpLost",
                                "meanTurns", "meanFloor", "seconds", "combos"}) {
            QVERIFY2(before.contains(key), key);
        }
    }

    void theTerminalGamePlaysToItsEnd() {
        const Result result = run({"play", "--seed", "4"},
                                  "5\n1\n?\nd\nm\ni\nt\nb\ne\n99\n" + QByteArray("1\n").repeated(5'000));
        QCOMPARE(result.status, 0);
        QVERIFY(result.out.contains("Deck (11)") && result.out.contains("== Spoils =="));
        QVERIFY(result.out.contains("== Failed echo ==") || result.out.contains("== Victory =="));
        QVERIFY(run({"heroes"}).out.contains("seed 4"));
    }

    void aNewHeroStartsInTheTutorialAndMaySkipIt() {
        const Result result = run({"play", "--name", "Ada"}, "1\n2\nskip\n1\n");
        QVERIFY(result.out.contains("Ada, Axiom Catalyst. This is the tutorial"));
        QVERIFY(result.out.contains("== The Glass Strand =="));
        QVERIFY(run({"play", "--name", "ada"}).out.contains("Ada, Axiom Catalyst. Seed"));
    }

    void theTutorialNeedsNoDatabase() {
        services::writeFile(path("cli.db").toStdString(), "no database");
        QVERIFY(run({"play"}).err.contains("play --tutorial"));
        const Result result = run({"play", "--tutorial", "--class", "anchor", "--faction", "valerii"},
                                  QByteArray("1\n").repeated(2'000));
        QCOMPARE(result.status, 0);
        QVERIFY(result.out.contains("Hint: ") &&
                (result.out.contains("== Victory ==") || result.out.contains("== Failed echo ==")));
        QCOMPARE(services::readFile(path("cli.db").toStdString()), "no database");
    }

    void noExportReplacesADatabaseOrGoesNowhereUnnoticed() {
        QCOMPARE(run({"database", "backup", path("kept.db")}).status, 0);
        for (const QString& file : {path("cli.db"), path("cli.db-wal"), path("kept.db")}) {
            QVERIFY(run({"content", "export", file, "--table", "cards"}).err.contains("is a database"));
            QVERIFY(run({"simulate", "--replay", file}).err.contains("is a database"));
        }
        QCOMPARE(run({"content", "export", path("cards.json"), "--table", "cards"}).status, 0);
        QVERIFY(run({"telemetry", "export", path("cards.json")}).err.contains("other than events"));
        QProcess full;
        full.setStandardOutputFile("/dev/full");
        launch(full, {"snapshot", "list"});
        QVERIFY(full.waitForFinished() && full.exitCode() == 1);
        QVERIFY(run({"play", "--seed", "1"}, QByteArray(5'000, '1')).err.contains("4096 bytes"));
    }

    void killedAfterAnyCommandItResumesAsIfUninterrupted() {
        // Always the first option; an aimed card takes a second line.
        const QStringList start{"play", "--seed", "4", "--class", "anchor", "--faction", "valerii"};
        run(start);
        QByteArray all;
        for (int command = 0; command < 25; ++command) {
            const std::string before = newestSave();
            for (QByteArray lines = "1\n"; newestSave() == before; lines += "1\n") {
                playUntilKilled({"play", "--continue"}, lines);
                QVERIFY(lines.size() <= 4);
                all += newestSave() != before ? lines : "";
            }
        }
        const std::string interrupted = newestSave();
        run(start, all);
        QCOMPARE(newestSave(), interrupted);
    }

    void aReplayIsReadAndCheckedAndADamagedOneIsRefused() {
        const QString file = path("run.json");
        QCOMPARE(run({"simulate", "--seed", "5", "--run", "2", "--replay", file}).status, 0);
        Json replay = Json::parse(services::readFile(file.toStdString()));
        QCOMPARE(replay["seed"], "7");
        QVERIFY(run({"replay", file}).out.contains("== Floor 1"));
        QCOMPARE(run({"replay", "--verify", file}).status, 0);
        const auto refusal = [&](const char* pointer, const Json& value) {
            Json damaged = replay;
            damaged[Json::json_pointer(pointer)] = value;
            services::writeFile(file.toStdString(), damaged.dump());
            const Result result = run({"replay", "--verify", file});
            return result.status == 1 ? result.err : QString();
        };
        QVERIFY(refusal("/steps/3/hp", 999).contains("differs at steps[3].hp: recorded 999, now "));
        QVERIFY(refusal("/steps/3/index", 99).contains("differs at steps[3].events"));
        QVERIFY(refusal("/steps/3/command", "dance").contains("steps[3].command"));
        QVERIFY(refusal("/seed", "many").contains("seed: \"many\""));
        QVERIFY(refusal("/steps", 1).contains("steps: "));
        QVERIFY(refusal("/snapshot", "other").contains("other content"));
    }

    void aTuningChangesTheDraftOnlyWhenAskedAndWithinReach() {
        const auto tuned = [&](const QString& more) {
            return run(("tune --runs 50 --field combat_params/energyPerTurn/" + more).split(' ')).status;
        };
        const auto change = [&] {
            return run({"simulate", "--snapshot", "draft", "--against", "1", "--runs", "200", "--json"})
                .json();
        };
        QCOMPARE(tuned("value=1..3 --win-rate 100 --apply"), 1);
        QCOMPARE(tuned("value=1..3 --win-rate 3"), 0);
        QCOMPARE(change()["change"], 0.0);
        QCOMPARE(tuned("value=1..3 --win-rate 3 --apply"), 0);
        QCOMPARE(change()["verdict"], "worse");
    }

    void aPatchNeverReplacesContent() {
        const QString folder = path("export");
        QCOMPARE(run({"content", "export", folder}).status, 0);
        const std::string file = folder.toStdString() + "/combat_params.json";
        const std::string before = services::readFile(file);
        const Result result =
            run({"tune", "--runs", "50", "--field", "combat_params/energyPerTurn/value=1..3", "--win-rate",
                 "3", "--patch", folder});
        QCOMPARE(result.status, 1);
        QVERIFY(result.err.contains("holds content"));
        QCOMPARE(services::readFile(file), before);
    }

    void anOptionThatWouldDoNothingIsWrongUsage() {
        for (const QString line :
             {"simulate --budget 5", "simulate --report tiers --difficulty 3",
              "simulate --replay r.json --json", "simulate --scenario f.json --difficulty 1",
              "simulate --runs 2 --run 2 --replay r.json", "tune --field a/b/c=1..2 --win-rate nan",
              "simulate --mode abyss --faction axiom", "simulate --mode abyss --policy mcts",
              "simulate --mode abyss --report cards", "simulate --report bosses", "simulate --size tiny",
              "simulate --mode galaxy --against 1", "simulate --mode galaxy --policy random"}) {
            QVERIFY2(run(line.split(' ')).status == 2, qPrintable(line));
        }
    }

    void theAbyssIsSimulatedAndRecorded() {
        const QString batch = " --mode Abyss --runs 4 --class shade --json";
        const Json played = run(("simulate" + batch).split(' ')).json();
        QCOMPARE(Json({played["runs"], played["stalled"], played["combos"][0]["classId"]}),
                 Json({4, 0, "shade"}));
        QCOMPARE(run(("telemetry simulate" + batch).split(' ')).json()["signature"], played["signature"]);
        QCOMPARE(run(("simulate --report classes" + batch).split(' ')).json()[0]["meanDepth"],
                 played["meanFloor"]);
        QCOMPARE(run(("simulate --against 1" + batch).split(' ')).json()["change"], 0.0);
        QCOMPARE(run({"telemetry", "report", "depths", "--source", "bots", "--json"}).json()[0]["reached"],
                 4);
    }

    void theGalaxyIsSimulatedAndRecorded() {
        const QString batch = " --mode galaxy --runs 20 --size tiny --ai hard,easy --json";
        const Json played = run(("simulate" + batch).split(' ')).json();
        QCOMPARE(Json({played["runs"], played["difficulties"][0]["aiId"], played["seats"].size()}),
                 Json({20, "hard", 2}));
        QCOMPARE(run(("simulate --report seats" + batch).split(' ')).json(), played["seats"]);
        QCOMPARE(run(("telemetry simulate" + batch).split(' ')).json()["signature"], played["signature"]);
        QCOMPARE(run({"telemetry", "report", "seats", "--source", "bots", "--json"}).json()[1]["wins"],
                 played["seats"][1]["wins"]);
    }

    /// One number pins the behaviour of the rules and the bots. A commit that changes it says why.
    void theBenchSignatureIsPinned() {
        QCOMPARE(run({"bench", "--scale", "5", "--json"}).json()["signature"], "e3d6ff31c1864a3f");
    }

    void telemetryIsRecordedExportedImportedReportedAndPruned() {
        const Json batch = run({"telemetry", "simulate", "--runs", "50", "--json"}).json();
        QCOMPARE(batch["signature"], run({"simulate", "--runs", "50", "--json"}).json()["signature"]);
        const Result players = run({"telemetry", "report", "summary", "--json"});
        QVERIFY(players.json()[0]["runs"] == 0 &&
                players.err.contains("--source players. There are: greedy"));
        QCOMPARE(run({"telemetry", "export", path("all.ndjson")}).status, 0);
        QVERIFY(run({"telemetry", "prune", "--older-than", "0"}).out.startsWith("Deleted 50 runs"));

        const std::string file = path("all.ndjson").toStdString();
        services::writeFile(file, "A title\n" + services::readFile(file));
        const Result imported = run({"telemetry", "import", path("all.ndjson")});
        QVERIFY(imported.status == 1 && imported.err.contains("all.ndjson: line 1: not valid JSON"));
        QCOMPARE(run({"telemetry", "report", "summary", "--source", "greedy", "--snapshot", "1", "--json"})
                     .json()[0]["wins"],
                 batch["wins"]);
        QCOMPARE(run({"telemetry", "report", "Classes", "--source", "bots", "--class", "ANCHOR", "drifter",
                      "--json"})
                     .json()
                     .size(),
                 2U);
        QVERIFY(run({"telemetry", "report", "cards", "--against", "bots", "--csv"})
                    .out.startsWith("cardId,sample,pickRate"));
        const Json id =
            run({"telemetry", "query", "SELECT run_id FROM telemetry_runs", "--limit", "1", "--json"})
                .json()
                .at(0)["run_id"];
        QCOMPARE(run({"telemetry", "run", id.get<std::string>().c_str(), "--json"}).json().back()["type"],
                 "RunEnded");
        QCOMPARE(run({"telemetry", "query", "DELETE FROM telemetry_events"}).status, 1);
        QCOMPARE(run({"telemetry", "import", path("none.ndjson")}).status, 1);
        QCOMPARE(run({"telemetry", "report", "summary", "--from", "yesterday"}).status, 2);
    }

    void theTerminalGameFeedsTheWriters() {
        services::writeFile(path("cli.db.telemetry.ini").toStdString(),
                            "writers = database, files\nfolder = events\n");
        QCOMPARE(
            run({"play", "--seed", "1", "--class", "anchor", "--faction", "axiom", "--name", "Ada"}).status,
            0);
        QCOMPARE(run({"telemetry", "report", "summary", "--json"}).json()[0]["unfinished"], 1);
        QCOMPARE(QDir(path("events")).entryList(QDir::Files).size(), 1);
        QVERIFY(run({"telemetry", "status"}).out.contains("files: 0 events waiting"));
    }

    void artIsExportedAsPicturesAndSheets() {
        QCOMPARE(run({"art", "rows", path("cards"), "--id", "IRON_KNUCKLE", "--id", "dig_in", "--scale", "1"})
                     .status,
                 0);
        QCOMPARE(QDir(path("cards")).entryList(QDir::Files), QStringList({"dig_in.png", "iron_knuckle.png"}));
        QCOMPARE(QImage(path("cards/dig_in.png")).size(), QSize(184, 252));
        QCOMPARE(
            run({"art", "sheet", path("classes.PNG"), "--table", "classes", "--columns", "3", "--scale", "1"})
                .status,
            0);
        QCOMPARE(QImage(path("classes.PNG")).size(), QSize(768, 516));
        QCOMPARE(run({"art", "sheet", path("anchor.svg"), "--class", "anchor", "--scale", "1"}).status, 0);
        QVERIFY(services::readFile(path("anchor.svg").toStdString()).contains(">Iron Knuckle</text>"));
        const Result huge = run({"art", "sheet", path("all.png"), "--scale", "8"});
        QVERIFY(huge.status == 1 && huge.err.contains("the limit is 100 million") &&
                !QFile::exists(path("all.png")));
        QCOMPARE(run({"art", "rows", path("x"), "--table", "statuses"}).status, 2);
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "cli_test.moc"
