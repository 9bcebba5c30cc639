#include "art/sound/sound.hpp"

#include <QTest>

#include <algorithm>
#include <climits>
#include <numeric>

using namespace es::art;

namespace {

constexpr int kRate = 48'000;
constexpr float kSilent = 1e-4F;
using Samples = std::vector<float>;

Samples record(Mixer& mixer, double seconds, int rate = kRate) {
    Samples samples(2 * static_cast<std::size_t>(seconds * rate));
    mixer.render(samples);
    return samples;
}

Samples recordSound(int sound, double seconds, std::uint64_t seed = 0) {
    Mixer mixer(kRate, seed);
    mixer.play(static_cast<Sound>(sound));
    return record(mixer, seconds);
}

/// Infinite if any sample is not a number.
float peak(std::span<const float> samples) {
    return std::accumulate(samples.begin(), samples.end(), 0.0F, [](float most, float sample) {
        return std::isnan(sample) ? INFINITY : std::max(most, std::abs(sample));
    });
}

double dot(const Samples& a, const Samples& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// The highest correlation of any two: 1 if they differ only in level.
double greatestLikeness(const std::vector<Samples>& all) {
    double most = 0;
    for (std::size_t a = 0; a < all.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            most = std::max(most, dot(all[a], all[b]) / std::sqrt(dot(all[a], all[a]) * dot(all[b], all[b])));
        }
    }
    return most;
}

float greatestStep(const Samples& samples) {
    float most = 0;
    for (std::size_t i = 2; i < samples.size(); ++i) {
        most = std::max(most, std::abs(samples[i] - samples[i - 2]));
    }
    return most;
}

} // namespace

class SoundTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void soundsAreFoundByName() {
        QVERIFY(soundNamed("hover") == Sound::Hover);
        QVERIFY(soundNamed("heavyHit") == Sound::HeavyHit);
        QVERIFY(soundNamed("defeat") == Sound::Defeat);
        QVERIFY(!soundNamed("HeavyHit"));
        QVERIFY(!soundNamed(""));
    }

    void aSoundRisesFromSilenceAndReturnsToIt_data() {
        QTest::addColumn<int>("sound");
        for (int sound = 0; sound < kSoundCount; ++sound) {
            QTest::addRow("%d", sound) << sound;
        }
    }
    void aSoundRisesFromSilenceAndReturnsToIt() {
        QFETCH(int, sound);
        const Samples samples = recordSound(sound, 7);
        const float loudest = peak(samples);
        QCOMPARE_GT(loudest, 0.005F);
        QCOMPARE_LT(loudest, 1.0F);
        const auto heard = [](float sample) { return std::abs(sample) > kSilent; };
        const auto first = std::ranges::find_if(samples, heard);
        QCOMPARE_LT(peak({first, 8}), loudest / 20);
        QCOMPARE_LT(std::abs(*std::ranges::find_if(samples.rbegin(), samples.rend(), heard)), 2 * kSilent);
        QCOMPARE_LT(peak(std::span(samples).last(kRate)), kSilent);
    }

    void soundsDiffer() {
        std::vector<Samples> all(kSoundCount);
        for (int sound = 0; sound < kSoundCount; ++sound) {
            all[sound] = recordSound(sound, 0.5);
        }
        QCOMPARE_LT(greatestLikeness(all), 0.8);
    }

    void aSeedDecidesEverySample() {
        const auto take = [](std::uint64_t seed, std::size_t piece) {
            Mixer mixer(kRate, seed);
            mixer.setMusic(Mood::Boss, 1);
            mixer.play(Sound::Shatter);
            Samples samples(kRate);
            for (std::size_t at = 0; at < samples.size(); at += piece) {
                mixer.render(std::span(samples).subspan(at, piece));
            }
            return samples;
        };
        QVERIFY(take(1, kRate) == take(1, 50));
        QVERIFY(take(1, kRate) != take(2, kRate));
    }

    void aSoundComesFromItsSide() {
        Mixer mixer(kRate);
        mixer.play(Sound::Hit, -1);
        const Samples samples = record(mixer, 0.1);
        std::array<float, 2> energy{};
        for (std::size_t i = 0; i < samples.size(); ++i) {
            energy[i % 2] += samples[i] * samples[i];
        }
        QCOMPARE_GT(energy[0], 4 * energy[1]);
    }

    void everyMoodAndRealmHasItsOwnQuietMusic() {
        constexpr int kLowRate = 16'000;
        std::vector<Samples> all;
        for (const Mood mood : {Mood::Title, Mood::Travel, Mood::Fight, Mood::Boss}) {
            for (const int realm : {0, 1, 2, 3, 4, INT_MAX}) {
                Mixer mixer(kLowRate);
                mixer.setMusic(mood, realm);
                all.push_back(record(mixer, 12, kLowRate));
                QCOMPARE_GT(peak(all.back()), 0.02F);
                QCOMPARE_LT(peak(all.back()), 0.3F);
            }
        }
        QCOMPARE_LT(greatestLikeness(all), 0.8);
    }

    void musicChangesWithoutAClickAndFadesToNothing() {
        Mixer mixer(kRate);
        mixer.setMusic(Mood::Travel, 0);
        Samples samples = record(mixer, 6);
        const float usual = greatestStep(samples);
        for (int realm = 1; realm < 20; ++realm) {
            mixer.setMusic(Mood::Travel, realm);
            std::ranges::copy(record(mixer, 0.2), std::back_inserter(samples));
        }
        QCOMPARE_LT(greatestStep(samples), 2 * usual);
        mixer.setMusic(Mood::Silence, 0);
        record(mixer, 12);
        QCOMPARE(peak(record(mixer, 0.1)), 0.0F);
    }

    void zeroVolumeIsSilent() {
        const auto loudest = [](float effects, float music, Mood mood) {
            Mixer mixer(kRate);
            mixer.setVolumes(effects, music);
            mixer.setMusic(mood, 0);
            mixer.play(Sound::HeavyHit);
            return peak(record(mixer, 1));
        };
        QVERIFY(loudest(0, 0, Mood::Boss) == 0);
        QVERIFY(loudest(0, 1, Mood::Silence) == 0);
        QVERIFY(loudest(NAN, -1, Mood::Boss) == 0);
        QCOMPARE_GT(loudest(0, 1, Mood::Boss), 0.01F);
        QCOMPARE_GT(loudest(1, 0, Mood::Boss), 0.1F);
    }

    void aHundredEffectsAtOnceDoNotClip() {
        for (const int rate : {8'000, 44'100, 96'000}) {
            Mixer mixer(rate);
            mixer.setMusic(Mood::Boss, 2);
            for (int volley = 0; volley < 20; ++volley) {
                for (int i = 0; i < 100; ++i) {
                    mixer.play(static_cast<Sound>((i + volley) % kSoundCount), static_cast<float>(i % 5 - 2));
                }
                QCOMPARE_LT(peak(record(mixer, 0.05, rate)), 0.96F);
            }
        }
    }
};

QTEST_GUILESS_MAIN(SoundTest)
#include "sound_test.moc"
