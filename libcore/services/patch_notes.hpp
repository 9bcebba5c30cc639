// The difference between two sets of content, written for players.
#pragma once

#include "content/tables.hpp"

namespace es::services {

/// Plain text with a heading for each table. It leaves out what players never see.
std::string patchNotes(const content::Tables& from, const content::Tables& to);

} // namespace es::services
