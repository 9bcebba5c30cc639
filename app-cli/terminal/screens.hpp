// The game's screens as plain text.
#pragma once

#include "spire/run/run.hpp"

namespace es::cli {

/// The hero's line, and the fight or the room's text.
std::string roomScreen(const spire::Run& run, const std::string& heroName);
std::string mapScreen(const spire::Run& run);
/// The deck or, in a fight, the piles.
std::string cardsScreen(const spire::Run& run);
/// What the relics, mechanics and statuses in play do.
std::string infoScreen(const spire::Run& run);

/// "Jab [1] Deal 6 damage."
std::string cardLine(const spire::Content& content, spire::Card card, const spire::Fight* fight = nullptr);

std::string tonicLine(const spire::Content& content, spire::Index tonic);
/// "Hound: 12/40 HP, 5 Block, Weak 2"
std::string fighterLine(const spire::Fight& fight, spire::Seat seat);

} // namespace es::cli
