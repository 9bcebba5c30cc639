#include "store/audit.hpp"

#include "store/database.hpp"

#include <nlohmann/json.hpp>

namespace es::store {

std::string currentAuthor() {
    return qEnvironmentVariable("USER", "designer").toStdString();
}

void audit(Database& db, const std::string& action, const std::string& table, const std::string& row,
           const Json& details) {
    db.run("INSERT INTO audit_log SELECT COALESCE(MAX(id), 0) + 1, ?, ?, ?, ?, ?, ? FROM audit_log", now(),
           currentAuthor(), action, table, row, details.dump(-1, ' ', false, Json::error_handler_t::replace));
}

std::int64_t contentRevision(Database& db) {
    return db.scalar("SELECT MAX(id) FROM audit_log");
}

std::vector<AuditEntry> recentAudit(Database& db, int limit) {
    std::vector<AuditEntry> entries;
    Rows rows = db.run("SELECT created_at, author, action, table_name, row_id, details FROM audit_log ORDER "
                       "BY id DESC LIMIT ?",
                       limit);
    while (rows.next()) {
        entries.push_back(
            {rows.text(0), rows.text(1), rows.text(2), rows.text(3), rows.text(4), rows.text(5)});
    }
    return entries;
}

} // namespace es::store
