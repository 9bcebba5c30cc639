#include "store/matches.hpp"

#include "store/database.hpp"

namespace es::store {
namespace {

template <class... Values>
std::vector<SavedMatch> selectMatches(Database& db, const char* state, const char* which,
                                      const Values&... values) {
    return db
        .run(fmt::format("SELECT id, snapshot_version, holder, name, outcome, updated_at, card_json, {} FROM "
                         "saved_matches {}",
                         state, which),
             values...)
        .all([](const Rows& row) {
            return SavedMatch{row.text(0), row.number(1), row.text(2), row.text(3),
                              row.text(4), row.text(5),   row.text(6), row.text(7)};
        });
}

} // namespace

void addMatch(Database& db, const SavedMatch& match) {
    db.run("INSERT INTO saved_matches VALUES (?, ?, ?, ?, ?, ?, ?, ?)", match.id, match.version, match.holder,
           match.name, match.outcome, now(), match.card, match.state);
}

void updateMatch(Database& db, const SavedMatch& match) {
    if (db.run("UPDATE saved_matches SET outcome = ?, updated_at = ?, card_json = ?, state_json = ? WHERE id "
               "= ? AND holder = ?",
               match.outcome, now(), match.card, match.state, match.id, match.holder)
            .changed() == 0) {
        fail<Clash>(
            "this match has been opened or deleted in another window, so it is not saved from this one");
    }
}

SavedMatch takeOverMatch(Database& db, const std::string& id, const std::string& holder) {
    if (db.run("UPDATE saved_matches SET holder = ? WHERE id = ?", holder, id).changed() == 0) {
        fail<Missing>("that match has been deleted");
    }
    return selectMatches(db, "state_json", "WHERE id = ?", id).at(0);
}

void setMatchName(Database& db, const std::string& id, const std::string& name) {
    db.run("UPDATE saved_matches SET name = ? WHERE id = ?", name, id);
}

void deleteMatch(Database& db, const std::string& id) {
    db.run("DELETE FROM saved_matches WHERE id = ?", id);
}

std::vector<SavedMatch> listMatches(Database& db) {
    return selectMatches(db, "''", "ORDER BY updated_at DESC");
}

} // namespace es::store
