// One computer player's thinking in one cycle.
#pragma once

#include "galaxy/ai/ai.hpp"
#include "galaxy/rules/figures.hpp"
#include "galaxy/rules/orders.hpp"

namespace es::galaxy {

class Planner {
public:
    Planner(Match view, int seat, const AiDef& ai, Rng rng);

    Orders run();

private:
    bool give(const Order& order);
    [[nodiscard]] const Player& me() const { return plan_.players[seat_]; }
    [[nodiscard]] int cycles(int from, int to) const { return cyclesBetween(plan_, seat_, from, to); }

    // economy.cpp
    /// What it would like a hundredth of each to be worth now.
    [[nodiscard]] Yield prices() const;
    void build();
    void focus();
    void hire();

    // fleets.cpp
    // The ships that make an even fight against this many of `owner`'s.
    [[nodiscard]] int toAttack(int defenders, int owner) const;
    [[nodiscard]] int toWithstand(int attackers, int owner) const;
    /// Its planets with ships to spare that can get there, the nearest first.
    [[nodiscard]] std::vector<int> sourcesFor(int target, int withinCycles) const;
    void send(int from, int to, int ships);
    void holdBack();
    void defend();
    /// What is still needed to take a planet, and from where; no sources if it cannot be done.
    [[nodiscard]] std::pair<int, std::vector<int>> assault(int target) const;
    void attack();
    void mass();

    Match plan_;
    int seat_;
    const AiDef& ai_;
    Rng rng_;
    Orders orders_;
    std::vector<int> own_;
    std::vector<int> spare_; ///< By planet; below 0, what it lacks to hold.
    std::vector<int> due_;   ///< By planet: the cycles until the first attack on it.
};

} // namespace es::galaxy
