// What an enemy is about to do, as the player may know it.
#pragma once

#include "spire/combat/fight.hpp"

namespace es::spire {

struct Intent {
    int damage = 0; ///< Of the first hit.
    int hits = 0;
    int totalDamage = 0;
    bool defends = false;
    bool strengthens = false;
    bool hinders = false;
    bool summons = false;
    bool flees = false;
    bool atWard = false;
    /// A handler of the enemy stands ready to cancel the move.
    bool frozen = false;
};

/// Read from the move's effects, with the modifiers that hold now.
Intent readIntent(const Fight& fight, Seat seat);

/// The damage of all moves that will go ahead, before block.
int incomingDamage(const Fight& fight);

} // namespace es::spire
