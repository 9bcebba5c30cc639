#include "services/telemetry/drill.hpp"

#include "content/problem.hpp"
#include "store/database.hpp"
#include "store/telemetry/events.hpp"
#include "store/telemetry/runs.hpp"

#include <unordered_set>

namespace es::services {
namespace {

void narrow(telemetry::Filter& filter, const std::string& column, const Json& value) {
    if (column == "classId" || column == "seat") {
        filter.classIds = {value.get<std::string>()};
    } else if (column == "factionId" || column == "sizeId") {
        filter.factionIds = {value.get<std::string>()};
    } else if (column == "tier" || column == "difficulty") {
        filter.tier = value.get<int>();
    } else if (column == "snapshot") {
        filter.snapshot = value.get<std::string>();
    } else if (column == "day") {
        filter.from = filter.to = value.get<std::string>();
    } else if (column == "encounterId") {
        filter.killedBy = value.get<std::string>();
    } else if (column == "floor" || column == "depth") {
        filter.lostOnFloor = value.get<int>();
    } else if (column == "fromCycle") {
        filter.reachedFloor = value.get<int>();
    } else if (column == "step") {
        filter.onlyWon = value == kTutorialWon;
        filter.reachedFloor = filter.onlyWon ? 0 : std::stoi(value.get<std::string>());
    }
}

std::unordered_set<std::int64_t> runsWithNote(const store::RunSet& all, const TelemetryReport& report,
                                              const std::string& name, bool passed) {
    const std::vector<std::string>& names = all.names();
    const auto id = std::find(names.begin() + 1, names.end(), name) - names.begin();
    const bool pick = report.measure == "pickRate";
    std::unordered_set<std::int64_t> runs;
    all.readTallies(report.topic.value(), [&](const store::TalliedRun& run) {
        if (std::ranges::any_of(run.tallies, [&](const store::Tally& tally) {
                return std::cmp_equal(tally.name, id) &&
                       (!pick || (tally.amount > 0 && (tally.detail == 0) == passed));
            })) {
            runs.insert(run.id);
        }
    });
    return runs;
}

} // namespace

RunsBehind runsBehind(store::Database& db, const TelemetryReport& report, telemetry::Filter filter,
                      const Table& table, std::size_t row, bool passed) {
    filter.tutorials = filter.tutorials || report.tutorials;
    std::string name;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        const Json& cell = table.rows.at(row)[column];
        narrow(filter, table.columns[column], cell);
        if (report.topic && column < report.keys) {
            name += std::string(column > 0 ? 1 : 0, telemetry::kNameSeparator) + cell.get<std::string>();
        }
    }
    RunsBehind behind{
        {{"started", "source", "classId", "factionId", "tier", "outcome", "floor", "killedBy", "runId"}}};
    db.read([&] {
        const store::RunSet all(db, filter);
        const auto noted =
            report.topic ? runsWithNote(all, report, name, passed) : std::unordered_set<std::int64_t>();
        const store::RunList list =
            all.list([&](std::int64_t id) { return !report.topic || noted.contains(id); }, kRunsListed);
        behind.total = list.total;
        for (const auto& [runId, started, start, end, floor] : list.newest) {
            behind.newest.rows.push_back({started, start.source, start.classId, start.factionId, start.tier,
                                          end.outcome, floor, end.killedBy, runId});
        }
    });
    return behind;
}

Table runTimeline(store::Database& db, const std::string& runId) {
    Table table{{"seq", "time", "type", "data"}};
    readEvents(db, runId, [&](std::span<const telemetry::Event> events) {
        for (const telemetry::Event& event : events) {
            table.rows.push_back({event.seq, event.time, event.type, Json::parse(event.data)});
        }
    });
    if (table.rows.empty()) {
        fail("no run {} is recorded", content::quote(runId));
    }
    return table;
}

} // namespace es::services
