// Damage, death, healing and block.
#include "spire/combat/combat.hpp"

namespace es::spire {

int Combat::wound(Seat target, int amount) {
    Fighter& fighter = fight.fighters[target];
    const int lost = std::min(amount, fighter.hp);
    fighter.hp -= lost;
    countLoss(target, lost);
    if (!fighter.alive() && target != kPlayer) {
        fight.livingEnemies &= ~(1U << target);
        fight.livingAllies &= ~(1U << target);
        dying_ |= 1U << target;
    }
    return lost;
}

[[gnu::noinline]] void Combat::afterWound(Seat source, Seat target, int lost, int excess) {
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
    const auto tell = [&](Hook hook) {
        raise(seat, {.hook = hook, .source = killer, .target = seat, .amount = excess});
    };
    tell(Hook::Died);
    if (isEnemy(seat)) {
        fight.kills = std::min(fight.kills + 1, kMaxCount);
        tell(Hook::EnemyDied);
        dismissMinions();
    } else if (seat != kPlayer) {
        if (!fight.fighters[seat].alive()) {
            vacate(seat);
        }
        if (seat != kWard) {
            tell(Hook::ConstructDestroyed);
        }
    }
}

void Combat::land(const Action& action, Seat target, int damage, int blocked, bool soaked) {
    Fighter& victim = fight.fighters[target];
    const Traits& attacker = fight.fighters[action.self].traits;
    const std::uint32_t noticed =
        (attacker.hooks & bit(Hook::AfterDamageDealt)) | (victim.traits.hooks & bit(Hook::HpLost)) |
        (action.direct
             ? (attacker.decays & bit(Decay::AfterHit)) | (victim.traits.hooks & bit(Hook::Attacked))
             : 0);
    if (noticed != 0 || sink != nullptr || damage >= victim.hp) {
        landNoticed(action, target, damage, blocked, soaked);
    } else {
        victim.hp -= damage;
        countLoss(target, damage);
    }
}

[[gnu::noinline, gnu::flatten]] void Combat::landNoticed(const Action& action, Seat target, int damage,
                                                         int blocked, bool soaked) {
    const bool direct = action.direct;
    const bool landed = damage + blocked > 0 || soaked;
    Signal hit{Hook::Attacked, action.self, target, wound(target, damage), blocked, direct, false, soaked};
    const int excess = fight.fighters[target].alive() ? -1 : damage - hit.amount;
    emit(sink, {Event::Kind::Damaged, hit.source, target, direct ? 1 : 0, hit.amount, blocked});
    if (direct && (fight.fighters[hit.source].traits.decays & bit(Decay::AfterHit)) != 0) {
        decay(hit.source, Decay::AfterHit);
    }
    if (hit.attack && heard(hit.target, Hook::Attacked)) {
        dispatch<false>(hit.target, hit);
    }
    if (heard(hit.source, Hook::AfterDamageDealt) && landed && hit.source != hit.target) {
        hit.hook = Hook::AfterDamageDealt;
        dispatch<false>(hit.source, hit);
    }
    if (excess >= 0 || heard(hit.target, Hook::HpLost)) {
        afterWound(hit.source, hit.target, hit.amount, excess);
    }
}

[[gnu::noinline, gnu::flatten]] void Combat::damage(const Action& action, Seat target, int base) {
    if (fight.livingAllies != 0 && action.direct && isEnemy(action.self) &&
        (target == kPlayer || target == kWard)) [[unlikely]] {
        attackAllies(action, target, base);
        return;
    }
    Fighter& fighter = fight.fighters[target];
    const int total = hitDamage(fight, action, target, base);
    const int blocked = std::min(total, fighter.block);
    fighter.block -= blocked;
    land(action, target, total - blocked, blocked);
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
    land(action, target, rest - soaked, blocked, soaked > 0);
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
    if (sink != nullptr || heard(target, Hook::BlockGained)) [[unlikely]] {
        noticeBlock(action.self, target, gained);
    }
}

[[gnu::noinline]] void Combat::noticeBlock(Seat source, Seat target, int gained) {
    emit(sink, {.kind = Event::Kind::BlockGained, .source = source, .target = target, .amount = gained});
    raise(target, {.hook = Hook::BlockGained, .source = source, .target = target, .amount = gained});
}

} // namespace es::spire
