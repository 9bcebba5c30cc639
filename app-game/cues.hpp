// Turns the events of a command into what the fighters show, one after another.
#pragma once

#include "spire/combat/fight.hpp"

#include <QList>
#include <QString>

namespace es::game {

struct Cue {
    spire::Seat seat = spire::kPlayer;
    QString kind; ///< "act", "hurt", "blocked", "heal", "block" or "word".
    QString text;
    int delay = 0; ///< In ms.
};

QList<Cue> cuesOf(const spire::Content& content, const std::vector<spire::Event>& events);

} // namespace es::game
