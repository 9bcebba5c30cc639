// Finds the row that a user names.
#pragma once

#include "base/text.hpp"
#include "content/problem.hpp"

#include <ranges>

namespace es::services {

/// Its place, in any letter case; nothing for an empty id. Throws an Error that lists the ids if there is
/// none.
template <class Def>
std::optional<int> lookUp(const std::vector<Def>& table, const std::string& id, std::string_view noun) {
    if (id.empty()) {
        return std::nullopt;
    }
    std::vector<std::string> ids;
    std::optional<int> found;
    for (const Def& row : table) {
        if (row.label.id == id || (!found && equalIgnoringCase(row.label.id, id))) {
            found = static_cast<int>(ids.size());
        }
        ids.push_back(row.label.id);
    }
    if (!found) {
        fail("there is no {} {}; use one of: {}", noun, content::quote(id), join(ids, ", "));
    }
    return found;
}

/// The place of that row alone, or those of all for an empty id.
template <class Def>
std::vector<int> oneOrAll(const std::vector<Def>& table, const std::string& id, std::string_view noun) {
    if (const std::optional<int> only = lookUp(table, id, noun)) {
        return {*only};
    }
    return {std::from_range, std::views::iota(0, static_cast<int>(table.size()))};
}

} // namespace es::services
