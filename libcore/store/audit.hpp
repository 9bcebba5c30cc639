// The log of who changed what in the content.
#pragma once

#include "base/json_fwd.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace es::store {

class Database;

struct AuditEntry {
    std::string time;
    std::string author;
    std::string action;
    std::string table;
    std::string row;
    std::string details; ///< JSON: `before` and `after` for a row, `version` and `message` for a snapshot.
};

/// The name that the log and snapshots give for whoever runs this program.
std::string currentAuthor();

/// Call it inside the transaction that makes the change.
void audit(Database& db, const std::string& action, const std::string& table, const std::string& row,
           const Json& details);

/// It grows with every change to the content, so it tells when to load again.
std::int64_t contentRevision(Database& db);

/// Newest first.
std::vector<AuditEntry> recentAudit(Database& db, int limit);

} // namespace es::store
