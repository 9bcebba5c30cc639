// The thread that turns what the game asks for into samples on the default device.
#pragma once

#include "art/sound/names.hpp"

#include <QSemaphore>

#include <array>
#include <atomic>

namespace es::game {

/// What the game asks for, passed without locks from its thread to the player's.
struct AudioRequests {
    struct Effect {
        art::Sound sound;
        float pan;
    };
    static constexpr unsigned kQueued = 64;

    std::array<Effect, kQueued> effects{};
    std::atomic<unsigned> asked = 0;
    std::atomic<unsigned> played = 0;
    std::atomic<std::int64_t> music = 0; ///< The realm, above the mood's eight bits.
    std::atomic<float> effectsVolume = 1;
    std::atomic<float> musicVolume = 1;
    QSemaphore stop;
};

/// Until `stop` is released. In a build without sound it returns at once.
void playAudio(AudioRequests& requests);

} // namespace es::game
