// Finds classes and factions by the ids that users type.
#pragma once

#include "spire/model/content.hpp"

namespace es::services {

/// The allowed pairings that match; an empty id matches all. Ids match in any letter case.
/// Throws an Error that lists the choices when none does.
std::vector<int> matchingPairings(const spire::Content& content, const std::string& classId,
                                  const std::string& factionId);

} // namespace es::services
