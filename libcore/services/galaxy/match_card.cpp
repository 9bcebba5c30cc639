#include "services/galaxy/match_card.hpp"

#include "base/error.hpp"
#include "galaxy/rules/figures.hpp"
#include "services/heroes.hpp"

namespace es::services {

MatchCard cardOf(const galaxy::Content& content, const galaxy::Setup& setup, int seat) {
    const galaxy::Label& faction = content.factions[setup.seats[seat].faction].label;
    return {std::string(nameOf(setup.way)), content.sizes[setup.size].label.name, setup.seconds, faction.icon,
            faction.colour};
}

MatchCard cardOf(const galaxy::Match& match, int seat) {
    const galaxy::Player& player = match.players[seat];
    MatchCard card = cardOf(*match.content, {match.way, match.size, match.seconds, 0, {player}}, 0);
    const galaxy::Standing standing = standingOf(match, seat);
    const char* ending = match.winner == seat ? "victory" : "draw";
    card.outcome = player.alive() ? (match.over ? ending : "open") : "defeat";
    card.cycle = match.cycle;
    card.planets = standing.planets;
    card.ships = standing.ships;
    card.tech = standing.tech;
    card.ready = player.ready;
    return card;
}

std::string usualMatchName(const galaxy::Content& content, const galaxy::Setup& setup, int seat) {
    const auto side = [&](int place) { return content.factions[setup.seats[place].faction].label.name; };
    if (setup.seats.size() == 1) {
        return side(seat) + " alone";
    }
    return side(seat) + " against " + (setup.seats.size() == 2 ? side(1 - seat) : "all");
}

std::string checkedMatchName(const std::string& typed) {
    std::string name = checkedName(typed, "match", kMaxMatchName);
    if (name.empty()) {
        fail("a match needs a name");
    }
    return name;
}

} // namespace es::services
