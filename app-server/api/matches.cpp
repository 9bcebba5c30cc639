// Online matches of the Galaxy.
#include "api/routes.hpp"

#include "services/hosting/match_desk.hpp"

namespace es::server {
namespace {

/// It also stops the guessing of codes.
constexpr int kEntrancesPerMinute = 30;
constexpr std::size_t kMaxOrdersBytes = 64 << 10;

services::MatchDesk deskOf(const Call& call) {
    return {call.db(), call.host.library, call.caller.id};
}

services::MatchDesk entranceOf(const Call& call) {
    call.limit("matches:" + call.caller.id, kEntrancesPerMinute, "tries to enter a match");
    return deskOf(call);
}

content::TypePtr setupType() {
    using namespace content;
    const TypePtr seat = object({required("factionId", identifier(), "Its faction."),
                                 optional("aiId", identifier(), "Without it, a person takes the seat.")});
    return object(
        {required("sizeId", identifier(), "The size of its world."),
         optional("seconds", integer(0, galaxy::kMostSeconds), "For a cycle; 0 is turn-based.", 0),
         required("seats", list(seat, 2, galaxy::kMaxSeats), "You take the first that is for a person.")});
}

content::TypePtr ordersType() {
    using namespace content;
    const TypePtr number = integer(-1, galaxy::kMaxStock);
    const TypePtr order =
        object({required("kind", oneOf(kNames<galaxy::OrderKind>), "Gifts and claims are refused online."),
                required("planet", number, "Its place in the match's planets."),
                optional("target", number,
                         "For send and route a planet, or -1 to end a route; for demolish a slot.", 0),
                optional("amount", number, "The ships to send or hire; for a route, those that stay.", 0),
                optional("buildingId", identifier(), "For build."),
                optional("focus", oneOf(kNames<galaxy::Focus>), "For focus.")});
    return object(
        {required("cycle", integer(1, galaxy::kMaxCycles), "The one that they are for."),
         optional("orders", list(order, 0, galaxy::kMaxOrders), "They replace those that you gave before."),
         optional("ready", flag(), "You end your turn.")});
}

} // namespace

Routes matchRoutes() {
    using namespace content;
    const std::vector<std::string_view> players{services::kPlayer};
    return {{"GET", "/matches", players, "Lists your matches: id, name, updatedAt and card.",
             [](const Call& call) { return jsonResponse(deskOf(call).list()); }},
            {"POST",
             "/matches",
             players,
             "Opens a private match, and gives its code.",
             [](const Call& call) { return jsonResponse(entranceOf(call).host(call.body), 201); },
             setupType(),
             {},
             Lane::Quick,
             201},
            {"POST", "/matches/join", players,
             "Takes a seat in a private match, which begins when it is full.",
             [](const Call& call) { return jsonResponse(entranceOf(call).join(call.body["code"])); },
             object({required("code", line(), "In any letter case.")})},
            {"POST", "/matches/quick", players,
             "Joins whoever is waiting, or waits for as long as you keep asking for the match.",
             [](const Call& call) { return jsonResponse(entranceOf(call).queue()); }},
            {"GET",
             "/matches/{id}",
             players,
             "A match without the others' orders; without its state, if its revision is the known one.",
             [](const Call& call) {
                 return jsonResponse(deskOf(call).look(call.ids[0], call.number("known", 0, INT_MAX, 0)));
             },
             {},
             {"known"}},
            {"PUT",
             "/matches/{id}/orders",
             players,
             "Gives your orders; 422 with the reason if one is refused, and 409 for another cycle.",
             [](const Call& call) {
                 return jsonResponse(deskOf(call).order(call.ids[0], call.body["cycle"],
                                                        call.body.value("orders", Json::array()),
                                                        call.body.value("ready", false)));
             },
             ordersType(),
             {},
             Lane::Quick,
             200,
             kMaxOrdersBytes},
            {"POST", "/matches/{id}/resign", players, "Resigns; you can still watch.",
             [](const Call& call) { return jsonResponse(deskOf(call).resign(call.ids[0])); }},
            {"PUT",
             "/matches/{id}",
             players,
             "Renames a match, for you alone.",
             [](const Call& call) {
                 deskOf(call).rename(call.ids[0], call.body["name"]);
                 return Response{204};
             },
             object({required("name", line(), "Up to 32 characters.")}),
             {},
             Lane::Quick,
             204},
            {"DELETE",
             "/matches/{id}",
             players,
             "Leaves a match, which is to resign if it is under way; with unlessBegun=true, 409 instead.",
             [](const Call& call) {
                 deskOf(call).leave(call.ids[0], call.query("unlessBegun") == "true");
                 return Response{204};
             },
             {},
             {"unlessBegun"},
             Lane::Quick,
             204}};
}

} // namespace es::server
