// The computer's players. They plan on a seat's own view, and their orders are checked like anyone's.
#pragma once

#include "base/rng.hpp"
#include "galaxy/rules/match.hpp"

namespace es::galaxy {

Orders planOrders(Match view, int seat, const AiDef& ai, Rng rng);

/// Lets the computer's players give their orders, and resolves the cycle.
void playCycle(Match& match);
/// One cycle or, if no person is left in the match, all the rest.
void playOn(Match& match);

} // namespace es::galaxy
