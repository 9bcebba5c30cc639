// Telemetry, derived from the engine's events.
#pragma once

#include "spire/run/run.hpp"
#include "telemetry/event.hpp"

namespace es::spire {

/// Who plays, and on which content.
struct Provenance {
    std::string source; ///< "player", "tutorial", or a policy.
    std::string snapshot;
};

/// The facts in the events of one command; `run` is the state after it.
std::vector<telemetry::Fact> factsOf(const Run& run, std::span<const Event> events,
                                     const Provenance& provenance);

} // namespace es::spire
