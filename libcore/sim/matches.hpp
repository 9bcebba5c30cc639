// Lets the Galaxy's AI play itself in many seeded matches. The counts do not depend on the number of threads.
#pragma once

#include "galaxy/rules/match.hpp"
#include "sim/batch.hpp"
#include "telemetry/event.hpp"

#include <map>

namespace es::sim {

/// Matches go round the sizes, and then round the line-ups. Each fills its world, with the AIs of its line-up
/// in turn, moved round so that no seat is favoured.
struct Contest {
    std::shared_ptr<const galaxy::Content> content;
    std::vector<int> sizes;
    std::vector<std::vector<int>> lineUps;
};

galaxy::Setup setupOf(const Contest& contest, const Batch& batch, std::int64_t run);

struct MatchCounts {
    struct OfSize {
        std::map<int, std::int64_t> lengths; ///< Matches, by their cycles.
        std::array<std::int64_t, galaxy::kMaxSeats> seatWins{};
        /// By a stronger AI and a weaker one that met: how often each won.
        std::map<std::pair<int, int>, std::pair<std::int64_t, std::int64_t>> meetings;
    };

    /// A win is a match with a victor, a floor a cycle, and a draw counts as stalled.
    Result result;
    std::map<int, OfSize> sizes;
};

/// A cancelled batch returns what it has.
MatchCounts playMatches(const Contest& contest, const Batch& batch, Progress& progress);

/// The same for `count` matches from `first`, added to `counts`, with the telemetry of each seat.
std::vector<telemetry::Event> recordMatches(const Contest& contest, const Batch& batch, std::int64_t first,
                                            std::int64_t count, const std::string& snapshot,
                                            const std::string& time, MatchCounts& counts, Progress& progress);

} // namespace es::sim
