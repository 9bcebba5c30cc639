// The card resolver, and the movement of cards between piles.
#include "spire/combat/combat.hpp"

namespace es::spire {

void Combat::play(int handIndex, Seat target) {
    Piles& piles = fight.piles;
    const Card card = piles.hand.take(handIndex);
    const CardDef& def = content.cards[card.def];
    if (raise(kPlayer, {.hook = Hook::BeforeCardPlayed, .target = target, .cardType = def.type})) {
        if (piles.hand.size() >= content.params.handLimit) {
            // The handlers drew into the card's place.
            piles.putOnTop(piles.hand.take(piles.hand.size() - 1));
        }
        piles.hand.insert(std::min(handIndex, piles.hand.size()), card);
        fight.cancelledPlays |= 1U << handIndex;
        judge();
        return;
    }
    fight.cancelledPlays = 0;
    // If those handlers took Energy, the card takes what is left and borrows no more than it may.
    fight.energy = fight.energy >= def.energyNeeded ? fight.energy - def.cost
                                                    : std::min(fight.energy, def.energyNeeded - def.cost);
    emit(sink, {.kind = Event::Kind::CardPlayed, .target = target, .id = card.def, .detail = handIndex});
    resolveCard(card, target, 0);
}

void Combat::resolveCard(Card card, Seat target, int firstEffect) {
    const CardDef& def = content.cards[card.def];
    const Action action{.chosen = target, .direct = true, .card = card};
    for (auto effect = def.effects.begin() + firstEffect; effect != def.effects.end() && canAct(action);
         ++effect) {
        effect->resolve(*this, *effect, action);
        if (fight.choosing()) {
            fight.choice.card = card;
            fight.choice.target = target;
            fight.choice.nextEffect = static_cast<int>(effect - def.effects.begin()) + 1;
            return;
        }
    }
    if (def.type == CardType::Power) {
        --fight.cardsInPlay;
    } else if ((content.keywordsOf(card) & bit(Keyword::Exhaust)) != 0) {
        place(card, Pile::Exhaust);
    } else {
        fight.piles.discard(card);
    }
    ++fight.cardsPlayed;
    raise(kPlayer, {.hook = Hook::AfterCardPlayed, .target = target, .cardType = def.type});
    judge();
}

void Combat::ask(Pile from, Pile to, int count) {
    count = std::min(count, fight.piles.size(from));
    if (to == Pile::Hand) {
        count = std::min(count, content.params.handLimit - fight.piles.hand.size());
    }
    // Nobody is asked to choose in a fight that is already decided.
    fight.choice.remaining = decided() ? 0 : std::max(count, 0);
    fight.choice.from = from;
    fight.choice.to = to;
}

[[gnu::noinline]] void Combat::choose(int index) {
    const Choice choice = fight.choice;
    place(fight.piles.take(choice.from, index), choice.to);
    ask(choice.from, choice.to, choice.remaining - 1);
    if (!fight.choosing()) {
        resolveCard(choice.card, choice.target, choice.nextEffect);
    }
}

void Combat::draw(int count) {
    Piles& piles = fight.piles;
    for (count = std::min(count, content.params.handLimit - piles.hand.size()); count > 0; --count) {
        if (piles.size(Pile::Draw) == 0) {
            if (piles.size(Pile::Discard) == 0) {
                return;
            }
            piles.reshuffle(fight.shuffleRng);
            emit(sink, {.kind = Event::Kind::Shuffled});
        }
        const Card card = piles.hand.push(piles.drawTop());
        emit(sink, {.kind = Event::Kind::CardDrawn, .id = card.def});
    }
}

[[gnu::noinline]] void Combat::place(Card card, Pile pile) {
    if (pile == Pile::Hand && fight.piles.hand.size() >= content.params.handLimit) {
        pile = Pile::Discard;
    }
    if (pile == Pile::Draw) {
        fight.piles.hideInDrawPile(card, fight.shuffleRng);
    } else {
        fight.piles.put(pile, card);
    }
    emit(sink, {.kind = Event::Kind::CardMoved, .id = card.def, .detail = ordinal(pile)});
    if (pile == Pile::Exhaust) {
        raise(kPlayer, {.hook = Hook::CardExhausted, .cardType = content.cards[card.def].type});
    }
}

void Combat::create(Index card, Pile pile) {
    if (fight.cardsInPlay < kMaxCards) {
        ++fight.cardsInPlay;
        place({card, 0}, pile);
    }
}

void Combat::discardHand() {
    auto& hand = fight.piles.hand;
    FixedVector<Card, kMaxHand> special;
    int kept = 0;
    for (const Card card : hand) {
        const std::uint32_t keywords = content.keywordsOf(card);
        const bool fades = (keywords & bit(Keyword::Ethereal)) != 0;
        if (fades || !content.cards[card.def].heldEffects.empty()) {
            special.push(card);
        }
        if (fades) {
            continue;
        }
        if ((keywords & bit(Keyword::Retain)) != 0) {
            hand[kept++] = card;
        } else {
            fight.piles.discard(card);
        }
    }
    hand.truncate(kept);
    // These can draw cards, so they wait until the hand is settled.
    for (const Card card : special) {
        const CardDef& def = content.cards[card.def];
        if (!decided()) {
            resolve(def.heldEffects, {});
        }
        if (def.has(Keyword::Ethereal)) {
            place(card, Pile::Exhaust);
        }
    }
}

} // namespace es::spire
