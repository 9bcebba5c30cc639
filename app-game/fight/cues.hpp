// Turns the events of a command into what the fight shows and sounds, one after another.
#pragma once

#include "art/sound/names.hpp"
#include "spire/combat/fight.hpp"

#include <QList>
#include <QString>

namespace es::game {

struct Cue {
    /// "windUp", "strike", "cast", "hurt", "blocked", "heal", "block", "boon", "bane", "word", "arrive",
    /// "shatter" or "flee" for a fighter; "turn" or "shuffle" for the whole fight.
    QString kind;
    spire::Seat seat = spire::kPlayer;
    QString text;
    std::optional<art::Sound> sound;
    int pause = 0; ///< Until the next cue, in ms at normal speed.
    int hp = 0;    ///< What it adds to the fighter's, here and in the next.
    int block = 0;
    int time = 0; ///< From the command.
};

struct Script {
    QList<Cue> cues;
    int length = 0;
};

Script scriptOf(const spire::Content& content, std::span<const spire::Event> events);

} // namespace es::game
