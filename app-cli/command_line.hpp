// The command line's options and help.
#pragma once

#include "commands.hpp"
#include "team_commands.hpp"
#include "telemetry_commands.hpp"

#include "base/text.hpp"
#include "services/workspace.hpp"

#include <CLI/CLI.hpp>
#include <QCoreApplication>

namespace es::cli {

class CommandLine {
public:
    explicit CommandLine(const std::string& version);
    int run(int argc, char** argv);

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

    store::Database& records() {
        db_ = services::openForTelemetry(services::databaseLocation(database_));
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

    // command_line.cpp
    void addPlay();
    void addScenario();
    void addContent();
    void addSnapshot();
    void addArt();

    // batch_options.cpp
    void addBatchOptions(CLI::App* app, const std::string& snapshotOtherwise);
    void addMode(CLI::App* app);
    /// Refuses what the mode lacks, and gives the Abyss its own defaults.
    void adaptToMode(const CLI::App& app);
    void addCsv(CLI::App* app);
    BatchOptions batchOptions();
    int runSimulate();
    void addSimulate();
    void addPower();
    void addTune();
    void addLoops();
    void addSweep();
    void addReplay();
    void addBench();

    // team_options.cpp
    void addDatabase();
    void addUser();
    void addWorker();
    void addAccount();

    // telemetry_options.cpp
    void addTelemetry();
    void addTelemetryReport(CLI::App* group);

    CLI::App app_{"EchoSpire: the terminal game, the simulator and the content tools.", "echospire"};
    std::function<int()> action_;
    int programOnly_ = 1; ///< Qt takes none of the options.
    std::unique_ptr<QCoreApplication> application_;
    std::unique_ptr<store::Database> db_;
    std::string database_;
    std::string snapshot_;
    std::string other_;
    std::string path_;
    std::string message_;
    std::vector<std::string> files_;
    bool json_ = false;
    int version_ = 0;

    int benchScale_ = 100;
    PlayOptions play_;
    ArtOptions art_;
    sim::Sweep sweep_{.runs = 20'000, .seed = 1};
    ExportOptions export_;
    services::ImportOptions import_;
    BatchOptions batch_;
    TuneOptions tune_;
    TelemetryOptions telemetry_;
    TeamOptions team_;
    sim::LoopSearch loops_{.tries = 200'000, .seed = 1};
    std::string report_;
    std::int64_t replayRun_ = 0;
    bool relics_ = false;
    bool verify_ = false;
    bool anyway_ = false;
};

} // namespace es::cli
