// What a bot that plans may try on its copies of a fight.
#pragma once

#include "spire/bots/greedy.hpp"

namespace es::spire {

/// A command, and a key that names it whatever place its card has in the hand.
struct Move {
    Command command;
    std::uint64_t key;
    const Playable* def; ///< Null for a pick, and for ending the turn.
};

using Moves = FixedVector<Move, 48>;

/// The distinct plays, abilities, tonics or picks, aimed at the living among `targets`. Ending the turn is
/// not among them.
void listMoves(const Fight& fight, std::uint32_t targets, bool tonics, Moves& moves);

/// Applies a command, and lets `picker` make the picks that it asks for.
void applyWhole(Fight& fight, Command command, const GreedyPolicy& picker);

} // namespace es::spire
