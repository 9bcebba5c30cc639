// Shows how far a batch has come, if a person is watching.
#pragma once

#include "sim/parallel.hpp"

#include <fmt/core.h>

#include <future>

#include <unistd.h>

namespace es::cli {

/// Returns `job(progress)`, which counts up to `total`.
template <class Job>
auto watched(std::int64_t total, Job job) {
    sim::Progress progress;
    if (isatty(STDERR_FILENO) == 0) {
        return job(progress);
    }
    constexpr int kWidth = 40;
    auto result = std::async(std::launch::async, [&] { return job(progress); });
    while (result.wait_for(std::chrono::milliseconds(200)) != std::future_status::ready) {
        const std::int64_t done = std::min<std::int64_t>(progress.done, total);
        fmt::print(stderr, "\r[{:{}}] {} of {}", std::string(kWidth * done / total, '#'), kWidth, done,
                   total);
    }
    fmt::print(stderr, "\r\x1b[K");
    return result.get();
}

} // namespace es::cli
