// Plays the runs of a batch on several threads, and adds up how they ended.
#pragma once

#include "sim/batch.hpp"
#include "spire/bots/autoplay.hpp"

namespace es::sim {

/// Nothing counted yet, for runs that go round `groups` pairings and have up to `floors` floors.
Result emptyResult(std::size_t groups, std::size_t floors);
std::size_t floorsOf(const spire::Content& content);
void count(Result& result, const spire::Played& played, const Batch& batch, std::int64_t run);
void add(Result& to, const Result& more);

/// Each thread has a state of its own from `make()`, for `play(state, i)` and at the end for `merge(state)`.
template <class Make, class Play, class Merge>
Result runBatch(const Batch& batch, const Result& empty, Progress& progress, const Make& make,
                const Play& play, const Merge& merge) {
    const auto started = std::chrono::steady_clock::now();
    Result result = empty;
    inParallel(
        batch.runs, batch.threads, progress, [&] { return std::pair(empty, make()); },
        [&](auto& own, std::int64_t i) { count(own.first, play(own.second, i), batch, i); },
        [&](const auto& own) {
            add(result, own.first);
            merge(own.second);
        });
    result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
    return result;
}

} // namespace es::sim
