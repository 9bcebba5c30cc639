#include "spire/combat/intent.hpp"

#include "spire/combat/action.hpp"
#include "spire/effects/verb.hpp"

#include <utility>

namespace es::spire {
namespace {

bool cancelsMove(const Fight& fight, const Handler& handler, Seat seat) {
    if (std::cmp_not_equal(handler.owner, seat) || handler.stacks == 0 ||
        (handler.hooks & bit(Hook::BeforeEnemyAction)) == 0) {
        return false;
    }
    Signal signal{.hook = Hook::BeforeEnemyAction, .source = seat};
    const Action action{.self = seat, .signal = &signal, .stacks = handler.stacks};
    const auto cancels = [&](const Effect& effect) {
        return effect.verb->role == Role::Cancel && holds(effect.when, fight, action, kPlayer);
    };
    return std::ranges::any_of(fight.content->handlers[handler.def].triggers, [&](const Trigger& trigger) {
        const int seen = trigger.counter < 0 ? 0 : handler.counters[trigger.counter];
        const bool due =
            (seen + 1) % trigger.every == 0 && (trigger.limit == 0 || seen < trigger.limit * trigger.every);
        return trigger.on == signal.hook && due && holds(trigger.when, fight, action, kPlayer) &&
               std::ranges::any_of(trigger.effects, cancels);
    });
}

[[gnu::noinline]] bool anyCancels(const Fight& fight, Seat seat) {
    return cancelsMove(fight, fight.fixtures[Fixtures::slotOf(seat)], seat) ||
           std::ranges::any_of(fight.statuses,
                               [&](const Handler& status) { return cancelsMove(fight, status, seat); });
}

bool frozen(const Fight& fight, Seat seat) {
    return (fight.fighters[seat].traits.hooks & bit(Hook::BeforeEnemyAction)) != 0 && anyCancels(fight, seat);
}

int allHits(int damage, int hits) {
    return std::min(damage, kMaxNumber) * std::min(hits, 100);
}

/// The part of an intent that is about damage.
[[gnu::noinline, gnu::flatten]] Intent readAttacks(const Fight& fight, Seat seat) {
    const Action action{.self = seat, .direct = true};
    Intent intent;
    for (const Effect& effect : fight.intentOf(seat).attacks) {
        if (holds(effect.when, fight, action, kPlayer)) {
            const bool atWard = effect.target == Target::Ward && fight.lives(kWard);
            const int damage =
                attackDamage(fight.fighters[seat].traits, fight.fighters[atWard ? kWard : kPlayer].traits,
                             evaluate(effect.amount, fight, action, kPlayer));
            const int hits = std::max(evaluate(effect.second, fight, action, kPlayer), 0);
            intent.atWard = intent.atWard || atWard;
            intent.damage = intent.hits == 0 ? damage : intent.damage;
            intent.hits += hits;
            intent.totalDamage += allHits(damage, hits);
        }
    }
    return intent;
}

int totalDamage(const Fight& fight, Seat seat) {
    const MoveDef& move = fight.intentOf(seat);
    if (move.plainHits == 0 || fight.lives(kWard)) {
        return move.attacks.empty() ? 0 : readAttacks(fight, seat).totalDamage;
    }
    return allHits(
        attackDamage(fight.fighters[seat].traits, fight.player().traits, move.attacks.front().amount.plus),
        move.plainHits);
}

} // namespace

Intent readIntent(const Fight& fight, Seat seat) {
    Intent intent = readAttacks(fight, seat);
    intent.frozen = frozen(fight, seat);
    for (const Effect& effect : fight.intentOf(seat).effects) {
        const Role role = effect.verb->role;
        if (!holds(effect.when, fight, {.self = seat, .direct = true}, kPlayer) ||
            (role == Role::Damage && (effect.target == Target::Player || effect.target == Target::Ward))) {
            continue;
        }
        if (role == Role::Block) {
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
        const int damage = totalDamage(fight, seat);
        total += damage == 0 || frozen(fight, seat) ? 0 : damage;
    }
    return total;
}

} // namespace es::spire
