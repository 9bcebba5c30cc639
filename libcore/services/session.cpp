#include "services/session.hpp"

#include "base/error.hpp"
#include "services/pairings.hpp"
#include "services/publishing.hpp"
#include "spire/compile/compile.hpp"
#include "spire/run/facts.hpp"
#include "spire/save/save.hpp"
#include "store/database.hpp"
#include "store/telemetry.hpp"

namespace es::services {
namespace {

std::string checkedName(const std::string& typed) {
    const QString name = QString::fromStdString(typed).trimmed();
    if (name.toUcs4().size() > kMaxHeroName ||
        std::ranges::any_of(name, [](QChar letter) { return letter.category() == QChar::Other_Control; })) {
        fail("a hero's name is at most {} characters, on one line", kMaxHeroName);
    }
    return name.isEmpty() ? "Nameless" : name.toStdString();
}

std::string summaryOf(const spire::Run& run) {
    return fmt::format("{} {} · {}, floor {} · {}/{} HP", run.faction().label.name,
                       run.heroClass().label.name, run.content->realms[run.realm].label.name, run.floor,
                       run.hp, run.maxHp);
}

} // namespace

void Autosaver::write(store::Database& db, Autosave save) {
    // Another sitting starts from the last save that was written, and makes those events again.
    if (std::exchange(holder_, save.holder) != save.holder) {
        waiting_.clear();
    }
    std::ranges::move(save.events, std::back_inserter(waiting_));
    db.write([&] {
        store::updateRun(db, save.runId, save.holder, save.progress);
        store::addEvents(db, waiting_);
    });
    waiting_.clear();
}

Session::Session(store::Database& db, std::string id, std::string heroName, int version)
    : id_(std::move(id)), heroName_(std::move(heroName)), version_(version), holder_(store::newId()),
      snapshotHash_(store::snapshotInfo(db, version).hash),
      content_(spire::compile(store::loadSnapshot(db, version))) {}

Session Session::begin(store::Database& db, store::Hero hero, std::uint64_t seed) {
    Session session(db, store::newId(), checkedName(hero.name), store::newestVersion(db));
    const std::vector<int> pairings = matchingPairings(*session.content_, hero.classId, hero.factionId);
    const int pairing = pairings[Rng(seed).fork("hero").below(static_cast<int>(pairings.size()))];
    std::vector<spire::Event> events;
    start(session.run_, *session.content_, {seed, pairing}, &events);
    const Autosave save = session.autosave(events);
    hero = {session.heroName_, session.run_.heroClass().label.id, session.run_.faction().label.id};
    db.write([&] {
        store::addRun(
            db, {.id = session.id_, .hero = hero, .version = session.version_, .progress = save.progress},
            session.holder_);
        store::addEvents(db, save.events);
    });
    return session;
}

Session Session::resume(store::Database& db, const std::string& runId) {
    std::optional<Session> session;
    db.write([&] {
        const store::SavedRun saved = store::loadRun(db, runId);
        try {
            session = Session(db, saved.id, saved.hero.name, saved.version);
            session->run_ = spire::loadRun(*session->content_, saved.progress.state);
        } catch (const Error& error) {
            fail("the save of {} ({}) is damaged, and has been kept as it is: {}", saved.hero.name, saved.id,
                 error.what());
        }
        session->nextSeq_ = saved.progress.nextSeq;
        store::takeOverRun(db, runId, session->holder_);
    });
    return std::move(session.value());
}

Session::Step Session::apply(spire::Command command) {
    Step step;
    step.refusal = spire::apply(run_, command, &step.events);
    if (step.refusal == spire::Refusal::None) {
        step.save = autosave(step.events);
    }
    return step;
}

Autosave Session::autosave(std::span<const spire::Event> events) {
    Autosave save{id_, holder_};
    for (telemetry::Fact& fact : spire::factsOf(run_, events, {"player", snapshotHash_})) {
        save.events.push_back({id_, nextSeq_++, store::now(), std::string(fact.type), std::move(fact.data)});
    }
    save.progress = {std::string(termOf(run_.outcome).id), summaryOf(run_), nextSeq_, spire::saveRun(run_)};
    return save;
}

std::shared_ptr<const spire::Content> newestContent(store::Database& db) {
    return spire::compile(loadContent(db, {}));
}

} // namespace es::services
