// What the AI's matches show, for the command line and the designer.
#pragma once

#include "services/simulation.hpp"
#include "sim/matches.hpp"

namespace es::services {

inline constexpr auto kMatchReports =
    std::to_array<std::string_view>({"sizes", "seats", "difficulties", "lengths"});
/// Reports count lengths in steps of this many cycles.
inline constexpr int kLengthStep = 10;

/// Throws for content that cannot be played, and for a size or an AI that it lacks.
sim::Contest contestOf(const content::Tables& tables, const SimulationRequest& request);

/// With a table for each of kMatchReports.
SimulationReport reportOf(const sim::Contest& contest, const sim::MatchCounts& counts);

} // namespace es::services
