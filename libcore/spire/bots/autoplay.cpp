#include "spire/bots/autoplay.hpp"

#include <bit>

namespace es::spire {
namespace {

/// Plays until the fight is over. False if it stalls.
[[gnu::noinline, gnu::flatten]] bool playFight(Fight& fight, const Policy& policy, Mind& mind,
                                               int& decisions) {
    const Params& params = fight.content->params;
    for (int playsLeft = params.stallPlays; fight.outcome == Outcome::Open;) {
        const Command command = policy.inFight(fight, mind);
        if (command.kind != Command::Kind::EndTurn && command.kind != Command::Kind::Choose &&
            --playsLeft < 0) {
            return false;
        }
        carryOut(fight, command, nullptr);
        decisions += command.kind <= Command::Kind::EndTurn && fight.cancelledPlays == 0 ? 1 : 0;
        if (command.kind == Command::Kind::EndTurn) {
            playsLeft = params.stallPlays;
            if (fight.turn > params.stallTurns) {
                return fight.outcome != Outcome::Open;
            }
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
    for (const Handler& handler : fight.statuses) {
        add(hasher, handler.owner << 16 | handler.def, handler.stacks);
    }
    for (const Card card : fight.piles.hand) {
        hasher.add(std::bit_cast<std::uint32_t>(card));
    }
}

} // namespace

[[gnu::flatten]] Played autoplay(Fight& fight, const Policy& policy, Rng rng) {
    int decisions = 0;
    Mind mind{rng};
    playFight(fight, policy, mind, decisions);
    Hasher hasher;
    addFight(hasher, fight);
    return {fight.outcome,   decisions,      fight.turn,        fight.hpLost, 1,
            fight.chainCuts, hasher.value(), fight.cutHandlers, mind.imagined};
}

Played autoplay(Run& run, const Policy& policy, Rng rng) {
    int decisions = 0;
    bool moving = true;
    decltype(Fight::cutHandlers) cut{};
    Mind mind{rng};
    while (moving && run.outcome == Outcome::Open) {
        if (run.room == Room::Fight) {
            moving = playFight(run.fight, policy, mind, decisions);
            cut = run.fight.chainCuts > 0 ? run.fight.cutHandlers : cut;
            followFight(run, nullptr);
        } else {
            moving = apply(run, policy.betweenFights(run, mind), nullptr) == Refusal::None;
        }
    }
    Played played{run.outcome,   decisions, run.turns, run.hpLost,   run.floor,
                  run.chainCuts, 0,         cut,       mind.imagined};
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
