#include "lobby.hpp"

#include "base/text.hpp"
#include "prompt.hpp"
#include "services/heroes.hpp"
#include "services/pairings.hpp"
#include "services/share_code.hpp"
#include "spire/text/rules_text.hpp"

namespace es::cli {
namespace {

using services::Session;

/// Asks for a class or a faction among those that the pairings still allow.
template <class Def>
std::optional<std::string> pickRow(const std::string& question, const spire::Content& content,
                                   const std::vector<Def>& defs, const std::vector<int>& pairings,
                                   spire::Index spire::Pairing::* member) {
    std::vector<std::string> ids;
    std::vector<std::string> lines;
    for (const int pairing : pairings) {
        const Def& def = defs[content.pairings[pairing].*member];
        if (!std::ranges::contains(ids, def.label.id)) {
            ids.push_back(def.label.id);
            lines.push_back(
                fmt::format("{}. {}", def.label.name, handlerText(content, def.handler, 1, false)));
        }
    }
    const std::optional<std::size_t> picked = pick(question, lines);
    return picked ? std::optional(ids[*picked]) : std::nullopt;
}

std::optional<store::Hero> newHero(store::Database& db, const spire::Content& content,
                                   const PlayOptions& options) {
    store::Hero hero = services::completedHero({options.name, options.classId, options.factionId},
                                               options.seed ? *options.seed : freshSeed());
    const auto allowed = [&] { return services::matchingPairings(content, hero.classId, hero.factionId); };
    const auto faction =
        pickRow("Why do you fight?", content, content.factions, allowed(), &spire::Pairing::factionId);
    hero.factionId = faction.value_or("");
    const auto heroClass =
        faction ? pickRow("How do you fight?", content, content.classes, allowed(), &spire::Pairing::classId)
                : std::nullopt;
    if (!heroClass) {
        return std::nullopt;
    }
    hero.classId = *heroClass;
    for (const store::HeroRecord& known : store::listHeroes(db)) {
        if (std::tie(known.hero.name, known.hero.classId, known.hero.factionId) ==
            std::tie(hero.name, hero.classId, hero.factionId)) {
            return known.hero;
        }
    }
    if (options.difficulty.value_or(0) > 0) {
        fail("a new hero plays tier 0; winning a tier unlocks the next");
    }
    return services::createHero(db, content, hero, 0);
}

/// The one hero that `--name` alone stands for.
std::optional<store::Hero> namedHero(store::Database& db, const PlayOptions& options) {
    for (const store::HeroRecord& known : store::listHeroes(db)) {
        if (equalIgnoringCase(known.hero.name, options.name) &&
            (options.classId + options.factionId).empty()) {
            return known.hero;
        }
    }
    return std::nullopt;
}

std::optional<Session> beginFor(store::Database& db, const spire::Content& content, const store::Hero& hero,
                                const PlayOptions& options) {
    const store::HeroRecord record = store::loadHero(db, hero.id);
    if (options.tutorial || (record.fresh && !options.seed && services::hasTutorial(content, hero))) {
        return Session::beginTutorial(db, hero.id);
    }
    std::vector<std::string> tiers{"No tier"};
    for (const spire::DifficultyDef& tier : content.difficulties) {
        if (tier.level <= record.unlockedTier && !options.difficulty && !options.seed) {
            tiers.push_back(fmt::format("Tier {}, {}. {}", tier.level, tier.label.name,
                                        difficultyText(content, {&tier, 1})));
        }
    }
    const std::optional<std::size_t> picked = pick("How hard? Each tier adds to those before it.", tiers);
    if (!picked) {
        return std::nullopt;
    }
    return Session::begin(db, hero.id, options.seed ? *options.seed : freshSeed(),
                          options.difficulty.value_or(static_cast<int>(*picked)));
}

std::optional<Session> beginNew(store::Database& db, const spire::Content& content,
                                const PlayOptions& options) {
    std::optional<store::Hero> hero = namedHero(db, options);
    hero = hero ? hero : newHero(db, content, options);
    return hero ? beginFor(db, content, *hero, options) : std::nullopt;
}

std::optional<Session> beginShared(store::Database& db) {
    fmt::print("\nType the share code, or q to quit.\n");
    const std::string code = readLine();
    if (code == "q") {
        return std::nullopt;
    }
    if (!services::readShareCode(db, code).sameContent) {
        fmt::print("The code was made with content that is not here, so the run may differ.\n");
    }
    return Session::beginShared(db, code);
}

std::optional<Session> fromMenu(store::Database& db, const spire::Content& content,
                                const PlayOptions& options) {
    std::vector<std::string> lines;
    std::vector<std::function<std::optional<Session>()>> actions;
    const auto add = [&](std::string line, std::function<std::optional<Session>()> action) {
        lines.push_back(std::move(line));
        actions.push_back(std::move(action));
    };
    for (const store::SavedRun& save : store::listOpenRuns(db)) {
        add(fmt::format("Continue {}: {}", save.heroName, save.progress.summary),
            [&db, save] { return Session::resume(db, save.id); });
    }
    for (const store::HeroRecord& record : store::listHeroes(db)) {
        if (record.dailyOnly) {
            continue;
        }
        add(fmt::format("New run with {}, {} · {}", record.hero.name,
                        services::heroTitle(content, record.hero), services::recordText(record)),
            [&, hero = record.hero] { return beginFor(db, content, hero, options); });
    }
    add("New hero", [&] { return beginNew(db, content, options); });
    add("Daily run", [&] { return Session::beginDaily(db, services::today()); });
    add("Run from a share code", [&] { return beginShared(db); });
    while (const std::optional<std::size_t> picked = pick("EchoSpire", lines)) {
        try {
            return actions[*picked]();
        } catch (const Error& error) {
            fmt::print(stderr, "{}\n", capitalised(error.what()));
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Session> openRun(store::Database& db, const PlayOptions& options) {
    if (options.resume) {
        const std::vector<store::SavedRun> saves = store::listOpenRuns(db);
        if (saves.empty()) {
            fail("there is no run to continue");
        }
        return Session::resume(db, saves.front().id);
    }
    if (options.daily) {
        return Session::beginDaily(db, services::today());
    }
    const auto content = options.tutorial ? services::contentForTutorials(db) : services::newestContent(db);
    const bool specific =
        options.tutorial || options.seed || !(options.classId + options.factionId + options.name).empty();
    return specific ? beginNew(db, *content, options) : fromMenu(db, *content, options);
}

int listHeroes(store::Database& db) {
    const auto content = services::newestContent(db);
    for (const store::HeroRecord& record : store::listHeroes(db)) {
        fmt::print("{}, {} · {} · plays up to tier {}\n", record.hero.name,
                   services::heroTitle(*content, record.hero), services::recordText(record),
                   std::min(record.unlockedTier, static_cast<int>(content->difficulties.size())));
        for (const store::SavedRun& run : store::listRunsOfHero(db, record.hero.id)) {
            fmt::print("  {:.10}  {} · {} · seed {}\n", run.updated, services::verdictText(run),
                       run.progress.summary, run.seed);
        }
    }
    return kSuccess;
}

} // namespace es::cli
