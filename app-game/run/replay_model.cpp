#include "run/replay_model.hpp"

namespace es::game {
namespace {

constexpr int kQuickestBeatMs = 200;
constexpr int kLookMs = 700;

} // namespace

ReplayModel::ReplayModel(Play& play, const FightModel& fight, const Preferences& preferences)
    : play_(play), preferences_(preferences) {
    connect(&play, &Play::jumped, &beat_, &QTimer::stop);
    connect(&play, &Play::advanced, this, [this] {
        if (position() == length()) {
            beat_.stop();
        }
        Q_EMIT changed();
    });
    beat_.callOnTimeout([this, &fight] {
        if (!fight.animating()) {
            play_.step();
        }
    });
}

QList<int> ReplayModel::floors() const {
    return active()
               ? QList<int>(play_.playback()->floorStarts().begin(), play_.playback()->floorStarts().end())
               : QList<int>();
}

QString ReplayModel::whyOnlyWords() const {
    return active() ? qt(play_.playback()->whyOnlyWords()) : QString();
}

void ReplayModel::toggle() {
    if (playing()) {
        beat_.stop();
    } else if (active()) {
        if (position() == length()) {
            play_.seek(0);
        }
        beat_.start(kQuickestBeatMs + static_cast<int>(kLookMs * preferences_.pace()));
    }
    Q_EMIT changed();
}

void ReplayModel::pause() {
    beat_.stop();
    Q_EMIT changed();
}

void ReplayModel::step() {
    beat_.stop();
    play_.step();
}

void ReplayModel::seek(int position) {
    play_.seek(position);
}

void ReplayModel::seekFloor(bool forward) {
    const QList<int> starts = QList{0} + floors() + QList{length()};
    const auto next =
        forward ? std::ranges::upper_bound(starts, position()) : std::ranges::lower_bound(starts, position());
    play_.seek(
        starts[std::clamp<qsizetype>(next - starts.begin() - (forward ? 0 : 1), 0, starts.size() - 1)]);
}

} // namespace es::game
