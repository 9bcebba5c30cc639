// Which runs a report is about, and how they ended.
#pragma once

#include "base/stats.hpp"

#include <optional>
#include <string>
#include <vector>

namespace es::telemetry {

inline constexpr const char* kPlayers = "players";
inline constexpr const char* kBots = "bots";
inline constexpr const char* kEveryone = "all";

/// Whether a run's `source` is one of those that `wanted` stands for. Both are in lower case.
bool isAmong(std::string_view source, std::string_view wanted);

/// What is empty leaves no run out. Ids match in any letter case.
struct Filter {
    std::string source = kPlayers; ///< One of the three above, or a policy.
    std::string mode = "spire";
    std::optional<std::string> snapshot; ///< A content hash.
    std::vector<std::string> classIds;
    std::vector<std::string> factionIds;
    std::optional<int> tier;
    /// The first and last day, in UTC, on which a run may have begun.
    std::string from;
    std::string to;
    bool tutorials = false; ///< Tutorials only; otherwise none of them.

    // These leave out the runs that it is compared with.
    std::string exceptSource;
    std::optional<std::string> exceptSnapshot;

    // These narrow it to the runs behind one figure.
    std::optional<std::string> killedBy;
    std::optional<int> lostOnFloor;
    std::optional<int> reachedFloor;
    bool onlyWon = false;
};

// These give the filter to compare `own` with, and narrow one of the two so that no run is on both sides.
Filter rivalBySource(Filter& own, const std::string& source);
Filter rivalBySnapshot(Filter& own, const std::string& snapshot);

struct Outcomes {
    std::int64_t wins = 0;
    std::int64_t losses = 0;
    std::int64_t abandoned = 0;
    std::int64_t open = 0;
    std::int64_t floors = 0; ///< Summed over the runs that have ended.

    /// An abandoned run is neither a win nor a loss.
    [[nodiscard]] std::int64_t decided() const { return wins + losses; }
    [[nodiscard]] std::int64_t ended() const { return decided() + abandoned; }
    [[nodiscard]] std::int64_t begun() const { return ended() + open; }
};

} // namespace es::telemetry
