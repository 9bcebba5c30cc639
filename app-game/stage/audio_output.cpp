#include "stage/audio_output.hpp"

#include "stage/audio_player.hpp"

#include <QThread>

namespace es::game {

AudioOutput::AudioOutput()
    : requests_(std::make_shared<AudioRequests>()),
      thread_(QThread::create([requests = requests_] { playAudio(*requests); })) {
    thread_->setObjectName("sound");
    thread_->start();
}

AudioOutput::~AudioOutput() {
    constexpr int kPatienceMilliseconds = 300;
    requests_->stop.release();
    if (!thread_->wait(kPatienceMilliseconds)) {
        // Qt waits without limit for a server that has hung. The thread keeps its share of the requests.
        [[maybe_unused]] const QThread* abandoned = thread_.release();
    }
}

void AudioOutput::play(art::Sound sound, float pan) {
    if (const unsigned asked = requests_->asked; asked - requests_->played < AudioRequests::kQueued) {
        requests_->effects[asked % AudioRequests::kQueued] = {sound, pan};
        requests_->asked = asked + 1;
    }
}

void AudioOutput::setMusic(art::Mood mood, int realm) {
    requests_->music = std::int64_t{realm} << 8 | static_cast<std::int64_t>(mood);
}

void AudioOutput::setVolumes(float effects, float music) {
    requests_->effectsVolume = effects;
    requests_->musicVolume = music;
}

} // namespace es::game
