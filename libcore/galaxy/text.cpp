#include "galaxy/text.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

#include <cmath>
#include <ranges>

namespace es::galaxy {

std::string hundredths(int amount) {
    return amount % 100 == 0 || amount >= 100'000 ? std::to_string(amount / 100)
                                                  : fmt::format("{:g}", amount / 100.0);
}

std::string_view reasonOf(Refusal refusal) {
    switch (refusal) {
    case Refusal::Over: return "the match is over";
    case Refusal::Eliminated: return "you are out of this match";
    case Refusal::TooManyOrders: return "a cycle takes up to 500 orders";
    case Refusal::NoSuchTarget: return "there is no such planet, building or focus";
    case Refusal::NotYours: return "that planet is not yours";
    case Refusal::SamePlanet: return "a fleet needs another planet to go to";
    case Refusal::OutOfRange: return "that planet is out of range";
    case Refusal::NoShips: return "that is no number of ships that can go there";
    case Refusal::TooFewShips: return "the planet does not have that many ships";
    case Refusal::TooManyFleets: return "a player can have up to 400 fleets in flight";
    case Refusal::NoFreeSlot: return "the planet has no free slot";
    case Refusal::TooLittleGold: return "there is not enough gold";
    case Refusal::NotHome: return "ships are hired on the homeworld";
    case Refusal::NotSandbox: return "that works only in a sandbox";
    case Refusal::Owned: return "that planet has an owner";
    default: return "";
    }
}
static_assert(kMaxOrders == 500 && kMaxFleets / kMaxSeats == 400);

std::string nameOfSeat(const Match& match, int seat) {
    if (seat == kNone) {
        return "Unclaimed";
    }
    const Player& player = match.players[seat];
    return player.name.empty() ? match.content->factions[player.faction].label.name : player.name;
}

std::string headlineOf(const Match& match, const News& news) {
    const std::string who = nameOfSeat(match, news.seat);
    const std::string other = nameOfSeat(match, news.other);
    const std::string where = news.planet == kNone ? "" : match.defOf(news.planet).label.name;
    switch (news.kind) {
    case NewsKind::Advanced: return fmt::format("{} reached Tech Level {}", who, news.amount);
    case NewsKind::Captured:
        return news.other == kNone ? fmt::format("{} claimed {}", who, where)
                                   : fmt::format("{} took {} from {}", who, where, other);
    case NewsKind::Repelled:
        return fmt::format("{} held against {} of {}", where, counted(news.amount, "ship"), who);
    case NewsKind::Conquered: return fmt::format("{} fell to {}, and {} is out", where, other, who);
    case NewsKind::Resigned: return fmt::format("{} resigned", who);
    case NewsKind::Won: return fmt::format("{} won the war", who);
    default: return "The war ended with no victor";
    }
}

std::string buildingText(const BuildingDef& def) {
    std::vector<std::string> parts;
    for (const auto& [amount, what] :
         {std::pair{def.gold, "gold"}, {def.ships, "ships"}, {def.research, "research"}}) {
        parts.push_back(amount > 0 ? fmt::format("+{} {} a cycle.", hundredths(amount), what) : "");
    }
    parts.push_back(def.garrison > 0 ? fmt::format("+{} garrison.", def.garrison) : "");
    parts.push_back(fmt::format("Takes {}.", counted(def.cycles, "cycle")));
    return join(parts, " ");
}

std::string rowText(const Content& content, std::string_view table, std::string_view id) {
    const std::optional<int> building =
        table == "galaxy_buildings" ? findRow(content.buildings, id) : std::nullopt;
    const std::optional<int> planet = table == "galaxy_planets" ? findRow(content.planets, id) : std::nullopt;
    if (!planet) {
        return building ? buildingText(content.buildings[*building]) : "";
    }
    const PlanetDef& def = content.planets[*planet];
    const Params& params = content.params;
    return fmt::format("Makes {} gold, {} ships and {} research a cycle.",
                       hundredths(params.baseGold * def.goldPercent / 100),
                       hundredths(params.baseShips * def.shipsPercent / 100),
                       hundredths(params.baseResearch * def.researchPercent / 100));
}

double oddsOf(int attackers, int defenders, double duel) {
    if (attackers <= 0 || defenders <= 0) {
        return attackers > 0 ? 1 : 0;
    }
    // The sum over each number of losses that the attacker can bear, by logarithms, since the terms can be
    // tiny.
    double logTerm = defenders * std::log(duel);
    double sum = 0;
    for (int lost = 0; lost < attackers; ++lost) {
        sum += std::exp(logTerm);
        logTerm += std::log((defenders + lost) * (1 - duel) / (lost + 1));
    }
    return std::min(sum, 1.0);
}

int shipsForOdds(double odds, int defenders, double duel) {
    const auto tooFew = [&](int ships) { return oddsOf(ships, defenders, duel) < odds; };
    int enough = 1;
    while (enough < kMaxShips && tooFew(enough)) {
        enough = std::min(2 * enough, kMaxShips);
    }
    const auto counts = std::views::iota(enough / 2, enough);
    return enough - static_cast<int>(counts.end() - std::ranges::partition_point(counts, tooFew));
}

} // namespace es::galaxy
