#include "content/diff.hpp"

#include "content/problem.hpp"

namespace es::content {
namespace {

void collect(const Json& before, const Json& after, const std::string& path,
             std::vector<FieldChange>& found) {
    if (before == after) {
        return;
    }
    if (before.is_object() && after.is_object()) {
        Json both = before;
        both.update(after);
        for (const auto& [key, ignored] : both.items()) {
            collect(memberOf(before, key), memberOf(after, key), fieldPath(path, key), found);
        }
    } else if (before.is_array() && after.is_array() && before.size() == after.size()) {
        for (std::size_t i = 0; i < before.size(); ++i) {
            collect(before[i], after[i], fieldPath(path, i), found);
        }
    } else {
        found.push_back({path, before, after});
    }
}

} // namespace

const Json& memberOf(const Json& object, std::string_view key) {
    static const Json none;
    const auto found = object.find(key);
    return found == object.end() ? none : *found;
}

RowChanges diff(const Tables& from, const Tables& to) {
    RowChanges changes;
    for (const auto& [table, rows] : to.all()) {
        for (const auto& [id, row] : rows) {
            if (const Json& before = from.row(table, id); before != row) {
                changes.push_back({table, id, before, row});
            }
        }
    }
    for (const auto& [table, rows] : from.all()) {
        for (const auto& [id, row] : rows) {
            if (to.row(table, id).is_null()) {
                changes.push_back({table, id, row, nullptr});
            }
        }
    }
    return changes;
}

std::vector<FieldChange> changedFields(const Json& before, const Json& after) {
    std::vector<FieldChange> found;
    collect(before, after, "", found);
    return found;
}

std::string shownValue(const Json& value) {
    return value.is_null() ? "(none)" : value.dump();
}

std::vector<std::string> describe(const RowChanges& changes) {
    std::vector<std::string> lines;
    for (const RowChange& change : changes) {
        const std::string row = change.table + "/" + change.id;
        if (change.before.is_null() || change.after.is_null()) {
            lines.push_back(row + (change.after.is_null() ? " removed" : " added"));
            continue;
        }
        for (const FieldChange& field : changedFields(change.before, change.after)) {
            lines.push_back(fmt::format("{} {}: {} → {}", row, field.field, shownValue(field.before),
                                        shownValue(field.after)));
        }
    }
    return lines;
}

} // namespace es::content
