// The ways in which a run begins: plain, as a tutorial, as the daily run, from a code, and as a playtest.
#include "services/session.hpp"

#include "base/error.hpp"
#include "services/compiled_version.hpp"
#include "services/heroes.hpp"
#include "services/modes.hpp"
#include "services/online/membership.hpp"
#include "services/pairings.hpp"
#include "services/share_code.hpp"
#include "spire/compile/compile.hpp"
#include "spire/run/journey.hpp"
#include "spire/scenario/scenario.hpp"
#include "store/database.hpp"
#include "store/online/ledger.hpp"
#include "store/snapshots.hpp"

namespace es::services {
namespace {

bool teaches(const spire::Content& content, const store::Hero& hero) {
    const auto heroClass = spire::findRow(content.classes, hero.classId);
    const auto faction = spire::findRow(content.factions, hero.factionId);
    return heroClass && faction && content.factions[*faction].tutorial &&
           content.findPairing(*heroClass, *faction);
}

bool isOpen(const store::SavedRun& run) {
    return run.progress.outcome == termOf(spire::Outcome::Open).id;
}

/// A hero that is another account's would take the run, and its score, to that account.
bool isOwn(store::Database& db, const std::string& heroId) {
    const std::optional<Membership> member = membershipOf(db.location());
    return !member || !store::isAnothers(db, heroId, member->accountId);
}

std::vector<store::SavedRun> triesOn(store::Database& db, const std::string& day) {
    std::vector<store::SavedRun> tries = store::listDailyRuns(db, std::to_string(seedOf(day)));
    std::erase_if(tries, [&](const store::SavedRun& run) { return !isOwn(db, run.heroId); });
    return tries;
}

/// Of the player's own heroes, the one that was played last, else one that has not been played yet.
std::optional<store::Hero> heroFor(store::Database& db, const SharedSetup& shared) {
    std::vector<store::HeroRecord> records = store::listHeroes(db);
    std::ranges::stable_sort(records, {}, &store::HeroRecord::fresh);
    const auto found = std::ranges::find_if(records, [&](const store::HeroRecord& record) {
        return !record.dailyOnly && record.hero.classId == shared.classId &&
               record.hero.factionId == shared.factionId && isOwn(db, record.hero.id);
    });
    return found == records.end() ? std::nullopt : std::optional(found->hero);
}

} // namespace

void requireUnlocked(const spire::Content& content, const store::HeroRecord& record, int difficulty) {
    if (const int hardest = std::min(record.unlockedTier, static_cast<int>(content.difficulties.size()));
        difficulty > hardest) {
        fail("{} can play up to tier {}; winning a tier unlocks the next", record.hero.name, hardest);
    }
}

Session Session::begin(store::Database& db, const std::string& heroId, std::uint64_t seed, int difficulty) {
    const store::HeroRecord record = store::loadHero(db, heroId);
    Session session(db, record.hero, store::playedVersion(db));
    requireUnlocked(*session.content_, record, difficulty);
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
    Session session(db, hero, overridden ? std::optional(store::playedVersion(db)) : std::nullopt);
    session.open(db, "tutorial", {.seed = seedOf(hero.factionId), .tutorial = true});
    return session;
}

Session Session::beginDaily(store::Database& db, const std::string& day) {
    std::optional<Session> session;
    db.write([&] {
        const std::uint64_t seed = seedOf(day);
        const std::vector<store::SavedRun> tries = triesOn(db, day);
        if (!tries.empty() && isOpen(tries.front())) {
            try {
                session = resume(db, tries.front().id);
                return;
            } catch (const Error&) {
                // The damaged save stays in the list, which reports it; it must not cost the player the day.
                session.reset();
            }
        }
        session = Session(db, {}, store::pinDailyVersion(db, day, store::playedVersion(db)));
        const spire::Content& content = *session->content_;
        session->hero_ = tries.empty() ? createHero(db, content, {}, seed)
                                       : store::loadHero(db, tries.front().heroId).hero;
        session->open(db, "daily", dailySetup(content, day));
    });
    return std::move(session.value());
}

Session Session::beginShared(store::Database& db, std::string_view code) {
    const SharedSetup shared = readShareCode(db, code);
    Session session(db, {}, shared.version);
    db.write([&] {
        const std::optional<store::Hero> known = heroFor(db, shared);
        session.hero_ =
            known ? *known
                  : createHero(db, *session.content_,
                               {.classId = shared.classId, .factionId = shared.factionId}, shared.seed);
        session.open(db, "shared", {.seed = shared.seed, .difficulty = shared.difficulty});
    });
    return session;
}

Session Session::beginPlaytest(store::Database& db, spire::Scenario scenario) {
    auto content = std::make_shared<spire::Content>(*scenario.content);
    // The id sorts after every real one.
    content->encounters.push_back({.tier = scenario.around.tier,
                                   .enemies = scenario.enemies,
                                   .protection = scenario.protection,
                                   .label = {"~playtest", "Playtest"}});
    const store::Hero hero{.classId = scenario.classId ? content->classes[*scenario.classId].label.id : "",
                           .factionId =
                               scenario.factionId ? content->factions[*scenario.factionId].label.id : ""};
    Session session(db, createHero(db, *content, hero, scenario.seed), std::nullopt);
    session.content_ = content;
    session.kind_ = "playtest";
    spire::Run& run = session.run_;
    start(run, *content,
          {scenario.seed, matchingPairings(*content, session.hero_.classId, session.hero_.factionId).front()},
          nullptr);
    scenario.classId = run.pairing().classId;
    scenario.factionId = run.pairing().factionId;
    spire::Journey(run, nullptr)
        .rehearse(scenario.setup(scenario.seed), static_cast<spire::Index>(content->encounters.size() - 1));
    session.journal_ = Journal::restored(run, {});
    session.save(db);
    return session;
}

DailyPreview previewDaily(store::Database& db, const std::string& day) {
    const auto content =
        compiledVersion<spire::compile>(db, store::pinDailyVersion(db, day, store::playedVersion(db)));
    const spire::RunSetup setup = dailySetup(*content, day);
    DailyPreview preview{
        .difficulty = setup.difficulty, .seed = std::to_string(setup.seed), .content = content};
    db.read([&] {
        const std::vector<store::SavedRun> tries = triesOn(db, day);
        preview.hero = tries.empty() ? playableHero(*content, {}, setup.seed)
                                     : store::loadHero(db, tries.front().heroId).hero;
        preview.open = !tries.empty() && isOpen(tries.front());
        preview.tries = static_cast<int>(tries.size());
        for (const store::SavedRun& run : tries) {
            preview.bestScore = std::max(preview.bestScore, isOpen(run) ? 0 : run.progress.score);
        }
    });

    return preview;
}

std::shared_ptr<const spire::Content> newestContent(store::Database& db) {
    return compiledVersion<spire::compile>(db, store::playedVersion(db));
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

} // namespace es::services
