// Takes the game's window to any place in the Abyss.
#pragma once

#include "abyss/bot/bot.hpp"
#include "support/game_driver.hpp"

namespace es::test {

/// From the title. Classes count in the order of their ids.
void beginDescent(GameDriver& game, int heroClass, const QString& seed);

/// Lets the bot play past the screens until `reached`, and keeps the hero alive. Throws if that takes ten
/// minutes of game time.
void hasten(game::DescentPlay& play, const std::function<bool(const abyss::Descent&)>& reached);

/// Puts a hero of a fitting level on a depth; with a phase, from 0, in its lair at the start of that phase.
void goTo(game::DescentPlay& play, int depth, std::optional<int> phase = {});

} // namespace es::test
