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
        if (run.hp > 0 && holds(effect.when, run, signal_)) {
            effect.verb->inRun(*this, effect);
        }
    }
}

void Journey::raise(const RunSignal& signal, int relics) {
    if (signal_ != nullptr || ((run.relicHooks & bit(signal.hook)) == 0 && run.quests.empty())) {
        return;
    }
    signal_ = &signal;
    relics = (run.relicHooks & bit(signal.hook)) != 0 ? std::min(relics, run.relics.size()) : 0;
    for (int i = 0; i < relics; ++i) {
        const RelicDef& relic = content.relics[run.relics[i]];
        for (const RunTrigger& trigger : relic.runTriggers) {
            if (trigger.on == signal.hook && holds(trigger.when, run, &signal)) {
                emit(sink, {.kind = Event::Kind::Triggered, .id = relic.handler});
                resolve(trigger.effects);
            }
        }
    }
    advanceQuests(signal);
    signal_ = nullptr;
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
        emit(sink, {.kind = Event::Kind::GoldChanged, .amount = change, .detail = occasion()});
    }
}

void Journey::tellPayment(int price) {
    if (price > 0) {
        raise({RunHook::GoldSpent, price});
    }
}

void Journey::gainCharge(int amount) {
    run.kit.charge = std::clamp(run.kit.charge + amount, 0, run.fullCharge());
}

void Journey::gainRelic(Index relic) {
    if (!run.relics.full() && !run.relics.contains(relic)) {
        const int held = run.relics.size();
        run.relics.push(relic);
        run.addPowersOf(content.relics[relic]);
        emit(sink, {.kind = Event::Kind::RelicGained, .id = relic, .detail = occasion()});
        resolve(content.relics[relic].onPickup);
        raise({RunHook::RelicGained}, held);
    }
}

void Journey::gainRandomRelic() {
    if (const auto relic = drawRelic(run, rollRarity(run, Tier::Elite, rng_), rng_)) {
        gainRelic(*relic);
    }
}

void Journey::gainTonic(Index tonic) {
    if (run.kit.tonics.size() < run.tonicSlots()) {
        run.kit.tonics.push(tonic);
        emit(sink, {.kind = Event::Kind::TonicGained, .id = tonic});
    }
}

void Journey::gainRandomTonic() {
    if (const auto tonic = drawTonic(run, rng_)) {
        gainTonic(*tonic);
    }
}

void Journey::useTonic(int place) {
    const Index tonic = run.kit.tonics.take(place);
    rng_ = run.stream("tonic").fork("place", run.kit.tonics.size());
    emit(sink, {.kind = Event::Kind::TonicUsed, .id = tonic});
    resolve(content.tonics[tonic].effects);
}

void Journey::prepare(Stacks status) {
    auto& statuses = run.nextFightStatuses;
    if (Stacks* known = std::ranges::find(statuses, status.status, &Stacks::status);
        known != statuses.end()) {
        known->stacks = std::clamp(known->stacks + status.stacks, -kMaxNumber, kMaxNumber);
    } else if (!statuses.full()) {
        statuses.push(status);
    }
}

} // namespace es::spire
