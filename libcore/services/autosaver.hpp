// Takes the saves of a run to the database, and keeps one that failed.
#pragma once

#include "services/journal.hpp"
#include "store/saves.hpp"
#include "telemetry/event.hpp"

namespace es::services {

/// What must reach the database after a command.
struct Autosave {
    std::string runId;
    std::string holder;
    store::RunProgress progress;
    std::vector<telemetry::Event> events;
    /// Of a run that has ended, to make its replay from.
    std::optional<Recording> recording;
};

/// Writes a save, its events and its replay in one transaction, so a resumed run records nothing twice.
class Autosaver {
public:
    /// When it throws, the save waits for a retry, and its events also for the run's next save.
    void write(store::Database& db, Autosave save);
    /// Writes the last save, if that failed.
    void retry(store::Database& db);

private:
    std::optional<Autosave> waiting_;
};

} // namespace es::services
