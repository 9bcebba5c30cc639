#include "art/sound/choir.hpp"

#include <algorithm>

namespace es::art {

void Choir::add(const Note& note) {
    if (voices_.full()) {
        return;
    }
    voices_.push(Voice(note, rate_, Rng(rng_.next())));
    if (voices_.size() - std::ranges::count_if(voices_, &Voice::dismissed) > kSinging) {
        const auto claim = [](const Voice& voice) { return std::pair(voice.dismissed(), voice.strength()); };
        std::ranges::min_element(voices_, {}, claim)->dismiss();
    }
}

void Choir::render(Bus& bus, float from, float to) {
    Bus own;
    for (Voice& voice : voices_) {
        voice.render(own);
    }
    const auto finished = std::ranges::remove_if(voices_, &Voice::finished);
    voices_.truncate(voices_.size() - static_cast<int>(finished.size()));
    for (int i = 0; i < kBlockFrames; ++i) {
        const float gain = from + (to - from) * static_cast<float>(i) / kBlockFrames;
        bus.left[i] += own.left[i] * gain;
        bus.right[i] += own.right[i] * gain;
        bus.send[i] += own.send[i] * gain;
    }
}

} // namespace es::art
