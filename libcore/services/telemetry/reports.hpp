// The telemetry reports, for the designer and the command line.
#pragma once

#include "services/table.hpp"
#include "store/snapshots.hpp"
#include "telemetry/filter.hpp"
#include "telemetry/gist.hpp"

namespace es::store {
class RunSet;
}

namespace es::services {

/// The last step of a tutorial's funnel.
inline constexpr const char* kTutorialWon = "won";

struct TelemetryReport {
    std::string name;
    std::string about;
    std::size_t keys = 0;                  ///< The first columns, which say what a row is about.
    std::string measure;                   ///< The column by which two sets of runs are compared.
    std::vector<std::string> sample;       ///< The columns that add up to the measure's sample size.
    std::optional<telemetry::Topic> topic; ///< A row's runs are those with a note of its name.
    std::function<Table(const store::RunSet&)> make;
    bool tutorials = false; ///< It is about them, and no other is.
    /// Those that it makes sense for, the usual one first; empty if it does for all.
    std::vector<std::string> modes;
};

const std::vector<TelemetryReport>& telemetryReports();
/// Throws an Error if there is none of that name.
const TelemetryReport& telemetryReport(std::string_view name);

Table runReport(store::Database& db, const TelemetryReport& report, telemetry::Filter filter);

/// The rows of either table, with the measure of both and the change from `other` to `own`.
Table sideBySide(const TelemetryReport& report, const Table& own, const Table& other);

/// The hash that a version's number, or the start of a recorded hash, stands for. Throws an Error if none.
std::string snapshotNamed(store::Database& db, const std::string& text);
/// "3", or "1, 4" after a rollback; the start of the hash for content that was not published here.
std::string versionLabel(const std::vector<store::SnapshotInfo>& published, const std::string& hash);

} // namespace es::services
