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

[[gnu::noinline]] FixedVector<std::int16_t, kMaxCards> Fight::candidates(const Effect& effect) const {
    const Picking& picking = *effect.verb->picking;
    FixedVector<std::int16_t, kMaxCards> places;
    if (!picking.from) {
        for (const Seat seat : Seats{livingAllies & kConstructSeats}) {
            places.push(static_cast<std::int16_t>(seat - kFirstConstruct));
        }
        return places;
    }
    const int count = piles.size(*picking.from);
    for (int i = 0; i < count; ++i) {
        const Card card = piles.at(*picking.from, i);
        if (content->matches(card, effect.filter) &&
            (picking.suits == nullptr || picking.suits(*content, card))) {
            places.push(static_cast<std::int16_t>(i));
        }
    }
    return places;
}

int Combat::possiblePicks(const Effect& effect, int count) const {
    if (effect.verb->picking->fillsHand) {
        count = std::min(count, content.params.handLimit - fight.piles.hand.size());
    }
    // Nothing is picked in a fight that is already decided.
    return decided() || count <= 0 ? 0 : std::min(count, fight.candidates(effect).size());
}

[[gnu::noinline]] void Combat::pick(const Effect& effect, int count) {
    count = possiblePicks(effect, effect.pick == Pick::All ? kMaxCards : count);
    if (effect.pick == Pick::Choose) {
        fight.picked = 0;
        fight.choice.remaining = count;
        return;
    }
    // Triggers may move cards after each pick, so the candidates are found anew. Those up to `passed` are
    // done.
    int done = 0;
    for (int passed = -1; done < count && possiblePicks(effect, 1) > 0 && spendHit(); ++done) {
        const auto places = fight.candidates(effect);
        const std::int16_t* place = effect.pick == Pick::Random
                                        ? places.begin() + fight.effectRng.below(places.size())
                                        : std::ranges::upper_bound(places, passed);
        if (place == places.end()) {
            break;
        }
        passed = effect.verb->picking->removes ? *place - 1 : *place;
        effect.verb->picking->take(*this, effect, *place);
    }
    fight.picked = done;
}

[[gnu::noinline]] void Combat::choose(int index) {
    const Choice choice = fight.choice;
    const Effect& effect = fight.asking();
    const int picked = fight.picked + 1;
    effect.verb->picking->take(*this, effect, index);
    fight.picked = picked;
    fight.choice.remaining = possiblePicks(effect, choice.remaining - 1);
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
