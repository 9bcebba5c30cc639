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

namespace {

bool fits(const Content& content, const Effect& effect, const Picking& picking, Card card) {
    return (effect.filter == Filter::Any || content.matches(card, effect.filter)) &&
           (picking.suits == nullptr || picking.suits(content, card));
}

bool isTaken(int place, std::uint32_t taken) {
    return taken != 0 && place < kMaxHand && (taken >> place & 1U) != 0;
}

} // namespace

bool Fight::eligible(const Effect& effect, int place, std::uint32_t taken) const {
    const Picking& picking = *effect.verb->picking;
    if (place < 0 || place >= (picking.from ? piles.size(*picking.from) : kMaxConstructs) ||
        isTaken(place, taken)) {
        return false;
    }
    return picking.from ? fits(*content, effect, picking, piles.at(*picking.from, place))
                        : lives(kFirstConstruct + place);
}

[[gnu::noinline, gnu::flatten]] FixedVector<std::int16_t, kMaxCards>
Fight::candidates(const Effect& effect, std::uint32_t taken, int most) const {
    const Picking& picking = *effect.verb->picking;
    FixedVector<std::int16_t, kMaxCards> places;
    const auto gather = [&](int count, auto admitted) {
        for (int i = 0; i < count && most > 0; ++i) {
            if (!isTaken(i, taken) && admitted(i)) {
                places.push(static_cast<std::int16_t>(i));
                --most;
            }
        }
    };
    if (!picking.from) {
        gather(kMaxConstructs, [&](int i) { return (livingAllies >> (kFirstConstruct + i) & 1U) != 0; });
    } else if (picking.from == Pile::Hand) {
        gather(piles.hand.size(), [&](int i) { return fits(*content, effect, picking, piles.hand[i]); });
    } else {
        gather(piles.size(*picking.from),
               [&](int i) { return fits(*content, effect, picking, piles.at(*picking.from, i)); });
    }
    return places;
}

int Combat::roomToPick(const Effect& effect) const {
    // Nothing is picked in a fight that is already decided.
    if (decided()) {
        return 0;
    }
    return effect.verb->picking->fillsHand ? content.params.handLimit - fight.piles.hand.size() : kMaxCards;
}

int Combat::possiblePicks(const Effect& effect, int count, std::uint32_t taken) const {
    count = count > 0 ? std::min(count, roomToPick(effect)) : 0;
    return count <= 0 ? 0 : fight.candidates(effect, taken, count).size();
}

[[gnu::noinline, gnu::flatten]] void Combat::pick(const Effect& effect, int count) {
    if (effect.pick == Pick::Choose) {
        fight.picked = 0;
        fight.choice.remaining = possiblePicks(effect, count);
        return;
    }
    // What a pick brings into the pile does not add to the picks.
    count = effect.pick == Pick::All || count > 1
                ? possiblePicks(effect, effect.pick == Pick::All ? kMaxCards : count)
                : count;
    // Triggers may move cards after each pick, so the candidates are found anew.
    int done = 0;
    for (std::uint32_t taken = 0; done < count && roomToPick(effect) > 0; ++done) {
        const auto places = fight.candidates(effect, taken, effect.pick == Pick::Random ? kMaxCards : 1);
        if (places.empty() || !spendHit()) {
            break;
        }
        const int place = places[effect.pick == Pick::Random ? fight.effectRng.below(places.size()) : 0];
        taken |= effect.verb->picking->removes ? 0 : 1U << place;
        effect.verb->picking->take(*this, effect, place);
    }
    fight.picked = done;
}

[[gnu::noinline, gnu::flatten]] void Combat::choose(int index) {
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
        resolveCard(fight.defOf(choice.card), {.chosen = choice.target, .direct = true, .card = choice.card},
                    choice.nextEffect);
    } else {
        resolveOther(choice.origin, choice.card.def, choice.target, choice.nextEffect);
    }
}

} // namespace es::spire
