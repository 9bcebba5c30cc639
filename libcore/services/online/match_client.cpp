#include "services/online/match_client.hpp"

#include "galaxy/save/save.hpp"
#include "services/online/account.hpp"
#include "services/online/downloads.hpp"
#include "store/database.hpp"

namespace es::services {

MatchClient::MatchClient(store::Database& db, net::Cancelled cancelled)
    : db_(db), client_(requireMembership(db.location()), std::move(cancelled)) {}

OpenMatch MatchClient::read(Json answer, OpenMatch open) const {
    if (!open.theatre.content) {
        open.theatre = theatreOf(db_, fetchContent(db_, client_, answer.at("snapshot")));
    }
    open.id = answer.at("id");
    open.seat = answer.at("seat");
    open.revision = answer.at("revision");
    open.code = answer.at("code");
    open.millisecondsLeft = answer.at("millisecondsLeft");
    if (answer.contains("setup")) {
        open.setup = loadSetup(*open.theatre.content, std::move(answer["setup"]));
    }
    const bool wasBegun = open.begun();
    if (answer.contains("match")) {
        open.match = loadMatch(*open.theatre.content, std::move(answer["match"]));
    }
    if (open.seat < 0 || open.seat >= (open.begun() ? open.match.seats() : std::ssize(open.setup.seats))) {
        fail("the server names a seat that the match does not have");
    }
    if (open.begun() && (!wasBegun || (answer.contains("match") &&
                                       (open.match.over || !open.match.players[open.seat].alive())))) {
        recordMatch(db_, open);
    }
    return open;
}

std::vector<ListedMatch> MatchClient::list() const {
    std::vector<ListedMatch> matches;
    for (const Json& entry : client_.get("matches")) {
        matches.push_back({entry.at("id"), true, entry.at("name"), entry.at("updatedAt"), entry.at("card")});
    }
    return matches;
}

OpenMatch MatchClient::host(const galaxy::Content& content, const galaxy::Setup& setup) const {
    Json seats = Json::array();
    for (const galaxy::Seat& seat : setup.seats) {
        Json& own = seats.emplace_back(Json{{"factionId", content.factions[seat.faction].label.id}});
        if (seat.ai != galaxy::kNone) {
            own["aiId"] = content.ais[seat.ai].label.id;
        }
    }
    return read(client_.call(
        "POST", "matches",
        {{"sizeId", content.sizes[setup.size].label.id}, {"seconds", setup.seconds}, {"seats", seats}}));
}

OpenMatch MatchClient::join(const std::string& code) const {
    return read(client_.call("POST", "matches/join", {{"code", code}}));
}

OpenMatch MatchClient::queue() const {
    return read(client_.call("POST", "matches/quick", Json::object()));
}

OpenMatch MatchClient::resume(const std::string& id) const {
    return read(client_.get("matches/" + id));
}

OpenMatch MatchClient::refresh(OpenMatch known) const {
    Json answer = client_.get(fmt::format("matches/{}?known={}", known.id, known.revision));
    return read(std::move(answer), std::move(known));
}

OpenMatch MatchClient::send(OpenMatch known) const {
    const galaxy::Player& player = known.match.players.at(known.seat);
    Json answer = client_.call("PUT", fmt::format("matches/{}/orders", known.id),
                               {{"cycle", known.match.cycle},
                                {"orders", saveOrders(*known.theatre.content, player.orders)},
                                {"ready", player.ready}});
    return read(std::move(answer), std::move(known));
}

OpenMatch MatchClient::resign(OpenMatch known) const {
    Json answer = client_.call("POST", fmt::format("matches/{}/resign", known.id), Json::object());
    return read(std::move(answer), std::move(known));
}

void MatchClient::rename(const std::string& id, const std::string& name) const {
    client_.exchange("PUT", "matches/" + id, Json{{"name", name}}.dump());
}

void MatchClient::leave(const std::string& id, bool unlessBegun) const {
    client_.exchange("DELETE", "matches/" + id + (unlessBegun ? "?unlessBegun=true" : ""), "");
}

} // namespace es::services
