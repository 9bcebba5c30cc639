// Plays a batch a part at a time, and gives each part's telemetry.
#pragma once

#include "sim/batch.hpp"
#include "spire/bots/autoplay.hpp"
#include "telemetry/event.hpp"

namespace es::sim {

struct Recording {
    std::string snapshot;
    int rulesVersion = 0;
    std::string time; ///< Of every event.
    bool withMoves = false;
};

/// A run's id follows from all that decides its course, so a run that is recorded again counts once.
/// A run on which the bot stalls is abandoned.
class Recorder {
public:
    Recorder(const spire::Content& content, std::span<const int> pairings, const Batch& batch,
             Recording recording, Progress& progress);

    /// Empty once the batch is done or cancelled.
    std::vector<telemetry::Event> next();
    /// The simulator's own count of the runs so far.
    [[nodiscard]] Result result() const;

private:
    struct Recorded {
        spire::Played played;
        std::vector<telemetry::Event> events;
    };

    [[nodiscard]] Recorded play(std::int64_t number) const;

    const spire::Content& content_;
    std::span<const int> pairings_;
    Batch batch_;
    Recording recording_;
    Progress& progress_;
    std::unique_ptr<spire::Policy> policy_;
    Result counted_;
    std::int64_t played_ = 0;
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
};

} // namespace es::sim
