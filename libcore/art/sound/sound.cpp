#include "art/sound/sound.hpp"

#include "art/sound/effects.hpp"

#include <algorithm>
#include <utility>

namespace es::art {
namespace {

constexpr float kFadeSeconds = 2;
constexpr float kHurriedFadeSeconds = 0.25;
constexpr float kVolumeSeconds = 0.05;
constexpr float kRecoverySeconds = 0.3;
/// Copies of a sound that start closer than this would be heard as one, only too loud.
constexpr float kRestSeconds = 0.03;
constexpr float kKnee = 0.6;
constexpr float kCeiling = 0.95;

float toward(float value, float goal, float step) {
    return std::clamp(goal, value - step, value + step);
}

/// Squared, so that equal moves of a slider sound about equal.
float gainOf(float slider) {
    return slider > 0.001F ? std::min(slider * slider, 1.0F) : 0;
}

/// The gain that bends a block's peak to below the ceiling.
float limitFor(const Bus& bus) {
    float peak = 0;
    for (int i = 0; i < kBlockFrames; ++i) {
        peak = std::max({peak, std::abs(bus.left[i]), std::abs(bus.right[i])});
    }
    constexpr float kRoom = kCeiling - kKnee;
    return peak > kKnee ? (kKnee + kRoom * std::tanh((peak - kKnee) / kRoom)) / peak : 1;
}

Choir choirFor(int rate, std::uint64_t seed, int index) {
    return {static_cast<float>(rate), Rng(seed).fork("choir", index)};
}

} // namespace

Mixer::Mixer(int rate, std::uint64_t seed)
    : blockSeconds_(kBlockFrames / static_cast<float>(rate)), effectRng_(Rng(seed).fork("effects")),
      musicRng_(Rng(seed).fork("music")), effects_(choirFor(rate, seed, 0)),
      decks_{Deck{choirFor(rate, seed, 1)}, Deck{choirFor(rate, seed, 2)}}, hall_(static_cast<float>(rate)) {}

void Mixer::play(Sound sound, float pan) {
    float& rest = rests_[static_cast<int>(sound)];
    if (rest == 0 && effectsVolume_ > 0) {
        rest = kRestSeconds;
        strike(sound, std::isnan(pan) ? 0 : std::clamp(pan, -1.0F, 1.0F), wanted_.key(), effectRng_,
               effects_);
    }
}

void Mixer::setMusic(Mood mood, int realm) {
    wanted_ = {mood, std::max(realm, 0)};
}

void Mixer::setVolumes(float effects, float music) {
    effectsVolume_ = gainOf(effects);
    musicVolume_ = gainOf(music);
    if (!started_) {
        effectsGain_ = effectsVolume_;
        musicGain_ = musicVolume_;
    }
}

void Mixer::render(std::span<float> samples) {
    for (float& sample : samples) {
        if (taken_ == ready_.size()) {
            mixBlock();
            taken_ = 0;
        }
        sample = ready_[taken_++];
    }
}

void Mixer::mixBlock() {
    started_ = true;
    for (float& rest : rests_) {
        rest = std::max(rest - blockSeconds_, 0.0F);
    }
    Bus bus;
    const float before = effectsGain_;
    effectsGain_ = toward(before, effectsVolume_, blockSeconds_ / kVolumeSeconds);
    effects_.render(bus, before, effectsGain_);
    mixMusic(bus);
    hall_.answer(bus);
    limit(bus);
}

void Mixer::mixMusic(Bus& bus) {
    if (Deck& back = decks_[1 - front_]; decks_[front_].composer.theme() != wanted_ && back.fade == 0) {
        back.choir.clear();
        back.composer = Composer(wanted_, Rng(musicRng_.next()));
        front_ = 1 - front_;
    }
    // A third piece has to wait for a deck, so the one on its way out hurries.
    const float leaving = decks_[front_].composer.theme() == wanted_ ? kFadeSeconds : kHurriedFadeSeconds;
    musicGain_ = toward(musicGain_, musicVolume_, blockSeconds_ / kVolumeSeconds);
    for (Deck& deck : decks_) {
        deck.fade = &deck == &decks_[front_] ? toward(deck.fade, 1, blockSeconds_ / kFadeSeconds)
                                             : toward(deck.fade, 0, blockSeconds_ / leaving);
        const float before = std::exchange(deck.gain, musicGain_ * deck.fade * (2 - deck.fade));
        if (before > 0 || deck.gain > 0) {
            deck.composer.advance(blockSeconds_, deck.choir);
            deck.choir.render(bus, before, deck.gain);
        }
    }
}

void Mixer::limit(const Bus& next) {
    const float nextLimit = limitFor(next);
    const float from = limit_;
    limit_ = std::min({from + blockSeconds_ / kRecoverySeconds, heldLimit_, nextLimit});
    for (std::size_t i = 0; i < kBlockFrames; ++i) {
        const float gain = from + (limit_ - from) * static_cast<float>(i) / kBlockFrames;
        ready_[2 * i] = held_.left[i] * gain;
        ready_[2 * i + 1] = held_.right[i] * gain;
    }
    held_ = next;
    heldLimit_ = nextLimit;
}

} // namespace es::art
