// Where a computer player sends its ships.
#include "galaxy/ai/planner.hpp"

#include <ranges>

namespace es::galaxy {

int Planner::toAttack(int defenders, int owner) const {
    const Chance chance = duelChance(plan_.content->params, me().tech, plan_.techOf(owner));
    return static_cast<int>(std::int64_t{defenders} * (chance.outOf - chance.wins) / chance.wins);
}

int Planner::toWithstand(int attackers, int owner) const {
    const Chance chance = duelChance(plan_.content->params, plan_.techOf(owner), me().tech);
    return static_cast<int>(std::int64_t{attackers} * chance.wins / (chance.outOf - chance.wins));
}

std::vector<int> Planner::sourcesFor(int target, int withinCycles) const {
    std::vector<int> sources;
    std::ranges::copy_if(own_, std::back_inserter(sources), [&](int planet) {
        return spare_[planet] > 0 && planet != target && reaches(plan_, seat_, planet, target) &&
               cycles(planet, target) <= withinCycles;
    });
    std::ranges::sort(sources, {},
                      [&](int planet) { return std::pair(plan_.distance(planet, target), planet); });
    return sources;
}

void Planner::send(int from, int to, int ships) {
    if (give({OrderKind::Send, from, to, ships})) {
        spare_[from] -= ships;
    }
}

void Planner::holdBack() {
    std::vector<int> threat(plan_.planets.size());
    for (const Fleet& fleet : plan_.fleets) {
        if (ai_.defends && fleet.owner != seat_ && plan_.planets[fleet.to].owner == seat_) {
            threat[fleet.to] = std::min(threat[fleet.to] + toWithstand(fleet.ships, fleet.owner), kMaxShips);
            due_[fleet.to] = std::min(due_[fleet.to], fleet.left);
        }
    }
    // A fleet that needs only one cycle gives no warning.
    int lurking = 0;
    for (int planet = 0; planet < plan_.planetCount(); ++planet) {
        const int owner = plan_.planets[planet].owner;
        if (owner != kNone && owner != seat_ && cyclesBetween(plan_, owner, planet, me().home) == 1 &&
            reaches(plan_, owner, planet, me().home)) {
            lurking = std::max(lurking, toWithstand(plan_.planets[planet].ships, owner));
        }
    }
    threat[me().home] += std::min(lurking, kMaxShips) * ai_.cautionPercent / 100;
    for (const int planet : own_) {
        const int ships = plan_.planets[planet].ships;
        const int needed = threat[planet] + rootOf(threat[planet]) * 2;
        spare_[planet] = std::min(
            ships, defendersIn(plan_, planet, due_[planet] == kMaxCycles ? 1 : due_[planet]) - needed);
    }
}

void Planner::defend() {
    std::vector<int> order = own_;
    std::ranges::stable_partition(order, [&](int planet) { return planet == me().home; });
    for (const int planet : order) {
        if (spare_[planet] >= 0) {
            continue;
        }
        const std::vector<int> sources = sourcesFor(planet, due_[planet]);
        const int help =
            std::ranges::fold_left(sources, 0, [&](int sum, int source) { return sum + spare_[source]; });
        // It gives up what cannot be held, but never its home.
        for (const int source :
             help + spare_[planet] >= 0 || planet == me().home ? sources : std::vector<int>()) {
            const int ships = std::min(spare_[source], -spare_[planet]);
            send(source, planet, ships);
            spare_[planet] += ships;
        }
    }
}

std::pair<int, std::vector<int>> Planner::assault(int target) const {
    constexpr int kLongestTrip = 4;
    const int owner = plan_.planets[target].owner;
    int coming = 0;
    for (const Fleet& fleet : plan_.fleets) {
        coming += fleet.to == target && fleet.owner == seat_ ? fleet.ships : 0;
    }
    // Fleets that arrive in different cycles fight apart, each against a whole garrison.
    const std::vector<int> sources = sourcesFor(target, kLongestTrip);
    for (const auto wave : sources | std::views::chunk_by([&](int a, int b) {
                               return cycles(a, target) == cycles(b, target);
                           })) {
        const int even =
            std::min(toAttack(defendersIn(plan_, target, cycles(wave.front(), target)), owner), kMaxShips);
        if (coming > even) {
            return {};
        }
        const int needed = even * ai_.marginPercent / 100 + rootOf(even) + 1;
        if (std::ranges::fold_left(wave, 0, [&](int sum, int source) { return sum + spare_[source]; }) >=
            needed) {
            return {needed, {std::from_range, wave}};
        }
    }
    return {};
}

void Planner::attack() {
    // A homeworld that can be taken comes before all else.
    constexpr int kHomeWorth = 10'000;
    std::vector<std::pair<std::int64_t, int>> ranked;
    for (int target = 0; target < plan_.planetCount(); ++target) {
        if (const auto [needed, sources] =
                plan_.planets[target].owner != seat_ ? assault(target) : decltype(assault(0))();
            !sources.empty()) {
            const Yield yield = yieldOf(plan_, target);
            const std::int64_t worth =
                std::int64_t{yield.ships + yield.research + yield.gold / 5 +
                             50 * plan_.defOf(target).slotCount} *
                (plan_.isHome(target) ? kHomeWorth : (plan_.planets[target].owner != kNone ? 2 : 1));
            ranked.emplace_back(-worth * 1'000 * rng_.between(85, 115) /
                                    (std::int64_t{needed + 4} * (cycles(sources.back(), target) + 1)),
                                target);
        }
    }
    std::ranges::sort(ranked);
    int attacks = 0;
    for (auto next = ranked.begin(); next != ranked.end() && attacks < ai_.attacks; ++next) {
        auto [needed, sources] = assault(next->second);
        attacks += sources.empty() ? 0 : 1;
        // A homeworld gets all that is at hand.
        needed = plan_.isHome(next->second) ? kMaxShips : needed;
        for (const int source : sources) {
            const int ships = std::min(spare_[source], needed);
            send(source, next->second, ships);
            needed -= ships;
        }
    }
}

void Planner::mass() {
    constexpr int kFewest = 5;
    // The enemy that is nearest and weakest.
    int goal = kNone;
    std::int64_t least = INT64_MAX;
    for (int seat = 0; seat < plan_.seats(); ++seat) {
        const Player& other = plan_.players[seat];
        const std::int64_t cost =
            std::int64_t{plan_.distance(me().home, other.home)} * (other.history.back().ships + 30);
        if (seat != seat_ && other.alive() && cost < least) {
            least = cost;
            goal = other.home;
        }
    }
    for (const int planet : goal == kNone ? std::vector<int>() : own_) {
        const int nearer = std::ranges::min(own_, {}, [&](int other) {
            return reaches(plan_, seat_, planet, other) && cycles(planet, other) <= 2
                       ? plan_.distance(other, goal)
                       : INT32_MAX;
        });
        if (spare_[planet] >= kFewest && nearer != planet) {
            send(planet, nearer, spare_[planet]);
        }
    }
}

} // namespace es::galaxy
