#include "services/hosting/match_desk.hpp"

#include "base/text.hpp"
#include "galaxy/save/save.hpp"
#include "services/galaxy/match_card.hpp"
#include "store/database.hpp"
#include "store/heroes.hpp"

#include <QRandomGenerator>

namespace es::services {
namespace {

store::HostedSeat ownSeatIn(const MatchDesk& desk, const std::string& id) {
    for (const store::HostedSeat& seat : store::seatsInMatch(desk.db, id)) {
        if (seat.accountId == desk.accountId) {
            return seat;
        }
    }
    fail<Missing>("you are in no such match");
}

Json matchAnswer(const MatchDesk& desk, const store::HostedMatch& row, int seat, Json shown) {
    shown.update({{"id", row.id},
                  {"phase", row.phase},
                  {"code", row.code},
                  {"seat", seat},
                  {"revision", row.revision},
                  {"snapshot", store::snapshotInfo(desk.db, row.version).hash},
                  {"millisecondsLeft",
                   row.phase == "playing" ? std::max<std::int64_t>(row.due - serverTime(), 0) : 0}});
    return shown;
}

/// Lets `act(umpire, seat)` change one of the account's matches, and does what is then due.
template <class Act>
Json changeMatch(const MatchDesk& desk, const std::string& id, const Act& act) {
    Json answer;
    desk.db.write([&] {
        const int seat = ownSeatIn(desk, id).seat;
        Umpire umpire(desk.db, desk.library, store::hostedMatch(desk.db, id).value());
        act(umpire, seat);
        umpire.settle();
        answer = matchAnswer(desk, umpire.row(), seat, umpire.shownTo(seat));
    });
    return answer;
}

/// Seats the account in the match that `find()` gives.
template <class Find>
Json enterMatch(const MatchDesk& desk, const Find& find) {
    Json answer;
    desk.db.write([&] {
        Umpire umpire(desk.db, desk.library, find());
        umpire.admit(desk.accountId);
        if (std::ssize(store::seatsOfAccount(desk.db, desk.accountId)) > kMaxMatchesOfAccount) {
            fail<Clash>("an account can be in up to {} matches; delete one first", kMaxMatchesOfAccount);
        }
        umpire.settle();
        const int seat = ownSeatIn(desk, umpire.row().id).seat;
        answer = matchAnswer(desk, umpire.row(), seat, umpire.shownTo(seat));
    });
    return answer;
}

std::string unusedMatchCode(store::Database& db) {
    constexpr std::string_view kLetters = "23456789abcdefghjkmnpqrstuvwxyz";
    std::string code(8, ' ');
    do {
        std::ranges::generate(code, [&] {
            return kLetters[QRandomGenerator::system()->bounded(static_cast<int>(kLetters.size()))];
        });
    } while (store::hostedMatchWithCode(db, code));
    return code;
}

/// On the live content, with the set-up that `choose(content)` gives.
template <class Choose>
store::HostedMatch newHostedMatch(const MatchDesk& desk, const Choose& choose) {
    const auto [version, edition] = desk.library.live();
    if (!edition->galaxy) {
        fail<Missing>("this server's content has no Galaxy");
    }
    const galaxy::Setup setup = choose(*edition->galaxy);
    checkSetup(*edition->galaxy, setup);
    if (std::ranges::count(setup.seats, galaxy::kNone, &galaxy::Seat::ai) < 2) {
        fail("an online match needs at least two seats for people");
    }
    const bool quick = setup.way == galaxy::Way::Quick;
    const store::HostedMatch row{store::newId(),
                                 version,
                                 quick ? "queued" : "waiting",
                                 quick ? "" : unusedMatchCode(desk.db),
                                 0,
                                 0,
                                 saveSetup(*edition->galaxy, setup).dump()};
    store::putHostedMatch(desk.db, row);
    return row;
}

} // namespace

Json MatchDesk::list() const {
    Json entries = Json::array();
    for (const store::HostedSeat& seat : store::seatsOfAccount(db, accountId)) {
        entries.push_back({{"id", seat.matchId},
                           {"name", seat.name},
                           {"updatedAt", seat.updated},
                           {"card", Json::parse(seat.card)}});
    }
    return entries;
}

Json MatchDesk::host(Json setup) const {
    setup["way"] = nameOf(galaxy::Way::Private);
    return enterMatch(*this, [&] {
        return newHostedMatch(*this,
                              [&](const galaxy::Content& content) { return loadSetup(content, setup); });
    });
}

Json MatchDesk::join(const std::string& code) const {
    return enterMatch(*this, [&] {
        const std::optional<store::HostedMatch> row =
            store::hostedMatchWithCode(db, lowered(es::join(split(code, " -"), "")));
        if (!row) {
            fail<Missing>("no match is waiting under this code");
        }
        return *row;
    });
}

Json MatchDesk::queue() const {
    return enterMatch(*this, [&] {
        const std::optional<store::HostedMatch> row = store::queuedMatch(db, serverTime());
        return row ? *row : newHostedMatch(*this, [](const galaxy::Content& content) {
            return setupOf(content, content.templateFor(galaxy::Purpose::Quick), galaxy::Way::Quick);
        });
    });
}

Json MatchDesk::look(const std::string& id, int known) const {
    Json answer;
    db.read([&] {
        const int seat = ownSeatIn(*this, id).seat;
        const store::HostedMatch row = store::hostedMatch(db, id, false).value();
        if (row.phase != "queued" && (row.phase != "playing" || serverTime() < row.due)) {
            answer = matchAnswer(*this, row, seat,
                                 row.revision == known
                                     ? Json::object()
                                     : Umpire(db, library, store::hostedMatch(db, id).value()).shownTo(seat));
        }
    });
    return answer.is_null() ? changeMatch(*this, id, [](Umpire& /*umpire*/, int /*seat*/) {}) : answer;
}

Json MatchDesk::order(const std::string& id, int cycle, const Json& orders, bool ready) const {
    return changeMatch(*this, id,
                       [&](Umpire& umpire, int seat) { umpire.takeOrders(seat, cycle, orders, ready); });
}

Json MatchDesk::resign(const std::string& id) const {
    return changeMatch(*this, id, [](Umpire& umpire, int seat) { umpire.resign(seat); });
}

void MatchDesk::rename(const std::string& id, const std::string& name) const {
    db.write([&] {
        store::HostedSeat seat = ownSeatIn(*this, id);
        seat.name = checkedMatchName(name);
        store::putHostedSeat(db, seat);
    });
}

void MatchDesk::leave(const std::string& id, bool unlessBegun) const {
    db.write([&] {
        const store::HostedSeat seat = ownSeatIn(*this, id);
        if (unlessBegun && store::hostedMatch(db, id, false).value().phase == "playing") {
            fail<Clash>("the match has just begun");
        }
        store::deleteHostedSeat(db, seat);
        if (std::optional<store::HostedMatch> row = store::hostedMatch(db, id)) {
            ++row->revision;
            Umpire(db, library, *row).settle();
        }
    });
}

} // namespace es::services
