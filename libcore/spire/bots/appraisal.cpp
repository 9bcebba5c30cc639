#include "spire/bots/appraisal.hpp"

#include "spire/effects/quantity.hpp"
#include "spire/effects/verb.hpp"

namespace es::spire {
namespace {

// The weights of the bots are fitted to win rates; see docs/balancing.md.
constexpr int kEnergy = 14;
constexpr int kBlock = 12;
constexpr int kDraw = 36;
constexpr int kHeal = 13;
constexpr int kWound = 10;
constexpr int kClutter = 7;
constexpr int kMadeCard = 23;
/// A status that only counts, for something else to spend.
constexpr int kCounter = 16;
constexpr int kCounterStock = 8;
/// What a card must bring for each Energy that it costs.
constexpr int kCardEnergy = 40;
// For each turn: one more damage on every hit, on every hit taken, one more Block on every card, and one
// kept.
constexpr int kStrength = 20;
constexpr int kFrailty = 19;
constexpr int kDeftness = 10;
constexpr int kKeeping = 11;
// What a typical turn deals, takes and blocks.
constexpr int kTurnDealt = 168;
constexpr int kTurnTaken = 115;
constexpr int kTurnBlocked = 61;
// In percent of the plain worth: an effect and a trigger with a condition, a hit on every enemy, and holding
// a card that cannot always be played, that exhausts, or that is a power.
constexpr int kEffectMet = 25;
constexpr int kTriggerMet = 15;
constexpr int kAllEnemies = 129;
constexpr int kHampered = 69;
constexpr int kOnceOnly = 137;
constexpr int kPowerShare = 73;
/// In tenths: how often a construct acts.
constexpr int kConstructActs = 14;
constexpr int kTurnsLeft = 4;
/// Keeps sums of worth far inside an int, whatever the content.
constexpr int kMaxWorth = 100'000;

int bounded(std::int64_t worth) {
    return static_cast<int>(std::clamp<std::int64_t>(worth, -kMaxWorth, kMaxWorth));
}

/// The amount in a typical turn.
int typical(const Amount& amount) {
    if (amount.of == nullptr) {
        return amount.plus;
    }
    const bool narrowed = amount.of->subject != nullptr && amount.of->subject->fallback &&
                          amount.subject != ordinal(Filter::Any);
    return amount.of->flag ? amount.plus + amount.times / 2
                           : scaled(amount, narrowed ? (amount.of->typical + 2) / 3 : amount.of->typical);
}

/// How often a hook comes up in a turn, in tenths. Those that come once a fight are spread over it.
int tenthsPerTurn(Hook hook) {
    switch (hook) {
    case Hook::BeforeCardPlayed:
    case Hook::AfterCardPlayed: return 30;
    case Hook::CardDrawn: return 50;
    case Hook::AfterDamageDealt:
    case Hook::BlockGained: return 15;
    case Hook::CombatStarted:
    case Hook::CombatEnded:
    case Hook::CombatReward:
    case Hook::EnemyDied:
    case Hook::CardDiscarded:
    case Hook::Shuffled:
    case Hook::ConstructDestroyed:
    case Hook::CardExhausted: return 3;
    case Hook::TonicUsed: return 1;
    case Hook::CardCreated:
    case Hook::CardMutated:
    case Hook::Overloaded:
    case Hook::ConstructDeployed:
    case Hook::ConstructOverclocked:
    case Hook::StatusBurst: return 6;
    case Hook::Died: return 0;
    default: return 10;
    }
}

int threatOf(const EnemyDef& enemy) {
    std::int64_t damage = 0;
    for (const MoveDef& move : enemy.moves) {
        for (const Effect& attack : move.attacks) {
            damage += std::int64_t{typical(attack.amount)} * typical(attack.second);
        }
    }
    return static_cast<int>(std::clamp<std::int64_t>(damage / std::ssize(enemy.moves), 0, kMaxNumber));
}

/// How many stacks of a status make a difference to what it does.
int usefulStacks(const Content& content, Index status) {
    const HandlerDef& def = content.handlers[status];
    if (def.inert() && !def.bursts()) {
        return kCounterStock;
    }
    const auto counts = [&](const Amount& amount) {
        return amount.of != nullptr &&
               (amount.of->id == "stacks" || (amount.of->aboutStatus() && amount.subject == status));
    };
    int most = def.sums.empty() && !def.bursts() && def.decay != Decay::EachRound ? 1 : kMaxNumber;
    const auto note = [&](const Condition& condition) {
        for (const Test& test : condition.tests) {
            most = std::max(most, counts(test.value) ? test.low : 0);
        }
    };
    for (const Trigger& trigger : def.triggers) {
        note(trigger.when);
        for (const Effect& effect : trigger.effects) {
            note(effect.when);
            const bool spends =
                effect.verb->role == Role::Status && effect.ref == status && effect.amount.plus < 0;
            most = spends || counts(effect.amount) || counts(effect.second) ? kMaxNumber : most;
        }
    }
    return most;
}

/// It changes cards where they lie, for the rest of the fight.
bool altersInPlace(const Verb& verb) {
    return verb.picking != nullptr && verb.picking->from && !verb.picking->removes &&
           verb.role == Role::Other;
}

int perTurn(const Modifier& modifier) {
    const std::array<int, kCount<Stat>> kUnit{
        kStrength, -kFrailty, kDeftness,    kKeeping,     kEnergy,    kDraw,       kPoint / 5,  kPoint,
        -kEnergy,  -kEnergy,  -kEnergy / 3, -2 * kEnergy, kTurnDealt, -kTurnTaken, kTurnBlocked};
    const int unit = kUnit[ordinal(modifier.stat)];
    return isPercent(modifier.stat) ? unit * (modifier.amount - 100) / 100 : unit * modifier.amount;
}

} // namespace

Appraisal::Appraisal(const Content& content)
    : content_(content), statuses_(content.statusCount), constructs_(content.constructs.size()) {
    // Statuses and constructs grant each other, so a second pass sees the first one's figures.
    for (int pass = 0; pass < 2; ++pass) {
        for (int status = 0; status < content.statusCount; ++status) {
            statuses_[status] = 0;
            const HandlerDef& def = content.handlers[status];
            // One that needs some stacks to work is worth its share for each.
            const int most = usefulStacks(content, static_cast<Index>(status));
            statuses_[status] = ofHandler(def) / (def.inert() || most == kMaxNumber ? 1 : most);
        }
        for (std::size_t i = 0; i < constructs_.size(); ++i) {
            const ConstructDef& def = content.constructs[i];
            constructs_[i] =
                bounded(ofEffects(def.effects) + ofHandler(content.handlers[def.handler]) / kTurnsLeft);
        }
    }
    for (int status = 0; status < content.statusCount; ++status) {
        lasting_.push_back(lastingOf(static_cast<Index>(status)));
    }
    std::ranges::transform(content.enemies, std::back_inserter(threats_), threatOf);
    const auto appraise = [&](const auto& defs, std::vector<CardWorth>& worths) {
        for (const Playable& def : defs) {
            worths.push_back(ofPlayable(def));
        }
    };
    appraise(content.cards, cards_);
    for (std::size_t i = 0; i < cards_.size(); ++i) {
        cards_[i].holding = ofHolding({static_cast<Index>(i)});
    }
    appraise(content.abilities, abilities_);
    appraise(content.tonics, tonics_);
    for (const RelicDef& relic : content.relics) {
        relics_.push_back(ofRelic(relic));
    }
}

Appraisal::CardWorth Appraisal::ofPlayable(const Playable& def) const {
    CardWorth worth;
    if (def.spends.stacks > 0) {
        worth.total = worth.utility =
            -bounded(std::int64_t{def.spends.stacks} * statuses_[def.spends.status] / 2);
    }
    for (const Effect& effect : def.effects) {
        const bool strikes = effect.verb->role == Role::Damage && !effect.onOwnSide();
        const bool blocks = effect.verb->role == Role::Block && effect.onOwnSide();
        worth.total += ofEffect(effect);
        worth.utility += strikes || blocks ? 0 : ofEffect(effect);
        worth.hits += strikes ? std::clamp(typical(effect.second), 0, 10) : 0;
        worth.blocks += blocks ? 1 : 0;
        worth.changesCards =
            worth.changesCards || effect.verb->role == Role::Card || altersInPlace(*effect.verb);
    }
    return worth;
}

std::int64_t Appraisal::ofVerb(const Effect& effect) const {
    const Verb& verb = *effect.verb;
    const std::int64_t amount = effect.pick == Pick::All ? 2 : typical(effect.amount);
    switch (verb.role) {
    case Role::Damage: return -amount * typical(effect.second) * kPoint;
    case Role::Block: return amount * kBlock;
    case Role::Status:
        return std::min<std::int64_t>(amount, usefulStacks(content_, effect.ref)) * statuses_[effect.ref];
    case Role::Cleanse: return std::int64_t{-2} * statuses_[effect.ref];
    case Role::Heal: return amount * kHeal;
    case Role::Wound:
        return -std::min<std::int64_t>(amount, 12) * kWound +
               (verb.status.empty() ? 0 : std::int64_t{typical(effect.second)} * statuses_[effect.ref]);
    case Role::Energy: return amount * kEnergy;
    case Role::Draw: return amount * kDraw;
    case Role::Gift: return amount * kPoint / 4;
    case Role::Card:
        return amount * (content_.cards[effect.ref].type > CardType::Power ? -kClutter : kMadeCard);
    case Role::Construct:
        return amount * (std::int64_t{constructs_[effect.ref]} * kConstructActs / 10 +
                         content_.constructs[effect.ref].hp * kPoint / 2);
    default:
        return (verb.params.empty() || verb.params.front().slot != Param::Slot::Amount ? 1 : amount) *
               verb.worth * kPoint;
    }
}

int Appraisal::ofEffect(const Effect& effect) const {
    std::int64_t worth = ofVerb(effect);
    if (effect.verb->role <= Role::Wound && !effect.onOwnSide()) {
        worth = effect.target == Target::AllEnemies
                    ? -worth * kAllEnemies / 100
                    : (effect.target == Target::OtherEnemies ? -worth / 2 : -worth);
    }
    return bounded(effect.when.applies ? worth * kEffectMet / 100 : worth);
}

int Appraisal::ofEffects(const Effects& effects) const {
    int worth = 0;
    for (const Effect& effect : effects) {
        worth += ofEffect(effect);
    }
    return bounded(worth);
}

int Appraisal::ofHandler(const HandlerDef& handler) const {
    if (handler.kind == HandlerKind::Status && handler.inert() && !handler.bursts()) {
        return handler.harmful ? -kCounter : kCounter;
    }
    std::int64_t worth = 0;
    bool spendsItself = false;
    for (const Modifier& modifier : handler.modifiers()) {
        worth += perTurn(modifier);
    }
    for (const Trigger& trigger : handler.triggers) {
        int tenths =
            tenthsPerTurn(trigger.on) * (trigger.when.applies ? kTriggerMet : 100) / 10 / trigger.every;
        if (trigger.limit > 0) {
            tenths = std::min(tenths, 100 * trigger.limit / (trigger.per == Period::Turn ? 1 : kTurnsLeft));
        }
        for (const Effect& effect : trigger.effects) {
            const bool cancels = effect.verb->role == Role::Cancel;
            const bool ends =
                effect.verb->role == Role::Cleanse && &content_.handlers[effect.ref] == &handler;
            // A cancelled action costs its owner a turn's damage; block that stays is worth some.
            const int stopped = trigger.on == Hook::BlockClearing ? 0 : -kTurnTaken;
            worth += std::int64_t{cancels ? stopped : ofEffect(effect)} * tenths / 100;
            spendsItself = spendsItself || cancels || ends;
        }
    }
    if (handler.decay == Decay::AfterHit || handler.decay == Decay::AfterCard) {
        worth /= 2;
    }
    const int burst = handler.bursts() ? ofEffects(handler.burst) / handler.burstsAt : 0;
    return bounded((handler.decay == Decay::Never && !spendsItself ? worth * kTurnsLeft : worth) + burst);
}

int Appraisal::ofRelic(const RelicDef& relic) const {
    const bool outside =
        !relic.onPickup.empty() || !relic.runTriggers.empty() || relic.runStats != RunStats{};
    // A boss relic's effects between fights are as a rule its drawback.
    return ofHandler(content_.handlers[relic.handler]) +
           (outside && relic.rarity != Rarity::Boss ? 10 * kPoint : 0);
}

int Appraisal::ofCardChange(const Effect& effect, const Fight& fight) const {
    const Verb& verb = *effect.verb;
    if (verb.role == Role::Card) {
        return effect.option != ordinal(Pile::Hand) ? ofEffect(effect) : 0;
    }
    return altersInPlace(verb) && fight.piles.hand.size() > 1 ? ofEffect(effect) : 0;
}

Appraisal::Lasting Appraisal::lastingOf(Index status) const {
    const HandlerDef& def = content_.handlers[status];
    const int fine = statuses_[status] * kFine;
    const int most = usefulStacks(content_, status);
    if (def.decay == Decay::AfterRound) {
        return {fine / 2, 1, 1, most, false};
    }
    if (def.decay == Decay::EachRound) {
        return {fine / 15, 0, 0, most, true};
    }
    // One that is spent pays off soon, and only once.
    const bool stays = def.decay == Decay::Never && !def.inert();
    return {fine / kTurnsLeft / 10, stays ? 1 : 2, stays ? kMaxNumber : 10 * kTurnsLeft, most, false};
}

int Appraisal::splice(Index card, Splice splice) const {
    if (splice == Splice::Damage) {
        return cards_[card].hits * content_.params.spliceDamage * kPoint;
    }
    return splice == Splice::Block ? cards_[card].blocks * content_.params.spliceBlock * kBlock : 0;
}

int Appraisal::play(Card card) const {
    return cards_[card.def].total + (card.has(Splice::Damage) ? splice(card.def, Splice::Damage) : 0) +
           (card.has(Splice::Block) ? splice(card.def, Splice::Block) : 0);
}

int Appraisal::ofHolding(Card card) const {
    const CardDef& def = content_.cards[card.def];
    if (def.has(Keyword::Unplayable)) {
        return -kCardEnergy - static_cast<int>(def.heldEffects.size()) * kDraw;
    }
    const int cost = def.xCost ? 2 : std::clamp(def.cost - card.discount, 0, 10);
    const bool hampered = def.requirement.applies || def.spends.stacks > 0;
    const int share =
        def.type == CardType::Power ? kPowerShare : (def.has(Keyword::Exhaust) ? kOnceOnly : 100);
    return bounded((std::int64_t{play(card)} * share / 100 - std::int64_t{cost} * kCardEnergy) *
                   (hampered ? kHampered : 100) / 100);
}

int Appraisal::outside(const Effects& effects, const Run& run) const {
    std::int64_t worth = 0;
    for (const Effect& effect : effects) {
        if (!holds(effect.when, run)) {
            continue;
        }
        const std::int64_t amount = evaluate(effect.amount, run);
        switch (effect.verb->role) {
        case Role::Heal:
            worth += std::min<std::int64_t>(amount, run.maxHp - run.hp + amount / 2) * kPoint;
            break;
        case Role::Wound:
            worth -= amount >= run.hp ? kMaxWorth : amount * kPoint * run.maxHp / (run.hp - amount);
            break;
        case Role::Gift: worth += amount * kPoint / 5; break;
        case Role::Card: worth += std::int64_t{2} * holding({effect.ref, 0}); break;
        case Role::Relic: worth += 15 * kPoint + relics_[effect.ref]; break;
        case Role::Status: worth += amount * statuses_[effect.ref] / 2; break;
        case Role::Fight: worth += std::int64_t{100 * run.hp / run.maxHp - 70} * kPoint / 2; break;
        default:
            worth += std::int64_t{effect.verb->worth} * kPoint * std::clamp<std::int64_t>(amount, 1, 3);
            break;
        }
    }
    return bounded(worth);
}

} // namespace es::spire
