// Statuses: gaining them, their bursts, and how they wear off.
#include "spire/combat/combat.hpp"

namespace es::spire {

void Combat::setStacks(Seat target, Index status, int place, int before, int after) {
    if (before == 0) {
        attach(status, target, after);
    } else if (after == 0) {
        fight.handlers.take(place);
        --fight.statusHandlers;
        fight.refreshTraits(target);
    } else {
        fight.handlers[place].stacks = static_cast<std::int16_t>(after);
        fight.addStacks(target, content.handlers[status], after - before);
    }
    emit(sink,
         {.kind = Event::Kind::StatusChanged, .target = target, .id = status, .amount = after - before});
}

void Combat::changeStatus(Seat source, Seat target, Index status, int change) {
    const HandlerDef& def = content.handlers[status];
    const int place = fight.findStatus(target, status);
    const int before = place < 0 ? 0 : fight.handlers[place].stacks;
    const int after = std::clamp(before + change, def.goesNegative ? -kMaxNumber : 0, kMaxNumber);
    if (after == before || (before == 0 && fight.handlers.full())) {
        return;
    }
    setStacks(target, status, place, before, after);
    constexpr std::uint32_t kListeners = bit(Hook::StatusGained) | bit(Hook::StatusApplied);
    if ((fight.hooks & kListeners) != 0 && after > before) [[unlikely]] {
        Signal signal{.hook = Hook::StatusGained,
                      .source = source,
                      .target = target,
                      .amount = after - before,
                      .status = status};
        raise(target, signal);
        signal.hook = Hook::StatusApplied;
        if (source != target) {
            raise(source, signal);
        }
    }
    if (after >= def.burstsAt) [[unlikely]] {
        burst(source, target, status);
    }
}

[[gnu::noinline]] void Combat::burst(Seat source, Seat target, Index status) {
    const HandlerDef& def = content.handlers[status];
    const int cutsBefore = fight.chainCuts;
    while (fight.fighters[target].alive() && fight.stacksOf(target, status) >= def.burstsAt &&
           spendTrigger(target, status)) {
        const int stacks = fight.stacksOf(target, status);
        setStacks(target, status, fight.findStatus(target, status), stacks, stacks - def.burstsAt);
        emit(sink, {.kind = Event::Kind::Burst, .source = source, .target = target, .id = status});
        Signal signal{.hook = Hook::StatusBurst,
                      .source = source,
                      .target = target,
                      .amount = def.burstsAt,
                      .status = status};
        resolve(def.burst, {.self = target,
                            .chosen = source,
                            .posthumous = true,
                            .signal = &signal,
                            .handler = status,
                            .stacks = def.burstsAt});
        raise(target, signal);
    }
    if (fight.chainCuts != cutsBefore) {
        noteCut(status);
    }
}

[[gnu::noinline, gnu::flatten]] void Combat::decay(Seat seat, Decay kind) {
    for (int i = fight.statusHandlers - 1; i >= 0; --i) {
        Handler& handler = fight.handlers[i];
        if (handler.owner != seat || content.handlers[handler.def].decay != kind) {
            continue;
        }
        if (handler.fresh && kind != Decay::AfterHit) {
            handler.fresh = false;
        } else {
            const int step = handler.stacks > 0 ? 1 : -1;
            setStacks(seat, handler.def, i, handler.stacks,
                      kind == Decay::EachRound ? handler.stacks - step : 0);
        }
    }
}

} // namespace es::spire
