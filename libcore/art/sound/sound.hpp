// Renders effects and music into stereo frames; one thread at a time may use it.
#pragma once

#include "art/sound/composer.hpp"
#include "art/sound/hall.hpp"
#include "art/sound/names.hpp"

#include <span>

namespace es::art {

/// The same seed and the same calls at the same frames give the same samples. Only the constructor allocates.
class Mixer {
public:
    /// `rate` is in frames a second, 8,000 or more.
    explicit Mixer(int rate, std::uint64_t seed = 0);

    /// `pan` runs from -1, the left, to 1.
    void play(Sound sound, float pan = 0);
    /// Cross-fades, unless that music is already playing.
    void setMusic(Mood mood, int realm);
    /// Each is the position of a slider, from 0 to 1. Both start at 1.
    void setVolumes(float effects, float music);
    /// Fills `samples` with interleaved left and right samples, all within -1 and 1.
    void render(std::span<float> samples);

private:
    /// One piece of music, fading in or out.
    struct Deck {
        Choir choir;
        Composer composer{};
        float fade = 0;
        float gain = 0;
    };

    void mixBlock();
    void mixMusic(Bus& bus);
    void limit(const Bus& next);

    float blockSeconds_;
    Rng effectRng_;
    Rng musicRng_;
    Choir effects_;
    std::array<Deck, 2> decks_;
    int front_ = 0;
    Theme wanted_;
    Hall hall_;
    float effectsVolume_ = 1;
    float musicVolume_ = 1;
    float effectsGain_ = 1;
    float musicGain_ = 1;
    std::array<float, kSoundCount> rests_{}; ///< Seconds until each sound may start again.
    Bus held_; ///< A block is held back, so that the limiter sees a peak coming.
    float heldLimit_ = 1;
    float limit_ = 1;
    std::array<float, std::size_t{2} * kBlockFrames> ready_{};
    std::size_t taken_ = ready_.size();
    bool started_ = false;
};

} // namespace es::art
