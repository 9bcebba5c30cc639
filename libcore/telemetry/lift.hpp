// Differences between rates, with their 95% intervals.
#pragma once

#include "base/stats.hpp"

#include <optional>
#include <span>

namespace es::telemetry {

struct Score {
    std::int64_t wins = 0;
    std::int64_t runs = 0;

    void count(bool won) {
        wins += won ? 1 : 0;
        ++runs;
    }
};

/// Runs that stood at the same point, with and without something.
struct Stratum {
    Score with;
    Score without;
};

/// With fewer runs on a side, the interval cannot be trusted.
inline constexpr int kFewestForLift = 5;

struct Lift {
    std::optional<Rate> change; ///< None for too few runs.
    std::int64_t with = 0;      ///< In the strata that have runs on both sides.
    std::int64_t without = 0;
};

/// The difference in win rate within each stratum, averaged with Mantel-Haenszel weights.
Lift liftOf(std::span<const Stratum> strata);

/// `a - b` of independent samples, with Newcombe's interval from their Wilson intervals.
Rate difference(const Rate& a, const Rate& b);

} // namespace es::telemetry
