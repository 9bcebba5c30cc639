#include "art/sound/hall.hpp"

#include <numbers>

namespace es::art {
namespace {

constexpr float kDecay = 2.6;
constexpr float kEchoLevel = 0.22;
constexpr float kReverbLevel = 0.2;
constexpr float kDiffusion = 0.62;

/// The step of a one-pole low-pass filter.
float following(float hertz, float rate) {
    return 1 - std::exp(-2 * std::numbers::pi_v<float> * hertz / rate);
}

} // namespace

Hall::Line::Line(float seconds, float decay, float rate)
    : samples(static_cast<std::size_t>(seconds * rate) | 1U), kept(leftAfter(seconds, decay)) {}

void Hall::Line::write(float sample) {
    samples[at] = flushed(sample);
    at = at + 1 < samples.size() ? at + 1 : 0;
}

void Hall::Line::writeDamped(float sample, float brightness) {
    damped = flushed(damped + brightness * (sample - damped));
    write(damped);
}

Hall::Hall(float rate) : brightness_(following(6'500, rate)), bassFollow_(following(160, rate)) {
    // Lengths with no common measure, so that no pitch rings more than its neighbours.
    constexpr std::array<float, kWalls> kWallSeconds{.0431, .0523, .0617, .0719, .0839, .0971, .1093, .1277};
    for (int i = 0; i < kWalls; ++i) {
        walls_[i] = Line(kWallSeconds[i], kDecay, rate);
    }
    diffusers_ = {Line(.0047, kDecay, rate), Line(.0083, kDecay, rate), Line(.0139, kDecay, rate)};
    echoes_ = {Line(.27, kDecay, rate), Line(.19, kDecay, rate)};
}

void Hall::answer(Bus& bus) {
    auto& [leftEcho, rightEcho] = echoes_;
    for (int frame = 0; frame < kBlockFrames; ++frame) {
        // Bass that lingers is only mud.
        bass_ = flushed(bass_ + bassFollow_ * (bus.send[frame] - bass_));
        float input = bus.send[frame] - bass_;

        const float left = leftEcho.read();
        const float right = rightEcho.read();
        leftEcho.writeDamped(kEchoLevel * input + right * rightEcho.kept, brightness_);
        rightEcho.writeDamped(left * leftEcho.kept, brightness_);

        input += left;
        for (Line& diffuser : diffusers_) {
            const float delayed = diffuser.read();
            const float fed = input + kDiffusion * delayed;
            diffuser.write(fed);
            input = delayed - kDiffusion * fed;
        }

        // A Householder reflection passes each wall's sound to all the others without changing its energy.
        std::array<float, kWalls> heard{};
        float sum = 0;
        for (int i = 0; i < kWalls; ++i) {
            heard[i] = walls_[i].read() * walls_[i].kept;
            sum += heard[i];
        }
        for (int i = 0; i < kWalls; ++i) {
            const float reflected = heard[(i + 3) % kWalls] - 2 * sum / kWalls;
            walls_[i].writeDamped(reflected + (i % 3 == 0 ? -input : input), brightness_);
        }
        bus.left[frame] += left + kReverbLevel * (heard[0] - heard[2] + heard[5] - heard[7]);
        bus.right[frame] += right + kReverbLevel * (heard[1] - heard[3] + heard[4] - heard[6]);
    }
}

} // namespace es::art
