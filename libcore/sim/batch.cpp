#include "sim/batch.hpp"

#include "sim/run_batch.hpp"
#include "spire/scenario/scenario.hpp"

namespace es::sim {

using spire::Outcome;

Result emptyResult(std::size_t groups, std::size_t floors) {
    return {.byPairing = std::vector<Totals>(groups), .lossesByFloor = std::vector<std::int64_t>(floors + 1)};
}

std::size_t floorsOf(const spire::Content& content) {
    std::size_t floors = 0;
    for (const spire::RealmDef& realm : content.realms) {
        floors += realm.rows;
    }
    return floors;
}

void count(Result& result, const spire::Played& played, const Batch& batch, std::int64_t run) {
    const std::uint64_t seed = batch.seed + static_cast<std::uint64_t>(run);
    result.byPairing[static_cast<std::size_t>(run) % result.byPairing.size()] +=
        {.runs = 1,
         .wins = played.outcome == Outcome::Victory ? 1 : 0,
         .losses = played.outcome == Outcome::Defeat ? 1 : 0,
         .decisions = played.decisions,
         .imagined = played.imagined,
         .turns = played.turns,
         .hpLost = played.hpLost,
         .floors = played.floor,
         .chainCuts = played.chainCuts,
         .signature = scramble(played.fingerprint + seed * kGoldenStep)};
    for (const spire::Index handler : played.cutHandlers) {
        result.cutHandlers.insert(handler);
    }
    result.lossesByFloor[played.floor] += played.outcome == Outcome::Defeat ? 1 : 0;
}

void add(Result& to, const Result& more) {
    to.cutHandlers.insert(more.cutHandlers.begin(), more.cutHandlers.end());
    for (std::size_t group = 0; group < to.byPairing.size(); ++group) {
        to.byPairing[group] += more.byPairing[group];
        to.all += more.byPairing[group];
    }
    std::ranges::transform(to.lossesByFloor, more.lossesByFloor, to.lossesByFloor.begin(), std::plus());
}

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
    return runBatch(
        batch, emptyResult(pairings.size(), floorsOf(content)), progress, [] { return spire::Run(); },
        [&](spire::Run& run, std::int64_t i) {
            start(run, content, setupOf(batch, pairings, i), nullptr);
            return autoplay(run, *policy, policyStream(run.setup.seed));
        },
        [](const spire::Run& /*run*/) {});
}

Result simulateFights(const spire::Scenario& scenario, const Batch& batch, Progress& progress) {
    const auto policy = spire::makePolicy(batch.policy, *scenario.content, batch.budget);
    return runBatch(
        batch, emptyResult(1, 1), progress, [] { return spire::Fight(); },
        [&](spire::Fight& fight, std::int64_t i) {
            const std::uint64_t seed = batch.seed + static_cast<std::uint64_t>(i);
            start(fight, *scenario.content, scenario.setup(seed), nullptr);
            return autoplay(fight, *policy, policyStream(seed));
        },
        [](const spire::Fight& /*fight*/) {});
}

} // namespace es::sim
