// Experiments in which both sides play the same seeds, so that luck cancels out.
#pragma once

#include "sim/batch.hpp"

namespace es::sim {

/// Runs that were played twice. Here a stalled run counts as not won.
struct Paired {
    std::int64_t runs = 0;
    std::int64_t baseWins = 0;
    std::int64_t gained = 0;  ///< Won only with the change.
    std::int64_t lost = 0;    ///< Won only without it.
    double deviations = 1.96; ///< Half the width of the interval.

    void add(bool baseWon, bool changedWon);
    Paired& operator+=(const Paired& other);
    /// The change in the win rate, with its 95% interval after Agresti and Min.
    [[nodiscard]] Rate change() const;
    /// The interval leaves 0 out.
    [[nodiscard]] bool clear() const { return change().low > 0 || change().high < 0; }
};

/// Which runs of a batch were won, as far as that is known: a place for each run, or empty to keep nothing.
using KnownWins = std::span<std::optional<bool>>;

/// Calls `play()` only if it is not known how the run ends, and keeps the answer.
template <class Play>
bool recallOrPlay(KnownWins known, std::int64_t run, const Play& play) {
    if (known.empty()) {
        return play();
    }
    std::optional<bool>& won = known[run];
    if (!won) {
        won = play();
    }
    return *won;
}

/// Content, and the pairings that it is played with.
struct Side {
    const spire::Content& content;
    std::span<const int> pairings;
};

/// By pairing. Both sides list the same classes and factions, in the same order.
std::vector<Paired> compare(const Side& base, const Side& changed, const Batch& batch, Progress& progress,
                            KnownWins baseWins = {});

struct Gift {
    spire::Ware ware; ///< A card or a relic.
    spire::Index id;
};

/// What starting with each gift does. A gift is tried in the runs whose class and faction it is meant for.
std::vector<Paired> power(const Side& side, std::span<const Gift> gifts, const Batch& batch,
                          Progress& progress);

} // namespace es::sim
