#include "spire/combat/fight.hpp"

#include <bit>

namespace es::spire {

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
    piles.sortHidden(std::max(player().traits[Stat::Foresight], 0));
    reroll(rng);
}

void Fight::reroll(const Rng& rng) {
    seed(rng);
    piles.shuffleHidden(std::max(player().traits[Stat::Foresight], 0), shuffleRng);
}

void Fight::assign(const Fight& other) {
    static_assert(sizeof(Fight) - sizeof(FightBasics) - sizeof piles - sizeof fighters - sizeof statuses -
                          sizeof fixtures <
                      alignof(Fight),
                  "a member is not copied");
    static_cast<FightBasics&>(*this) = other;
    piles.assign(other.piles);
    for (const Seat seat : other.seats()) {
        fighters[seat] = other.fighters[seat];
    }
    statuses.assign(other.statuses);
    fixtures.assign(other.fixtures);
}

} // namespace es::spire
