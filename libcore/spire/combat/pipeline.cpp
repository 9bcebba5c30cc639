// The event pipeline: who hears a signal, in what order, and when a chain is cut.
#include "spire/combat/combat.hpp"

#include <utility>

namespace es::spire {

[[gnu::noinline, gnu::flatten]] bool Combat::dispatch(Seat concerned, Signal signal) {
    const bool everyone = reachesEveryone(signal.hook);
    const std::uint32_t wanted = bit(signal.hook);
    // Triggers add and remove handlers, so the audience is settled first.
    FixedVector<Handler, kMaxHandlers> audience;
    for (const Handler& handler : fight.handlers) {
        if ((handler.hooks & wanted) != 0 && (everyone || handler.owner == concerned)) [[unlikely]] {
            audience.push(handler);
        }
    }
    const int budget = triggersLeft_;
    for (const Handler& handler : audience) {
        fire(handler, signal, budget);
        if (signal.cancelled) {
            emit(sink, {.kind = Event::Kind::Cancelled,
                        .target = concerned,
                        .id = handler.def,
                        .detail = ordinal(signal.hook)});
            return true;
        }
    }
    return false;
}

void Combat::fire(const Handler& handler, Signal& signal, int budgetWhenHeard) {
    Action action{.self = handler.owner,
                  .chosen = signal.target == handler.owner ? signal.source : signal.target,
                  .posthumous = signal.hook == Hook::Attacked || signal.hook == Hook::Died,
                  .signal = &signal,
                  .handler = handler.def,
                  .stacks = handler.stacks};
    const int cutsBefore = fight.chainCuts;
    for (const Trigger& trigger : content.handlers[handler.def].triggers) {
        if (trigger.on != signal.hook) {
            continue;
        }
        // A trigger that has fired since may have changed this status, or removed it.
        if (triggersLeft_ != budgetWhenHeard && handler.def < content.statusCount) {
            action.stacks = fight.stacksOf(handler.owner, handler.def);
        }
        if (action.stacks != 0 && canAct(action) && holds(trigger.when, fight, action, action.chosen) &&
            (trigger.counter < 0 || count(handler, trigger)) && spendTrigger(handler.owner, handler.def)) {
            resolve(trigger.effects, action);
        }
    }
    if (fight.chainCuts != cutsBefore) {
        noteCut(handler.def);
    }
}

[[gnu::noinline]] bool Combat::count(const Handler& handler, const Trigger& trigger) {
    Handler* const live = std::ranges::find_if(fight.handlers, [&](const Handler& each) {
        return each.def == handler.def && each.owner == handler.owner;
    });
    if (live == fight.handlers.end()) {
        return false;
    }
    std::int16_t& seen = live->counters[trigger.counter];
    if (trigger.limit > 0 && seen >= trigger.limit * trigger.every) {
        return false;
    }
    const bool due = ++seen % trigger.every == 0;
    if (due && trigger.limit == 0) {
        seen = 0;
    }
    return due;
}

[[gnu::noinline]] void Combat::restartTurnCounters() {
    for (Handler& handler : fight.handlers) {
        for (const Trigger& trigger : content.handlers[handler.def].triggers) {
            if (trigger.counter >= 0 && trigger.per == Period::Turn) {
                handler.counters[trigger.counter] = 0;
            }
        }
    }
}

bool Combat::spendTrigger(Seat owner, Index handler) {
    if (triggersLeft_ > 0) [[likely]] {
        --triggersLeft_;
        emit(sink, {.kind = Event::Kind::Triggered, .source = owner, .id = handler});
        return true;
    }
    fight.chainCuts = std::min(fight.chainCuts + 1, kMaxCount);
    // One report for the command: the budget sinks below zero only once.
    if (std::exchange(triggersLeft_, -1) == 0) {
        emit(sink, {.kind = Event::Kind::ChainCut, .source = owner, .id = handler});
    }
    return false;
}

[[gnu::noinline]] void Combat::noteCut(Index handler) {
    if (!fight.cutHandlers.full() && !fight.cutHandlers.contains(handler)) {
        fight.cutHandlers.push(handler);
    }
}

[[gnu::noinline]] bool Combat::cutHits() {
    hitsLeft_ = 0;
    fight.chainCuts = std::min(fight.chainCuts + 1, kMaxCount);
    return false;
}

void Combat::attach(Index def, Seat owner, int stacks) {
    const int priority = content.handlers[def].priority;
    int place = def < content.statusCount ? fight.statusHandlers++ : fight.handlers.size();
    while (place > 0 && content.handlers[fight.handlers[place - 1].def].priority > priority) {
        --place;
    }
    fight.handlers.insert(place, {content.handlers[def].hooks,
                                  def,
                                  static_cast<std::int16_t>(stacks),
                                  static_cast<std::uint8_t>(owner),
                                  enemyPhase_ && !isEnemy(owner),
                                  {}});
    fight.addTraits(owner, content.handlers[def], stacks);
    // Past three percentages rounding depends on their order, which must be that of a loaded save.
    if (fight.fighters[owner].traits.factors > 3) {
        fight.refreshTraits(owner);
    }
}

std::uint32_t Combat::seatsOf(Target target, const Action& action) {
    const std::uint32_t enemies = fight.livingEnemies;
    switch (target) {
    case Target::AllEnemies: return enemies;
    case Target::RandomEnemy: return enemies == 0 ? 0 : 1U << fight.randomEnemy(fight.effectRng);
    case Target::WeakestEnemy: return enemies & 1U << fight.weakest(enemies);
    case Target::OtherEnemies: return enemies & ~(1U << (isEnemy(action.self) ? action.self : action.chosen));
    case Target::Constructs: return fight.livingAllies & kConstructSeats;
    case Target::Ward: return 1U << (fight.lives(kWard) ? kWard : kPlayer);
    default: return 1U << action.seatOf(target);
    }
}

void Combat::resolveIfMet(const Effect& effect, const Action& action) {
    const bool aboutTarget = std::ranges::any_of(
        effect.when.tests, [](const Test& test) { return test.value.of->needs == Needs::Target; });
    if (aboutTarget && effect.target != Target::Self) {
        // Each target is asked in turn.
        Effect single = effect;
        single.target = Target::Chosen;
        int draws = 1;
        if (effect.target == Target::RandomEnemy && effect.verb->role == Role::Damage) {
            draws = value(std::exchange(single.second, {.plus = 1}), action, action.chosen);
        }
        for (; draws > 0 && spendHit(); --draws) {
            forEachTarget(effect, action, [&](Seat seat) {
                Action aimed = action;
                aimed.chosen = seat;
                if (holds(effect.when, fight, aimed, seat)) {
                    effect.verb->inFight(*this, single, aimed);
                }
            });
        }
    } else if (holds(effect.when, fight, action, action.chosen)) {
        effect.verb->inFight(*this, effect, action);
    }
}

} // namespace es::spire
