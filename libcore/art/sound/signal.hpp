// The blocks that sound is made in, and the units it is described in.
#pragma once

#include "base/rng.hpp"

#include <array>
#include <cmath>

namespace es::art {

/// Pitches and envelopes move once a block, and gains are ramped in between.
inline constexpr int kBlockFrames = 64;
using Signal = std::array<float, kBlockFrames>;

struct Bus {
    Signal left{};
    Signal right{};
    Signal send{}; ///< What the hall is given to repeat.
};

inline float fromDecibels(float decibels) {
    return std::pow(10.0F, decibels / 20);
}

inline float fromSemitones(float semitones) {
    return std::exp2(semitones / 12);
}

/// What is left after `seconds` of something that takes `decay` seconds to fall by 60 dB.
inline float leftAfter(float seconds, float decay) {
    return fromDecibels(-60 * seconds / decay);
}

/// Keeps what dies away from becoming denormal, which is very slow to compute with.
inline float flushed(float value) {
    return std::abs(value) < 1e-9F ? 0 : value;
}

/// Uniform in [-reach, reach).
inline float spread(Rng& rng, float reach) {
    return reach * (static_cast<float>(rng.next() >> 40) * 0x1p-23F - 1);
}

} // namespace es::art
