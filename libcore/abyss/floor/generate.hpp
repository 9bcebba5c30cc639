// Lays out floors.
#pragma once

#include "abyss/floor/floor.hpp"
#include "base/rng.hpp"

namespace es::abyss {

inline constexpr int kLoops = 2;

struct Layout {
    Floor floor;
    /// The corridors, by the middles of the rooms that they join.
    FixedVector<std::pair<Tile, Tile>, kRooms - 1 + kLoops> corridors;
};

/// Rooms, corridors that join them all and make two loops, and a vault behind a wall of `secretHp`.
Layout generateFloor(Rng& rng, int secretHp);

/// One hall, for a boss.
Floor generateLair();

} // namespace es::abyss
