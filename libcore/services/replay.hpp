// A run as a file: its set-up, its commands, and what each did in words.
#pragma once

#include "services/journal.hpp"
#include "services/simulation.hpp"

namespace es::store {
class Database;
}

namespace es::services {

/// Goes up when the same commands on the same content would give another run.
inline constexpr int kRulesVersion = 1;

Json replayOf(const Recording& recording);

/// Plays run number `index` of the batch, and returns its replay.
Json recordReplay(const content::Tables& tables, const SimulationRequest& request, std::int64_t index);

/// Throws an Error that names the place and the cause if the file is no replay.
Json readReplay(const std::string& file);
/// The same for a text, which messages call `name`.
Json parseReplay(std::string_view text, const std::string& name);

/// The lines of its story, which need no content.
std::vector<std::string> replayLines(const Json& replay);

/// What it takes to play it again. Throws unless the rules version is its own, and a version or the draft has
/// its content.
Recording recordingOf(store::Database& db, const Json& replay);

/// Carries out the commands again, and says where that first departs from the replay; empty if nowhere.
std::string firstDifference(const Json& replay, const Recording& recording);

/// Throws an Error that names the file unless it can be played again, and all goes as recorded.
void verifyReplay(store::Database& db, const Json& replay, const std::string& file);

} // namespace es::services
