// Searches for small sets of cards and relics that give an endless turn or a cut chain of triggers.
#pragma once

#include "content/tables.hpp"
#include "sim/parallel.hpp"

namespace es::sim {

/// A turn of this many plays counts as endless.
inline constexpr int kEndlessPlays = 100;

struct LoopSearch {
    std::int64_t tries = 0; ///< Random sets of 3 to 5, after every set of 1 and 2.
    std::uint64_t seed = 0;
    int threads = 0;
};

struct Loop {
    std::vector<std::string> ids; ///< None of them can be left out.
    bool cutChain = false;
    /// A scenario that shows it, on the content that was searched.
    Json scenario;
};

/// Each set is played as a deck of its own, with two copies of each card, at an enemy that can take it.
std::vector<Loop> findLoops(content::Tables tables, const LoopSearch& search, Progress& progress);

} // namespace es::sim
