#include "content/tables.hpp"

#include "content/parse.hpp"

namespace es::content {

const Rows& Tables::rows(std::string_view table) const {
    static const Rows none;
    const auto found = tables_.find(table);
    return found == tables_.end() ? none : found->second;
}

const Json& Tables::row(std::string_view table, std::string_view id) const {
    static const Json none;
    const Rows& candidates = rows(table);
    const auto found = candidates.find(id);
    return found == candidates.end() ? none : found->second;
}

void Tables::put(const std::string& table, const std::string& id, Json row) {
    Rows& target = tables_[table];
    if (row.is_null()) {
        target.erase(id);
    } else {
        target.insert_or_assign(id, std::move(row));
    }
    // An empty table must compare and hash like an absent one.
    if (target.empty()) {
        tables_.erase(table);
    }
}

std::string Tables::canonical() const {
    return Json(tables_).dump();
}

Tables Tables::fromCanonical(std::string_view text) {
    Json parsed = parseJson(text, {.file = "stored content"});
    Tables tables;
    for (const auto& [table, rows] : parsed.items()) {
        for (const auto& [id, row] : rows.items()) {
            tables.put(table, id, std::move(row));
        }
    }
    return tables;
}

} // namespace es::content
