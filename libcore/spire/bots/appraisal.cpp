#include "spire/bots/appraisal.hpp"

#include "spire/effects/quantity.hpp"
#include "spire/effects/verb.hpp"

namespace es::spire {
namespace {

constexpr int kEnergy = 6 * kPoint;
constexpr int kBlock = 3 * kPoint / 2;
constexpr int kDraw = 3 * kPoint;
constexpr int kHp = 3 * kPoint / 2;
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
    const bool single = amount.of->flag || amount.of->id == "stacks";
    const bool large =
        amount.of->unit.find("Block") != std::string::npos || amount.of->unit.find("HP") != std::string::npos;
    return scaled(amount, single ? 1 : (large ? 9 : 3));
}

/// How often a hook comes up in a turn, in tenths. Those that come once a fight are spread over it.
int tenthsPerTurn(Hook hook) {
    switch (hook) {
    case Hook::BeforeCardPlayed:
    case Hook::AfterCardPlayed: return 30;
    case Hook::AfterDamageDealt:
    case Hook::BlockGained: return 15;
    case Hook::CombatStarted:
    case Hook::CombatEnded:
    case Hook::CombatReward:
    case Hook::EnemyDied:
    case Hook::CardExhausted: return 3;
    case Hook::Died: return 0;
    default: return 10;
    }
}

int perTurn(const Modifier& modifier) {
    // A typical turn deals and takes about 12 damage and gains about 8 block.
    constexpr std::array<int, kCount<Stat>> kUnit{2 * kPoint, 3 * kPoint / 2, kPoint / 2,   kEnergy,
                                                  kDraw,      12 * kPoint,    -12 * kPoint, 8 * kPoint};
    const int unit = kUnit[ordinal(modifier.stat)];
    return isPercent(modifier.stat) ? unit * (modifier.amount - 100) / 100 : unit * modifier.amount;
}

bool onOwnSide(const Effect& effect) {
    return effect.target == Target::Self || effect.target == Target::Player;
}

} // namespace

Appraisal::Appraisal(const Content& content) : content_(content), statuses_(content.statusCount) {
    // Statuses grant each other, so a second pass sees the first one's figures.
    for (int pass = 0; pass < 2; ++pass) {
        for (int status = 0; status < content.statusCount; ++status) {
            statuses_[status] = 0;
            statuses_[status] = ofHandler(content.handlers[status]);
        }
    }
    for (const CardDef& card : content.cards) {
        CardWorth& worth = cards_.emplace_back();
        for (const Effect& effect : card.effects) {
            const bool strikes = effect.verb->role == Role::Damage && !onOwnSide(effect);
            const bool blocks = effect.verb->role == Role::Block && onOwnSide(effect);
            worth.total += ofEffect(effect);
            worth.utility += strikes || blocks ? 0 : ofEffect(effect);
            worth.hits += strikes ? std::clamp(typical(effect.second), 0, 10) : 0;
            worth.blocks += blocks ? 1 : 0;
        }
    }
    for (const RelicDef& relic : content.relics) {
        relics_.push_back(ofHandler(content.handlers[relic.handler]) +
                          (relic.onPickup.empty() ? 0 : 10 * kPoint));
    }
}

int Appraisal::ofEffect(const Effect& effect) const {
    const std::int64_t amount = typical(effect.amount);
    std::int64_t worth = 0;
    bool forTarget = true;
    switch (effect.verb->role) {
    case Role::Damage: worth = -amount * typical(effect.second) * kPoint; break;
    case Role::Block: worth = amount * kBlock; break;
    case Role::Status: worth = amount * statuses_[effect.ref]; break;
    case Role::Cleanse: worth = std::int64_t{-2} * statuses_[effect.ref]; break;
    case Role::Heal: worth = amount * kHp; break;
    case Role::Wound:
        worth = -std::min<std::int64_t>(amount, 12) * kPoint;
        worth +=
            effect.verb->status.empty() ? 0 : std::int64_t{typical(effect.second)} * statuses_[effect.ref];
        break;
    default: forTarget = false; break;
    }
    switch (effect.verb->role) {
    case Role::Energy: worth = amount * kEnergy; break;
    case Role::Draw: worth = amount * kDraw; break;
    case Role::Gift: worth = amount * kPoint / 4; break;
    case Role::Card:
        worth = amount * (content_.cards[effect.ref].type > CardType::Power ? -kDraw : kDraw);
        break;
    default: break;
    }
    if (forTarget && !onOwnSide(effect)) {
        worth = effect.target == Target::AllEnemies ? -worth * 3 / 2 : -worth;
    }
    return bounded(effect.when.applies ? worth / 2 : worth);
}

int Appraisal::ofHandler(const HandlerDef& handler) const {
    std::int64_t worth = 0;
    bool spendsItself = false;
    for (const Modifier& modifier : handler.modifiers()) {
        worth += perTurn(modifier);
    }
    for (const Trigger& trigger : handler.triggers) {
        for (const Effect& effect : trigger.effects) {
            const bool cancels = effect.verb->role == Role::Cancel;
            // A cancelled action costs its owner a turn's damage; block that stays is worth some.
            const int stopped = trigger.on == Hook::BlockClearing ? 0 : -12 * kPoint;
            worth += std::int64_t{cancels ? stopped : ofEffect(effect)} * tenthsPerTurn(trigger.on) /
                     (trigger.when.applies ? 25 : 10);
            spendsItself = spendsItself || cancels;
        }
    }
    if (handler.decay == Decay::AfterHit) {
        worth /= 2;
    }
    return bounded(handler.decay == Decay::Never && !spendsItself ? worth * kTurnsLeft : worth);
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

int Appraisal::holding(Card card) const {
    const CardDef& def = content_.cards[card.def];
    if (def.has(Keyword::Unplayable)) {
        return -kEnergy - static_cast<int>(def.heldEffects.size()) * kDraw;
    }
    return play(card) - std::min(def.cost, 10) * kEnergy;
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
        default: worth += std::int64_t{15} * kPoint * std::max<std::int64_t>(amount, 1); break;
        }
    }
    return bounded(worth);
}

} // namespace es::spire
