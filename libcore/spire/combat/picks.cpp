// Effects that take some cards of a pile, or some constructs: by the player's choice, by chance, or all.
#include "spire/combat/combat.hpp"

namespace es::spire {

const Playable& Fight::playable(Origin origin, Index row) const {
    switch (origin) {
    case Origin::Ability: return content->abilities[row];
    case Origin::Tonic: return content->tonics[row];
    default: return content->cards[row];
    }
}

[[gnu::noinline]] FixedVector<std::int16_t, kMaxCards> Fight::candidates(const Effect& effect,
                                                                         std::uint32_t taken) const {
    const Picking& picking = *effect.verb->picking;
    FixedVector<std::int16_t, kMaxCards> places;
    if (!picking.from) {
        for (const Seat seat : Seats{livingAllies & kConstructSeats & ~(taken << kFirstConstruct)}) {
            places.push(static_cast<std::int16_t>(seat - kFirstConstruct));
        }
        return places;
    }
    const int count = piles.size(*picking.from);
    for (int i = 0; i < count; ++i) {
        const Card card = piles.at(*picking.from, i);
        if ((i >= kMaxHand || (taken >> i & 1U) == 0) && content->matches(card, effect.filter) &&
            (picking.suits == nullptr || picking.suits(*content, card))) {
            places.push(static_cast<std::int16_t>(i));
        }
    }
    return places;
}

int Combat::possiblePicks(const Effect& effect, int count, std::uint32_t taken) const {
    if (effect.verb->picking->fillsHand) {
        count = std::min(count, content.params.handLimit - fight.piles.hand.size());
    }
    // Nothing is picked in a fight that is already decided.
    return decided() || count <= 0 ? 0 : std::min(count, fight.candidates(effect, taken).size());
}

[[gnu::noinline]] void Combat::pick(const Effect& effect, int count) {
    count = possiblePicks(effect, effect.pick == Pick::All ? kMaxCards : count);
    if (effect.pick == Pick::Choose) {
        fight.picked = 0;
        fight.choice.remaining = count;
        return;
    }
    // Triggers may move cards after each pick, so the candidates are found anew.
    int done = 0;
    for (std::uint32_t taken = 0; done < count && possiblePicks(effect, 1, taken) > 0 && spendHit(); ++done) {
        const auto places = fight.candidates(effect, taken);
        const int place = places[effect.pick == Pick::Random ? fight.effectRng.below(places.size()) : 0];
        taken |= effect.verb->picking->removes ? 0 : 1U << place;
        effect.verb->picking->take(*this, effect, place);
    }
    fight.picked = done;
}

[[gnu::noinline]] void Combat::choose(int index) {
    const Choice choice = fight.choice;
    const Effect& effect = fight.asking();
    const int picked = fight.picked + 1;
    effect.verb->picking->take(*this, effect, index);
    fight.picked = picked;
    fight.choice.taken |= effect.verb->picking->removes ? 0 : 1U << index;
    fight.choice.remaining = possiblePicks(effect, choice.remaining - 1, fight.choice.taken);
    if (fight.choosing()) {
        return;
    }
    if (choice.origin == Origin::Card) {
        resolveCard(choice.card, choice.target, choice.nextEffect);
    } else {
        resolveOther(choice.origin, choice.card.def, choice.target, choice.nextEffect);
    }
}

} // namespace es::spire
