#include "support/frontier.hpp"

#include "galaxy/ai/ai.hpp"
#include "galaxy/compile/compile.hpp"
#include "services/modes.hpp"

namespace es::test {

using namespace galaxy;

const Content& shippedGalaxy() {
    static const std::shared_ptr<const Content> shipped = compile(services::shippedContent());
    return *shipped;
}

Setup aiSetup(int size, const std::vector<int>& ais, std::uint64_t seed) {
    Setup setup{Way::Single, size, 0, seed};
    for (int seat = 0; seat < shippedGalaxy().sizes.at(size).players; ++seat) {
        setup.seats.push_back({"", seat, ais[seat % ais.size()]});
    }
    return setup;
}

Orders advice(const Match& view, int seat) {
    return planOrders(view, seat, shippedGalaxy().ais.back(), Rng(view.cycle));
}

Frontier::Frontier(std::uint64_t seed) : content(shippedGalaxy()), match{.content = &content, .seed = seed} {
    Params& params = content.params;
    params.baseGold = 400;
    params.baseShips = 150;
    params.baseResearch = 100;
    params.focusPercent = 200;
    params.unfocusedPercent = 50;
    params.shipPrice = 10;
    params.techCost = 10;
    params.techCostStep = 20;
    params.techCostCurve = 0;
    content.sizes[0].techPercent = 100;
    content.sizes[0].homeGarrison = 0;
    content.planets[0] = {{"plain", "Plain"}, Rating::B, false, 100, 100, 100, 2};
    content.buildings = {{{"mine"}, 30, 2, 300},
                         {{"yard"}, 40, 1, 0, 50},
                         {{"lab"}, 50, 1, 0, 0, 900},
                         {{"wall"}, 20, 1, 0, 0, 0, 1'000}};
    for (int place = 0; place < 6; ++place) {
        match.planets.push_back({.x = place * kHop});
    }
    for (const int home : {0, 5}) {
        match.planets[home].owner = match.seats();
        match.planets[home].ships = 20;
        match.players.push_back({{"", match.seats()}, home, 100 * 100});
        match.players.back().history.resize(1);
    }
    measure(match);
}

Refusal Frontier::order(const Order& order, int seat) {
    Orders orders = match.players[seat].orders;
    orders.push_back(order);
    return submit(match, seat, orders, false).refusal;
}

void Frontier::cycles(int count) {
    for (int cycle = 0; cycle < count; ++cycle) {
        resolve(match);
    }
}

} // namespace es::test
