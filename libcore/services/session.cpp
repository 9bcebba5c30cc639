#include "services/session.hpp"

#include "base/error.hpp"
#include "services/heroes.hpp"
#include "services/modes.hpp"
#include "services/pairings.hpp"
#include "services/publishing.hpp"
#include "spire/compile/compile.hpp"
#include "spire/run/facts.hpp"
#include "spire/run/score.hpp"
#include "spire/save/save.hpp"
#include "store/database.hpp"
#include "store/telemetry.hpp"

namespace es::services {
namespace {

std::string summaryOf(const spire::Run& run) {
    const std::string place = fmt::format("{}, floor {}", run.realmLabel().name, run.floor);
    if (run.outcome == spire::Outcome::Defeat && run.scene() != nullptr) {
        return fmt::format("{} · ended by {}", place, run.scene()->name);
    }
    return fmt::format("{} · {}/{} HP", place, run.hp, run.maxHp);
}

bool teaches(const spire::Content& content, const store::Hero& hero) {
    const auto heroClass = spire::findRow(content.classes, hero.classId);
    const auto faction = spire::findRow(content.factions, hero.factionId);
    return heroClass && faction && content.factions[*faction].tutorial &&
           content.findPairing(*heroClass, *faction);
}

/// Short enough to read out, like any other seed.
std::uint64_t seedOf(const std::string& text) {
    return Rng(hashText(text)).next() % 1'000'000'000;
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

Session::Session(store::Database& db, store::Hero hero, std::optional<int> version)
    : id_(store::newId()), hero_(std::move(hero)), version_(version), holder_(store::newId()),
      snapshotHash_(version ? store::snapshotInfo(db, *version).hash : "built-in"),
      content_(version ? spire::compile(store::loadSnapshot(db, *version)) : builtInContent()) {}

void Session::open(store::Database& db, const std::string& kind, spire::RunSetup setup) {
    kind_ = kind;
    setup.pairing = matchingPairings(*content_, hero_.classId, hero_.factionId).front();
    std::vector<spire::Event> events;
    start(run_, *content_, setup, &events);
    const Autosave save = autosave(events);
    db.write([&] {
        store::addRun(db,
                      {.id = id_,
                       .heroId = hero_.id,
                       .version = version_,
                       .kind = kind,
                       .difficulty = setup.difficulty,
                       .seed = std::to_string(setup.seed),
                       .progress = save.progress},
                      holder_);
        store::addEvents(db, save.events);
    });
}

Session Session::begin(store::Database& db, const std::string& heroId, std::uint64_t seed, int difficulty) {
    const store::HeroRecord record = store::loadHero(db, heroId);
    Session session(db, record.hero, store::newestVersion(db));
    if (const int hardest =
            std::min(record.unlockedTier, static_cast<int>(session.content_->difficulties.size()));
        difficulty > hardest) {
        fail("{} can play up to tier {}; winning a tier unlocks the next", record.hero.name, hardest);
    }
    session.open(db, "run", {.seed = seed, .difficulty = difficulty});
    return session;
}

Session Session::beginTutorial(store::Database& db, const std::string& heroId) {
    const store::Hero hero = store::loadHero(db, heroId).hero;
    const auto newest = contentForTutorials(db);
    if (!hasTutorial(*newest, hero)) {
        fail("there is no tutorial for the faction {} with the class {}", hero.factionId, hero.classId);
    }
    const bool overridden = newest != builtInContent() && teaches(*newest, hero);
    Session session(db, hero, overridden ? std::optional(store::newestVersion(db)) : std::nullopt);
    session.open(db, "tutorial", {.seed = seedOf(hero.factionId), .tutorial = true});
    return session;
}

Session Session::beginDaily(store::Database& db, const std::string& day) {
    std::optional<Session> session;
    db.write([&] {
        const std::uint64_t seed = seedOf(day);
        const std::optional<store::SavedRun> last = store::lastDailyRun(db, std::to_string(seed));
        if (last && last->progress.outcome == termOf(spire::Outcome::Open).id) {
            try {
                session = resume(db, last->id);
                return;
            } catch (const Error&) {
                // The damaged save stays in the list, which reports it; it must not cost the player the day.
                session.reset();
            }
        }
        session = Session(db, {}, store::pinDailyVersion(db, day));
        const spire::Content& content = *session->content_;
        session->hero_ = last ? store::loadHero(db, last->heroId).hero : createHero(db, content, {}, seed);
        session->open(db, "daily",
                      {.seed = seed,
                       .difficulty = std::min(content.params.dailyDifficulty,
                                              static_cast<int>(content.difficulties.size()))});
    });
    return std::move(session.value());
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
    for (telemetry::Fact& fact :
         spire::factsOf(run_, events, {run_.setup.tutorial ? "tutorial" : "player", snapshotHash_})) {
        save.events.push_back({id_, nextSeq_++, store::now(), std::string(fact.type), std::move(fact.data)});
    }
    save.progress = {std::string(termOf(run_.outcome).id), summaryOf(run_), score(run_), nextSeq_,
                     spire::saveRun(run_)};
    return save;
}

std::shared_ptr<const spire::Content> newestContent(store::Database& db) {
    return spire::compile(loadContent(db, {}));
}

std::shared_ptr<const spire::Content> builtInContent() {
    static const std::shared_ptr<const spire::Content> content = spire::compile(shippedContent());
    return content;
}

std::shared_ptr<const spire::Content> contentForTutorials(store::Database& db) {
    try {
        return newestContent(db);
    } catch (const Error&) {
        return builtInContent();
    }
}

bool hasTutorial(const spire::Content& content, const store::Hero& hero) {
    return teaches(content, hero) || teaches(*builtInContent(), hero);
}

std::string today() {
    const std::string now = store::now();
    return now.substr(0, now.find('T'));
}

} // namespace es::services
