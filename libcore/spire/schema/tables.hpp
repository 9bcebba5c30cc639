// The card game's content tables.
#pragma once

#include "content/schema.hpp"

namespace es::spire {

/// Adds the tables, and the rule that they must compile.
void addTables(content::Schema& schema);

} // namespace es::spire
