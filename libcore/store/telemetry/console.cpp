#include "store/telemetry/console.hpp"

#include "base/error.hpp"
#include "store/database.hpp"

#include <QFileInfo>
#include <sqlite3.h>

#include <memory>

namespace es::store {
namespace {

/// Qt Sql can neither cancel a statement nor restrict one, so this connection is SQLite's own.
class ReadOnlyConnection {
public:
    ReadOnlyConnection(const std::string& location, const std::atomic<bool>& cancelled)
        : cancelled_(cancelled) {
        sqlite3* opened = nullptr;
        const int status = sqlite3_open_v2(
            QFileInfo(QString::fromStdString(location)).absoluteFilePath().toUtf8().constData(), &opened,
            SQLITE_OPEN_READONLY, nullptr);
        handle_.reset(opened);
        if (status != SQLITE_OK) {
            fail("{}: {}", location, sqlite3_errstr(status));
        }
        sqlite3_busy_timeout(opened, 5'000);
        sqlite3_limit(opened, SQLITE_LIMIT_ATTACHED, 0);
        sqlite3_limit(opened, SQLITE_LIMIT_LENGTH, telemetry::kMaxAnswerBytes);
        for (const int feature :
             {SQLITE_DBCONFIG_ENABLE_LOAD_EXTENSION, SQLITE_DBCONFIG_ENABLE_FTS3_TOKENIZER}) {
            sqlite3_db_config(opened, feature, 0, nullptr);
        }
        // Table-valued functions declare themselves on first use, which looks like a change to the schema.
        sqlite3_exec(opened, "SELECT 1 FROM json_each('[]'), json_tree('[]')", nullptr, nullptr, nullptr);
        sqlite3_set_authorizer(opened, authorize, this);
        sqlite3_progress_handler(
            opened, 1'000,
            [](void* self) { return static_cast<ReadOnlyConnection*>(self)->cancelled_ ? 1 : 0; }, this);
    }

    using Statement = std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)>;

    /// Takes the first statement off `sql`; null if there is none.
    Statement take(const char*& sql) {
        sqlite3_stmt* statement = nullptr;
        while (statement == nullptr && *sql != 0) {
            check(sqlite3_prepare_v2(handle_.get(), sql, -1, &statement, &sql));
        }
        Statement taken(statement, sqlite3_finalize);
        denied_ = statement != nullptr && sqlite3_stmt_readonly(statement) == 0;
        check(denied_ ? SQLITE_AUTH : SQLITE_OK);
        return taken;
    }

    /// True for a row.
    bool check(int status) const {
        if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) {
            return status == SQLITE_ROW;
        }
        if (status == SQLITE_INTERRUPT) {
            fail("the query was cancelled");
        }
        if (denied_) {
            fail("the console is read-only: it runs SELECT on this database, and nothing else");
        }
        const int offset = sqlite3_error_offset(handle_.get());
        fail("{}{}", sqlite3_errmsg(handle_.get()),
             offset >= 0 ? fmt::format(", at byte {} of the query", offset + 1) : "");
    }

private:
    static int authorize(void* self, int action, const char* /*first*/, const char* /*second*/,
                         const char* /*schema*/, const char* /*trigger*/) {
        const bool reads = action == SQLITE_SELECT || action == SQLITE_READ || action == SQLITE_FUNCTION ||
                           action == SQLITE_RECURSIVE;
        static_cast<ReadOnlyConnection*>(self)->denied_ |= !reads;
        return reads ? SQLITE_OK : SQLITE_DENY;
    }

    std::unique_ptr<sqlite3, decltype(&sqlite3_close)> handle_{nullptr, sqlite3_close};
    const std::atomic<bool>& cancelled_;
    bool denied_ = false;
};

Json cellOf(sqlite3_stmt* row, int column) {
    switch (sqlite3_column_type(row, column)) {
    case SQLITE_NULL: return nullptr;
    case SQLITE_INTEGER: return sqlite3_column_int64(row, column);
    case SQLITE_FLOAT: return sqlite3_column_double(row, column);
    case SQLITE_BLOB: return fmt::format("({} bytes)", sqlite3_column_bytes(row, column));
    default: break;
    }
    const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(row, column));
    return QString::fromUtf8(text, sqlite3_column_bytes(row, column)).toStdString();
}

} // namespace

telemetry::Answer runReadOnly(const std::string& location, const std::string& sql, std::size_t rowLimit,
                              const std::atomic<bool>& cancelled) {
    ReadOnlyConnection connection(location, cancelled);
    const std::string sound = QString::fromStdString(sql).toStdString();
    const char* rest = sound.c_str();
    const ReadOnlyConnection::Statement statement = connection.take(rest);
    if (!statement || connection.take(rest)) {
        fail("give one SELECT statement");
    }
    telemetry::Answer answer;
    for (int column = 0; column < sqlite3_column_count(statement.get()); ++column) {
        answer.columns.emplace_back(sqlite3_column_name(statement.get(), column));
    }
    std::size_t bytes = 0;
    while (!answer.cut && connection.check(sqlite3_step(statement.get()))) {
        answer.cut = answer.rows.size() == rowLimit;
        std::vector<Json>& row = answer.rows.emplace_back();
        for (int column = 0; !answer.cut && column < std::ssize(answer.columns); ++column) {
            const Json& cell = row.emplace_back(cellOf(statement.get(), column));
            bytes += sizeof(Json) + (cell.is_string() ? cell.get_ref<const std::string&>().size() : 0);
            if (bytes > telemetry::kMaxAnswerBytes) {
                fail("the result is larger than the limit of {} MB; ask for fewer rows or columns",
                     telemetry::kMaxAnswerBytes >> 20);
            }
        }
    }
    answer.rows.resize(std::min(answer.rows.size(), rowLimit));
    return answer;
}

std::vector<SavedQuery> savedQueries(Database& db) {
    std::vector<SavedQuery> saved;
    for (Rows rows = db.run("SELECT name, query FROM saved_queries ORDER BY LOWER(name)"); rows.next();) {
        saved.push_back({rows.text(0), rows.text(1)});
    }
    return saved;
}

void saveQuery(Database& db, const SavedQuery& saved) {
    db.run("INSERT INTO saved_queries VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET query = excluded.query",
           saved.name, saved.query);
}

void deleteQuery(Database& db, const std::string& name) {
    db.run("DELETE FROM saved_queries WHERE name = ?", name);
}

std::vector<SavedQuery> exampleQueries() {
    return {
        {"Runs by source and outcome", "SELECT source || ', ' || outcome AS who, COUNT(*) AS runs\n"
                                       "FROM telemetry_runs\nGROUP BY 1 ORDER BY runs DESC"},
        {"HP that players lose, by floor",
         "SELECT data ->> 'floor' AS floor, AVG(data ->> 'hpLost') AS mean_hp_lost\n"
         "FROM telemetry_runs JOIN telemetry_events USING (run_id)\n"
         "WHERE source = 'player' AND kind <> 'tutorial' AND type = 'CombatEnded'\nGROUP BY 1 ORDER BY 1"},
        {"Cards that players remove",
         "SELECT card.value AS card, COUNT(*) AS removed\n"
         "FROM telemetry_runs JOIN telemetry_events e USING (run_id), json_each(data, '$.removed') AS card\n"
         "WHERE source = 'player' AND e.type = 'DeckChanged'\nGROUP BY 1 ORDER BY removed DESC"},
        {"Tables and their columns",
         "SELECT name, sql FROM sqlite_master WHERE type = 'table' ORDER BY name"}};
}

} // namespace es::store
