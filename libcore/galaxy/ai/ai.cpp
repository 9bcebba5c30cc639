#include "galaxy/ai/planner.hpp"

namespace es::galaxy {

Planner::Planner(Match view, int seat, const AiDef& ai, Rng rng)
    : plan_(std::move(view)), seat_(seat), ai_(ai), rng_(rng), spare_(plan_.planets.size()),
      due_(plan_.planets.size(), kMaxCycles) {
    for (int planet = 0; planet < plan_.planetCount(); ++planet) {
        if (plan_.planets[planet].owner == seat) {
            own_.push_back(planet);
        }
    }
}

bool Planner::give(const Order& order) {
    const bool legal = std::ssize(orders_) < kMaxOrders && carryOut(plan_, seat_, order) == Refusal::None;
    if (legal) {
        orders_.push_back(order);
    }
    return legal;
}

Orders Planner::run() {
    if (rng_.percent(ai_.buildPercent)) {
        build();
    }
    if (ai_.focuses) {
        focus();
    }
    if (ai_.hires) {
        hire();
    }
    if (!rng_.percent(ai_.idlePercent)) {
        holdBack();
        defend();
        attack();
        if (ai_.masses) {
            mass();
        }
    }
    return std::move(orders_);
}

Orders planOrders(Match view, int seat, const AiDef& ai, Rng rng) {
    return Planner(std::move(view), seat, ai, rng).run();
}

void playCycle(Match& match) {
    for (int seat = 0; seat < match.seats(); ++seat) {
        if (Player& player = match.players[seat]; player.alive() && !player.human()) {
            player.orders = planOrders(viewOf(match, seat), seat, match.content->ais[player.ai],
                                       Rng(match.seed).fork("ai", match.cycle).fork("seat", seat));
        }
    }
    resolve(match);
}

void playOn(Match& match) {
    if (!deserted(match)) {
        playCycle(match);
        return;
    }
    while (!match.over) {
        playCycle(match);
    }
}

} // namespace es::galaxy
