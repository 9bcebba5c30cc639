// Draws from the pools of a run.
#pragma once

#include "spire/run/run.hpp"

namespace es::spire {

Rarity rollRarity(const Run& run, Tier tier, Rng& rng);

/// A card that the room does not offer yet. When the rarity has none left, another rarity serves.
std::optional<Index> drawCard(const Run& run, Rarity rarity, Rng& rng, std::optional<Index> except = {});

/// A relic that the hero lacks and the room does not offer yet, likewise; nothing stands in for a boss relic.
std::optional<Index> drawRelic(const Run& run, Rarity rarity, Rng& rng);

std::optional<Index> drawTonic(const Run& run, Rng& rng);

/// A row of `pool` that is `allowed(row)` and, if it can be, not among what came lately, which it then joins.
template <class Recent, class Allowed>
std::optional<Index> pickFresh(const Pool& pool, Recent& recent, Rng rng, Allowed allowed) {
    std::optional<Index> picked =
        pool.draw(rng, [&](Index row) { return !recent.contains(row) && allowed(row); });
    if (picked = picked ? picked : pool.draw(rng, allowed); picked) {
        if (recent.full()) {
            recent.take(0);
        }
        recent.push(*picked);
    }
    return picked;
}

} // namespace es::spire
