// From a row of a report to its runs, and from a run to its events.
#pragma once

#include "services/telemetry/reports.hpp"

namespace es::services {

inline constexpr std::size_t kRunsListed = 500;

struct RunsBehind {
    Table newest;
    std::int64_t total = 0;
};

/// `table` is the report as it was made with `filter`. For deaths and survival
/// these are the runs that were lost there; for a pick, those that took it, or with `passed` those that did
/// not.
RunsBehind runsBehind(store::Database& db, const TelemetryReport& report, telemetry::Filter filter,
                      const Table& table, std::size_t row, bool passed = false);

/// With the columns seq, time, type and data. Throws an Error if there is no such run.
Table runTimeline(store::Database& db, const std::string& runId);

} // namespace es::services
