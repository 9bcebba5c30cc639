// `simulate` and `bench`.
#include "commands.hpp"

#include "base/text.hpp"
#include "progress_bar.hpp"
#include "services/batches.hpp"
#include "services/cluster/distribution.hpp"
#include "services/publishing.hpp"

#include <QDeadlineTimer>

namespace es::cli {
namespace {

using services::SimulationReport;

std::string rateText(const Rate& rate) {
    return fmt::format("{:.1f}%  (95% interval {:.1f}% to {:.1f}%)", 100 * rate.value, 100 * rate.low,
                       100 * rate.high);
}

double millionsPerSecond(const SimulationReport& report) {
    return static_cast<double>(report.all.decisions) / report.seconds / 1e6;
}

void printOutcomes(const sim::Totals& all) {
    fmt::print("Runs       {}: {} won, {} lost, {} stalled\n", all.runs, all.wins, all.losses, all.stalled());
    fmt::print("Win rate   {}\n", rateText(all.winRate()));
}

void printDescents(const SimulationReport& report) {
    const sim::Totals& all = report.all;
    printOutcomes(all);
    fmt::print("Means      depth {:.2f}, {:.1f} minutes, {:.0f} HP lost\n", mean(all.floors, all.runs),
               mean(all.turns, 60 * all.runs), mean(all.hpLost, all.runs));
    fmt::print("Speed      {} in {:.3f} s, {:.0f} times real time\n", counted(all.decisions, "tick"),
               report.seconds, static_cast<double>(all.turns) / report.seconds);
    fmt::print("Signature  {:016x}\n\n{:16} {:>9} {:>7}  {}\n", all.signature, "Class", "Runs", "Depth",
               "Win rate");
    for (const auto& [classId, factionId, totals] : report.combos) {
        fmt::print("{:16} {:>9} {:>7.2f}  {}\n", classId, totals.runs, mean(totals.floors, totals.runs),
                   rateText(totals.winRate()));
    }
}

void printMatches(const SimulationReport& report) {
    const sim::Totals& all = report.all;
    fmt::print("Matches    {}, with {}\n", all.runs, counted(all.stalled(), "draw"));
    fmt::print("Speed      {} in {:.3f} s\nSignature  {:016x}\n", counted(all.floors, "cycle"),
               report.seconds, all.signature);
    for (const auto& [name, table] : report.tables) {
        if (name != "lengths" && !table.rows.empty()) {
            fmt::print("\n{}", toText(table));
        }
    }
}

void print(const SimulationReport& report) {
    const sim::Totals& all = report.all;
    printOutcomes(all);
    fmt::print("Means      floor {:.2f}, {:.2f} turns, {:.2f} HP lost\n", mean(all.floors, all.runs),
               mean(all.turns, all.runs), mean(all.hpLost, all.runs));
    fmt::print("Speed      {} in {:.3f} s, {:.1f} million a second\n", counted(all.decisions, "decision"),
               report.seconds, millionsPerSecond(report));
    fmt::print("Signature  {:016x}\n", all.signature);
    if (all.chainCuts > 0) {
        fmt::print("Cut        {} dropped from endless chains: {}\n", counted(all.chainCuts, "trigger"),
                   join(report.chainCutIds, ", "));
    }
    if (report.combos.size() > 1) {
        fmt::print("\n{:16} {:16} {:>9}  {}\n", "Class", "Faction", "Runs", "Win rate");
        for (const services::Combo& combo : report.combos) {
            fmt::print("{:16} {:16} {:>9}  {}\n", combo.classId, combo.factionId, combo.totals.runs,
                       rateText(combo.totals.winRate()));
        }
    }
}

SimulationReport simulateOnWorkers(const content::Tables& tables, const BatchOptions& options,
                                   sim::Progress& progress) {
    QDeadlineTimer quiet(std::chrono::seconds(10));
    const auto hint = [&] {
        if (progress.done == 0 && quiet.hasExpired()) {
            fmt::print(stderr, "{}No result yet. Is `echospire worker` running on this Redis?\n", wipeBar());
            quiet = QDeadlineTimer::Forever;
        }
    };
    return reportOf(
        services::Playground(tables, options.request),
        services::distribute(*net::redisQueue(options.redis), {tables, options.request}, progress, hint)
            .result);
}

struct Workload {
    std::string_view name;
    std::string_view fight; ///< Empty for whole runs.
    spire::PolicyKind policy;
    std::int64_t runs;
};

constexpr auto kWorkloads = std::to_array<Workload>({
    {"ramping fight, random", "ramping", spire::PolicyKind::Random, 200'000},
    {"brawler fight, random", "brawler", spire::PolicyKind::Random, 200'000},
    {"pack fight, random", "pack", spire::PolicyKind::Random, 200'000},
    {"whole runs, random", "", spire::PolicyKind::Random, 20'000},
    {"whole runs, greedy", "", spire::PolicyKind::Greedy, 10'000},
});

} // namespace

int printSimulation(const SimulationReport& report, const BatchOptions& options) {
    if (options.json) {
        fmt::print("{}\n", toJson(report).dump());
    } else if (options.request.mode == services::Mode::Galaxy) {
        printMatches(report);
    } else {
        options.request.mode == services::Mode::Abyss ? printDescents(report) : print(report);
    }
    return kSuccess;
}

int simulate(store::Database& db, const BatchOptions& options) {
    const content::Tables tables = services::loadContent(db, options.snapshot);
    const auto play = [&](sim::Progress& progress) {
        return options.redis.empty() ? playBatch(tables, options.request, progress)
                                     : simulateOnWorkers(tables, options, progress);
    };
    return printSimulation(watched(options.request.batch.runs, play), options);
}

int bench(int scalePercent, bool json) {
    const content::Tables tables = services::readContent(":/bench/game-content").tables;
    Hasher hasher;
    Json rows = Json::array();
    std::string table = fmt::format("{:24} {:>12} {:>9} {:>12}\n", "Work, on one thread", "Decisions",
                                    "Seconds", "Million/s");
    for (const Workload& work : kWorkloads) {
        sim::Progress progress;
        const SimulationReport report = services::simulate(
            tables,
            {.batch = {work.runs * scalePercent / 100, 1, work.policy, 1},
             .scenarioFile = work.fight.empty() ? "" : fmt::format(":/bench/fights/{}.json", work.fight)},
            progress);
        hasher.add(report.all.signature);
        rows.push_back(
            {{"name", work.name}, {"decisions", report.all.decisions}, {"seconds", report.seconds}});
        table += fmt::format("{:24} {:>12} {:>9.3f} {:>12.1f}\n", work.name, report.all.decisions,
                             report.seconds, millionsPerSecond(report));
    }
    const std::string signature = fmt::format("{:016x}", hasher.value());
    fmt::print("{}\n", json ? Json{{"workloads", rows}, {"signature", signature}}.dump()
                            : table + "Signature " + signature);
    return kSuccess;
}

} // namespace es::cli
