// Where the cards of a fight are.
#pragma once

#include "base/fixed_vector.hpp"
#include "base/rng.hpp"
#include "spire/model/effect.hpp"
#include "spire/model/limits.hpp"

#include <span>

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
    /// Moves up to `count` cards into the hand, which has room for them. Returns how many the pile was short.
    int draw(int count) {
        const int drawn = std::clamp(count, 0, drawEnd_ - drawBegin_);
        const Card* const top = slots_.data() + drawEnd_;
        std::reverse_copy(top - drawn, top, hand.grow(drawn));
        drawEnd_ -= drawn;
        return count - drawn;
    }
    /// Discards the hand if all of it is `plain(card)`; otherwise nothing moves.
    template <class Plain>
    bool discardHandIf(Plain plain) {
        Card* slot = slots_.data() + discardBegin_;
        for (const Card card : hand) {
            if (!plain(card)) {
                return false;
            }
            *--slot = card;
        }
        discardBegin_ -= hand.size();
        hand.clear();
        return true;
    }
    void putOnTop(Card card) { slots_[drawEnd_++] = card; }
    void discard(Card card) { slots_[--discardBegin_] = card; }

    /// Shuffles the discard pile into the empty draw pile.
    void reshuffle(Rng& rng);
    /// Gives the draw pile these cards, the first on top, or shuffled if there is an `rng`. It is empty so
    /// far.
    void deal(std::span<const Card> cards, Rng* rng);
    // Both reorder the draw pile below its `known` top cards. Sorting leaves nothing of their former order.
    void sortHidden(int known);
    void shuffleHidden(int known, Rng& rng);
    /// Adds a card as the newest of a pile, or on top of the draw pile.
    void put(Pile pile, Card card);
    /// Puts a card at a random depth and keeps the order of the others.
    void hideInDrawPile(Card card, Rng& rng);
    Card take(Pile pile, int index);

private:
    [[nodiscard]] int slotOf(Pile pile, int index) const {
        return pile == Pile::Exhaust ? index : (pile == Pile::Draw ? drawEnd_ : kMaxCards) - 1 - index;
    }
    std::span<Card> hidden(int known) {
        return {slots_.data() + drawBegin_, static_cast<std::size_t>(std::max(size(Pile::Draw) - known, 0))};
    }
    void insertAt(int slot, Card card);

    int drawBegin_ = 0;
    int drawEnd_ = 0;
    int discardBegin_ = kMaxCards;
    std::array<Card, kMaxCards> slots_{};
};

} // namespace es::spire
