// Finds the rows that refer to a row.
#pragma once

#include "content/schema.hpp"

namespace es::content {

struct Usage {
    std::string table;
    std::string row;
    std::string field;
};

/// Every field of another row that holds `id` as a reference into `table`.
std::vector<Usage> findUsages(const Schema& schema, const Tables& tables, std::string_view table,
                              std::string_view id);

using RowKey = std::pair<std::string, std::string>; ///< A table and an id.

/// Calls `visit` with the table and id of each reference in a row of the right shape.
void forEachReferenceIn(const Type& row, const Json& value, const std::function<void(RowKey)>& visit);

} // namespace es::content
