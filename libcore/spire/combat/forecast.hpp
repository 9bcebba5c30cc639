// What ending the turn now would bring, found by ending it on a copy.
#pragma once

#include "spire/combat/intent.hpp"

namespace es::spire {

struct Forecast {
    /// By seat. Their damage includes what happens before each enemy strikes.
    std::array<Intent, kMaxEnemies + 1> intents{};
    int incoming = 0;
    /// At worst, from now until the player can act again. Healing takes nothing off it.
    int hpLost = 0;
    int wardHpLost = 0;
    int leastHpLost = 0;

    /// "7", or where chance decides "3 to 7".
    [[nodiscard]] std::string lossText() const;
};

/// The worst of many tries, each with other dice and another draw order than the fight has, so nothing
/// hidden shows.
Forecast forecast(const Fight& fight);

} // namespace es::spire
