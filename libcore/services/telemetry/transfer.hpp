// Telemetry in and out, in bulk.
#pragma once

#include "services/simulation.hpp"
#include "services/telemetry/ndjson.hpp"
#include "store/telemetry/events.hpp"

namespace es::services {

struct Imported {
    std::int64_t events = 0; ///< The good lines.
    std::int64_t added = 0;  ///< Those that were new.
    std::int64_t skipped = 0;
};

/// Keeps the good lines, also when it is cancelled. `progress` counts bytes, and `skipped` may be called on
/// another thread.
Imported importEvents(store::Database& db, const std::string& file, const EventReader::Skipped& skipped,
                      sim::Progress& progress, bool dryRun = false);
/// "11312 events read: 11312 new, 0 known already. 0 lines skipped."
std::string summaryOf(const Imported& imported);

/// Writes every event, and returns how many. If it is cancelled it throws, and leaves the file as it was.
std::int64_t exportEvents(store::Database& db, const std::string& file, sim::Progress& progress);

struct RecordOptions {
    std::string file; ///< In place of the database.
    bool withMoves = false;
};

/// Plays a batch of any mode, and records it as runs of its bot.
SimulationReport recordSimulation(store::Database& db, const content::Tables& tables,
                                  const SimulationRequest& request, const RecordOptions& options,
                                  sim::Progress& progress);

inline constexpr int kMaxAgeDays = 36'500;
/// As store::pruneRuns, for runs that have been still for this many days.
store::Pruned pruneTelemetry(store::Database& db, const std::string& source, int days, bool dryRun);

} // namespace es::services
