#include "sim/recorder.hpp"

#include "sim/run_batch.hpp"
#include "sim/watched.hpp"
#include "spire/record/scribe.hpp"

#include <fmt/core.h>

namespace es::sim {

Recorder::Recorder(const spire::Content& content, std::span<const int> pairings, const Batch& batch,
                   Recording recording, Progress& progress)
    : content_(content), pairings_(pairings), batch_(batch), recording_(std::move(recording)),
      progress_(progress), policy_(makePolicy(batch.policy, content, batch.budget)),
      counted_(emptyResult(pairings.size(), floorsOf(content))) {}

Recorder::Recorded Recorder::play(std::int64_t number) const {
    const spire::RunSetup setup = setupOf(batch_, pairings_, number);
    const std::string source(termOf(batch_.policy).id);
    spire::Scribe scribe(0, recording_.withMoves);
    spire::Run told;
    scribe.start(told, content_, setup, {source, recording_.snapshot});

    // The bot plays as in any batch, and the scribe follows a command behind: the last one of a stall is
    // never carried out.
    spire::Run run = told;
    std::optional<spire::Command> last;
    Recorded recorded{playWatched(run, *policy_, [&](spire::Command command) {
        if (last) {
            scribe.apply(told, *last);
        }
        last = command;
    })};
    if (recorded.played.outcome == spire::Outcome::Open) {
        scribe.noteError(told, "stalled", told.scene() != nullptr ? told.scene()->id : "");
        last = spire::Command::of(spire::Command::Kind::Abandon);
    }
    if (last) {
        scribe.apply(told, *last);
    }

    const std::string id = fmt::format(
        "{:016x}", hashText(fmt::format("{} {} {} {} {} {} {}", recording_.snapshot, recording_.rulesVersion,
                                        source, batch_.budget, setup.seed, setup.pairing, setup.difficulty)));
    for (const telemetry::Fact& fact : scribe.take()) {
        recorded.events.push_back(telemetry::eventOf(id, recording_.time, fact));
    }
    return recorded;
}

std::vector<telemetry::Event> Recorder::next() {
    const std::int64_t first = played_;
    std::vector<Recorded> part(std::min<std::int64_t>(batch_.runs - first, recording_.withMoves ? 32 : 128));
    played_ += std::ssize(part);
    inParallel(
        std::ssize(part), batch_.threads, progress_, [] { return 0; },
        [&](int /*state*/, std::int64_t i) { part[i] = play(first + i); }, [](int /*state*/) {});
    std::vector<telemetry::Event> events;
    for (std::int64_t i = 0; i < std::ssize(part); ++i) {
        if (!part[i].events.empty()) {
            count(counted_, part[i].played, batch_, first + i);
            std::ranges::move(part[i].events, std::back_inserter(events));
        }
    }
    return events;
}

Result Recorder::result() const {
    Result result = emptyResult(pairings_.size(), floorsOf(content_));
    add(result, counted_);
    result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - started_).count();
    return result;
}

} // namespace es::sim
