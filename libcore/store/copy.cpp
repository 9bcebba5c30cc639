#include "store/copy.hpp"

#include "base/text.hpp"
#include "store/audit.hpp"
#include "store/backup.hpp"
#include "store/bulk_insert.hpp"
#include "store/database.hpp"
#include "store/migrations.hpp"

#include <ranges>

namespace es::store {
namespace {

std::vector<std::string> columnsOf(Database& db, const std::string& table) {
    return db
        .run(db.postgres() ? "SELECT attname FROM pg_attribute WHERE attrelid = CAST(? AS regclass) AND "
                             "attnum > 0 AND NOT attisdropped"
                           : "SELECT name FROM pragma_table_info(?)",
             table)
        .texts();
}

/// `kept` holds the bytes that the result points to.
BulkInsert::Value bulkValue(const QVariant& value, QByteArray& kept) {
    if (value.isNull()) {
        return {};
    }
    if (value.typeId() != QMetaType::QString && value.typeId() != QMetaType::QByteArray) {
        return static_cast<std::int64_t>(value.toLongLong());
    }
    kept = value.toByteArray();
    if (value.typeId() == QMetaType::QString) {
        return std::string_view(kept.constData(), kept.size());
    }
    return std::as_bytes(std::span(kept.constData(), kept.size()));
}

std::int64_t copyTable(Database& to, Database& from, const std::string& table) {
    const std::vector<std::string> columns = columnsOf(to, table);
    BulkInsert insert(to, table, join(columns, ", "));
    std::vector<QByteArray> kept(columns.size());
    std::vector<BulkInsert::Value> row(columns.size());
    // A version may refer to an earlier one.
    Rows rows = from.stream(fmt::format("SELECT {} FROM {} {}", join(columns, ", "), table,
                                        table == "snapshots" ? "ORDER BY version" : ""));
    std::int64_t copied = 0;
    for (rows.run(); rows.next(); ++copied) {
        for (int column = 0; column < std::ssize(columns); ++column) {
            row[column] = bulkValue(rows.value(column), kept[column]);
        }
        insert.add(row);
    }
    insert.flush();
    return copied;
}

} // namespace

std::int64_t replaceRows(Database& to, Database& from) {
    // A database in memory names the tables that are ours.
    Database model(kInMemory);
    std::vector<std::string> tables = tableNames(model);
    std::erase(tables, "telemetry_outbox");
    for (const std::string& table : tables | std::views::reverse) {
        to.run("DELETE FROM " + table);
    }
    std::int64_t copied = 0;
    from.read([&] {
        for (const std::string& table : tables) {
            copied += copyTable(to, from, table);
        }
    });
    // It goes with a sign-in, which is not in the database.
    to.run("DELETE FROM served_content");
    return copied;
}

std::int64_t copyDatabase(Database& to, Database& from) {
    std::int64_t copied = 0;
    to.write([&] {
        if (to.scalar(R"(SELECT (SELECT COUNT(*) FROM audit_log WHERE action NOT IN ('release', 'publish'))
                         + (SELECT COUNT(*) FROM heroes) + (SELECT COUNT(*) FROM telemetry_runs)
                         + (SELECT COUNT(*) FROM server_accounts) + (SELECT COUNT(*) FROM saved_queries)
                         + (SELECT COUNT(*) FROM saved_descents) + (SELECT COUNT(*) FROM saved_matches)
                         + (SELECT COUNT(*) FROM simulation_batches))") > 0) {
            fail("{}: it holds edits, players or results already, and was left as it is; copy into an empty "
                 "database",
                 to.name());
        }
        if (!to.postgres()) {
            makePrivate(to.location());
        }
        const std::int64_t revision = contentRevision(to);
        copied = replaceRows(to, from);
        if (revision > 0) {
            noteRestore(to, from.name(), revision);
        }
    });
    return copied;
}

} // namespace es::store
