// Watching a replay step by step, forwards and backwards. It touches no save and no telemetry.
#pragma once

#include "base/json_fwd.hpp"
#include "services/journal.hpp"
#include "store/heroes.hpp"

namespace es::services {

class Playback {
public:
    /// Throws if the run has no replay.
    static Playback ofRun(store::Database& db, const std::string& runId);
    /// A file of `simulate --replay` or of `saveReplay`, with a made-up hero. Throws if it is no replay.
    static Playback ofFile(store::Database& db, const std::string& file);

    [[nodiscard]] const store::Hero& hero() const { return hero_; }
    /// The state at `position`; null when the replay can only be read.
    [[nodiscard]] const spire::Run* run() const { return run_ ? &*run_ : nullptr; }
    /// A sentence for the player; empty when there is a `run`.
    [[nodiscard]] const std::string& whyOnlyWords() const { return whyOnlyWords_; }

    /// How many steps are done.
    [[nodiscard]] int position() const { return position_; }
    [[nodiscard]] int length() const { return static_cast<int>(lines_.size()); }
    /// The command of the next step; none at the end or without a `run`.
    [[nodiscard]] std::optional<spire::Command> next() const {
        return run_ && position_ < length() ? std::optional(recording_.commands[position_]) : std::nullopt;
    }
    /// Does one step and returns its events, of which there are none at the end or without a `run`.
    std::vector<spire::Event> advance();
    /// To the nearest position that there is.
    void seek(int position);

    /// What a step, counted from 0, did in words; nothing for a step that it lacks.
    [[nodiscard]] std::vector<std::string> lines(int step) const;
    /// The positions at which each floor has just been entered, ascending; none without a `run`.
    [[nodiscard]] const std::vector<int>& floorStarts() const { return floorStarts_; }

private:
    Playback(store::Database& db, const Json& replay, store::Hero hero);
    void rewind();
    void step(spire::Sink sink);

    store::Hero hero_;
    std::vector<std::vector<std::string>> lines_;
    std::string whyOnlyWords_;
    Recording recording_;
    std::vector<int> floorStarts_;
    std::optional<spire::Run> run_;
    int position_ = 0;
};

/// Writes the run's replay as a file in `folder`, which is made if need be, and returns its path.
std::string saveReplay(store::Database& db, const std::string& runId, const std::string& folder);

} // namespace es::services
