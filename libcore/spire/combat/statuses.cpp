// Statuses: gaining them, their bursts, and how they wear off.
#include "spire/combat/combat.hpp"

#include <utility>

namespace es::spire {

void Combat::setStacks(Handler& status, int stacks) {
    emit(sink, {.kind = Event::Kind::StatusChanged,
                .target = status.owner,
                .id = status.def,
                .amount = stacks - status.stacks});
    if (stacks == 0) {
        fight.removeStatus(status);
    } else {
        fight.addStacks(status.owner, content.handlers[status.def], stacks - status.stacks);
        status.stacks = static_cast<std::int16_t>(stacks);
    }
}

[[gnu::noinline, gnu::flatten]] void Combat::changeStatus(Seat source, Seat target, Index status,
                                                          int change) {
    const HandlerDef& def = content.handlers[status];
    Handler* const held = fight.findStatus(target, status);
    const int before = held == nullptr ? 0 : held->stacks;
    const int after = change > 0 ? std::min(before + change, kMaxNumber)
                                 : std::max(before + change, def.goesNegative ? -kMaxNumber : 0);
    if (after == before) {
        return;
    }
    if (held == nullptr || after == 0 || sink != nullptr) {
        changeStatusFully(source, target, status, held, after);
        return;
    }
    fight.addStacks(target, def, after - before);
    held->stacks = static_cast<std::int16_t>(after);
    if (noticesGains() || after >= def.burstsAt) {
        afterGain(source, target, status, after - before, after);
    }
}

[[gnu::noinline, gnu::flatten]] void Combat::changeStatusFully(Seat source, Seat target, Index status,
                                                               Handler* held, int stacks) {
    const HandlerDef& def = content.handlers[status];
    const int gained = stacks - (held == nullptr ? 0 : held->stacks);
    if (held != nullptr) {
        setStacks(*held, stacks);
    } else if (fight.statuses.full()) {
        return;
    } else {
        fight.addStatus({def.hooks,
                         status,
                         static_cast<std::uint8_t>(target),
                         enemyPhase_ && !isEnemy(target),
                         static_cast<std::int16_t>(stacks),
                         {}});
        emit(sink, {.kind = Event::Kind::StatusChanged, .target = target, .id = status, .amount = stacks});
    }
    if (noticesGains() || stacks >= def.burstsAt) {
        afterGain(source, target, status, gained, stacks);
    }
}

[[gnu::noinline]] void Combat::afterGain(Seat source, Seat target, Index status, int gained, int stacks) {
    if (gained > 0) {
        raise(target, {.hook = Hook::StatusGained,
                       .source = source,
                       .target = target,
                       .amount = gained,
                       .status = status});
    }
    if (gained > 0 && source != target) {
        raise(source, {.hook = Hook::StatusApplied,
                       .source = source,
                       .target = target,
                       .amount = gained,
                       .status = status});
    }
    if (stacks >= content.handlers[status].burstsAt) {
        burst(source, target, status);
    }
}

[[gnu::noinline]] void Combat::burst(Seat source, Seat target, Index status) {
    const HandlerDef& def = content.handlers[status];
    const int cutsBefore = fight.chainCuts;
    while (fight.fighters[target].alive() && fight.stacksOf(target, status) >= def.burstsAt &&
           spendTrigger(target, status)) {
        Handler& held = *fight.findStatus(target, status);
        setStacks(held, held.stacks - def.burstsAt);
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

                            .stacks = def.burstsAt});
        raise(target, signal);
    }
    if (fight.chainCuts != cutsBefore) {
        noteCut(status);
    }
}

[[gnu::noinline, gnu::flatten]] void Combat::decay(Seat seat, Decay kind) {
    bool lasting = false;
    for (Handler* status = fight.statuses.end(); status != fight.statuses.begin();) {
        --status;
        if (std::cmp_not_equal(status->owner, seat) || content.handlers[status->def].decay != kind) {
            continue;
        }
        if (std::exchange(status->fresh, false) && kind != Decay::AfterHit) {
            lasting = true;
        } else {
            const int stacks = kind == Decay::EachRound ? status->stacks - (status->stacks > 0 ? 1 : -1) : 0;
            lasting = lasting || stacks != 0;
            setStacks(*status, stacks);
        }
    }
    fight.fighters[seat].traits.decays &= lasting ? ~0U : ~bit(kind);
}

} // namespace es::spire
