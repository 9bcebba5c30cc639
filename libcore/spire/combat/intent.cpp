#include "spire/combat/intent.hpp"

#include "spire/combat/action.hpp"
#include "spire/effects/verb.hpp"

namespace es::spire {
namespace {

[[gnu::noinline]] bool willBeCancelled(const Fight& fight, Seat seat) {
    Signal signal{.hook = Hook::BeforeEnemyAction, .source = seat};
    return std::ranges::any_of(fight.handlers, [&](const Handler& handler) {
        const Action action{.self = seat, .signal = &signal, .stacks = handler.stacks};
        const auto cancels = [&](const Effect& effect) {
            return effect.verb->role == Role::Cancel && holds(effect.when, fight, action, kPlayer);
        };
        return handler.owner == seat &&
               std::ranges::any_of(
                   fight.content->handlers[handler.def].triggers, [&](const Trigger& trigger) {
                       const int seen = trigger.counter < 0 ? 0 : handler.counters[trigger.counter];
                       const bool due = (seen + 1) % trigger.every == 0 &&
                                        (trigger.limit == 0 || seen < trigger.limit * trigger.every);
                       return trigger.on == signal.hook && due &&
                              holds(trigger.when, fight, action, kPlayer) &&
                              std::ranges::any_of(trigger.effects, cancels);
                   });
    });
}

} // namespace

Intent readIntent(const Fight& fight, Seat seat) {
    const Action action{.self = seat, .direct = true};
    const bool answered = (fight.fighters[seat].traits.hooks & bit(Hook::BeforeEnemyAction)) != 0;
    Intent intent{.frozen = answered && willBeCancelled(fight, seat)};
    for (const Effect& effect : fight.intentOf(seat).effects) {
        if (!holds(effect.when, fight, action, kPlayer)) {
            continue;
        }
        const Role role = effect.verb->role;
        const bool atWard = effect.target == Target::Ward && fight.lives(kWard);
        if (role == Role::Damage && (effect.target == Target::Player || effect.target == Target::Ward)) {
            intent.atWard = intent.atWard || atWard;
            const int damage = hitDamage(fight, action, atWard ? kWard : kPlayer,
                                         evaluate(effect.amount, fight, action, kPlayer));
            const int hits = std::max(evaluate(effect.second, fight, action, kPlayer), 0);
            intent.damage = intent.hits == 0 ? damage : intent.damage;
            intent.hits += hits;
            intent.totalDamage += std::min(damage, kMaxNumber) * std::min(hits, 100);
        } else if (role == Role::Block) {
            intent.defends = true;
        } else if (role == Role::Summon) {
            intent.summons = true;
        } else if (role == Role::Flee) {
            intent.flees = true;
        } else if (effect.target == Target::Player || effect.target == Target::Constructs ||
                   effect.verb->picking != nullptr || role == Role::Card || role == Role::Energy ||
                   role == Role::Gift) {
            intent.hinders = true;
        } else {
            intent.strengthens = true;
        }
    }
    return intent;
}

[[gnu::flatten]] int incomingDamage(const Fight& fight) {
    int total = 0;
    for (const Seat seat : Seats{fight.livingEnemies}) {
        const Intent intent = readIntent(fight, seat);
        total += intent.frozen ? 0 : intent.totalDamage;
    }
    return total;
}

} // namespace es::spire
