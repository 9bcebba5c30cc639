#include "match/match_views.hpp"

#include "base/text.hpp"
#include "galaxy/rules/figures.hpp"
#include "galaxy/text.hpp"
#include "services/galaxy/match_looks.hpp"

namespace es::game {

SideView sideOf(const galaxy::Label& faction) {
    return {qt(faction.name), qt(faction.icon), services::colourOf(faction)};
}

SideView sideOf(const galaxy::Match& match, int seat) {
    SideView side = seat == galaxy::kNone
                        ? SideView{{}, "meteor-impact", {150, 158, 182}}
                        : sideOf(match.content->factions[match.players[seat].faction].label);
    side.name = qt(nameOfSeat(match, seat));
    return side;
}

PowerView powerOf(const galaxy::Match& match, int seat) {
    const galaxy::Player& player = match.players[seat];
    const galaxy::Standing standing = standingOf(match, seat);
    QString status = player.ready ? QObject::tr("Ready") : QString();
    if (match.winner == seat) {
        status = QObject::tr("Victor");
    } else if (!player.alive()) {
        status = player.fate == galaxy::Fate::Resigned ? QObject::tr("Resigned") : QObject::tr("Conquered");
    } else if (player.away()) {
        status = QObject::tr("Away");
    } else if (!player.human()) {
        status = qt(match.content->ais[player.ai].label.name);
    }
    return {sideOf(match, seat), standing.planets, standing.ships, standing.tech, status, player.alive()};
}

QPointF placeOf(const galaxy::Planet& planet) {
    return QPointF(planet.x, planet.y) / galaxy::kHop;
}

StarView starOf(const galaxy::Match& match, int planet, int seat, int chosen) {
    const galaxy::Planet& own = match.planets[planet];
    const galaxy::PlanetDef& def = match.defOf(planet);
    const galaxy::Yield yield = yieldOf(match, planet);
    const int garrison = garrisonOf(match, planet);
    const auto hostile = [&](const galaxy::Fleet& fleet) {
        return fleet.to == planet && fleet.owner != seat;
    };
    return {.name = qt(def.label.name),
            .place = placeOf(own),
            .art = {services::globeOf(def)},
            .size = match.content->isHome(own.def) ? 92 : 80 - 8 * std::to_underlying(def.rating),
            .ships = own.ships,
            .side = sideOf(match, own.owner),
            .owned = own.owner != galaxy::kNone,
            .own = own.owner == seat,
            .home = match.isHome(planet),
            .reachable = match.planets[chosen].owner != seat || reaches(match, seat, chosen, planet),
            .threatened = own.owner == seat && std::ranges::any_of(match.fleets, hostile),
            .contested = std::ranges::contains(match.battles, planet, &galaxy::Battle::planet),
            .notes = qt(fmt::format("{} · {}\n{} · {}{}. Makes {} gold, {} ships and {} research.\x1e",
                                    def.label.name, capitalised(std::string(nameOf(def.rating))),
                                    nameOfSeat(match, own.owner), counted(own.ships, "ship"),
                                    garrison > 0 ? fmt::format(" and a garrison of {}", garrison) : "",
                                    galaxy::hundredths(yield.gold), galaxy::hundredths(yield.ships),
                                    galaxy::hundredths(yield.research)))};
}

QString paceText(int seconds) {
    if (seconds == 0) {
        return QObject::tr("Turn-based");
    }
    return seconds % 60 == 0 ? QObject::tr("%1 min").arg(seconds / 60) : QObject::tr("%1 s").arg(seconds);
}

QString cyclesText(int cycles) {
    return qt(counted(cycles, "cycle"));
}

} // namespace es::game
