// Shows how far a batch has come, if a person is watching.
#pragma once

#include "sim/parallel.hpp"

#include <fmt/core.h>

#include <csignal>
#include <future>

#include <unistd.h>

namespace es::cli {

/// The one batch that this program plays. Ctrl-C cancels it, and a second Ctrl-C ends the program.
inline sim::Progress& interruptibleProgress() {
    static sim::Progress progress;
    std::signal(SIGINT, [](int) {
        progress.cancelled = true;
        std::signal(SIGINT, SIG_DFL);
    });
    return progress;
}

/// Returns `job(progress)`. The bar fills at `total`, and starts again if there is more.
template <class Job>
auto watched(std::int64_t total, Job job) {
    sim::Progress& progress = interruptibleProgress();
    const auto work = [&] {
        auto result = job(progress);
        if (progress.cancelled) {
            fmt::print(stderr, "{}Stopped early; this is the result so far.\n",
                       isatty(STDERR_FILENO) != 0 ? "\r\x1b[K" : "");
        }
        return result;
    };
    if (isatty(STDERR_FILENO) == 0) {
        return work();
    }
    constexpr int kWidth = 40;
    auto result = std::async(std::launch::async, work);
    while (result.wait_for(std::chrono::milliseconds(200)) != std::future_status::ready) {
        const std::int64_t done = progress.done % total;
        fmt::print(stderr, "\r[{:{}}] {} of {}", std::string(kWidth * done / total, '#'), kWidth, done,
                   total);
    }
    fmt::print(stderr, "\r\x1b[K");
    return result.get();
}

} // namespace es::cli
