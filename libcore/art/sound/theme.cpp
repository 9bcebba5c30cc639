#include "art/sound/theme.hpp"

namespace es::art {
namespace {

// Dorian, Aeolian, Phrygian, harmonic minor and Mixolydian. Five modes and twelve keys take 60 realms to
// recur.
constexpr std::array<Mode, 5> kModes{{
    {{0, 2, 3, 5, 7, 9, 10}, {{{0, 2, -1, 3}, {0, 3, 0, -3}, {2, 3, 0, -1}}}},
    {{0, 2, 3, 5, 7, 8, 10}, {{{0, -2, 2, -1}, {0, 3, -2, -3}, {-2, -1, 0, 0}}}},
    {{0, 1, 3, 5, 7, 8, 10}, {{{0, 1, 0, -1}, {0, -2, 3, 1}, {3, 1, -1, 0}}}},
    {{0, 2, 3, 5, 7, 8, 11}, {{{0, -2, 3, -3}, {0, 3, 0, -2}, {-2, 3, -3, 0}}}},
    {{0, 2, 4, 5, 7, 9, 10}, {{{0, -1, 3, 0}, {0, -3, 1, -1}, {-2, -1, 0, -3}}}},
}};

// In the order of Mood, after Silence.
constexpr std::array<Style, 4> kStyles{{
    {0.5, -34, -26, 80},
    {0.6, -35.5, -28, 55},
    {0.31, -37, -28.5, 75, -24, "x.....o.x.......", "x..o..o.x..o.o..", "..x...x...x..ox."},
    {0.25, -36.5, -28, 70, -22.5, "x..ox...x..ox.oo", "x.ooxo.ox.ooxo.o", ".ox.o.xo.ox.o.xx"},
}};

} // namespace

const Style& styleOf(Theme theme) {
    return kStyles[static_cast<int>(theme.mood) - 1];
}

const Mode& modeOf(Theme theme) {
    return kModes[theme.realm % kModes.size()];
}

} // namespace es::art
