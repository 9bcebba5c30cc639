// The state machine of a fight: Init, the rounds of Execution, and Conclusion.
#include "spire/combat/combat.hpp"

namespace es::spire {
namespace {

void dealDeck(Fight& fight, const FightSetup& setup) {
    Piles& piles = fight.piles;
    piles.clear();
    piles.deal(setup.deck, setup.shuffle ? &fight.shuffleRng : nullptr);
    fight.cardsInPlay = static_cast<int>(setup.deck.size());
    std::uint32_t keywords = 0;
    for (const Card card : setup.deck) {
        keywords |= fight.defOf(card).keywords;
    }
    // Innate cards rise to the top, and keep their order.
    for (int depth = (keywords & bit(Keyword::Innate)) != 0 ? fight.cardsInPlay - 1 : -1, risen = 0;
         depth >= risen;) {
        if (fight.defOf(piles.at(Pile::Draw, depth)).has(Keyword::Innate)) {
            piles.putOnTop(piles.take(Pile::Draw, depth));
            ++risen;
        } else {
            --depth;
        }
    }
}

} // namespace

void Combat::enlistHero(const FightSetup& setup) {
    const auto takeUp = [&](const auto& def) {
        enlist(def.handler, kPlayer);
        for (const Index ability : def.abilities) {
            fight.abilities.push({ability, 0});
        }
    };
    fight.fighters[kPlayer] = {.hp = setup.hp, .maxHp = setup.maxHp};
    if (setup.classId) {
        takeUp(content.classes[*setup.classId]);
    }
    if (setup.factionId) {
        takeUp(content.factions[*setup.factionId]);
    }
}

[[gnu::noinline]] void Combat::harden(std::span<const DifficultyDef> difficulties) {
    for (const DifficultyDef& difficulty : difficulties) {
        for (const Stacks& status : difficulty.enemyStatuses[ordinal(fight.around.tier)]) {
            for (const Seat seat : Seats{fight.livingEnemies}) {
                changeStatus(seat, seat, status.status, status.stacks);
            }
        }
    }
}

[[gnu::flatten]] void Combat::begin(const FightSetup& setup) {
    static_cast<Tally&>(fight) = {};
    fight.seed(setup.rng);
    fight.around = setup.around;
    fight.kit = setup.kit;
    fight.abilities.clear();
    fight.statuses.clear();
    fight.fixtures.clear();
    fight.cutHandlers.clear();
    dealDeck(fight, setup);
    enlistHero(setup);
    for (const Index enemy : setup.enemies) {
        seatEnemy(enemySeat(fight.enemyCount++), enemy, setup.enemyHpPercent);
    }
    if (setup.protection != nullptr) {
        fight.wardTurns = setup.protection->turns;
        seatAlly(kWard, setup.protection->ward);
    }
    for (const Index relic : setup.relics) {
        enlist(content.relics[relic].handler, kPlayer);
    }

    emit(sink, {.kind = Event::Kind::FightStarted});
    if (!setup.difficulties.empty()) {
        harden(setup.difficulties);
    }
    for (const Stacks& status : setup.statuses) {
        changeStatus(kPlayer, kPlayer, status.status, status.stacks);
    }
    raise(kPlayer, Hook::CombatStarted);
    fight.phase = Phase::Execution;
    if (!judge()) {
        beginPlayerTurn();
    }
}

void Combat::beginPlayerTurn() {
    const Traits& traits = fight.player().traits;
    fight.cardsPlayed = 0;
    fight.typesPlayed = {};
    for (Ability& ability : fight.abilities) {
        ability.wait = static_cast<std::int16_t>(std::max(ability.wait - 1, 0));
    }
    if ((fight.hooks & bit(HandlerDef::kTurnCounter)) != 0) {
        restartTurnCounters();
    }
    emit(sink, {.kind = Event::Kind::TurnStarted, .amount = fight.turn + 1});
    // What the start of the fight granted lasts into the first turn.
    if (++fight.turn > 1) {
        clearBlock(kPlayer);
    }
    gainEnergy(std::max(content.params.energyPerTurn + traits[Stat::EnergyPerTurn], 0));
    raise(kPlayer, Hook::TurnStarting);
    if (fight.livingAllies != 0) {
        runAllies(Hook::TurnStarting);
    }
    if (judge()) {
        return;
    }
    draw(content.params.drawPerTurn + traits[Stat::DrawPerTurn]);
    raise(kPlayer, Hook::TurnStarted);
    if (fight.livingAllies != 0) {
        runAllies(Hook::TurnStarted);
    }
    judge();
}

/// Constructs and the ward share the player's turn, and act as it ends.
[[gnu::noinline]] void Combat::runAllies(Hook hook) {
    for (const Seat seat : Seats{fight.livingAllies}) {
        if (hook == Hook::TurnStarting && fight.turn > 1) {
            clearBlock(seat);
        } else if (hook == Hook::TurnEnding && !decided()) {
            operate(seat);
        }
        raise(seat, hook);
    }
}

void Combat::clearBlock(Seat seat) {
    if (!raise(seat, Hook::BlockClearing)) {
        Fighter& fighter = fight.fighters[seat];
        fighter.block = std::min(fighter.block, std::max(fighter.traits[Stat::BlockKept], 0));
    }
}

[[gnu::noinline, gnu::flatten]] void Combat::endTurn() {
    fight.cancelledPlays = 0;
    raise(kPlayer, Hook::TurnEnding);
    if (fight.livingAllies != 0) {
        runAllies(Hook::TurnEnding);
    }
    if (judge()) {
        return;
    }
    // Unspent Energy goes now; a debt, and what the enemy phase gives or takes, carry over.
    fight.energy = std::min(fight.energy, 0);
    discardHand();
    enemyPhase_ = true;
    // The enemies' turn starts for all at once, so that one can shield another to its right.
    waiting_ = static_cast<std::uint16_t>(fight.livingEnemies);
    for (const Seat seat : Seats{waiting_}) {
        clearBlock(seat);
    }
    while ((waiting_ &= fight.livingEnemies) != 0 && fight.player().alive()) {
        const Seat seat = std::countr_zero(waiting_);
        waiting_ &= waiting_ - 1;
        act(seat);
    }
    enemyPhase_ = false;
    // The rift closes.
    while (fight.turn == fight.wardTurns && !decided()) {
        flee(std::countr_zero(fight.livingEnemies));
    }
    if (!judge()) {
        endRound();
        beginPlayerTurn();
    }
}

[[gnu::noinline]] bool Combat::getsToAct(Seat seat) {
    raise(seat, Hook::TurnStarting);
    raise(seat, Hook::TurnStarted);
    return !raise(seat, {.hook = Hook::BeforeEnemyAction, .source = seat}) && fight.fighters[seat].alive() &&
           fight.player().alive();
}

void Combat::act(Seat seat) {
    Fighter& enemy = fight.fighters[seat];
    constexpr std::uint32_t kBefore =
        bit(Hook::TurnStarting) | bit(Hook::TurnStarted) | bit(Hook::BeforeEnemyAction);
    if ((enemy.traits.hooks & kBefore) == 0 || getsToAct(seat)) {
        const MoveDef& move = fight.intentOf(seat);
        emit(sink, {.kind = Event::Kind::EnemyActed, .source = seat, .id = enemy.move, .detail = enemy.def});
        movesSet_ = 0;
        resolve(move.effects, {.self = seat, .direct = true});
        // A move that was set meanwhile holds.
        if ((movesSet_ >> seat & 1U) == 0) {
            enemy.move = pickMove(move.next, seat);
        }
    }
    if (heard(seat, Hook::TurnEnding) && fight.player().alive()) {
        raise(seat, Hook::TurnEnding);
    }
}

void Combat::endRound() {
    for (const Seat seat : Seats{1U | fight.livingEnemies | fight.livingAllies}) {
        const Traits& traits = fight.fighters[seat].traits;
        if ((traits.decays & bit(Decay::EachRound)) != 0) {
            decay(seat, Decay::EachRound);
        }
        if ((traits.decays & bit(Decay::AfterRound)) != 0) {
            decay(seat, Decay::AfterRound);
        }
    }
}

[[gnu::noinline]] void Combat::conclude() {
    fight.phase = Phase::Conclusion;
    raise(kPlayer, Hook::CombatEnded);
    if (fight.player().alive()) {
        raise(kPlayer, Hook::CombatReward);
    }
    fight.outcome = fight.player().alive() ? Outcome::Victory : Outcome::Defeat;
    emit(sink, {.kind = Event::Kind::FightEnded,
                .id = fight.around.encounter,
                .amount = fight.hpLost,
                .detail = fight.turn});
}

} // namespace es::spire
