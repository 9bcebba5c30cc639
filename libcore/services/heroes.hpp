// Making heroes, and saying who they are.
#pragma once

#include "spire/model/content.hpp"
#include "store/heroes.hpp"
#include "store/saves.hpp"

namespace es::services {

inline constexpr int kMaxHeroName = 24;

/// What a hero's appearance is chosen from.
inline constexpr auto kPortraits = std::to_array<std::string_view>(
    {"visored-helm", "black-knight-helm", "cowled", "woman-elf-face", "wizard-face", "barbute",
     "warlock-hood", "viking-head", "spartan-helmet", "robot-helmet", "hood", "plague-doctor-profile"});
inline constexpr auto kHeroColours = std::to_array<std::string_view>(
    {"#7fd6e8", "#f0c674", "#86dba0", "#bf9bf5", "#f5a0c0", "#f0a070", "#8fb0ff", "#e6e9f2"});

/// `hero` with a made-up name and appearance where it has none.
store::Hero completedHero(store::Hero hero, std::uint64_t seed);

/// The same, with an empty class or faction picked by the seed. Throws for a name or an appearance that is
/// not allowed, and for a class that the faction does not take.
store::Hero playableHero(const spire::Content& content, store::Hero hero, std::uint64_t seed);

/// Stores a `playableHero`.
store::Hero createHero(store::Database& db, const spire::Content& content, store::Hero hero,
                       std::uint64_t seed);

/// Throws for a name that is empty or not allowed.
std::string newHeroName(const std::string& typed);
void renameHero(store::Database& db, const std::string& id, const std::string& name);

/// "Valerii Anchor"; the ids, if the content has lost those rows.
std::string heroTitle(const spire::Content& content, const store::Hero& hero);
/// "2 victories · 5 failed echoes · best score 410".
std::string recordText(const store::HeroRecord& record);
/// "Failed echo · tier 2 · score 140".
std::string verdictText(const store::SavedRun& run);

/// Trimmed. Throws an Error for one that is too long, or not on one line.
std::string checkedName(const std::string& typed, std::string_view noun, int longest);

} // namespace es::services
