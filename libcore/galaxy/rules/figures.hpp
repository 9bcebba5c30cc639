// The formulas, and what follows from a match's state.
#pragma once

#include "galaxy/rules/match.hpp"

namespace es::galaxy {

/// Rounded down.
int rootOf(std::int64_t square);
/// Fills in a match's distances.
void measure(Match& match);

inline int rangeAt(const Params& params, int tech) {
    return params.baseRange + tech * params.rangePerTech;
}
inline int speedAt(const Params& params, int tech) {
    return params.baseSpeed + tech * params.speedPerTech;
}
inline int travelCycles(const Params& params, int tech, int distance) {
    return std::max((distance + speedAt(params, tech) - 1) / speedAt(params, tech), 1);
}

struct Chance {
    int wins;
    int outOf;
};
/// That the attacker wins one duel.
Chance duelChance(const Params& params, int attackerTech, int defenderTech);

inline bool reaches(const Match& match, int seat, int from, int to) {
    return match.distance(from, to) <= rangeAt(match.content->params, match.techOf(seat));
}
inline int cyclesBetween(const Match& match, int seat, int from, int to) {
    return travelCycles(match.content->params, match.techOf(seat), match.distance(from, to));
}

/// The research that takes a player from `tech` to the next level, in hundredths.
int techCost(const Match& match, int tech);
/// What a planet makes in a cycle for whoever owns it, in hundredths, with the buildings that work by then.
Yield yieldOf(const Match& match, int planet, int inCycles = 0);
Yield incomeOf(const Match& match, int seat);
/// The defenders that never leave a planet.
int garrisonOf(const Match& match, int planet, int inCycles = 0);
/// All that would defend it in that many cycles, if its owner gave no new order.
int defendersIn(const Match& match, int planet, int cycles);
/// Its ships include those in flight.
Standing standingOf(const Match& match, int seat);

/// The first rule that every state must keep and this one does not; empty if it keeps them all.
std::string brokenInvariant(const Match& match);

} // namespace es::galaxy
