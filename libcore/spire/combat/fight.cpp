#include "spire/combat/fight.hpp"

#include <bit>

namespace es::spire {

Seat Fight::randomEnemy(Rng& rng) const {
    std::uint32_t seats = livingEnemies;
    if ((seats & (seats - 1)) != 0) {
        // Counted by hand: without the CPU's own instruction, std::popcount is a slow call.
        int count = 0;
        for (std::uint32_t rest = seats; rest != 0; rest &= rest - 1) {
            ++count;
        }
        for (int skipped = rng.below(count); skipped > 0; --skipped) {
            seats &= seats - 1;
        }
    }
    return std::countr_zero(seats);
}

Seat Fight::weakest(std::uint32_t among) const {
    Seat found = kPlayer;
    for (const Seat seat : Seats{among}) {
        found = found == kPlayer || fighters[seat].hp < fighters[found].hp ? seat : found;
    }
    return found;
}

Seat Fight::sturdiest(std::uint32_t among) const {
    Seat found = kPlayer;
    for (const Seat seat : Seats{among}) {
        found = found == kPlayer || fighters[seat].hp > fighters[found].hp ? seat : found;
    }
    return found;
}

void Fight::seed(const Rng& rng) {
    shuffleRng = rng.fork("shuffle");
    enemyRng = rng.fork("enemies");
    effectRng = rng.fork("effects");
}

void Fight::conceal(const Rng& rng) {
    seed(rng);
    piles.forgetOrder(std::max(player().traits[Stat::Foresight], 0), shuffleRng);
}

void Fight::addStacks(Seat seat, const HandlerDef& def, int change) {
    for (const Modifier& modifier : def.sums) {
        fighters[seat].traits.stats[ordinal(modifier.stat)] += modifier.amount * change;
    }
}

void Fight::addTraits(Seat seat, const HandlerDef& def, int stacks) {
    Traits& traits = fighters[seat].traits;
    traits.hooks |= def.hooks;
    traits.decays |= bit(def.decay);
    hooks |= def.hooks;
    extras |= def.extras;
    addStacks(seat, def, stacks);
    for (const Modifier& modifier : def.factors) {
        int& value = traits.stats[ordinal(modifier.stat)];
        value = static_cast<int>(
            std::min(std::int64_t{value} * modifier.amount / 100, std::int64_t{10} * kWhole));
        ++traits.factors;
    }
}

[[gnu::noinline]] void Fight::refreshTraits(Seat seat) {
    fighters[seat].traits = {};
    for (const Handler& handler : handlers) {
        if (handler.owner == seat) {
            addTraits(seat, content->handlers[handler.def], handler.stacks);
        }
    }
}

} // namespace es::spire
