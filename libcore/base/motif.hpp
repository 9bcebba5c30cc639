// The patterns that content names and the art draws.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace es {

enum class Motif : std::uint8_t {
    Shards,
    Rings,
    Streaks,
    Bolts,
    Gears,
    Cells,
    Arches,
    Grid,
    Scales,
    Script,
    Plates,
    Waves,
    Towers,
    Rays
};

inline constexpr auto kMotifNames =
    std::to_array<std::string_view>({"shards", "rings", "streaks", "bolts", "gears", "cells", "arches",
                                     "grid", "scales", "script", "plates", "waves", "towers", "rays"});

} // namespace es
