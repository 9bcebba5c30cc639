// The telemetry of a match. Each seat is a run, and a cycle a floor.
#pragma once

#include "galaxy/rules/match.hpp"
#include "telemetry/types.hpp"

namespace es::galaxy {

/// Its start and, once the match is over or the seat is out, its end at the match's cycle.
std::vector<telemetry::Fact> factsOf(const Match& match, int seat, const std::string& snapshot);

} // namespace es::galaxy
