// The words of rooms, campaigns and tutorials.
#pragma once

#include "spire/run/run.hpp"

namespace es::spire {

/// The heading of the room that the hero is in, and the text under it.
std::string roomTitle(const Run& run);
std::string roomText(const Run& run, std::string_view heroName);

/// The beats of a tutorial that are on show, with their blanks filled.
std::vector<Beat> beatsOnShow(const Run& run, std::string_view heroName);

} // namespace es::spire
