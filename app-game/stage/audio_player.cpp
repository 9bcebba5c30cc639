#include "stage/audio_player.hpp"

#ifdef ECHOSPIRE_SILENT

void es::game::playAudio(AudioRequests& /*requests*/) {}

#else

#include "art/sound/sound.hpp"

#include <QAudioSink>
#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QLocalSocket>
#include <QMediaDevices>
#include <QRandomGenerator>

#include <algorithm>

namespace es::game {
namespace {

constexpr int kRate = 48'000;
constexpr qsizetype kBufferFrames = kRate * 40 / 1'000;
constexpr qsizetype kFrameBytes = 2 * sizeof(std::int16_t);
constexpr int kFeedMilliseconds = 5;
constexpr int kSearchMilliseconds = 1'000;
constexpr int kKnockMilliseconds = 100;

/// On Linux, Qt's first look for a device starts a PulseAudio daemon or prints a warning if none is running,
/// and it never looks again. So Qt is only asked once a server answers.
bool soundServerAnswers() {
#ifdef Q_OS_LINUX
    const auto answers = [](const QString& path) {
        QLocalSocket socket;
        socket.connectToServer(path);
        return socket.waitForConnected(kKnockMilliseconds);
    };
    if (QString server = qEnvironmentVariable("PULSE_SERVER"); !server.isEmpty()) {
        server = server.startsWith("unix:") ? server.section(':', 1) : server;
        const bool onePath = server.startsWith('/') && !server.contains(' ');
        return !onePath || answers(server);
    }
    const QString folder =
        qEnvironmentVariable("PULSE_RUNTIME_PATH", qEnvironmentVariable("XDG_RUNTIME_DIR") + "/pulse");
    return answers(folder + "/native") || answers("/run/pulse/native");
#else
    return true;
#endif
}

/// Keeps a sink open and fed. It pushes, because Qt's pull mode only reads 20 ms at a time on a coarse timer,
/// which starves a short buffer.
class AudioPlayer {
public:
    explicit AudioPlayer(AudioRequests& requests) : requests_(requests) {}

    void run() {
        QDeadlineTimer search(0);
        do {
            QCoreApplication::processEvents();
            if (search.hasExpired() || !sink_) {
                followDevice();
                search.setRemainingTime(kSearchMilliseconds);
            }
            if (sink_) {
                feed();
            }
        } while (!requests_.stop.tryAcquire(1, sink_ ? kFeedMilliseconds : kSearchMilliseconds));
    }

private:
    // Polled, because Qt 6.4 does not signal changes among PulseAudio's devices.
    void followDevice() {
        const auto isCurrent = [&](const QAudioDevice& each) {
            return each.id() == deviceId_ && each.isDefault();
        };
        if (sink_ ? std::ranges::any_of(QMediaDevices::audioOutputs(), isCurrent) : !soundServerAnswers()) {
            return;
        }
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        // Qt offers the first device when it has lost track of the default, which is no reason to move.
        if (!device.isNull() && (!sink_ || device.isDefault())) {
            open(device);
        }
    }

    void open(const QAudioDevice& device) {
        QAudioFormat format;
        format.setSampleRate(kRate);
        format.setChannelConfig(QAudioFormat::ChannelConfigStereo);
        format.setSampleFormat(QAudioFormat::Int16);
        sink_ = std::make_unique<QAudioSink>(device, format);
        sink_->setBufferSize(kBufferFrames * kFrameBytes);
        stream_ = sink_->start();
        deviceId_ = device.id();
        if (!mixer_) {
            mixer_ = std::make_unique<art::Mixer>(kRate, QRandomGenerator::global()->generate64());
        }
        // Effects that were asked for without a device are too late now.
        requests_.played = requests_.asked.load();
    }

    void feed() {
        if (stream_ == nullptr || sink_->state() == QAudio::StoppedState) {
            sink_.reset();
            return;
        }
        const std::int64_t music = requests_.music;
        mixer_->setMusic(static_cast<art::Mood>(music & 0xFF), static_cast<int>(music >> 8));
        mixer_->setVolumes(requests_.effectsVolume, requests_.musicVolume);
        for (; requests_.played != requests_.asked; ++requests_.played) {
            const auto [sound, pan] = requests_.effects[requests_.played % AudioRequests::kQueued];
            mixer_->play(sound, pan);
        }
        const qsizetype frames = std::min<qsizetype>(sink_->bytesFree() / kFrameBytes, kBufferFrames);
        if (frames > 0) {
            const auto samples = std::span(samples_).first(2 * frames);
            mixer_->render(samples);
            std::ranges::transform(samples, encoded_.begin(), [](float sample) {
                return static_cast<std::int16_t>(sample * INT16_MAX);
            });
            stream_->write(reinterpret_cast<const char*>(encoded_.data()), frames * kFrameBytes);
        }
    }

    AudioRequests& requests_;
    std::unique_ptr<art::Mixer> mixer_;
    std::unique_ptr<QAudioSink> sink_;
    QIODevice* stream_ = nullptr;
    QByteArray deviceId_;
    std::array<float, 2 * kBufferFrames> samples_{};
    std::array<std::int16_t, 2 * kBufferFrames> encoded_{};
};

} // namespace

void playAudio(AudioRequests& requests) {
    AudioPlayer(requests).run();
}

} // namespace es::game

#endif
