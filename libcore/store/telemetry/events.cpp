#include "store/telemetry/events.hpp"

#include "base/text.hpp"
#include "store/bulk_insert.hpp"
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

} // namespace

void DatabaseWriter::write(std::span<const Event> events) {
    std::vector<const Event*> fresh;
    db_.write([&] {
        BulkInsert insert(db_,
                          "INSERT INTO telemetry_events VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING");
        for (const Event* event : byRun(events)) {
            if (insert.run({event->runId, event->seq, event->time, event->type, event->data, event->extra})) {
                fresh.push_back(event);
            }
        }
        indexEvents(db_, fresh);
    });
    added_ += std::ssize(fresh);
}

void readEvents(Database& db, const std::optional<std::string>& runId,
                const std::function<void(std::span<Event>)>& visit) {
    const std::string select = fmt::format(
        "SELECT run_id, seq, time, type, data, extra FROM telemetry_events {} ORDER BY run_id, seq",
        runId ? "WHERE run_id = ?" : "");
    std::vector<Event> batch;
    for (Rows rows = runId ? db.run(select, *runId) : db.run(select); rows.next();) {
        batch.push_back({rows.text(0), rows.wide(1), rows.text(2), rows.text(3), rows.text(4), rows.text(5)});
        if (batch.size() == kEventsAtOnce) {
            visit(batch);
            batch.clear();
        }
    }
    visit(batch);
}

void indexStoredEvents(Database& db) {
    readEvents(db, std::nullopt, [&](std::span<Event> events) {
        for (Event& event : events) {
            if (const std::optional<telemetry::Type> type = telemetry::typeNamed(event.type)) {
                event.gist = gistOf(*type, Json::parse(event.data));
            }
        }
        indexEvents(db, byRun(events));
    });
}

Pruned pruneRuns(Database& db, const std::string& source, const std::string& time, bool dryRun) {
    const std::string wanted = lowered(source);
    Pruned pruned;
    std::int64_t after = 0;
    for (bool more = true; more;) {
        const auto step = [&] {
            std::vector<std::int64_t> ids;
            std::vector<std::string> runIds;
            Rows rows = db.run(
                "SELECT id, run_id, events, source FROM telemetry_runs WHERE id > ? AND last_at <= ? "
                "AND run_id NOT IN (SELECT id FROM saved_runs WHERE outcome = 'open') ORDER BY id LIMIT ?",
                after, time, kRunsAtOnce);
            for (more = false; rows.next(); more = true) {
                after = rows.wide(0);
                if (telemetry::isAmong(rows.text(3), wanted)) {
                    ids.push_back(after);
                    runIds.push_back(rows.text(1));
                    ++pruned.runs;
                    pruned.events += rows.wide(2);
                }
            }
            if (!dryRun) {
                unindexRuns(db, ids);
                for (const std::string& runId : runIds) {
                    db.run("DELETE FROM telemetry_events WHERE run_id = ?", runId);
                }
            }
        };
        dryRun ? db.read(step) : db.write(step);
    }
    return pruned;
}

} // namespace es::store
