// Matches of the Galaxy on a server, and who sits in them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace es::store {

class Database;

struct HostedMatch {
    std::string id;
    int version = 0;
    std::string phase; ///< "waiting" for those with its code, "queued" for anyone, "playing" or "over".
    std::string code;  ///< Only while it is waiting.
    int revision = 0;
    std::int64_t due = 0; ///< Of the cycle, or the end of the wait in the queue, in milliseconds since 1970.
    std::string state;    ///< Its set-up, and once it has begun the match.
};

struct HostedSeat {
    std::string matchId;
    int seat = 0;
    std::string accountId;
    std::string name; ///< What this player calls the match.
    std::string card;
    // These are only read.
    std::string accountName;
    std::string updated;
};

/// Adds or updates it. Its time moves only with its revision.
void putHostedMatch(Database& db, const HostedMatch& match);
std::optional<HostedMatch> hostedMatch(Database& db, const std::string& id, bool withState = true);
std::optional<HostedMatch> hostedMatchWithCode(Database& db, const std::string& code);
/// The one in the queue, if any is still waited in at `time`. The others are deleted.
std::optional<HostedMatch> queuedMatch(Database& db, std::int64_t time);

void putHostedSeat(Database& db, const HostedSeat& seat);
std::vector<HostedSeat> seatsInMatch(Database& db, const std::string& matchId);
/// The newest match first.
std::vector<HostedSeat> seatsOfAccount(Database& db, const std::string& accountId);
/// A match goes with its last seat.
void deleteHostedSeat(Database& db, const HostedSeat& seat);

} // namespace es::store
