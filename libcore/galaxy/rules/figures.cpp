#include "galaxy/rules/figures.hpp"

#include <bit>

namespace es::galaxy {

int rootOf(std::int64_t square) {
    std::int64_t root = std::int64_t{1} << (std::bit_width(static_cast<std::uint64_t>(square)) + 1) / 2;
    while (root * root > square) {
        root = (root + square / root) / 2;
    }
    return static_cast<int>(root);
}

void measure(Match& match) {
    match.distances.clear();
    for (const Planet& from : match.planets) {
        for (const Planet& to : match.planets) {
            const std::int64_t x = to.x - from.x;
            const std::int64_t y = to.y - from.y;
            match.distances.push_back(static_cast<std::int16_t>(rootOf(x * x + y * y)));
        }
    }
}

Chance duelChance(const Params& params, int attackerTech, int defenderTech) {
    const int levels = params.techEdgeLevels;
    return {
        std::clamp(params.evenChancePercent * levels + (attackerTech - defenderTech) * params.techEdgePercent,
                   params.leastChancePercent * levels, params.mostChancePercent * levels),
        100 * levels};
}

int techCost(const Match& match, int tech) {
    const Params& params = match.content->params;
    const std::int64_t growth = tech * (params.techCostStep + std::int64_t{tech} * params.techCostCurve);
    return static_cast<int>(std::min<std::int64_t>(std::int64_t{100} * params.techCost +
                                                       growth * match.content->sizes[match.size].techPercent,
                                                   kMaxStock));
}

Yield yieldOf(const Match& match, int planet, int inCycles) {
    constexpr std::int64_t kMost = kMaxStock / kMaxPlanets;
    const Params& params = match.content->params;
    const Planet& own = match.planets[planet];
    Yield sum{params.baseGold, params.baseShips, params.baseResearch};
    for (const Building& building : own.buildings) {
        const BuildingDef& def = match.content->buildings[building.def];
        sum = sum + (building.pending <= inCycles ? Yield{def.gold, def.ships, def.research} : Yield());
    }
    const auto scaled = [&](int amount, int percent, Focus focus) {
        const int focused = own.focus == Focus::Balanced
                                ? 100
                                : (own.focus == focus ? params.focusPercent : params.unfocusedPercent);
        return static_cast<int>(std::min(std::int64_t{amount} * percent * focused / 10'000, kMost));
    };
    const PlanetDef& def = match.defOf(planet);
    return {scaled(sum.gold, def.goldPercent, Focus::Gold), scaled(sum.ships, def.shipsPercent, Focus::Ships),
            scaled(sum.research, def.researchPercent, Focus::Research)};
}

Yield incomeOf(const Match& match, int seat) {
    Yield sum;
    for (int planet = 0; planet < match.planetCount(); ++planet) {
        sum = match.planets[planet].owner == seat ? sum + yieldOf(match, planet) : sum;
    }
    return sum;
}

int garrisonOf(const Match& match, int planet, int inCycles) {
    int sum = match.isHome(planet) ? match.content->sizes[match.size].homeGarrison : 0;
    for (const Building& building : match.planets[planet].buildings) {
        sum += building.pending <= inCycles ? match.content->buildings[building.def].garrison : 0;
    }
    return sum;
}

int defendersIn(const Match& match, int planet, int cycles) {
    const Planet& own = match.planets[planet];
    std::int64_t ships = own.ships;
    if (own.owner != kNone) {
        std::int64_t progress = own.progress;
        for (int cycle = 1; cycle <= std::min(cycles, kMaxCycles); ++cycle) {
            progress += yieldOf(match, planet, cycle).ships;
        }
        ships += progress / 100;
        for (const Fleet& fleet : match.fleets) {
            ships += fleet.to == planet && fleet.owner == own.owner && fleet.left <= cycles ? fleet.ships : 0;
        }
    }
    return static_cast<int>(std::min<std::int64_t>(ships, kMaxShips)) + garrisonOf(match, planet, cycles);
}

Standing standingOf(const Match& match, int seat) {
    Standing standing{.tech = match.players[seat].tech};
    for (const Planet& planet : match.planets) {
        standing.planets += planet.owner == seat ? 1 : 0;
        standing.ships += planet.owner == seat ? planet.ships : 0;
    }
    for (const Fleet& fleet : match.fleets) {
        standing.ships += fleet.owner == seat ? fleet.ships : 0;
    }
    return standing;
}

std::string brokenInvariant(const Match& match) {
    const auto within = [](int value, int least, int most) { return value >= least && value <= most; };
    const auto seat = [&](int value, int least = 0) { return within(value, least, match.seats() - 1); };
    const auto soundPlayer = [&](const Player& player) {
        return match.hasPlanet(player.home) && within(player.gold, 0, kMaxStock) &&
               within(player.research, 0, kMaxStock) &&
               within(player.tech, 0, match.content->params.maxTech) && !player.history.empty();
    };
    const auto soundPlanet = [&](const Planet& planet) {
        return (planet.owner == kNone || (seat(planet.owner) && match.players[planet.owner].alive())) &&
               within(planet.ships, 0, kMaxShips) && within(planet.progress, 0, 99) &&
               within(planet.route, kNone, match.planetCount() - 1) && planet.keep >= 0 &&
               std::max(std::abs(planet.x), std::abs(planet.y)) <= 10'000 &&
               planet.buildings.size() <= match.content->planets[planet.def].slotCount;
    };
    const auto soundFleet = [&](const Fleet& fleet) {
        return seat(fleet.owner) && match.hasPlanet(fleet.from) && match.hasPlanet(fleet.to) &&
               within(fleet.ships, 1, kMaxShips) && fleet.cycles > 0 && within(fleet.left, 0, fleet.cycles);
    };
    const auto soundBattle = [&](const Battle& battle) {
        return match.hasPlanet(battle.planet) && seat(battle.attacker) && seat(battle.defender, kNone) &&
               !battle.course.empty();
    };
    const auto soundNews = [&](const News& news) {
        return seat(news.seat, kNone) && seat(news.other, kNone) &&
               within(news.planet, kNone, match.planetCount() - 1);
    };
    for (const auto& [what, sound] :
         {std::pair{"the cycle or the winner", within(match.cycle, 1, kMaxCycles) &&
                                                   seat(match.winner, kNone) &&
                                                   within(match.seconds, 0, kMostSeconds)},
          {"a player", !match.players.empty() && std::ranges::all_of(match.players, soundPlayer)},
          {"a planet", std::ranges::all_of(match.planets, soundPlanet)},
          {"a fleet",
           std::ranges::all_of(match.fleets, soundFleet) && std::ranges::all_of(match.arrivals, soundFleet)},
          {"a battle", std::ranges::all_of(match.battles, soundBattle)},
          {"the news", std::ranges::all_of(match.news, soundNews)}}) {
        if (!sound) {
            return std::string(what) + " is out of range";
        }
    }
    return {};
}

} // namespace es::galaxy
