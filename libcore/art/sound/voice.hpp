// One struck, bowed or blown note, from its attack to silence.
#pragma once

#include "art/sound/signal.hpp"

#include <cstdint>

namespace es::art {

/// Those before Air ring in partials; the rest are filtered noise.
enum class Timbre : std::uint8_t { Glass, Bell, Pad, Bass, Metal, Wood, Thump, Air, Whistle, Rumble };

/// Times are in seconds.
struct Note {
    Timbre timbre = Timbre::Glass;
    float hertz = 440;
    float decibels = 0;
    float attack = 0;
    float decay = 1; ///< To fall by 60 dB.
    float glide = 0; ///< Semitones that the pitch travels while the note is loud.
    float delay = 0;
    float hold = 0;
    float pan = 0;
    float wet = 0;
};

class Voice {
public:
    Voice() = default;
    Voice(const Note& note, float rate, Rng noise);

    /// Adds the next block.
    void render(Bus& bus);
    /// Fades out as fast as can be done without a click.
    void dismiss() { dismissed_ = true; }

    [[nodiscard]] bool dismissed() const { return dismissed_; }
    [[nodiscard]] bool finished() const;
    /// The most that is still to be heard of it.
    [[nodiscard]] float strength() const { return level_ * remaining_; }

private:
    static constexpr int kPartials = 8;
    using Partials = std::array<float, kPartials>;

    void tune(float hertz, bool decaying);
    void ring(Signal& out);
    void blow(Signal& out, float hertz);

    Note note_;
    Rng noise_;
    float rate_ = 1;
    float age_ = 0;
    float level_ = 0;
    float gain_ = 0;
    float remaining_ = 1; ///< What the decay has left of the longest partial.
    float fall_ = 1;
    float left_ = 0;
    float right_ = 0;
    bool decaying_ = false;
    bool dismissed_ = false;
    // Each partial is a point that one complex multiplication a frame turns and shrinks.
    Partials real_{};
    Partials imaginary_{};
    Partials turnReal_{};
    Partials turnImaginary_{};
    float band_ = 0;
    float low_ = 0;
    float smooth_ = 0;
};

} // namespace es::art
