#include "spire/combat/piles.hpp"

#include <span>

namespace es::spire {

void Piles::assign(const Piles& other) {
    hand = other.hand;
    drawBegin_ = other.drawBegin_;
    drawEnd_ = other.drawEnd_;
    discardBegin_ = other.discardBegin_;
    std::copy_n(other.slots_.begin(), drawEnd_, slots_.begin());
    std::copy(other.slots_.begin() + discardBegin_, other.slots_.end(), slots_.begin() + discardBegin_);
}

void Piles::reshuffle(Rng& rng) {
    Rng stream = rng; // A local copy stays in registers.
    while (discardBegin_ < kMaxCards) {
        shuffleIn(slots_[discardBegin_++], stream);
    }
    rng = stream;
}

void Piles::forgetOrder(int known, Rng& rng) {
    const std::span hidden(slots_.data() + drawBegin_, std::max(size(Pile::Draw) - known, 0));
    std::ranges::sort(hidden, {}, [](Card card) { return std::bit_cast<std::uint32_t>(card); });
    for (int i = 1; i < std::ssize(hidden); ++i) {
        std::swap(hidden[i], hidden[rng.below(i + 1)]);
    }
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
