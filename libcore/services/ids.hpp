// Finds rows by the ids that users type.
#pragma once

#include "content/tables.hpp"

namespace es::services {

/// The id as the table spells it; `id` may be in any letter case. Throws an Error if there is no such `noun`.
std::string spelledId(const content::Tables& tables, std::string_view table, const std::string& id,
                      std::string_view noun);

} // namespace es::services
