#include "store/telemetry/events.hpp"

#include "base/text.hpp"
#include "store/database.hpp"
#include "store/telemetry/index.hpp"

#include <fmt/core.h>

#include <ranges>

namespace es::store {
namespace {

using telemetry::Event;

constexpr std::size_t kEventsAtOnce = 1'000;
/// In one transaction, during which others cannot write.
constexpr int kRunsAtOnce = 200;

std::vector<const Event*> byRun(std::span<const Event> events) {
    // Neighbours are mostly of one run, so there are far fewer stretches to sort than events.
    std::vector<std::span<const Event>> stretches(
        std::from_range,
        events | std::views::chunk_by([](const Event& a, const Event& b) { return a.runId == b.runId; }));
    std::ranges::stable_sort(stretches, {}, [](std::span<const Event> stretch) -> std::string_view {
        return stretch.front().runId;
    });
    return {std::from_range,
            stretches | std::views::join | std::views::transform([](const Event& event) { return &event; })};
}

void inBatches(Rows& rows, const std::function<void(std::span<Event>)>& visit) {
    std::vector<Event> batch;
    while (rows.next()) {
        batch.push_back({rows.text(0), rows.wide(1), rows.text(2), rows.text(3), rows.text(4), rows.text(5)});
        if (batch.size() == kEventsAtOnce) {
            visit(batch);
            batch.clear();
        }
    }
    visit(batch);
}

} // namespace

void DatabaseWriter::write(std::span<const Event> events) {
    std::int64_t fresh = 0;
    db_.write([&] { fresh = indexEvents(db_, byRun(events)); });
    added_ += fresh;
}

void readEvents(Database& db, const std::optional<std::string>& runId,
                const std::function<void(std::span<Event>)>& visit) {
    const std::string select =
        fmt::format("SELECT run_id, seq, time, type, data, extra FROM telemetry_runs JOIN telemetry_log "
                    "ON run = id {} ORDER BY run, seq",
                    runId ? "WHERE run_id = ?" : "");
    Rows rows = runId ? db.prepare(select) : db.stream(select);
    inBatches(runId ? rows.run(*runId) : rows.run(), visit);
}

void adoptEvents(Database& db, std::string_view table) {
    inBatches(db.prepare(fmt::format("SELECT run_id, seq, time, type, data, '' FROM {}", table)).run(),
              [&](std::span<Event> events) {
                  for (Event& event : events) {
                      event = telemetry::parseLine(lineOf(event));
                  }
                  DatabaseWriter(db).write(events);
              });
    db.run(fmt::format("DROP TABLE {}", table));
}

std::int64_t eventsStored(Database& db, const std::string& runId) {
    return db.scalar("SELECT events FROM telemetry_runs WHERE run_id = ?", runId);
}

Pruned pruneRuns(Database& db, const std::string& source, const std::string& time, bool dryRun) {
    const std::string wanted = lowered(source);
    Pruned pruned;
    std::int64_t after = 0;
    for (bool more = true; more;) {
        const auto step = [&] {
            std::vector<std::int64_t> ids;
            Rows rows =
                db.run("SELECT id, events, source FROM telemetry_runs WHERE id > ? AND last_at <= ? "
                       "AND run_id NOT IN (SELECT id FROM saved_runs WHERE outcome = 'open' "
                       "UNION SELECT id FROM saved_descents WHERE outcome = 'open') ORDER BY id LIMIT ?",
                       after, time, kRunsAtOnce);
            for (more = false; rows.next(); more = true) {
                after = rows.wide(0);
                if (telemetry::isAmong(rows.text(2), wanted)) {
                    ids.push_back(after);
                    ++pruned.runs;
                    pruned.events += rows.wide(1);
                }
            }
            if (!dryRun) {
                unindexRuns(db, ids);
            }
        };
        dryRun ? db.read(step) : db.write(step);
    }
    return pruned;
}

} // namespace es::store
