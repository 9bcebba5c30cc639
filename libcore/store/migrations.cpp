#include "store/migrations.hpp"

#include "base/error.hpp"
#include "store/database.hpp"
#include "store/logins.hpp"
#include "store/telemetry/events.hpp"

namespace es::store {
namespace {

using Steps = std::vector<std::string>;

/// A draft table holds each row as JSON, so a new field needs no migration.
Steps contentTables(const Steps& names) {
    Steps steps;
    for (const std::string& name : names) {
        steps.push_back(fmt::format("CREATE TABLE {} (id TEXT PRIMARY KEY, data TEXT NOT NULL)", name));
    }
    return steps;
}

/// After this step, the events in telemetry_earlier are stored anew.
constexpr int kTelemetryMoved = 8;

Steps telemetryTables(bool postgres) {
    return {
        "DROP TABLE telemetry_fights", "DROP TABLE telemetry_runs",
        "ALTER TABLE telemetry_events RENAME TO telemetry_earlier",
        R"(UPDATE telemetry_earlier SET data = REPLACE(data, '"source":"tutorial"', '"source":"player","kind":"tutorial"')
             WHERE type = 'RunStarted')",
        R"(CREATE TABLE telemetry_runs (
              id INTEGER PRIMARY KEY, run_id TEXT NOT NULL UNIQUE, source TEXT NOT NULL, mode TEXT NOT NULL,
              kind TEXT NOT NULL, outcome TEXT NOT NULL, floor INTEGER NOT NULL, class_id TEXT NOT NULL,
              faction_id TEXT NOT NULL, tier INTEGER NOT NULL, killed_by TEXT NOT NULL, started_at TEXT NOT NULL,
              last_at TEXT NOT NULL, snapshot TEXT NOT NULL, events BIGINT NOT NULL, start_seq BIGINT NOT NULL,
              end_seq BIGINT NOT NULL))",
        // By the run's number, so that an import appends and need not seek.
        fmt::format(R"(CREATE TABLE telemetry_log (
              run INTEGER NOT NULL, seq BIGINT NOT NULL, time TEXT NOT NULL, type TEXT NOT NULL, data TEXT NOT NULL,
              extra TEXT NOT NULL, PRIMARY KEY (run, seq)){})",
                    postgres ? "" : " WITHOUT ROWID"),
        fmt::format(R"(CREATE VIEW telemetry_events AS
             SELECT run_id, seq, time, type, {}, extra FROM telemetry_runs JOIN telemetry_log ON run = id)",
                    postgres ? "CAST(data AS JSON) AS data" : "data"),
        "CREATE TABLE telemetry_names (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE)",
        R"(CREATE TABLE telemetry_outbox (
              writer TEXT NOT NULL, place BIGINT NOT NULL, line TEXT NOT NULL, PRIMARY KEY (writer, place)))",
        R"(CREATE TABLE telemetry_blocks (
              kind INTEGER NOT NULL, block INTEGER NOT NULL, packed BYTEA NOT NULL, PRIMARY KEY (kind, block)))",
        "CREATE TABLE saved_queries (name TEXT PRIMARY KEY, query TEXT NOT NULL)"};
}

Steps onlineTables() {
    return {// On the server. Only the database's owner can read a table whose name starts so.
            R"(CREATE TABLE server_accounts (
              id TEXT PRIMARY KEY, name TEXT NOT NULL, folded TEXT NOT NULL UNIQUE, role TEXT NOT NULL,
              password TEXT NOT NULL, stamp TEXT NOT NULL, created_at TEXT NOT NULL))",
            R"(CREATE TABLE server_heroes (
              account_id TEXT NOT NULL REFERENCES server_accounts, id TEXT NOT NULL, name TEXT NOT NULL,
              class_id TEXT NOT NULL, faction_id TEXT NOT NULL, portrait TEXT NOT NULL, colour TEXT NOT NULL,
              deleted INTEGER NOT NULL, PRIMARY KEY (account_id, id)))",
            R"(CREATE TABLE server_runs (
              account_id TEXT NOT NULL REFERENCES server_accounts, id TEXT NOT NULL, hero_id TEXT NOT NULL,
              revision INTEGER NOT NULL, unlocks INTEGER NOT NULL, outcome TEXT NOT NULL,
              updated_at TEXT NOT NULL, data TEXT NOT NULL, PRIMARY KEY (account_id, id)))",
            R"(CREATE TABLE server_scores (
              day TEXT NOT NULL, account_id TEXT NOT NULL REFERENCES server_accounts, score INTEGER NOT NULL,
              outcome TEXT NOT NULL, floor INTEGER NOT NULL, created_at TEXT NOT NULL,
              PRIMARY KEY (day, account_id)))",
            R"(CREATE TABLE server_batches (
              id TEXT PRIMARY KEY, created_at TEXT NOT NULL, author TEXT NOT NULL, status TEXT NOT NULL,
              runs BIGINT NOT NULL, done BIGINT NOT NULL, seen_at TEXT NOT NULL, result TEXT NOT NULL, job TEXT NOT NULL))",
            // On the player's machine.
            "CREATE TABLE served_content (snapshot_version INTEGER NOT NULL REFERENCES snapshots)",
            "CREATE TABLE synced_heroes (id TEXT PRIMARY KEY, account_id TEXT NOT NULL, name TEXT NOT NULL)",
            R"(CREATE TABLE synced_runs (
              id TEXT PRIMARY KEY, remote_id TEXT NOT NULL, revision INTEGER NOT NULL, mark TEXT NOT NULL))"};
}

Steps abyssTables() {
    Steps steps =
        contentTables({"abyss_classes", "abyss_enemies", "abyss_bosses", "abyss_biomes", "abyss_boons",
                       "abyss_archetypes", "abyss_fusions", "abyss_relics", "abyss_params"});
    steps.emplace_back(R"(CREATE TABLE saved_descents (
              id TEXT PRIMARY KEY, snapshot_version INTEGER NOT NULL REFERENCES snapshots, holder TEXT NOT NULL,
              class_id TEXT NOT NULL, outcome TEXT NOT NULL, depth INTEGER NOT NULL, level INTEGER NOT NULL,
              seconds INTEGER NOT NULL, next_seq INTEGER NOT NULL, updated_at TEXT NOT NULL, state_json TEXT NOT NULL))");
    return steps;
}

Steps galaxyTables() {
    Steps steps = contentTables({"galaxy_planets", "galaxy_buildings", "galaxy_factions", "galaxy_sizes",
                                 "galaxy_ai", "galaxy_templates", "galaxy_params"});
    steps.append_range(Steps{
        R"(CREATE TABLE saved_matches (
              id TEXT PRIMARY KEY, snapshot_version INTEGER NOT NULL REFERENCES snapshots, holder TEXT NOT NULL,
              name TEXT NOT NULL, outcome TEXT NOT NULL, updated_at TEXT NOT NULL, card_json TEXT NOT NULL,
              state_json TEXT NOT NULL))",
        R"(CREATE TABLE server_matches (
              id TEXT PRIMARY KEY, snapshot_version INTEGER NOT NULL REFERENCES snapshots, phase TEXT NOT NULL,
              code TEXT UNIQUE, revision INTEGER NOT NULL, due_at BIGINT NOT NULL, updated_at TEXT NOT NULL,
              state_json TEXT NOT NULL))",
        R"(CREATE TABLE server_seats (
              match_id TEXT NOT NULL REFERENCES server_matches, seat INTEGER NOT NULL,
              account_id TEXT NOT NULL REFERENCES server_accounts, name TEXT NOT NULL, card_json TEXT NOT NULL,
              PRIMARY KEY (match_id, seat)))",
        "CREATE UNIQUE INDEX server_seats_by_account ON server_seats (account_id, match_id)",
        "CREATE INDEX server_matches_by_phase ON server_matches (phase)"});
    return steps;
}

/// Append only: a released step never changes. Types are those that SQLite and PostgreSQL share.
std::vector<Steps> migrations(bool postgres) {
    return {
        contentTables({"cards", "enemies", "encounters", "relics", "statuses", "classes", "factions",
                       "random_events", "map_params", "economy_params", "combat_params", "constructs",
                       "tonics", "quest_templates", "difficulty_tiers", "faction_tutorials"}),
        {R"(CREATE TABLE snapshots (
              version INTEGER PRIMARY KEY, hash TEXT NOT NULL, message TEXT NOT NULL, author TEXT NOT NULL,
              created_at TEXT NOT NULL, source_version INTEGER REFERENCES snapshots, data TEXT NOT NULL))",
         "CREATE TABLE shipped_content (seq INTEGER PRIMARY KEY, hash TEXT NOT NULL UNIQUE, data TEXT NOT "
         "NULL)",
         R"(CREATE TABLE audit_log (
              id BIGINT PRIMARY KEY, created_at TEXT NOT NULL, author TEXT NOT NULL, action TEXT NOT NULL,
              table_name TEXT NOT NULL, row_id TEXT NOT NULL, details TEXT NOT NULL))"},
        {R"(CREATE TABLE heroes (
              id TEXT PRIMARY KEY, name TEXT NOT NULL, class_id TEXT NOT NULL, faction_id TEXT NOT NULL,
              portrait TEXT NOT NULL, colour TEXT NOT NULL, created_at TEXT NOT NULL))",
         // A run without a snapshot is a tutorial on the built-in content.
         R"(CREATE TABLE saved_runs (
              id TEXT PRIMARY KEY, hero_id TEXT NOT NULL REFERENCES heroes,
              snapshot_version INTEGER REFERENCES snapshots, kind TEXT NOT NULL, difficulty INTEGER NOT NULL,
              seed TEXT NOT NULL, holder TEXT NOT NULL, outcome TEXT NOT NULL, summary TEXT NOT NULL,
              score INTEGER NOT NULL, next_seq INTEGER NOT NULL, updated_at TEXT NOT NULL,
              state_json TEXT NOT NULL))",
         R"(CREATE TABLE daily_runs (
              day TEXT PRIMARY KEY, snapshot_version INTEGER NOT NULL REFERENCES snapshots))",
         "CREATE INDEX saved_runs_by_hero ON saved_runs (hero_id, updated_at)",
         "CREATE INDEX saved_runs_by_outcome ON saved_runs (outcome, updated_at)"},
        {R"(CREATE TABLE telemetry_events (
              run_id TEXT NOT NULL, seq INTEGER NOT NULL, time TEXT NOT NULL, type TEXT NOT NULL,
              data TEXT NOT NULL, PRIMARY KEY (run_id, seq)))",
         R"(CREATE TABLE telemetry_runs (
              run_id TEXT PRIMARY KEY, source TEXT, snapshot TEXT, class_id TEXT, faction_id TEXT,
              outcome TEXT, floor INTEGER, killed_by TEXT))",
         R"(CREATE TABLE telemetry_fights (
              run_id TEXT NOT NULL, seq INTEGER NOT NULL, encounter_id TEXT NOT NULL, floor INTEGER NOT NULL,
              turns INTEGER NOT NULL, hp_lost INTEGER NOT NULL, PRIMARY KEY (run_id, seq)))"},
        {"ALTER TABLE saved_runs ADD COLUMN journal TEXT NOT NULL DEFAULT ''",
         "ALTER TABLE saved_runs ADD COLUMN marks TEXT NOT NULL DEFAULT ''",
         "CREATE TABLE replays (run_id TEXT PRIMARY KEY REFERENCES saved_runs, data TEXT NOT NULL)",
         R"(CREATE INDEX saved_runs_finished ON saved_runs (updated_at, id)
              WHERE outcome <> 'open' AND kind <> 'tutorial')"},
        contentTables({"scenarios"}),
        {R"(CREATE TABLE simulation_batches (
              id BIGINT PRIMARY KEY, created_at TEXT NOT NULL, author TEXT NOT NULL, title TEXT NOT NULL,
              data TEXT NOT NULL))"},
        telemetryTables(postgres),
        onlineTables(),
        abyssTables(),
        galaxyTables(),
    };
}

int appliedMigration(Database& db) {
    const std::vector<std::string> tables = tableNames(db);
    if (tables.empty()) {
        return 0;
    }
    if (!std::ranges::contains(tables, "echospire_migrations")) {
        fail("{}: this is another program's database; it was left as it is", db.name());
    }
    const auto version = db.scalar("SELECT MAX(version) FROM echospire_migrations");
    if (version > latestMigration()) {
        fail("{}: this database is from a newer release (format {}, and this one reads up to {}); it was "
             "left as it is",
             db.name(), version, latestMigration());
    }
    return static_cast<int>(version);
}

} // namespace

std::vector<std::string> tableNames(Database& db) {
    return db
        .run(db.postgres()
                 ? "SELECT relname FROM pg_class WHERE relkind = 'r' AND relnamespace = "
                   "(SELECT oid FROM pg_namespace WHERE nspname = current_schema()) ORDER BY oid"
                 : "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%' "
                   "ORDER BY rowid")
        .texts();
}

int latestMigration() {
    return static_cast<int>(migrations(false).size());
}

bool checkVersion(Database& db) {
    return appliedMigration(db) == latestMigration();
}

void migrate(Database& db) {
    db.write([&] {
        // Read again under the lock: another program may have done the work meanwhile.
        int version = appliedMigration(db);
        const bool moved = version >= kTelemetryMoved;
        db.run("CREATE TABLE IF NOT EXISTS echospire_migrations (version INTEGER PRIMARY KEY, applied_at "
               "TEXT NOT NULL)");
        for (const std::vector<Steps> all = migrations(db.postgres()); version < std::ssize(all); ++version) {
            for (const std::string& step : all[version]) {
                db.run(step);
            }
            db.run("INSERT INTO echospire_migrations VALUES (?, ?)", version + 1, now());
        }
        if (!moved) {
            adoptEvents(db, "telemetry_earlier");
        }
        if (db.postgres()) {
            renewGrants(db);
        }
    });
}

} // namespace es::store
