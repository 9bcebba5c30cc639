// The state machine of a fight: Init, the rounds of Execution, and Conclusion.
#include "spire/combat/combat.hpp"

namespace es::spire {
namespace {

Index pickMove(const std::vector<WeightedMove>& options, Rng& rng) {
    const auto count = static_cast<int>(options.size());
    const int picked = count == 1 ? 0 : rng.weighted(count, [&](int i) { return options[i].weight; });
    return static_cast<Index>(options[picked].move);
}

void dealDeck(Fight& fight, const FightSetup& setup) {
    Piles& piles = fight.piles;
    piles.clear();
    Rng rng = fight.shuffleRng;
    int innate = 0;
    for (auto card = setup.deck.rbegin(); card != setup.deck.rend(); ++card) {
        if (fight.defOf(*card).has(Keyword::Innate)) {
            ++innate;
        } else if (setup.shuffle) {
            piles.shuffleIn(*card, rng);
        } else {
            piles.putOnTop(*card);
        }
    }
    for (auto card = setup.deck.rbegin(); innate > 0; ++card) {
        if (fight.defOf(*card).has(Keyword::Innate)) {
            piles.putOnTop(*card);
            --innate;
        }
    }
    fight.shuffleRng = rng;
    fight.cardsInPlay = static_cast<int>(setup.deck.size());
}

} // namespace

[[gnu::flatten]] void Combat::begin(const FightSetup& setup) {
    static_cast<Tally&>(fight) = {};
    fight.seed(setup.rng);
    fight.fighters.clear();
    fight.handlers.clear();
    fight.cutHandlers.clear();
    dealDeck(fight, setup);

    const auto enlist = [&](Index handler, Seat owner) {
        if (!content.handlers[handler].inert()) {
            attach(handler, owner, 1);
        }
    };
    fight.fighters.push({.hp = setup.hp, .maxHp = setup.maxHp});
    if (setup.classId) {
        enlist(content.classes[*setup.classId].handler, kPlayer);
    }
    if (setup.factionId) {
        enlist(content.factions[*setup.factionId].handler, kPlayer);
    }
    for (const Index enemy : setup.enemies) {
        const EnemyDef& def = content.enemies[enemy];
        const Seat seat = fight.fighters.size();
        const int hp = fight.enemyRng.between(def.minHp, def.maxHp);
        fight.fighters.push(
            {.hp = hp, .maxHp = hp, .def = enemy, .move = pickMove(def.opening, fight.enemyRng)});
        fight.livingEnemies |= 1U << seat;
        enlist(def.handler, seat);
    }
    for (const Index relic : setup.relics) {
        enlist(content.relics[relic].handler, kPlayer);
    }

    emit(sink, {.kind = Event::Kind::FightStarted});
    for (const StartingStatus& status : setup.statuses) {
        changeStatus(kPlayer, status.status, status.stacks);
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
    emit(sink, {.kind = Event::Kind::TurnStarted, .amount = fight.turn + 1});
    // What the start of the fight granted lasts into the first turn.
    if (++fight.turn > 1) {
        clearBlock(kPlayer);
    }
    gainEnergy(std::max(content.params.energyPerTurn + traits[Stat::EnergyPerTurn], 0));
    raise(kPlayer, Hook::TurnStarting);
    if (judge()) {
        return;
    }
    draw(content.params.drawPerTurn + traits[Stat::DrawPerTurn]);
    raise(kPlayer, Hook::TurnStarted);
    judge();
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
    if (judge()) {
        return;
    }
    // Unspent Energy goes now; a debt, and what the enemy phase gives or takes, carry over.
    fight.energy = std::min(fight.energy, 0);
    discardHand();
    enemyPhase_ = true;
    // The enemies' turn starts for all at once, so that one can shield another to its right.
    for (std::uint32_t seats = fight.livingEnemies; seats != 0; seats &= seats - 1) {
        clearBlock(std::countr_zero(seats));
    }
    for (Seat seat = enemySeat(0); seat < fight.fighters.size() && fight.player().alive(); ++seat) {
        if (fight.fighters[seat].alive()) {
            act(seat);
        }
    }
    enemyPhase_ = false;
    if (!judge()) {
        endRound();
        beginPlayerTurn();
    }
}

void Combat::act(Seat seat) {
    Fighter& enemy = fight.fighters[seat];
    raise(seat, Hook::TurnStarting);
    raise(seat, Hook::TurnStarted);
    if (!raise(seat, {.hook = Hook::BeforeEnemyAction, .source = seat}) && enemy.alive() &&
        fight.player().alive()) {
        const MoveDef& move = fight.intentOf(seat);
        emit(sink, {.kind = Event::Kind::EnemyActed, .source = seat, .id = enemy.move});
        resolve(move.effects, {.self = seat, .direct = true});
        enemy.move = pickMove(move.next, fight.enemyRng);
    }
    if (fight.player().alive()) {
        raise(seat, Hook::TurnEnding);
    }
}

void Combat::endRound() {
    for (Seat seat = 0; seat < fight.fighters.size(); ++seat) {
        const Fighter& fighter = fight.fighters[seat];
        if ((fighter.traits.decays & bit(Decay::EachRound)) != 0 && fighter.alive()) {
            decay(seat, Decay::EachRound);
        }
        if ((fighter.traits.decays & bit(Decay::AfterRound)) != 0 && fighter.alive()) {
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
    emit(sink, {.kind = Event::Kind::FightEnded, .amount = fight.hpLost, .detail = fight.turn});
}

} // namespace es::spire
