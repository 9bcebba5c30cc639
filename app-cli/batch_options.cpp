// The options of the commands that let bots play.
#include "command_line.hpp"

#include "services/abyss/descent_reports.hpp"
#include "services/batches.hpp"

#include <QString>

#include <ranges>

namespace es::cli {

using services::Mode;

namespace {

const CLI::Validator& notEmpty() {
    static const CLI::Validator check([](const std::string& text) { return text.empty() ? "is empty" : ""; },
                                      "");
    return check;
}

CLI::Validator upTo(double most) {
    return {[most](const std::string& text) {
                bool read = false;
                const double number = QString::fromStdString(text).toDouble(&read);
                return read && number >= 0 && number <= most
                           ? std::string()
                           : fmt::format("{} is no plain number from 0 to {}", text, most);
            },
            ""};
}

/// Refuses an option that the others leave without effect.
void refuseIdle(const CLI::App& app, const std::string& option, bool idle, const std::string& why) {
    if (idle && app.count(option) > 0) {
        throw CLI::ValidationError(option, why);
    }
}

} // namespace

void CommandLine::addBatchOptions(CLI::App* app, const std::string& snapshotOtherwise) {
    services::SimulationRequest& request = batch_.request;
    sim::Batch& batch = request.batch;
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
    addNumber(app, "--budget", batch.budget, 1, spire::kMaxBudget,
              "Simulations that mcts spends on a decision (1000)");
    addSnapshotOption(app, snapshotOtherwise);
    app->add_option("--class", request.classId, "Only this class")->type_name("ID");
    app->add_option("--faction", request.factionId, "Only this faction")->type_name("ID");
    addJson(app);
    app->parse_complete_callback([this, app, &batch] {
        adaptToMode(*app);
        refuseIdle(*app, "--budget", batch.policy != spire::PolicyKind::Mcts,
                   "only --policy mcts has a budget");
        refuseIdle(*app, "--difficulty", report_ == "tiers", "--report tiers plays every tier");
        refuseIdle(*app, "--runs", replayRun_ >= batch.runs, "--run is past the end of this batch");
    });
}

void CommandLine::addMode(CLI::App* app) {
    services::SimulationRequest& request = batch_.request;
    app->add_option_function<std::string>(
           "--mode", [&request](const std::string& mode) { request.mode = termNamed<Mode>(mode); },
           fmt::format("The game mode (spire); abyss plays {} heuristic runs unless told otherwise",
                       services::kUsualDescents))
        ->transform(CLI::IsMember(std::vector<std::string>(kNames<Mode>.begin(), kNames<Mode>.end()),
                                  CLI::ignore_case));
    app->add_option("--size", request.sizeId, "In the Galaxy, only this size")
        ->type_name("ID")
        ->check(notEmpty());
    app->add_option("--ai", request.aiIds,
                    "In the Galaxy, who takes the seats in turn; otherwise each AI plays itself and the next")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->type_name("ID")
        ->check(notEmpty());
}

void CommandLine::adaptToMode(const CLI::App& app) {
    const Mode mode = batch_.request.mode;
    const std::span<const std::string_view> reports = reportsOf(mode);
    if (!report_.empty() && !std::ranges::contains(reports, report_)) {
        throw CLI::ValidationError("--report",
                                   "this mode has " +
                                       join(std::vector<std::string>(reports.begin(), reports.end()), ", "));
    }
    const auto refuseIf = [&](bool idle, std::initializer_list<const char*> options) {
        for (const char* option : options) {
            refuseIdle(app, option, idle && app.get_option_no_throw(option) != nullptr,
                       fmt::format("it is not for --mode {}", nameOf(mode)));
        }
    };
    refuseIf(mode != Mode::Spire,
             {"--faction", "--difficulty", "--scenario", "--replay", "--redis", "--workers", "--moves"});
    refuseIf(mode != Mode::Galaxy, {"--size", "--ai"});
    refuseIf(mode == Mode::Galaxy, {"--class", "--policy", "--against"});
    if (mode != Mode::Abyss) {
        return;
    }
    sim::Batch& batch = batch_.request.batch;
    refuseIdle(app, "--policy", batch.policy == spire::PolicyKind::Mcts,
               "the Abyss has random, greedy and heuristic");
    batch.runs = app.count("--runs") > 0 ? batch.runs : services::kUsualDescents;
    batch.policy = app.count("--policy") > 0 ? batch.policy : spire::PolicyKind::Heuristic;
}

void CommandLine::addCsv(CLI::App* app) {
    app->add_flag("--csv", batch_.csv, "Print CSV")->excludes("--json");
}

BatchOptions CommandLine::batchOptions() {
    return {batch_.request, snapshot_, json_, batch_.csv, batch_.redis};
}

int CommandLine::runSimulate() {
    if (!path_.empty()) {
        return saveReplay(db(), batchOptions(), replayRun_, path_);
    }
    if (!other_.empty()) {
        return compare(db(), batchOptions(), other_);
    }
    return report_.empty() && !batch_.csv
               ? simulate(db(), batchOptions())
               : report(db(), batchOptions(),
                        report_.empty() ? std::string(reportsOf(batch_.request.mode).front()) : report_);
}

void CommandLine::addSimulate() {
    CLI::App* app = command(&app_, "simulate", "Let a bot play many runs, and report how they went",
                            [this] { return runSimulate(); });
    addBatchOptions(app, "the newest version");
    addCsv(app);
    std::set<std::string> reports;
    for (const Mode mode : {Mode::Spire, Mode::Abyss, Mode::Galaxy}) {
        reports.insert_range(reportsOf(mode) |
                             std::views::transform([](std::string_view name) { return std::string(name); }));
    }
    app->add_option("--report", report_,
                    "Print this table, if the mode has it; tiers plays the batch on each tier")
        ->transform(CLI::IsMember(reports, CLI::ignore_case));
    app->add_option("--against", other_,
                    "Also play this content on the same seeds, and report the change from it")
        ->type_name("N|draft")
        ->check(notEmpty())
        ->excludes("--report");
    app->add_option("--replay", path_, "Play only one run of the batch, and save it here")
        ->type_name("FILE")
        ->check(notEmpty())
        ->excludes("--report", "--against", "--json", "--csv");
    addNumber(app, "--run", replayRun_, 0, sim::kMaxRuns, "The run to save, from 0 (0)")->needs("--replay");
    app->add_option("--scenario", batch_.request.scenarioFile, "Play this file's fight, not whole runs")
        ->type_name("FILE")
        ->check(notEmpty())
        ->excludes("--class", "--faction", "--difficulty", "--report", "--against", "--replay", "--csv");
    app->add_option("--redis", batch_.redis, "Let the workers on this Redis play it; the result is the same")
        ->type_name("URL")
        ->check(notEmpty())
        ->excludes("--report", "--against", "--replay", "--scenario", "--csv", "--threads");
    const auto toWorkers = [this] {
        batch_.redis = qEnvironmentVariable("ECHOSPIRE_REDIS").toStdString();
        if (batch_.redis.empty()) {
            throw CLI::ValidationError("--workers", "ECHOSPIRE_REDIS is not set");
        }
    };
    app->add_flag_callback("--workers", toWorkers, "The same, with the Redis of $ECHOSPIRE_REDIS")
        ->excludes("--redis", "--report", "--against", "--replay", "--scenario", "--csv", "--threads");
    addMode(app);
    app->footer("Ctrl-C prints what has been played so far.\nExample: echospire simulate --snapshot draft "
                "--against 1 --runs 20000");
}

void CommandLine::addPower() {
    CLI::App* app = command(
        &app_, "power", "Rank cards or relics by what starting with one does to the win rate", [this] {
            return rankPower(db(), batchOptions(), relics_ ? spire::Ware::Relic : spire::Ware::Card, files_);
        });
    app->add_option("ids", files_, "Only these; otherwise all that can be offered")->type_name("ID");
    app->add_flag("--relics", relics_, "Rank relics, not cards");
    addBatchOptions(app, "the newest version");
    addCsv(app);
}

void CommandLine::addTune() {
    CLI::App* app = command(&app_, "tune", "Search for the values of some fields that reach a target",
                            [this] { return tune(db(), batchOptions(), tune_); });
    app->add_option("--field", tune_.fields, "A number and its range, such as enemies/ogre/hp=50..400")
        ->required()
        ->type_name("PATH=LOW..HIGH");
    CLI::App* target = app->add_option_group("Target")->require_option(1);
    target->add_option("--win-rate", tune_.winPercent, "The win rate to reach, in percent")->check(upTo(100));
    CLI::Option* hp = target->add_option("--hp-lost", tune_.hpLost, "The mean HP to lose in --encounter")
                          ->check(upTo(spire::kMaxNumber));
    hp->needs(app->add_option("--encounter", tune_.encounterId, "The encounter of --hp-lost")
                  ->type_name("ID")
                  ->needs(hp));
    app->add_option("--patch", tune_.patchFolder,
                    "Write the changed rows to this new folder, for `content import`")
        ->type_name("DIR");
    app->add_flag("--apply", tune_.apply, "Change the draft, if fresh seeds confirm the target");
    addBatchOptions(app, "the draft");
}

void CommandLine::addLoops() {
    CLI::App* app = command(&app_, "loops", "Find cards and relics that give an endless turn or a cut chain",
                            [this] { return findLoops(db(), loops_, snapshot_, path_); });
    addNumber(app, "--tries", loops_.tries, 0, sim::kMaxRuns,
              "Random sets of 3 to 5, after all sets of 1 and 2 (200000)");
    addNumber(app, "--seed", loops_.seed, 0, UINT64_MAX, "Picks the random sets (1)");
    addNumber(app, "--threads", loops_.threads, 1, sim::kMaxThreads, "Threads (one for each core)");
    app->add_option("--out", path_, "Write a scenario file for each; otherwise print each on a line")
        ->type_name("DIR");
    addSnapshotOption(app, "the newest version");
}

void CommandLine::addReplay() {
    CLI::App* app = command(&app_, "replay", "Print what happened in a saved replay",
                            [this] { return verify_ ? verifyReplay(db(), path_) : showReplay(path_); });
    app->add_option("file", path_, "The replay")->required()->type_name("FILE");
    app->add_flag("--verify", verify_, "Play its commands again, on its content from the database");
}

void CommandLine::addSweep() {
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

void CommandLine::addBench() {
    CLI::App* app =
        command(&app_, "bench", "Time the engine on fixed content, and print its behaviour's signature",
                [this] { return bench(benchScale_, json_); });
    addNumber(app, "--scale", benchScale_, 1, 10'000,
              "The amount of work in percent (100); the signature depends on it");
    addJson(app);
}

} // namespace es::cli
