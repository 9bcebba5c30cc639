#include "telemetry/lift.hpp"

#include <algorithm>
#include <cmath>

namespace es::telemetry {
namespace {

/// With a win and a loss added, so that a few runs which all ended alike do not pass for certainty.
double varianceOf(const Score& score) {
    const double rate = mean(score.wins + 1, score.runs + 2);
    return rate * (1 - rate) / static_cast<double>(score.runs);
}

} // namespace

Lift liftOf(std::span<const Stratum> strata) {
    Lift lift;
    double weights = 0;
    double sum = 0;
    double variance = 0;
    for (const auto& [with, without] : strata) {
        if (with.runs > 0 && without.runs > 0) {
            const double weight = mean(with.runs * without.runs, with.runs + without.runs);
            weights += weight;
            sum += weight * (mean(with.wins, with.runs) - mean(without.wins, without.runs));
            variance += weight * weight * (varianceOf(with) + varianceOf(without));
            lift.with += with.runs;
            lift.without += without.runs;
        }
    }
    if (std::min(lift.with, lift.without) >= kFewestForLift) {
        const double change = sum / weights;
        const double margin = kZ95 * std::sqrt(variance) / weights;
        lift.change = {change, std::max(change - margin, -1.0), std::min(change + margin, 1.0)};
    }
    return lift;
}

Rate difference(const Rate& a, const Rate& b) {
    const double change = a.value - b.value;
    return {change, change - std::hypot(a.value - a.low, b.high - b.value),
            change + std::hypot(a.high - a.value, b.value - b.low)};
}

} // namespace es::telemetry
