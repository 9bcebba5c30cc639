// The event pipeline: who hears a signal, in what order, and when a chain is cut.
#include "spire/combat/combat.hpp"

#include <utility>

namespace es::spire {

namespace {

Action answering(Signal& signal, const Handler& handler, const Trigger& trigger) {
    return {.self = handler.owner,
            .chosen = std::cmp_equal(signal.target, handler.owner) ? signal.source : signal.target,
            .posthumous = trigger.posthumous,
            .signal = &signal,
            .stacks = handler.stacks};
}

/// Counts an occasion of a trigger that has `every` or `limit`; true if it fires on this one.
bool due(Handler& handler, const Trigger& trigger) {
    std::int16_t& seen = handler.counters[trigger.counter];
    if (trigger.limit > 0) {
        if (seen >= trigger.limit * trigger.every) {
            return false;
        }
        return ++seen % trigger.every == 0;
    }
    seen = static_cast<std::int16_t>(seen + 1 >= trigger.every ? 0 : seen + 1);
    return seen == 0;
}

} // namespace

[[gnu::noinline]] Handler* Combat::follow(Handler* place, Index def, Seat owner, bool posthumous) {
    const bool stayed = place->def == def && std::cmp_equal(place->owner, owner);
    if (std::cmp_less(def, content.statusCount)) {
        return stayed && place < fight.statuses.end() ? place : fight.findStatus(owner, def);
    }
    if (stayed && place->stacks != 0) {
        return place;
    }
    // A destroyed construct has left its slot, but still answers the hit and its death.
    return posthumous ? &departed_.emplace(Handler{
                            content.handlers[def].hooks, def, static_cast<std::uint8_t>(owner), false, 1, {}})
                      : nullptr;
}

[[gnu::noinline]] void Combat::reportCancel(const Signal& signal, Index handler) {
    emit(sink, {.kind = Event::Kind::Cancelled,
                .target = signal.source,
                .id = handler,
                .detail = ordinal(signal.hook)});
}

/// Turns away, before anything is set up, the usual signals that fire nothing.
bool Combat::fire(Handler& handler, Signal& signal) {
    const HandlerDef& rules = content.handlers[handler.def];
    const Trigger& trigger = rules.triggers[rules.firstTrigger[ordinal(signal.hook)]];
    if (trigger.simple && sink == nullptr && triggersLeft_ > 0) {
        return fireSimple(trigger, handler, signal);
    }
    if (trigger.screened &&
        ((trigger.limit > 0 && handler.counters[trigger.counter] >= trigger.limit * trigger.every) ||
         (trigger.when.card != Filter::Any && !signal.card.altered() &&
          (content.cards[signal.card.def].filters & bit(trigger.when.card)) == 0))) {
        return false;
    }
    return fireFrom(&trigger, handler, signal);
}

/// `fireFrom`, for a simple trigger that is within the budget, and that nobody watches.
[[gnu::noinline]] bool Combat::fireSimple(const Trigger& trigger, const Handler& handler, Signal& signal) {
    if (!trigger.posthumous && !fight.fighters[handler.owner].alive()) {
        return false;
    }
    const Action action = answering(signal, handler, trigger);
    const Index def = handler.def;
    const int cutsBefore = fight.chainCuts;
    --triggersLeft_;
    trigger.effects.front().resolve(*this, trigger.effects.front(), action);
    if (fight.chainCuts != cutsBefore) [[unlikely]] {
        noteCut(def);
    }
    return action.signal->cancelled;
}

[[gnu::noinline, gnu::flatten]] bool Combat::fireFrom(const Trigger* trigger, Handler& handler,
                                                      Signal& signal) {
    const Seat owner = handler.owner;
    const Index def = handler.def;
    Action action = answering(signal, handler, *trigger);
    for (Handler* live = &handler; canAct(action); trigger += trigger->next) {
        action.stacks = live->stacks;
        if (holds(trigger->when, fight, action, action.chosen) &&
            (trigger->counter < 0 || due(*live, *trigger))) {
            const int cutsBefore = fight.chainCuts;
            if (spendTrigger(owner, def)) [[likely]] {
                resolve(trigger->effects, action);
            }
            if (fight.chainCuts != cutsBefore) [[unlikely]] {
                noteCut(def);
            }
        }
        // What has fired may have changed this handler, or removed it.
        live = trigger->next == 0 ? nullptr : follow(live, def, owner, action.posthumous);
        if (live == nullptr) [[likely]] {
            break;
        }
    }
    if (signal.cancelled) [[unlikely]] {
        reportCancel(signal, def);
        return true;
    }
    return false;
}

[[gnu::noinline, gnu::flatten]] bool Combat::dispatchToMany(Seat concerned, Signal& signal,
                                                            std::uint64_t slots) {
    const bool everyone = reachesEveryone(signal.hook);
    const std::uint32_t wanted = bit(signal.hook);
    if (((everyone ? fight.statusHooks : fight.fighters[concerned].traits.statusHooks) & wanted) != 0) {
        struct Listener {
            Index def;
            std::uint8_t owner;
            std::uint8_t place;
        };
        // Triggers add and remove statuses, and give seats to others, so the audience is settled first.
        Handler* const own = everyone || concerned == kPlayer || slots == 0
                                 ? nullptr
                                 : &fight.fixtures[Fixtures::slotOf(concerned)];
        const Index ownDef = own != nullptr ? own->def : 0;
        FixedVector<Listener, kMaxStatuses> audience;
        for (const Handler& status : fight.statuses) {
            if ((status.hooks & wanted) != 0 && (everyone || std::cmp_equal(status.owner, concerned)))
                [[unlikely]] {
                audience.push(
                    {status.def, status.owner, static_cast<std::uint8_t>(&status - fight.statuses.begin())});
            }
        }
        for (const Listener& each : audience) {
            Handler* status = fight.statuses.begin() + each.place;
            status = &each == audience.begin() ? status : follow(status, each.def, each.owner, false);
            if (status != nullptr && fire(*status, signal)) {
                return true;
            }
        }
        if (own != nullptr) {
            Handler* const fixture = follow(own, ownDef, concerned, outlastsDeath(signal.hook));
            return fixture != nullptr && fire(*fixture, signal);
        }
    }
    return fight.fixtures.anyOf(slots, ordinal(signal.hook),
                                [&](Handler& fixture) { return fire(fixture, signal); });
}

/// Most signals that anyone hears have one listener, who is told at once.
template <bool Everyone>
bool Combat::dispatch(Seat concerned, Signal& signal) {
    const std::uint32_t wanted = bit(signal.hook);
    Traits& traits = fight.fighters[concerned].traits;
    const std::uint64_t slots = fight.fixtures.listeners(ordinal(signal.hook)) &
                                (Everyone ? ~std::uint64_t{0} : Fixtures::slotsOf(concerned));
    std::uint32_t& statusHooks = Everyone ? fight.statusHooks : traits.statusHooks;
    if ((statusHooks & wanted) != 0) {
        Handler* sole = nullptr;
        for (Handler& status : fight.statuses) {
            if ((status.hooks & wanted) != 0 && (Everyone || std::cmp_equal(status.owner, concerned)))
                [[unlikely]] {
                if (sole != nullptr || slots != 0) {
                    return dispatchToMany(concerned, signal, slots);
                }
                sole = &status;
            }
        }
        if (sole != nullptr) {
            return fire(*sole, signal);
        }
        statusHooks &= ~wanted;
    }
    if (slots == 0) {
        (Everyone ? fight.hooks : traits.hooks) &= ~wanted;
        return false;
    }
    return (slots & (slots - 1)) == 0 ? fire(fight.fixtures[std::countr_zero(slots)], signal)
                                      : dispatchToMany(concerned, signal, slots);
}

template bool Combat::dispatch<true>(Seat, Signal&);
template bool Combat::dispatch<false>(Seat, Signal&);

[[gnu::noinline]] bool Combat::raisePlain(Seat concerned, Hook hook) {
    Signal signal{.hook = hook, .source = concerned, .target = concerned};
    return reachesEveryone(hook) ? dispatch<true>(concerned, signal) : dispatch<false>(concerned, signal);
}

[[gnu::noinline]] void Combat::restartTurnCounters() {
    constexpr int kHook = HandlerDef::kTurnCounter;
    const auto restart = [&](Handler& handler) {
        for (const Trigger& trigger : content.handlers[handler.def].triggers) {
            if (trigger.counter >= 0 && trigger.per == Period::Turn) {
                handler.counters[trigger.counter] = 0;
            }
        }
        return false;
    };
    for (int i = (fight.statusHooks & bit(kHook)) != 0 ? fight.statuses.size() : 0; i-- > 0;) {
        restart(fight.statuses[i]);
    }
    fight.fixtures.anyOf(fight.fixtures.listeners(kHook), kHook, restart);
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
    if (holds(effect.when, fight, action, action.chosen)) {
        effect.unconditional(*this, effect, action);
    }
}

void Combat::resolveWhereMet(const Effect& effect, const Action& action) {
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
}

} // namespace es::spire
