// Finds what refers to a row, and keeps references right when an id changes.
#pragma once

#include "content/diff.hpp"
#include "content/schema.hpp"

#include <set>

namespace es::content {

struct Usage {
    std::string table;
    std::string row;
    std::string field;
};

/// Every field of a row, other than those of `ids`, that holds one of them as a reference into `table`.
std::vector<Usage> findUsages(const Schema& schema, const Tables& tables, std::string_view table,
                              const std::set<std::string>& ids);

/// Where each option of the choice fields named `key` is used.
std::map<std::string, std::vector<Usage>> findChoices(const Schema& schema, const Tables& tables,
                                                      std::string_view key);

/// Calls `visit` with the table and id of each reference in a row of the right shape.
void forEachReferenceIn(const Type& row, const Json& value, const std::function<void(RowKey)>& visit);

/// The changes that give a row another id, which must be free, in its table and in every reference to it.
RowChanges renamed(const Schema& schema, const Tables& tables, const RowKey& row, const std::string& id);

/// `after`, with the references within it following an entry of a list whose id has changed since `before`.
/// One that has just been added takes the first entry.
Json withEntriesFollowed(const Type& row, const Json& before, Json after);

} // namespace es::content
