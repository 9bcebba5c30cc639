// The circumstances in which an effect resolves, and the formulas that depend on them.
#pragma once

#include "spire/combat/fight.hpp"
#include "spire/effects/quantity.hpp"

namespace es::spire {

/// One event on its way through the handlers.
struct Signal {
    Hook hook = Hook::CombatStarted;
    Seat source = kPlayer;
    Seat target = kPlayer;
    int amount = 0;
    int blocked = 0;
    bool attack = false;
    bool cancelled = false;
    bool soaked = false; ///< A construct took part of the hit.
    Index status = 0;
    Card card{};
};

struct Action {
    Seat self = kPlayer;
    /// The other party: a card's target, the player for a move, the other side of a trigger's event.
    Seat chosen = kPlayer;
    /// From a card or a move: its damage is an attack, and modifiers apply.
    bool direct = false;
    /// Goes on although `self` is dead.
    bool posthumous = false;
    Card card{};
    Signal* signal = nullptr; ///< In a trigger.

    int stacks = 0;

    /// For a target that is one known fighter.
    [[nodiscard]] Seat seatOf(Target target) const {
        switch (target) {
        case Target::Chosen: return chosen;
        case Target::Self: return self;
        case Target::EventSource: return signal->source;
        case Target::EventTarget: return signal->target;
        default: return kPlayer;
        }
    }
};

/// The quantity of an amount, before it is scaled.
inline int countOf(const Amount& amount, const Fight& fight, const Action& action, Seat target) {
    // An effect on oneself still reads "target" as the other party.
    return amount.of->inFight(
        {fight, action, target == action.self ? action.chosen : target, amount.subject});
}

inline int evaluate(const Amount& amount, const Fight& fight, const Action& action, Seat target) {
    if (amount.of == nullptr) [[likely]] {
        return amount.plus;
    }
    if (amount.ownStacks) {
        return action.stacks;
    }
    return scaled(amount, countOf(amount, fight, action, target));
}

bool passes(const Condition& condition, const Fight& fight, const Action& action, Seat target);

inline bool holds(const Condition& condition, const Fight& fight, const Action& action, Seat target) {
    return !condition.applies || passes(condition, fight, action, target);
}

/// With two percentages of at most 1,000, this keeps a hit inside 64 bits.
inline constexpr int kMaxBase = 100'000;

/// One hit of an attack, rounded down once.
inline int attackDamage(const Traits& attacker, const Traits& defender, int base) {
    const auto product =
        static_cast<std::uint64_t>(
            std::clamp(base + attacker[Stat::AttackDamage] + defender[Stat::AttackedDamage], 0, kMaxBase)) *
        attacker[Stat::AttackPercent] * defender[Stat::AttackedPercent];
    return static_cast<int>(product / (std::uint64_t{kWhole} * kWhole));
}

/// The block that a card or a move grants.
inline int grantedBlock(const Traits& receiver, int base) {
    const auto product = static_cast<std::uint64_t>(std::max(base + receiver[Stat::BlockGained], 0)) *
                         receiver[Stat::BlockPercent];
    return static_cast<int>(std::min<std::uint64_t>(product / kWhole, kMaxNumber));
}

/// What one hit of `base` damage comes to, before block.
inline int hitDamage(const Fight& fight, const Action& action, Seat target, int base) {
    if (!action.direct) {
        return std::max(base, 0);
    }
    if (action.card.altered() && isEnemy(target)) [[unlikely]] {
        base += fight.content->bonusOf(action.card, Splice::Damage);
    }
    return attackDamage(fight.fighters[action.self].traits, fight.fighters[target].traits, base);
}

/// What `base` block comes to for `target`.
inline int blockGranted(const Fight& fight, const Action& action, Seat target, int base) {
    if (!action.direct) {
        return std::max(base, 0);
    }
    if (action.card.altered() && target == kPlayer) [[unlikely]] {
        base += fight.content->bonusOf(action.card, Splice::Block);
    }
    return grantedBlock(fight.fighters[target].traits, base);
}

} // namespace es::spire
