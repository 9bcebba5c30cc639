#include "content/references.hpp"

#include "content/values.hpp"
#include "content/walk.hpp"

namespace es::content {
namespace {

bool refersTo(const Type& type, const Json& value, std::string_view table, const std::set<std::string>& ids) {
    return type.kind == Kind::Reference && type.table == table && value.is_string() &&
           ids.contains(value.get_ref<const std::string&>());
}

/// Calls `visit(type, value, usage)`, where `usage()` says where the value is.
template <class Visit>
void walkTables(const Schema& schema, const Tables& tables, const Visit& visit) {
    for (const TableSchema& table : schema.tables) {
        for (const auto& entry : tables.rows(table.name)) {
            walk(*table.row, entry.second, [&](const Type& type, const Json& value, const Trail& trail) {
                visit(type, value, trail, [&] { return Usage{table.name, entry.first, trail.path()}; });
            });
        }
    }
}

std::vector<Json> idsIn(const Json& list) {
    std::vector<Json> ids;
    for (const Json& entry : list) {
        ids.push_back(memberOf(entry, "id"));
    }
    return ids;
}

} // namespace

void forEachReferenceIn(const Type& row, const Json& value, const std::function<void(RowKey)>& visit) {
    walk(row, value, [&](const Type& type, const Json& id, const Trail& /*trail*/) {
        if (type.kind == Kind::Reference) {
            visit({type.table, id});
        }
    });
}

std::vector<Usage> findUsages(const Schema& schema, const Tables& tables, std::string_view table,
                              const std::set<std::string>& ids) {
    std::vector<Usage> usages;
    walkTables(schema, tables, [&](const Type& type, const Json& value, const Trail&, const auto& usage) {
        if (refersTo(type, value, table, ids)) {
            usages.push_back(usage());
        }
    });
    std::erase_if(usages,
                  [&](const Usage& usage) { return usage.table == table && ids.contains(usage.row); });
    return usages;
}

std::map<std::string, std::vector<Usage>> findChoices(const Schema& schema, const Tables& tables,
                                                      std::string_view key) {
    std::map<std::string, std::vector<Usage>> usages;
    walkTables(schema, tables,
               [&](const Type& type, const Json& value, const Trail& trail, const auto& usage) {
                   if (type.kind == Kind::Choice && trail.key == key && value.is_string()) {
                       usages[value].push_back(usage());
                   }
               });
    return usages;
}

RowChanges renamed(const Schema& schema, const Tables& tables, const RowKey& row, const std::string& id) {
    const std::set old{row.second};
    const auto followed = [&](const RowKey& user) {
        Json changed = tables.row(user.first, user.second);
        walk(*schema.table(user.first).row, changed, [&](const Type& type, Json& value, const Trail&) {
            if (refersTo(type, value, row.first, old)) {
                value = id;
            }
        });
        return changed;
    };
    RowChanges changes{{row.first, id, nullptr, followed(row)},
                       {row.first, row.second, tables.row(row.first, row.second), nullptr}};
    changes.front().after["id"] = id;
    std::set<RowKey> users;
    for (const Usage& usage : findUsages(schema, tables, row.first, old)) {
        if (users.emplace(usage.table, usage.row).second) {
            changes.push_back({usage.table, usage.row, tables.row(usage.table, usage.row),
                               followed({usage.table, usage.row})});
        }
    }
    return changes;
}

Json withEntriesFollowed(const Type& row, const Json& before, Json after) {
    walk(row, after, [&](const Type& type, Json& value, const Trail& /*trail*/) {
        if (type.kind != Kind::Id || type.table.empty()) {
            return;
        }
        const std::vector<Json> was = idsIn(memberOf(before, type.table));
        const std::vector<Json> now = idsIn(memberOf(after, type.table));
        const auto place = std::ranges::find(was, value);
        if (was.size() == now.size() && place != was.end() && !std::ranges::contains(now, value)) {
            value = now[place - was.begin()];
        } else if (value == starter(type, {}) && !now.empty() && !std::ranges::contains(now, value)) {
            value = now.front();
        }
    });
    return after;
}

} // namespace es::content
