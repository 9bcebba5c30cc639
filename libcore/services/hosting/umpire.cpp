#include "services/hosting/umpire.hpp"

#include "base/error.hpp"
#include "galaxy/ai/ai.hpp"
#include "galaxy/save/save.hpp"
#include "galaxy/text.hpp"
#include "services/galaxy/match_card.hpp"

#include <QDateTime>
#include <QRandomGenerator>

namespace es::services {

std::int64_t serverTime() {
    return QDateTime::currentMSecsSinceEpoch();
}

Umpire::Umpire(store::Database& db, Library& library, store::HostedMatch row)
    : db_(db), row_(std::move(row)), content_(library.ofVersion(db, row_.version)->galaxy),
      seats_(store::seatsInMatch(db, row_.id)) {
    if (row_.phase == "waiting" || row_.phase == "queued") {
        setup_ = loadSetup(*content_, Json::parse(row_.state));
    } else {
        match_ = loadMatch(*content_, Json::parse(row_.state));
    }
}

std::optional<int> Umpire::openSeat() const {
    for (int seat = 0; seat < std::ssize(setup_.seats); ++seat) {
        if (setup_.seats[seat].ai == galaxy::kNone && !taken(seat)) {
            return seat;
        }
    }
    return std::nullopt;
}

galaxy::Setup Umpire::namedSetup() const {
    galaxy::Setup setup = setup_;
    for (const store::HostedSeat& seat : seats_) {
        setup.seats[seat.seat].name = seat.accountName;
    }
    return setup;
}

void Umpire::admit(const std::string& accountId) {
    if (!std::ranges::contains(seats_, accountId, &store::HostedSeat::accountId)) {
        const int seat = openSeat().value();
        store::putHostedSeat(db_, {row_.id, seat, accountId, usualMatchName(*content_, setup_, seat)});
        seats_ = store::seatsInMatch(db_, row_.id);
        news_ = true;
    }
}

void Umpire::requireBegun() const {
    if (!begun()) {
        fail<Clash>("the match has not begun");
    }
}

void Umpire::takeOrders(int seat, int cycle, const Json& orders, bool ready) {
    requireBegun();
    if (cycle != match_.cycle) {
        fail<Clash>("these orders are for cycle {}, and the match is in cycle {}", cycle, match_.cycle);
    }
    news_ = match_.players[seat].ready != ready || match_.players[seat].away();
    const auto [refusal, order] = submit(match_, seat, loadOrders(*content_, orders), ready);
    if (refusal != galaxy::Refusal::None) {
        fail("{}{}", order == galaxy::kNone ? "" : fmt::format("orders[{}]: ", order), reasonOf(refusal));
    }
}

void Umpire::resign(int seat) {
    requireBegun();
    galaxy::resign(match_, seat);
    news_ = true;
}

void Umpire::startClock() {
    const std::chrono::milliseconds time =
        match_.seconds > 0 ? std::chrono::seconds(match_.seconds) : kLongestTurn;
    row_.due = serverTime() + time.count();
    news_ = true;
}

void Umpire::advance() {
    // Those who have left, or whose accounts are gone.
    for (int seat = 0; seat < match_.seats(); ++seat) {
        if (match_.players[seat].human() && match_.players[seat].alive() && !taken(seat)) {
            resign(seat);
        }
    }
    if (!match_.over && (allReady(match_) || serverTime() >= row_.due)) {
        // So that no player can work out the next battles from the earlier ones.
        match_.seed = QRandomGenerator::system()->generate64();
        playOn(match_);
        startClock();
    }
    row_.phase = match_.over ? "over" : "playing";
    row_.code.clear();
    row_.state = saveMatch(match_).dump();
}

void Umpire::settle() {
    if (!begun() && !openSeat()) {
        setup_.seed = QRandomGenerator::system()->generate64();
        match_ = start(*content_, namedSetup());
        startClock();
    }
    if (begun()) {
        advance();
    } else {
        row_.due = serverTime() + std::chrono::milliseconds(kQueuePatience).count();
    }
    row_.revision += std::exchange(news_, false) ? 1 : 0;
    store::putHostedMatch(db_, row_);
    for (store::HostedSeat& seat : seats_) {
        seat.card = Json(begun() ? cardOf(match_, seat.seat) : cardOf(*content_, setup_, seat.seat)).dump();
        store::putHostedSeat(db_, seat);
    }
}

Json Umpire::shownTo(int seat) const {
    return begun() ? Json{{"match", saveMatch(viewOf(match_, seat))}}
                   : Json{{"setup", saveSetup(*content_, namedSetup())}};
}

} // namespace es::services
