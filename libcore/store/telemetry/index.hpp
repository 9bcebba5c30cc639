// Keeps the runs and their blocks in step with the events.
#pragma once

#include "telemetry/event.hpp"

#include <span>

namespace es::store {

class Database;

/// Within a transaction. Each event is given once, and those of a run stand together. The order in which a
/// run's events come, over any number of calls, makes no difference.
void indexEvents(Database& db, std::span<const telemetry::Event* const> events);

/// Takes these runs, by their numbers in ascending order, out again.
void unindexRuns(Database& db, std::span<const std::int64_t> ids);

} // namespace es::store
