// What a player may order.
#pragma once

#include "galaxy/rules/match.hpp"

namespace es::galaxy {

enum class Refusal : std::uint8_t {
    None,
    Over,
    Eliminated,
    TooManyOrders,
    NoSuchTarget,
    NotYours,
    SamePlanet,
    OutOfRange,
    NoShips,
    TooFewShips,
    TooManyFleets,
    NoFreeSlot,
    TooLittleGold,
    NotHome,
    NotSandbox,
    Owned,
};

/// On a plan, which is a player's own copy of a match. It does all of the order, or refuses and does nothing.
Refusal carryOut(Match& plan, int seat, const Order& order);

/// A seat's view with its own orders carried out: ships have left, and gold is spent.
Match planOf(const Match& match, int seat);

struct Verdict {
    Refusal refusal = Refusal::None;
    int order = kNone; ///< The place of the first that is refused.
};

/// Replaces a seat's orders for this cycle, or refuses them all and changes nothing.
Verdict submit(Match& match, int seat, const Orders& orders, bool ready);

/// No person is left in it.
bool deserted(const Match& match);
/// No living person who is there has orders still to give.
bool allReady(const Match& match);

} // namespace es::galaxy
