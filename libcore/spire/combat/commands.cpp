// Which commands a fight takes.
#include "spire/combat/combat.hpp"

namespace es::spire {
namespace {

using Kind = Command::Kind;

Refusal checkPlay(const Fight& fight, Command command) {
    if (!fight.piles.hand.hasIndex(command.index)) {
        return Refusal::NoSuchCard;
    }
    const Card card = fight.piles.hand[command.index];
    if (!fight.affordable(card)) {
        return fight.defOf(card).has(Keyword::Unplayable) ? Refusal::Unplayable : Refusal::NoEnergy;
    }
    const bool aimed = command.target >= 0 && command.target < kMaxEnemies &&
                       (fight.livingEnemies >> enemySeat(command.target) & 1U) != 0;
    return aimed || fight.defOf(card).target != Target::Chosen ? Refusal::None : Refusal::NoTarget;
}

Refusal checked(const Fight& fight, Command command) {
    if (fight.phase != Phase::Execution || fight.choosing() != (command.kind == Kind::Choose)) {
        return Refusal::NotNow;
    }
    switch (command.kind) {
    case Kind::PlayCard: return checkPlay(fight, command);
    case Kind::EndTurn: return Refusal::None;
    case Kind::Choose:
        return command.index >= 0 && command.index < fight.piles.size(fight.choice.from)
                   ? Refusal::None
                   : Refusal::NoSuchCard;
    default: return Refusal::NotNow;
    }
}

} // namespace

void start(Fight& fight, const Content& content, const FightSetup& setup, Sink sink) {
    fight.content = &content;
    Combat(fight, sink).begin(setup);
}

Refusal check(const Fight& fight, Command command) {
    return checked(fight, command);
}

[[gnu::flatten]] Refusal apply(Fight& fight, Command command, Sink sink) {
    if (const Refusal refusal = checked(fight, command); refusal != Refusal::None) {
        return refusal;
    }
    Combat combat(fight, sink);
    if (command.kind == Kind::PlayCard) {
        const bool aimed = fight.defOf(fight.piles.hand[command.index]).target == Target::Chosen;
        combat.play(command.index, aimed ? enemySeat(command.target) : kPlayer);
    } else if (command.kind == Kind::EndTurn) {
        combat.endTurn();
    } else {
        combat.choose(command.index);
    }
    assert(brokenInvariant(fight).empty());
    return Refusal::None;
}

void addLegalCommands(const Fight& fight, Commands& commands) {
    const auto offer = [&](Command command) {
        if (check(fight, command) == Refusal::None) {
            commands.push(command);
        }
    };
    for (int i = 0; fight.choosing() && i < fight.piles.size(fight.choice.from); ++i) {
        offer(Command::of(Kind::Choose, i));
    }
    for (int i = 0; i < fight.piles.hand.size(); ++i) {
        const int targets =
            fight.defOf(fight.piles.hand[i]).target == Target::Chosen ? fight.enemyCount() : 1;
        for (int target = 0; target < targets; ++target) {
            offer(Command::of(Kind::PlayCard, i, target));
        }
    }
    offer(Command::of(Kind::EndTurn));
}

std::string_view brokenInvariant(const Fight& fight) {
    if (fight.piles.total() + (fight.choosing() ? 1 : 0) != fight.cardsInPlay ||
        fight.cardsInPlay > kMaxCards) {
        return "a card was lost or doubled";
    }
    if (fight.piles.hand.size() > fight.content->params.handLimit) {
        return "the hand is over its limit";
    }
    if (!std::ranges::is_sorted(fight.handlers, {}, [&](const Handler& handler) {
            return fight.content->handlers[handler.def].priority;
        })) {
        return "the handlers are out of order";
    }
    if (fight.fighters.size() < 2) {
        return "a side has nobody on it";
    }
    if (std::ranges::any_of(fight.fighters, [](const Fighter& fighter) {
            return fighter.hp < 0 || fighter.hp > fighter.maxHp || fighter.block < 0 ||
                   fighter.block > kMaxNumber;
        })) {
        return "HP or block is out of range";
    }
    if ((fight.outcome == Outcome::Open) != (fight.player().alive() && fight.livingEnemies != 0)) {
        return "the outcome does not match who is alive";
    }
    if (fight.choosing() && (fight.piles.size(fight.choice.from) < fight.choice.remaining ||
                             fight.choice.nextEffect > std::ssize(fight.defOf(fight.choice.card).effects))) {
        return "the pending choice cannot be made";
    }
    return {};
}

} // namespace es::spire
