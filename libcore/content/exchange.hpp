// A table as a JSON file: a list of rows.
#pragma once

#include "content/schema.hpp"
#include "content/tables.hpp"

namespace es::content {

/// The rows of `list` by id. Throws Invalid, at `place`, for rows without an id or with a repeated one.
Rows rowsFromList(Json list, const Problem& place);

/// With its keys in schema order.
std::string rowText(const TableSchema& table, const Json& row);

/// Rows sorted by id with keys in schema order: the same bytes for equal rows.
std::string tableText(const TableSchema& table, const Rows& rows);

} // namespace es::content
