// An analyst's own query, on the database or on Kusto.
#pragma once

#include "services/table.hpp"
#include "telemetry/answer.hpp"

#include <atomic>

namespace es::services {

struct Query {
    std::string text;
    std::size_t rowLimit = telemetry::kDefaultRowLimit;
    bool kusto = false;
};

struct QueryResult {
    Table table; ///< No two columns have one name.
    bool cut = false;
};

/// Can change nothing. Throws an Error if the query is refused, fails or is cancelled.
QueryResult runQuery(const std::string& location, const Query& query, const std::atomic<bool>& cancelled);

} // namespace es::services
