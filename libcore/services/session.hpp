// A run that a person plays: the rules' state, tied to its snapshot, its save and its telemetry.
#pragma once

#include "services/autosaver.hpp"
#include "services/daily.hpp"
#include "services/journal.hpp"
#include "spire/record/scribe.hpp"
#include "store/heroes.hpp"
#include "store/saves.hpp"

#include <memory>

namespace es::spire {
struct Scenario;
}

namespace es::services {

/// How a run stands, for lists: its outcome, summary and score.
store::RunProgress progressOf(const spire::Run& run);
/// Throws for a tier that the hero cannot play yet.
void requireUnlocked(const spire::Content& content, const store::HeroRecord& record, int difficulty);

class Session {
public:
    struct Step {
        spire::Refusal refusal = spire::Refusal::None;
        std::vector<spire::Event> events;
        Autosave save; ///< Empty after a refusal.
    };

    /// Starts a run on the newest version and saves it. Throws for a tier that the hero has not unlocked.
    static Session begin(store::Database& db, const std::string& heroId, std::uint64_t seed,
                         int difficulty = 0);
    /// The tutorial of the hero's faction: the newest version's if it has a valid one, else the built-in one.
    static Session beginTutorial(store::Database& db, const std::string& heroId);
    /// The same hero, seed and content for every try on `day`, written as 2027-01-31. An open try is resumed.
    static Session beginDaily(store::Database& db, const std::string& day);
    /// The run of a share code, at any tier, with the hero of its class and faction that was played last, or
    /// a new one. It unlocks nothing. Throws as `readShareCode` does.
    static Session beginShared(store::Database& db, std::string_view code);
    /// A run that begins in the scenario's fight, before its steps, with a made-up hero. It is meant for a
    /// database in memory, and cannot be resumed, shared or watched again.
    static Session beginPlaytest(store::Database& db, spire::Scenario scenario);
    /// Throws for a damaged save, and leaves it as it is.
    static Session resume(store::Database& db, const std::string& runId);

    // These touch no database: the caller hands their saves to an Autosaver.
    Step apply(spire::Command command);
    /// Takes back the last card, ability or tonic, with its choices. Only if `canUndo`.
    Autosave undo();
    /// Replaces the marks. Numbers that are no node of the map are left out.
    Autosave mark(std::vector<int> nodes);
    /// Telemetry hears of it with the next save.
    void noteFailedSave() { scribe_.noteError(run_, "saveFailed"); }

    /// Only in a fight, and only back to the last command that revealed something hidden.
    [[nodiscard]] bool canUndo() const { return journal_.canUndo(); }
    /// The nodes that the player has marked on this realm's map, ascending.
    [[nodiscard]] const std::vector<int>& marks() const { return marks_; }
    /// Empty for a tutorial or a playtest.
    [[nodiscard]] std::string shareCode() const;

    [[nodiscard]] const spire::Run& run() const { return run_; }
    [[nodiscard]] const std::string& id() const { return id_; }
    [[nodiscard]] const store::Hero& hero() const { return hero_; }
    [[nodiscard]] bool daily() const { return kind_ == "daily"; }
    /// It is a daily run, or has the seed of today's by way of a code or by hand.
    [[nodiscard]] bool competes() const;
    [[nodiscard]] bool shared() const { return kind_ == "shared"; }
    [[nodiscard]] bool playtest() const { return kind_ == "playtest"; }
    /// None for a tutorial on the built-in content.
    [[nodiscard]] std::optional<int> version() const { return version_; }

private:
    Session(store::Database& db, store::Hero hero, std::optional<int> version);
    /// Starts the run, and saves it.
    void open(store::Database& db, const std::string& kind, spire::RunSetup setup);
    void save(store::Database& db);
    void setMarks(std::vector<int> nodes);
    Autosave autosave();

    std::string id_;
    std::string kind_;
    store::Hero hero_;
    std::optional<int> version_;
    std::string holder_;
    std::string snapshotHash_;
    std::shared_ptr<const spire::Content> content_;
    spire::Scribe scribe_;
    spire::Run run_;
    Journal journal_;
    std::vector<int> marks_;
};

/// A day's daily run, before it is begun or resumed.
struct DailyPreview {
    store::Hero hero; ///< Without an id before the first try.
    int difficulty = 0;
    std::string seed;
    bool open = false; ///< A try waits to be resumed.
    int tries = 0;     ///< An open one included.
    int bestScore = 0; ///< Of those that have ended.
    std::shared_ptr<const spire::Content> content;
};

/// Stores no hero and no run, but pins the day's version, so that `beginDaily` keeps to what this shows.
DailyPreview previewDaily(store::Database& db, const std::string& day);

/// What a new run would be played with.
std::shared_ptr<const spire::Content> newestContent(store::Database& db);

std::shared_ptr<const spire::Content> builtInContent();
/// The newest content or, if that is damaged, the built-in one.
std::shared_ptr<const spire::Content> contentForTutorials(store::Database& db);

/// Whether the faction has a tutorial, in `content` or built in, that the class can play.
bool hasTutorial(const spire::Content& content, const store::Hero& hero);

} // namespace es::services
