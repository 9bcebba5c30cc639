#include "services/session.hpp"

#include "base/error.hpp"
#include "services/compiled_version.hpp"
#include "services/pairings.hpp"
#include "services/share_code.hpp"
#include "services/telemetry/delivery.hpp"
#include "spire/compile/compile.hpp"
#include "spire/run/score.hpp"
#include "spire/save/save.hpp"
#include "store/database.hpp"
#include "store/snapshots.hpp"

namespace es::services {
namespace {

std::string summaryOf(const spire::Run& run) {
    const std::string place = fmt::format("{}, floor {}", run.realmLabel().name, run.floor);
    if (run.outcome == spire::Outcome::Defeat && run.scene() != nullptr) {
        return fmt::format("{} · ended by {}", place, run.scene()->name);
    }
    return fmt::format("{} · {}/{} HP", place, run.hp, run.maxHp);
}

} // namespace

store::RunProgress progressOf(const spire::Run& run) {
    return {std::string(termOf(run.outcome).id), summaryOf(run), score(run)};
}

Session::Session(store::Database& db, store::Hero hero, std::optional<int> version)
    : id_(store::newId()), hero_(std::move(hero)), version_(version), holder_(store::newId()),
      snapshotHash_(version ? store::snapshotInfo(db, *version).hash : "built-in"),
      content_(version ? compiledVersion<spire::compile>(db, *version) : builtInContent()) {}

void Session::open(store::Database& db, const std::string& kind, spire::RunSetup setup) {
    kind_ = kind;
    setup.pairing = matchingPairings(*content_, hero_.classId, hero_.factionId).front();
    scribe_.start(run_, *content_, setup, {"player", snapshotHash_, kind});
    save(db);
}

void Session::save(store::Database& db) {
    const Autosave save = autosave();
    db.write([&] {
        store::addRun(db,
                      {.id = id_,
                       .heroId = hero_.id,
                       .version = version_,
                       .kind = kind_,
                       .difficulty = run_.setup.difficulty,
                       .seed = std::to_string(run_.setup.seed),
                       .progress = save.progress},
                      holder_);
        recordPlay(db, save.events);
    });
}

Session Session::resume(store::Database& db, const std::string& runId) {
    std::optional<Session> session;
    db.write([&] {
        const store::SavedRun saved = store::loadRun(db, runId);
        try {
            session = Session(db, store::loadHero(db, saved.heroId).hero, saved.version);
            session->run_ = spire::loadRun(*session->content_, saved.progress.state);
        } catch (const Error& error) {
            fail("the save of {} ({}) is damaged, and has been kept as it is: {}", saved.heroName, saved.id,
                 error.what());
        }
        session->id_ = saved.id;
        session->kind_ = saved.kind;
        session->scribe_ = spire::Scribe(saved.progress.nextSeq);
        session->journal_ = Journal::restored(session->run_, saved.progress.journal);
        session->setMarks(saved.progress.marks);
        store::takeOverRun(db, runId, session->holder_);
    });
    return std::move(session.value());
}

Session::Step Session::apply(spire::Command command) {
    Step step{spire::check(run_, command)};
    if (step.refusal != spire::Refusal::None) {
        return step;
    }
    auto [earlier, commands] = journal_.unsettled(run_);
    journal_.add(run_, command);
    // Only what can no longer be taken back is recorded.
    if (!journal_.canUndo() && !playtest()) {
        commands.push_back(command);
        for (const spire::Command settled : commands) {
            scribe_.apply(earlier, settled);
        }
    }
    spire::apply(run_, command, &step.events);
    if (std::ranges::contains(step.events, spire::Event::Kind::RealmEntered, &spire::Event::kind)) {
        marks_.clear();
    }
    step.save = autosave();
    return step;
}

Autosave Session::undo() {
    run_ = journal_.undo();
    return autosave();
}

Autosave Session::mark(std::vector<int> nodes) {
    setMarks(std::move(nodes));
    return autosave();
}

void Session::setMarks(std::vector<int> nodes) {
    std::erase_if(nodes, [&](int node) { return !run_.map.nodes.hasIndex(node); });
    std::ranges::sort(nodes);
    nodes.erase(std::ranges::unique(nodes).begin(), nodes.end());
    marks_ = std::move(nodes);
}

std::string Session::shareCode() const {
    return playtest() ? "" : services::shareCode(run_, snapshotHash_);
}

bool Session::competes() const {
    return daily() || run_.setup.seed == seedOf(today());
}

Autosave Session::autosave() {
    Autosave save{id_, holder_};
    for (const telemetry::Fact& fact : scribe_.take()) {
        save.events.push_back(telemetry::eventOf(id_, store::now(), fact));
    }
    save.progress = progressOf(run_);
    save.progress.nextSeq = scribe_.nextSeq();
    save.progress.state = spire::saveRun(run_);
    save.progress.journal = journal_.text();
    save.progress.marks = marks_;
    if (run_.outcome != spire::Outcome::Open && !run_.setup.tutorial && journal_.whole()) {
        save.recording = {content_, snapshotHash_, run_.setup, journal_.commands()};
    }
    return save;
}

} // namespace es::services
