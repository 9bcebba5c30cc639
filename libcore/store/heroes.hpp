// Heroes, and how far each has come.
#pragma once

#include <string>
#include <vector>

namespace es::store {

class Database;

struct Hero {
    std::string name;
    std::string classId;
    std::string factionId;
    std::string portrait; ///< The name of an icon.
    std::string colour;   ///< As #rrggbb.
    std::string id;
};

/// Counted over the hero's runs, but for tutorials.
struct HeroRecord {
    Hero hero;
    int victories = 0;
    int failedEchoes = 0;
    int bestScore = 0;
    /// One above the hardest tier that an ordinary run has won; 0 before any.
    int unlockedTier = 0;
    /// It has begun no run at all.
    bool fresh = true;
};

std::string newId();

/// Returns the hero with its id.
Hero addHero(Database& db, Hero hero);
HeroRecord loadHero(Database& db, const std::string& id);
/// The one that was made or played last comes first.
std::vector<HeroRecord> listHeroes(Database& db);

} // namespace es::store
