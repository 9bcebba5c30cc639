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

} // namespace es::content
