// The floors, walls and furniture of the Abyss, seen from above.
#pragma once

#include "art/artwork.hpp"
#include "art/look.hpp"

namespace es::art {

/// The tiles across a paving or a wall, after which it repeats.
inline constexpr int kPavingTiles = 8;

/// Flagstones of dark glass.
Artwork paving(const Look& biome);
/// Two rows of tiles: the tops of walls, and under them walls with the face that looks south.
Artwork walls(const Look& biome);
/// What tells the wall of a vault from the others.
Artwork wallCracks(const Look& biome);
/// The motif in a ring, for the middle of a room.
Artwork floorSigil(const Look& biome);
/// A few crystals that grow from the floor. Each `variant` is another.
Artwork crystals(const Look& biome, int variant);
Artwork stairwell(const Look& biome);
Artwork brazier(const Look& biome);

} // namespace es::art
