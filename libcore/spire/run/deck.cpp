// Changes to the hero's deck.
#include "spire/run/journey.hpp"
#include "spire/run/loot.hpp"

namespace es::spire {

void Journey::gainCard(Card card) {
    if (!run.deck.full()) {
        run.deck.push(card);
        emit(sink, {.kind = Event::Kind::CardGained, .id = card.def, .detail = occasion()});
        raise({.hook = RunHook::CardGained, .card = card});
    }
}

void Journey::gainRandomCard(Rarity rarity) {
    if (const auto card = drawCard(run, rarity, rng_)) {
        gainCard({*card});
    }
}

void Journey::removeCard(int deckIndex) {
    const Card card = run.deck.take(deckIndex);
    emit(sink, {.kind = Event::Kind::CardRemoved, .id = card.def, .detail = occasion()});
    raise({.hook = RunHook::CardRemoved, .card = card});
}

void Journey::spliceCard(int deckIndex, Splice splice) {
    run.deck[deckIndex].splices |= bit(splice);
    const Card card = run.deck[deckIndex];
    emit(sink,
         {.kind = Event::Kind::CardSpliced, .id = card.def, .amount = occasion(), .detail = ordinal(splice)});
    raise({.hook = RunHook::CardSpliced, .card = card});
}

void Journey::loseRandomCards(int count, Filter filter) {
    for (count = std::min(count, kMaxDeck); count > 0; --count) {
        const int picked =
            rng_.among(run.deck.size(), [&](int i) { return content.matches(run.deck[i], filter); });
        if (picked >= 0) {
            removeCard(picked);
        }
    }
}

void Journey::spliceRandomCards(int count, Filter filter) {
    const auto open = [&](int i) {
        const Card card = run.deck[i];
        const std::uint32_t boosts =
            content.matches(card, filter) ? bit(Splice::Damage) | bit(Splice::Block) : 0;
        return content.cards[card.def].splices & boosts & ~std::uint32_t{card.splices};
    };
    for (count = std::min(count, kMaxDeck); count > 0; --count) {
        if (const int picked = rng_.among(run.deck.size(), [&](int i) { return open(i) != 0; });
            picked >= 0) {
            spliceCard(picked, static_cast<Splice>(std::countr_zero(open(picked))));
        }
    }
}

void Journey::changeDeck(Favour favour, int deckIndex, Splice splice) {
    const Card card = run.deck[deckIndex];
    const int price = run.priceOf(favour, card, splice);
    rng_ = run.stream("deck").fork("favour", ordinal(favour)).fork("left", run.favours[ordinal(favour)]--);
    gainGold(-price);
    if (favour == Favour::Splice) {
        spliceCard(deckIndex, splice);
    } else if (favour == Favour::Copy) {
        gainCard(card);
    } else {
        removeCard(deckIndex);
    }
    if (favour == Favour::Transform) {
        gainCard({drawCard(run, rollRarity(run, Tier::Normal, rng_), rng_, card.def).value_or(card.def)});
    }
    tellPayment(price);
    if (run.room == Room::Rest) {
        leave();
    }
}

} // namespace es::spire
