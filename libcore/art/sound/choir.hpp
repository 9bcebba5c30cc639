// A bounded set of voices, in which the faintest makes way for a new one.
#pragma once

#include "art/sound/voice.hpp"
#include "base/fixed_vector.hpp"

namespace es::art {

class Choir {
public:
    Choir(float rate, Rng rng) : rate_(rate), rng_(rng) {}

    void add(const Note& note);
    void clear() { voices_.clear(); }
    /// Adds the next block, at a gain that moves from `from` to `to`.
    void render(Bus& bus, float from, float to);

private:
    static constexpr int kSinging = 56;
    /// Room for dismissed voices to fade out in.
    static constexpr int kLeaving = 24;

    float rate_;
    Rng rng_;
    FixedVector<Voice, kSinging + kLeaving> voices_;
};

} // namespace es::art
