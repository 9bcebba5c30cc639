// Made-up runs, and short ways to import and report on them.
#pragma once

#include "services/telemetry/reports.hpp"
#include "services/telemetry/transfer.hpp"
#include "support/fixtures.hpp"

namespace es::test {

/// Runs of people, which are not part of the project. Tests that need them skip without them.
inline constexpr const char* kRealRuns = "../shared/telemetry/real-runs.ndjson";

/// Writes runs as NDJSON, one event after another.
class Diary {
public:
    /// A player's knight, but for the fields of `start`.
    Diary& begin(const Json& start = Json::object(), const std::string& time = "2027-01-01T12:00:00Z");
    Diary& add(const char* type, const Json& data);
    Diary& offer(int floor, const std::string& card, bool picked);
    Diary& end(const char* outcome, int floor = 9, const char* killedBy = "boss1");

    std::string text;

private:
    std::string time_;
    int runs_ = 0;
    int seq_ = 0;
};

/// Returns "LINE: CAUSE" for each line that was skipped.
std::vector<std::string> importText(store::Database& db, const std::string& text);

/// The report's rows.
Json reportOn(store::Database& db, std::string_view name, const telemetry::Filter& filter = {});
/// The first of `rows` with this value under `key`; null if there is none.
Json rowWith(const Json& rows, const char* key, const Json& value);
/// Every report, by name.
Json everyReport(store::Database& db, const telemetry::Filter& filter = {});

} // namespace es::test
