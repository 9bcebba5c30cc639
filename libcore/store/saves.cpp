#include "store/saves.hpp"

#include "content/problem.hpp"
#include "store/database.hpp"

namespace es::store {
namespace {

std::string selectRuns(std::string_view state, std::string_view where) {
    return fmt::format("SELECT r.id, h.id, h.name, r.snapshot_version, r.kind, r.difficulty, r.seed, "
                       "r.updated_at, r.outcome, "
                       "r.summary, r.score, r.next_seq, {} FROM saved_runs r JOIN heroes h ON h.id = "
                       "r.hero_id WHERE {} ORDER BY r.updated_at DESC",
                       state, where);
}

SavedRun runOf(const Rows& rows) {
    return {rows.text(0),
            rows.text(1),
            rows.text(2),
            rows.number(3) > 0 ? std::optional(rows.number(3)) : std::nullopt,
            rows.text(4),
            rows.number(5),
            rows.text(6),
            rows.text(7),
            {rows.text(8), rows.text(9), rows.number(10), rows.number(11), rows.text(12)}};
}

std::vector<SavedRun> runsOf(Rows rows) {
    std::vector<SavedRun> runs;
    while (rows.next()) {
        runs.push_back(runOf(rows));
    }
    return runs;
}

} // namespace

void addRun(Database& db, const SavedRun& run, const std::string& holder) {
    const RunProgress& progress = run.progress;
    db.run("INSERT INTO saved_runs VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", run.id, run.heroId,
           run.version, run.kind, run.difficulty, run.seed, holder, progress.outcome, progress.summary,
           progress.score, progress.nextSeq, now(), progress.state);
}

void updateRun(Database& db, const std::string& id, const std::string& holder, const RunProgress& progress) {
    const Rows rows = db.run("UPDATE saved_runs SET outcome = ?, summary = ?, score = ?, next_seq = ?, "
                             "updated_at = ?, state_json = ? "
                             "WHERE id = ? AND holder = ?",
                             progress.outcome, progress.summary, progress.score, progress.nextSeq, now(),
                             progress.state, id, holder);
    if (rows.changed() == 0) {
        fail("this run is being played in another window, which now holds its save");
    }
}

void takeOverRun(Database& db, const std::string& id, const std::string& holder) {
    db.run("UPDATE saved_runs SET holder = ? WHERE id = ?", holder, id);
}

SavedRun loadRun(Database& db, const std::string& id) {
    Rows rows = db.run(selectRuns("r.state_json", "r.id = ?"), id);
    if (!rows.next()) {
        fail("there is no saved run {}", content::quote(id));
    }
    return runOf(rows);
}

std::vector<SavedRun> listOpenRuns(Database& db) {
    return runsOf(db.run(selectRuns("''", "r.outcome = 'open'")));
}

std::vector<SavedRun> listRunsOfHero(Database& db, const std::string& heroId) {
    return runsOf(db.run(selectRuns("''", "h.id = ?"), heroId));
}

std::optional<SavedRun> lastDailyRun(Database& db, const std::string& seed) {
    Rows rows = db.run(selectRuns("''", "r.kind = 'daily' AND r.seed = ?"), seed);
    return rows.next() ? std::optional(runOf(rows)) : std::nullopt;
}

int pinDailyVersion(Database& db, const std::string& day) {
    db.run("INSERT INTO daily_runs VALUES (?, (SELECT MAX(version) FROM snapshots)) ON CONFLICT DO NOTHING",
           day);
    return static_cast<int>(db.scalar("SELECT snapshot_version FROM daily_runs WHERE day = ?", day));
}

} // namespace es::store
