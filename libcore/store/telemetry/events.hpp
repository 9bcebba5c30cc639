// Telemetry events, as they were delivered.
#pragma once

#include "telemetry/filter.hpp"
#include "telemetry/writer.hpp"

namespace es::store {

class Database;

/// Each batch is one transaction. Events that are stored already change nothing.
class DatabaseWriter final : public telemetry::Writer {
public:
    explicit DatabaseWriter(Database& db) : db_(db) {}

    void write(std::span<const telemetry::Event> events) override;
    /// How many were new.
    [[nodiscard]] std::int64_t added() const { return added_; }

private:
    Database& db_;
    std::int64_t added_ = 0;
};

/// Gives `visit` the events, run by run and in order, a batch at a time and without their gists.
void readEvents(Database& db, const std::optional<std::string>& runId,
                const std::function<void(std::span<telemetry::Event>)>& visit);

/// For a migration: stores the events of a table with the columns run_id, seq, time, type and data, and drops
/// it.
void adoptEvents(Database& db, std::string_view table);

std::int64_t eventsStored(Database& db, const std::string& runId);

struct Pruned {
    std::int64_t runs = 0;
    std::int64_t events = 0;
};

/// Deletes, whole, the runs of `source` whose last event is not after `time`. A run whose save can still be
/// continued stays.
Pruned pruneRuns(Database& db, const std::string& source, const std::string& time, bool dryRun);

} // namespace es::store
