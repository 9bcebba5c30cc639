// Takes the game's window to any point of a match.
#pragma once

#include "support/frontier.hpp"
#include "support/game_driver.hpp"

namespace es::test {

/// From the Galaxy's screen, through these controls of the set-up.
inline game::MatchPlay& beginMatch(GameDriver& game, std::initializer_list<const char*> controls,
                                   const char* seed = "1") {
    game.activate("newMatch");
    for (const char* control : controls) {
        game.activate(control);
    }
    if (game.shows("seed")) {
        game.type("seed", seed);
    }
    game.activate("begin");
    game.item("matchScreen");
    game.settle();
    return *game.game().galaxy()->play();
}

/// Lets the hard AI give the player's orders, past the screens.
inline void giveAdvised(game::MatchPlay& play) {
    for (const galaxy::Order& order : advice(play.plan(), play.seat())) {
        play.give(order);
    }
}

inline void playAdvised(game::MatchPlay& play, int cycles) {
    for (int cycle = 0; cycle < cycles && play.commands(); ++cycle) {
        giveAdvised(play);
        play.endTurn();
    }
}

} // namespace es::test
