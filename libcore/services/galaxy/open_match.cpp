#include "services/galaxy/open_match.hpp"

#include "galaxy/compile/compile.hpp"
#include "galaxy/record/scribe.hpp"
#include "galaxy/save/save.hpp"
#include "services/compiled_version.hpp"
#include "services/heroes.hpp"
#include "services/telemetry/delivery.hpp"
#include "store/database.hpp"
#include "store/matches.hpp"
#include "store/snapshots.hpp"
#include "store/telemetry/events.hpp"

#include <ranges>

namespace es::services {
namespace {

store::SavedMatch savedRowOf(const OpenMatch& open) {
    const MatchCard card = cardOf(open.match, seatInTurn(open.match));
    return {.id = open.id,
            .version = open.theatre.version,
            .holder = open.holder,
            .outcome = card.outcome,
            .card = Json(card).dump(),
            .state = saveMatch(open.match).dump()};
}

} // namespace

Theatre theatreOf(store::Database& db, int version) {
    return {version, store::snapshotInfo(db, version).hash, compiledVersion<galaxy::compile>(db, version)};
}

int seatInTurn(const galaxy::Match& match) {
    return std::ranges::min(std::views::iota(0, match.seats()), {}, [&](int seat) {
        const galaxy::Player& player = match.players[seat];
        return std::tuple(!player.human(), !player.alive(), player.ready);
    });
}

OpenMatch beginMatch(store::Database& db, const Theatre& theatre, galaxy::Setup setup) {
    for (galaxy::Seat& seat : setup.seats) {
        seat.name = checkedName(seat.name, "player", kMaxHeroName);
    }
    const OpenMatch open{store::newId(), theatre, start(*theatre.content, setup), store::newId()};
    store::SavedMatch row = savedRowOf(open);
    row.name = usualMatchName(*theatre.content, setup, 0);
    db.write([&] {
        store::addMatch(db, row);
        recordMatch(db, open);
    });
    return open;
}

OpenMatch resumeMatch(store::Database& db, const std::string& id) {
    OpenMatch open{.id = id, .holder = store::newId()};
    db.write([&] {
        const store::SavedMatch row = store::takeOverMatch(db, id, open.holder);
        open.theatre = theatreOf(db, row.version);
        try {
            open.match = loadMatch(*open.theatre.content, Json::parse(row.state, nullptr, false));
        } catch (const Error& error) {
            fail("the save of this match ({}) is damaged, and has been kept as it is: {}", id, error.what());
        }
    });
    return open;
}

void storeMatch(store::Database& db, const OpenMatch& open) {
    const store::SavedMatch row = savedRowOf(open);
    db.write([&] {
        store::updateMatch(db, row);
        if (open.match.over || !std::ranges::all_of(open.match.players, &galaxy::Player::alive)) {
            recordMatch(db, open);
        }
    });
}

void recordMatch(store::Database& db, const OpenMatch& open) {
    std::vector<telemetry::Event> events;
    for (int seat = 0; seat < open.match.seats() && open.match.way != galaxy::Way::Sandbox; ++seat) {
        if (open.online() ? seat == open.seat : open.match.players[seat].human()) {
            const std::string run = fmt::format("{}-{}", open.id, seat + 1);
            for (const telemetry::Fact& fact : factsOf(open.match, seat, open.theatre.snapshot) |
                                                   std::views::drop(store::eventsStored(db, run))) {
                events.push_back(telemetry::eventOf(run, store::now(), fact));
            }
        }
    }
    db.write([&] { recordPlay(db, events); });
}

std::vector<ListedMatch> savedMatches(store::Database& db) {
    std::vector<ListedMatch> matches;
    for (const store::SavedMatch& row : store::listMatches(db)) {
        ListedMatch& match = matches.emplace_back(row.id, false, row.name, row.updated);
        try {
            match.card = Json::parse(row.card);
        } catch (const Json::exception&) {
            // It can still be continued or deleted, and its next save mends the card.
            match.card.outcome = row.outcome;
        }
    }
    return matches;
}

} // namespace es::services
