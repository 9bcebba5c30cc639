// The movement of cards between piles.
#include "spire/combat/combat.hpp"

namespace es::spire {

bool Combat::refillDrawPile() {
    if (fight.piles.size(Pile::Discard) == 0) {
        return false;
    }
    fight.piles.reshuffle(fight.shuffleRng);
    emit(sink, {.kind = Event::Kind::Shuffled});
    return true;
}

void Combat::draw(int count) {
    if ((fight.hooks & (bit(Hook::CardDrawn) | bit(Hook::Shuffled))) != 0 || sink != nullptr) [[unlikely]] {
        drawWatched(count);
        return;
    }
    Piles& piles = fight.piles;
    count = piles.draw(std::min(count, content.params.handLimit - piles.hand.size()));
    if (count > 0 && refillDrawPile()) {
        piles.draw(count);
    }
}

/// Triggers may fill the hand or empty the pile between any two draws.
[[gnu::noinline]] void Combat::drawWatched(int count) {
    Piles& piles = fight.piles;
    const auto room = [&] { return piles.hand.size() < content.params.handLimit; };
    for (count = std::min(count, kMaxHand); count > 0 && room(); --count) {
        if (piles.size(Pile::Draw) == 0 && refillDrawPile()) {
            raise(kPlayer, Hook::Shuffled);
        }
        if (piles.size(Pile::Draw) > 0 && room()) {
            takeDrawn(piles.drawTop());
        }
    }
}

[[gnu::noinline]] void Combat::drawMatching(int count, Filter filter) {
    Piles& piles = fight.piles;
    const auto takeFrom = [&](Pile pile) -> std::optional<Card> {
        for (int depth = 0; depth < piles.size(pile); ++depth) {
            if (const int i = pile == Pile::Draw ? depth : piles.size(pile) - 1 - depth;
                content.matches(piles.at(pile, i), filter)) {
                return piles.take(pile, i);
            }
        }
        return std::nullopt;
    };
    for (count = std::min(count, kMaxHand); count > 0 && piles.hand.size() < content.params.handLimit;
         --count) {
        std::optional<Card> card = takeFrom(Pile::Draw);
        if (card = card ? card : takeFrom(Pile::Discard); !card) {
            return;
        }
        takeDrawn(*card);
    }
}

void Combat::takeDrawn(Card card) {
    fight.piles.hand.push(card);
    emit(sink, {.kind = Event::Kind::CardDrawn, .id = card.def});
    raise(kPlayer, {.hook = Hook::CardDrawn, .card = card});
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
        raise(kPlayer, {.hook = Hook::CardExhausted, .card = card});
    }
}

[[gnu::noinline]] void Combat::create(Card card, Pile pile) {
    if (fight.cardsInPlay < kMaxCards) {
        ++fight.cardsInPlay;

        place(card, pile);
        raise(kPlayer, {.hook = Hook::CardCreated, .card = card});
    }
}

void Combat::discardHand() {
    const CardDef* const defs = content.cards.data();
    if (!fight.piles.discardHandIf([&](Card card) { return !defs[card.def].lingers && !card.altered(); })) {
        settleHand();
    }
}

[[gnu::noinline, gnu::flatten]] void Combat::settleHand() {
    constexpr std::uint32_t kFades = bit(Keyword::Ethereal) | bit(Keyword::Echo);
    auto& hand = fight.piles.hand;
    FixedVector<Card, kMaxHand> special;
    int kept = 0;
    for (const Card card : hand) {
        const std::uint32_t keywords = content.keywordsOf(card);
        const bool fades = (keywords & kFades) != 0;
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
        if ((content.keywordsOf(card) & kFades) != 0) {
            place(card, Pile::Exhaust);
        }
    }
}

} // namespace es::spire
