#include "sim/batch.hpp"

#include "spire/bots/autoplay.hpp"
#include "spire/scenario/scenario.hpp"

#include <chrono>

namespace es::sim {
namespace {

using spire::Outcome;
using spire::Played;

void count(Totals& totals, const Played& played, std::uint64_t seed) {
    totals += {.runs = 1,
               .wins = played.outcome == Outcome::Victory ? 1 : 0,
               .losses = played.outcome == Outcome::Defeat ? 1 : 0,
               .decisions = played.decisions,
               .imagined = played.imagined,
               .turns = played.turns,
               .hpLost = played.hpLost,
               .floors = played.floor,
               .chainCuts = played.chainCuts,
               .signature = scramble(played.fingerprint + seed * kGoldenStep)};
}

/// Each thread has a State of its own for `play(state, i)`.
template <class State, class Play>
Result runBatch(const Batch& batch, std::size_t groups, std::size_t floors, Progress& progress,
                const Play& play) {
    const auto started = std::chrono::steady_clock::now();
    const Result empty{.byPairing = std::vector<Totals>(groups),
                       .lossesByFloor = std::vector<std::int64_t>(floors + 1)};
    Result result = empty;
    inParallel(
        batch.runs, batch.threads, progress, [&] { return std::pair(empty, State()); },
        [&](std::pair<Result, State>& mine, std::int64_t i) {
            Result& own = mine.first;
            const std::uint64_t seed = batch.seed + static_cast<std::uint64_t>(i);
            const std::size_t group = static_cast<std::size_t>(i) % groups;
            const Played played = play(mine.second, i);
            count(own.byPairing[group], played, seed);
            for (const spire::Index handler : played.cutHandlers) {
                own.cutHandlers.insert(handler);
            }
            own.lossesByFloor[played.floor] += played.outcome == Outcome::Defeat ? 1 : 0;
        },
        [&](std::pair<Result, State>& mine) {
            Result& own = mine.first;
            result.cutHandlers.merge(own.cutHandlers);
            for (std::size_t group = 0; group < groups; ++group) {
                result.byPairing[group] += own.byPairing[group];
                result.all += own.byPairing[group];
            }
            std::ranges::transform(result.lossesByFloor, own.lossesByFloor, result.lossesByFloor.begin(),
                                   std::plus());
        });
    result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
    return result;
}

} // namespace

Totals& Totals::operator+=(const Totals& other) {
    runs += other.runs;
    wins += other.wins;
    losses += other.losses;
    decisions += other.decisions;
    imagined += other.imagined;
    turns += other.turns;
    hpLost += other.hpLost;
    floors += other.floors;
    chainCuts += other.chainCuts;
    signature += other.signature;
    return *this;
}

Result simulateRuns(const spire::Content& content, std::span<const int> pairings, const Batch& batch,
                    Progress& progress) {
    const auto policy = spire::makePolicy(batch.policy, content, batch.budget);
    std::size_t floors = 0;
    for (const spire::RealmDef& realm : content.realms) {
        floors += realm.rows;
    }
    return runBatch<spire::Run>(batch, pairings.size(), floors, progress,
                                [&](spire::Run& run, std::int64_t i) {
                                    start(run, content, setupOf(batch, pairings, i), nullptr);
                                    return autoplay(run, *policy, policyStream(run.setup.seed));
                                });
}

Result simulateFights(const spire::Scenario& scenario, const Batch& batch, Progress& progress) {
    const auto policy = spire::makePolicy(batch.policy, *scenario.content, batch.budget);
    return runBatch<spire::Fight>(batch, 1, 1, progress, [&](spire::Fight& fight, std::int64_t i) {
        const std::uint64_t seed = batch.seed + static_cast<std::uint64_t>(i);
        start(fight, *scenario.content, scenario.setup(seed), nullptr);
        return autoplay(fight, *policy, policyStream(seed));
    });
}

} // namespace es::sim
