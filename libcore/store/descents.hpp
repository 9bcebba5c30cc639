// Descents into the Abyss, open and finished.
#pragma once

#include <string>
#include <vector>

namespace es::store {

class Database;

struct SavedDescent {
    std::string id;
    int version = 0;
    std::string holder; ///< Only the sitting that opened it last can save it.
    std::string classId;
    std::string outcome; ///< "open" while it can be continued.
    int depth = 0;
    int level = 0;
    int seconds = 0;
    int nextSeq = 0; ///< The number of its next telemetry event.
    std::string state;
};

/// Adds or updates it. Throws if it has another holder.
void putDescent(Database& db, const SavedDescent& descent);
/// Makes `holder` its holder.
SavedDescent takeOverDescent(Database& db, const std::string& id, const std::string& holder);

/// Ends one whose state cannot be read, and keeps that state.
void shelveDescent(Database& db, const std::string& id);

// Without their states.
/// Newest first.
std::vector<SavedDescent> listOpenDescents(Database& db);
/// Of those that are over, the deepest first, and of equals the quickest.
std::vector<SavedDescent> listBestDescents(Database& db, int limit);

} // namespace es::store
