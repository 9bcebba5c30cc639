#include "store/descents.hpp"

#include "store/database.hpp"

namespace es::store {
namespace {

template <class... Values>
std::vector<SavedDescent> selectDescents(Database& db, const char* state, const char* which,
                                         const Values&... values) {
    return db
        .run(fmt::format("SELECT id, snapshot_version, holder, class_id, outcome, depth, level, seconds, "
                         "next_seq, {} FROM saved_descents WHERE {}",
                         state, which),
             values...)
        .all([](const Rows& row) {
            return SavedDescent{row.text(0),   row.number(1), row.text(2),   row.text(3),   row.text(4),
                                row.number(5), row.number(6), row.number(7), row.number(8), row.text(9)};
        });
}

} // namespace

void putDescent(Database& db, const SavedDescent& descent) {
    const Rows rows = db.run(
        R"(INSERT INTO saved_descents VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET
                                outcome = excluded.outcome, depth = excluded.depth, level = excluded.level,
                                seconds = excluded.seconds, next_seq = excluded.next_seq, updated_at = excluded.updated_at,
                                state_json = excluded.state_json WHERE saved_descents.holder = excluded.holder)",
        descent.id, descent.version, descent.holder, descent.classId, descent.outcome, descent.depth,
        descent.level, descent.seconds, descent.nextSeq, now(), descent.state);
    if (rows.changed() == 0) {
        fail<Clash>("this descent has been opened in another window, so it is not saved from this one");
    }
}

SavedDescent takeOverDescent(Database& db, const std::string& id, const std::string& holder) {
    if (db.run("UPDATE saved_descents SET holder = ? WHERE id = ? AND outcome = 'open'", holder, id)
            .changed() == 0) {
        fail<Missing>("that descent is over");
    }
    return selectDescents(db, "state_json", "id = ?", id).at(0);
}

void shelveDescent(Database& db, const std::string& id) {
    db.run("UPDATE saved_descents SET outcome = 'abandoned' WHERE id = ?", id);
}

std::vector<SavedDescent> listOpenDescents(Database& db) {
    return selectDescents(db, "''", "outcome = 'open' ORDER BY updated_at DESC");
}

std::vector<SavedDescent> listBestDescents(Database& db, int limit) {
    return selectDescents(
        db, "''", "outcome <> 'open' ORDER BY depth DESC, outcome = 'victory' DESC, seconds LIMIT ?", limit);
}

} // namespace es::store
