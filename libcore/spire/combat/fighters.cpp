// Damage, death, healing and block.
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
        fight.livingAllies &= ~(1U << target);
        dying_ |= 1U << target;
    }
    return lost;
}

void Combat::afterWound(Seat source, Seat target, int lost, int excess) {
    if (excess >= 0) {
        announceDeath(source, target, excess);
    } else if (lost > 0) {
        raise(target, {.hook = Hook::HpLost, .source = source, .target = target, .amount = lost});
    }
}

[[gnu::noinline]] void Combat::announceDeath(Seat killer, Seat seat, int excess) {
    emit(sink, {.kind = Event::Kind::Died, .source = killer, .target = seat, .id = fight.fighters[seat].def});
    // A construct may leave another in its slot. An enemy's seat stays its own while this command still
    // refers to it.
    dying_ &= ~(1U << seat & kConstructSeats);
    Signal signal{.hook = Hook::Died, .source = killer, .target = seat, .amount = excess};
    raise(seat, signal);
    if (isEnemy(seat)) {
        fight.kills = std::min(fight.kills + 1, kMaxCount);
        signal.hook = Hook::EnemyDied;
        raise(seat, signal);
        dismissMinions();
    } else if (seat != kPlayer) {
        if (!fight.fighters[seat].alive()) {
            vacate(seat);
        }
        signal.hook = Hook::ConstructDestroyed;
        if (seat != kWard) {
            raise(seat, signal);
        }
    }
}

/// `hit` knows what was blocked; `damage` is what is left for its target's HP.
void Combat::land(const Action& action, Signal hit, int damage) {
    hit.amount = wound(hit.target, damage);
    const int excess = fight.fighters[hit.target].alive() ? -1 : damage - hit.amount;
    emit(sink, {.kind = Event::Kind::Damaged,
                .source = hit.source,
                .target = hit.target,
                .id = action.direct ? 1 : 0,
                .amount = hit.amount,
                .detail = hit.blocked});
    if (action.direct) {
        if ((fight.fighters[hit.source].traits.decays & bit(Decay::AfterHit)) != 0) {
            decay(hit.source, Decay::AfterHit);
        }
        raise(hit.target,
              {Hook::Attacked, hit.source, hit.target, hit.amount, hit.blocked, true, false, hit.soaked});
    }
    if ((damage + hit.blocked > 0 || hit.soaked) && hit.source != hit.target) {
        raise(hit.source, {Hook::AfterDamageDealt, hit.source, hit.target, hit.amount, hit.blocked,
                           action.direct, false, hit.soaked});
    }
    afterWound(hit.source, hit.target, hit.amount, excess);
}

void Combat::damage(const Action& action, Seat target, int base) {
    if (fight.livingAllies != 0 && action.direct && isEnemy(action.self) &&
        (target == kPlayer || target == kWard)) [[unlikely]] {
        attackAllies(action, target, base);
        return;
    }
    Fighter& fighter = fight.fighters[target];
    const int total = hitDamage(fight, action, target, base);
    const int blocked = std::min(total, fighter.block);
    fighter.block -= blocked;
    land(action, {.source = action.self, .target = target, .blocked = blocked}, total - blocked);
}

[[gnu::noinline]] void Combat::attackAllies(const Action& action, Seat target, int base) {
    int rest = hitDamage(fight, action, target, base);
    const auto absorb = [&](Seat seat) {
        const int taken = std::min(rest, fight.fighters[seat].block);
        fight.fighters[seat].block -= taken;
        rest -= taken;
        return taken;
    };
    const Seat guard = target == kPlayer ? fight.sturdiest(fight.livingAllies & kConstructSeats) : kPlayer;
    // The hero's Block comes first, also for the ward.
    int blocked = absorb(kPlayer);
    blocked += absorb(target == kWard ? kWard : guard);
    const int soaked = guard == kPlayer ? 0 : wound(guard, rest);
    const int excess = fight.fighters[guard].alive() ? -1 : 0;
    if (soaked > 0) {
        emit(sink, {.kind = Event::Kind::Damaged,
                    .source = action.self,
                    .target = guard,
                    .id = 1,
                    .amount = soaked});
    }
    land(action, {.source = action.self, .target = target, .blocked = blocked, .soaked = soaked > 0},
         rest - soaked);
    if (soaked > 0) {
        raise(guard, {Hook::Attacked, action.self, guard, soaked, 0, true});
        afterWound(action.self, guard, soaked, excess);
    }
}

[[gnu::noinline]] void Combat::loseHp(Seat source, Seat target, int amount) {
    if (amount <= 0 || !fight.fighters[target].alive()) {
        return;
    }
    const int lost = wound(target, amount);
    emit(sink, {.kind = Event::Kind::Damaged, .source = source, .target = target, .amount = lost});
    afterWound(source, target, lost, fight.fighters[target].alive() ? -1 : amount - lost);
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

} // namespace es::spire
