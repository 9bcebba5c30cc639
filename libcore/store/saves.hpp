// Heroes and their runs.
#pragma once

#include <string>
#include <vector>

namespace es::store {

class Database;

struct Hero {
    std::string name;
    std::string classId;
    std::string factionId;
};

/// The part of a saved run that every command rewrites.
struct RunProgress {
    std::string outcome; ///< "open" while it can be continued.
    std::string summary; ///< A line for the list of saves.
    int nextSeq = 0;     ///< The number of its next telemetry event.
    std::string state;
};

struct SavedRun {
    std::string id;
    Hero hero;
    int version = 0;
    std::string updated;
    RunProgress progress;
};

std::string newId();

/// Adds the hero too, unless an equal one exists. Only `holder` can update the run.
void addRun(Database& db, const SavedRun& run, const std::string& holder);

/// Throws when another program has taken the run over.
void updateRun(Database& db, const std::string& id, const std::string& holder, const RunProgress& progress);
void takeOverRun(Database& db, const std::string& id, const std::string& holder);

SavedRun loadRun(Database& db, const std::string& id);

/// Newest first, without their states.
std::vector<SavedRun> listOpenRuns(Database& db);

} // namespace es::store
