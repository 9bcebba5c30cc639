// Analysts' own SQL, and the queries that they keep.
#pragma once

#include "telemetry/answer.hpp"

#include <atomic>

namespace es::store {

class Database;

/// Runs one statement on a connection of its own that can read this one file and do nothing else.
/// Throws an Error if the statement is refused, fails or is cancelled.
telemetry::Answer runReadOnly(const std::string& location, const std::string& sql, std::size_t rowLimit,
                              const std::atomic<bool>& cancelled);

struct SavedQuery {
    std::string name;
    std::string query;
};

/// By name.
std::vector<SavedQuery> savedQueries(Database& db);
/// Replaces one of the same name.
void saveQuery(Database& db, const SavedQuery& saved);
void deleteQuery(Database& db, const std::string& name);

/// Queries to start from.
std::vector<SavedQuery> exampleQueries();

} // namespace es::store
