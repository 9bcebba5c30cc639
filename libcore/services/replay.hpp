// A run as a file: its set-up, its commands, and what each did in words.
#pragma once

#include "services/simulation.hpp"

namespace es::services {

/// Goes up when the same commands on the same content would give another run.
inline constexpr int kRulesVersion = 1;

/// Plays run number `index` of the batch, and returns its replay.
Json recordReplay(const content::Tables& tables, const SimulationRequest& request, std::int64_t index);

/// Throws an Error that names the place and the cause if the file is no replay.
Json readReplay(const std::string& file);

/// The lines of its story, which need no content.
std::vector<std::string> replayLines(const Json& replay);

/// Carries out its commands again. Throws unless the rules version and the content are its own, and all goes
/// as recorded.
void verifyReplay(const Json& replay, const std::string& file, const content::Tables& tables);

} // namespace es::services
