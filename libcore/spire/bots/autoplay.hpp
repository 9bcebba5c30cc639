// Lets a policy play a fight or a run to its end, and sums up what happened.
#pragma once

#include "spire/bots/policy.hpp"

namespace es::spire {

struct Played {
    /// Open when the bot stalled.
    Outcome outcome = Outcome::Open;
    int decisions = 0; ///< Cards played plus turns ended.
    int turns = 0;
    int hpLost = 0;
    int floor = 0;
    int chainCuts = 0;
    std::uint64_t fingerprint = 0; ///< Of the final state.
    /// Those of the last fight that had a chain cut.
    decltype(Fight::cutHandlers) cutHandlers{};
    std::int64_t imagined = 0; ///< Decisions inside the bot's searches.
};

Played autoplay(Fight& fight, const Policy& policy, Rng rng);
Played autoplay(Run& run, const Policy& policy, Rng rng);

} // namespace es::spire
