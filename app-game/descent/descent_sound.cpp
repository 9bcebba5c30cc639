#include "descent/descent_sound.hpp"

#include <bitset>

namespace es::game {
namespace {

std::optional<art::Sound> soundOf(const abyss::Descent& descent, const abyss::Event& event) {
    using art::Sound;
    using Kind = abyss::Event::Kind;
    switch (event.kind) {
    case Kind::Swung: return Sound::Draw;
    case Kind::Fired: return event.amount > 0 ? Sound::Power : Sound::Lift;
    case Kind::Hit: return Sound::Hit;
    case Kind::Critical: return Sound::HeavyHit;
    case Kind::Hurt: return Sound::Hurt;
    case Kind::Killed:
    case Kind::Crumbled: return Sound::Shatter;
    case Kind::Blast: return Sound::Burst;
    case Kind::Dodged:
    case Kind::Blinked: return Sound::Undo;
    case Kind::Performed:
        return static_cast<abyss::Feat>(event.index) == abyss::Feat::Parry ? Sound::Blocked : Sound::Charged;
    case Kind::Summoned: return Sound::Summon;
    case Kind::PhaseBegan: return Sound::Debuff;
    case Kind::LevelGained: return Sound::Buff;
    case Kind::BoonTaken:
    case Kind::RelicFound: return Sound::Relic;
    case Kind::TabletRead: return Sound::Turn;
    case Kind::Entered: return Sound::Step;
    case Kind::Ended: return descent.outcome == abyss::Outcome::Victory ? Sound::Victory : Sound::Defeat;
    default: return std::nullopt;
    }
}

void chooseMusic(const DescentPlay& play, AudioOutput& output) {
    if (!play.active()) {
        output.setMusic(art::Mood::Title, 0);
        return;
    }
    const abyss::Descent& descent = play.descent();
    const art::Mood mood =
        descent.boss() != nullptr ? art::Mood::Boss : (descent.inLair ? art::Mood::Travel : art::Mood::Fight);
    output.setMusic(descent.outcome == abyss::Outcome::Open ? mood : art::Mood::Silence,
                    static_cast<int>(&descent.biome() - descent.content->biomes.data()));
}

} // namespace

void accompany(DescentPlay& play, Speaker& speaker) {
    constexpr float kEarshot = 400;
    AudioOutput& output = speaker.output();
    QObject::connect(&play, &DescentPlay::activeChanged, &speaker, [&] { chooseMusic(play, output); });
    QObject::connect(&play, &DescentPlay::happened, &speaker, [&](const abyss::Events& events) {
        // A swing through ten enemies is one sound.
        std::bitset<art::kSoundCount> played;
        for (const abyss::Event& event : events) {
            if (const std::optional<art::Sound> sound = soundOf(play.descent(), event);
                sound && !played[std::to_underlying(*sound)]) {
                played.set(std::to_underlying(*sound));
                output.play(*sound,
                            std::clamp((event.shape.at.x - play.descent().hero.at.x) / kEarshot, -1.F, 1.F));
            }
        }
        chooseMusic(play, output);
    });
}

} // namespace es::game
