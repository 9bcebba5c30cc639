#include "store/telemetry.hpp"

#include "store/database.hpp"

namespace es::store {
namespace {

/// Copies what reports need into columns, since SQLite and PostgreSQL read JSON differently.
void index(Database& db, const telemetry::Event& event) {
    const auto text = [&](const char* key) { return event.data.value(key, std::string()); };
    const auto number = [&](const char* key) { return event.data.value(key, 0); };
    if (event.type == telemetry::kRunStarted) {
        db.run("INSERT INTO telemetry_runs (run_id, source, snapshot, class_id, faction_id) VALUES (?, ?, ?, "
               "?, ?) "
               "ON CONFLICT (run_id) DO UPDATE SET source = excluded.source, snapshot = excluded.snapshot, "
               "class_id = excluded.class_id, faction_id = excluded.faction_id",
               event.runId, text("source"), text("snapshot"), text("classId"), text("factionId"));
    } else if (event.type == telemetry::kRunEnded) {
        db.run("INSERT INTO telemetry_runs (run_id, outcome, floor, killed_by) VALUES (?, ?, ?, ?) "
               "ON CONFLICT (run_id) DO UPDATE SET outcome = excluded.outcome, floor = excluded.floor, "
               "killed_by = excluded.killed_by",
               event.runId, text("outcome"), number("floor"), text("killedBy"));
    } else if (event.type == telemetry::kCombatEnded) {
        db.run("INSERT INTO telemetry_fights VALUES (?, ?, ?, ?, ?, ?)", event.runId, event.seq,
               text("encounterId"), number("floor"), number("turns"), number("hpLost"));
    }
}

} // namespace

void addEvents(Database& db, std::span<const telemetry::Event> events) {
    db.write([&] {
        for (const telemetry::Event& event : events) {
            if (db.run("INSERT INTO telemetry_events VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                       event.runId, event.seq, event.time, event.type, event.data.dump())
                    .changed() > 0) {
                index(db, event);
            }
        }
    });
}

std::vector<telemetry::SnapshotRow> outcomesBySnapshot(Database& db) {
    std::vector<telemetry::SnapshotRow> report;
    Rows rows = db.run(R"(
        SELECT (SELECT MIN(version) FROM snapshots s WHERE s.hash = r.snapshot) AS version,
               COUNT(*) FILTER (WHERE outcome = 'victory'), COUNT(*) FILTER (WHERE outcome = 'defeat'),
               COUNT(*) FILTER (WHERE outcome = 'abandoned'), SUM(floor)
        FROM telemetry_runs r WHERE source = 'player' AND outcome IS NOT NULL
        GROUP BY r.snapshot ORDER BY version)");
    while (rows.next()) {
        report.push_back({rows.number(0), {rows.wide(1), rows.wide(2), rows.wide(3), rows.wide(4)}});
    }
    return report;
}

std::vector<telemetry::DeathRow> deathsByEncounter(Database& db) {
    std::vector<telemetry::DeathRow> report;
    Rows rows = db.run(R"(
        SELECT id, SUM(deaths) AS all_deaths, SUM(fights), SUM(hp_lost) AS all_hp_lost FROM (
            SELECT encounter_id AS id, 0 AS deaths, 1 AS fights, hp_lost
            FROM telemetry_fights JOIN telemetry_runs USING (run_id) WHERE source = 'player'
            UNION ALL
            SELECT killed_by, 1, 0, 0 FROM telemetry_runs WHERE source = 'player' AND outcome = 'defeat') AS facts
        GROUP BY id ORDER BY all_deaths DESC, all_hp_lost DESC, id)");
    while (rows.next()) {
        report.push_back({rows.text(0), rows.wide(1), rows.wide(2), rows.wide(3)});
    }
    return report;
}

} // namespace es::store
