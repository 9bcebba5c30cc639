// Times the cycles of huge worlds, with the turns of five hard AIs, and their saves.
#include "galaxy/ai/ai.hpp"
#include "galaxy/save/save.hpp"
#include "support/frontier.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <chrono>
#include <iostream>

using namespace es;
using namespace es::galaxy;

int main() try {
    const auto timed = [](std::vector<double>& times, const auto& work) {
        const auto started = std::chrono::steady_clock::now();
        work();
        times.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - started).count());
    };
    std::vector<double> cycles;
    std::vector<double> saves;
    std::size_t bytes = 0;
    for (std::uint64_t seed = 1'000'000; seed < 1'000'200; ++seed) {
        Match match = start(test::shippedGalaxy(), test::aiSetup(4, {2}, seed));
        while (!match.over) {
            timed(cycles, [&] { playCycle(match); });
        }
        timed(saves, [&] { bytes = std::max(bytes, saveMatch(match).dump().size()); });
    }
    for (auto [name, times] : {std::pair{"cycles", cycles}, {"final saves", saves}}) {
        std::ranges::sort(times);
        fmt::print("{} {}: {:.3f} ms (median), {:.3f} (99%), {:.3f} (longest)\n", times.size(), name,
                   times[times.size() / 2], times[times.size() * 99 / 100], times.back());
    }
    fmt::print("the largest save: {} bytes\n", bytes);
    return 0;
} catch (const std::exception& error) {
    std::cerr << "galaxy_bench: " << error.what() << '\n';
    return 1;
}
