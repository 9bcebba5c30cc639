// Matches of the Galaxy that are played on this machine.
#pragma once

#include <string>
#include <vector>

namespace es::store {

class Database;

struct SavedMatch {
    std::string id;
    int version = 0;
    std::string holder; ///< Only the sitting that opened it last can save it.
    std::string name;
    std::string outcome; ///< "open" while it can be continued.
    std::string updated;
    std::string card; ///< What a list shows of it, as JSON.
    std::string state;
};

void addMatch(Database& db, const SavedMatch& match);
/// Keeps its name. Throws Clash if it has another holder, or is gone.
void updateMatch(Database& db, const SavedMatch& match);
/// Makes `holder` its holder.
SavedMatch takeOverMatch(Database& db, const std::string& id, const std::string& holder);
void setMatchName(Database& db, const std::string& id, const std::string& name);
void deleteMatch(Database& db, const std::string& id);
/// Without their states, the newest first.
std::vector<SavedMatch> listMatches(Database& db);

} // namespace es::store
