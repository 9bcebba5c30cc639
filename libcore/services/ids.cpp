#include "services/ids.hpp"

#include "base/text.hpp"
#include "content/problem.hpp"

namespace es::services {

std::string spelledId(const content::Tables& tables, std::string_view table, const std::string& id,
                      std::string_view noun) {
    const content::Rows& rows = tables.rows(table);
    const auto found = rows.contains(id) ? rows.find(id) : std::ranges::find_if(rows, [&](const auto& row) {
        return equalIgnoringCase(row.first, id);
    });
    if (found == rows.end()) {
        fail("there is no {} {}", noun, content::quote(id));
    }
    return found->first;
}

} // namespace es::services
