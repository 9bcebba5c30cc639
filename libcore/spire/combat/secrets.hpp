// Whether a command would show the player something that is hidden, and so can never be taken back.
#pragma once

#include "spire/combat/fight.hpp"

namespace es::spire {

/// False only for a legal command that rolls no dice, neither takes nor depends on a hidden card of the draw
/// pile, shows no new intent, and ends neither the turn nor the fight.
bool reveals(const Fight& fight, Command command);

} // namespace es::spire
