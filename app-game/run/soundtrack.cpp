#include "run/soundtrack.hpp"

namespace es::game {
namespace {

using namespace spire;
using art::Mood;
using art::Sound;

Mood moodOf(const Run* run) {
    if (run == nullptr || run->room == Room::Result) {
        return run == nullptr ? Mood::Title : Mood::Silence;
    }
    if (run->room != Room::Fight) {
        return Mood::Travel;
    }
    return run->fight.around.tier == Tier::Boss ? Mood::Boss : Mood::Fight;
}

std::optional<Sound> soundOf(const Run& run, const Event& event) {
    switch (event.kind) {
    case Event::Kind::NodeEntered: return Sound::Step;
    case Event::Kind::GoldChanged: return Sound::Gold;
    case Event::Kind::RelicGained:
    case Event::Kind::QuestDone: return Sound::Relic;
    case Event::Kind::TonicGained: return Sound::Tonic;
    case Event::Kind::CardGained: return Sound::Draw;
    case Event::Kind::CardRemoved: return Sound::Exhaust;
    case Event::Kind::CardSpliced: return Sound::Splice;
    case Event::Kind::RunEnded: return run.outcome == Outcome::Victory ? Sound::Victory : Sound::Defeat;
    case Event::Kind::Healed: return run.room == Room::Fight ? std::nullopt : std::optional(Sound::Heal);
    default: return std::nullopt;
    }
}

} // namespace

void accompany(Play& play, Speaker& speaker) {
    AudioOutput& output = speaker.output();
    output.setMusic(Mood::Title, 0);
    QObject::connect(&play, &Play::refused, &speaker, [&output] { output.play(Sound::Refuse); });
    QObject::connect(&play, &Play::undone, &speaker, [&output] { output.play(Sound::Undo); });
    QObject::connect(&play, &Play::advanced, &speaker, [&](const std::vector<Event>& events) {
        output.setMusic(moodOf(play.run()), play.run() != nullptr ? play.run()->realm : 0);
        for (const Event& event : events) {
            if (const std::optional<Sound> sound = soundOf(*play.run(), event)) {
                output.play(*sound);
            }
        }
    });
}

} // namespace es::game
