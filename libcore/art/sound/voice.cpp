#include "art/sound/voice.hpp"

#include <algorithm>
#include <numbers>
#include <utility>

namespace es::art {
namespace {

constexpr float kPi = std::numbers::pi_v<float>;
constexpr float kInaudible = 1e-4F;
/// The highest frequency made, as a share of the rate.
constexpr float kHighest = 0.4F;

struct Material {
    std::array<float, 8> ratios;
    std::array<float, 8> weights;
    float damping; ///< A partial decays faster by its ratio to this power.
};

// In the order of Timbre. Close pairs of ratios beat, as a real glass or a section of players does.
constexpr std::array<Material, 7> kMaterials{{
    {{1, 1.003, 2.32, 2.329, 4.25, 6.63, 9.38, 12.6}, {.6, .25, .2, .12, .14, .08, .04, .02}, 0.8},
    {{1, 1.002, 2, 2.76, 3.01, 4.07, 5.4, 8.21}, {.52, .2, .3, .14, .14, .1, .08, .04}, 0.65},
    {{1, 1.004, 1.996, 2.005, 2.994, 3.007, 4.003, 5.99}, {.5, .22, .22, .15, .1, .08, .07, .025}, 0.3},
    {{1, 2, 2.008, 3, 4, 5, 6.01, 8}, {.65, .3, .12, .22, .12, .08, .05, .02}, 0.6},
    {{1, 1.47, 1.93, 2.58, 3.17, 3.94, 5.21, 6.83}, {.34, .3, .26, .24, .2, .16, .12, .08}, 0.45},
    {{1, 1.62, 2.57, 3.9, 5.3, 7.1, 9.2, 11.8}, {.6, .28, .26, .16, .1, .06, .03, .02}, 0.9},
    {{1, 1.59, 2.02, 2.65, 3.16, 4.1, 5.4, 7.2}, {.8, .2, .26, .12, .1, .06, .04, .02}, 0.9},
}};

} // namespace

Voice::Voice(const Note& note, float rate, Rng noise)
    : note_(note), noise_(noise), rate_(rate), age_(-note.delay), level_(fromDecibels(note.decibels)),
      fall_(leftAfter(kBlockFrames / rate, note.decay)) {
    const float angle = (std::clamp(note.pan, -1.0F, 1.0F) + 1) * kPi / 4;
    left_ = std::cos(angle);
    right_ = std::sin(angle);
    if (note.timbre < Timbre::Air) {
        const Material& material = kMaterials[static_cast<int>(note.timbre)];
        for (int i = 0; i < kPartials; ++i) {
            // No two strikes land on the same spot.
            const float weight = material.weights[i] * (i == 0 ? 1 : 1 + spread(noise_, 0.25));
            const float phase = material.ratios[i] < 1.1F ? 0 : spread(noise_, kPi);
            real_[i] = weight * std::cos(phase);
            imaginary_[i] = weight * std::sin(phase);
        }
        tune(note.hertz, false);
    }
}

bool Voice::finished() const {
    return gain_ == 0 && (dismissed_ || strength() < kInaudible);
}

void Voice::render(Bus& bus) {
    age_ += kBlockFrames / rate_;
    if (age_ <= 0) {
        return;
    }
    const bool wasDecaying = std::exchange(decaying_, age_ > note_.attack + note_.hold);
    remaining_ *= decaying_ ? fall_ : 1;
    const float rise = age_ < note_.attack ? age_ / note_.attack : 1;
    float gain = level_ * rise * rise * (3 - 2 * rise);
    float hertz = note_.hertz;
    if (note_.glide != 0) {
        hertz *= fromSemitones(note_.glide * (1 - std::exp(-age_ / (note_.attack + note_.decay / 8))));
    }

    Signal sound;
    if (note_.timbre < Timbre::Air) {
        if (note_.glide != 0 || decaying_ != wasDecaying) {
            tune(hertz, decaying_);
        }
        ring(sound);
    } else {
        blow(sound, hertz);
        gain *= remaining_;
    }
    if (dismissed_) {
        gain = gain_ > kInaudible ? gain_ * 0.7F : 0;
    } else if (strength() < kInaudible) {
        gain = 0;
    }

    const float from = std::exchange(gain_, gain);
    const float slope = (gain - from) / kBlockFrames;
    const float left = left_;
    const float right = right_;
    const float wet = note_.wet;
    for (int i = 0; i < kBlockFrames; ++i) {
        const float sample = sound[i] * (from + slope * static_cast<float>(i));
        bus.left[i] += sample * left;
        bus.right[i] += sample * right;
        bus.send[i] += sample * wet;
    }
}

void Voice::tune(float hertz, bool decaying) {
    const Material& material = kMaterials[static_cast<int>(note_.timbre)];
    for (int i = 0; i < kPartials; ++i) {
        const float cycles = hertz * material.ratios[i] / rate_;
        const float decay = note_.decay / std::pow(material.ratios[i], material.damping);
        const float kept = decaying ? leftAfter(1 / rate_, decay) : 1;
        const float length = cycles < kHighest ? kept : 0;
        turnReal_[i] = length * std::cos(2 * kPi * cycles);
        turnImaginary_[i] = length * std::sin(2 * kPi * cycles);
    }
}

void Voice::ring(Signal& out) {
    // Local copies cannot alias `out`, so they stay in vector registers.
    Partials real = real_;
    Partials imaginary = imaginary_;
    const Partials turnReal = turnReal_;
    const Partials turnImaginary = turnImaginary_;
    for (float& sample : out) {
        for (int i = 0; i < kPartials; ++i) {
            const float next = real[i] * turnReal[i] - imaginary[i] * turnImaginary[i];
            imaginary[i] = real[i] * turnImaginary[i] + imaginary[i] * turnReal[i];
            real[i] = next;
        }
        const Partials& y = imaginary;
        sample = ((y[0] + y[4]) + (y[2] + y[6])) + ((y[1] + y[5]) + (y[3] + y[7]));
    }
    std::ranges::transform(real, real_.begin(), flushed);
    std::ranges::transform(imaginary, imaginary_.begin(), flushed);
}

void Voice::blow(Signal& out, float hertz) {
    // A state-variable filter with trapezoidal integrators, which stays stable while it sweeps.
    const float warp = std::tan(kPi * std::min(hertz / rate_, kHighest));
    const float width = note_.timbre == Timbre::Whistle ? 0.12F : 0.9F;
    const float scale = 1 / (1 + warp * (warp + width));
    // A narrower band lets less noise through, and is made up for.
    const float drive = 0.8F * std::sqrt(width * (1 + warp * warp) / warp);
    const float smoothing = std::min(1.0F, 4 * warp);
    const bool deep = note_.timbre == Timbre::Rumble;
    for (float& sample : out) {
        const float band = scale * (band_ + warp * (spread(noise_, drive) - low_));
        const float low = low_ + warp * band;
        band_ = 2 * band - band_;
        low_ = 2 * low - low_;
        smooth_ += smoothing * ((deep ? low : band) - smooth_);
        sample = smooth_;
    }
}

} // namespace es::art
