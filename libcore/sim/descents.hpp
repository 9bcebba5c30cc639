// Lets the bot of the Abyss play many seeded descents. The counts do not depend on the number of threads.
#pragma once

#include "abyss/model/content.hpp"
#include "sim/paired.hpp"
#include "telemetry/event.hpp"

namespace es::sim {

/// Content, and the classes that the runs go round.
struct Party {
    std::shared_ptr<const abyss::Content> content;
    std::vector<int> classes;
};

/// A boon is judged by the runs that took it this early, before the weak ones had ended.
inline constexpr int kEarlyPicks = 5;

struct DescentCounts {
    struct Encounter {
        std::int64_t fights = 0; ///< Floors on which it was met.
        std::int64_t deaths = 0;
        std::int64_t hpLost = 0;
        // Of a boss.
        std::int64_t lastPhases = 0;
        std::int64_t kills = 0;
        std::int64_t killTicks = 0;
    };
    struct Boon {
        std::int64_t offered = 0;
        std::int64_t picked = 0;
        std::int64_t earlyRuns = 0;
        std::int64_t earlyWins = 0;
    };

    /// A pairing is a class, a floor a depth, a decision a tick and a turn a second.
    Result result;
    std::vector<std::int64_t> endedOn;              ///< Runs, by depth.
    std::vector<std::vector<Encounter>> encounters; ///< By the party's class, and then by kind.
    std::vector<Boon> boons;
};

/// Throws an Error for a policy that the Abyss has no bot for. A cancelled batch returns what it has.
/// It fills in `wins`, for a comparison to come.
DescentCounts playDescents(const Party& party, const Batch& batch, Progress& progress, KnownWins wins = {});

/// The same for `count` runs from `first`, added to `counts`, with their telemetry. A run's id follows from
/// all that decides its course.
std::vector<telemetry::Event> recordDescents(const Party& party, const Batch& batch, std::int64_t first,
                                             std::int64_t count, const std::string& snapshot,
                                             const std::string& time, DescentCounts& counts,
                                             Progress& progress);

/// By class, as `compare` does for the card game.
std::vector<Paired> compareDescents(const Party& base, const Party& changed, const Batch& batch,
                                    Progress& progress, KnownWins baseWins = {}, KnownWins changedWins = {});

} // namespace es::sim
