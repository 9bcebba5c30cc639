#include "spire/combat/fight.hpp"

#include <bit>

namespace es::spire {

int Fight::stacksOf(Seat seat, Index status) const {
    for (const Handler& handler : handlers) {
        if (handler.def == status && handler.owner == seat) {
            return handler.stacks;
        }
    }
    return 0;
}

Seat Fight::randomEnemy(Rng& rng) const {
    std::uint32_t seats = livingEnemies;
    if ((seats & (seats - 1)) != 0) {
        for (int skipped = rng.below(std::popcount(seats)); skipped > 0; --skipped) {
            seats &= seats - 1;
        }
    }
    return std::countr_zero(seats);
}

void Fight::seed(const Rng& rng) {
    shuffleRng = rng.fork("shuffle");
    enemyRng = rng.fork("enemies");
    effectRng = rng.fork("effects");
}

void Fight::refreshTraits(Seat seat) {
    Traits& traits = fighters[seat].traits;
    traits = {};
    for (const Handler& handler : handlers) {
        if (handler.owner != seat) {
            continue;
        }
        const HandlerDef& def = content->handlers[handler.def];
        traits.hooks |= def.hooks;
        traits.decays |= bit(def.decay);
        for (const Modifier& modifier : def.modifiers) {
            int& value = traits.stats[ordinal(modifier.stat)];
            // The bounds keep the damage formula inside 64 bits.
            value =
                isPercent(modifier.stat)
                    ? static_cast<int>(std::min<std::int64_t>(std::int64_t{value} * modifier.amount / 100,
                                                              std::int64_t{10} * kWhole))
                    : std::clamp(value + modifier.amount * handler.stacks, -5 * kMaxNumber, 5 * kMaxNumber);
        }
    }
    hooks = 0;
    for (const Fighter& fighter : fighters) {
        hooks |= fighter.traits.hooks;
    }
}

} // namespace es::spire
