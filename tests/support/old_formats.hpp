// Turns an SQLite database of today into one of an earlier format.
#pragma once

#include "store/database.hpp"
#include "store/migrations.hpp"

namespace es::test {

inline void goBackToFormat7(store::Database& db) {
    for (const std::string& table : store::tableNames(db)) {
        if (table.starts_with("abyss_") || table.starts_with("galaxy_") || table == "saved_descents" ||
            table == "saved_matches") {
            db.run("DROP TABLE " + table);
        }
    }
    for (const char* step :
         {"DELETE FROM echospire_migrations WHERE version > 7",
          "DROP TABLE server_seats",
          "DROP TABLE server_matches",
          "DROP TABLE synced_runs",
          "DROP TABLE synced_heroes",
          "DROP TABLE served_content",
          "DROP TABLE server_batches",
          "DROP TABLE server_scores",
          "DROP TABLE server_runs",
          "DROP TABLE server_heroes",
          "DROP TABLE server_accounts",
          "DROP TABLE telemetry_names",
          "DROP TABLE telemetry_blocks",
          "DROP TABLE telemetry_outbox",
          "DROP TABLE saved_queries",
          "CREATE TABLE plain AS SELECT run_id, seq, time, type, data FROM telemetry_events",
          "DROP VIEW telemetry_events",
          "DROP TABLE telemetry_log",
          "ALTER TABLE plain RENAME TO telemetry_events",
          "CREATE TABLE telemetry_fights (run_id TEXT)"}) {
        db.run(step);
    }
}

inline void goBackToFormat4(store::Database& db) {
    goBackToFormat7(db);
    for (const char* step : {"DELETE FROM echospire_migrations WHERE version > 4", "DROP TABLE replays",
                             "DROP INDEX saved_runs_finished", "ALTER TABLE saved_runs DROP COLUMN marks",
                             "ALTER TABLE saved_runs DROP COLUMN journal", "DROP TABLE scenarios",
                             "DROP TABLE simulation_batches"}) {
        db.run(step);
    }
}

} // namespace es::test
