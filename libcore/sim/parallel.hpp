// Shares numbered jobs among threads.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <mutex>
#include <thread>
#include <vector>

namespace es::sim {

/// Shared with the threads of a running batch.
struct Progress {
    std::atomic<std::int64_t> done = 0;
    std::atomic<bool> cancelled = false;
};

/// Each thread takes a state from `make()`, calls `work(state, i)` for short ranges of i below `count`, and
/// at the end `merge(state)`, one thread at a time. With `threads` at 0 there is one for each core.
template <class Make, class Work, class Merge>
void inParallel(std::int64_t count, int threads, Progress& progress, const Make& make, const Work& work,
                const Merge& merge) {
    const std::int64_t wanted = threads > 0 ? threads : static_cast<int>(std::thread::hardware_concurrency());
    const auto used = std::max<std::int64_t>(std::min(wanted, count), 1);
    const auto longest = std::clamp<std::int64_t>(count / (used * 64), 1, 256);
    std::atomic<std::int64_t> next = 0;
    std::mutex merging;
    const auto loop = [&] {
        auto state = make();
        std::int64_t stride = 1;
        for (std::int64_t first = 0; !progress.cancelled && (first = next.fetch_add(stride)) < count;) {
            const auto started = std::chrono::steady_clock::now();
            const std::int64_t last = std::min(first + stride, count);
            std::int64_t i = first;
            for (; i < last && !progress.cancelled; ++i) {
                work(state, i);
            }
            progress.done += i - first;
            // Quick jobs are taken many at a time; slow ones singly, so that progress shows.
            const bool quick = std::chrono::steady_clock::now() - started < std::chrono::milliseconds(10);
            stride = quick ? std::min(2 * stride, longest) : (stride + 1) / 2;
        }
        const std::scoped_lock lock(merging);
        merge(state);
    };
    std::vector<std::jthread> helpers;
    for (std::int64_t i = 1; i < used; ++i) {
        helpers.emplace_back(loop);
    }
    loop();
}

} // namespace es::sim
