#include "store/online/hosted_matches.hpp"

#include "store/database.hpp"

namespace es::store {
namespace {

std::optional<HostedMatch> hostedMatchWhere(Database& db, const char* column, const std::string& value,
                                            bool withState = true) {
    Rows row = db.run(
        fmt::format(
            "SELECT id, snapshot_version, phase, code, revision, due_at, {} FROM server_matches WHERE {} = ?",
            withState ? "state_json" : "''", column),
        value);
    if (!row.next()) {
        return std::nullopt;
    }
    return HostedMatch{row.text(0),   row.number(1), row.text(2), row.text(3),
                       row.number(4), row.wide(5),   row.text(6)};
}

std::vector<HostedSeat> seatsWhere(Database& db, const char* column, const std::string& value) {
    return db
        .run(
            fmt::format(
                R"(SELECT s.match_id, s.seat, s.account_id, s.name, s.card_json, a.name, m.updated_at FROM server_seats AS s
                JOIN server_accounts AS a ON a.id = s.account_id JOIN server_matches AS m ON m.id = s.match_id
                WHERE s.{} = ? ORDER BY m.updated_at DESC, s.seat)",
                column),
            value)
        .all([](const Rows& row) {
            return HostedSeat{row.text(0), row.number(1), row.text(2), row.text(3),
                              row.text(4), row.text(5),   row.text(6)};
        });
}

} // namespace

void putHostedMatch(Database& db, const HostedMatch& match) {
    db.run(R"(INSERT INTO server_matches VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET
                phase = excluded.phase, code = excluded.code, revision = excluded.revision, due_at = excluded.due_at,
                state_json = excluded.state_json, updated_at = CASE WHEN server_matches.revision = excluded.revision
                THEN server_matches.updated_at ELSE excluded.updated_at END)",
           match.id, match.version, match.phase,
           match.code.empty() ? std::nullopt : std::optional(match.code), match.revision, match.due, now(),
           match.state);
}

std::optional<HostedMatch> hostedMatch(Database& db, const std::string& id, bool withState) {
    return hostedMatchWhere(db, "id", id, withState);
}

std::optional<HostedMatch> hostedMatchWithCode(Database& db, const std::string& code) {
    return hostedMatchWhere(db, "code", code);
}

std::optional<HostedMatch> queuedMatch(Database& db, std::int64_t time) {
    db.run("DELETE FROM server_seats WHERE match_id IN (SELECT id FROM server_matches WHERE phase = 'queued' "
           "AND due_at < ?)",
           time);
    db.run("DELETE FROM server_matches WHERE phase = 'queued' AND due_at < ?", time);
    return hostedMatchWhere(db, "phase", "queued");
}

void putHostedSeat(Database& db, const HostedSeat& seat) {
    db.run("INSERT INTO server_seats VALUES (?, ?, ?, ?, ?) ON CONFLICT (match_id, seat) DO UPDATE SET name "
           "= excluded.name, card_json = excluded.card_json",
           seat.matchId, seat.seat, seat.accountId, seat.name, seat.card);
}

std::vector<HostedSeat> seatsInMatch(Database& db, const std::string& matchId) {
    return seatsWhere(db, "match_id", matchId);
}

std::vector<HostedSeat> seatsOfAccount(Database& db, const std::string& accountId) {
    return seatsWhere(db, "account_id", accountId);
}

void deleteHostedSeat(Database& db, const HostedSeat& seat) {
    db.run("DELETE FROM server_seats WHERE match_id = ? AND seat = ?", seat.matchId, seat.seat);
    db.run("DELETE FROM server_matches WHERE id = ? AND NOT EXISTS (SELECT 1 FROM server_seats WHERE "
           "match_id = ?)",
           seat.matchId, seat.matchId);
}

} // namespace es::store
