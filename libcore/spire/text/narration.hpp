// Events and rooms in words, for the terminal and the game.
#pragma once

#include "spire/run/run.hpp"

namespace es::spire {

/// "You" or the enemy's name.
std::string fighterName(const Fight& fight, Seat seat);

/// A line about an event of `run`, read after the command that caused it; nothing for minor ones.
std::string narrate(const Run& run, const Event& event);

/// The heading of the room that the hero is in, and the text under it.
std::string roomTitle(const Run& run);
std::string roomText(const Run& run);

} // namespace es::spire
