// Stores telemetry events and answers the reports over them.
#pragma once

#include "telemetry/event.hpp"
#include "telemetry/reports.hpp"

#include <span>

namespace es::store {

class Database;

/// Events that are stored already change nothing.
void addEvents(Database& db, std::span<const telemetry::Event> events);

/// Players' finished runs, by the first version that has their content; oldest first.
std::vector<telemetry::SnapshotRow> outcomesBySnapshot(Database& db);

/// Players' fights and deaths, the deadliest first. An event that killed is listed with no fights.
std::vector<telemetry::DeathRow> deathsByEncounter(Database& db);

} // namespace es::store
