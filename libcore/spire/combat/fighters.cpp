// Damage, death, block and statuses.
#include "spire/combat/combat.hpp"

namespace es::spire {

int Combat::wound(Seat target, int amount) {
    Fighter& fighter = fight.fighters[target];
    const int lost = std::min(amount, fighter.hp);
    fighter.hp -= lost;
    if (target == kPlayer) {
        fight.hpLost = std::min(fight.hpLost + lost, kMaxCount);
    } else if (!fighter.alive()) {
        fight.livingEnemies &= ~(1U << target);
    }
    return lost;
}

[[gnu::noinline]] void Combat::announceDeath(Seat killer, Seat seat) {
    emit(sink, {.kind = Event::Kind::Died, .source = killer, .target = seat});
    raise(seat, {.hook = Hook::Died, .source = killer, .target = seat});
    if (seat != kPlayer) {
        raise(seat, {.hook = Hook::EnemyDied, .source = killer, .target = seat});
    }
}

void Combat::damage(const Action& action, Seat target, int base) {
    const Seat source = action.self;
    Fighter& fighter = fight.fighters[target];
    const int total = hitDamage(fight, action, target, base);
    const int blocked = std::min(total, fighter.block);
    fighter.block -= blocked;
    const int lost = wound(target, total - blocked);
    const bool fatal = !fighter.alive();
    emit(sink, {.kind = Event::Kind::Damaged,
                .source = source,
                .target = target,
                .id = action.direct ? 1 : 0,
                .amount = lost,
                .detail = blocked});
    if (action.direct) {
        if ((fight.fighters[source].traits.decays & bit(Decay::AfterHit)) != 0) {
            decay(source, Decay::AfterHit);
        }
        raise(target, {Hook::Attacked, source, target, lost, blocked, true});
    }
    if (total > 0) {
        raise(source, {Hook::AfterDamageDealt, source, target, lost, blocked, action.direct});
    }
    if (fatal) {
        announceDeath(source, target);
    }
}

void Combat::loseHp(Seat source, Seat target, int amount) {
    if (amount <= 0 || !fight.fighters[target].alive()) {
        return;
    }
    const int lost = wound(target, amount);
    emit(sink, {.kind = Event::Kind::Damaged, .source = source, .target = target, .amount = lost});
    if (!fight.fighters[target].alive()) {
        announceDeath(source, target);
    }
}

void Combat::heal(Seat target, int amount) {
    Fighter& fighter = fight.fighters[target];
    const int healed = std::min(amount, fighter.maxHp - fighter.hp);
    if (healed > 0) {
        fighter.hp += healed;
        emit(sink, {.kind = Event::Kind::Healed, .target = target, .amount = healed});
    }
}

void Combat::gainBlock(const Action& action, Seat target, int base) {
    const int granted = blockGranted(fight, action, target, base);
    if (granted == 0) {
        return;
    }
    Fighter& fighter = fight.fighters[target];
    const int gained = std::min(granted, kMaxNumber - fighter.block);
    fighter.block += gained;
    emit(sink, {.kind = Event::Kind::BlockGained, .source = action.self, .target = target, .amount = gained});
    raise(target, {.hook = Hook::BlockGained, .source = action.self, .target = target, .amount = gained});
}

void Combat::changeStatus(Seat target, Index status, int change) {
    const HandlerDef& def = content.handlers[status];
    const int place = fight.findStatus(target, status);
    const int before = place < 0 ? 0 : fight.handlers[place].stacks;
    const int after = std::clamp(before + change, def.goesNegative ? -kMaxNumber : 0, kMaxNumber);
    if (after == before || (before == 0 && fight.handlers.full())) {
        return;
    }
    if (before == 0) {
        attach(status, target, after);
    } else if (after == 0) {
        fight.handlers.take(place);
        --fight.statusHandlers;
        fight.refreshTraits(target);
    } else {
        fight.handlers[place].stacks = static_cast<std::int16_t>(after);
        fight.addStacks(target, def, after - before);
    }
    emit(sink,
         {.kind = Event::Kind::StatusChanged, .target = target, .id = status, .amount = after - before});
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
            changeStatus(seat, handler.def, kind == Decay::EachRound ? -step : -handler.stacks);
        }
    }
}

} // namespace es::spire
