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

/// A pick from `pool` by `weightOf(row)` that avoids what came lately if it can, and remembers it.
template <class Recent, class WeightOf>
std::optional<Index> pickFresh(const std::vector<Index>& pool, Recent& recent, Rng rng, WeightOf weightOf) {
    const auto count = static_cast<int>(pool.size());
    int picked = rng.weighted(count, [&](int i) { return recent.contains(pool[i]) ? 0 : weightOf(pool[i]); });
    if (picked < 0) {
        picked = rng.weighted(count, [&](int i) { return weightOf(pool[i]); });
    }
    if (picked < 0) {
        return std::nullopt;
    }
    if (recent.full()) {
        recent.take(0);
    }
    return recent.push(pool[picked]);
}

} // namespace es::spire
