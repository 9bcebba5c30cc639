// Where the cards of a fight are.
#pragma once

#include "base/fixed_vector.hpp"
#include "base/rng.hpp"
#include "spire/model/effect.hpp"
#include "spire/model/limits.hpp"

namespace es::spire {

/// Three piles share one array: [exhaust | draw, top last | free | discard, newest first].
/// The owner keeps the number of cards within kMaxCards.
class Piles {
public:
    FixedVector<Card, kMaxHand> hand;

    void clear() {
        hand.clear();
        drawBegin_ = drawEnd_ = 0;
        discardBegin_ = kMaxCards;
    }

    /// As `*this = other`, without the free slots.
    void assign(const Piles& other);

    [[nodiscard]] int size(Pile pile) const {
        switch (pile) {
        case Pile::Hand: return hand.size();
        case Pile::Draw: return drawEnd_ - drawBegin_;
        case Pile::Discard: return kMaxCards - discardBegin_;
        default: return drawBegin_;
        }
    }
    [[nodiscard]] int total() const { return hand.size() + drawEnd_ + size(Pile::Discard); }

    /// Piles count in arrival order, but for the draw pile, which counts from the top.
    [[nodiscard]] Card at(Pile pile, int index) const {
        return pile == Pile::Hand ? hand[index] : slots_[slotOf(pile, index)];
    }

    Card drawTop() { return slots_[--drawEnd_]; }
    void putOnTop(Card card) { slots_[drawEnd_++] = card; }
    void discard(Card card) { slots_[--discardBegin_] = card; }

    /// Puts a card at a random depth; doing so for each card of a deck shuffles it.
    void shuffleIn(Card card, Rng& rng) {
        const int count = drawEnd_ - drawBegin_;
        const int place = drawBegin_ + (count == 0 ? 0 : rng.below(count + 1));
        slots_[drawEnd_++] = slots_[place];
        slots_[place] = card;
    }

    /// Shuffles the discard pile into the draw pile.
    void reshuffle(Rng& rng);
    /// Shuffles the draw pile below its `known` top cards, so that nothing of their former order is left.
    void forgetOrder(int known, Rng& rng);
    /// Adds a card as the newest of a pile, or on top of the draw pile.
    void put(Pile pile, Card card);
    /// Puts a card at a random depth and keeps the order of the others.
    void hideInDrawPile(Card card, Rng& rng);
    Card take(Pile pile, int index);

private:
    [[nodiscard]] int slotOf(Pile pile, int index) const {
        return pile == Pile::Exhaust ? index : (pile == Pile::Draw ? drawEnd_ : kMaxCards) - 1 - index;
    }
    void insertAt(int slot, Card card);

    int drawBegin_ = 0;
    int drawEnd_ = 0;
    int discardBegin_ = kMaxCards;
    std::array<Card, kMaxCards> slots_{};
};

} // namespace es::spire
