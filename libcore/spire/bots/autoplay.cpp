#include "spire/bots/autoplay.hpp"

#include <bit>

namespace es::spire {
namespace {

/// Plays `fight`, which is `state` or a part of it, until it is over. False if it stalls.
template <class State>
bool playFight(State& state, const Fight& fight, const Policy& policy, Rng& rng, int& decisions) {
    const Params& params = fight.content->params;
    int plays = 0;
    while (fight.outcome == Outcome::Open) {
        const Command command = policy.inFight(fight, rng);
        plays = command.kind == Command::Kind::EndTurn
                    ? 0
                    : plays + (command.kind != Command::Kind::Choose ? 1 : 0);
        if (plays > params.stallPlays || apply(state, command, nullptr) != Refusal::None) {
            return false;
        }
        decisions += command.kind <= Command::Kind::EndTurn && fight.cancelledPlays == 0 ? 1 : 0;
        if (fight.turn > params.stallTurns) {
            return fight.outcome != Outcome::Open;
        }
    }
    return true;
}

void add(Hasher& hasher, int high, int low) {
    hasher.add(std::uint64_t{static_cast<std::uint32_t>(high)} << 32 | static_cast<std::uint32_t>(low));
}

void addFight(Hasher& hasher, const Fight& fight) {
    add(hasher, fight.turn, fight.energy);
    add(hasher, fight.piles.size(Pile::Draw), fight.piles.size(Pile::Discard));
    hasher.add(fight.shuffleRng.position());
    for (const Seat seat : fight.seats()) {
        const Fighter& fighter = fight.fighters[seat];
        add(hasher, fighter.hp << 16 | fighter.block, fighter.move);
    }
    for (const Handler& handler : fight.handlers) {
        add(hasher, handler.owner << 16 | handler.def, handler.stacks);
    }
    for (const Card card : fight.piles.hand) {
        hasher.add(std::bit_cast<std::uint32_t>(card));
    }
}

} // namespace

[[gnu::flatten]] Played autoplay(Fight& fight, const Policy& policy, Rng rng) {
    int decisions = 0;
    playFight(fight, fight, policy, rng, decisions);
    Hasher hasher;
    addFight(hasher, fight);
    return {fight.outcome,   decisions,      fight.turn,       fight.hpLost, 1,
            fight.chainCuts, hasher.value(), fight.cutHandlers};
}

Played autoplay(Run& run, const Policy& policy, Rng rng) {
    int decisions = 0;
    bool moving = true;
    decltype(Fight::cutHandlers) cut{};
    while (moving && run.outcome == Outcome::Open) {
        moving = run.room == Room::Fight
                     ? playFight(run, run.fight, policy, rng, decisions)
                     : apply(run, policy.betweenFights(run, rng), nullptr) == Refusal::None;
        if (run.floor > 0 && run.fight.chainCuts > 0) {
            cut = run.fight.cutHandlers;
        }
    }
    Played played{run.outcome, decisions, run.turns, run.hpLost, run.floor, run.chainCuts, 0, cut};
    if (run.room == Room::Fight) {
        played.turns += run.fight.turn;
        played.hpLost += run.fight.hpLost;
        played.chainCuts += run.fight.chainCuts;
    }
    Hasher hasher;
    add(hasher, ordinal(run.outcome), run.floor);
    add(hasher, run.hp << 16 | run.maxHp, run.gold);
    add(hasher, played.turns, played.hpLost);
    for (const Card card : run.deck) {
        hasher.add(std::bit_cast<std::uint32_t>(card));
    }
    for (const Index relic : run.relics) {
        hasher.add(relic);
    }
    if (run.floor > 0) {
        addFight(hasher, run.fight);
    }
    played.fingerprint = hasher.value();
    return played;
}

} // namespace es::spire
