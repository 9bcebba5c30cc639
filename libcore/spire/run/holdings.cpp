// What the hero gains and loses outside a fight.
#include "spire/effects/verb.hpp"
#include "spire/run/journey.hpp"
#include "spire/run/loot.hpp"

namespace es::spire {

int changeMaxHp(int& hp, int& maxHp, int amount) {
    const int change = std::clamp(maxHp + amount, 1, kMaxNumber) - maxHp;
    maxHp += change;
    hp = std::min(hp + std::max(change, 0), maxHp);
    return change;
}

void Journey::resolve(const Effects& effects) {
    for (const Effect& effect : effects) {
        if (run.hp > 0 && holds(effect.when, run)) {
            effect.verb->inRun(*this, effect);
        }
    }
}

void Journey::heal(int amount) {
    const int healed = std::clamp(amount, 0, run.maxHp - run.hp);
    run.hp += healed;
    emit(sink, {.kind = Event::Kind::Healed, .amount = healed});
}

void Journey::loseHp(int amount) {
    const int lost = std::clamp(amount, 0, run.hp);
    run.hp -= lost;
    run.hpLost = std::min(run.hpLost + lost, kMaxCount);
    emit(sink, {.kind = Event::Kind::Damaged, .amount = lost});
}

void Journey::gainMaxHp(int amount) {
    const int change = changeMaxHp(run.hp, run.maxHp, amount);
    emit(sink, {.kind = Event::Kind::MaxHpChanged, .amount = change});
}

void Journey::gainGold(int amount) {
    const int change = std::clamp(run.gold + amount, 0, kMaxGold) - run.gold;
    if (change != 0) {
        run.gold += change;
        emit(sink, {.kind = Event::Kind::GoldChanged, .amount = change});
    }
}

void Journey::gainCard(Index card) {
    if (!run.deck.full()) {
        run.deck.push({card, 0});
        emit(sink, {.kind = Event::Kind::CardGained, .id = card});
    }
}

void Journey::gainRelic(Index relic) {
    if (!run.relics.full() && !run.relics.contains(relic)) {
        run.relics.push(relic);
        emit(sink, {.kind = Event::Kind::RelicGained, .id = relic});
        resolve(content.relics[relic].onPickup);
    }
}

void Journey::gainRandomCard(Rarity rarity) {
    if (const auto card = drawCard(run, rarity, rng_)) {
        gainCard(*card);
    }
}

void Journey::gainRandomRelic() {
    if (const auto relic = drawRelic(run, rollRarity(content.params, Tier::Elite, rng_), rng_)) {
        gainRelic(*relic);
    }
}

void Journey::removeCard(int deckIndex) {
    gainGold(-run.removalPrice());
    --run.favours.removals;
    const Card card = run.deck.take(deckIndex);
    emit(sink, {.kind = Event::Kind::CardRemoved, .id = card.def});
}

void Journey::spliceCard(int deckIndex, Splice splice) {
    gainGold(-run.splicePrice(splice));
    --run.favours.splices;
    Card& card = run.deck[deckIndex];
    card.splices |= bit(splice);
    emit(sink, {.kind = Event::Kind::CardSpliced, .id = card.def, .detail = ordinal(splice)});
}

} // namespace es::spire
