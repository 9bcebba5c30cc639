#include "sim/paired.hpp"

#include "spire/bots/autoplay.hpp"
#include "spire/run/journey.hpp"

#include <cmath>

namespace es::sim {
namespace {

using namespace spire;

bool wins(Run& run, const Policy& policy) {
    return autoplay(run, policy, policyStream(run.setup.seed)).outcome == Outcome::Victory;
}

/// Adds up what `play(run, i, tallies)` counts for each run of the batch.
template <class Play>
std::vector<Paired> tallied(std::size_t count, const Batch& batch, Progress& progress, const Play& play) {
    using State = std::pair<Run, std::vector<Paired>>;
    std::vector<Paired> all(count);
    inParallel(
        batch.runs, batch.threads, progress, [&] { return State(Run(), count); },
        [&](State& own, std::int64_t i) { play(own.first, i, own.second); },
        [&](const State& own) {
            for (std::size_t i = 0; i < count; ++i) {
                all[i] += own.second[i];
            }
        });
    return all;
}

bool meantFor(const Run& run, const Gift& gift) {
    return gift.ware == Ware::Card ? run.pairing().suits(run.content->cards[gift.id])
                                   : run.pairing().suits(run.content->relics[gift.id]);
}

} // namespace

void Paired::add(bool baseWon, bool changedWon) {
    *this += {1, baseWon ? 1 : 0, changedWon && !baseWon ? 1 : 0, baseWon && !changedWon ? 1 : 0};
}

Paired& Paired::operator+=(const Paired& other) {
    runs += other.runs;
    baseWins += other.baseWins;
    gained += other.gained;
    lost += other.lost;
    return *this;
}

Rate Paired::change() const {
    // Half a run is added to each of the four outcomes.
    const auto n = static_cast<double>(runs + 2);
    const auto difference = static_cast<double>(gained - lost);
    const double margin =
        deviations * std::sqrt(static_cast<double>(gained + lost + 1) - difference * difference / n) / n;
    return {mean(gained - lost, runs), std::max(difference / n - margin, -1.0),
            std::min(difference / n + margin, 1.0)};
}

std::vector<Paired> compare(const Side& base, const Side& changed, const Batch& batch, Progress& progress,
                            KnownWins baseWins) {
    const auto basePolicy = makePolicy(batch.policy, base.content, batch.budget);
    const auto changedPolicy = makePolicy(batch.policy, changed.content, batch.budget);
    return tallied(
        base.pairings.size(), batch, progress, [&](Run& run, std::int64_t i, std::vector<Paired>& tallies) {
            const bool baseWon = recallOrPlay(baseWins, i, [&] {
                start(run, base.content, setupOf(batch, base.pairings, i), nullptr);
                return wins(run, *basePolicy);
            });
            start(run, changed.content, setupOf(batch, changed.pairings, i), nullptr);
            tallies[static_cast<std::size_t>(i) % tallies.size()].add(baseWon, wins(run, *changedPolicy));
        });
}

std::vector<Paired> power(const Side& side, std::span<const Gift> gifts, const Batch& batch,
                          Progress& progress) {
    const auto policy = makePolicy(batch.policy, side.content, batch.budget);
    return tallied(gifts.size(), batch, progress,
                   [&](Run& run, std::int64_t i, std::vector<Paired>& tallies) {
                       const RunSetup setup = setupOf(batch, side.pairings, i);
                       start(run, side.content, setup, nullptr);
                       const bool baseWon = wins(run, *policy);
                       for (std::size_t gift = 0; gift < gifts.size(); ++gift) {
                           if (!meantFor(run, gifts[gift])) {
                               continue;
                           }
                           start(run, side.content, setup, nullptr);
                           Journey journey(run, nullptr);
                           gifts[gift].ware == Ware::Card ? journey.gainCard({gifts[gift].id})
                                                          : journey.gainRelic(gifts[gift].id);
                           journey.judge();
                           tallies[gift].add(baseWon, wins(run, *policy));
                       }
                   });
}

} // namespace es::sim
