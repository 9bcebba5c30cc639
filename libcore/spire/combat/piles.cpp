#include "spire/combat/piles.hpp"

#include <utility>

namespace es::spire {
namespace {

static_assert(kMaxCards <= Dice::kMaxBound);

/// Each card in turn takes a random place among those before it. `to` may overlap `cards` from below.
void shuffleInto(Card* to, std::span<const Card> cards, Rng& rng) {
    const auto count = static_cast<int>(cards.size());
    for (int i = 0; i < count;) {
        Dice dice(rng);
#pragma GCC unroll 4
        for (int left = Dice::kDraws; left > 0 && i < count; --left, ++i) {
            const Card card = cards[i];
            Card& place = to[dice.below(i + 1)];
            to[i] = place;
            place = card;
        }
    }
}

} // namespace

void Piles::assign(const Piles& other) {
    hand = other.hand;
    drawBegin_ = other.drawBegin_;
    drawEnd_ = other.drawEnd_;
    discardBegin_ = other.discardBegin_;
    std::copy_n(other.slots_.begin(), drawEnd_, slots_.begin());
    std::copy(other.slots_.begin() + discardBegin_, other.slots_.end(), slots_.begin() + discardBegin_);
}

void Piles::reshuffle(Rng& rng) {
    const std::span cards = std::span(slots_).subspan(std::exchange(discardBegin_, kMaxCards));
    deal(cards, &rng);
}

void Piles::deal(std::span<const Card> cards, Rng* rng) {
    if (rng != nullptr) {
        shuffleInto(slots_.data() + drawEnd_, cards, *rng);
    } else {
        std::ranges::reverse_copy(cards, slots_.begin() + drawEnd_);
    }
    drawEnd_ += static_cast<int>(cards.size());
}

void Piles::sortHidden(int known) {
    std::ranges::sort(hidden(known), {}, [](Card card) { return std::bit_cast<std::uint32_t>(card); });
}

void Piles::shuffleHidden(int known, Rng& rng) {
    shuffleInto(hidden(known).data(), hidden(known), rng);
}

void Piles::insertAt(int slot, Card card) {
    std::copy_backward(slots_.begin() + slot, slots_.begin() + drawEnd_, slots_.begin() + drawEnd_ + 1);
    slots_[slot] = card;
    ++drawEnd_;
}

void Piles::put(Pile pile, Card card) {
    switch (pile) {
    case Pile::Hand: hand.push(card); break;
    case Pile::Draw: putOnTop(card); break;
    case Pile::Discard: discard(card); break;
    case Pile::Exhaust: insertAt(drawBegin_++, card); break;
    }
}

void Piles::hideInDrawPile(Card card, Rng& rng) {
    insertAt(rng.between(drawBegin_, drawEnd_), card);
}

Card Piles::take(Pile pile, int index) {
    if (pile == Pile::Hand) {
        return hand.take(index);
    }
    Card* const slot = slots_.data() + slotOf(pile, index);
    const Card card = *slot;
    if (pile == Pile::Discard) {
        std::copy_backward(slots_.data() + discardBegin_++, slot, slot + 1);
    } else {
        std::copy(slot + 1, slots_.data() + drawEnd_--, slot);
        drawBegin_ -= pile == Pile::Exhaust ? 1 : 0;
    }
    return card;
}

} // namespace es::spire
