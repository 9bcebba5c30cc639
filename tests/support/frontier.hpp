// Matches of the Galaxy to test on.
#pragma once

#include "galaxy/rules/figures.hpp"
#include "galaxy/rules/orders.hpp"

namespace es::test {

const galaxy::Content& shippedGalaxy();
/// A full world of this size, with these AIs in turn.
galaxy::Setup aiSetup(int size, const std::vector<int>& ais, std::uint64_t seed);
/// What the hard AI would order for a seat.
galaxy::Orders advice(const galaxy::Match& view, int seat);

/// Two people on a line of planets, a hop apart: a home, four that are nobody's, and the other home. All are
/// alike, and make 4 gold, 1.5 ships and 1 research. Balance edits never touch its numbers.
struct Frontier {
    // Its buildings.
    static constexpr int kMine = 0;
    static constexpr int kYard = 1;
    static constexpr int kLab = 2;
    static constexpr int kWall = 3;

    explicit Frontier(std::uint64_t seed = 1);
    Frontier(const Frontier&) = delete;
    Frontier& operator=(const Frontier&) = delete;
    ~Frontier() = default;

    /// Adds it to the seat's orders, unless it is refused.
    galaxy::Refusal order(const galaxy::Order& order, int seat = 0);
    void cycles(int count = 1);
    /// A fleet that arrives in the next cycle.
    void incoming(int seat, int planet, int ships) {
        match.fleets.push_back({seat, match.players[seat].home, planet, ships, 2, 1});
    }

    galaxy::Content content;
    galaxy::Match match;
};

} // namespace es::test
