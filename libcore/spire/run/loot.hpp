// Draws cards and relics from the pools of a run.
#pragma once

#include "spire/run/run.hpp"

namespace es::spire {

Rarity rollRarity(const Params& params, Tier tier, Rng& rng);

/// A card that the room does not offer yet. When the rarity has none left, another rarity serves.
std::optional<Index> drawCard(const Run& run, Rarity rarity, Rng& rng);

/// A relic that the hero lacks and the room does not offer yet, likewise.
std::optional<Index> drawRelic(const Run& run, Rarity rarity, Rng& rng);

} // namespace es::spire
