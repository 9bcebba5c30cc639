// Keeps events, runs and blocks in step.
#pragma once

#include "telemetry/event.hpp"

#include <span>

namespace es::store {

class Database;

/// Within a transaction. Stores those that are new, and returns how many that were. The events of a run stand
/// together; the order in which they come, over any number of calls, makes no difference.
std::int64_t indexEvents(Database& db, std::span<const telemetry::Event* const> events);

/// Deletes these runs, by their numbers in ascending order.
void unindexRuns(Database& db, std::span<const std::int64_t> ids);

} // namespace es::store
