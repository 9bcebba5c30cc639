// Values made or completed from their type.
#pragma once

#include "content/schema.hpp"

namespace es::content {

/// What an absent `field` stands for; JSON null when its absence has a meaning of its own.
Json fallbackOf(const Field& field);

/// A valid `value` with every absent field that has a fallback filled in.
Json completed(const Type& type, Json value);

/// `value`, of any shape, with its keys and choices in the schema's letter case. Ids stay as they are.
Json respelled(const Type& type, Json value);

/// The smallest value of `type`, to start editing from. References take the first row of their table.
Json starter(const Type& type, const Tables& tables);

/// A new row of `table`.
Json starterRow(const TableSchema& table, const std::string& id, const Tables& tables);

/// `object` with its field `key` set to `selection`. The fields whose type depends on that start afresh,
/// but keep what still fits.
Json withSelection(const Type& type, Json object, const std::string& key, const Json& selection,
                   const Tables& tables);

/// `tables` with a blank row in place of each row that has one of `problems`.
Tables withStandIns(const Schema& schema, Tables tables, const Problems& problems);

} // namespace es::content
