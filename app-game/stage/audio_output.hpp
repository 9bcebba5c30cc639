// Plays the game's sound on the default device, and does nothing where there is none.
#pragma once

#include "art/sound/names.hpp"

#include <memory>

class QThread;

namespace es::game {

struct AudioRequests;

/// Made, used and destroyed on one thread, within the application object's life. No call waits for the
/// device.
class AudioOutput {
public:
    AudioOutput();
    ~AudioOutput();
    AudioOutput(const AudioOutput&) = delete;
    AudioOutput& operator=(const AudioOutput&) = delete;

    /// `pan` runs from -1, the left, to 1.
    void play(art::Sound sound, float pan = 0);
    void setMusic(art::Mood mood, int realm);
    /// Each is the position of a slider, from 0 to 1. Both start at 1.
    void setVolumes(float effects, float music);

private:
    std::shared_ptr<AudioRequests> requests_;
    std::unique_ptr<QThread> thread_;
};

} // namespace es::game
