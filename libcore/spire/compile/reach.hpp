// Finds content that no run can reach.
#pragma once

#include "content/schema.hpp"

namespace es::spire {

/// The rows that nothing leads to, and the moves that no enemy makes. `tables` must be valid.
content::Problems unreachable(const content::Tables& tables);

} // namespace es::spire
