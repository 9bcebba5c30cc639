// One match on a server, within one transaction: seats it, takes its orders and resolves its cycles.
#pragma once

#include "galaxy/rules/match.hpp"
#include "services/hosting/library.hpp"
#include "store/online/hosted_matches.hpp"

namespace es::services {

/// For a cycle of a turn-based match, so that one who stays away cannot hold it up for ever.
inline constexpr std::chrono::hours kLongestTurn(72);
/// A place in the queue is kept for this long after its player last asked about it.
inline constexpr std::chrono::seconds kQueuePatience(15);

/// In milliseconds since 1970.
std::int64_t serverTime();

class Umpire {
public:
    Umpire(store::Database& db, Library& library, store::HostedMatch row);

    /// Gives the account the first open seat, unless it has one.
    void admit(const std::string& accountId);
    /// Throws Clash for another cycle, and an Error that gives the reason for an order that is refused.
    void takeOrders(int seat, int cycle, const Json& orders, bool ready);
    void resign(int seat);
    /// Does what is due, and stores the match: begins it if it is full, and resolves a cycle if all are ready
    /// or its time is up. After a long silence that is still only one.
    void settle();

    /// "setup" or "match", as far as this seat may know it.
    [[nodiscard]] Json shownTo(int seat) const;
    [[nodiscard]] const store::HostedMatch& row() const { return row_; }

private:
    [[nodiscard]] bool begun() const { return !match_.players.empty(); }
    [[nodiscard]] bool taken(int seat) const {
        return std::ranges::contains(seats_, seat, &store::HostedSeat::seat);
    }
    [[nodiscard]] std::optional<int> openSeat() const;
    [[nodiscard]] galaxy::Setup namedSetup() const;
    void requireBegun() const;
    void startClock();
    void advance();

    store::Database& db_;
    store::HostedMatch row_;
    std::shared_ptr<const galaxy::Content> content_;
    std::vector<store::HostedSeat> seats_;
    galaxy::Setup setup_;
    galaxy::Match match_;
    bool news_ = false; ///< Others can see a change. A revision must not betray that orders were given.
};

} // namespace es::services
