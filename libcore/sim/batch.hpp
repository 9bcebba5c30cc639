// Plays many seeded games on several threads. The totals do not depend on how many.
#pragma once

#include "base/stats.hpp"
#include "sim/parallel.hpp"
#include "spire/bots/policy.hpp"

#include <set>

namespace es::spire {
struct Scenario;
}

namespace es::sim {

inline constexpr std::int64_t kMaxRuns = 10'000'000'000;
inline constexpr int kMaxThreads = 1'024;

struct Batch {
    std::int64_t runs = 0;
    /// Run i uses seed + i.
    std::uint64_t seed = 0;
    spire::PolicyKind policy = spire::PolicyKind::Greedy;
    int threads = 0;    ///< 0 is one for each core.
    int difficulty = 0; ///< Of whole runs.
    int budget = spire::kDefaultBudget;
};

/// The stream that the bot of a run draws from.
inline Rng policyStream(std::uint64_t seed) {
    return Rng(seed).fork("policy");
}

/// Run `i` of a batch that goes round `pairings`.
inline spire::RunSetup setupOf(const Batch& batch, std::span<const int> pairings, std::int64_t i) {
    return {batch.seed + static_cast<std::uint64_t>(i),
            pairings[static_cast<std::size_t>(i) % pairings.size()], batch.difficulty};
}

struct Totals {
    std::int64_t runs = 0;
    std::int64_t wins = 0;
    std::int64_t losses = 0;
    std::int64_t decisions = 0;
    std::int64_t imagined = 0; ///< Decisions inside the bot's searches.
    std::int64_t turns = 0;
    std::int64_t hpLost = 0;
    std::int64_t floors = 0;
    std::int64_t chainCuts = 0;
    /// A sum of hashes, so the order in which runs finish does not matter.
    std::uint64_t signature = 0;

    [[nodiscard]] std::int64_t stalled() const { return runs - wins - losses; }
    /// A stalled run is neither a win nor a loss.
    [[nodiscard]] Rate winRate() const { return wilson(wins, wins + losses); }
    Totals& operator+=(const Totals& other);
};

struct Result {
    Totals all;
    /// In the order of the pairings that were asked for.
    std::vector<Totals> byPairing;
    /// The runs that were lost on each floor.
    std::vector<std::int64_t> lossesByFloor;
    /// Handlers that were part of a cut chain of triggers.
    std::set<spire::Index> cutHandlers;
    double seconds = 0;
};

/// For runs that take long enough for one lock to serve: `keep(i, play(i))` is called by one thread at a
/// time. Returns the seconds taken.
template <class Play, class Keep>
double eachRun(std::int64_t count, const Batch& batch, Progress& progress, const Play& play,
               const Keep& keep) {
    const auto started = std::chrono::steady_clock::now();
    std::mutex keeping;
    inParallel(
        count, batch.threads, progress, [] { return 0; },
        [&](int /*state*/, std::int64_t i) {
            const auto played = play(i);
            const std::scoped_lock lock(keeping);
            keep(i, played);
        },
        [](int /*state*/) {});
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
}

/// Whole runs, going round `pairings`. A cancelled batch returns what it has.
Result simulateRuns(const spire::Content& content, std::span<const int> pairings, const Batch& batch,
                    Progress& progress);

/// The scenario's fight, without its steps.
Result simulateFights(const spire::Scenario& scenario, const Batch& batch, Progress& progress);

} // namespace es::sim
