#include "sim/batch.hpp"

#include "spire/bots/autoplay.hpp"
#include "spire/scenario/scenario.hpp"

#include <chrono>
#include <mutex>
#include <thread>

namespace es::sim {
namespace {

using spire::Outcome;
using spire::Played;

void count(Totals& totals, const Played& played, std::uint64_t seed) {
    totals += {.runs = 1,
               .wins = played.outcome == Outcome::Victory ? 1 : 0,
               .losses = played.outcome == Outcome::Defeat ? 1 : 0,
               .decisions = played.decisions,
               .turns = played.turns,
               .hpLost = played.hpLost,
               .floors = played.floor,
               .chainCuts = played.chainCuts,
               .signature = scramble(played.fingerprint + seed * kGoldenStep)};
}

Rng policyStream(std::uint64_t seed) {
    return Rng(seed).fork("policy");
}

/// Threads claim short ranges of runs. Each has a State of its own for `play(state, seed, group)`.
template <class State, class Play>
Result runBatch(const Batch& batch, std::size_t groups, std::size_t floors, Progress& progress,
                const Play& play) {
    const auto started = std::chrono::steady_clock::now();
    const auto wanted =
        batch.threads > 0 ? batch.threads : static_cast<int>(std::thread::hardware_concurrency());
    const auto threads = std::max<std::int64_t>(std::min<std::int64_t>(wanted, batch.runs), 1);
    const auto stride = std::clamp<std::int64_t>(batch.runs / (threads * 64), 1, 256);
    const Result empty{.byPairing = std::vector<Totals>(groups),
                       .lossesByFloor = std::vector<std::int64_t>(floors + 1)};
    Result result = empty;
    std::atomic<std::int64_t> next = 0;
    std::mutex merging;
    const auto work = [&] {
        Result own = empty;
        State state;
        for (std::int64_t first = 0; !progress.cancelled && (first = next.fetch_add(stride)) < batch.runs;) {
            const std::int64_t last = std::min(first + stride, batch.runs);
            for (std::int64_t i = first; i < last; ++i) {
                const std::uint64_t seed = batch.seed + static_cast<std::uint64_t>(i);
                const std::size_t group = static_cast<std::size_t>(i) % groups;
                const Played played = play(state, seed, group);
                count(own.byPairing[group], played, seed);
                own.cutHandlers.insert(played.cutHandlers.begin(), played.cutHandlers.end());
                own.lossesByFloor[played.floor] += played.outcome == Outcome::Defeat ? 1 : 0;
            }
            progress.done += last - first;
        }
        const std::scoped_lock lock(merging);
        result.cutHandlers.merge(own.cutHandlers);
        for (std::size_t group = 0; group < groups; ++group) {
            result.byPairing[group] += own.byPairing[group];
            result.all += own.byPairing[group];
        }
        std::ranges::transform(result.lossesByFloor, own.lossesByFloor, result.lossesByFloor.begin(),
                               std::plus());
    };
    {
        std::vector<std::jthread> helpers;
        for (std::int64_t i = 1; i < threads; ++i) {
            helpers.emplace_back(work);
        }
        work();
    }
    result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
    return result;
}

} // namespace

Totals& Totals::operator+=(const Totals& other) {
    runs += other.runs;
    wins += other.wins;
    losses += other.losses;
    decisions += other.decisions;
    turns += other.turns;
    hpLost += other.hpLost;
    floors += other.floors;
    chainCuts += other.chainCuts;
    signature += other.signature;
    return *this;
}

Result simulateRuns(const spire::Content& content, std::span<const int> pairings, const Batch& batch,
                    Progress& progress) {
    const auto policy = spire::makePolicy(batch.policy, content);
    std::size_t floors = 0;
    for (const spire::RealmDef& realm : content.realms) {
        floors += realm.rows;
    }
    return runBatch<spire::Run>(batch, pairings.size(), floors, progress,
                                [&](spire::Run& run, std::uint64_t seed, std::size_t group) {
                                    start(run, content, {seed, pairings[group], batch.difficulty}, nullptr);
                                    return autoplay(run, *policy, policyStream(seed));
                                });
}

Result simulateFights(const spire::Scenario& scenario, const Batch& batch, Progress& progress) {
    const auto policy = spire::makePolicy(batch.policy, *scenario.content);
    return runBatch<spire::Fight>(batch, 1, 1, progress,
                                  [&](spire::Fight& fight, std::uint64_t seed, std::size_t) {
                                      start(fight, *scenario.content, scenario.setup(seed), nullptr);
                                      return autoplay(fight, *policy, policyStream(seed));
                                  });
}

} // namespace es::sim
