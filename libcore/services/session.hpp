// A run that a person plays: the rules' state, tied to its snapshot, its save and its telemetry.
#pragma once

#include "spire/run/run.hpp"
#include "store/saves.hpp"
#include "telemetry/event.hpp"

#include <memory>

namespace es::services {

inline constexpr int kMaxHeroName = 24;

/// What must reach the database after a command.
struct Autosave {
    std::string runId;
    std::string holder;
    store::RunProgress progress;
    std::vector<telemetry::Event> events;
};

/// Writes a save and its events in one transaction, so a resumed run records nothing twice.
class Autosaver {
public:
    /// When it throws, the events wait for the run's next save.
    void write(store::Database& db, Autosave save);

private:
    std::string holder_;
    std::vector<telemetry::Event> waiting_;
};

class Session {
public:
    struct Step {
        spire::Refusal refusal = spire::Refusal::None;
        std::vector<spire::Event> events;
        Autosave save; ///< Empty after a refusal.
    };

    /// Starts a run on the newest version and saves it. An empty class or faction is picked by the seed.
    static Session begin(store::Database& db, store::Hero hero, std::uint64_t seed);
    /// Throws for a damaged save, and leaves it as it is.
    static Session resume(store::Database& db, const std::string& runId);

    /// Touches no database: the caller hands the step's save to an Autosaver.
    Step apply(spire::Command command);

    [[nodiscard]] const spire::Run& run() const { return run_; }
    [[nodiscard]] const std::string& id() const { return id_; }
    [[nodiscard]] const std::string& heroName() const { return heroName_; }
    [[nodiscard]] int version() const { return version_; }

private:
    Session(store::Database& db, std::string id, std::string heroName, int version);
    Autosave autosave(std::span<const spire::Event> events);

    std::string id_;
    std::string heroName_;
    int version_;
    std::string holder_;
    std::string snapshotHash_;
    std::shared_ptr<const spire::Content> content_;
    int nextSeq_ = 0;
    spire::Run run_;
};

/// What a new run would be played with.
std::shared_ptr<const spire::Content> newestContent(store::Database& db);

} // namespace es::services
