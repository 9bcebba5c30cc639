// The card resolver, and its counterparts for abilities and tonics.
#include "spire/combat/combat.hpp"

#include <utility>

namespace es::spire {

void Combat::play(int handIndex, Seat target) {
    const Action action{.chosen = target, .direct = true, .card = fight.piles.hand[handIndex]};
    const Card& card = action.card;
    const CardDef& def = content.cards[card.def];
    fight.piles.hand.take(handIndex);
    if (raise(kPlayer, {.hook = Hook::BeforeCardPlayed, .target = target, .card = card})) {
        refuseCard(handIndex, card);
        return;
    }
    fight.cancelledPlays = 0;
    emit(sink, {.kind = Event::Kind::CardPlayed, .target = target, .id = card.def, .detail = handIndex});
    if (fight.costsPlainly(card, def)) [[likely]] {
        // If those handlers took Energy, the card takes what is left.
        fight.paid = std::min(def.cost, std::max(fight.energy, 0));
        fight.energy -= fight.paid;
    } else {
        pay(card);
    }
    resolveCard(def, action, 0);
}

[[gnu::noinline]] void Combat::refuseCard(int handIndex, Card card) {
    Piles& piles = fight.piles;
    if (piles.hand.size() >= content.params.handLimit) {
        // The handlers drew into the card's place.
        piles.putOnTop(piles.hand.take(piles.hand.size() - 1));
    }
    piles.hand.insert(std::min(handIndex, piles.hand.size()), card);
    fight.cancelledPlays |= 1U << handIndex;
    judge();
}

[[gnu::noinline]] void Combat::pay(Card card) {
    const CardDef& def = content.cards[card.def];
    fight.paid = std::min(fight.costOf(card), std::max(fight.energy - fight.energyFloor(def), 0));
    fight.energy -= fight.paid;
    const auto applied = [&](const Modifier& modifier) {
        return modifier.stat == Stat::CardCost || modifier.stat == costStat(def.type);
    };
    const bool fleeting = fight.player().traits.costChangers > 0 && !def.xCost;
    for (int i = fleeting ? fight.statuses.size() - 1 : -1; i >= 0; --i) {
        Handler& held = fight.statuses[i];
        const HandlerDef& status = content.handlers[held.def];
        if (held.owner == kPlayer && status.decay == Decay::AfterCard &&
            std::ranges::any_of(status.sums, applied)) {
            setStacks(held, 0);
        }
    }
    if (def.spends.stacks > 0) {
        changeStatus(kPlayer, kPlayer, def.spends.status, -def.spends.stacks);
    }
    if (const int borrowed = std::min(fight.paid, -fight.energy); borrowed > 0) {
        raise(kPlayer, {.hook = Hook::Overloaded, .amount = borrowed});
    }
    if (card.has(Mark::Anomaly)) {
        loseHp(kPlayer, kPlayer, content.params.anomalyHp);
    }
}

bool Combat::resolveFrom(const Playable& def, const Action& action, int first, Origin origin, Index row) {
    for (auto effect = def.effects.begin() + first; effect != def.effects.end() && fight.player().alive();
         ++effect) {
        effect->resolve(*this, *effect, action);
        if (fight.choosing()) [[unlikely]] {
            fight.choice = {fight.choice.remaining, origin, origin == Origin::Card ? action.card : Card{row},
                            action.chosen, static_cast<int>(effect - def.effects.begin()) + 1};
            return false;
        }
    }
    return true;
}

void Combat::resolveCard(const CardDef& def, const Action& action, int firstEffect) {
    if (!resolveFrom(def, action, firstEffect, Origin::Card, 0)) {
        return;
    }
    const Card& card = action.card;
    if (def.type == CardType::Power) {
        --fight.cardsInPlay;
    } else if (((card.altered() ? content.keywordsOf(card) : def.keywords) &
                (bit(Keyword::Exhaust) | bit(Keyword::Echo))) != 0) {
        place(card, Pile::Exhaust);
    } else {
        fight.piles.discard(card);
    }
    ++fight.cardsPlayed;
    ++fight.typesPlayed[ordinal(def.type)];
    fight.lastPlayed = card;
    fight.lastEchoed = false;
    raise(kPlayer,
          {.hook = Hook::AfterCardPlayed, .target = action.chosen, .amount = fight.paid, .card = card});
    judge();
}

[[gnu::noinline]] void Combat::useAbility(int place, Seat target) {
    Ability& ability = fight.abilities[place];
    const AbilityDef& def = content.abilities[ability.def];
    ability.wait = static_cast<std::int16_t>(def.cooldown);
    fight.energy -= def.cost;
    fight.kit.charge -= def.charge;
    emit(sink, {.kind = Event::Kind::AbilityUsed, .target = target, .id = ability.def});
    if (def.spends.stacks > 0) {
        changeStatus(kPlayer, kPlayer, def.spends.status, -def.spends.stacks);
    }
    resolveOther(Origin::Ability, ability.def, target, 0);
}

[[gnu::noinline]] void Combat::useTonic(int place, Seat target) {
    const Index tonic = fight.kit.tonics.take(place);
    ++fight.tonicsUsed;
    emit(sink, {.kind = Event::Kind::TonicUsed, .target = target, .id = tonic});
    resolveOther(Origin::Tonic, tonic, target, 0);
}

[[gnu::noinline]] void Combat::resolveOther(Origin origin, Index row, Seat target, int firstEffect) {
    fight.cancelledPlays = 0;
    if (resolveFrom(fight.playable(origin, row), {.chosen = target}, firstEffect, origin, row)) {
        raise(kPlayer,
              {.hook = origin == Origin::Tonic ? Hook::TonicUsed : Hook::AbilityUsed, .target = target});
        judge();
    }
}

void Combat::gainCharge(int amount) {
    const int full = fight.fullCharge();
    const int before = std::exchange(fight.kit.charge, std::clamp(fight.kit.charge + amount, 0, full));
    if (before < full && fight.kit.charge == full) {
        emit(sink, {.kind = Event::Kind::Charged});
    }
}

} // namespace es::spire
