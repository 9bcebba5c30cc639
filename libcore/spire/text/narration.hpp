// Events in words, for the terminal and the game.
#pragma once

#include "spire/run/run.hpp"

namespace es::spire {

/// "You", or the name of the enemy, construct or ward.
std::string fighterName(const Fight& fight, Seat seat);

/// A line about an event of `run`, read after the command that caused it; nothing for minor ones.
std::string narrate(const Run& run, const Event& event);

} // namespace es::spire
