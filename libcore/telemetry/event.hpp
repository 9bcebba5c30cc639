// One thing that happened in a run, as analysts get it.
#pragma once

#include "base/json_fwd.hpp"

#include <nlohmann/json.hpp>

#include <string>

namespace es::telemetry {

inline constexpr std::string_view kRunStarted = "RunStarted";
inline constexpr std::string_view kCombatEnded = "CombatEnded";
inline constexpr std::string_view kRunEnded = "RunEnded";

/// What a mode's rules have to say; whoever records it adds the run, the number and the time.
struct Fact {
    std::string_view type;
    Json data;
};

/// `(runId, seq)` identifies an event, so a second delivery changes nothing.
struct Event {
    std::string runId;
    int seq = 0;
    std::string time; ///< ISO 8601, in UTC.
    std::string type;
    Json data;
};

} // namespace es::telemetry
