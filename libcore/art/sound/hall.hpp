// The echo and reverberation that all sounds share.
#pragma once

#include "art/sound/signal.hpp"

#include <vector>

namespace es::art {

class Hall {
public:
    explicit Hall(float rate);

    /// Adds the hall's answer to the bus's send to its left and right.
    void answer(Bus& bus);

private:
    /// A delay that loses some level, and more of its treble, on each pass.
    struct Line {
        Line() = default;
        Line(float seconds, float decay, float rate);
        [[nodiscard]] float read() const { return samples[at]; }
        void write(float sample);
        void writeDamped(float sample, float brightness);

        std::vector<float> samples;
        std::size_t at = 0;
        float kept = 0;
        float damped = 0;
    };
    static constexpr int kWalls = 8;

    float brightness_;
    float bassFollow_;
    float bass_ = 0;
    std::array<Line, 2> echoes_;
    std::array<Line, 3> diffusers_;
    std::array<Line, kWalls> walls_;
};

} // namespace es::art
