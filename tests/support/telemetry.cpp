#include "support/telemetry.hpp"

#include "services/files.hpp"

#include <fmt/core.h>

namespace es::test {

Diary& Diary::begin(const Json& start, const std::string& time) {
    ++runs_;
    seq_ = 0;
    time_ = time;
    Json data{{"mode", "spire"}, {"source", "player"}, {"classId", "knight"}, {"difficulty", 0}};
    data.update(start);
    return add("RunStarted", data);
}

Diary& Diary::add(const char* type, const Json& data) {
    text += Json{{"runId", fmt::format("r{}", runs_)},
                 {"seq", seq_++},
                 {"time", time_},
                 {"type", type},
                 {"data", data}}
                .dump() +
            "\n";
    return *this;
}

Diary& Diary::offer(int floor, const std::string& card, bool picked) {
    return add("DeckChanged", {{"floor", floor},
                               {"reason", "reward"},
                               {"offered", Json::array({card})},
                               {"added", picked ? Json::array({card}) : Json::array()}});
}

Diary& Diary::end(const char* outcome, int floor, const char* killedBy) {
    return add("RunEnded", {{"floor", floor}, {"outcome", outcome}, {"killedBy", killedBy}});
}

std::vector<std::string> importText(store::Database& db, const std::string& text) {
    const QTemporaryDir folder;
    const std::string file = folder.filePath("events.ndjson").toStdString();
    services::writeFile(file, text);
    std::vector<std::string> skipped;
    sim::Progress progress;
    services::importEvents(
        db, file,
        [&](std::int64_t line, const std::string& cause) {
            skipped.push_back(fmt::format("{}: {}", line, cause));
        },
        progress);
    return skipped;
}

Json reportOn(store::Database& db, std::string_view name, const telemetry::Filter& filter) {
    return toJson(runReport(db, services::telemetryReport(name), filter));
}

Json rowWith(const Json& rows, const char* key, const Json& value) {
    const auto found = std::ranges::find_if(rows, [&](const Json& row) { return row.at(key) == value; });
    return found == rows.end() ? Json() : *found;
}

Json everyReport(store::Database& db, const telemetry::Filter& filter) {
    Json all;
    for (const services::TelemetryReport& report : services::telemetryReports()) {
        all[report.name] = reportOn(db, report.name, filter);
    }
    return all;
}

} // namespace es::test
