// A match as a player has it open, and the saves of those that are played on this machine.
#pragma once

#include "services/galaxy/match_card.hpp"

namespace es::store {
class Database;
}

namespace es::services {

/// One version's Galaxy.
struct Theatre {
    int version = 0;
    std::string snapshot;
    std::shared_ptr<const galaxy::Content> content;
};

/// Throws an Error if that version has no Galaxy.
Theatre theatreOf(store::Database& db, int version);

struct OpenMatch {
    std::string id;
    Theatre theatre;
    /// Online, only a seat's view of it, and without players until it begins.
    galaxy::Match match;
    std::string holder;

    // Online.
    int seat = galaxy::kNone;
    int revision = 0;
    std::int64_t millisecondsLeft = 0;
    std::string code;
    galaxy::Setup setup; ///< While it waits; an open seat has no name.

    [[nodiscard]] bool online() const { return seat != galaxy::kNone; }
    [[nodiscard]] bool begun() const { return !match.players.empty(); }
};

/// The seat to show on this machine: that of the first person with orders to give, or else the one who did
/// best.
int seatInTurn(const galaxy::Match& match);

OpenMatch beginMatch(store::Database& db, const Theatre& theatre, galaxy::Setup setup);
/// On the content that it began with. Throws an Error for a damaged save, and keeps it.
OpenMatch resumeMatch(store::Database& db, const std::string& id);
void storeMatch(store::Database& db, const OpenMatch& open);

/// Stores the telemetry of the people who play here, as far as it is not stored yet. A sandbox has none.
void recordMatch(store::Database& db, const OpenMatch& open);

struct ListedMatch {
    std::string id;
    bool online = false;
    std::string name;
    std::string updated;
    MatchCard card;
};
std::vector<ListedMatch> savedMatches(store::Database& db);

} // namespace es::services
