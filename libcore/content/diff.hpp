// The differences between two sets of content, by row and by field.
#pragma once

#include "content/tables.hpp"

#include <vector>

namespace es::content {

/// `before` is null for an added row, and `after` for a removed one.
struct RowChange {
    std::string table;
    std::string id;
    Json before;
    Json after;
};

using RowChanges = std::vector<RowChange>;

struct FieldChange {
    std::string field;
    Json before;
    Json after;
};

RowChanges diff(const Tables& from, const Tables& to);

/// The innermost fields that differ between two states of a row.
std::vector<FieldChange> changedFields(const Json& before, const Json& after);

/// A line for an added or removed row, or for each changed field: "cards/jab cost: 1 → 2".
std::vector<std::string> describe(const RowChanges& changes);

/// A value as a diff shows it.
std::string shownValue(const Json& value);

/// A member of an object, or null.
const Json& memberOf(const Json& object, std::string_view key);

} // namespace es::content
