#include "store/saves.hpp"

#include "content/problem.hpp"
#include "store/database.hpp"

#include <QRandomGenerator>

namespace es::store {
namespace {

std::string selectRuns(std::string_view state, std::string_view rest) {
    return fmt::format(
        "SELECT r.id, h.name, h.class_id, h.faction_id, r.snapshot_version, r.updated_at, r.outcome, "
        "r.summary, r.next_seq, {} FROM saved_runs r JOIN heroes h ON h.id = r.hero_id {}",
        state, rest);
}

SavedRun runOf(const Rows& rows) {
    return {rows.text(0),
            {rows.text(1), rows.text(2), rows.text(3)},
            rows.number(4),
            rows.text(5),
            {rows.text(6), rows.text(7), rows.number(8), rows.text(9)}};
}

std::string heroId(Database& db, const Hero& hero) {
    if (Rows rows = db.run("SELECT id FROM heroes WHERE name = ? AND class_id = ? AND faction_id = ?",
                           hero.name, hero.classId, hero.factionId);
        rows.next()) {
        return rows.text(0);
    }
    std::string id = newId();
    db.run("INSERT INTO heroes VALUES (?, ?, ?, ?, ?)", id, hero.name, hero.classId, hero.factionId, now());
    return id;
}

} // namespace

std::string newId() {
    return fmt::format("{:016x}", QRandomGenerator::system()->generate64());
}

void addRun(Database& db, const SavedRun& run, const std::string& holder) {
    const RunProgress& progress = run.progress;
    db.write([&] {
        db.run("INSERT INTO saved_runs VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", run.id, heroId(db, run.hero),
               run.version, holder, progress.outcome, progress.summary, progress.nextSeq, now(),
               progress.state);
    });
}

void updateRun(Database& db, const std::string& id, const std::string& holder, const RunProgress& progress) {
    const Rows rows =
        db.run("UPDATE saved_runs SET outcome = ?, summary = ?, next_seq = ?, updated_at = ?, state_json = ? "
               "WHERE id = ? AND holder = ?",
               progress.outcome, progress.summary, progress.nextSeq, now(), progress.state, id, holder);
    if (rows.changed() == 0) {
        fail("this run is being played in another window, which now holds its save");
    }
}

void takeOverRun(Database& db, const std::string& id, const std::string& holder) {
    db.run("UPDATE saved_runs SET holder = ? WHERE id = ?", holder, id);
}

SavedRun loadRun(Database& db, const std::string& id) {
    Rows rows = db.run(selectRuns("r.state_json", "WHERE r.id = ?"), id);
    if (!rows.next()) {
        fail("there is no saved run {}", content::quote(id));
    }
    return runOf(rows);
}

std::vector<SavedRun> listOpenRuns(Database& db) {
    std::vector<SavedRun> runs;
    for (Rows rows = db.run(selectRuns("''", "WHERE r.outcome = 'open' ORDER BY r.updated_at DESC"));
         rows.next();) {
        runs.push_back(runOf(rows));
    }
    return runs;
}

} // namespace es::store
