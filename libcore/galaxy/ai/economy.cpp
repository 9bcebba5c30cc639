// What a computer player builds, and what its planets favour.
#include "galaxy/ai/planner.hpp"

namespace es::galaxy {
namespace {

std::int64_t worthOf(const Yield& yield, const Yield& prices) {
    return std::int64_t{yield.gold} * prices.gold + std::int64_t{yield.ships} * prices.ships +
           std::int64_t{yield.research} * prices.research;
}

} // namespace

Yield Planner::prices() const {
    const Params& params = plan_.content->params;
    int free = 0;
    bool hemmedIn = true;
    for (const int planet : own_) {
        free += plan_.defOf(planet).slotCount - plan_.planets[planet].buildings.size();
        for (int other = 0; other < plan_.planetCount() && hemmedIn; ++other) {
            hemmedIn = plan_.planets[other].owner == seat_ || !reaches(plan_, seat_, planet, other);
        }
    }
    const int research = me().tech == params.maxTech ? 0 : ai_.researchPercent * (hemmedIn ? 3 : 1);
    // Gold is worth more while there are slots to fill than as hired ships.
    return {std::max(free > 2 ? 22 : 0, 100 / params.shipPrice), 100, research};
}

void Planner::build() {
    const Yield worth = prices();
    for (bool built = true; built;) {
        Order best{OrderKind::Build, kNone};
        std::int64_t most = 0;
        for (const int planet : own_) {
            const PlanetDef& def = plan_.defOf(planet);
            for (int kind = 0; kind < std::ssize(plan_.content->buildings) &&
                               plan_.planets[planet].buildings.size() < def.slotCount;
                 ++kind) {
                const BuildingDef& building = plan_.content->buildings[kind];
                const Yield added{building.gold * def.goldPercent, building.ships * def.shipsPercent,
                                  building.research * def.researchPercent};
                // A slot has a price of its own, which favours the dearer buildings once gold is plenty.
                const std::int64_t value =
                    (worthOf(added, worth) +
                     std::int64_t{building.garrison} * (plan_.isHome(planet) ? 50'000 : 20'000)) *
                    rng_.between(80, 120) / (building.cost + me().gold / 100);
                if (100 * building.cost <= me().gold && value > most) {
                    most = value;
                    best = {OrderKind::Build, planet, kind};
                }
            }
        }
        built = give(best);
    }
}

void Planner::focus() {
    const Yield worth = prices();
    for (const int planet : own_) {
        Focus& current = plan_.planets[planet].focus;
        const Focus before = current;
        const auto valueWith = [&](Focus focus) {
            current = focus;
            return worthOf(yieldOf(plan_, planet), worth);
        };
        const Focus best = std::ranges::max(
            {before, Focus::Balanced, Focus::Ships, Focus::Research, Focus::Gold}, {}, valueWith);
        current = before;
        if (best != before) {
            give({OrderKind::Focus, planet, std::to_underlying(best)});
        }
    }
}

void Planner::hire() {
    const std::vector<BuildingDef>& buildings = plan_.content->buildings;
    const int savings = buildings.empty() ? 0 : buildings.back().cost;
    give({OrderKind::Hire, me().home, 0, (me().gold / 100 - savings) / plan_.content->params.shipPrice});
}

} // namespace es::galaxy
