#include "match/match_sound.hpp"

namespace es::game {
namespace {

art::Sound soundOfCycle(const galaxy::Match& plan, int seat) {
    if (plan.over) {
        return plan.winner == seat ? art::Sound::Victory : art::Sound::Defeat;
    }
    const auto taken = [&](int galaxy::Battle::* side) {
        return std::ranges::any_of(plan.battles, [&](const galaxy::Battle& battle) {
            return battle.captured() && battle.*side == seat;
        });
    };
    if (taken(&galaxy::Battle::defender)) {
        return art::Sound::Shatter;
    }
    return taken(&galaxy::Battle::attacker) ? art::Sound::Relic : art::Sound::Turn;
}

void chooseMatchMusic(const MatchPlay& play, AudioOutput& output) {
    if (!play.begun() || play.over()) {
        output.setMusic(play.begun() ? art::Mood::Silence : art::Mood::Title, 0);
        return;
    }
    const bool besieged = std::ranges::any_of(play.plan().fleets, [&](const galaxy::Fleet& fleet) {
        return fleet.owner != play.seat() && fleet.to == play.player().home;
    });
    output.setMusic(besieged ? art::Mood::Boss : art::Mood::Travel, play.plan().size);
}

} // namespace

void accompany(MatchPlay& play, Speaker& speaker) {
    AudioOutput& output = speaker.output();
    QObject::connect(&play, &MatchPlay::changed, &speaker, [&] { chooseMatchMusic(play, output); });
    QObject::connect(&play, &MatchPlay::turned, &speaker, [&] {
        if (play.stage() == "map") {
            output.play(soundOfCycle(play.plan(), play.seat()));
        }
    });
    QObject::connect(&play, &MatchPlay::ordered, &speaker, [&](galaxy::OrderKind kind) {
        if (kind != galaxy::OrderKind::Focus) {
            output.play(kind <= galaxy::OrderKind::Route ? art::Sound::Lift : art::Sound::Gold);
        }
    });
}

} // namespace es::game
