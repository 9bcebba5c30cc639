// What each `telemetry` command does. Each returns the exit status.
#pragma once

#include "commands.hpp"
#include "services/telemetry/query.hpp"
#include "services/telemetry/transfer.hpp"

namespace es::cli {

struct TelemetryOptions {
    telemetry::Filter filter;
    std::string snapshot;
    std::string against;
    services::Query query;
    services::RecordOptions record;
    std::string pruned = telemetry::kEveryone;
    int days = 0;
    bool dryRun = false;
};

int importTelemetry(store::Database& db, const std::vector<std::string>& files, bool dryRun);
int exportTelemetry(store::Database& db, const std::string& file);
int reportTelemetry(store::Database& db, const std::string& name, const TelemetryOptions& options,
                    const BatchOptions& format);
int showTimeline(store::Database& db, const std::string& runId, const BatchOptions& format);
int queryTelemetry(store::Database& db, const services::Query& query, const BatchOptions& format);
int recordRuns(store::Database& db, const BatchOptions& options, const services::RecordOptions& record);
int pruneTelemetry(store::Database& db, const TelemetryOptions& options);
int shareTelemetry(store::Database& db, bool share);
int sendTelemetry(store::Database& db);
int showTelemetryStatus(store::Database& db);

} // namespace es::cli
