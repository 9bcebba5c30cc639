// What players read of a match.
#pragma once

#include "galaxy/rules/orders.hpp"

namespace es::galaxy {

/// "1.5" for 150.
std::string hundredths(int amount);
std::string_view reasonOf(Refusal refusal);
/// A player's own name, or else their faction's.
std::string nameOfSeat(const Match& match, int seat);
std::string headlineOf(const Match& match, const News& news);

std::string buildingText(const BuildingDef& def);
/// What a row of any table gives; empty if there is nothing to say.
std::string rowText(const Content& content, std::string_view table, std::string_view id);

/// That this many attackers take a planet from that many defenders, at a chance for each duel.
double oddsOf(int attackers, int defenders, double duel);
/// The fewest attackers whose odds are at least `odds`, up to kMaxShips.
int shipsForOdds(double odds, int defenders, double duel);

} // namespace es::galaxy
