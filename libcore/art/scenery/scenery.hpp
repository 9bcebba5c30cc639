// A realm's backdrop, as layers that the game drifts against each other.
#pragma once

#include "art/artwork.hpp"
#include "art/look.hpp"

namespace es::art {

/// From back to front. Each fills whatever size it is given; Floor lies under the horizon, Mist across it,
/// and the others above it.
enum class Depth : std::uint8_t { Sky, Far, Near, Floor, Mist };

/// Waves make a shore, towers a city, rays a fault in the world, and any other motif the Spire itself.
Artwork scenery(const Look& realm, Depth depth);

} // namespace es::art
