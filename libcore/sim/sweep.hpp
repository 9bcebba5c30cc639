// Plays runs that are pushed into every corner of the content, to find what breaks and what is never met.
#pragma once

#include "sim/batch.hpp"

namespace es::sim {

struct Sweep {
    std::int64_t runs = 0;
    std::uint64_t seed = 0; ///< Run i uses seed + i.
    int threads = 0;
    /// After every command, check the invariants and go on from a save that was written and loaded again.
    bool thorough = false;
};

struct SweepResult {
    std::int64_t runs = 0;
    std::int64_t wins = 0;
    std::int64_t commands = 0;
    std::int64_t faultCount = 0;
    /// The first few runs that stalled, had a chain cut or broke a check, each with its seed.
    std::vector<std::string> faults;
    /// Playable cards that none played, and the encounters, event choices, abilities and tonics that none met
    /// or used.
    std::vector<std::string> missed;
};

/// Goes round all pairings, both bots, the tiers and the tutorials. Every other run starts with a few cards
/// and relics of any kind, and events are decided by chance.
SweepResult sweep(const spire::Content& content, const Sweep& request, Progress& progress);

} // namespace es::sim
