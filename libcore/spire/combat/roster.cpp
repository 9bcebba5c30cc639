// Who joins and leaves a fight: enemies, summons, constructs and the ward.
#include "spire/combat/combat.hpp"

#include <utility>

namespace es::spire {

Index Combat::pickMove(const std::vector<WeightedMove>& options, Seat seat) {
    return options.size() == 1 ? static_cast<Index>(options.front().move) : rollMove(options, seat);
}

[[gnu::noinline, gnu::flatten]] Index Combat::rollMove(const std::vector<WeightedMove>& options, Seat seat) {
    const Action action{.self = seat};
    const int picked = fight.enemyRng.weighted(static_cast<int>(options.size()), [&](int i) {
        return holds(options[i].when, fight, action, kPlayer) ? options[i].weight : 0;
    });
    // When no condition holds, the last in the list serves.
    return static_cast<Index>(picked < 0 ? options.back().move : options[picked].move);
}

void Combat::seatEnemy(Seat seat, Index enemy, int hpPercent) {
    const EnemyDef& def = content.enemies[enemy];
    int hp = fight.enemyRng.between(def.minHp, def.maxHp);
    if (hpPercent != 100) {
        hp = static_cast<int>(std::clamp<std::int64_t>(std::int64_t{hp} * hpPercent / 100, 1, kMaxNumber));
    }
    fight.fighters[seat] = {.hp = hp, .maxHp = hp, .def = enemy};
    fight.livingEnemies |= 1U << seat;
    fight.fighters[seat].move = pickMove(def.opening, seat);
    enlist(def.handler, seat);
}

[[gnu::noinline]] void Combat::seatAlly(Seat seat, Index construct) {
    const ConstructDef& def = content.constructs[construct];
    fight.fighters[seat] = {.hp = def.hp, .maxHp = def.hp, .def = construct};
    fight.livingAllies |= 1U << seat;
    enlist(def.handler, seat);
}

[[gnu::noinline]] void Combat::vacate(Seat seat) {
    // A seat that was never taken in this fight has old traits, which at worst make this look for nothing.
    for (int i = fight.fighters[seat].traits.statuses != 0 ? fight.statuses.size() - 1 : -1; i >= 0; --i) {
        if (std::cmp_equal(fight.statuses[i].owner, seat)) {
            fight.statuses.take(i);
        }
    }
    fight.fixtures.vacate(seat);
    fight.fighters[seat].traits = {};
}

[[gnu::noinline]] void Combat::summon(Index enemy) {
    // The dead keep their seats for as long as there are new ones.
    const std::uint32_t all = (2U << kMaxEnemies) - 2;
    const std::uint32_t open = all & ~fight.livingEnemies & ~std::uint32_t{dying_};
    if (open == 0 || fight.phase == Phase::Conclusion) {
        return;
    }
    const Seat seat = fight.enemyCount < kMaxEnemies ? enemySeat(fight.enemyCount++) : std::countr_zero(open);
    waiting_ &= ~(1U << seat);
    vacate(seat);
    seatEnemy(seat, enemy, 100);
    emit(sink, {.kind = Event::Kind::Arrived, .target = seat, .id = enemy});
}

[[gnu::noinline]] void Combat::deploy(Index construct) {
    const std::uint32_t open =
        kConstructSeats & ~fight.livingAllies & ~std::uint32_t{dying_} & ~std::uint32_t{reserved_};
    const Seat seat =
        open != 0 ? std::countr_zero(open) : fight.weakest(fight.livingAllies & kConstructSeats);
    if (seat == kPlayer) {
        return;
    }
    if (open == 0) {
        reserved_ |= 1U << seat;
        loseHp(kPlayer, seat, fight.fighters[seat].hp);
        reserved_ &= ~(1U << seat);
    }
    vacate(seat);
    seatAlly(seat, construct);
    emit(sink, {.kind = Event::Kind::Arrived, .target = seat, .id = construct});
    raise(seat, {.hook = Hook::ConstructDeployed, .target = seat});
}

void Combat::setMove(Seat seat, Index move) {
    Fighter& enemy = fight.fighters[seat];
    if (enemy.alive()) {
        enemy.move = move;
        movesSet_ |= 1U << seat;
        emit(sink, {.kind = Event::Kind::MoveSet, .target = seat, .id = move, .detail = enemy.def});
    }
}

[[gnu::noinline]] void Combat::operate(Seat seat) {
    const ConstructDef& def = content.constructs[fight.fighters[seat].def];
    // A construct can set off others, and itself, so it counts as a trigger.
    if (fight.lives(seat) && !def.effects.empty()) {
        if (spendTrigger(seat, def.handler)) {
            resolve(def.effects, {.self = seat});
        } else {
            noteCut(def.handler);
        }
    }
}

[[gnu::noinline]] void Combat::overclock(Seat seat) {
    emit(sink, {.kind = Event::Kind::Overclocked, .target = seat, .id = fight.fighters[seat].def});
    operate(seat);
    // Rounded up, so that two overclocks at a half always destroy it.
    loseHp(kPlayer, seat, (fight.fighters[seat].maxHp * content.params.overclockPercent + 99) / 100);
    raise(seat, {.hook = Hook::ConstructOverclocked, .target = seat});
}

[[gnu::noinline]] void Combat::flee(Seat seat) {
    if (isEnemy(seat) && fight.lives(seat)) {
        fight.fighters[seat].hp = 0;
        fight.livingEnemies &= ~(1U << seat);
        dying_ |= 1U << seat;
        emit(sink, {.kind = Event::Kind::Fled, .target = seat, .id = fight.fighters[seat].def});
        dismissMinions();
    }
}

void Combat::dismissMinions() {
    for (const Seat seat : Seats{fight.livingEnemies}) {
        if (!content.enemies[fight.fighters[seat].def].minion) {
            return;
        }
    }
    if (fight.livingEnemies != 0) {
        flee(std::countr_zero(fight.livingEnemies));
    }
}

} // namespace es::spire
