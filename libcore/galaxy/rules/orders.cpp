#include "galaxy/rules/orders.hpp"

#include "galaxy/rules/figures.hpp"

namespace es::galaxy {
namespace {

Refusal checkCourse(const Match& plan, int seat, const Order& order) {
    if (!plan.hasPlanet(order.target)) {
        return Refusal::NoSuchTarget;
    }
    if (order.target == order.planet) {
        return Refusal::SamePlanet;
    }
    return reaches(plan, seat, order.planet, order.target) ? Refusal::None : Refusal::OutOfRange;
}

Refusal send(Match& plan, int seat, const Order& order) {
    Planet& planet = plan.planets[order.planet];
    if (const Refusal refusal = checkCourse(plan, seat, order); refusal != Refusal::None) {
        return refusal;
    }
    if (order.amount < 1 || order.amount > planet.ships) {
        return order.amount < 1 ? Refusal::NoShips : Refusal::TooFewShips;
    }
    if (std::ssize(plan.fleets) >= kMaxFleets / kMaxSeats &&
        std::ranges::count(plan.fleets, seat, &Fleet::owner) >= kMaxFleets / kMaxSeats) {
        return Refusal::TooManyFleets;
    }
    const int cycles = cyclesBetween(plan, seat, order.planet, order.target);
    planet.ships -= order.amount;
    plan.fleets.push_back({seat, order.planet, order.target, order.amount, cycles, cycles});
    return Refusal::None;
}

Refusal route(Match& plan, int seat, const Order& order) {
    if (const Refusal refusal = order.target == kNone ? Refusal::None : checkCourse(plan, seat, order);
        refusal != Refusal::None) {
        return refusal;
    }
    plan.planets[order.planet].route = order.target;
    plan.planets[order.planet].keep = std::clamp(order.amount, 0, kMaxShips);
    return Refusal::None;
}

bool pay(Player& player, std::int64_t gold) {
    const bool can = 100 * gold <= player.gold;
    player.gold -= can ? static_cast<int>(100 * gold) : 0;
    return can;
}

void earn(Player& player, int gold) {
    player.gold = static_cast<int>(std::min<std::int64_t>(player.gold + std::int64_t{100} * gold, kMaxStock));
}

Refusal build(Match& plan, int seat, const Order& order) {
    Planet& planet = plan.planets[order.planet];
    if (order.target < 0 || order.target >= std::ssize(plan.content->buildings)) {
        return Refusal::NoSuchTarget;
    }
    if (planet.buildings.size() >= plan.defOf(order.planet).slotCount) {
        return Refusal::NoFreeSlot;
    }
    const BuildingDef& def = plan.content->buildings[order.target];
    if (!pay(plan.players[seat], def.cost)) {
        return Refusal::TooLittleGold;
    }
    planet.buildings.push({order.target, def.cycles});
    return Refusal::None;
}

Refusal demolish(Match& plan, int seat, const Order& order) {
    Planet& planet = plan.planets[order.planet];
    if (!planet.buildings.hasIndex(order.target)) {
        return Refusal::NoSuchTarget;
    }
    const Building gone = planet.buildings.take(order.target);
    earn(plan.players[seat], gone.pending > 0 ? plan.content->buildings[gone.def].cost : 0);
    return Refusal::None;
}

Refusal hire(Match& plan, int seat, const Order& order) {
    Planet& planet = plan.planets[order.planet];
    if (!plan.isHome(order.planet)) {
        return Refusal::NotHome;
    }
    if (order.amount < 1 || order.amount > kMaxShips - planet.ships) {
        return Refusal::NoShips;
    }
    if (!pay(plan.players[seat], std::int64_t{order.amount} * plan.content->params.shipPrice)) {
        return Refusal::TooLittleGold;
    }
    planet.ships += order.amount;
    return Refusal::None;
}

Refusal give(Match& plan, int seat, const Order& order) {
    Player& player = plan.players[seat];
    Planet& planet = plan.planets[order.planet];
    const int amount = std::clamp(order.amount, 0, kMaxShips);
    switch (order.kind) {
    case OrderKind::GiftGold: earn(player, amount); break;
    case OrderKind::GiftShips: planet.ships = std::min(planet.ships + amount, kMaxShips); break;
    case OrderKind::GiftTech:
        player.tech = std::min(player.tech + amount, plan.content->params.maxTech);
        break;
    default:
        if (planet.owner != kNone) {
            return Refusal::Owned;
        }
        planet.owner = seat;
    }
    return Refusal::None;
}

} // namespace

Refusal carryOut(Match& plan, int seat, const Order& order) {
    if (plan.over || !plan.players[seat].alive()) {
        return plan.over ? Refusal::Over : Refusal::Eliminated;
    }
    if (!plan.hasPlanet(order.planet)) {
        return Refusal::NoSuchTarget;
    }
    if (order.kind >= OrderKind::GiftGold) {
        return plan.way == Way::Sandbox ? give(plan, seat, order) : Refusal::NotSandbox;
    }
    if (plan.planets[order.planet].owner != seat) {
        return Refusal::NotYours;
    }
    switch (order.kind) {
    case OrderKind::Send: return send(plan, seat, order);
    case OrderKind::Route: return route(plan, seat, order);
    case OrderKind::Build: return build(plan, seat, order);
    case OrderKind::Demolish: return demolish(plan, seat, order);
    case OrderKind::Hire: return hire(plan, seat, order);
    default:
        if (order.target < 0 || order.target >= std::ssize(namesOf(Focus()))) {
            return Refusal::NoSuchTarget;
        }
        plan.planets[order.planet].focus = static_cast<Focus>(order.target);
        return Refusal::None;
    }
}

Match viewOf(const Match& match, int seat) {
    Match view = match;
    view.seed = 0;
    for (int other = 0; other < view.seats(); ++other) {
        if (other != seat) {
            view.players[other].orders.clear();
        }
    }
    for (Planet& planet : view.planets) {
        if (planet.owner != seat) {
            planet.route = kNone;
            planet.keep = 0;
        }
    }
    return view;
}

Match planOf(const Match& match, int seat) {
    Match plan = viewOf(match, seat);
    for (const Order& order : match.players[seat].orders) {
        carryOut(plan, seat, order);
    }
    return plan;
}

Verdict submit(Match& match, int seat, const Orders& orders, bool ready) {
    if (match.over || !match.players[seat].alive()) {
        return {match.over ? Refusal::Over : Refusal::Eliminated};
    }
    if (std::ssize(orders) > kMaxOrders) {
        return {Refusal::TooManyOrders};
    }
    Match plan = match;
    for (int place = 0; place < std::ssize(orders); ++place) {
        if (const Refusal refusal = carryOut(plan, seat, orders[place]); refusal != Refusal::None) {
            return {refusal, place};
        }
    }
    Player& player = match.players[seat];
    player.orders = orders;
    player.ready = ready;
    // Any other change to the count would tell the others that orders were given.
    player.missed = player.away() ? 0 : player.missed;
    return {};
}

bool deserted(const Match& match) {
    return std::ranges::none_of(match.players,
                                [](const Player& player) { return player.human() && player.alive(); });
}

bool allReady(const Match& match) {
    return std::ranges::all_of(match.players, [](const Player& player) {
        return player.ready || player.away() || !player.human() || !player.alive();
    });
}

} // namespace es::galaxy
