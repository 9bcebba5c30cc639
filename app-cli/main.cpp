// The command line: its options and its help.
#include "commands.hpp"

#include "base/text.hpp"
#include "services/workspace.hpp"

#include <CLI/CLI.hpp>
#include <QCoreApplication>

namespace es::cli {
namespace {

class CommandLine {
public:
    CommandLine() {
        app_.set_version_flag("--version", "EchoSpire " ECHOSPIRE_VERSION);
        app_.add_option("--db", database_,
                        "The database; else $ECHOSPIRE_DB, else the one in your data folder")
            ->type_name("FILE");
        app_.require_subcommand(1)->fallthrough();
        app_.footer("`echospire COMMAND --help` describes a command. --db may stand anywhere.\n"
                    "Exit status: 0 success, 1 a failed check or refused input, 2 wrong usage.");
        addPlay();
        addScenario();
        addSimulate();
        addSweep();

        addContent();
        addSnapshot();
        addBench();
    }

    int run(int argc, char** argv) {
        try {
            app_.parse(argc, argv);
        } catch (const CLI::ParseError& error) {
            return app_.exit(error) == 0 ? kSuccess : kWrongUsage;
        }
        return action_();
    }

private:
    /// The action runs after parsing, so wrong usage never opens or creates a database.
    CLI::App* command(CLI::App* parent, const std::string& name, const std::string& help,
                      const std::function<int()>& action) {
        return parent->add_subcommand(name, help)->callback([this, action] { action_ = action; });
    }

    store::Database& db() {
        db_ = services::openDatabase(services::databaseLocation(database_));
        return *db_;
    }

    /// CLI11 would read 010 as octal and let -1 wrap round.
    template <class Number>
    static CLI::Option* addNumber(CLI::App* app, const std::string& name, Number& number, std::uint64_t min,
                                  std::uint64_t max, const std::string& help) {
        const auto store = [&number, name, min, max](const std::string& text) {
            const std::optional<std::uint64_t> parsed = parseUnsigned(text);
            if (!parsed || *parsed < min || *parsed > max) {
                throw CLI::ValidationError(name, fmt::format("{} is not a whole number from {} to {}",
                                                             content::quote(text), min, max));
            }
            const std::uint64_t value = *parsed;
            number = static_cast<Number>(value);
        };
        return app->add_option_function<std::string>(name, store, help)->type_name("N");
    }

    void addSnapshotOption(CLI::App* app, const std::string& otherwise) {
        app->add_option("--snapshot", snapshot_, "The content to use; without it, " + otherwise)
            ->type_name("N|draft");
    }

    void addJson(CLI::App* app) { app->add_flag("--json", json_, "Print JSON"); }

    void addPlay() {
        CLI::App* app = command(&app_, "play", "Play the game in the terminal; it saves after every move",
                                [this] { return play(services::databaseLocation(database_), play_); });
        CLI::Option* resume =
            app->add_flag("--continue", play_.resume, "Continue the run that was played last");
        CLI::Option* daily =
            app->add_flag("--daily", play_.daily, "Play today's run (UTC), with its own hero")
                ->excludes(resume);
        CLI::Option* tutorial =
            app->add_flag("--tutorial", play_.tutorial, "Play the faction's tutorial; it needs no database");
        CLI::Option* seed = addNumber(app, "--seed", play_.seed, 0, UINT64_MAX,
                                      "The same seed and moves give the same run; skips the tutorial");
        CLI::Option* tier = addNumber(app, "--difficulty", play_.difficulty, 0, spire::kMaxDifficulty,
                                      "A tier that the hero has unlocked");
        tutorial->excludes(seed, tier);
        for (CLI::Option* option :
             {tutorial, seed, tier,
              app->add_option("--class", play_.classId, "The hero's class")->type_name("ID"),
              app->add_option("--faction", play_.factionId, "The hero's faction")->type_name("ID"),
              app->add_option("--name", play_.name, "The hero's name; a known one plays that hero")}) {
            option->excludes(resume, daily);
        }
        command(&app_, "heroes", "List the heroes and their runs", [this] { return listHeroes(db()); });
    }

    void addScenario() {
        CLI::App* app = command(&app_, "scenario", "Run scripted fights and check what they expect",
                                [this] { return runScenarios(db(), files_, snapshot_, json_); });
        app->add_option("files", files_, "Scenario files")->required()->type_name("FILE");
        addSnapshotOption(app, "the newest version");
        app->add_flag("--json", json_, "Print each final state as a line of JSON");
    }

    void addSimulate() {
        CLI::App* app = command(&app_, "simulate", "Let a bot play many runs, and report how they went",
                                [this] { return simulate(db(), request_, snapshot_, json_); });
        sim::Batch& batch = request_.batch;
        addNumber(app, "--runs", batch.runs, 1, sim::kMaxRuns, "How many runs (1000)");
        addNumber(app, "--seed", batch.seed, 0, UINT64_MAX, "Run i uses this seed + i (1)");
        std::vector<std::string> policies;
        policies.reserve(spire::kCount<spire::PolicyKind>);
        for (const spire::Term& policy : spire::kTerms<spire::PolicyKind>) {
            policies.emplace_back(policy.id);
        }
        const auto setPolicy = [&batch](const std::string& id) {
            batch.policy = spire::parseTerm<spire::PolicyKind>(id).value();
        };
        app->add_option_function<std::string>("--policy", setPolicy, "The bot (greedy)")
            ->transform(CLI::IsMember(policies, CLI::ignore_case));
        addNumber(app, "--difficulty", batch.difficulty, 0, spire::kMaxDifficulty,
                  "The difficulty tier of whole runs (0)");
        addNumber(app, "--threads", batch.threads, 1, sim::kMaxThreads,
                  "Threads (one for each core); results do not depend on it");
        addSnapshotOption(app, "the newest version");
        CLI::Option* scenario =
            app->add_option("--scenario", request_.scenarioFile, "Play this file's fight, not whole runs")
                ->type_name("FILE");
        app->add_option("--class", request_.classId, "Only this class")->type_name("ID")->excludes(scenario);
        app->add_option("--faction", request_.factionId, "Only this faction")
            ->type_name("ID")
            ->excludes(scenario);
        app->add_option("--mode", "The game mode")->check(CLI::IsMember({"spire"}, CLI::ignore_case));
        addJson(app);
        app->footer("Example: echospire simulate --snapshot draft --runs 20000");
    }

    void addSweep() {
        CLI::App* app =
            command(&app_, "sweep", "Push bots into all content; report stalls, cut chains and what none met",
                    [this] { return sweep(db(), sweep_, snapshot_); });
        addNumber(app, "--runs", sweep_.runs, 1, sim::kMaxRuns, "How many runs (20000)");
        addNumber(app, "--seed", sweep_.seed, 0, UINT64_MAX, "Run i uses this seed + i (1)");
        addNumber(app, "--threads", sweep_.threads, 1, sim::kMaxThreads, "Threads (one for each core)");
        app->add_flag("--thorough", sweep_.thorough,
                      "Also check invariants, and save and load, at every command");
        addSnapshotOption(app, "the newest version");
    }

    void addContent() {
        CLI::App* group =
            app_.add_subcommand("content", "Export, import and validate the draft")->require_subcommand(1);
        CLI::App* out =
            command(group, "export", "Write the draft as DIR/<table>.json, or one table as FILE", [this] {
                return exportContent(db(), path_, table_, snapshot_.empty() ? "draft" : snapshot_);
            });
        addSnapshotOption(out, "the draft");
        addSnapshotOption(
            command(group, "describe", "Print the rules text that each row generates",
                    [this] { return describeContent(db(), snapshot_.empty() ? "draft" : snapshot_); }),
            "the draft");
        CLI::App* in = command(group, "import", "Add and update draft rows by id, all or nothing",
                               [this] { return importContent(db(), path_, table_, import_); });
        in->add_flag("--replace", import_.replace, "Also delete the rows that a file lacks");
        for (CLI::App* app : {out, in}) {
            app->add_option("path", path_, "A folder, or with --table a file")
                ->required()
                ->type_name("DIR|FILE");
            app->add_option("--table", table_, "The table that the file holds");
        }
        command(group, "validate", "List what would stop a publish, and what no run can reach",
                [this] { return path_.empty() ? validateDraft(db()) : validateFolder(path_); })
            ->add_option("folder", path_, "Check this whole export, not the draft")
            ->type_name("DIR");
        CLI::App* update = command(group, "update", "Merge this release's content into an edited draft",
                                   [this] { return updateContent(db(), import_.dryRun); });
        for (CLI::App* app : {in, update}) {
            app->add_flag("--dry-run", import_.dryRun, "Show the changes without making them");
        }
    }

    void addSnapshot() {
        CLI::App* group = app_.add_subcommand("snapshot", "Publish, list, compare and roll back versions")
                              ->require_subcommand(1);
        addJson(command(group, "list", "List the published versions",
                        [this] { return listSnapshots(db(), json_); }));
        command(group, "publish", "Validate the draft and freeze it as the next version",
                [this] { return publish(db(), message_); })
            ->add_option("-m,--message", message_, "What changed, and why")
            ->required();
        addNumber(command(group, "rollback",
                          "Publish an older version again; unpublished edits stay in the draft",
                          [this] { return rollBack(db(), version_); }),
                  "version", version_, 0, INT_MAX, "The version to return to")
            ->required();
        CLI::App* diff = command(group, "diff", "List the fields that differ",
                                 [this] { return diffSnapshots(db(), snapshot_, other_); });
        diff->add_option("from", snapshot_, "The earlier content")->required()->type_name("N|draft");
        diff->add_option("to", other_, "The later content")->required()->type_name("N|draft");
    }

    void addBench() {
        CLI::App* app =
            command(&app_, "bench", "Time the engine on fixed content, and print its behaviour's signature",
                    [this] { return bench(benchScale_, json_); });
        addNumber(app, "--scale", benchScale_, 1, 10'000,
                  "The amount of work in percent (100); the signature depends on it");
        addJson(app);
    }

    CLI::App app_{"EchoSpire: the terminal game, the simulator and the content tools.", "echospire"};
    std::function<int()> action_;
    std::unique_ptr<store::Database> db_;
    std::string database_;
    std::string snapshot_;
    std::string other_;
    std::string path_;
    std::string table_;
    std::string message_;
    std::vector<std::string> files_;
    bool json_ = false;
    int version_ = 0;

    int benchScale_ = 100;
    PlayOptions play_;
    sim::Sweep sweep_{.runs = 20'000, .seed = 1};
    services::ImportOptions import_;
    services::SimulationRequest request_{.batch = {.runs = 1'000, .seed = 1}};
};

} // namespace
} // namespace es::cli

int main(int argc, char** argv) try {
    int programOnly = 1; // Qt takes none of the options.
    const QCoreApplication application(programOnly, argv);
    return es::cli::CommandLine().run(argc, argv);
} catch (const std::exception& error) {
    std::cerr << "echospire: " << error.what() << '\n';
    return es::cli::kRefused;
}
