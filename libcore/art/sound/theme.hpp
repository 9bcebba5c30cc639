// What a realm gives its music, the key and the mode, and what a mood does, the pace and the parts.
#pragma once

#include "art/sound/names.hpp"

#include <array>

namespace es::art {

inline constexpr int kDegrees = 7;

struct Theme {
    Mood mood = Mood::Silence;
    int realm = 0;

    bool operator==(const Theme&) const = default;
    /// Semitones from A, within half an octave.
    [[nodiscard]] int key() const { return (realm % 12 * 5 + 6) % 12 - 6; }
};

struct Mode {
    std::array<int, kDegrees> semitones;
    /// The degrees that chords stand on. They avoid the mode's diminished and augmented triads.
    std::array<std::array<int, 4>, 3> progressions;
};

/// Levels are in decibels, and a pattern has a mark for each step: x is strong, o is weak.
struct Style {
    float stepSeconds;
    float pad;
    float bells;
    int phraseChance;
    float pulse = 0;
    std::string_view drum{};
    std::string_view bass{};
    std::string_view tick{};
};

const Mode& modeOf(Theme theme);
/// Silence has none.
const Style& styleOf(Theme theme);

} // namespace es::art
