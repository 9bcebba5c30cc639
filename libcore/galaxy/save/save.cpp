#include "galaxy/save/save.hpp"

#include "content/archive.hpp"
#include "galaxy/rules/figures.hpp"

namespace es::galaxy {

using Archive = content::Archive<Content>;

void layOut(Archive& archive, Order& order) {
    archive("kind", order.kind);
    archive("planet", order.planet);
    if (order.kind == OrderKind::Build) {
        archive.row("buildingId", order.target, archive.content.buildings);
    } else if (order.kind == OrderKind::Focus) {
        auto focus = static_cast<Focus>(order.target);
        archive("focus", focus);
        order.target = std::to_underlying(focus);
    } else {
        archive("target", order.target);
        archive("amount", order.amount);
    }
}

void layOut(Archive& archive, Building& building) {
    archive("pending", building.pending);
    archive.row("id", building.def, archive.content.buildings);
}

void layOut(Archive& archive, Planet& planet) {
    archive("x", planet.x);
    archive("y", planet.y);
    archive("owner", planet.owner);
    archive("ships", planet.ships);
    archive("progress", planet.progress);
    archive("focus", planet.focus);
    archive("route", planet.route);
    archive("keep", planet.keep);
    archive.row("id", planet.def, archive.content.planets);
    archive.list("buildings", planet.buildings);
}

void layOut(Archive& archive, Fleet& fleet) {
    archive("owner", fleet.owner);
    archive("from", fleet.from);
    archive("to", fleet.to);
    archive("ships", fleet.ships);
    archive("cycles", fleet.cycles);
    archive("left", fleet.left);
}

void layOut(Archive& archive, Standing& standing) {
    archive("planets", standing.planets);
    archive("ships", standing.ships);
    archive("tech", standing.tech);
}

void layOut(Archive& archive, Seat& seat) {
    archive("name", seat.name);
    archive.row("factionId", seat.faction, archive.content.factions);
    archive.row("aiId", seat.ai, archive.content.ais, true);
}

void layOut(Archive& archive, Player& player) {
    archive("home", player.home);
    archive("gold", player.gold);
    archive("research", player.research);
    archive("tech", player.tech);
    archive("fate", player.fate);
    archive("ready", player.ready);
    archive("missed", player.missed);
    layOut(archive, static_cast<Seat&>(player));
    archive.list("orders", player.orders, kMaxOrders);
    archive.list("history", player.history, kMaxCycles + 1);
}

void layOut(Archive& archive, Battle::Moment& moment) {
    archive("attackers", moment.attackers);
    archive("defenders", moment.defenders);
}

void layOut(Archive& archive, Battle& battle) {
    archive("planet", battle.planet);
    archive("attacker", battle.attacker);
    archive("defender", battle.defender);
    archive("garrison", battle.garrison);
    archive("chance", battle.chance);
    archive.list("course", battle.course);
}

void layOut(Archive& archive, News& news) {
    archive("cycle", news.cycle);
    archive("kind", news.kind);
    archive("seat", news.seat);
    archive("other", news.other);
    archive("planet", news.planet);
    archive("amount", news.amount);
}

/// What a set-up and a match share.
template <class Both>
void layOutTerms(Archive& archive, Both& both) {
    archive("way", both.way);
    archive("seconds", both.seconds);
    archive("seed", both.seed);
    archive.row("sizeId", both.size, archive.content.sizes);
}

void layOut(Archive& archive, Setup& setup) {
    layOutTerms(archive, setup);
    archive.list("seats", setup.seats, kMaxSeats);
}

void layOut(Archive& archive, Match& match) {
    archive("cycle", match.cycle);
    archive("over", match.over);
    archive("winner", match.winner);
    layOutTerms(archive, match);
    archive.list("players", match.players, kMaxSeats);
    archive.list("planets", match.planets, kMaxPlanets);
    archive.list("fleets", match.fleets, kMaxFleets);
    archive.list("arrivals", match.arrivals, kMaxFleets);
    archive.list("battles", match.battles, kMaxFleets);
    archive.list("news", match.news, kNewsKept);
}

Json saveMatch(Match match) {
    Json save{{"version", kSaveVersion}};
    Archive archive(*match.content, save, false);
    layOut(archive, match);
    return save;
}

Match loadMatch(const Content& content, Json save) {
    content::requireSaveVersion(save, kSaveVersion, "match");
    Match match{&content};
    Archive archive(content, save, true);
    layOut(archive, match);
    if (const std::string broken = brokenInvariant(match); !broken.empty()) {
        fail("{}", broken);
    }
    measure(match);
    return match;
}

Json saveOrders(const Content& content, Orders orders) {
    Json holder;
    Archive(content, holder, false).list("orders", orders, kMaxOrders);
    return std::move(holder["orders"]);
}

Orders loadOrders(const Content& content, Json list) {
    Json holder{{"orders", std::move(list)}};
    Orders orders;
    Archive(content, holder, true).list("orders", orders, kMaxOrders);
    return orders;
}

Json saveSetup(const Content& content, Setup setup) {
    Json saved;
    Archive archive(content, saved, false);
    layOut(archive, setup);
    return saved;
}

Setup loadSetup(const Content& content, Json saved) {
    Setup setup;
    Archive archive(content, saved, true);
    archive.expect(saved.is_object());
    layOut(archive, setup);
    return setup;
}

} // namespace es::galaxy
